"""Describes prospects for the master's networks: the hand, market, box and next opponent.

Each stage has a list of features of its own length.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations
from math import comb

import numpy as np

from kunstwerk_qt.players.master.hands import PART_FLOOR, SLACK, Hand
from kunstwerk_qt.players.master.plans import Plans
from kunstwerk_qt.players.simulation.continuations import POSITIONS, Continuations
from kunstwerk_qt.players.simulation.prospects import Prospects, as_they_stand
from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.players.tables.worth_tables import PAR, SPREAD, STEPS_PER_GAME, TOKEN, WorthTables
from kunstwerk_qt.rules.conditions import BASE_CARDS
from kunstwerk_qt.rules.setup import MAX_PLAYERS, PAINTINGS_PER_PLAYER
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, HAND_LIMIT, MARKET_SIZE, STARTING_TOKENS

Feature = Array | float
# The networks know these. Any other scoring card is described only by the worths that it makes.
KNOWN_SCORING_CARDS = sorted(BASE_CARDS)
MOST_TOKENS = (MAX_PLAYERS + 1) * STARTING_TOKENS
WHIM = 3.0  # In steps: an opponent takes a card that trails by this much a third as often.

_PRICES = POSITIONS.astype(np.int8)[:, None, None]
# A card's price after somebody else's take, by the position taken and the card's own.
_PRICES_AFTER = np.where(
    POSITIONS[:, None] == POSITIONS, 127, POSITIONS - (POSITIONS[:, None] < POSITIONS)
).astype(np.int8)[..., None, None]
# The chance that Vincent takes from a position, by that position and his tokens.
_TOSSES = np.array([[comb(n, k) / 2**n for n in range(MOST_TOKENS + 1)] for k in POSITIONS], "f")
_TOSSES[-1] = 1 - _TOSSES[:-1].sum(axis=0)


class NextOpponent:
    """The features of the next opponent who has a card to take, which all options share."""

    def __init__(self, continuations: Continuations, seat: int, prospects: Prospects) -> None:
        self.seat, self.prospects = seat, prospects
        hand = Hand(prospects, continuations.worth_tables)
        rows = hand.gains[0], hand.gains[-1]
        self.offers = [hand.at(own, continuations.market[:, None])[:, 0] for own in rows]
        held = HAND_LIMIT if prospects.must_paint else len(prospects.hand)
        self.features: list[Feature] = [
            *map(_level, hand.worths),
            *(each for own in rows for each in _in_box(own, continuations)),
            *(held == size for size in range(HAND_LIMIT + 1)),
            *_standing(prospects, continuations.worth_tables),
            continuations.painters[seat].greedy,
        ]

    @classmethod
    def next_in(cls, continuations: Continuations) -> "NextOpponent | None":
        seats = len(continuations.painters)
        for seat in (
            np.arange(continuations.seat + 1, continuations.seat + seats) % seats
        ).tolist():
            painter = continuations.painters[seat]
            if painter.left > (len(painter.hand) == HAND_LIMIT):
                return cls(continuations, seat, as_they_stand(continuations, painter))
        return None


class _Market:
    """The market as it lies after each option, as far as its cards are known."""

    def __init__(self, prospects: Prospects, continuations: Continuations) -> None:
        known = prospects.sources < MARKET_SIZE
        self.size = size = int(known.any(axis=1).sum())
        self.known, self.sources = known[:size, :, None], prospects.sources[:size]
        self.cards = self.after(continuations.market)
        self.piles = prospects.piles[:size].astype(np.int8)
        self.prices = _PRICES[:size]

    def after(self, by_position: Array) -> Array:
        moved: Array = by_position.take(self.sources, axis=0, mode="clip")
        return moved


def describe(
    prospects: Prospects, continuations: Continuations, opponent: NextOpponent | None
) -> Array:
    """Returns the networks' inputs, by feature, option and continuation."""
    market, worth_tables = _Market(prospects, continuations), continuations.worth_tables
    features: list[Feature] = [worth_tables.mirror, worth_tables.commission_tables is not None]
    if continuations.puzzle:
        features += [*market.known[1:]]
    else:
        features += [*np.minimum(market.piles[: MARKET_SIZE - 1], 6) * np.float32(0.5)]
    leaving = None  # The chance that each market card is the next to be taken.
    if continuations.with_vincent:
        leaving = _TOSSES.take(continuations.vincents_tokens, axis=1)[:, None]
    if opponent:
        leaving = _add_opponent(opponent, market, continuations, features)
    elif leaving is not None:
        features += [*leaving, continuations.vincents_tokens / 4]
    if prospects.left:
        features += _own_features(prospects, continuations, market, leaving)
    result = np.empty((len(features), *prospects.tokens.shape), np.float32)
    for number, values in enumerate(features):
        result[number] = values
    return result


def _own_features(
    prospects: Prospects, continuations: Continuations, market: _Market, leaving: Array | None
) -> Iterator[Feature]:
    hand, tokens = Hand(prospects, continuations.worth_tables), prospects.tokens.astype(np.int8)
    yield continuations.painter.greedy
    yield from _standing(prospects, continuations.worth_tables)
    yield from _ribbons(continuations.worth_tables, prospects.left).take(prospects.holding, axis=1)
    yield from map(_level, hand.worths)
    yield from _level(hand.worth_of(market.cards) * market.known)
    offers = [_amount(hand.at(rows, market.cards) * market.known) for rows in hand.gains]
    for rows, offered in zip(hand.gains, offers, strict=True):
        yield from (*_in_box(rows, continuations), *offered)
    if len(hand.cards) < HAND_LIMIT - 1:
        yield from _together(hand, market, tokens + continuations.puzzle)
    if continuations.puzzle:
        plans = Plans(hand, market.cards, market.known, tokens)
        yield from map(_level, plans.next_painting())
        yield plans.unknown_in_reach() / 3
        if prospects.left > 1:
            yield from map(_level, plans.full_hands())
    with_tokens = offers[0] + _amount(market.piles - market.prices + 2) * TOKEN
    for offered in (offers[0], with_tokens):
        yield (offered * (market.prices <= tokens)).max(axis=0)
        if leaving is not None:
            staying = _PRICES_AFTER[:, : market.size] <= tokens
            yield ((offered * staying).max(axis=1) * leaving).sum(axis=0)


def _together(hand: Hand, market: _Market, tokens: Array) -> Iterator[Feature]:
    """Yields the worths of two market cards with one of the hand, and of two or three alone."""
    cards, known = market.cards, market.known
    left, right = _combinations(market.size, 2)
    if len(hand.cards):
        worths = hand.worth_of(cards[left], cards[right], hand.cards[:, None]).max(axis=0)
        to_beat = np.maximum(hand.best, PART_FLOOR)
        gains = _amount(np.maximum(worths * known[right], to_beat) - to_beat)
        yield from (*gains, gains.max(axis=0), (gains * (_PRICES[right] <= tokens)).max(axis=0))
    if len(hand.cards) < CARDS_PER_PAINTING:
        yield from _level(hand.worth_of(cards[left], cards[right]) * known[right])
        three = _combinations(market.size, CARDS_PER_PAINTING)
        worths = hand.worth_of(*cards[three]) * known[three[-1]]
        yield from _amount(np.maximum(worths, PART_FLOOR + SLACK) - np.uint8(PART_FLOOR + SLACK))


def _add_opponent(
    opponent: NextOpponent, market: _Market, continuations: Continuations, features: list[Feature]
) -> Array:
    """Adds what the market holds for the opponent, and returns their chance to take each card."""
    main, other = (_amount(market.after(own)) for own in opponent.offers)
    affordable = market.prices <= opponent.prospects.tokens.astype(np.int8)
    appeal = main + _amount(market.piles - market.prices) * TOKEN
    best = np.where(affordable, appeal, -np.inf).max(axis=0)
    leaving = np.zeros((MARKET_SIZE, *best.shape), np.float32)
    leaving[: market.size] = np.exp(np.minimum(appeal - best, 0) * (SPREAD / WHIM)) * affordable
    leaving /= leaving.sum(axis=0)
    features += [
        *(*opponent.features, *main, *other, *leaving[: market.size]),
        *(best, (main * affordable).max(axis=0), (other * affordable).max(axis=0)),
        *(
            len(continuations.opponents()) > 1,
            (len(continuations.opponents()) - 1) / 2,
            continuations.with_vincent,
        ),
    ]
    return leaving


def _standing(prospects: Prospects, worth_tables: WorthTables) -> list[Feature]:
    to_come = worth_tables.to_come[prospects.left].take(prospects.holding) / worth_tables.step
    return [
        np.minimum(prospects.tokens, 12) / 4,
        *(_PRICES[1:] <= prospects.tokens),
        to_come * (PAINTINGS_PER_PLAYER / STEPS_PER_GAME) - prospects.left,
        *(prospects.left == 1, prospects.left == PAINTINGS_PER_PLAYER),
    ]


def _in_box(gains: Array, continuations: Continuations) -> list[Feature]:
    """Returns three means of the unseen cards' gains, each minding the best more than the last."""
    powers = (gains & continuations.unseen).astype(np.float32)
    unseen = max(1, int(np.count_nonzero(continuations.unseen[0])))
    each = np.full(gains.shape[-1], 1 / unseen, np.float32)
    return [
        (powers @ each) * (2 / SPREAD),
        np.sqrt(np.square(powers, out=powers) @ each) * (2 / SPREAD),
        np.sqrt(np.sqrt(np.square(powers, out=powers) @ each)) / SPREAD,
    ]


@lru_cache(maxsize=PAINTINGS_PER_PLAYER)
def _next_ribbons(tables: tuple[tuple[str, tuple[int, ...]], ...], left: int) -> Array:
    """Returns what each scoring card's next ribbon adds, and its next few on average.

    The result is in points, by feature and holding.
    """
    held = np.indices([len(points) + 1 for _, points in tables]).reshape(len(tables), -1)
    result = np.zeros((len(KNOWN_SCORING_CARDS), 2, held.shape[1]), np.float32)
    for (card, entries), own in zip(tables, held, strict=True):
        if card in KNOWN_SCORING_CARDS:
            points = np.array([0, *entries])
            result[KNOWN_SCORING_CARDS.index(card)] = [
                (points.take(own + more, mode="clip") - points[own]) / more for more in (1, left)
            ]
    return result.reshape(-1, held.shape[1])


def _ribbons(worth_tables: WorthTables, left: int) -> Array:
    tables = tuple((card.id, card.points) for card in worth_tables.scoring)
    # Only a game file's own tables are steeper, and the networks have not seen the like.
    return (_next_ribbons(tables, left) / np.float32(worth_tables.step * SPREAD)).clip(0, 4)


@cache
def _combinations(things: int, chosen: int) -> Array:
    return np.array(list(combinations(range(things), chosen))).T


def _level(worths: Array) -> Array:
    level: Array = np.maximum(worths, np.float32(PART_FLOOR - SPREAD), dtype=np.float32)
    level -= PAR - SPREAD
    level *= 1 / SPREAD
    return level


def _amount(steps: Array) -> Array:
    amount: Array = steps * np.float32(1 / SPREAD)
    return amount
