"""Draws the six subjects, which can be told apart without colour, and a commission's seal."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QRadialGradient

from kunstwerk_qt.rules.cards import Subject
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, pen, placed, text, use

ORIGIN = QPointF()
COLOURS = {
    Subject.ANIMAL: QColor("#7c4f2a"),
    Subject.WINGS: QColor("#a8347c"),
    Subject.PLANT: QColor("#2f7340"),
    Subject.BUILDING: QColor("#b0432c"),
    Subject.WATER: QColor("#16709a"),
    Subject.SKY: QColor("#4c48ac"),
}


def draw_subject(
    painter: QPainter, subject: Subject, centre: QPointF, size: float, lit: bool = False
) -> None:
    """Draws a subject on a hexagon, which sets it apart from elements' discs and bonus tiles."""
    with placed(painter, centre, size / 20):
        edge = pen(theme.GOLD, 3.2) if lit else pen(theme.CREAM, 1.1)
        use(painter, COLOURS[subject], edge)
        painter.drawPolygon(_ring(6, 10.6, 0))
        painter.fillPath(_glyph(subject), theme.CREAM)


def draw_seal(painter: QPainter, centre: QPointF, size: float, label: str = "") -> None:
    """Draws a seal of red wax, with a star pressed into it unless there is a label."""
    with placed(painter, centre, size / 40):
        wax = QRadialGradient(QPointF(-6, -8), 32)
        wax.setColorAt(0, theme.WAX.lighter(135))
        wax.setColorAt(1, theme.WAX.darker(130))
        use(painter, wax, pen(theme.WAX.darker(175), 1))
        painter.drawPolygon(_ring(56, 19, 1.1))
        use(painter, theme.WAX.darker(108), pen(theme.WAX.darker(155), 1.4))
        painter.drawEllipse(ORIGIN, 14, 14)
        if label:
            text(painter, around(ORIGIN, 26, 26), label, theme.sans(24, bold=True), theme.CREAM)
        else:
            use(painter, theme.PALE_GOLD)
            painter.drawPolygon([_polar(4 if n % 2 else 10.5, n / 16) for n in range(16)])


def _polar(radius: float, turns: float) -> QPointF:
    return QPointF(math.sin(turns * math.tau), -math.cos(turns * math.tau)) * radius


@cache
def _ring(corners: int, radius: float, wobble: float) -> QPolygonF:
    turns = (n / corners for n in range(corners))
    return QPolygonF([_polar(radius + wobble * math.sin(7 * math.tau * t), t) for t in turns])


@cache
def _glyph(subject: Subject) -> QPainterPath:
    """Returns a subject's outline: a paw, a wing, a tulip, a house, waves or a cloud."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    match subject:
        case Subject.ANIMAL:
            path.moveTo(0, -0.6)
            path.cubicTo(2.6, -0.6, 6.4, 5.6, 2.2, 5.7)
            path.quadTo(0, 5, -2.2, 5.7)
            path.cubicTo(-6.4, 5.6, -2.6, -0.6, 0, -0.6)
            for x, y in ((-5.2, -0.9), (-2, -4.3), (2, -4.3), (5.2, -0.9)):
                path.addEllipse(QPointF(x, y), 1.6, 2.1)
        case Subject.WINGS:
            path.moveTo(-5.4, 5.4)
            path.cubicTo(-8.5, -2.5, -1, -4.4, 7, -6)
            path.cubicTo(7, -3.4, 4.4, -2, 0.6, -1.3)
            path.lineTo(5.6, -1.5)
            path.cubicTo(5, 0.8, 2.6, 1.7, -0.9, 1.8)
            path.lineTo(3, 2.3)
            path.cubicTo(1.6, 4.8, -2, 4.2, -5.4, 5.4)
        case Subject.PLANT:
            path.moveTo(0, 1)
            path.cubicTo(-4, 0.6, -4.4, -3, -3.8, -6.4)
            for x, y in ((-1.7, -4.2), (0, -7.2), (1.7, -4.2), (3.8, -6.4)):
                path.lineTo(x, y)
            path.cubicTo(4.4, -3, 4, 0.6, 0, 1)
            path.addRect(QRectF(-0.7, 0, 1.4, 7.2))
            for side in (-1, 1):
                path.moveTo(0.7 * side, 6.4)
                path.quadTo(1 * side, 2.2, 5.8 * side, 1.8)
                path.quadTo(5 * side, 6, 0.7 * side, 6.4)
        case Subject.BUILDING:
            half = ((1.4, 1.2), (1.4, 5.6), (4.7, 5.6), (4.7, -0.4), (6.8, -0.4), (0, -7))
            corners = (*half, *((-x, y) for x, y in reversed(half)))
            path.addPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
        case Subject.WATER:
            xs = [step / 2 for step in range(-13, 14)]
            for y in (-3.9, 0, 3.9):
                crest = [QPointF(x, y + 1.1 * math.sin(x * 0.97)) for x in xs]
                band = QPointF(0, 1)
                path.addPolygon([p - band for p in crest] + [p + band for p in crest[::-1]])
        case Subject.SKY:
            for x, y, radius in ((-4.2, 1.4, 2.8), (-0.6, -1.4, 3.9), (3.9, 0.9, 3.3)):
                path.addEllipse(QPointF(x, y), radius, radius)
            path.addRect(QRectF(-4.2, 0, 8.1, 4.2))
    return path
