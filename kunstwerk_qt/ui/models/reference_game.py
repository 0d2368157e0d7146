"""What a solo game is measured against: a puzzle's best line, or the master's game with Vincent."""

from dataclasses import replace
from functools import reduce

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.players.process.questions import ForMove, ForSolution
from kunstwerk_qt.players.solver.solution import Solution
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.rules.seats import Level, Seat
from kunstwerk_qt.rules.setup import Kind, Mode
from kunstwerk_qt.ui.models.bound_match import BoundMatch
from kunstwerk_qt.ui.services.engine import EngineProcess, EngineRequest
from kunstwerk_qt.wording.play import COMPUTER

SEAT = Seat(COMPUTER)  # The player did not play this game, so it does not bear their name.


class ReferenceGame(QObject):
    """Has the engine play a solo game's deal, for comparison."""

    changed = Signal()

    def __init__(self, match: BoundMatch, engine: EngineProcess, parent: QObject) -> None:
        super().__init__(parent)
        self._match, self.is_optimum = match, match.game.setup.mode is Mode.PUZZLE
        self._so_far: Game | None = None
        self._request = EngineRequest(engine, self)
        self._request.answered.connect(self._note)
        self._request.failed.connect(self.changed)

    @property
    def game(self) -> Game | None:
        """The reference game, or None until it is played to its end."""
        return self._so_far if self._so_far and self._so_far.state.over else None

    @property
    def points(self) -> int | None:
        return self.game.state.points(0) if self.game else None

    @property
    def running(self) -> bool:
        return self._request.question is not None

    def look_for(self) -> None:
        """Starts or resumes the search, once the game is over or, for the day's medal, at once.

        The master plays move by move, so that other questions get their turn meanwhile.
        """
        setup, over = self._match.game.setup, self._match.game.state.over
        if setup.solo and (over or setup.kind is Kind.DAILY) and not self._so_far:
            seat = replace(SEAT, head_start=setup.seats[0].head_start)
            self._so_far = Game(replace(setup, seats=(seat,)))
        if (game := self._so_far) and not (game.state.over or self.running):
            self._request.ask(ForSolution(game) if self.is_optimum else ForMove(game, Level.MASTER))

    def _note(self, answer: Solution | Move) -> None:
        assert self._so_far
        moves = answer.moves if isinstance(answer, Solution) else [answer]
        self._so_far = reduce(Game.play, moves, self._so_far).after_vincent()
        self.look_for()
        if self.game:
            self.changed.emit()
