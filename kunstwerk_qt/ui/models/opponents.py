"""The computer players of an open game."""

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.match.seating import computer_to_act
from kunstwerk_qt.players import baseline
from kunstwerk_qt.players.process.questions import ForMove
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.ui.models.local_match import LocalMatch
from kunstwerk_qt.ui.services.engine import EngineProcess, EngineRequest


class Opponents(QObject):
    """Asks the engine for a computer's move as soon as it can, and plays it on `move`."""

    decided = Signal()
    troubled = Signal()  # The engine process does not work, so the baseline stands in.

    def __init__(self, match: LocalMatch, engine: EngineProcess, parent: QObject) -> None:
        super().__init__(parent)
        self._match, self._model = match, match.model
        self._move: Move | None = None
        self._request = EngineRequest(engine, self)
        self._request.answered.connect(self._decide)
        self._request.failed.connect(self._improvise)
        match.model.changed.connect(self._follow)
        self._follow()

    @property
    def ready(self) -> bool:
        return self._move is not None

    def move(self) -> None:
        if self._move:
            self._match.play(self._model.state.seat, self._move)

    def _follow(self) -> None:
        game = self._model.game
        self._move = None
        self._request.cancel()
        if computer_to_act(game.state):
            if undone := self._match.game.undone:
                self._decide(undone[0])
            else:
                self._request.ask(ForMove.of_computer(game))

    def _decide(self, move: Move) -> None:
        state = self._model.state
        self._move = baseline.choose(state) if turns.objection(state, move) else move
        self.decided.emit()

    def _improvise(self) -> None:
        self.troubled.emit()
        self._decide(baseline.choose(self._model.state))
