"""Games and records to measure with."""

import random
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.dealing import Plan, deal
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.setup import Seat
from kunstwerk_qt.storage.catalogue import components
from kunstwerk_qt.storage.game_file import SavedGame
from kunstwerk_qt.storage.records import games
from kunstwerk_qt.storage.records.database import Database

NAMES = ("Anna", "Ben", "Cem", "Dora", "Emil")


def random_game(seed: int, players: int = 3) -> Game:
    chance = random.Random(seed)
    game = Game(deal(Plan(tuple(map(Seat, NAMES[:players]))), components(), seed))
    while not game.state.over:
        game = game.play(chance.choice(list(turns.legal_moves(game.state))))
    return game


def filled(path: Path, paintings: int, played: list[Game]) -> Path:
    def fill(db: sqlite3.Connection) -> None:
        for number in range(-(-paintings // 9)):
            saved = SavedGame(played[-number % len(played)], game_id=f"game-{number}")
            games.record(db, saved, datetime.now(UTC))
        db.execute("DELETE FROM paintings WHERE id > ?", (paintings,))

    with closing(Database(path, print)) as database:
        database.write(fill)
    return path
