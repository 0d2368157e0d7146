"""Works out for an own motif what the bake does for a standard one: its poses, and their costs.

A mask is one large number, with a bit for each cell of the picture. That needs no numpy, and gives
the same result on every machine.
"""

import json
import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from kunstwerk_qt.content import motif as measures
from kunstwerk_qt.content.motif import FEET, MARGIN, PICTURE_HEIGHT, WIDTH, Motif, Pose
from kunstwerk_qt.content.own.picture import GRID, Home, OwnPicture, Silhouette
from kunstwerk_qt.installation import RESOURCES

SILHOUETTES_FILE = RESOURCES / "art" / "silhouettes.json"
CELL, AURA = 5, 4  # A cell's side in card units, and how many cells an aura reaches out.
COLUMNS, ROWS = WIDTH // CELL, PICTURE_HEIGHT // CELL
STRIDE = COLUMNS + 2 * AURA
CORNER = 20  # Where an own motif lies before it is posed.
BOLDNESS = 1.15  # It may have so much more area, since ours have a glow around them.
MIRRORING = 2000  # A drawing may have letters, so only the mirror's turn is worth this cost.


class Stance(NamedTuple):
    """What a motif covers in one pose."""

    mask: int
    aura: int  # The mask, grown.
    across: float  # Its centre of mass, from -1 to 1.
    down: float


@lru_cache(maxsize=256)
def motif_of(picture: OwnPicture) -> Motif:
    width, height = _size(picture)
    extent = CORNER, CORNER, width, height
    placed = [*_candidates(picture.label.home, width, height)]
    poses = tuple(pose for pose, _ in placed)
    stances = stances_of(extent, poses, picture.silhouette)
    costs = (
        cost
        + measures.SHRINKING * (1 - pose.scale_y)
        + measures.LOPSIDEDNESS * (own.across * own.across + own.down * own.down)
        for (pose, cost), own in zip(placed, stances, strict=True)
    )
    scale = round(min((WIDTH - 56) / width, (PICTURE_HEIGHT - 70) / height), 3)
    alone = _pose(width, scale, (WIDTH - width * scale) / 2, (PICTURE_HEIGHT - height * scale) / 2)
    return Motif(extent, alone, poses, tuple(map(round, costs)))


@lru_cache(maxsize=128)
def stances_of(
    extent: tuple[int, int, int, int], poses: tuple[Pose, ...], silhouette: Silhouette
) -> tuple[Stance, ...]:
    left, top, width, height = extent
    shapes: dict[float, Stance] = {}
    stances = []
    for pose in poses:
        across, down = abs(width * pose.scale_x) / CELL, height * pose.scale_y / CELL
        if pose.scale_x not in shapes:
            shapes[pose.scale_x] = _scaled(silhouette, across, down, pose.scale_x < 0)
        edge = pose.x + pose.scale_x * (left + width * (pose.scale_x < 0))
        column, row = round(edge / CELL), round((pose.y + pose.scale_y * top) / CELL)
        shape, shift = shapes[pose.scale_x], row * STRIDE + column
        masks = (own << shift if shift > 0 else own >> -shift for own in shape[:2])
        leaning = 2 * (column + shape.across) / COLUMNS - 1, 2 * (row + shape.down) / ROWS - 1
        stances.append(Stance(next(masks), next(masks), *leaning))
    return tuple(stances)


def clashes(first: tuple[Stance, ...], second: tuple[Stance, ...]) -> list[bytes]:
    """Returns what two motifs cost together, as the baked table has it for two standard ones."""
    others = [(own, own.mask.bit_count() or 1, own.aura.bit_count() or 1) for own in second]
    rows = []
    for mask, aura, across, down in first:
        area, reach, row = mask.bit_count() or 1, aura.bit_count() or 1, bytearray()
        for other, other_area, other_reach in others:
            cost = 2 * measures.LOPSIDEDNESS * (across * other.across + down * other.down + 1)
            if near := aura & other.aura:
                cost += measures.CROWDING * near.bit_count() / math.sqrt(reach * other_reach)
                cost += measures.COVERING * (mask & other.mask).bit_count() / min(area, other_area)
            row.append(max(0, min(255, round(cost))))
        rows.append(bytes(row))
    return rows


@cache
def standard_silhouettes() -> dict[str, Silhouette]:
    baked = json.loads(SILHOUETTES_FILE.read_bytes())
    return {name: tuple(int(row, 16) for row in rows.split()) for name, rows in baked.items()}


def _size(picture: OwnPicture) -> tuple[int, int]:
    """Returns the size that fills its home's room. An outline counts with all that it spans."""
    width, height = picture.size
    spans = (row.bit_length() - (row & -row).bit_length() + 1 for row in picture.silhouette if row)
    area = width * height * sum(spans) / GRID**2
    most_width, most_height, most_area = measures.ROOM[picture.label.home]
    by_area = math.sqrt(BOLDNESS * most_area / area)
    scale = min(most_width / width, min(most_height, FEET - MARGIN) / height, by_area)
    return max(1, round(width * scale)), max(1, round(height * scale))


def _candidates(home: Home, width: int, height: int) -> Iterator[tuple[Pose, float]]:
    for scale in measures.SCALES:
        spare = WIDTH - width * scale
        margin = 4 if home is Home.EDGE else MARGIN + spare * 0.04
        columns = (spare / 2, 25 * (home is Home.EDGE)), (margin, 0), (spare - margin, 0)
        rows = _rows(home, height * scale, scale == measures.SCALES[-1])
        for (left, aside), (top, astray), mirror in product(columns, rows, (False, True)):
            yield _pose(width, scale, left, top, mirror), aside + astray + MIRRORING * mirror


def _rows(home: Home, height: float, smallest: bool) -> list[tuple[float, float]]:
    if home in (Home.SKY, Home.AIR):
        return measures.floating_rows(home, height)
    behind = measures.BACK_ROW_FEET - height
    # Unlike ours, drawings are often wide and solid, and three of those need a third row.
    further = [(behind, 6), (behind - 70, 40)] if smallest else []
    return [(FEET + 14 - height, 0), *(row for row in further if row[0] > 0)]


def _pose(width: int, scale: float, left: float, top: float, mirror: bool = False) -> Pose:
    x = left + (CORNER + width) * scale if mirror else left - CORNER * scale
    return Pose(-scale if mirror else scale, scale, round(x), round(top - CORNER * scale))


def _scaled(silhouette: Silhouette, across: float, down: float, mirror: bool) -> Stance:
    """Returns a silhouette of so many cells in the corner, with its centre of mass in cells."""
    columns, rows = max(1, round(across)), max(1, round(down))
    picks = [(2 * n + 1) * GRID // (2 * columns) for n in range(columns)][:: -1 if mirror else 1]
    mask = cells = sum_across = sum_down = 0
    for row in range(rows):
        bits = silhouette[(2 * row + 1) * GRID // (2 * rows)]
        solid = [column for column, pick in enumerate(picks) if bits >> pick & 1]
        mask |= sum(1 << column for column in solid) << (row + AURA) * STRIDE + AURA
        cells, sum_across = cells + len(solid), sum_across + sum(solid)
        sum_down += row * len(solid)
    aura = mask
    for step in (1, STRIDE) * AURA:
        aura |= aura << step | aura >> step
    return Stance(mask, aura, sum_across / (cells or 1), sum_down / (cells or 1))
