"""Keeps the worth tables small in a game with a larger deck or longer point tables than ours.

Each situation has tables of its own, and a game file can allow thousands. Then only the likeliest
get them, and each other one uses those of its stand-in: the situation that is most like it.
"""

import heapq
from collections.abc import Callable, Collection
from math import comb

import numpy as np

from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.rules.setup import MIN_DECK, PAINTINGS_PER_PLAYER
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING

Situation = tuple[int, int]  # Paintings left, and a holding.
# The standard deck and tables allow 570 at most, so no standard game needs stand-ins.
MOST_SITUATIONS = 576
OUTCOMES_COMPARED = 64


def room_for(cards: int) -> int:
    """Returns how many situations can have tables of their own with a deck of so many cards.

    A situation costs by its triples, and a larger deck needs some of the time for itself.
    """
    share = comb(MIN_DECK, CARDS_PER_PAINTING) / comb(cards, CARDS_PER_PAINTING)
    return MOST_SITUATIONS if cards <= MIN_DECK else int(MOST_SITUATIONS * share * 2 / 3)


def likeliest(
    certain: Collection[Situation],
    present: Collection[Situation],
    chances: Callable[[int, int], Array],
    room: int,
) -> set[Situation]:
    """Returns the situations that get tables: those given, and the likeliest to follow `present`.

    `chances` says for a situation how likely its painting is to lead to each holding.
    """
    chosen, queue = {*certain, *present}, [(-1.0, situation) for situation in sorted(present)]
    while queue and len(chosen) < room:
        weight, (left, holding) = heapq.heappop(queue)
        chosen.add((left, holding))
        if left > 1:
            shares = chances(left, holding)
            for later in np.flatnonzero(shares).tolist():
                heapq.heappush(queue, (weight * shares[later], (left - 1, later)))
    return chosen


def nearest(chosen: Collection[Situation], gain: Array) -> Array:
    """Returns the holding of each situation's stand-in, by paintings left and holding.

    That is the chosen holding with which stacks earn the most similar points.
    """
    worths = gain[:, :: max(1, gain.shape[1] // OUTCOMES_COMPARED)].astype(np.int16)
    result = np.zeros((PAINTINGS_PER_PLAYER + 1, len(gain)), np.intp)
    for left in {left for left, _ in chosen}:
        own = np.array(sorted(holding for paintings, holding in chosen if paintings == left))
        distances = [np.abs(worths - worths[holding]).sum(axis=1) for holding in own]
        result[left] = own[np.argmin(distances, axis=0)]
        result[left, own] = own
    return result
