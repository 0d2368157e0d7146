"""What a hand is worth as it is, and what each card of the deck would add to it.

Worths are the bytes of WorthTables, and their arrays are by option and continuation. "Rows" have a
last axis more, with an entry for each card of the deck.
"""

from functools import reduce
from itertools import combinations

import numpy as np

from kunstwerk_qt.players.simulation.prospects import Prospects, splits
from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.players.tables.worth_tables import PAR, WorthTables
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, HAND_LIMIT

# Worths below these are all alike: nobody plans on such a painting, or on such a part of one.
TRIPLE_FLOOR, PART_FLOOR = PAR - 48, PAR - 32
SLACK = 8  # In steps. What trails the best plan by less may still come to matter.


class Hand:
    """The worths of a painter's cards after each option, and what further cards would add.

    The painter must hold fewer than five cards, and have a painting to come.
    """

    def __init__(self, prospects: Prospects, worth_tables: WorthTables) -> None:
        self._prospects, self._worth_tables = prospects, worth_tables
        self.cards = cards = prospects.hand
        self._situations = situations = worth_tables.situations(prospects.left, prospects.holding)
        self._rows = np.arange(situations.size).reshape(situations.shape) * worth_tables.size
        floor = np.full(situations.shape, TRIPLE_FLOOR, np.uint8)
        self._couples = list(combinations(cards, 2))
        self._singles = self.worth_of(cards) if len(cards) else floor[None]
        self._pairs = np.array([self.worth_of(*couple) for couple in self._couples] or [floor])
        self._completions = [self._with_each(*couple) for couple in self._couples]
        self.best = floor  # The worth of the hand's best triple.
        # Rows of what a card adds, for each use that it could have. The first matters most.
        self.gains: list[Array] = []
        if self._couples:
            completed = reduce(np.maximum, self._completions)
            self.best = self.at(completed, cards).max(axis=0, initial=TRIPLE_FLOOR)
            self.gains.append(_above(completed, self.best))
        if len(cards) < HAND_LIMIT - 1:
            rows = [self._with_each(card) for card in cards] or [self._with_each()]
            to_beat = np.maximum(self.best, PART_FLOOR + SLACK) - np.uint8(SLACK)
            self.gains.append(_above(reduce(np.maximum, rows), to_beat))
        plan = [self.best, floor, self.best, floor]
        if prospects.left > 1 and len(cards) >= CARDS_PER_PAINTING:
            plan = self._plan_for_the_rest()
        self.worths: list[Array] = [
            *(self._singles.max(axis=0), self._singles.min(axis=0), _mean(self._singles)),
            *(self._pairs.max(axis=0), _mean(self._pairs)),
            self.best,
            *plan,
        ]

    def worth_of(self, *cards: Array) -> Array:
        """Returns the worth of one, two or three cards together, which need not be the hand's."""
        table, row = self._row_for(cards[:-1])
        worths = table.take(row * self._worth_tables.size + cards[-1])
        return self._prospects.commission_state.raised(worths, *cards)

    def at(self, rows: Array, cards: Array) -> Array:
        """Returns the entries that rows have for these cards."""
        entries: Array = rows.take(self._rows + cards)
        return entries

    def _with_each(self, *cards: Array) -> Array:
        table, row = self._row_for(cards)
        return self._prospects.commission_state.rows_raised(table.take(row, axis=0), *cards)

    def _row_for(self, cards: tuple[Array, ...]) -> tuple[Array, Array]:
        worth_tables = self._worth_tables
        size = self._worth_tables.size
        situations = self._situations
        if len(cards) == 2:
            pairs = worth_tables.pair.take(cards[0] * size + cards[1])
            return worth_tables.third.reshape(-1, size), situations * worth_tables.third.shape[
                1
            ] + pairs
        if cards:
            return worth_tables.partner.reshape(-1, size), situations * size + cards[0]
        return worth_tables.single, situations

    def _plan_for_the_rest(self) -> list[Array]:
        """Plans the next painting with what it leaves, and adds the rows for that to `gains`.

        Nine of a painter's eleven cards get painted, so what a triple leaves counts too, by half.
        Returns the worths of the triple, of the card that it leaves and of both, and how good the
        ribbons would then be for the later paintings.
        """
        prospects, worth_tables, size = self._prospects, self._worth_tables, self._worth_tables.size
        table, left = worth_tables.table, prospects.left
        used, kept = splits(len(self.cards))
        first, second, third = self.cards[used]
        triples = worth_tables.triple.take((first * size + second) * size + third)
        outcomes = worth_tables.best_outcomes(self._situations, triples, prospects.tokens)
        holdings = table.after.take(prospects.holding * table.gain.shape[1] + outcomes)
        later = worth_tables.situations(left - 1, holdings)
        worths = self.worth_of(first, second, third).astype(np.int16)
        if len(kept):
            spares = worth_tables.single.take(later * size + self.cards[kept[0]])
            best = (worths + half(spares)).argmax(axis=0)[None]
            worth, spare, holding, row = (
                np.take_along_axis(each, best, axis=0)[0]
                for each in (worths, spares, holdings, later * size + self.cards[kept[0]])
            )
            kept_with_each = worth_tables.partner.reshape(-1, size).take(row, axis=0)
            left_by_couples = self._pairs[::-1]
        else:
            worth, holding = worths[0], holdings[0]
            spare = np.full(worth.shape, PAR - 2 * SLACK, np.uint8)
            kept_with_each, left_by_couples = worth_tables.single[later[0]], self._singles[::-1]
        joint = half(kept_with_each) + worth[..., None]
        for completions, rest in zip(self._completions, left_by_couples, strict=True):
            np.maximum(joint, completions + half(rest)[..., None], out=joint)
        both = np.maximum(worth + half(spare) - SLACK, TRIPLE_FLOOR - 2 * SLACK)
        self.gains.insert(0, (joint - both[..., None]).clip(0, 255).astype(np.uint8))
        self.gains.append(_above(kept_with_each, np.full_like(spare, PART_FLOOR)))
        usual = worth_tables.to_come[left].take(prospects.holding) * (left - 1) / left
        return [
            worth,
            spare,
            both,
            PAR + (worth_tables.to_come[left - 1, holding] - usual) / worth_tables.step,
        ]


def _above(rows: Array, worths: Array) -> Array:
    gains: Array = np.maximum(rows, worths[..., None])
    gains -= worths[..., None]
    return gains


def half(worths: Array) -> Array:
    """Returns half of what worths differ from par, in steps."""
    halved: Array = (worths >> 1).astype(np.int16) - PAR // 2
    return halved


def _mean(worths: Array) -> Array:
    mean: Array = worths.sum(axis=0, dtype=np.float32) / len(worths)
    return mean
