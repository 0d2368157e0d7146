"""The drawing tools that the frames share, in units in which the picture is `WIDTH` wide."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QGradient, QLinearGradient, QPainter, QPainterPath, QTransform

from kunstwerk_qt.ui.art.drawing import Fill, grown, pen, placed, saved, shadow, use

WIDTH = 400
BODY = 34  # How far out a frame's body may reach. Ornaments and shadows end at 50.
SHADE = QColor(30, 14, 44, 110)
# Below these numbers of pixels per unit, ornaments (MEDIUM) and fine lines (FINE) would only blur.
MEDIUM, FINE = 0.2, 0.55


@contextmanager
def frame_units(painter: QPainter, picture: QRectF) -> Iterator[tuple[QRectF, float]]:
    """Scales the painter to frame units. Yields the picture in them, and the pixels per unit."""
    with placed(painter, picture.topLeft(), picture.width() / WIDTH):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        matrix = painter.deviceTransform()
        # It is rounded, so that one shape of picture has one pattern at every size.
        height = round(WIDTH * picture.height() / max(picture.width(), 1e-6), 1)
        yield QRectF(0, 0, WIDTH, height), math.hypot(matrix.m11(), matrix.m12())


@contextmanager
def at(
    painter: QPainter, x: float, y: float, turn: float = 0, scale: float = 1, flip: int = 1
) -> Iterator[None]:
    """Moves, turns (in degrees) and scales the painter for a block. A `flip` of -1 mirrors."""
    with saved(painter):
        painter.setTransform(
            QTransform().translate(x, y).rotate(turn).scale(scale * flip, scale), True
        )
        yield


def sides(painter: QPainter, rect: QRectF) -> Iterator[tuple[int, float]]:
    """Yields each side's number and length, clockwise from the top.

    Meanwhile the painter is turned, so that each side is drawn as if it were the top.
    """
    starts = (rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft())
    for side, start in enumerate(starts):
        with at(painter, start.x(), start.y(), 90 * side):
            yield side, rect.height() if side % 2 else rect.width()


def corners(painter: QPainter, rect: QRectF) -> Iterator[int]:
    """Yields each corner's number, clockwise, with the painter turned as for the top left one."""
    return (side for side, _ in sides(painter, rect))


def repeats(start: float, end: float, size: float, odd: bool = False) -> tuple[list[float], float]:
    """Returns the middles of whole repeats of about `size`, and their exact size.

    With `odd`, their number is odd, so that one lies at the centre.
    """
    wanted = (end - start) / size
    count = max(1, 2 * int(wanted / 2) + 1 if odd else round(wanted))
    step = (end - start) / count
    return [start + (n + 0.5) * step for n in range(count)], step


def blend(x1: float, y1: float, x2: float, y2: float, *colours: str) -> QGradient:
    """Returns a linear gradient through evenly spaced colours."""
    gradient = QLinearGradient(x1, y1, x2, y2)
    for n, colour in enumerate(colours):
        gradient.setColorAt(n / (len(colours) - 1), QColor(colour))
    return gradient


def cast_shadow(painter: QPainter, rect: QRectF, reach: float = BODY, radius: float = 0) -> None:
    shadow(painter, grown(rect, reach), radius, 11)


def mitred(length: float) -> QPainterPath:
    """Returns a mitred side. One end overlaps the next, or the wall would show at the joint."""
    end = length + BODY
    return shape(f"M1 1 L{-BODY} {-BODY} {end} {-BODY} {end} {0.6 - BODY} {length - 1} 1.6Z")


def paint(
    painter: QPainter, path: QPainterPath, fill: Fill, edge: str = "", width: float = 0.7
) -> None:
    use(painter, fill, pen(QColor(edge), width) if edge else None)
    painter.drawPath(path)


def drop(painter: QPainter, path: QPainterPath, depth: float, colour: QColor = SHADE) -> None:
    """Draws a path's shadow. The light stays at the top left however the part is turned."""
    matrix = painter.transform()
    scale = depth * math.hypot(matrix.m11(), matrix.m12())
    painter.setTransform(matrix * QTransform.fromTranslate(0.6 * scale, 0.8 * scale))
    painter.fillPath(path, colour)
    painter.setTransform(matrix)


@cache
def shape(outline: str) -> QPainterPath:
    """Returns a path from SVG's M, L, Q, C and Z, and O for a circle's centre and radius."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for command, numbers in re.findall("([MLQCZO])([^MLQCZO]*)", outline):
        values = [float(number) for number in numbers.split()]
        count = {"M": 2, "L": 2, "O": 3, "Q": 4, "C": 6, "Z": 1}[command]
        for part in zip(*[iter(values)] * count, strict=True):
            if command == "O":
                path.addEllipse(QPointF(*part[:2]), part[2], part[2])
            elif command == "C":
                path.cubicTo(*part)
            elif command == "Q":
                path.quadTo(*part)
            else:
                (path.moveTo if command == "M" else path.lineTo)(*part)
        if command == "Z":
            path.closeSubpath()
    return path


@cache
def strokes(lines: str, width: float, swell: float = 0.5) -> QPainterPath:
    """Returns lines as tapered strokes of a brush or gouge, widest at `swell` of their length."""
    path, power = QPainterPath(shape("")), math.log(0.5, swell)
    for line in (shape(f"M{part}") for part in lines.split("M")[1:]):
        steps, length = 3 * line.elementCount(), line.length()
        left, right = [], []
        for step in range(steps + 1):
            share = line.percentAtLength(length * step / steps) if step < steps else 1
            point, angle = line.pointAtPercent(share), math.radians(line.angleAtPercent(share))
            half = width / 2 * abs(math.sin(math.pi * (step / steps) ** power)) ** 0.7
            left.append(point + QPointF(math.sin(angle), math.cos(angle)) * half)
            right.append(point * 2 - left[-1])
        path.addPolygon(left + right[::-1])
    return path


@cache
def rosette(petal: str, count: int) -> QPainterPath:
    """Returns `count` copies of a petal's outline, spread evenly around the origin."""
    path = QPainterPath(shape(""))
    for n in range(count):
        path.addPath(QTransform().rotate(360 * n / count).map(shape(petal)))
    return path
