"""Measures the gallery with many paintings against few, as ratios within one run."""

import random
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication, QWidget

from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.shell.application import configure
from kunstwerk_qt.ui.studio.studio import Studio
from tools.benchmarks.figures import Figure, milliseconds
from tools.benchmarks.samples import filled, random_game

FEW, MANY, ROUNDS = 100, 10_000, 15
DIFFERENT_GAMES = 100


class Gallery:
    def __init__(self, path: Path) -> None:
        QPixmapCache.clear()
        self._records, self._window = RecordsService(path), QWidget()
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


def figures() -> Iterator[Figure]:
    configure(QApplication.instance() or QApplication([]))
    played = [random_game(seed) for seed in range(DIFFERENT_GAMES)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        few, many = (filled(folder / f"{count}.sqlite3", count, played) for count in (FEW, MANY))
        for what, times in gallery_figures((few, many)).items():
            yield Figure(what, *times)
