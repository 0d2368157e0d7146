"""The best possible finish of a Solo Puzzle. Unlike the painters, it looks into the box.

Painting before the hand is full never helps, as the free card can always be taken first. So a game
is a few legs, each of takes up to a full hand and a painting. Between legs only three things
matter: the cards and tokens that are gone, the pair that was kept, and the ribbons with any
commissions. The first two make a camp, and each camp is solved for all of the third at once.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.players.solver.commission_paths import CommissionPaths
from kunstwerk_qt.players.solver.solution import Solution
from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.players.tables.score_table import ScoreTable
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.moves import Move, Paint, Take
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER, Mode
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, HAND_LIMIT, State
from kunstwerk_qt.rules.variants import mirror


class Camp(NamedTuple):
    """Where a player stands between two legs: the cards kept, the next on offer, and the tokens.

    Cards are numbered in the order in which they come: hand, market, box.
    """

    hand: tuple[int, ...]
    next_card: int
    tokens: int


# There are ten thousand of these in a game, and plain tuples are much quicker to make.
End = tuple[tuple[int, ...], int, int]  # A Camp's fields.
Leg = tuple[tuple[int, ...], tuple[int, ...], End]  # The cards taken, those painted, and the end.
Standing = tuple[int, int]  # A stock of commissions and backgrounds, and a holding.


def solve(state: State) -> Solution:
    if state.setup.mode is not Mode.PUZZLE:
        raise KunstwerkError("Only a Solo Puzzle can be solved: this game’s mode is “standard”.")
    player = state.player
    left = PAINTINGS_PER_PLAYER - len(player.paintings)
    if not left:
        return Solution(state.points(0), ())
    in_reach = HAND_LIMIT + (left - 1) * CARDS_PER_PAINTING + player.tokens
    cards = (*player.hand, *(offer.card for offer in state.market), *state.box)[:in_reach]
    solver = _Solver(state, cards, left)
    camp = Camp(tuple(range(len(player.hand))), len(player.hand), player.tokens)
    standing, points, moves = solver.start, state.points(0), []
    for painting in range(left):
        (drawn, painted, end), paint, gain, standing = solver.best_leg(painting, camp, standing)
        # After the last painting's cards, no other is worth taking.
        taken = [card for card in drawn if painting < left - 1 or card <= max(painted)]
        moves += [*_takes(camp, taken), paint]
        points, camp = points + gain, Camp(*end)
    return Solution(points, tuple(moves))


class _Solver:
    def __init__(self, state: State, cards: Sequence[Card], paintings: int) -> None:
        table = ScoreTable(cards, state.setup.scoring, state.setup.mirror)
        self._table, self._paintings = table, paintings
        self.start: Standing = 0, table.holding(state.player.ribbons)
        self._holdings = [np.array([self.start[1]])]  # Those that can occur before each painting.
        for _ in range(paintings):
            self._holdings.append(np.unique(table.after[self._holdings[-1]]))
        # The points gained and the index into the next holdings, by painting, outcome and holding.
        self._gains = [table.gain[own].T.astype(np.int16) for own in self._holdings[:-1]]
        self._afters = [
            np.searchsorted(later, table.after[own].T.copy())
            for own, later in zip(self._holdings, self._holdings[1:], strict=False)
        ]
        self._best: dict[tuple[int, End], Array] = {}
        triples = list(combinations(range(len(cards)), CARDS_PER_PAINTING))
        self._numbers = {triple: number for number, triple in enumerate(triples)}
        orders = list(permutations(np.array(triples).T))
        ways = {0: table.ways[:1], mirror.PRICE: table.ways[1:]}
        self._outcomes = {  # Each stack's outcome, by price, triple and arrangement.
            price: np.array([way[order] for way in own for order in orders]).T
            for price, own in ways.items()
            if len(own)
        }
        self._paths = CommissionPaths(state, list(combinations(cards, CARDS_PER_PAINTING)))
        last_pays = self._paths.paths(paintings - 1, np.arange(len(triples)))[0].max(axis=0)
        self._last_gains = {  # The last painting's points, by price, triple, stock and holding.
            price: self._gains[-1][outcomes].max(axis=1)[:, None] + last_pays[..., None]
            for price, outcomes in self._outcomes.items()
        }

    def best_leg(
        self, painting: int, camp: Camp, standing: Standing
    ) -> tuple[Leg, Paint, int, Standing]:
        """Returns a camp's best leg, its painting, the points for that, and the next standing."""
        stock, holding = standing
        column = np.searchsorted(self._holdings[painting], holding)
        options = [
            (self._scores(painting, legs, price)[..., column, stock], legs, price)
            for price, legs in self._legs_by_price(camp)
        ]
        scores, legs, price = max(options, key=lambda option: option[0].max())
        number, arrangement = np.unravel_index(scores.argmax(), scores.shape)
        _, painted, end = leg = legs[number]
        triple = self._numbers[painted]
        outcome = self._outcomes[price][triple, arrangement]
        pays, nexts = (own[:, 0, stock] for own in self._paths.paths(painting, np.array([triple])))
        later = self._best_from(painting + 1, end)[nexts, self._afters[painting][outcome, column]]
        place = (pays + later).argmax()
        orders = list(permutations(self._table.cards[card].id for card in painted))
        layer, order = divmod(arrangement, len(orders))
        background = self._paths.stocks[painting][stock].backgrounds[place]
        paint = Paint(orders[order], background, orders[order][layer] if price else None)
        gain = int(self._table.gain[holding, outcome] + pays[place])
        return leg, paint, gain, (nexts[place], self._table.after[holding, outcome])

    def _legs_by_price(self, camp: Camp) -> Iterator[tuple[int, list[Leg]]]:
        """Yields each affordable price for the mirror, with the legs that the tokens left allow."""
        for price in self._outcomes:
            if price <= camp.tokens:
                yield price, list(_legs(camp._replace(tokens=camp.tokens - price)))

    def _scores(self, painting: int, legs: list[Leg], price: int) -> Array:
        """Returns the most points still to be had, by leg, arrangement, holding and stock."""
        triples = np.array([self._numbers[painted] for _, painted, _ in legs])
        ends: dict[End, int] = {}
        rows = np.array([ends.setdefault(end, len(ends)) for _, _, end in legs])
        later = np.array([self._best_from(painting + 1, end) for end in ends])
        if self._paths.matter:
            pays, nexts = self._paths.paths(painting, triples)
            later = (later[rows[:, None], nexts] + pays[..., None]).max(axis=0)
            rows = np.arange(len(legs))
        _, stocks, holdings = later.shape
        outcomes = self._outcomes[price][triples]
        cells = rows[:, None, None] * holdings + self._afters[painting][outcomes]
        scores: Array = later.transpose(0, 2, 1).reshape(-1, stocks).take(cells, axis=0)
        scores += self._gains[painting][outcomes][..., None]
        return scores

    def _best_from(self, painting: int, end: End) -> Array:
        """Returns the most points still to be had from a camp, by stock and holding."""
        if (painting, end) not in self._best:
            self._best[painting, end] = reduce(
                np.maximum, self._best_by_price(painting, Camp(*end))
            )
        return self._best[painting, end]

    def _best_by_price(self, painting: int, camp: Camp) -> Iterator[Array]:
        if painting == self._paintings:
            yield np.zeros((len(self._paths.stocks[-1]), len(self._holdings[-1])), np.int16)
        elif painting + 1 < self._paintings:
            for price, legs in self._legs_by_price(camp):
                yield self._scores(painting, legs, price).max(axis=(0, 1)).T
        else:  # With room for three more cards, any three of those in reach can be painted.
            for price, gains in self._last_gains.items():
                if price <= camp.tokens:
                    reach = camp.next_card + CARDS_PER_PAINTING + camp.tokens - price
                    cards = (*camp.hand, *range(camp.next_card, reach))
                    triples = combinations(cards, CARDS_PER_PAINTING)
                    yield gains[[self._numbers[triple] for triple in triples]].max(axis=0)


def _legs(camp: Camp) -> Iterator[Leg]:
    room = HAND_LIMIT - len(camp.hand)
    for taken in combinations(range(camp.next_card, camp.next_card + room + camp.tokens), room):
        hand = camp.hand + taken
        next_card = taken[-1] + 1 if taken else camp.next_card
        tokens = camp.tokens - (next_card - camp.next_card - room)
        # In this order, the nth triple and the nth pair from the end make up the hand.
        kept = list(combinations(hand, HAND_LIMIT - CARDS_PER_PAINTING))
        for painted, pair in zip(combinations(hand, CARDS_PER_PAINTING), kept[::-1], strict=True):
            yield taken, painted, (pair, next_card, tokens)


def _takes(camp: Camp, taken: list[int]) -> Iterator[Move]:
    for earlier, card in zip([camp.next_card - 1, *taken], taken, strict=False):
        yield Take(card - earlier - 1)
