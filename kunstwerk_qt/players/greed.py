"""The baseline's way to play, in every continuation at once. Many people play much like it."""

from itertools import combinations, permutations

import numpy as np

from kunstwerk_qt.players.baseline import LAST_TAKE_TOKEN_WORTH, price_of_turning
from kunstwerk_qt.players.formulas import Array
from kunstwerk_qt.players.futures import POSITIONS, Futures, Painter
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, HAND_LIMIT
from kunstwerk_qt.rules.variants import mirror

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
    thirds = np.vstack([futures.market, hand])
    triples = outlook.triple.take(pairs[:, None] + thirds)
    shown = painter.demand.shown(hand[first, None], hand[second, None], thirds)
    paid = painter.demand.points(shown)
    if paid.any():  # But not for a triple with a card twice.
        paid = paid * (triples < outlook.choice.shape[1])

    def most(table: Array) -> Array:
        points = (table.take(row + triples) + paid).max(axis=0)
        best: Array = np.maximum(points[: len(POSITIONS)], points[len(POSITIONS) :].max(axis=0))
        return best

    plain = most(outlook.points)
    if not outlook.mirror:
        return plain
    turned = most(outlook.turned_points) - price_of_turning(painter.left)
    tokens = painter.tokens + futures.piles - POSITIONS[:, None]
    return np.where(tokens >= mirror.PRICE, np.maximum(plain, turned), plain)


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
    ways = table.ways.reshape(len(table.ways), -1)
    outcomes = ways.take((bottom * size + middle) * size + top, axis=1)
    points = table.gain.take(painter.holding * table.gain.shape[1] + outcomes)
    points = points + painter.demand.points(painter.demand.shown(bottom, middle, top))
    if futures.outlook.mirror:
        price = np.where(painter.tokens >= mirror.PRICE, price_of_turning(painter.left), np.inf)
        points = np.concatenate([points[:1], points[1:] - price])
    way, best = np.divmod(points.reshape(-1, futures.count).argmax(axis=0), len(bottom))
    return outcomes[way, best, futures.each], painter.hand[_KEPT[:, best], futures.each]


def play_turn(futures: Futures) -> None:
    if len(futures.painter.hand) < HAND_LIMIT:
        futures.take(positions(futures))
    else:
        (outcomes, kept), demand = painting(futures), futures.painter.demand
        shown = demand.shown_without(futures.painter.hand, kept)
        futures.paint(outcomes, kept, demand.best_background(shown, thrifty=False))
