"""Which seats are played at one screen."""

from dataclasses import dataclass
from typing import Self

from kunstwerk_qt.match import seating
from kunstwerk_qt.message import Message
from kunstwerk_qt.rules.errors import IllegalMove
from kunstwerk_qt.rules.game import Step
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.rules.state import State


@dataclass(frozen=True)
class LocalSeats:
    """The seats that are played at this screen. It only watches the others, whoever has them."""

    numbers: tuple[int, ...]  # They are in turn order.
    away: frozenset[int] = frozenset()  # The seats whose own devices are out of touch.
    held_up: Message | None = None  # Why no move from here can reach the match at present.

    @classmethod
    def of_all_people(cls, setup: Setup) -> Self:
        """Returns the seats of a game whose people all share one screen."""
        return cls(setup.people)

    def in_front(self, state: State) -> int:
        """Returns whose hand and easel are shown: the next local player's, while there is one."""
        seats = [(state.seat + step) % len(state.players) for step in range(len(state.players))]
        local = [seat for seat in seats if seat in self.numbers]
        painting = [seat for seat in local if not state.players[seat].finished]
        return (painting or local or seats)[0]

    def are_waiting(self, state: State) -> bool:
        """Whether it is the turn of a player who is not at this screen."""
        return not (state.over or state.vincents_turn or state.seat in self.numbers)

    def only_watch(self, state: State, seat: int) -> bool:
        """Whether nobody here has anything to do with a seat's cards."""
        return state.players[seat].finished or seat not in self.numbers

    def have_made(self, step: Step) -> bool:
        return step.event.seat in self.numbers

    def objection(self, state: State, move: Move) -> IllegalMove | None:
        """Returns why the match would refuse this move from here, or None if it would take it."""
        if self.held_up:
            return IllegalMove(self.held_up.template, **self.held_up.values)
        return seating.objection(state, state.seat if state.seat in self.numbers else None, move)
