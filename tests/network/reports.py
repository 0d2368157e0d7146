"""What an honest server would report of a game."""

import json

from kunstwerk_qt.server.news import Bulletin
from kunstwerk_qt.server.table import Chair, Table
from kunstwerk_qt.storage.saved_game import SavedGame


def report_of(game, seat=0):
    seats = range(len(game.setup.seats))
    table = Table("abc", "", tuple(Chair() for _ in seats), SavedGame(game))
    return json.loads(Bulletin.of(table, seats, disk_full=False).report_for(seat))
