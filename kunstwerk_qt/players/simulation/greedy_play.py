"""The baseline's way to play, in every continuation at once. Many people play much like it."""

from itertools import combinations, permutations

import numpy as np

from kunstwerk_qt.players.baseline import LAST_TAKE_TOKEN_WORTH, price_of_turning
from kunstwerk_qt.players.simulation.continuations import POSITIONS, Continuations, Painter
from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, HAND_LIMIT
from kunstwerk_qt.rules.variants import mirror

_STACKS = np.array(list(permutations(range(HAND_LIMIT), CARDS_PER_PAINTING))).T
_KEPT = np.array([[i for i in range(HAND_LIMIT) if i not in stack] for stack in _STACKS.T]).T


def points_with_each(continuations: Continuations, painter: Painter) -> Array:
    """Returns the points of the best stack from the hand and each market card, by position."""
    worth_tables = continuations.worth_tables
    hand = painter.hand
    size = continuations.worth_tables.size
    if len(hand) < CARDS_PER_PAINTING - 1:
        return np.zeros_like(continuations.market)
    row = worth_tables.situations(painter.left, painter.holding) * worth_tables.points.shape[1]
    first, second = np.array(list(combinations(range(len(hand)), 2))).T
    pairs = (hand[first] * size + hand[second]) * size
    thirds = np.vstack([continuations.market, hand])
    triples = worth_tables.triple.take(pairs[:, None] + thirds)
    shown = painter.commission_state.shown(hand[first, None], hand[second, None], thirds)
    paid = painter.commission_state.points(shown)
    if paid.any():  # A triple with a card twice wins no commission.
        paid = paid * (triples < worth_tables.choice.shape[1])

    def most(table: Array) -> Array:
        points = (table.take(row + triples) + paid).max(axis=0)
        best: Array = np.maximum(points[: len(POSITIONS)], points[len(POSITIONS) :].max(axis=0))
        return best

    plain = most(worth_tables.points)
    if not worth_tables.mirror:
        return plain
    turned = most(worth_tables.turned_points) - price_of_turning(painter.left)
    tokens = painter.tokens + continuations.piles - POSITIONS[:, None]
    return np.where(tokens >= mirror.PRICE, np.maximum(plain, turned), plain)


def token_worth(painter: Painter) -> float:
    """Returns the points that a token is worth to a greedy painter at their next take."""
    last = painter.left == 1 and len(painter.hand) == HAND_LIMIT - 1
    return LAST_TAKE_TOKEN_WORTH if last else 1


def positions(continuations: Continuations) -> Array:
    """Returns the market position that the painter to act would take in each continuation."""
    painter, prices = continuations.painter, POSITIONS[:, None]
    appeal = points_with_each(continuations, painter) + token_worth(painter) * (
        continuations.piles - prices
    )
    chosen: Array = np.where(prices <= painter.tokens, appeal, -np.inf).argmax(axis=0)
    return chosen


def painting(continuations: Continuations) -> tuple[Array, Array]:
    """Returns the painting that earns most from a full hand: its outcomes, and the cards kept."""
    painter = continuations.painter
    table = continuations.worth_tables.table
    size = continuations.worth_tables.size
    bottom, middle, top = painter.hand[_STACKS]
    ways = table.ways.reshape(len(table.ways), -1)
    outcomes = ways.take((bottom * size + middle) * size + top, axis=1)
    points = table.gain.take(painter.holding * table.gain.shape[1] + outcomes)
    points = points + painter.commission_state.points(
        painter.commission_state.shown(bottom, middle, top)
    )
    if continuations.worth_tables.mirror:
        price = np.where(painter.tokens >= mirror.PRICE, price_of_turning(painter.left), np.inf)
        points = np.concatenate([points[:1], points[1:] - price])
    way, best = np.divmod(points.reshape(-1, continuations.count).argmax(axis=0), len(bottom))
    return outcomes[way, best, continuations.each], painter.hand[_KEPT[:, best], continuations.each]


def play_turn(continuations: Continuations) -> None:
    if len(continuations.painter.hand) < HAND_LIMIT:
        continuations.take(positions(continuations))
    else:
        outcomes, kept = painting(continuations)
        commission_state = continuations.painter.commission_state
        shown = commission_state.shown_without(continuations.painter.hand, kept)
        continuations.paint(outcomes, kept, commission_state.best_background(shown, thrifty=False))
