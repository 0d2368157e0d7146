"""What three cards, a pair and a single card are worth, with the paintings to come in mind.

A ribbon on a rising table is worth more than its points, as it brings the higher entries closer.
So a stack's worth is its points plus what the later paintings can then be expected to add.
"""

from functools import lru_cache
from itertools import combinations, permutations

import numpy as np

from kunstwerk_qt.players.formulas import Array
from kunstwerk_qt.players.score_table import ScoreTable
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER, Setup

# A good player's painting is about as good as the best of this many random triples.
TRIPLES_SEEN = 60
TRIPLES_SAMPLED = 3000
# Worths are bytes: PAR is what can be expected, and a game is about 160 steps.
PAR, STEPS_PER_GAME = 128, 160
# A pair's worth is a soft maximum over its third cards. A card's is one over its partners.
PAIR_SOFTNESS, CARD_SOFTNESS = 10.0, 6.0


class Outlook:
    """A situation is a holding with some paintings left. Its tables are made when first needed."""

    def __init__(self, cards: tuple[Card, ...], scoring: tuple[ScoringCard, ...]) -> None:
        self.table = table = ScoreTable(cards, scoring)
        self.size = size = len(cards)
        triples = np.array(list(combinations(range(size), 3))).T
        self._orders = np.array([table.outcome[tuple(order)] for order in permutations(triples)])
        self._orders = self._orders.astype(np.intp)
        # A triple with a card twice gets the index after the last, which is worth nothing.
        self.triple: Array = np.full((size,) * 3, triples.shape[1])
        for order in permutations(triples):
            self.triple[tuple(order)] = np.arange(triples.shape[1])
        lower, upper = np.triu_indices(size)
        self.pair: Array = np.zeros((size, size), np.intp)
        self.pair[lower, upper] = self.pair[upper, lower] = np.arange(len(lower))
        self._completions = self.triple[lower, upper]

        self.future = self._expectations()  # Points to come, by paintings left and holding.
        self.step = max(float(self.future[-1, 0]), 1) / STEPS_PER_GAME  # In points.
        self._slots = np.full(self.future.shape, -1)
        self._used = 0
        # All by situation first.
        self.third: Array = np.empty((0, len(lower), size), np.uint8)  # By pair and third card.
        self.partner: Array = np.empty((0, size, size), np.uint8)
        self.single: Array = np.empty((0, size), np.uint8)
        self.choice: Array = np.empty((0, triples.shape[1]), np.int16)  # A triple's best outcome.
        self.points: Array = np.empty((0, triples.shape[1] + 1), np.int16)  # The most, right now.

    def situations(self, left: int, holdings: Array) -> Array:
        """Indices into the tables, which this call may replace with longer ones."""
        slots: Array = self._slots[left][holdings]
        if slots.min() < 0:
            for holding in np.unique(holdings[slots < 0]):
                self._add(left, holding)
            slots = self._slots[left][holdings]
        return slots

    def utility(self, left: int, holding: int) -> Array:
        """By outcome: this painting's points and those expected of the later ones."""
        utility: Array = self.table.gain[holding] + self.future[left - 1, self.table.after[holding]]
        return utility

    def _expectations(self) -> Array:
        sample = self._orders[:, :: max(1, self._orders.shape[1] // TRIPLES_SAMPLED)]
        best_of_many = np.diff(np.linspace(0, 1, sample.shape[1] + 1) ** TRIPLES_SEEN)
        gain, after = self.table.gain, self.table.after
        reachable = [np.zeros(1, np.intp)]
        for _ in range(PAINTINGS_PER_PLAYER - 1):
            reachable.append(np.unique(after[reachable[-1]]))
        future = np.zeros((PAINTINGS_PER_PLAYER + 1, len(gain)))
        for left, holdings in enumerate(reversed(reachable), 1):
            utility = (gain[holdings] + future[left - 1, after[holdings]]).astype(np.float32)
            best = utility.T.copy()[sample].max(axis=0).T
            future[left, holdings] = (np.sort(best) * best_of_many).sum(axis=1)
        return future

    def _add(self, left: int, holding: int) -> None:
        if self._used == len(self.third):
            tables = self.third, self.partner, self.single, self.choice, self.points
            self.third, self.partner, self.single, self.choice, self.points = map(_longer, tables)
        slot = self._slots[left, holding] = self._used
        self._used += 1
        utility = self.utility(left, holding)
        ranking = np.argsort(utility, kind="stable")
        ranks = np.argsort(ranking).astype(np.int16)
        self.choice[slot] = choice = ranking.take(ranks.take(self._orders).max(axis=0))
        gains = self.table.gain[holding].astype(np.int16)
        self.points[slot] = np.append(gains.take(self._orders).max(axis=0), np.int16(0))
        worth = _as_bytes(PAR + (utility - self.future[left, holding]) / self.step)
        self.third[slot] = np.append(worth.take(choice), np.uint8(0)).take(self._completions)
        self.partner[slot] = _soft_maximum(self.third[slot], PAIR_SOFTNESS)[self.pair]
        self.single[slot] = _soft_maximum(self.partner[slot], CARD_SOFTNESS)


def outlook_for(setup: Setup) -> Outlook:
    """The cards are sorted, so nothing in it tells of their order in the box."""
    return _outlook(tuple(sorted(setup.deck, key=lambda card: card.id)), setup.scoring)


_outlook = lru_cache(maxsize=1)(Outlook)


def _longer(table: Array) -> Array:
    longer = np.empty((2 * len(table) + 64, *table.shape[1:]), table.dtype)
    longer[: len(table)] = table
    return longer


def _soft_maximum(worths: Array, softness: float) -> Array:
    weights = np.exp((np.arange(256, dtype=np.float32) - PAR) / softness)
    means = weights.take(worths).mean(axis=-1)
    return _as_bytes(PAR + softness * (np.log(means) + 1))


def _as_bytes(worths: Array) -> Array:
    return np.clip(np.rint(worths), 0, 255).astype(np.uint8)
