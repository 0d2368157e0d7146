"""The poses that a motif can take in a painting, and what each costs alone and beside another."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from kunstwerk_qt.content.motif import (
    BACK_ROW_FEET,
    COVERING,
    CROWDING,
    LOPSIDEDNESS,
    MARGIN,
    SCALES,
    SHRINKING,
    Pose,
    floating_rows,
)
from kunstwerk_qt.content.own.picture import Home
from tools.art.kit.sketch import FEET, HEIGHT, PICTURE_HEIGHT, WIDTH
from tools.art.kit.zones import Facing, Zone
from tools.art.layers import SOLID, Motif
from tools.art.pixels import Pixels, blank, blur, painting_on, rasterise, to_array

MASK_SCALE = 0.5


@dataclass(frozen=True)
class Repertoire:
    """One row per pose."""

    poses: list[Pose]
    costs: list[int]
    masks: Pixels  # 1 where the motif is solid.
    auras: Pixels  # The masks blurred, at unit length.
    leanings: Pixels  # The centre of mass across and down, each from -1 to 1.


def repertoire(motif: Motif) -> Repertoire:
    poses, costs = zip(*_candidates(motif), strict=True)
    picture = rasterise(motif.svg, 1)
    masks = np.array([_mask(picture, pose) for pose in poses])
    auras = np.array([blur(mask, 28 * MASK_SCALE)[::4, ::4].ravel() for mask in masks])
    profiles = masks.sum(1), masks.sum(2)
    leanings = np.transpose([p @ np.linspace(-1, 1, p.shape[1]) / p.sum(1) for p in profiles])
    shrunk = np.array([1 - pose.scale_y for pose in poses])
    total = np.array(costs) + SHRINKING * shrunk + LOPSIDEDNESS * (leanings**2).sum(1)
    return Repertoire(
        list(poses),
        total.round().astype(int).tolist(),
        masks.reshape(len(masks), -1),
        auras / np.linalg.norm(auras, axis=1, keepdims=True),
        leanings,
    )


def clashes(one: Repertoire, other: Repertoire) -> bytes:
    smaller = np.minimum.outer(one.masks.sum(1), other.masks.sum(1))
    covered = one.masks @ other.masks.T / smaller
    # With the squares in `repertoire`, these products add up to the whole picture's lean, squared.
    lean = 2 * (one.leanings @ other.leanings.T + 1)
    cost = COVERING * covered + CROWDING * one.auras @ other.auras.T + LOPSIDEDNESS * lean
    return cost.round().clip(0, 255).astype(np.uint8).tobytes()


def alone(motif: Motif) -> Pose:
    """Returns the largest pose that fits, for a card that lies by itself."""
    body, margin = motif.body, 30 if motif.zone is not Zone.EDGE else 16
    scale = min(1.9, (WIDTH - 44) / body.width(), (PICTURE_HEIGHT - 2 * margin) / body.height())
    left = 0 if _is_cut_off(motif) else (WIDTH - body.width() * scale) / 2
    return _pose(motif, scale, left, (PICTURE_HEIGHT - body.height() * scale) / 2)


def _candidates(motif: Motif) -> list[tuple[Pose, float]]:
    if motif.zone is Zone.EDGE:
        return _edge_candidates(motif)
    found = []
    for scale in SCALES:
        spare = WIDTH - motif.body.width() * scale
        margin = min(MARGIN + spare * 0.04, spare / 2)
        # At the sides a motif looks into the picture.
        looks_left = motif.facing is Facing.LEFT
        columns = [
            (spare / 2, False, 0),
            (spare / 2, True, 2),
            (margin, looks_left, 0),
            (spare - margin, not looks_left, 0),
        ]
        for (left, mirror, cost), (top, penalty) in product(columns, _rows(motif, scale)):
            found.append((_pose(motif, scale, left, top, mirror), cost + penalty))
    return found


def _rows(motif: Motif, scale: float) -> list[tuple[float, float]]:
    """Returns where the motif's top can be, each with a penalty for straying from its zone."""
    height = motif.body.height() * scale
    if motif.zone is Zone.GROUND:
        above_feet = (FEET - motif.body.top()) * scale
        front = min(FEET + 8 - above_feet, PICTURE_HEIGHT - 8 - height)
        return [(front, 0), *([(BACK_ROW_FEET - above_feet, 6)] if scale == SCALES[-1] else [])]
    return floating_rows(Home[motif.zone.name], height)


def _edge_candidates(motif: Motif) -> list[tuple[Pose, float]]:
    found = []
    for scale, mirror in product(SCALES, (False, True)):
        width = motif.body.width() * scale
        top = FEET + 6 - (FEET - motif.body.top()) * scale
        insets = [(motif.body.left() * scale, 0)]
        if not _is_cut_off(motif) and scale < 1:
            insets.append(((WIDTH - width) / 2 + 20, 25))
        for inset, cost in insets:
            left = WIDTH - width - inset if mirror else inset
            found.append((_pose(motif, scale, left, top, mirror), cost + mirror))
    return found


def _is_cut_off(motif: Motif) -> bool:
    """Whether more than its patch of ground runs off the side, which ties it to the edge."""
    return bool((motif.opacity[: FEET - 20, 0] > SOLID).any())


def _pose(motif: Motif, scale: float, left: float, top: float, mirror: bool = False) -> Pose:
    """The pose that puts the corner of the motif's body at (left, top)."""
    body = QRectF(motif.body)
    x = left + body.right() * scale if mirror else left - body.left() * scale
    scale = round(scale, 3)
    return Pose(-scale if mirror else scale, scale, round(x), round(top - body.top() * scale))


def _mask(picture: QImage, pose: Pose) -> Pixels:
    image = blank(WIDTH * MASK_SCALE, PICTURE_HEIGHT * MASK_SCALE)
    with painting_on(image) as painter:
        painter.scale(MASK_SCALE, MASK_SCALE)
        painter.translate(pose.x, pose.y)
        painter.scale(pose.scale_x, pose.scale_y)
        painter.drawImage(QRectF(0, 0, WIDTH, HEIGHT), picture)
    return (to_array(image)[..., 3] > SOLID).astype(np.float32)
