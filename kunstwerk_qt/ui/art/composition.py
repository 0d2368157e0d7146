"""Chooses a pose for each motif, so that together they make a picture.

The costs are baked whole numbers, and the stack's order plays no part. So the same cards give the
same picture on every machine, and reordering them moves nothing.
"""

import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, product
from operator import add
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
    """Tries every pose of all motifs but the last, whose best answer is a row's minimum."""
    *others, last = names

    def completed(choice: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
        posed = list(zip(others, choice, strict=True))
        cost = sum(motifs()[name].costs[pose] for name, pose in posed)
        cost += sum(_clashes()[a, b][i][j] for (a, i), (b, j) in combinations(posed, 2))
        row = list(motifs()[last].costs)
        for name, pose in posed:
            row = list(map(add, row, _clashes()[name, last][pose]))
        return cost + min(row), (*choice, row.index(min(row)))

    choices = product(*(range(len(motifs()[name].poses)) for name in others))
    return min(map(completed, choices))[1]


@cache
def _clashes() -> dict[tuple[str, str], list[bytes]]:
    """Per pair, in alphabetical order: a byte for each pose of one with each of the other."""
    data, start, table = zlib.decompress(CLASHES_FILE.read_bytes()), 0, {}
    for first, second in combinations(sorted(motifs()), 2):
        width = len(motifs()[second].poses)
        end = start + width * len(motifs()[first].poses)
        table[first, second] = [data[row : row + width] for row in range(start, end, width)]
        start = end
    return table
