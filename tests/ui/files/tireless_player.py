"""Goes on with the last game, and plays and saves until test_kill.py kills it.

It prints the game's id and its number of moves: at the start, and after each move.
"""

import random
import secrets
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from kunstwerk_qt.rules import turns
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.files import saving
from kunstwerk_qt.ui.services.paths import UserPaths
from kunstwerk_qt.ui.shell.application import configure
from kunstwerk_qt.ui.shell.window import MainWindow
from tests.support import new_game
from tests.ui.driver import Driver, breathe


def report():
    print(
        *((ui.match.saved().identity, len(ui.match.game.steps), ui.state.over) if ui.model else ()),
        flush=True,
    )


application, folder, chance = QApplication([]), Path(sys.argv[1]), random.Random(sys.argv[2])
configure(application)
window = MainWindow(UserPaths(folder, folder), "en")
window.view.set_speed(0)
window.show()
ui = Driver(window)
breathe()
if ui.scene.go_on:
    ui.click(ui.scene.go_on)
report()
window.hide()  # Or most of the time would go to painting, where a kill tests nothing.
while True:
    if not ui.model or ui.state.over:
        game = new_game(seed=chance.randrange(2**32))
        window.document.begin(SavedGame(game, game_id=secrets.token_hex(12)))
    else:
        ui.model.play(chance.choice(list(turns.legal_moves(ui.state))))
    report()
    if chance.random() < 0.3:
        saving.save_to(window, ui.match.saved(), folder / "by hand.json")
