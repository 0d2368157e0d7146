"""The best possible finish of a Solo Puzzle. Unlike the painters, it looks into the box.

Painting before the hand is full never helps, as the free card can always be taken first. So a game
is a few legs, each of takes up to a full hand and a painting. Between legs only three things
matter: how many cards are gone (which also tells the tokens), the pair that was kept, and the
ribbons. The first two make a camp, and each camp is solved for all ribbons at once.
"""

from collections.abc import Iterator
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np

from kunstwerk_qt.players.formulas import Array
from kunstwerk_qt.players.questions import Solution
from kunstwerk_qt.players.score_table import ScoreTable
from kunstwerk_qt.rules.message import KunstwerkError
from kunstwerk_qt.rules.moves import Move, Paint, Take
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER, Mode
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, HAND_LIMIT, State


class Camp(NamedTuple):
    """Cards are numbered in the order in which they come: hand, market, box."""

    hand: tuple[int, ...]
    next_card: int
    tokens: int


# There are ten thousand of these in a game, and plain tuples are much quicker to make.
End = tuple[tuple[int, ...], int, int]  # A Camp's fields.
Leg = tuple[tuple[int, ...], tuple[int, ...], End]  # The cards taken, those painted, and the end.


def solve(state: State) -> Solution:
    if state.setup.mode is not Mode.PUZZLE:
        raise KunstwerkError("Only a Solo Puzzle can be solved: this game’s mode is “standard”.")
    player = state.player
    left = PAINTINGS_PER_PLAYER - len(player.paintings)
    if not left:
        return Solution(state.points(0), ())
    in_reach = HAND_LIMIT + (left - 1) * CARDS_PER_PAINTING + player.tokens
    cards = (*player.hand, *(offer.card for offer in state.market), *state.box)[:in_reach]
    table = ScoreTable(cards, state.setup.scoring)
    camp = Camp(tuple(range(len(player.hand))), len(player.hand), player.tokens)
    holding = table.holding(player.ribbons)
    solver = _Solver(table, holding, left)
    points, moves = state.points(0), []
    for painting in range(left):
        (drawn, _, end), stack = solver.best_leg(painting, camp, holding)
        # After the last painting's cards, no other is worth taking.
        taken = [card for card in drawn if painting < left - 1 or card <= max(stack)]
        moves += [*_takes(camp, taken), Paint(tuple(cards[card].id for card in stack))]
        points += int(table.gain[holding, table.outcome[stack]])
        camp, holding = Camp(*end), int(table.after[holding, table.outcome[stack]])
    return Solution(points, tuple(moves))


class _Solver:
    def __init__(self, table: ScoreTable, holding: int, paintings: int) -> None:
        self._table, self._paintings = table, paintings
        self._holdings = [np.array([holding])]  # Those that can occur before each painting.
        for _ in range(paintings):
            self._holdings.append(np.unique(table.after[self._holdings[-1]]))
        # Both by painting, outcome and holding. The second points into the next holdings.
        self._gains = [table.gain[own].T.astype(np.int16) for own in self._holdings[:-1]]
        self._afters = [
            np.searchsorted(later, table.after[own].T.copy())
            for own, later in zip(self._holdings, self._holdings[1:], strict=False)
        ]
        self._best: dict[tuple[int, End], Array] = {}
        triples = list(combinations(range(len(table.cards)), CARDS_PER_PAINTING))
        self._numbers = {triple: number for number, triple in enumerate(triples)}
        orders = permutations(np.array(triples).T)
        self._outcomes = np.array([table.outcome[order] for order in orders]).T  # By triple.
        self._last_gains = self._gains[-1][self._outcomes].max(axis=1)

    def best_leg(self, painting: int, camp: Camp, holding: int) -> tuple[Leg, tuple[int, ...]]:
        legs = list(_legs(camp))
        column = np.searchsorted(self._holdings[painting], holding)
        scores = self._scores(painting, legs)[..., column]
        number, order = np.unravel_index(scores.argmax(), scores.shape)
        return legs[number], list(permutations(legs[number][1]))[order]

    def _scores(self, painting: int, legs: list[Leg]) -> Array:
        """The most points still to be had, by leg, order of its painting and holding."""
        outcomes = self._outcomes[[self._numbers[painted] for _, painted, _ in legs]]
        scores: Array = self._gains[painting][outcomes]
        if painting + 1 < self._paintings:
            ends: dict[End, int] = {}
            rows = np.array([ends.setdefault(end, len(ends)) for _, _, end in legs])[:, None, None]
            later = np.array([self._best_from(painting + 1, end) for end in ends])
            rows *= later.shape[1]
            scores += later.take(rows + self._afters[painting][outcomes])
        return scores

    def _best_from(self, painting: int, end: End) -> Array:
        if (painting, end) not in self._best:
            camp = Camp(*end)
            if painting + 1 < self._paintings:
                best = self._scores(painting, list(_legs(camp))).max(axis=(0, 1))
            else:  # With room for three more cards, any three of those in reach can be painted.
                in_reach = range(camp.next_card, camp.next_card + CARDS_PER_PAINTING + camp.tokens)
                triples = combinations((*camp.hand, *in_reach), CARDS_PER_PAINTING)
                best = self._last_gains[[self._numbers[triple] for triple in triples]].max(axis=0)
            self._best[painting, end] = best
        return self._best[painting, end]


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
