"""Where a painter would stand after each of their options, in every continuation.

An option is one move that is open to them. Arrays are by option and continuation, after any axis
of cards or market positions.
"""

from dataclasses import dataclass, field, replace
from functools import cache
from itertools import combinations

import numpy as np

from kunstwerk_qt.players.baseline import price_of_turning
from kunstwerk_qt.players.simulation.commission_state import CommissionState
from kunstwerk_qt.players.simulation.continuations import POSITIONS, Continuations, Painter
from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.players.tables.worth_tables import WorthTables
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, HAND_LIMIT, MARKET_SIZE

# How much of a kept pair's worth counts when choosing three cards out of five at a glance.
KEPT_PAIR_SHARE = 0.5
TIE_BREAK = 0.001  # A token is worth so many points at the end.


@dataclass(frozen=True)
class Prospects:
    """A painter and the market after each option. Fields mean what they do in Painter."""

    left: int
    hand: Array
    tokens: Array
    holding: Array
    points: Array
    # Where each market card lies before the option, or 5 if in the box, by position and option.
    sources: Array
    piles: Array  # The tokens on each market card.
    must_paint: bool = False  # The next painting is already counted, but its turn is to come.
    commission_state: CommissionState = field(default_factory=CommissionState)


def par_for(prospects: Prospects, continuations: Continuations) -> Array:
    """Returns the final score to expect from the points and ribbons alone, whatever the hand."""
    par: Array = prospects.points + continuations.worth_tables.to_come[prospects.left].take(
        prospects.holding
    )
    return par


def after_takes(continuations: Continuations) -> Prospects:
    """Returns prospects with one option for each market position, affordable or not."""
    painter, options = continuations.painter, (MARKET_SIZE, continuations.count)
    sources = np.minimum(continuations.slide, MARKET_SIZE)
    nothing = np.zeros((1, continuations.count), np.intp)
    held = np.broadcast_to(painter.hand[:, None], (len(painter.hand), *options))
    prospects = Prospects(
        painter.left,
        np.concatenate([held, continuations.market[None]]),
        np.maximum(painter.tokens - POSITIONS[:, None], 0) + continuations.piles,
        np.broadcast_to(painter.holding, options),
        np.broadcast_to(painter.points, options),
        sources,
        np.vstack([continuations.piles, nothing])[sources] + (sources < POSITIONS)[..., None],
        commission_state=painter.commission_state,
    )
    full = len(prospects.hand) == HAND_LIMIT
    return _painted_at_a_glance(prospects, continuations.worth_tables) if full else prospects


def as_they_stand(continuations: Continuations, painter: Painter) -> Prospects:
    """Returns prospects with one option, in which nothing happens unless a full hand is painted."""
    prospects = Prospects(
        painter.left,
        painter.hand[:, None],
        painter.tokens[None],
        painter.holding[None],
        painter.points[None],
        POSITIONS[:, None],
        continuations.piles[:, None],
        commission_state=painter.commission_state,
    )
    full = len(painter.hand) == HAND_LIMIT
    return _painted_at_a_glance(prospects, continuations.worth_tables) if full else prospects


def after_paintings(continuations: Continuations) -> tuple[Prospects, Array]:
    """Returns prospects with an option for each triple in its best order, and their outcomes."""
    painter = continuations.painter
    outcomes, kept = _paintings(continuations.worth_tables, painter)
    return _after(continuations, outcomes, kept), outcomes


def after_painting(continuations: Continuations, outcomes: Array, kept: Array) -> Prospects:
    """Returns prospects whose only option is this painting."""
    return _after(continuations, outcomes[None], kept[:, None])


def _after(continuations: Continuations, outcomes: Array, kept: Array) -> Prospects:
    painter, table = continuations.painter, continuations.worth_tables.table
    paid, commission_state = painter.commission_state.after(
        painter.commission_state.shown_without(painter.hand, kept)
    )
    prices = table.price.take(outcomes)
    return Prospects(
        painter.left - 1,
        kept,
        painter.tokens - prices,
        table.after[painter.holding, outcomes],
        painter.points + table.gain[painter.holding, outcomes] + paid,
        np.broadcast_to(POSITIONS[:, None], (MARKET_SIZE, len(outcomes))),
        continuations.piles[:, None] + continuations.mirror_tokens(prices),
        commission_state=commission_state,
    )


@cache
def splits(hand_size: int) -> tuple[Array, Array]:
    """Returns each way to paint from a hand: the indices of the cards used, and of those kept."""
    used = list(combinations(range(hand_size), CARDS_PER_PAINTING))
    kept = [[index for index in range(hand_size) if index not in triple] for triple in used]
    return np.array(used, np.intp).T, np.array(kept, np.intp).T


def _paintings(worth_tables: WorthTables, own: Painter | Prospects) -> tuple[Array, Array]:
    used, kept = splits(len(own.hand))
    situations = worth_tables.situations(own.left, own.holding)
    first, second, third = own.hand[used]
    triples = worth_tables.triple.take(
        (first * worth_tables.size + second) * worth_tables.size + third
    )
    return worth_tables.best_outcomes(situations, triples, own.tokens), own.hand[kept]


def _painted_at_a_glance(before: Prospects, worth_tables: WorthTables) -> Prospects:
    """Returns the prospects after a full hand's best painting, counting the pair that it leaves."""
    table, left, commission_state = worth_tables.table, before.left - 1, before.commission_state
    outcomes, kept = _paintings(worth_tables, before)
    cells = before.holding * table.gain.shape[1] + outcomes
    holdings, gains = table.after.take(cells), table.gain.take(cells)
    worth = gains + worth_tables.to_come[left].take(holdings)
    if worth_tables.commission_tables:
        worth += commission_state.points(
            commission_state.shown(*before.hand[splits(HAND_LIMIT)[0]])
        )
    if worth_tables.mirror:
        worth -= price_of_turning(before.left) * table.price.take(outcomes)
    if left:
        situations = worth_tables.situations(left, holdings)
        pairs = worth_tables.partner.take(
            (situations * worth_tables.size + kept[0]) * worth_tables.size + kept[1]
        )
        worth += KEPT_PAIR_SHARE * worth_tables.step * commission_state.raised(pairs, *kept)
    best = worth.argmax(axis=0)[None]

    def of_best(values: Array) -> Array:
        chosen: Array = np.take_along_axis(values, best, axis=0)[0]
        return chosen

    hand = np.take_along_axis(kept, best[None], axis=1)[:, 0]
    paid, commission_state = commission_state.after(
        commission_state.shown_without(before.hand, hand)
    )
    return replace(
        before,
        left=left,
        hand=hand,
        tokens=before.tokens - table.price.take(of_best(outcomes)),
        holding=of_best(holdings),
        points=before.points + of_best(gains) + paid,
        must_paint=True,
        commission_state=commission_state,
    )
