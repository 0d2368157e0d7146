"""Chooses a pose for each motif, so that together they make a picture.

The costs are baked whole numbers, and the stack's order plays no part. So the same cards give the
same picture on every machine, and reordering them moves nothing.
"""

import json
import math
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, combinations, count
from operator import add
from typing import NamedTuple

from kunstwerk_qt.installation import RESOURCES
from kunstwerk_qt.rules.cards import Card

POSES_FILE = RESOURCES / "art" / "poses.json"
CLASHES_FILE = RESOURCES / "art" / "clashes.bin"
FORBIDDEN = 10**6  # This cost rules a pose out.
_Choice = tuple[float, tuple[int, ...]]  # Its cost, and the index of each pose.


class Pose(NamedTuple):
    """How a motif is placed: scaled about the card's origin, and then shifted.

    A negative `scale_x` mirrors it.
    """

    scale_x: float = 1
    scale_y: float = 1
    x: float = 0
    y: float = 0

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def mirrored(self, width: float) -> "Pose":
        return self._replace(scale_x=-self.scale_x, x=width - self.x)


@dataclass(frozen=True)
class Motif:
    """The picture on an art card, with the poses that it can take and the cost of each."""

    extent: tuple[int, int, int, int]  # Where its picture lies on the card.
    alone: Pose  # For a card that lies by itself.
    poses: tuple[Pose, ...]
    costs: tuple[int, ...]


@cache
def motifs() -> dict[str, Motif]:
    return {
        name: Motif(
            tuple(baked["extent"]),
            Pose(*baked["alone"]),
            tuple(Pose(*pose) for pose in baked["poses"]),
            tuple(baked["costs"]),
        )
        for name, baked in json.loads(POSES_FILE.read_bytes()).items()
    }


def warm_up() -> None:
    """Loads the tables, which the first pair of cards would otherwise wait for."""
    _clash_table()


def poses_of(stack: Sequence[Card]) -> dict[str, Pose]:
    turned = next((card.id for card in stack if card.mirrored), None)
    return arrange((card.id for card in stack), turned)


def arrange(card_ids: Iterable[str], turned: str | None = None) -> dict[str, Pose]:
    """Returns a pose for each of up to three cards. One without installed art keeps the plain one.

    A turned card faces the other way than it would, and the others make room without turning.
    """
    poses = dict.fromkeys(card_ids, Pose())
    names = tuple(sorted(poses.keys() & motifs().keys()))
    if names:
        chosen = zip(names, _cheapest(names, turned if turned in names else None), strict=True)
        poses.update((name, motifs()[name].poses[index]) for name, index in chosen)
    return poses


@lru_cache(maxsize=256)
def _cheapest(names: tuple[str, ...], turned: str | None) -> tuple[int, ...]:
    """Returns the index of each motif's pose. Of equally cheap choices, the first in order wins."""
    costs = [motifs()[name].costs for name in names]
    if turned:
        usual = zip(names, _cheapest(names, None), strict=True)
        costs = [_facing(motifs()[name], pose, name == turned) for name, pose in usual]
    if len(names) == 1:
        return (costs[0].index(min(costs[0])),)
    last_two = _clashes(*names[-2:])
    floors = list(map(min, last_two))
    if len(names) == 2:
        return _cheapest_pair(costs[0], costs[1], last_two, floors, math.inf)[1]
    with_second, with_third = (_clashes(names[0], other) for other in names[1:])
    best: _Choice = (math.inf, ())
    for first in sorted(range(len(costs[0])), key=costs[0].__getitem__):
        own = costs[0][first]
        second = list(map(add, costs[1], with_second[first]))
        third = list(map(add, costs[2], with_third[first]))
        cost, poses = _cheapest_pair(second, third, last_two, floors, best[0] - own)
        best = min(best, (own + cost, (first, *poses)))
    return best[1]


def _facing(motif: Motif, usual: int, turned: bool) -> tuple[int, ...]:
    """Returns a motif's costs, with the poses forbidden that face the wrong way.

    The right way is that of its `usual` pose, or the opposite if it is `turned`.
    """
    wanted = (motif.poses[usual].scale_x < 0) != turned
    return tuple(
        cost + FORBIDDEN * ((pose.scale_x < 0) != wanted)
        for pose, cost in zip(motif.poses, motif.costs, strict=True)
    )


def _cheapest_pair(
    first: Sequence[int],
    second: Sequence[int],
    clashes: list[bytes],
    floors: list[int],
    most: float,
) -> _Choice:
    """Returns the cheapest poses for two motifs, given each pose's own cost and the clashes.

    `floors` are the rows' least clashes, which rule most rows out.
    """
    best: _Choice = (math.inf, ())
    least = min(second)
    for floor, row in sorted(zip(map(add, first, floors), count())):
        if floor + least > min(most, best[0]):
            break
        totals = list(map(add, second, clashes[row]))
        best = min(best, (first[row] + min(totals), (row, totals.index(min(totals)))))
    return best


def _clashes(first: str, second: str) -> list[bytes]:
    """Returns what two motifs cost together: a byte for each pose of one with each of the other.

    The names have to be in alphabetical order.
    """
    data, starts = _clash_table()
    start, width = starts[first, second], len(motifs()[second].poses)
    end = start + width * len(motifs()[first].poses)
    return [data[row : row + width] for row in range(start, end, width)]


@cache
def _clash_table() -> tuple[bytes, dict[tuple[str, str], int]]:
    """Returns the clashes of all pairs of motifs as bytes, and where each pair's begin."""
    poses = {name: len(motif.poses) for name, motif in motifs().items()}
    pairs = list(combinations(sorted(poses), 2))
    starts = accumulate((poses[first] * poses[second] for first, second in pairs), initial=0)
    return zlib.decompress(CLASHES_FILE.read_bytes()), dict(zip(pairs, starts, strict=False))
