"""A game as this screen knows it."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.match.local_seats import LocalSeats
from kunstwerk_qt.message import Message
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.events import PaintingFinished
from kunstwerk_qt.rules.game import Game, Step
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.rules.state import State


class GameModel(QObject):
    """Keeps the view of a game, the easels, and the seats that are played here.

    It makes no move itself: it asks for one, and follows the views that the match gives out.
    """

    move_wanted = Signal(int, object)  # A seat and its Move, for the match to judge.
    advanced = Signal(object)  # The new Steps: a player's, and perhaps Vincent's.
    rewound = Signal(object)  # The person's Step that was undone.
    retitled = Signal()  # A finished painting has another title.
    changed = Signal()  # It follows those three.
    draft_changed = Signal()
    seats_changed = Signal()  # Somebody has come or gone, or moves are held up.
    refused = Signal(object)  # The Message that says why a move is illegal.

    def __init__(
        self, view: Game, seats: LocalSeats, drafts: Sequence[Draft], parent: QObject | None
    ) -> None:
        super().__init__(parent)
        self._game, self.local_seats = view, seats
        self._drafts = list(drafts or (Draft() for _ in view.setup.seats))
        self._tidy_drafts()

    @property
    def game(self) -> Game:
        """The view, which tells nothing of the box's order or the seed until the game is over."""
        return self._game

    @property
    def state(self) -> State:
        return self._game.state

    @property
    def seat(self) -> int:
        """The seat whose hand and easel lie in front."""
        return self.local_seats.in_front(self.state)

    @property
    def draft(self) -> Draft:
        """The cards on the easel in front."""
        return self._drafts[self.seat]

    @property
    def drafts(self) -> tuple[Draft, ...]:
        """Every seat's easel."""
        return tuple(self._drafts)

    def objection(self, move: Move) -> Message | None:
        """Returns why nobody here may make this move now, or None if somebody may."""
        error = self.local_seats.objection(self.state, move)
        return error.message if error else None

    def play(self, move: Move) -> None:
        """Asks the match for a move of the local player to act, unless it is plainly illegal."""
        if objection := self.objection(move):
            self.refused.emit(objection)
        else:
            self.move_wanted.emit(self.state.seat, move)

    def follow(self, view: Game) -> None:
        """Takes over a view with moves made or undone, or with another title or occupant."""
        earlier, self._game = self._game.steps, view
        if undone := earlier[len(view.steps) :]:
            self._put_back_on_easel(undone[0])
            self._tidy_drafts()
            self.rewound.emit(undone[0])
        elif new := view.steps[len(earlier) :]:
            self._tidy_drafts()
            self.advanced.emit(new)
        else:
            self.retitled.emit()
        self.changed.emit()

    def follow_seats(self, seats: LocalSeats) -> None:
        if seats != self.local_seats:
            self.local_seats = seats
            self.seats_changed.emit()

    def set_draft(self, draft: Draft) -> None:
        self._drafts[self.seat] = draft.within(self.state, self.seat)
        self.draft_changed.emit()

    def choose_background(self, background: str) -> None:
        self.set_draft(replace(self.draft, background=background))

    def give_title(self, title: str | None) -> None:
        self.set_draft(replace(self.draft, title=title))

    def lay_out(self, draft: Draft) -> None:
        """Puts another arrangement on the easel. The painter's title stays."""
        self.set_draft(replace(draft, title=self.draft.title))

    def _put_back_on_easel(self, undone: Step) -> None:
        if isinstance(undone.event, PaintingFinished):
            painting = undone.event.painting
            draft = Draft.showing(painting.stack, painting.background)
            self._drafts[undone.event.seat] = replace(draft, title=painting.title)

    def _tidy_drafts(self) -> None:
        """Takes off each easel what no longer fits. Only the one in front may hold market cards."""
        state, in_front = self.state, self.seat
        self._drafts = [
            (draft if seat == in_front else draft.without_trials(state)).within(state, seat)
            for seat, draft in enumerate(self._drafts)
        ]
