"""Makes the computers' moves. It thinks as soon as it can, and moves when the table is ready."""

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.match.seating import computer_to_act
from kunstwerk_qt.players import baseline
from kunstwerk_qt.players.process.questions import ForMove
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.services.engine import EngineProcess, EngineRequest


class Opponents(QObject):
    decided = Signal()
    troubled = Signal()  # The engine process does not work, so the baseline stands in.

    def __init__(self, model: GameModel, engine: EngineProcess, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        self._about: Game | None = None
        self._move: Move | None = None
        self._request = EngineRequest(engine, self)
        self._request.answered.connect(self._decide)
        self._request.failed.connect(self._improvise)
        model.changed.connect(self._follow)
        self._follow()

    @property
    def ready(self) -> bool:
        return self._move is not None

    def move(self) -> None:
        if self._move:
            self._model.play_for_computer(self._move)

    def _follow(self) -> None:
        game = self._model.game
        if game is self._about:
            return
        self._about, self._move = game, None
        self._request.cancel()
        if level := computer_to_act(game.state):
            if game.undone:
                self._decide(game.undone[0])
            else:
                self._request.ask(ForMove(game, level, game.setup.seats[game.state.seat].rival))

    def _decide(self, move: Move) -> None:
        state = self._model.state
        self._move = baseline.choose(state) if turns.objection(state, move) else move
        self.decided.emit()

    def _improvise(self) -> None:
        self.troubled.emit()
        self._decide(baseline.choose(self._model.state))
