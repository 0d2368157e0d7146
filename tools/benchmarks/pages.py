"""Opens each page with ten years of daily puzzles against a month of them."""

import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.ui.services.paths import UserPaths
from kunstwerk_qt.ui.shell.application import configure
from kunstwerk_qt.ui.shell.window import MainWindow
from tools.benchmarks import samples
from tools.benchmarks.figures import Figure, milliseconds

ROUNDS = 7


def figures() -> Iterator[Figure]:
    configure(QApplication.instance() or QApplication([]))
    times: dict[str, dict[Path, list[float]]] = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as name:
        folders = [
            samples.with_dailies(Path(name, str(days)), days)
            for days in (samples.MONTH, samples.TEN_YEARS)
        ]
        for folder in folders * ROUNDS:
            for page, time in _opened(folder):
                times[page][folder].append(time)
    for page, own in times.items():
        yield Figure(page, *map(median, own.values()))


def _opened(folder: Path) -> Iterator[tuple[str, float]]:
    window = MainWindow(UserPaths(folder, folder), "en")
    window.view.set_speed(0)
    window.resize(1920, 1080)
    window.show()
    QApplication.processEvents()
    screens = window.controller.screens

    def painted(show: Callable[[], object]) -> float:
        QPixmapCache.clear()
        return milliseconds(lambda: (show(), window.view.viewport().repaint()))

    yield "Career", painted(screens.show_career)
    yield "Calendar", painted(screens.show_calendar)
    studio = screens.show_studio()
    for page, tab in list(studio.tabs.items())[1:]:
        yield tab.label(), painted(partial(studio.turn_to, page))
    window.close()
    window.deleteLater()
