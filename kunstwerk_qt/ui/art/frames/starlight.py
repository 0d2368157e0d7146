"""Draws the starlight frame: an art deco sky in violet lacquer, silver and mother-of-pearl."""

from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRadialGradient, QTransform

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
)

_SILVER = ("#ffffff", "#aab0d0", "#f4f6ff", "#9a9fc4", "#e8ecfa", "#ffffff", "#a4a9cc", "#eef0fc")
_LACQUER = ("#5a2aa0", "#2a1060", "#6a2c9c", "#27125e", "#44249a", "#2a0f58", "#64289a")
_SHEEN = ("#00d8b8ff", "#40d8b8ff", "#00d8b8ff", "#0010042c", "#6010042c")
_PEARL = ("#ffffff", "#ffe0ef", "#fffbee", "#cdf3ee", "#d5cbfa")
_STEPS = ((-46, -46), (4, -46), (4, -41.5), (22, -41.5), (22, -37), (40, -37), (40, -32.5))
_CREST = ((-56, -32.5), (-56, -37), (-38, -37), (-38, -42), (-20, -42), (-20, -46))
# The Plough, Cassiopeia, the Swan and the Lyre, pressed into the width of the frame.
_CONSTELLATIONS = (
    "M-34 3 L-21 -5 -9 -4 5 -1 11 8 30 6 33 -6 5 -1",
    "M-30 -6 L-16 7 -1 -3 14 8 30 -7",
    "M-31 2 L-10 0 10 -1 30 -2 M3 -9 L10 -1 16 8",
    "M-28 -7 L-26 5 -12 -1 -28 -7 M-12 -1 L16 -8 30 2 3 8 -12 -1",
)
_RAYS = "M-4 -34 L16 -32.5 -4 -31Z M-4 -27 L30 -25.5 -4 -24Z M-4 -20 L16 -18.5 -4 -17Z"
_SPARK = "M0 0 L-0.17 -0.17 0 -1 0.17 -0.17Z"


def draw(painter: QPainter, picture: QRectF) -> None:
    with frame_units(painter, picture) as (rect, pixels):
        cast_shadow(painter, rect)
        diagonal = (0, 0, rect.width(), rect.height())
        silver, outline = blend(*diagonal, *_SILVER), _outline(rect.width(), rect.height())
        drop(painter, outline, 3)
        edge = QPen(silver, 3 if pixels > MEDIUM else 6, j=Qt.PenJoinStyle.MiterJoin)
        use(painter, blend(*diagonal, *_LACQUER), edge)
        painter.drawPath(outline)
        if pixels > 2 * FINE:  # A groove makes the silver two fine ribs.
            paint(painter, outline, None, "#6f6a9e", 0.6)
        box(painter, grown(rect, 3), 0, silver)
        if pixels > MEDIUM:
            box(painter, grown(rect, 5.2), 0, None, pen(QColor("#a795dc"), 0.6))
        for side, length in sides(painter, rect):
            use(painter, blend(0, -31, 0, -3, *_SHEEN))  # The lacquer is domed.
            painter.drawRect(QRectF(-3, -31, length + 6, 28))
            if pixels > FINE:
                _draw_dust(painter, side, length)
            if side % 2:
                _draw_constellations(painter, side, length, pixels)
            else:
                _draw_moons(painter, length, pixels)
        for _ in corners(painter, rect):
            _draw_corner(painter, pixels)


@lru_cache(maxsize=4)
def _outline(width: float, height: float) -> QPainterPath:
    points = []
    for side, (x, y) in enumerate(((0, 0), (width, 0), (width, height), (0, height))):
        length = height if side % 2 else width
        turned = QTransform().translate(x, y).rotate(90 * side)
        half = [*_STEPS, *((length / 2 + along, out) for along, out in _CREST if side % 2 == 0)]
        whole = half + [(length - along, out) for along, out in half[:0:-1]]
        points += [turned.map(QPointF(*point)) for point in whole]
    path = QPainterPath()
    path.addPolygon(points)
    path.closeSubpath()
    return path


def _draw_dust(painter: QPainter, side: int, length: float) -> None:
    chance = Random(side)
    for size, colour in ((0.7, "#b9a4ee"), (1.1, "#e9e0ff")):
        painter.setPen(pen(QColor(colour), size))
        places = repeats(8, length - 8, 12 * size)[0]
        dust = [QPointF(x + chance.uniform(-6, 6), chance.uniform(-29, -8)) for x in places]
        painter.drawPoints(dust)


def _draw_constellations(painter: QPainter, side: int, length: float, pixels: float) -> None:
    places, step = repeats(10, length - 10, 108)
    for n, x in enumerate(places):
        figure = shape(_CONSTELLATIONS[(n + side) % len(_CONSTELLATIONS)])
        with at(painter, x, -18.5):
            if pixels > MEDIUM:
                paint(painter, figure, None, "#c5b8f0", 0.7 if pixels > FINE else 1.3)
                stars = {(e.x, e.y) for e in map(figure.elementAt, range(figure.elementCount()))}
                for number, star in enumerate(sorted(stars)):
                    _draw_star(painter, *star, 3.6 if number % 3 else 5.6, "#ffffff")
            if n:
                _draw_star(painter, -step / 2, 0, 11, "#ffeab8")


def _draw_star(painter: QPainter, x: float, y: float, size: float, colour: str) -> None:
    with at(painter, x, y, scale=size):
        _draw_glow(painter, 1.1)
        painter.fillPath(rosette("M0 0 L-0.22 -0.22 0 -1 0.22 -0.22Z", 4), QColor(colour))


def _draw_glow(painter: QPainter, radius: float) -> None:
    glow = QRadialGradient(0, 0, radius)
    glow.setStops([(0, QColor(226, 206, 255, 190)), (1, QColor(190, 150, 255, 0))])
    use(painter, glow)
    painter.drawEllipse(QPointF(), radius, radius)


def _draw_moons(painter: QPainter, length: float, pixels: float) -> None:
    """Draws a row of moons that wax towards the full one in the middle."""
    pearl = blend(-8, -8, 8, 8, *_PEARL)
    for flip in (1, -1):
        for n, belly in enumerate((6.5, 0, -4.5, -8)):
            with at(painter, length / 2 + flip * (45 + 34 * n), -18.5, flip=-flip):
                paint(painter, shape("O0 0 10"), QColor(20, 8, 52, 150), "#9d8ed0", 0.6)
                lit = f"M0 -10 C13.3 -10 13.3 10 0 10 C{-belly * 1.2} 9 {-belly * 1.2} -9 0 -10Z"
                paint(painter, shape(lit), pearl)
                if pixels > MEDIUM:
                    _draw_star(painter, -17, 0, 4, "#ffeab8")
    with at(painter, length / 2, -24.2):
        _draw_glow(painter, 22)
        if pixels > MEDIUM:
            paint(painter, shape("O0 0 17.4"), None, "#d5d8ee", 0.7)
        painter.scale(1.4, 1.4)
        paint(painter, shape("O0 0 10"), pearl, "#ffffff", 0.5)
        craters = shape("O-3.4 -3 2.4 O3.6 1.6 1.7 O-1 5 1.3 O3 -5 0.9")
        paint(painter, craters, QColor(160, 140, 214, 70))


def _draw_corner(painter: QPainter, pixels: float) -> None:
    for turn, flip in ((0, 1), (-90, -1)):
        with at(painter, 0, 0, turn, flip=flip):
            paint(painter, shape(_RAYS), blend(-4, 0, 34, 0, *_PEARL))
    with at(painter, -22.5, -22.5):
        plaque = blend(-18, -18, 18, 18, "#7a40c0", "#2a1060")
        box(painter, QRectF(-18.5, -18.5, 37, 37), 0, plaque, pen(QColor("#d5d8ee"), 1.1))
        _draw_glow(painter, 18)
        for turn, size in ((45, 15), (0, 18)):
            with at(painter, 0, 0, turn, size):
                painter.fillPath(rosette(_SPARK, 4), QColor("#ffffff"))
                painter.fillPath(rosette("M0 0 L0 -1 0.17 -0.17Z", 4), QColor("#a9a6d8"))
