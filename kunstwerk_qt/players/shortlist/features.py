"""Describes prospects in a few numbers that mean the same under any scoring cards."""

from itertools import combinations

import numpy as np

from kunstwerk_qt.players.simulation import greedy_play
from kunstwerk_qt.players.simulation.continuations import POSITIONS, Continuations
from kunstwerk_qt.players.simulation.prospects import Prospects
from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.players.tables.worth_tables import PAR, SPREAD, STEPS_PER_GAME, TOKEN
from kunstwerk_qt.rules.state import HAND_LIMIT, MARKET_SIZE

FEATURES = 45
# Worths below the floor are all alike: nobody plans on such a painting.
FLOOR = PAR - 32


def describe(prospects: Prospects, continuations: Continuations) -> Array:
    """Returns the network's inputs, by feature, option and continuation."""
    worth_tables = continuations.worth_tables
    hand = prospects.hand
    size = continuations.worth_tables.size
    situations = worth_tables.situations(prospects.left, prospects.holding)
    cards, commission_state = situations * size + hand, prospects.commission_state
    pairs = list(combinations(range(len(hand)), 2))
    known = (prospects.sources < MARKET_SIZE)[..., None]
    market = continuations.market.take(prospects.sources, axis=0, mode="clip")
    nothing = np.full((1, *situations.shape), FLOOR, np.uint8)

    # What the hand would be worth with each card of the deck, and what it is worth without.
    partners = worth_tables.partner.reshape(-1, size)
    thirds = worth_tables.third.reshape(-1, size)
    first_pair = situations * worth_tables.third.shape[1]
    if pairs:

        def completions(one: Array, other: Array) -> Array:
            row = first_pair + worth_tables.pair.take(one * size + other)
            return commission_state.rows_raised(thirds.take(row, axis=0), one, other)

        with_card = completions(hand[0], hand[1])
        for a, b in pairs[1:]:
            np.maximum(with_card, completions(hand[a], hand[b]), out=with_card)
    else:
        rows = partners[cards[0]] if len(hand) else worth_tables.single[situations]
        with_card = commission_state.rows_raised(rows, *hand)
    own_row = np.arange(situations.size).reshape(situations.shape) * size
    best = with_card.take(own_row + hand).max(axis=0, initial=FLOOR) if pairs else nothing[0]
    np.maximum(with_card, best[..., None], out=with_card)
    with_card -= best[..., None]

    in_box = (with_card & continuations.unseen).astype(np.float32)
    each = np.full(size, 1 / max(1, int(np.count_nonzero(continuations.unseen[0]))), np.float32)
    pair_worths = np.array(
        [
            commission_state.raised(partners.take(cards[a] * size + hand[b]), hand[a], hand[b])
            for a, b in pairs
        ]
        or nothing
    )
    card_worths = (
        commission_state.raised(worth_tables.single.take(cards), hand) if len(hand) else nothing
    )
    as_partner = partners.take(cards[:, None] * size + market)
    as_partner = commission_state.raised(as_partner, hand[:, None], market).max(
        axis=0, initial=FLOOR
    )
    # Two market cards with one of the hand, while there is room for both.
    duos = nothing[0]
    if 0 < len(hand) < HAND_LIMIT - 1:
        left, right = np.triu_indices(MARKET_SIZE - 1, 1)
        duo_rows = (first_pair + worth_tables.pair.take(market[left] * size + market[right])) * size
        trios = thirds.take(duo_rows + hand[:, None])
        trios = commission_state.raised(trios, market[left], market[right], hand[:, None])
        duos = (trios * known[right]).max(axis=(0, 1))

    offered = with_card.take(own_row + market) * known
    affordable = POSITIONS[:, None, None] <= prospects.tokens
    opponents = continuations.opponents()
    gone = _next_opponents_take(prospects, continuations)
    prices = POSITIONS[:, None, None] - (POSITIONS[:, None, None] > gone)
    staying = (POSITIONS[:, None, None] != gone) & (prices <= prospects.tokens) & known
    changes = prospects.piles + (POSITIONS[:, None, None] < gone) * (gone < MARKET_SIZE) - prices
    worths = [
        best,
        *(pair_worths.max(axis=0), pair_worths.mean(axis=0, dtype=np.float32)),
        *(card_worths.max(axis=0), card_worths.mean(axis=0, dtype=np.float32)),
        np.maximum(duos, best),
        *np.maximum(as_partner * known, FLOOR),
    ]
    improvements = [
        2 * (in_box @ each),
        2 * np.sqrt(np.square(in_box, out=in_box) @ each),
        np.sqrt(np.sqrt(np.square(in_box, out=in_box) @ each)),
        *offered,
        (offered * affordable).max(axis=0),
        (offered * staying).max(axis=0),
        ((offered + TOKEN * changes) * staying).max(axis=0),
    ]
    plain = [
        *np.minimum(prospects.piles[:-1], 6) / 2,
        np.minimum(prospects.tokens, 12) / 4,
        *affordable[1:],
        continuations.vincents_tokens / 4,
        worth_tables.to_come[prospects.left].take(prospects.holding)
        * (3 / STEPS_PER_GAME / worth_tables.step)
        - prospects.left,
        *(len(opponents) / 2, not opponents, continuations.with_vincent, continuations.puzzle),
        sum(opponent.tokens for opponent in opponents) / (4 * max(1, len(opponents))),
        bool(opponents) and opponents[0].greedy,
        *(gone == POSITIONS[:-1, None, None]),
        (changes * staying).max(axis=0) / 2,
        known.sum(axis=0) / 4,
    ]
    features = np.empty((FEATURES, *situations.shape), np.float32)
    for number, values in zip(range(FEATURES), [*worths, *improvements, *plain], strict=True):
        features[number] = values
    features[: len(worths)] -= PAR
    features[: len(worths) + len(improvements)] /= SPREAD
    return features


def _next_opponents_take(prospects: Prospects, continuations: Continuations) -> Array:
    """Returns the position that the next opponent would greedily take, or 5 if they take none."""
    opponent = next(iter(continuations.opponents()), None)
    if opponent is None or len(opponent.hand) == HAND_LIMIT:
        return np.full(prospects.tokens.shape, MARKET_SIZE)
    prices = POSITIONS[:, None, None]
    points = greedy_play.points_with_each(continuations, opponent).take(
        prospects.sources, axis=0, mode="clip"
    )
    appeal = points + greedy_play.token_worth(opponent) * (prospects.piles - prices)
    possible = (prices <= opponent.tokens) & (prospects.sources < MARKET_SIZE)[..., None]
    position: Array = np.where(possible, appeal, -np.inf).argmax(axis=0)
    return position
