"""Draws the mosaic frame: chips of glass in grout, in all the colours of the rainbow."""

import cmath
import math
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from kunstwerk_qt.ui.art.drawing import box, grown, pen, use
from kunstwerk_qt.ui.art.frames.joinery import (
    FINE,
    MEDIUM,
    WIDTH,
    at,
    blend,
    cast_shadow,
    corners,
    drop,
    frame_units,
    paint,
    repeats,
    rosette,
    shape,
)

_RAINBOW = (
    *("#e8384f", "#f5702e", "#fba927", "#f7d838", "#96cf3c", "#2fb673"),
    *("#1cbcc0", "#2c96e8", "#4a68e0", "#8a55dc", "#c94fc8", "#f0508f"),
)
# Dark grout makes glass glow, but dulls it where the joints are finer than a pixel.
_GROUT, _PALE_GROUT = QColor("#5a3f66"), QColor("#f6eedc")
_TURN = 20  # The length that a corner adds to the way round the frame.


class Mosaic(NamedTuple):
    """The polygons of a frame: its bed of grout, its chips, and the glints of light on them."""

    bed: QPolygonF
    chips: list[tuple[QPolygonF, QColor]]
    glints: list[tuple[QPolygonF, QColor]]


def draw(painter: QPainter, picture: QRectF) -> None:
    with frame_units(painter, picture) as (rect, pixels):
        cast_shadow(painter, rect, 30, 26)
        # The chips are fewer and larger where small ones would run together.
        mosaic = _mosaic(rect.height(), 3 if pixels > FINE else 2 if pixels > MEDIUM else 1)
        use(painter, _GROUT if pixels > FINE else _PALE_GROUT, pen(_PALE_GROUT, 1.2))
        painter.drawPolygon(mosaic.bed)
        use(painter, None)
        for chip, colour in mosaic.chips + (mosaic.glints if pixels > FINE else []):
            painter.setBrush(colour)
            painter.drawConvexPolygon(chip)
        gold = blend(0, 0, WIDTH, rect.height(), *("#ffe9a4", "#c98e2c") * 5)
        box(painter, grown(rect, 3), 1, gold, pen(QColor("#7d5526"), 0.6))
        for corner in corners(painter, rect):
            with at(painter, -20, -20):
                _draw_flower(painter, corner, pixels)


def _draw_flower(painter: QPainter, corner: int, pixels: float) -> None:
    """Draws a corner's cut petals around a drop of glass in the opposite corner's colour."""
    colour = QColor(_RAINBOW[(3 * corner + 6) % len(_RAINBOW)])
    drop(painter, shape("O0 0 23"), 1.6)
    paint(painter, shape("O0 0 23.4"), _GROUT if pixels > FINE else _PALE_GROUT, "#f6eedc", 1.2)
    for turn, colours in ((0, ("#ffe9a4", "#d9962c")), (22.5, ("#ffffff", "#cfe6f7"))):
        with at(painter, 0, 0, turn):
            chips = rosette("M0 -8.6 L-2.6 -14.6 0 -22 2.6 -14.6Z", 8)
            paint(painter, chips, blend(-20, -20, 20, 20, *colours))
    with at(painter, 0, 0, 11.25):
        paint(painter, rosette("M0 -15.8 L-3.3 -21.8 3.3 -21.8Z", 16), QColor(_RAINBOW[3 * corner]))
    with at(painter, 0, 0, -90 * corner):
        glass = blend(
            -5, -6, 5, 7, colour.darker(150).name(), colour.name(), colour.lighter(150).name()
        )
        paint(painter, shape("O0 0 8.4"), glass, "#7d5526", 0.5)
        paint(painter, shape("M-6 -1 Q-5.6 -5.6 -1 -6 Q-2 -2 -6 -1Z"), QColor(255, 255, 255, 220))


def _place(height: float, way: float, out: float) -> complex:
    """Returns the point `way` clockwise round, and `out` from the picture (0) to the edge (1)."""
    way, side = way % (2 * (WIDTH + height) + 4 * _TURN), 0
    while way > (length := height if side % 2 else WIDTH) + _TURN and side < 3:
        way, side = way - length - _TURN, side + 1
    along, bend = min(way, length), max(0, way - length) / _TURN * math.pi / 2
    reach = 30 + 3.4 * math.cos(2 * math.pi * round(length / 80) * along / length)
    start = (0, WIDTH, complex(WIDTH, height), complex(0, height))[side]
    return start + 1j**side * (along + cmath.rect(out * reach, bend - math.pi / 2))


def _glass(share: float, chance: Random) -> QColor:
    place = share * len(_RAINBOW) + chance.gauss(0, 0.4)
    first, second = (_RAINBOW[(math.floor(place) + n) % len(_RAINBOW)] for n in (0, 1))
    light = chance.choice((0, 0, 0, 0.1, 0.22, 0.45))
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    mixed = (a + (b - a) * (place % 1) for a, b in channels)
    red, green, blue = (round(channel + (255 - channel) * light) for channel in mixed)
    return QColor(red, green, blue)


def _polygon(points: list[complex]) -> QPolygonF:
    """Returns a polygon from complex numbers, which stand in for QPointF as its sums are slow."""
    return QPolygonF([QPointF(point.real, point.imag) for point in points])


def _lay(mosaic: Mosaic, piece: list[complex], colour: QColor, chance: Random) -> None:
    centre = sum(piece) / len(piece)
    chip = [point - cmath.rect(0.7, cmath.phase(point - centre)) for point in piece]
    mosaic.chips.append((_polygon(chip), colour))
    if chance.random() < 0.6:  # The corner that is nearest to the light catches it.
        lit = min(range(len(chip)), key=lambda n: chip[n].real + chip[n].imag)
        tip, ends = chip[lit], (chip[lit - 1], chip[(lit + 1) % len(chip)])
        glint = [tip, *(tip + (end - tip) * chance.uniform(0.4, 1) for end in ends)]
        mosaic.glints.append((_polygon(glint), QColor(255, 255, 255, chance.randrange(50, 150))))


@lru_cache(maxsize=8)
def _mosaic(height: float, rows: int) -> Mosaic:
    chance, total, size = Random(3), 2 * (WIDTH + height) + 4 * _TURN, 30 / rows
    mosaic = Mosaic(_polygon([_place(height, way, 1) for way in repeats(0, total, 4)[0]]), [], [])
    for inner, outer in pairwise(0.1 + 0.87 * row / rows for row in range(rows + 1)):
        cuts = []
        for way in repeats(0, total, size)[0]:
            cut, lean = way + chance.uniform(-0.22, 0.22) * size, chance.uniform(-0.15, 0.15) * size
            cuts.append((_place(height, cut - lean, inner), _place(height, cut + lean, outer)))
        for n, ((a, b), (d, c)) in enumerate(pairwise([*cuts, cuts[0]])):
            broken = rows > 1 and chance.random() < 0.14
            for piece in ([a, b, c], [c, d, a]) if broken else ([a, b, c, d],):
                _lay(mosaic, piece, _glass(n / len(cuts) + inner * 0.05, chance), chance)
    return mosaic
