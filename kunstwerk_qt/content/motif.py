"""A motif and its poses, with the measures that the bake and own pictures share."""

import json
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from kunstwerk_qt.content.own.picture import Home
from kunstwerk_qt.installation import RESOURCES

POSES_FILE = RESOURCES / "art" / "poses.json"
WIDTH, PICTURE_HEIGHT, FEET, BACK_ROW_FEET, MARGIN = 420, 500, 455, 388, 12  # In card units.
SCALES = (1, 0.86, 0.72)
# The largest solid width, height and area that still compose.
ROOM = {
    Home.SKY: (320, 260, 21_000),
    Home.AIR: (240, 230, 18_000),
    Home.EDGE: (260, 490, 32_000),
    Home.GROUND: (205, 260, 20_000),
}
# The weights of the costs. A clash is stored in a byte, so 255 stands for anything worse.
SHRINKING, COVERING, CROWDING, LOPSIDEDNESS = 100, 900, 190, 10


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
    """Returns the standard motifs, by the ids of their cards."""
    return {
        name: Motif(
            tuple(baked["extent"]),
            Pose(*baked["alone"]),
            tuple(Pose(*pose) for pose in baked["poses"]),
            tuple(baked["costs"]),
        )
        for name, baked in json.loads(POSES_FILE.read_bytes()).items()
    }


def floating_rows(home: Home, height: float) -> list[tuple[float, float]]:
    """Returns where a motif's top can be in the sky or the air, each with a cost for straying."""
    if home is Home.SKY:
        return [(MARGIN + 4, 0), (265 - height / 2, 12), (470 - height, 36)]
    return [(MARGIN + 8, 5), (215 - height / 2, 0), (min(350 - height / 2, 470 - height), 7)]
