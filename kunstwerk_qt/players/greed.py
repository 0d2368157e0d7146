"""The baseline's way to play, in every continuation at once. Many people play much like it."""

from itertools import combinations, permutations

import numpy as np

from kunstwerk_qt.players.baseline import LAST_TAKE_TOKEN_WORTH
from kunstwerk_qt.players.formulas import Array
from kunstwerk_qt.players.futures import POSITIONS, Futures, Painter
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, HAND_LIMIT

_STACKS = np.array(list(permutations(range(HAND_LIMIT), CARDS_PER_PAINTING))).T
_KEPT = np.array([[i for i in range(HAND_LIMIT) if i not in stack] for stack in _STACKS.T]).T


def points_with_each(futures: Futures, painter: Painter) -> Array:
    """By market position: what the best stack from the hand and that card would add."""
    outlook, hand, size = futures.outlook, painter.hand, futures.outlook.size
    if len(hand) < CARDS_PER_PAINTING - 1:
        return np.zeros_like(futures.market)
    row = outlook.situations(painter.left, painter.holding) * outlook.points.shape[1]
    first, second = np.array(list(combinations(range(len(hand)), 2))).T
    pairs = (hand[first] * size + hand[second]) * size
    triples = outlook.triple.take(pairs[:, None] + np.vstack([futures.market, hand]))
    points = outlook.points.take(row + triples).max(axis=0)
    best: Array = np.maximum(points[: len(POSITIONS)], points[len(POSITIONS) :].max(axis=0))
    return best


def token_worth(painter: Painter) -> float:
    last = painter.left == 1 and len(painter.hand) == HAND_LIMIT - 1
    return LAST_TAKE_TOKEN_WORTH if last else 1


def positions(futures: Futures) -> Array:
    painter, prices = futures.painter, POSITIONS[:, None]
    appeal = points_with_each(futures, painter) + token_worth(painter) * (futures.piles - prices)
    chosen: Array = np.where(prices <= painter.tokens, appeal, -np.inf).argmax(axis=0)
    return chosen


def painting(futures: Futures) -> tuple[Array, Array]:
    """The outcomes, and the cards that are kept."""
    painter, table, size = futures.painter, futures.outlook.table, futures.outlook.size
    bottom, middle, top = painter.hand[_STACKS]
    outcomes = table.outcome.take((bottom * size + middle) * size + top)
    best = table.gain.take(painter.holding * table.gain.shape[1] + outcomes).argmax(axis=0)
    return outcomes[best, futures.each], painter.hand[_KEPT[:, best], futures.each]


def play_turn(futures: Futures) -> None:
    if len(futures.painter.hand) < HAND_LIMIT:
        futures.take(positions(futures))
    else:
        futures.paint(*painting(futures))
