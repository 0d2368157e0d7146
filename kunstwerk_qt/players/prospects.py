"""Where a painter would stand after each of their options, in every continuation.

Arrays are by option and continuation, after any axis of cards.
"""

from dataclasses import dataclass, field, replace
from functools import cache
from itertools import combinations

import numpy as np

from kunstwerk_qt.players.baseline import price_of_turning
from kunstwerk_qt.players.demand import Demand
from kunstwerk_qt.players.formulas import Array
from kunstwerk_qt.players.futures import POSITIONS, Futures, Painter
from kunstwerk_qt.players.outlook import Outlook
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, HAND_LIMIT, MARKET_SIZE

# How much of a kept pair's worth counts when choosing three cards out of five at a glance.
KEPT_PAIR_SHARE = 0.5


@dataclass(frozen=True)
class Prospects:
    left: int
    hand: Array
    tokens: Array
    holding: Array
    points: Array
    sources: Array  # By market position and option: where that card lies now, or 5 if in the box.
    piles: Array
    must_paint: bool = False  # The next painting is already counted, but its turn is to come.
    demand: Demand = field(default_factory=Demand)


def after_takes(futures: Futures) -> Prospects:
    """One option for each market position, affordable or not."""
    painter, options = futures.painter, (MARKET_SIZE, futures.count)
    sources = np.minimum(futures.slide, MARKET_SIZE)
    nothing = np.zeros((1, futures.count), np.intp)
    held = np.broadcast_to(painter.hand[:, None], (len(painter.hand), *options))
    prospects = Prospects(
        painter.left,
        np.concatenate([held, futures.market[None]]),
        np.maximum(painter.tokens - POSITIONS[:, None], 0) + futures.piles,
        np.broadcast_to(painter.holding, options),
        np.broadcast_to(painter.points, options),
        sources,
        np.vstack([futures.piles, nothing])[sources] + (sources < POSITIONS)[..., None],
        demand=painter.demand,
    )
    full = len(prospects.hand) == HAND_LIMIT
    return _painted_at_a_glance(prospects, futures.outlook) if full else prospects


def as_they_stand(futures: Futures, painter: Painter) -> Prospects:
    """One option, in which nothing happens but that a full hand gets painted."""
    prospects = Prospects(
        painter.left,
        painter.hand[:, None],
        painter.tokens[None],
        painter.holding[None],
        painter.points[None],
        POSITIONS[:, None],
        futures.piles[:, None],
        demand=painter.demand,
    )
    full = len(painter.hand) == HAND_LIMIT
    return _painted_at_a_glance(prospects, futures.outlook) if full else prospects


def after_paintings(futures: Futures) -> tuple[Prospects, Array]:
    """One option for each three cards of the hand, in their best order, and its outcome."""
    painter = futures.painter
    outcomes, kept = _paintings(futures.outlook, painter)
    return _after(futures, outcomes, kept), outcomes


def after_painting(futures: Futures, outcomes: Array, kept: Array) -> Prospects:
    """Just this one option."""
    return _after(futures, outcomes[None], kept[:, None])


def _after(futures: Futures, outcomes: Array, kept: Array) -> Prospects:
    painter, table = futures.painter, futures.outlook.table
    paid, demand = painter.demand.after(painter.demand.shown_without(painter.hand, kept))
    prices = table.price.take(outcomes)
    return Prospects(
        painter.left - 1,
        kept,
        painter.tokens - prices,
        table.after[painter.holding, outcomes],
        painter.points + table.gain[painter.holding, outcomes] + paid,
        np.broadcast_to(POSITIONS[:, None], (MARKET_SIZE, len(outcomes))),
        futures.piles[:, None] + futures.mirror_tokens(prices),
        demand=demand,
    )


@cache
def splits(hand_size: int) -> tuple[Array, Array]:
    """Each way to paint from a hand: the indices of the cards used, and of those kept."""
    used = list(combinations(range(hand_size), CARDS_PER_PAINTING))
    kept = [[index for index in range(hand_size) if index not in triple] for triple in used]
    return np.array(used, np.intp).T, np.array(kept, np.intp).T


def _paintings(outlook: Outlook, own: Painter | Prospects) -> tuple[Array, Array]:
    used, kept = splits(len(own.hand))
    situations = outlook.situations(own.left, own.holding)
    first, second, third = own.hand[used]
    triples = outlook.triple.take((first * outlook.size + second) * outlook.size + third)
    return outlook.best_outcomes(situations, triples, own.tokens), own.hand[kept]


def _painted_at_a_glance(before: Prospects, outlook: Outlook) -> Prospects:
    """A full hand is as good as its best painting, with the pair that this leaves."""
    table, left, demand = outlook.table, before.left - 1, before.demand
    outcomes, kept = _paintings(outlook, before)
    cells = before.holding * table.gain.shape[1] + outcomes
    holdings, gains = table.after.take(cells), table.gain.take(cells)
    worth = gains + outlook.future[left].take(holdings)
    if outlook.patrons:
        worth += demand.points(demand.shown(*before.hand[splits(HAND_LIMIT)[0]]))
    if outlook.mirror:
        worth -= price_of_turning(before.left) * table.price.take(outcomes)
    if left:
        situations = outlook.situations(left, holdings)
        pairs = outlook.partner.take((situations * outlook.size + kept[0]) * outlook.size + kept[1])
        worth += KEPT_PAIR_SHARE * outlook.step * demand.raised(pairs, *kept)
    best = worth.argmax(axis=0)[None]

    def of_best(values: Array) -> Array:
        chosen: Array = np.take_along_axis(values, best, axis=0)[0]
        return chosen

    hand = np.take_along_axis(kept, best[None], axis=1)[:, 0]
    paid, demand = demand.after(demand.shown_without(before.hand, hand))
    return replace(
        before,
        left=left,
        hand=hand,
        tokens=before.tokens - table.price.take(of_best(outcomes)),
        holding=of_best(holdings),
        points=before.points + of_best(gains) + paid,
        must_paint=True,
        demand=demand,
    )
