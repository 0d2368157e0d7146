"""A window in a process of its own, which hosts a game or joins one and plays it to its end.

It prints the invitation if it is the host, a line for each move and each change of contact, and
at last the game's moves. It stays until its input ends.
"""

import os
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from kunstwerk_qt.ui.services.paths import UserPaths
from kunstwerk_qt.ui.shell.application import configure
from kunstwerk_qt.ui.shell.window import MainWindow
from tests.ui.driver import Driver, until
from tests.ui.guest_driver import host, may_move, paste, send_move, visit_of

PATIENCE = 300


def join_stubbornly(ui, link):
    ui.type_into((scene := paste(ui, link)).name, "Ben")
    while ui.scene is scene:
        ui.click(scene.enter)
        until(lambda: ui.scene is not scene or "no answer" in scene.status(), PATIENCE)


def main(home, link=None):
    configure(QApplication([]))
    ui = Driver(window := MainWindow(UserPaths(Path(home), Path(home)), "en"))
    window.view.set_speed(0)
    window.show()
    if link:
        join_stubbornly(ui, link)
    else:
        print(host(ui).invitation, flush=True)
    until(lambda: ui.match, PATIENCE)
    visit = visit_of(ui)
    visit.changed.connect(lambda: print("away" if visit.away else visit.in_touch, flush=True))
    while not ui.state.over:
        until(lambda: may_move(ui) or ui.state.over, PATIENCE)
        if may_move(ui):
            made = len(ui.match.game.steps)
            send_move(ui)
            until(lambda made=made: len(ui.match.game.steps) > made, PATIENCE)
            print("moved", flush=True)
    print("over", ui.match.game.moves, flush=True)
    sys.stdin.read()
    window.close()
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
