"""The open commissions and one painter's backgrounds, in every continuation."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_

import numpy as np

from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.players.tables.commission_tables import (
    SETS,
    CommissionTables,
    CommissionWorths,
    as_bits,
)
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.rules.variants import commissions

NOTHING: Array = np.zeros((), np.intp)
THRIFT = 0.001  # Keeping the better backgrounds only breaks ties.


class CommissionState:
    """What commissions mean to one painter. Subjects are sets of bits, one set per continuation.

    This base class serves a game without commissions: it pays nothing, and changes no worth.
    """

    def shown(self, *cards: Array) -> Array:
        """Returns the subjects that these cards show together."""
        return NOTHING

    def shown_without(self, hand: Array, kept: Array) -> Array:
        """Returns the subjects that a hand shows without the cards that are kept."""
        return NOTHING

    def points(self, shown: Array) -> Array:
        """Returns what a painting with these subjects wins on the best background."""
        return NOTHING

    def best_background(self, shown: Array, thrifty: bool = True) -> Array:
        """Returns the place, among the painter's, of the background that pays most.

        Of equals it is the one that is least useful later if `thrifty`, or else the first.
        """
        return NOTHING

    def after(
        self, shown: Array, background: Array | None = None
    ) -> tuple[Array, "CommissionState"]:
        """Returns what a painting wins, by default on the best background, and the next state."""
        return NOTHING, self

    def most_to_come(self) -> Array:
        """Returns a bound on the points that commissions can still bring the painter."""
        return NOTHING

    def facing(self, other: "CommissionState") -> "CommissionState":
        """Returns this painter's state with the commissions that another painter has left over."""
        return self

    def raised(self, worths: Array, *cards: Array) -> Array:
        """Returns the `worths` of these cards together, plus what they promise in commissions."""
        return worths

    def rows_raised(self, worths: Array, *cards: Array) -> Array:
        """Raises rows of worths, each for these cards together with every card of the deck."""
        return worths


@dataclass(frozen=True)
class ActiveCommissionState(CommissionState):
    """The state in a game with commissions, which go by their index in CommissionTables."""

    commission_tables: CommissionTables
    commission_worths: CommissionWorths
    pile: Array  # The commissions to come, by place and continuation. The last is none.
    drawn: Array  # How many have left the pile.
    left: Array  # The open commission on the left.
    right: Array
    backgrounds: tuple[Array, ...]  # The subject of each that the painter still has.

    @classmethod
    def at(
        cls,
        state: State,
        seat: int,
        commission_tables: CommissionTables,
        commission_worths: CommissionWorths,
        pile: Array,
    ) -> "ActiveCommissionState":
        def repeated(value: int) -> Array:
            return np.full(pile.shape[1], value)

        lying = [commission_tables.index[each.id] for each in commissions.open_commissions(state)]
        left, right = map(
            repeated, [*lying, commission_tables.none, commission_tables.none][: commissions.OPEN]
        )
        own = commissions.allowed_backgrounds(state, seat) or ()
        subjects = (as_bits([commissions.subject_of(state.setup, name)]) for name in own)
        pile = np.vstack([pile, repeated(commission_tables.none)])
        return cls(
            commission_tables,
            commission_worths,
            pile,
            repeated(0),
            left,
            right,
            (*map(repeated, subjects),),
        )

    def shown(self, *cards: Array) -> Array:
        return _together([self.commission_tables.of_card.take(card) for card in cards])

    def shown_without(self, hand: Array, kept: Array) -> Array:
        painted = (self.shown(card) * (kept != card).all(axis=0) for card in hand)
        return _together(list(painted))

    def points(self, shown: Array) -> Array:
        return reduce(np.maximum, self._points_by_background(shown))

    def best_background(self, shown: Array, thrifty: bool = True) -> Array:
        merits, useful = self._points_by_background(shown), self.commission_worths.of_backgrounds
        for place in range(len(merits) * thrifty):
            others = _together(self.backgrounds[:place] + self.backgrounds[place + 1 :])
            kept = useful[self.left, others] + useful[self.right, others]
            merits[place] = merits[place] + THRIFT * kept
        best: Array = np.argmax(merits, axis=0)
        return best

    def after(self, shown: Array, background: Array | None = None) -> tuple[Array, CommissionState]:
        place = self.best_background(shown) if background is None else background
        own, each = self.backgrounds, np.arange(self.pile.shape[1])
        cell = self._row() + (shown | np.choose(place, own))
        won = self.commission_tables.wins.take(cell)
        coming = self.pile[np.minimum(self.drawn, len(self.pile) - 1), each]
        return self.commission_tables.pays.take(cell), replace(
            self,
            drawn=self.drawn + (won > 0),
            left=np.where(won == 1, self.right, self.left),
            right=np.where(won, coming, self.right),
            backgrounds=tuple(np.where(place > n, own[n], own[n + 1]) for n in range(len(own) - 1)),
        )

    def most_to_come(self) -> Array:
        lying = (np.array([self.left, self.right]) != self.commission_tables.none).sum(axis=0)
        left = lying + np.maximum(len(self.pile) - 1 - self.drawn, 0)
        most: Array = self.commission_tables.points.max() * np.minimum(left, len(self.backgrounds))
        return most

    def facing(self, other: CommissionState) -> CommissionState:
        assert isinstance(other, ActiveCommissionState)
        return replace(other, backgrounds=self.backgrounds)

    def raised(self, worths: Array, *cards: Array) -> Array:
        left, right = map(self.commission_worths.of_cards[len(cards)].take, self._cells(cards))
        raised: Array = worths + np.maximum(left, right)
        return raised

    def rows_raised(self, worths: Array, *cards: Array) -> Array:
        rows = self.commission_worths.with_card[len(cards)]
        left, right = (rows.take(cells, axis=0) for cells in self._cells(cards))
        raised: Array = worths + np.maximum(left, right)
        return raised

    def _row(self) -> Array:
        row: Array = (self.left * len(self.commission_tables.wants) + self.right) * len(SETS)
        return row

    def _points_by_background(self, shown: Array) -> list[Array]:
        row = self._row()
        return [self.commission_tables.pays.take(row + (shown | own)) for own in self.backgrounds]

    def _cells(self, cards: Sequence[Array]) -> list[Array]:
        unseen, own = ~self.shown(*cards), _together(self.backgrounds)
        wanted = map(self.commission_tables.wants.take, (self.left, self.right))
        return [(wants & unseen) * len(SETS) + own for wants in wanted]


def _together(subjects: Sequence[Array]) -> Array:
    return reduce(or_, subjects, NOTHING)
