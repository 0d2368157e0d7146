"""Everything that the table shows at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from PySide6.QtGui import QColor

from kunstwerk_qt.match.local_seats import LocalSeats
from kunstwerk_qt.players.advice.forecast import Forecast, forecast
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.cards import Card, Face, Spot, Subject, visible_face
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.events import CardTaken
from kunstwerk_qt.rules.game import Step
from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.scoring import Award
from kunstwerk_qt.rules.seats import Assistance
from kunstwerk_qt.rules.setup import Commission
from kunstwerk_qt.rules.state import Painting, Player, State
from kunstwerk_qt.rules.variants import commissions
from kunstwerk_qt.ui.art import theme


@dataclass(frozen=True)
class PointerState:
    """What is selected, held or pointed at. None of it belongs to the game."""

    selected: Card | None = None
    held: Card | None = None
    from_easel: bool = False  # The held card was picked up there.
    trying: Draft | None = None  # The easel as it would be if the held card were dropped now.
    over_hand: bool = False
    pointed_card: Card | None = None
    pointed_row: int | None = None
    pointed_seat: int | None = None
    pointed_subject: Subject | None = None


class Highlight(Enum):
    """Why a market card is marked: it is about to be taken, was played, or is advised."""

    POINTED_AT = auto()
    PLAYED = auto()
    ADVISED = auto()


@dataclass(frozen=True)
class TableSnapshot:
    """A state with the easel, the pointer and the move under way: all that the items draw from."""

    state: State
    local_seats: LocalSeats
    seat: int  # Whose hand and easel are on the table.
    draft: Draft
    # While tokens or ribbons are in the air, market and counters still show the state before.
    counted: State
    pointer: PointerState = PointerState()
    moving: Step | None = None  # While a step is still being shown, nobody is asked to act.
    highlights: Mapping[Card, Highlight] = field(default_factory=dict)  # On market cards.
    replay: bool = False

    @property
    def in_transit(self) -> bool:
        """Whether a move is still being shown."""
        return self.moving is not None

    def colour(self, seat: int) -> QColor:
        return theme.seat_colour(self.state.setup.seats, seat)

    @property
    def actor(self) -> int | None:
        """The seat whose turn is shown, or None for Vincent."""
        if self.counted.vincents_turn:
            return None
        return self.moving.event.seat if self.moving else self.state.seat

    @property
    def waiting(self) -> bool:
        """Whether the player to act is somebody who does not play at this screen."""
        return self.local_seats.are_waiting(self.state)

    @property
    def hands_off(self) -> bool:
        """Whether the cards are only there to be looked at."""
        return self.replay or self.local_seats.only_watch(self.state, self.seat)

    @property
    def player(self) -> Player:
        return self.state.players[self.seat]

    @property
    def easel(self) -> Draft:
        """The draft that the easel shows, with a held card where it would drop."""
        return self.pointer.trying or self.draft

    @property
    def on_easel(self) -> tuple[Card, ...]:
        """The cards that the canvas shows. A finished player's last painting stays there."""
        return self.player.paintings[-1].stack if self.player.finished else self.easel.shown

    @property
    def title(self) -> str | None:
        """The painter's own title for what the canvas shows."""
        return self.player.paintings[-1].title if self.player.finished else self.draft.title

    @cached_property
    def face(self) -> Face:
        return visible_face(self.easel.shown)

    @cached_property
    def painting(self) -> Painting:
        """The painting that the easel would become, with what it would earn."""
        return self.easel.as_painting(self.state, self.seat)

    @property
    def awards(self) -> tuple[Award, ...]:
        return self.painting.awards

    @property
    def points(self) -> int:
        return self.painting.points

    @cached_property
    def subjects(self) -> frozenset[Subject]:
        """The easel's subjects. Empty while a move is shown, when the easel may be another's."""
        if self.in_transit:
            return frozenset()
        return commissions.shown(self.state.setup, self.easel.stack, self.easel.background)

    @cached_property
    def open_commissions(self) -> tuple[Commission, ...]:
        return commissions.open_commissions(self.counted)

    @cached_property
    def at_stake(self) -> tuple[Card, ...]:
        """The cards that a Solo Puzzle loses by the take that the player is considering."""
        pointer = self.pointer
        card = pointer.held or pointer.selected or pointer.pointed_card
        card = card or self.draft.on_trial(self.state)
        position = self.state.position_of(card) if card and not self.in_transit else None
        if position is None or self.local_seats.objection(self.state, Take(position)):
            return ()
        _, taken = turns.apply(self.state, Take(position))
        return tuple(offer.card for offer in taken.lost) if isinstance(taken, CardTaken) else ()

    @property
    def considered(self) -> int | None:
        """The place of the market card that is pointed at, or else selected."""
        card = self.pointer.pointed_card or self.pointer.selected
        idle = not (self.in_transit or self.hands_off or self.pointer.held)
        return self.state.position_of(card) if card and idle else None

    @cached_property
    def forecast(self) -> Forecast | None:
        """The forecast for the considered card, for a player who has Best arrangement.

        There is none while it would only say that the card earns nothing so far.
        """
        state, position = self.state, self.considered
        if position is None or not state.setup.seats[self.seat].offers(Assistance.ARRANGEMENT):
            return None
        found = forecast(state, self.seat, state.market[position].card, self.draft.trials(state))
        return found if found and found.points else None

    @property
    def lit(self) -> frozenset[Spot] | None:
        """The symbols that count for the row that is pointed at, or None if none is lit."""
        row = self.pointer.pointed_row
        if row is None or row == len(self.awards):  # The last may be that of the commissions.
            return None
        return self.awards[row].verdict.spots or None
