"""The best score that a Solo Puzzle allowed, and the game that reaches it."""

from dataclasses import replace
from functools import reduce

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.players.questions import ForSolution, Solution
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.setup import Mode, Seat, Setup
from kunstwerk_qt.ui.services.engine import EngineProcess, EngineRequest
from kunstwerk_qt.ui.wording.play import COMPUTER

SOLVER = Seat(COMPUTER)  # Not the player, who did not play that line.


class PuzzleBest(QObject):
    found = Signal()

    def __init__(self, setup: Setup, engine: EngineProcess, parent: QObject) -> None:
        super().__init__(parent)
        self.game: Game | None = None
        self._setup = setup
        self._request = EngineRequest(engine, self)
        self._request.answered.connect(self._note)

    def look_for(self) -> None:
        if self._setup.mode is Mode.PUZZLE and not (self.game or self._request.question):
            self._request.ask(ForSolution(Game(self._setup)))

    def _note(self, solution: Solution) -> None:
        setup = replace(self._setup, seats=(SOLVER,))
        self.game = reduce(Game.play, solution.moves, Game(setup))
        self.found.emit()
