"""What three cards, a pair and a single card are worth, with the paintings to come in mind.

A ribbon on a rising table is worth more than its points, as it brings the higher entries closer.
So a stack's worth is its points plus what the later paintings can then be expected to add.

A worth is stored as a byte. It counts steps, each a 160th of the score expected of a whole game,
and is PAR where the cards are just as good as can be expected.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import permutations

import numpy as np

from kunstwerk_qt.players.baseline import price_of_turning
from kunstwerk_qt.players.tables import stand_ins
from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.players.tables.commission_tables import CommissionTables, CommissionWorths
from kunstwerk_qt.players.tables.score_table import ScoreTable
from kunstwerk_qt.rules.cards import Card, Subject
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER, Commission, Setup
from kunstwerk_qt.rules.state import Player
from kunstwerk_qt.rules.variants import mirror as mirror_rule

# A good player's painting is about as good as the best of this many random triples.
TRIPLES_SEEN = 60
TRIPLES_SAMPLED = 3000
ORDERS = 6  # Of three cards.
MIRROR_COST = 3  # A situation takes so many times as long with the mirror.
HOLDINGS_AT_ONCE = 640  # All that the standard tables allow.
# Worths are bytes: PAR is what can be expected, and a game is about 160 steps.
PAR, STEPS_PER_GAME = 128, 160
SPREAD = 16  # So many steps make one unit of a network's input or output.
TOKEN = 3  # A token is worth roughly so many steps.
# A pair's worth is a soft maximum over its third cards. A card's is one over its partners.
PAIR_SOFTNESS, CARD_SOFTNESS = 10.0, 6.0


class WorthTables:
    """Looks up the worth of one, two or three cards in a painter's situation.

    A situation is a number of paintings left and a holding, which is ScoreTable's number for the
    ribbons held. Its tables are made when first needed. A triple is three cards in any order.
    """

    def __init__(
        self,
        cards: tuple[Card, ...],
        scoring: tuple[ScoringCard, ...],
        mirror: bool = False,
        commission_tables: CommissionTables | None = None,
    ) -> None:
        """With the mirror, worths assume that there will be a token for it."""
        self.table = table = ScoreTable(cards, scoring, mirror)
        self.scoring, self.mirror, self.commission_tables = scoring, mirror, commission_tables
        self.size = size = len(cards)
        low, middle, high = np.ogrid[:size, :size, :size]
        triples = np.array(np.nonzero((low < middle) & (middle < high)))
        orders = [tuple(order) for order in permutations(triples)]
        self._orders = np.array([way[order] for way in table.ways for order in orders], np.intp)
        # `triple` and `pair` give the index of three cards and of two, in any order. A triple with
        # a card twice gets the index after the last, which is worth nothing.
        self.triple: Array = np.full((size,) * 3, triples.shape[1])
        for order in permutations(triples):
            self.triple[tuple(order)] = np.arange(triples.shape[1])
        lower, upper = np.triu_indices(size)
        self.pair: Array = np.zeros((size, size), np.intp)
        self.pair[lower, upper] = self.pair[upper, lower] = np.arange(len(lower))
        self._completions = self.triple[lower, upper]

        self._reachable = [np.zeros(1, np.intp)]  # The holdings before each painting.
        for _ in range(PAINTINGS_PER_PLAYER - 1):
            self._reachable.append(np.unique(table.after[self._reachable[-1]]))
        self._room = stand_ins.room_for(size) // (MIRROR_COST if mirror else 1)
        self._fits = sum(map(len, self._reachable)) <= self._room
        sampled = TRIPLES_SAMPLED if self._fits else TRIPLES_SAMPLED // 3
        some = slice(None, None, max(1, triples.shape[1] // sampled))
        self._sample = self._orders[:, some]
        # The chance that a triple is the best one seen, by its rank in the sample.
        self._best_of_many = np.diff(np.linspace(0, 1, self._sample.shape[1] + 1) ** TRIPLES_SEEN)

        # The points that a painter can still expect, by paintings left and holding.
        self.to_come = self._expectations(triples[:, some])
        self.step = max(float(self.to_come[-1, 0]), 1) / STEPS_PER_GAME  # The points in a step.
        self.commission_worths = (
            CommissionWorths(commission_tables, self.step) if commission_tables else None
        )
        self._slots = np.full(self.to_come.shape, -1)
        self._free: list[int] = []
        self._stand_ins: Array | None = None
        # The first axis of these tables is the situation. `third` holds the worths of triples,
        # `partner` those of pairs by their two cards, and `single` those of single cards.
        self.third: Array = np.empty((0, len(lower), size), np.uint8)  # By pair and third card.
        self.partner: Array = np.empty((0, size, size), np.uint8)
        self.single: Array = np.empty((0, size), np.uint8)
        # With no card turned, these hold each triple's best outcome and its most points at once.
        self.choice: Array = np.empty((0, triples.shape[1]), np.int16)
        self.points: Array = np.empty((0, triples.shape[1] + 1), np.int16)
        # With the mirror, these hold the best outcome of all ways, and the most points with a turn.
        self._choice_with_token, self.turned_points = self.choice, self.points

    def situations(self, left: int, holdings: Array) -> Array:
        """Returns the index into the tables for each holding, with `left` paintings to come.

        Read the tables only after this call, as it may replace them with longer ones.
        """
        if self._stand_ins is not None:
            holdings = self._stand_ins[left][holdings]
        slots: Array = self._slots[left][holdings]
        if slots.min() < 0:
            for holding in np.unique(holdings[slots < 0]):
                self._add(left, holding)
            slots = self._slots[left][holdings]
        return slots

    def prepare_for(self, game: Game) -> None:
        """Bounds the tables that a search from here can need. Only the game decides which."""
        if self._fits:
            return
        earlier = self._situations_of(step.before.player for step in game.steps)
        present = self._situations_of(game.state.players)
        chosen = stand_ins.likeliest(earlier, present, self._chances, self._room // 2)
        self._stand_ins = stand_ins.nearest(chosen, self.table.gain)
        for left, holding in np.argwhere(self._slots >= 0).tolist():
            if (left, holding) not in chosen:
                self._free.append(self._slots[left, holding])
                self._slots[left, holding] = -1

    def utility(self, left: int, holding: int) -> Array:
        """Returns each outcome's points, with those then expected of the later paintings."""
        utility: Array = (
            self.table.gain[holding] + self.to_come[left - 1, self.table.after[holding]]
        )
        return utility - price_of_turning(left) * self.table.price

    def best_outcomes(self, situations: Array, triples: Array, tokens: Array) -> Array:
        """Returns each triple's best outcome, which turns a card only if `tokens` allow that."""
        cells = situations * self.choice.shape[1] + triples
        plain: Array = self.choice.take(cells)
        if not self.mirror:
            return plain
        with_token: Array = self._choice_with_token.take(cells)
        return np.where(tokens >= mirror_rule.PRICE, with_token, plain)

    def _situations_of(self, players: Iterable[Player]) -> set[stand_ins.Situation]:
        return {
            (PAINTINGS_PER_PLAYER - len(player.paintings), self.table.holding(player.ribbons))
            for player in players
            if not player.finished
        }

    def _chances(self, left: int, holding: int) -> Array:
        utility = self.utility(left, holding)
        outcomes = np.take_along_axis(self._sample, utility[self._sample].argmax(0)[None], 0)[0]
        ranked = outcomes[np.argsort(utility[outcomes], kind="stable")]
        return np.bincount(self.table.after[holding, ranked], self._best_of_many)

    def _expectations(self, sampled: Array) -> Array:
        gain, after = self.table.gain, self.table.after
        to_come = np.zeros((PAINTINGS_PER_PLAYER + 1, len(gain)))
        for left, reachable in enumerate(reversed(self._reachable), 1):
            for start in range(0, len(reachable), HOLDINGS_AT_ONCE):
                holdings = reachable[start : start + HOLDINGS_AT_ONCE]
                utility = (gain[holdings] + to_come[left - 1, after[holdings]]).astype(np.float32)
                utility -= price_of_turning(left) * self.table.price
                best = _highest(utility.T.copy(), self._sample).T
                if self.commission_tables:
                    best += self.commission_tables.usual_points(sampled, left)
                to_come[left, holdings] = (np.sort(best) * self._best_of_many).sum(axis=1)
        return to_come

    def _add(self, left: int, holding: int) -> None:
        if not self._free:
            self._make_room()
        slot = self._slots[left, holding] = self._free.pop()
        utility = self.utility(left, holding)
        ranking = np.argsort(utility, kind="stable")
        ranks = np.argsort(ranking).astype(np.int16)
        gains = self.table.gain[holding].astype(np.int16)
        plain, turned = self._orders[:ORDERS], self._orders[ORDERS:]
        best = _highest(ranks, plain)
        self.choice[slot] = choice = ranking.take(best)
        self.points[slot] = np.append(_highest(gains, plain), np.int16(0))
        if self.mirror:
            choice = ranking.take(np.maximum(best, _highest(ranks, turned)))
            self._choice_with_token[slot] = choice
            self.turned_points[slot] = np.append(_highest(gains, turned), np.int16(0))
        most = np.uint8(255 - (self.commission_worths.most if self.commission_worths else 0))
        worth = _as_bytes(PAR + (utility - self.to_come[left, holding]) / self.step).clip(max=most)
        self.third[slot] = np.append(worth.take(choice), np.uint8(0)).take(self._completions)
        self.partner[slot] = _soft_maximum(self.third[slot], PAIR_SOFTNESS).clip(max=most)[
            self.pair
        ]
        self.single[slot] = _soft_maximum(self.partner[slot], CARD_SOFTNESS).clip(max=most)

    def _make_room(self) -> None:
        tables = self.third, self.partner, self.single, self.choice, self.points
        longer = (_longer(table, self._room) for table in tables)
        self.third, self.partner, self.single, self.choice, self.points = longer
        self._free = list(reversed(range(len(tables[0]), len(self.third))))
        if self.mirror:
            self._choice_with_token = _longer(self._choice_with_token, self._room)
            self.turned_points = _longer(self.turned_points, self._room)


def worth_tables_for(setup: Setup) -> WorthTables:
    """Returns a game's tables, which are cached.

    All in them is sorted, so nothing tells of the order of the box or the commissions' pile.
    """
    plain = (replace(card, picture=None) if card.picture else card for card in setup.deck)
    return _worth_tables(
        tuple(sorted(plain, key=lambda card: card.id)),
        setup.scoring,
        setup.mirror,
        tuple(sorted(setup.commissions, key=lambda commission: commission.id)),
        tuple(sorted(setup.background_subjects)),
    )


@lru_cache(maxsize=1)
def _worth_tables(
    cards: tuple[Card, ...],
    scoring: tuple[ScoringCard, ...],
    mirror: bool,
    commissions: tuple[Commission, ...],
    background_subjects: tuple[Subject, ...],
) -> WorthTables:
    _worth_tables.cache_clear()  # This frees the last game's tables before these are made.
    commission_tables = (
        CommissionTables(cards, commissions, background_subjects) if commissions else None
    )
    return WorthTables(cards, scoring, mirror, commission_tables)


def _highest(by_outcome: Array, orders: Array) -> Array:
    """Returns each triple's highest value over its orders, given a value for each outcome.

    It takes one order at a time, as that stays in the processor's cache.
    """
    highest: Array = by_outcome.take(orders[0], axis=0)
    for outcomes in orders[1:]:
        np.maximum(highest, by_outcome.take(outcomes, axis=0), out=highest)
    return highest


def _longer(table: Array, room: int) -> Array:
    """Returns the table with room for more rows, which take no memory until they are written.

    A few are spare, for stand-ins of last resort.
    """
    longer = np.empty((len(table) + room + PAINTINGS_PER_PLAYER, *table.shape[1:]), table.dtype)
    longer[: len(table)] = table
    return longer


def _soft_maximum(worths: Array, softness: float) -> Array:
    weights = np.exp((np.arange(256, dtype=np.float32) - PAR) / softness)
    means = weights.take(worths).mean(axis=-1)
    return _as_bytes(PAR + softness * (np.log(means) + 1))


def _as_bytes(worths: Array) -> Array:
    return np.clip(np.rint(worths), 0, 255).astype(np.uint8)
