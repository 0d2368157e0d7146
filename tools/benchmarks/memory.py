"""The window's memory: its peak against a bare window's, and whether it grows from game to game."""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.shell.window import MainWindow
from tools.benchmarks import samples, sound
from tools.benchmarks.figures import Figure
from tools.benchmarks.processes import BARE, GAME, launch

FEW, MANY = 5, 50
# The bare process must import nothing of ours.
BARE_WORK = """window.resize(1920, 1080)
    for _ in range(20):
        QApplication.processEvents()
        window.repaint()
    print(open("/proc/self/status").read())"""
GAME_WORK = "from tools.benchmarks.memory import play; play(window)"


def megabytes(field: str, status: str) -> list[float]:
    return [int(amount) / 1024 for amount in re.findall(rf"{field}:\s*(\d+)", status)]


def play(window: MainWindow) -> None:
    """Games of five, with every move and every card on the easel painted, and their exhibitions."""
    window.resize(1920, 1080)
    sound.wait_for(window)
    sound.set_music(window, 60)
    for seed in range(MANY):
        game = samples.random_game(seed, players=5)
        window.document.begin(SavedGame(Game(game.setup)))
        open_game = window.controller.game
        assert open_game
        model = open_game.model
        for move in game.moves:
            if isinstance(move, Paint):
                for card in model.state.stack_of(move.cards):
                    model.set_draft(model.draft.with_card(card))
                    _show(window)
            model.play(move)
            _show(window)
        open_game.navigator.show_exhibition()
        _show(window)
        print(Path("/proc/self/status").read_text(), flush=True)


def _show(window: MainWindow) -> None:
    """The first frame of each animation, and its last."""
    for _ in range(2):
        QTest.qWait(1)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if scene := window.view.current():
            scene.animator.finish()


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        home = Path(name, "home")
        bare, own = launch(BARE, home, BARE_WORK), launch(GAME, home, GAME_WORK)
    peaks, resident = megabytes("VmHWM", own), megabytes("VmRSS", own)
    for what, peak in (("a game of five", peaks[0]), (f"{MANY} games of five", peaks[-1])):
        yield Figure(f"Peak memory in {what}", megabytes("VmHWM", bare)[0], peak, "MB")
    yield Figure(f"Memory after {MANY} games, against {FEW}", resident[FEW - 1], resident[-1], "MB")
