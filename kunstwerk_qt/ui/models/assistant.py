"""Help for the person at the table: the best arrangement of their hand, and the master's hint."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.players import arrangement
from kunstwerk_qt.players.advice.findings import Advice
from kunstwerk_qt.players.process.questions import ForAdvice
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.seats import Assistance
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING
from kunstwerk_qt.rules.variants import mirror
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.models.record_status import RecordStatus
from kunstwerk_qt.ui.services.engine import EngineProcess, EngineRequest


class Assistant(QObject):
    """Arranges the easel or asks the engine for a hint, if the seat in front has that help."""

    advised = Signal(object)  # The Advice.
    unimproved = Signal(int)  # No arrangement beats the easel, which earns these points.
    troubled = Signal()
    changed = Signal()  # What is on offer may have changed.

    def __init__(
        self,
        model: GameModel,
        status: RecordStatus,
        engine: EngineProcess,
        allows: Callable[[Aid], bool],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._model, self._status, self._allows = model, status, allows
        self._request = EngineRequest(engine, self)
        self._request.answered.connect(self._advise)
        self._request.failed.connect(self.troubled)
        for signal in (self._request.answered, self._request.failed):
            signal.connect(self.changed)
        for signal in (model.advanced, model.rewound):
            signal.connect(self._request.cancel)
        for signal in (model.changed, model.draft_changed):
            signal.connect(self.changed)

    @property
    def thinking(self) -> bool:
        return self._request.question is not None

    @property
    def can_hint(self) -> bool:
        state, seats = self._model.state, self._model.local_seats
        return self.offers(Assistance.HINT) and not (state.over or seats.are_waiting(state))

    @property
    def can_arrange(self) -> bool:
        return self.offers(Assistance.ARRANGEMENT) and len(self._cards()) >= CARDS_PER_PAINTING

    def offers(self, assistance: Assistance) -> bool:
        return self._model.game.setup.seats[self._model.seat].offers(assistance)

    def hint(self) -> None:
        if self.can_hint and not self.thinking and self._allows(Aid.HINT):
            self._request.ask(ForAdvice(self._model.game))
            self.changed.emit()

    def arrange(self) -> None:
        """Lays the best arrangement on the easel, unless the draft is already as good."""
        if not self.can_arrange:
            return
        state, seat, draft = self._model.state, self._model.seat, self._model.draft
        tokens = state.players[seat].tokens
        best = arrangement.best(state, seat, self._cards(), tokens, draft.background)
        dearer = mirror.price_of(draft.as_move()) > best.price
        if draft.full and draft.as_painting(state, seat).points == best.points and not dearer:
            self.unimproved.emit(best.points)
        else:
            self._model.lay_out(Draft.showing(best.stack, best.background))

    def _cards(self) -> tuple[Card, ...]:
        """Returns the cards to arrange: the hand, and the market cards that are on trial."""
        state, seat = self._model.state, self._model.seat
        if self._model.local_seats.only_watch(state, seat):
            return ()
        return (*state.players[seat].hand, *self._model.draft.trials(state))

    def _advise(self, advice: Advice) -> None:
        """Passes the hint on. It marks the player only now, so one that never came is free."""
        self._status.add_aid(Aid.HINT, self._model.state.seat)
        self.advised.emit(advice)
