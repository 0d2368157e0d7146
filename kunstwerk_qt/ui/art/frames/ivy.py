"""Draws the ivy frame: art nouveau bronze under verdigris, overgrown with leaves."""

from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from kunstwerk_qt.ui.art.drawing import box, grown, pen, use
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
    strokes,
)

_BRONZE, _LIT_BRONZE, _DARK = "#c4843c", "#ffe2a6", "#173f3e"
_SHOOT = 130  # The length of one repeat of the vine.
_VINE = "M-8 -9 C20 -2 30 -31 58 -30 C86 -29 92 -5 118 -8 Q130 -9 140 -8"
_SHOOT_LEAVES = ((38, -24, -8, 1.05, 0), (76, -27, 32, 0.95, 1), (92, -14, 80, 0.8, 0))
_TENDRILS = (
    "M12 -9 C36 -8 44 -24 60 -22 C74 -20 70 -6 60 -7 C53 -8 55 -16 61 -14"
    "M70 -28 C92 -20 104 -12 118 -18 C134 -26 126 -44 113 -42 C102 -40 105 -28 114 -32"
    "M44 -27 C34 -20 22 -20 12 -28 C4 -36 14 -44 19 -37"
)
# This stem runs from a corner along one side. Its mirror image runs along the other.
_WHIP = (
    "M70 -7 C30 -2 30 -45 0 -45 C-16 -45 -20 -30 -18 -18"
    "M56 -8 C36 -10 14 -2 4 -10 C-4 -18 4 -28 11 -23 C15 -19 10 -15 8 -18"
)
_LEAF = (
    "M0 0 C-3 3.4 -8 3 -11 -1 Q-7 -3 -6.6 -5 Q-9 -8 -9.6 -12.4 Q-5.6 -12 -3.8 -10.4 Q-3 -16 0 -20"
    "Q3 -16 3.8 -10.4 Q5.6 -12 9.6 -12.4 Q9 -8 6.6 -5 Q7 -3 11 -1 C8 3 3 3.4 0 0Z"
)
_VEINS = "M0 2 L0 -17 M0 -1.4 L-7.6 -10.4 M0 -1.4 L7.6 -10.4 M0 -1.4 L-8 -0.8 M0 -1.4 L8 -0.8"
_GREENS = (("#3a7a48", "#8cbc5e", "#e6e69a"), ("#17544c", "#3f9468", "#a8dca4"))


def draw(painter: QPainter, picture: QRectF) -> None:
    with frame_units(painter, picture) as (rect, pixels):
        cast_shadow(painter, rect, 26, 14)
        body = _body(rect.width(), rect.height())
        tones = ("#86d0ba", "#3a8f88", "#68bca8", "#558a6c") * 3
        paint(painter, body, blend(0, 0, rect.width(), rect.height(), *tones))
        if pixels > MEDIUM:
            _draw_patina(painter, rect)
        paint(painter, body, None, "#4a3420", 3.4)
        paint(painter, body, None, "#b98a4e", 1.6)
        box(painter, grown(rect, 6), 5, QColor(16, 56, 56, 110))
        box(painter, grown(rect, 3.6), 3, QColor(_BRONZE), pen(QColor("#5a3a22"), 0.7))
        box(painter, grown(rect, 2.2), 2, None, pen(QColor(_LIT_BRONZE), 0.9))
        for side, length in sides(painter, rect):
            places, step = repeats(4, length / 2 - 44, _SHOOT)
            for flip in (1, -1):
                for x in places:
                    with at(painter, length / 2 + flip * (x - step / 2), 0, flip=flip):
                        _draw_shoot(painter, step / _SHOOT, pixels)
            with at(painter, length / 2, -20):
                _draw_posy(painter, 1.2 if side == 0 else 0.9, pixels)
        for _ in corners(painter, rect):
            for turn, flip in ((0, 1), (-90, -1)):
                with at(painter, 0, 0, turn, flip=flip):
                    _draw_stem(painter, _WHIP, 4.2, 1, pixels)
                    _draw_leaf(painter, 27, -24, 42, 1.1, 1, pixels)
            _draw_leaf(painter, -24, -24, -45, 1.4, 0, pixels)
            _draw_blossom(painter, -18, -18, 1.3, pixels)


@lru_cache(maxsize=4)
def _body(width: float, height: float) -> QPainterPath:
    """Returns the frame's outline, waisted between its corners and the middles of its sides."""
    body = QPainterPath()
    body.moveTo(-32, -8)
    for side, (x, y) in enumerate(((0, 0), (width, 0), (width, height), (0, height))):
        long = height if side % 2 else width
        edge = QPainterPath()
        edge.moveTo(-32, -8)
        edge.quadTo(-32, -32, -8, -32)
        edge.cubicTo(long * 0.1, -32, long * 0.1, -23, long * 0.24, -23)
        edge.cubicTo(long * 0.38, -23, long * 0.4, -32, long / 2, -32)
        edge.cubicTo(long * 0.6, -32, long * 0.62, -23, long * 0.76, -23)
        edge.cubicTo(long * 0.9, -23, long * 0.9, -32, long + 8, -32)
        body.connectPath(QTransform().translate(x, y).rotate(90 * side).map(edge))
    return body


def _draw_patina(painter: QPainter, rect: QRectF) -> None:
    """Draws pale crusts, and spots where the bronze shows through."""
    chance = Random(5)
    for _, length in sides(painter, rect):
        for colour in (QColor(190, 245, 222, 46), QColor(96, 70, 36, 44)):
            use(painter, colour)
            for x in repeats(-14, length, 9)[0]:
                size = chance.uniform(0.8, 4.4)
                centre = QPointF(x + chance.uniform(-9, 9), chance.uniform(size - 23, -5))
                painter.drawEllipse(centre, size * chance.uniform(1, 2.2), size)


def _draw_shoot(painter: QPainter, stretch: float, pixels: float) -> None:
    if pixels > MEDIUM:
        _draw_stem(painter, _TENDRILS, 2.6, stretch, pixels)
    _draw_stem(painter, _VINE, 4.8, stretch, pixels)
    for x, y, turn, size, green in _SHOOT_LEAVES:
        _draw_leaf(painter, x * stretch, y, turn, size, green, pixels)
    _draw_blossom(painter, 57 * stretch, -34, 0.8, pixels)


def _draw_posy(painter: QPainter, size: float, pixels: float) -> None:
    for turn in (-62, 62):
        _draw_leaf(painter, turn / 12, -2, turn, size, 1, pixels)
    _draw_leaf(painter, 0, -4, 0, size, 0, pixels)
    _draw_blossom(painter, 0, 1, size * 1.15, pixels)


def _draw_stem(painter: QPainter, lines: str, width: float, stretch: float, pixels: float) -> None:
    stretched = QTransform.fromScale(stretch, 1)
    stem = stretched.map(strokes(lines, width))
    if pixels > MEDIUM:
        drop(painter, stem, 1.5, QColor(14, 46, 50, 170))
    painter.fillPath(stem, QColor(_BRONZE))
    if pixels > FINE:
        ridge = stretched.map(strokes(lines, width * 0.4))
        drop(painter, ridge, -width * 0.15, QColor(_LIT_BRONZE))


def _draw_leaf(
    painter: QPainter, x: float, y: float, turn: float, size: float, green: int, pixels: float
) -> None:
    with at(painter, x, y, turn, size):
        if pixels > MEDIUM:
            drop(painter, shape(_LEAF), 1.5)
        paint(painter, shape(_LEAF), blend(4, 2, -3, -18, *_GREENS[green]), _DARK, 0.6)
        if pixels > FINE:
            paint(painter, shape(_VEINS), None, "#e6efb4", 0.5)


def _draw_blossom(painter: QPainter, x: float, y: float, size: float, pixels: float) -> None:
    petals = rosette("M0 0 C-7 -5 -4 -10 0 -8.6 C4 -10 7 -5 0 0Z", 5)
    with at(painter, x, y, 45, size):
        drop(painter, petals, 1.2)
        enamel = blend(-6, -6, 6, 6, "#fffaf0", "#ffd3d8")
        paint(painter, petals, enamel, "#c2708a" if pixels > FINE else "", 0.45)
        paint(painter, rosette("M0 0 Q-2 -3 0 -6 Q2 -3 0 0Z", 5), QColor("#f291a8"))
        paint(painter, shape("O0 0 1.9"), QColor("#f5b942"))
