"""Moves a window across screens of different scaling, and prints how sharp the table is on each.

Qt fixes its screens when it starts, so test_sharpness.py runs this in a process of its own.
"""

import json
import sys
from pathlib import Path

import numpy as np
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication, QGraphicsItem

from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.services.paths import UserPaths
from kunstwerk_qt.ui.shell.application import configure
from kunstwerk_qt.ui.shell.window import MainWindow
from tests.support import new_game, play_randomly
from tests.ui.driver import breathe


def edge_energy(window):
    """Measures how much neighbouring pixels differ, which blur lowers."""
    image = window.view.viewport().grab().toImage()
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)
    steps = np.subtract(pixels[:, 1:], pixels[:, :-1], dtype=np.float32).ravel()
    return float(steps @ steps)


def against_fresh_drawing(window):
    shown = edge_energy(window)
    modes = {item: item.cacheMode() for item in window.view.items()}
    for item in modes:
        item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
    QPixmapCache.clear()
    fresh = edge_energy(window)
    for item, mode in modes.items():
        item.setCacheMode(mode)
    edge_energy(window)  # Fills the caches, which the next screen must not reuse.
    return shown / fresh


application = QApplication([])
configure(application)
folder = Path(sys.argv[1])
window = MainWindow(UserPaths(folder, folder), "de")
window.view.set_speed(0)
window.document.begin(SavedGame(play_randomly(new_game(3), moves=20)))
window.resize(1280, 680)
window.show()
found = []
for screen in application.screens():
    window.move(screen.geometry().topLeft())
    window.windowHandle().setScreen(screen)
    for size in ((1280, 680), (1500, 850), (1280, 680)):
        window.resize(*size)
        breathe()
        found.append((window.devicePixelRatio(), against_fresh_drawing(window)))
print(json.dumps(found))
