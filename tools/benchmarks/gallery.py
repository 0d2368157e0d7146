"""Measures the gallery and the start with many paintings against few, as ratios within one run."""

import random
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication, QWidget

from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.dealing import Plan, deal
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.setup import Seat
from kunstwerk_qt.storage.catalogue import components
from kunstwerk_qt.storage.game_file import SavedGame
from kunstwerk_qt.storage.records import games
from kunstwerk_qt.storage.records.database import Database
from kunstwerk_qt.ui.application import configure
from kunstwerk_qt.ui.preferences import Preferences
from kunstwerk_qt.ui.records_keeper import RecordsKeeper
from kunstwerk_qt.ui.studio.studio import Studio
from tools.benchmarks.figures import Figure, milliseconds

FEW, MANY, ROUNDS = 100, 10_000, 15
DIFFERENT_GAMES = 100
START = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from kunstwerk_qt.ui.application import MainWindow, Preferences, configure
application = QApplication([])
configure(application)
window = MainWindow(Preferences(Path(sys.argv[1]).with_suffix(".json")), Path(sys.argv[1]))
window.show()
application.processEvents()
"""


def random_game(seed: int) -> Game:
    chance = random.Random(seed)
    game = Game(deal(Plan(tuple(map(Seat, ("Anna", "Ben", "Cem")))), components(), seed))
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


class Gallery:
    def __init__(self, path: Path) -> None:
        QPixmapCache.clear()
        self._records, self._window = RecordsKeeper(path), QWidget()
        self._window.resize(1920, 1080)
        self._preferences = Preferences(path.with_suffix(".json"))

    def open(self) -> None:
        """Up to the first paint, with empty frames."""
        self._studio = Studio(self._records, self._preferences, self._window)
        self._studio.show()
        self._view = self._studio.gallery.view
        while self._view.thumbnails.idle:
            QApplication.processEvents()

    def fill(self) -> None:
        while not self._view.thumbnails.idle:
            QApplication.processEvents()

    def scroll(self) -> list[float]:
        """The turns of the event loop while the wheel spins, with a jump now and then."""
        bar, chance, frames = self._view.verticalScrollBar(), random.Random(1), []
        for frame in range(600):
            if frame % 30 == 0:
                QPixmapCache.clear()  # Or the small gallery would soon have nothing left to draw.
                bar.setValue(chance.randint(0, max(0, bar.maximum() - 1200)))
            bar.setValue(bar.value() + 40)
            frames.append(milliseconds(QApplication.processEvents))
        return frames

    def close(self) -> None:
        self._view.thumbnails.forget_wishes()
        self._studio.close()
        self._records.close()


def gallery_figures(paths: tuple[Path, Path]) -> dict[str, list[float]]:
    opening: dict[Path, list[tuple[float, float]]] = {path: [] for path in paths}
    frames = {}
    for round_ in range(ROUNDS):
        for path in paths:
            with closing(Gallery(path)) as gallery:
                shown = milliseconds(gallery.open)
                opening[path].append((shown, shown + milliseconds(gallery.fill)))
                if round_ == ROUNDS - 1:
                    frames[path] = gallery.scroll()
    return {
        "Gallery open": [median(shown for shown, _ in opening[path]) for path in paths],
        "Gallery open, all thumbnails in view": [median(t for _, t in opening[p]) for p in paths],
        "Scroll frame, median": [median(frames[path]) for path in paths],
        "Scroll frame, 99th percentile": [quantiles(frames[path], n=100)[-1] for path in paths],
    }


def start_figures(paths: tuple[Path, Path]) -> list[float]:
    def start(path: Path) -> float:
        return milliseconds(lambda: subprocess.run([sys.executable, "-c", START, path], check=True))

    times: dict[Path, list[float]] = {path: [] for path in paths}
    for path in (*paths, *paths[::-1]) * ROUNDS:  # Neither always goes first.
        times[path].append(start(path))
    return [median(own) for own in times.values()]


def figures() -> Iterator[Figure]:
    configure(QApplication.instance() or QApplication([]))
    played = [random_game(seed) for seed in range(DIFFERENT_GAMES)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        few, many = (filled(folder / f"{count}.sqlite3", count, played) for count in (FEW, MANY))
        for what, times in gallery_figures((few, many)).items():
            yield Figure(what, *times)
        yield Figure("Start, against no records", *start_figures((folder / "none.sqlite3", many)))
