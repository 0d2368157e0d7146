"""Draws the driftwood frame: four planks from the beach, lashed together where they cross."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from kunstwerk_qt.ui.art.drawing import pen, use
from kunstwerk_qt.ui.art.frames.joinery import (
    FINE,
    MEDIUM,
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
    sides,
)

# Each plank's colours run from its outer edge inwards. They differ, as if weathered unequally.
_WOODS = (
    ("#c4b098", "#f2e8d4", "#e2d3ba", "#d6c4a9", "#a8927c"),
    ("#a0968e", "#dcd6ca", "#d0c8ba", "#bfb5a7", "#968a84"),
    ("#a8937c", "#d9c7ab", "#e3d5bc", "#ece1cb", "#bba890"),
    ("#b3a89a", "#e9e2d4", "#d9d0c0", "#c8bcab", "#9a8d82"),
)
_ROPE = "M-21 -2.3 Q0 -2.9 21 -2.3 Q24.5 0 21 2.3 Q0 2.9 -21 2.3 Q-24.5 0 -21 -2.3Z"
_TWIST = " ".join(f"M{x} -2.3 Q{x + 0.4} 0.8 {x + 3} 2.3" for x in range(-21, 20, 3))
_ARM = "M0 0 L-5.6 -4 Q-2.6 -8 -1 -17 Q0.8 -20 2 -17 Q2.4 -8 5.6 -4Z"


class Plank(NamedTuple):
    """The shapes of one side's plank: its outline, and the marks of growth and weather on it."""

    outline: QPainterPath
    streaks: QPainterPath
    old_paint: QPainterPath
    cracks: QPainterPath
    grain: list[list[QPointF]]
    knots: list[QPointF]


def draw(painter: QPainter, picture: QRectF) -> None:
    with frame_units(painter, picture) as (rect, pixels):
        cast_shadow(painter, rect, 29)
        for layer in (1, 0):  # The upright planks lie underneath.
            for side, length in sides(painter, rect):
                if side % 2 == layer:
                    _draw_plank(painter, _plank(side, length), _WOODS[side], pixels)
        for _ in corners(painter, rect):
            _draw_lashing(painter, pixels)
        with at(painter, 42, rect.bottom() + 23, 14, 1.1):
            _draw_starfish(painter, pixels)


@lru_cache(maxsize=16)
def _plank(side: int, length: float) -> Plank:
    chance = Random(side + 11)
    phase = chance.uniform(0, 6)
    knots = [
        QPointF(x + chance.uniform(-45, 45), chance.uniform(-20, -12))
        for x in repeats(20, length - 20, 190)[0]
    ]

    def fibre(x: float, out: float) -> QPointF:
        """Returns a point of the grain, which parts around the knots.

        `out` runs from 0 at the picture to 1 at the outer edge.
        """
        y = -out * (30.6 + 1.9 * math.sin(x / 61 + phase) + 0.9 * math.sin(x / 19 + 3 * phase))
        y += 4 * out * (1 - out) * 1.3 * math.sin(x / 27 + 5 * out + phase)
        for knot in knots:
            apart, near = y - knot.y(), math.exp(-(((x - knot.x()) / 15) ** 2))
            y += 4 * out * (1 - out) * 5.5 * near * math.tanh(apart) * math.exp(-abs(apart) / 10)
        return QPointF(x, y)

    def line(start: float, end: float, out: float) -> list[QPointF]:
        return [fibre(x, out) for x in (start, *repeats(start, end, 7)[0], end)]

    def slivers(count: int, long: float, thick: float) -> QPainterPath:
        path = QPainterPath(shape(""))
        for _ in range(count):
            start, out = (
                chance.uniform(-38, length + 38 - long),
                chance.uniform(0.1 + thick / 30, 0.88),
            )
            spine = line(start, start + long * chance.uniform(0.4, 1), out)
            bulge = [math.sin(math.pi * n / (len(spine) - 1)) * thick for n in range(len(spine))]
            back = [
                p + QPointF(0, b * chance.uniform(0.5, 1))
                for p, b in zip(spine, bulge, strict=True)
            ]
            path.addPolygon(spine + back[::-1])
        return path

    left, right = ([47.5 - chance.uniform(0, 7 if n % 2 else 2.5) for n in range(8)] for _ in "lr")
    outline = QPainterPath()
    outline.addPolygon(
        [fibre(-x, n / 8) for n, x in enumerate(left)]
        + line(-43, length + 43, 1)
        + [fibre(length + x, (7 - n) / 8) for n, x in enumerate(right)]
    )
    outline.closeSubpath()
    grain = []
    for n in range(1, 10):
        middle = length * chance.uniform(0.15, 0.85)
        grain += [line(-40, middle - 15, n / 10), line(middle + 15, length + 40, n / 10 + 0.03)]
    many = round(length / 50)
    return Plank(
        outline,
        slivers(many, 150, 3),
        slivers(many, 110, 7),
        slivers(many // 2, 90, 1.1),
        grain,
        knots,
    )


def _draw_plank(painter: QPainter, plank: Plank, wood: tuple[str, ...], pixels: float) -> None:
    drop(painter, plank.outline, 2.6)
    paint(painter, plank.outline, blend(0, -33, 0, 0, *wood), "#6b5650", 0.9)
    painter.fillPath(plank.old_paint, QColor(104, 178, 180, 120))
    if pixels > MEDIUM:
        painter.fillPath(plank.streaks, QColor(118, 92, 80, 50))
        use(painter, None, pen(QColor(104, 80, 70, 125), 0.55))
        for fibre in plank.grain:
            painter.drawPolyline(fibre)
        drop(painter, plank.cracks, 0.7, QColor("#fbf5e6"))
        painter.fillPath(plank.cracks, QColor("#66504a"))
    for knot in plank.knots:
        for size, colour in ((4.4, "#bda283"), (2.9, "#9a7a5e"), (1.4, "#5c4238")):
            use(painter, QColor(colour), pen(QColor("#7a5e4e"), 0.5))
            painter.drawEllipse(knot, size * 1.7, size)


def _draw_lashing(painter: QPainter, pixels: float) -> None:
    for turn in (-45, 45):
        for offset in (-5, 5, 0):
            with at(painter, -15.5, -15.5, turn):
                painter.translate(0, offset)
                painter.scale(0.9 if offset else 0.97, 1)
                drop(painter, shape(_ROPE), 1.5)
                hemp = blend(0, -2.6, 0, 2.6, "#b98544", "#f0cf8e", "#a06c34")
                paint(painter, shape(_ROPE), hemp, "#5e3c22", 0.6)
                if pixels > FINE:
                    paint(painter, shape(_TWIST), None, "#7d5228", 0.6)


def _draw_starfish(painter: QPainter, pixels: float) -> None:
    star = rosette(_ARM, 5)
    drop(painter, star, 2)
    paint(painter, star, None, "#9c3f36", 1.4)
    paint(painter, star, blend(-12, -14, 10, 14, "#ffb383", "#f0805c", "#d5574a"))
    if pixels > FINE:
        paint(
            painter,
            rosette("O0 -3 1 O0.1 -6.6 0.9 O0.3 -10 0.75 O0.4 -13.4 0.6", 5),
            QColor("#ffe9cc"),
        )
