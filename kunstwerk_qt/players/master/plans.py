"""In a puzzle nobody else takes a card, so a painter can plan on those that lie open."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from kunstwerk_qt.players.master.hands import PART_FLOOR, Hand, half
from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, HAND_LIMIT

TOKEN_WORTHS = (0, 2, 5)  # What a token may be worth, in steps. The network learns which applies.


class Plans:
    """Works out the worths that a painter can reach by taking open market cards into the hand.

    It numbers the hand's cards first, and then the market's.
    """

    def __init__(self, hand: Hand, market: Array, known: Array, tokens: Array) -> None:
        self._hand, self._known, self._tokens = hand, known, tokens
        self._cards = np.concatenate([hand.cards, market])
        self._held, self._room = len(hand.cards), HAND_LIMIT - len(hand.cards)
        self._ways = ways = _ways(self._held, len(market))
        usable = np.concatenate([np.ones((self._held, *known.shape[1:]), bool), known])
        self._triples = hand.worth_of(*self._cards[ways.triples]) * usable[ways.triples[-1]]
        self._reach = tokens + self._room - 1  # The last position that the next painting can use.

    def next_painting(self) -> Iterator[Array]:
        """Yields the best triple's worth with the market up to each position.

        The last value is the best worth as far as the tokens reach.
        """
        best = in_reach = np.maximum(self._hand.best, PART_FLOOR)
        for position in range(len(self._known)):
            ending_here = self._ways.triples[-1] == self._held + position
            if ending_here.any():
                best = np.maximum(best, self._triples[ending_here].max(axis=0))
                in_reach = np.maximum(in_reach, best * (position <= self._reach))
                yield best
        yield in_reach

    def unknown_in_reach(self) -> Array:
        """Returns how many cards that are still hidden the next painting could use, up to six."""
        count: Array = np.clip(self._reach + 1 - self._known.sum(axis=0), 0, 6)
        return count

    def full_hands(self) -> Iterator[Array]:
        """Yields for each way to fill the hand the worth of its best triple with the pair left.

        Then it yields the best affordable one, less its price, for each of TOKEN_WORTHS.
        """
        ways = self._ways
        pairs = self._hand.worth_of(*self._cards[ways.pairs])
        worths = (self._triples[ways.painted] + half(pairs)[ways.kept]).max(axis=1)
        worths *= self._known[ways.furthest]
        yield from worths
        prices = (ways.furthest - self._room + 1).astype(np.int8)[:, None, None]
        for worth in TOKEN_WORTHS:
            yield ((worths - worth * prices) * (prices <= self._tokens)).max(axis=0)


class _Ways(NamedTuple):
    # These two hold the numbers of the cards, by member and by triple or pair.
    triples: Array
    pairs: Array
    # The first axis of the other three is the way to fill the hand.
    furthest: Array  # The position of the last card taken.
    painted: Array  # The numbers of that hand's triples.
    kept: Array  # The numbers of the pairs that its triples leave.


@cache
def _ways(held: int, offered: int) -> _Ways:
    fillings = list(combinations(range(held, held + offered), HAND_LIMIT - held))
    hands = [(*range(held), *filling) for filling in fillings]
    triples = sorted({own for hand in hands for own in combinations(hand, CARDS_PER_PAINTING)})
    pairs = list(combinations(range(held + offered), 2))
    return _Ways(
        np.array(triples).T,
        np.array(pairs).T,
        np.array([filling[-1] - held for filling in fillings]),
        np.array([[*map(triples.index, combinations(own, CARDS_PER_PAINTING))] for own in hands]),
        np.array([[*map(pairs.index, combinations(own, 2))][::-1] for own in hands]),
    )
