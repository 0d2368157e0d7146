"""Games and records to measure with."""

import random
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.players import baseline
from kunstwerk_qt.progress.daily import daily_puzzle
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.dealing import Plan, deal
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.storage.records import details, games
from kunstwerk_qt.storage.records.database import Database
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.storage.settings import SettingsFile
from kunstwerk_qt.ui.services.paths import UserPaths

NAMES = ("Anna", "Ben", "Cem", "Dora", "Emil")
MONTH, TEN_YEARS = 34, 3653  # In days, of three paintings each.


def random_game(seed: int, players: int = 3) -> Game:
    chance = random.Random(seed)
    game = Game(deal(Plan(tuple(map(Seat, NAMES[:players]))), components(), seed))
    while not game.state.over:
        game = game.play(chance.choice(list(turns.legal_moves(game.state))))
    return game


def with_dailies(folder: Path, days: int) -> Path:
    """A user's folder, in which Anna has played each daily puzzle up to today."""
    player, today = Seat(NAMES[0]), date.today()
    dealt = (daily_puzzle(player, components(), today - timedelta(n)) for n in range(MONTH))
    played = [baseline.play_out(Game(setup)) for setup in dealt]

    def fill(db: sqlite3.Connection) -> None:
        for ago in reversed(range(days)):
            game, name = played[ago % MONTH], f"day-{ago}"
            game = replace(game, setup=replace(game.setup, daily=today - timedelta(ago)))
            games.record(db, SavedGame(game, game_id=name), datetime.now(UTC) - timedelta(ago))
            details.set_optimum(db, name, game.state.points(0) + 5)

    paths = UserPaths(folder, folder)
    with closing(Database(paths.records, print)) as database:
        database.write(fill)
    SettingsFile(paths.settings).change(last_painter=player.name)
    return folder


def filled(path: Path, paintings: int, played: list[Game]) -> Path:
    def fill(db: sqlite3.Connection) -> None:
        for number in range(-(-paintings // 9)):
            saved = SavedGame(played[-number % len(played)], game_id=f"game-{number}")
            games.record(db, saved, datetime.now(UTC))
        db.execute("DELETE FROM paintings WHERE id > ?", (paintings,))

    with closing(Database(path, print)) as database:
        database.write(fill)
    return path
