"""Where a painter would stand after each of their options, in every continuation.

Arrays are by option and continuation, after any axis of cards.
"""

from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations

import numpy as np

from kunstwerk_qt.players.formulas import Array
from kunstwerk_qt.players.futures import POSITIONS, Futures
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
    )
    full = len(prospects.hand) == HAND_LIMIT
    return _painted_at_a_glance(prospects, futures.outlook) if full else prospects


def after_paintings(futures: Futures) -> tuple[Prospects, Array]:
    """One option for each three cards of the hand, in their best order, and its outcome."""
    painter = futures.painter
    outcomes, kept = _paintings(futures.outlook, painter.left, painter.hand, painter.holding)
    return _after(futures, outcomes, kept), outcomes


def after_painting(futures: Futures, outcomes: Array, kept: Array) -> Prospects:
    """Just this one option."""
    return _after(futures, outcomes[None], kept[:, None])


def _after(futures: Futures, outcomes: Array, kept: Array) -> Prospects:
    painter, table = futures.painter, futures.outlook.table
    return Prospects(
        painter.left - 1,
        kept,
        np.broadcast_to(painter.tokens, outcomes.shape),
        table.after[painter.holding, outcomes],
        painter.points + table.gain[painter.holding, outcomes],
        np.broadcast_to(POSITIONS[:, None], (MARKET_SIZE, len(outcomes))),
        np.broadcast_to(futures.piles[:, None], (MARKET_SIZE, *outcomes.shape)),
    )


@cache
def _splits(hand_size: int) -> tuple[Array, Array]:
    """Each way to paint from a hand: the indices of the cards used, and of those kept."""
    used = list(combinations(range(hand_size), CARDS_PER_PAINTING))
    kept = [[index for index in range(hand_size) if index not in triple] for triple in used]
    return np.array(used, np.intp).T, np.array(kept, np.intp).T


def _paintings(outlook: Outlook, left: int, hand: Array, holding: Array) -> tuple[Array, Array]:
    used, kept = _splits(len(hand))
    situations = outlook.situations(left, holding)
    first, second, third = hand[used]
    triples = outlook.triple.take((first * outlook.size + second) * outlook.size + third)
    return outlook.choice.take(situations * outlook.choice.shape[1] + triples), hand[kept]


def _painted_at_a_glance(before: Prospects, outlook: Outlook) -> Prospects:
    """A full hand is as good as its best painting, with the pair that this leaves."""
    table, left = outlook.table, before.left - 1
    outcomes, kept = _paintings(outlook, before.left, before.hand, before.holding)
    cells = before.holding * table.gain.shape[1] + outcomes
    holdings, gains = table.after.take(cells), table.gain.take(cells)
    worth = gains + outlook.future[left].take(holdings)
    if left:
        situations = outlook.situations(left, holdings)
        pairs = outlook.partner.take((situations * outlook.size + kept[0]) * outlook.size + kept[1])
        worth += KEPT_PAIR_SHARE * outlook.step * pairs
    best = worth.argmax(axis=0)[None]
    return replace(
        before,
        left=left,
        hand=np.take_along_axis(kept, best[None], axis=1)[:, 0],
        holding=np.take_along_axis(holdings, best, axis=0)[0],
        points=before.points + np.take_along_axis(gains, best, axis=0)[0],
        must_paint=True,
    )
