"""Measures the gallery with many paintings against few, as ratios within one run."""

import random
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.ui.models.record_upkeep import RecordUpkeep
from kunstwerk_qt.ui.scene.view import SceneView
from kunstwerk_qt.ui.services.engine import EngineProcess
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.shell.application import configure
from kunstwerk_qt.ui.studio.card_editor.workshop import Workshop
from kunstwerk_qt.ui.studio.studio import StudioScene
from tools.benchmarks.figures import Figure, milliseconds
from tools.benchmarks.samples import filled, random_game

FEW, MANY, ROUNDS = 100, 10_000, 15
DIFFERENT_GAMES = 100
STEP = 40  # In pixels.


class Gallery:
    def __init__(self, path: Path) -> None:
        QPixmapCache.clear()
        self._records, self._view = RecordsService(path), SceneView()
        self._preferences = Preferences(path.with_suffix(".json"))
        self._upkeep = RecordUpkeep(self._records, EngineProcess(self._view), self._view)
        self._workshop = Workshop(path.parent, self._view)
        self._view.resize(1920, 1080)
        self._view.show()
        QApplication.processEvents()

    def open(self) -> None:
        """Opens the gallery up to its first paint, with empty frames on the wall."""
        self._studio = StudioScene(
            self._records, self._upkeep, self._preferences, self._view, self._workshop
        )
        self._view.present(self._studio)
        self._wall = self._studio.gallery.wall
        while self._wall.thumbnails.idle:
            QApplication.processEvents()

    def fill(self) -> None:
        while not self._wall.thumbnails.idle:
            QApplication.processEvents()

    def scroll(self) -> list[float]:
        """The painted frames while the wheel spins, with a jump now and then."""
        scrolling, chance, frames = self._wall.scrolling, random.Random(1), []
        step = STEP / self._view.transform().m11()
        for frame in range(600):
            if frame % 30 == 0:
                QPixmapCache.clear()  # Or the small gallery would soon have nothing left to draw.
                scrolling.jump_to(chance.uniform(0, scrolling.limit - 30 * step))
            scrolling.jump_to(scrolling.offset + step)
            frames.append(milliseconds(_paint))
        return frames

    def close(self) -> None:
        self._wall.thumbnails.forget_wishes()
        self._view.close()
        self._records.close()


def _paint() -> None:
    """A scene passes its changes to the view in one turn, and the view paints in the next."""
    QApplication.sendPostedEvents()
    QApplication.processEvents()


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
