"""Chooses a pose for each motif, so that together they make a picture.

The costs are whole numbers, and the stack's order plays no part. So the same cards give the
same picture on every machine, and reordering them moves nothing.
"""

import math
import zlib
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate, combinations, count
from operator import add

from kunstwerk_qt.content import own_poses
from kunstwerk_qt.content.motif import Motif, Pose, motifs
from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.installation import RESOURCES
from kunstwerk_qt.rules.cards import Card

CLASHES_FILE = RESOURCES / "art" / "clashes.bin"
FORBIDDEN = 10**6  # This cost rules a pose out.
_Choice = tuple[float, tuple[int, ...]]  # Its cost, and the index of each pose.


def motif_named(name: str) -> Motif | None:
    """Returns a standard motif or an own one, or None if there is no such picture here."""
    if standard := motifs().get(name):
        return standard
    return own_poses.motif_of(own) if (own := shelf.find(name)) else None


def warm_up() -> None:
    """Loads the tables, which the first pair of cards would otherwise wait for."""
    _clash_table()


def poses_of(stack: Sequence[Card]) -> dict[str, Pose]:
    """Returns the pose of each card's motif, by the card's id."""
    looks = {card.id: shelf.look_of(card) for card in stack}
    turned = next((looks[card.id] for card in stack if card.mirrored), None)
    poses = arrange(looks.values(), turned)
    return {card_id: poses[look] for card_id, look in looks.items()}


def arrange(looks: Iterable[str], turned: str | None = None) -> dict[str, Pose]:
    """Returns a pose for each of up to three motifs. One that is not here keeps the plain one.

    A turned card faces the other way than it would, and the others make room without turning.
    """
    poses = dict.fromkeys(looks, Pose())
    names = tuple(sorted(filter(motif_named, poses)))
    if names:
        chosen = zip(names, _cheapest(names, turned if turned in names else None), strict=True)
        poses.update((name, _motif(name).poses[index]) for name, index in chosen)
    return poses


@lru_cache(maxsize=256)
def _cheapest(names: tuple[str, ...], turned: str | None) -> tuple[int, ...]:
    """Returns the index of each motif's pose. Of equally cheap choices, the first in order wins."""
    costs = [_motif(name).costs for name in names]
    if turned:
        usual = zip(names, _cheapest(names, None), strict=True)
        costs = [_facing(_motif(name), pose, name == turned) for name, pose in usual]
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
    if not {first, second} <= motifs().keys():
        return _own_clashes(first, second)
    data, starts = _clash_table()
    start, width = starts[first, second], len(motifs()[second].poses)
    end = start + width * len(motifs()[first].poses)
    return [data[row : row + width] for row in range(start, end, width)]


@lru_cache(maxsize=128)
def _own_clashes(first: str, second: str) -> list[bytes]:
    def stances(name: str) -> tuple[own_poses.Stance, ...]:
        motif, own = _motif(name), shelf.find(name)
        silhouette = own.silhouette if own else own_poses.standard_silhouettes()[name]
        return own_poses.stances_of(motif.extent, motif.poses, silhouette)

    return own_poses.clashes(stances(first), stances(second))


def _motif(name: str) -> Motif:
    motif = motif_named(name)
    assert motif
    return motif


@cache
def _clash_table() -> tuple[bytes, dict[tuple[str, str], int]]:
    """Returns the clashes of all pairs of motifs as bytes, and where each pair's begin."""
    poses = {name: len(motif.poses) for name, motif in motifs().items()}
    pairs = list(combinations(sorted(poses), 2))
    starts = accumulate((poses[first] * poses[second] for first, second in pairs), initial=0)
    return zlib.decompress(CLASHES_FILE.read_bytes()), dict(zip(pairs, starts, strict=False))
