"""Chooses a pose for each motif, so that together they make a picture.

The costs are baked whole numbers, and the stack's order plays no part. So the same cards give the
same picture on every machine, and reordering them moves nothing.
"""

import json
import math
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, combinations, product
from operator import getitem
from typing import NamedTuple

from kunstwerk_qt.storage.folders import RESOURCES

POSES_FILE = RESOURCES / "art" / "poses.json"
CLASHES_FILE = RESOURCES / "art" / "clashes.bin"


class Pose(NamedTuple):
    """Scales about the card's origin, then shifts. A negative `scale_x` mirrors."""

    scale_x: float = 1
    scale_y: float = 1
    x: float = 0
    y: float = 0

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))


@dataclass(frozen=True)
class Motif:
    extent: tuple[int, int, int, int]  # Where its picture lies on the card.
    alone: Pose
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


def arrange(card_ids: Iterable[str]) -> dict[str, Pose]:
    """For up to three cards. One without installed art keeps the plain pose."""
    poses = dict.fromkeys(card_ids, Pose())
    names = tuple(sorted(poses.keys() & motifs().keys()))
    if names:
        chosen = zip(names, _cheapest(names), strict=True)
        poses.update((name, motifs()[name].poses[index]) for name, index in chosen)
    return poses


@lru_cache(maxsize=256)
def _cheapest(names: tuple[str, ...]) -> tuple[int, ...]:
    """Poses all motifs but the last, most promising first, until nothing can beat the best."""
    *others, last = names
    rows = [_clashes(name, last) for name in others]
    floors = [[min(row) for row in own] for own in rows]
    among = _clashes(*others) if others[1:] else None
    costs = [motifs()[name].costs for name in others]

    def settled(choice: tuple[int, ...]) -> int:
        """The cost of the others among themselves."""
        between = among[choice[0]][choice[1]] if among else 0
        return between + sum(map(getitem, costs, choice))

    choices = product(*(range(len(own)) for own in costs))
    best: tuple[float, tuple[int, ...]] = (math.inf, ())
    for floor, choice in sorted((settled(c) + sum(map(getitem, floors, c)), c) for c in choices):
        if floor > best[0]:
            break
        totals = list(map(sum, zip(motifs()[last].costs, *map(getitem, rows, choice), strict=True)))
        best = min(best, (settled(choice) + min(totals), (*choice, totals.index(min(totals)))))
    return best[1]


def _clashes(first: str, second: str) -> list[bytes]:
    """For two motifs in alphabetical order: a byte for each pose of one with each of the other."""
    data, starts = _clash_table()
    start, width = starts[first, second], len(motifs()[second].poses)
    end = start + width * len(motifs()[first].poses)
    return [data[row : row + width] for row in range(start, end, width)]


@cache
def _clash_table() -> tuple[bytes, dict[tuple[str, str], int]]:
    """All pairs' bytes, and where each pair's begin."""
    poses = {name: len(motif.poses) for name, motif in motifs().items()}
    pairs = list(combinations(sorted(poses), 2))
    starts = accumulate((poses[first] * poses[second] for first, second in pairs), initial=0)
    return zlib.decompress(CLASHES_FILE.read_bytes()), dict(zip(pairs, starts, strict=False))
