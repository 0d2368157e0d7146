"""Draws tokens, ribbons, portraits, the audience’s rosette and the cloth they lie on."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF

from kunstwerk_qt.rules.seats import MAX_STRENGTH, Rival
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import SMOOTH, around, box, divided, pen, placed, saved, use
from kunstwerk_qt.ui.art.pictures import draw_picture

ORIGIN = QPointF()
CLOTH = "table/cloth"
GREY = len(theme.RIBBONS) - 1


def ribbon_colours(scoring_cards: int) -> tuple[int, ...]:
    """Returns, for each entry of a player's ribbons, its place in `theme.RIBBONS`."""
    return (*range(scoring_cards), GREY)


def draw_token(painter: QPainter, centre: QPointF, size: float) -> None:
    draw_picture(painter, "table/token", around(centre, size * 1.1, size * 1.1))


def draw_ribbon(painter: QPainter, colour: int, centre: QPointF, size: float) -> None:
    """Draws a ribbon whose head is `size` wide. Each colour has a mark of its own."""
    with placed(painter, centre - QPointF(0, size * 0.15), size / 20):
        _draw_rosette(painter, theme.RIBBONS[colour], theme.RIBBONS[colour].darker(118))
        painter.fillPath(_mark(colour), theme.CREAM)


def draw_portrait(painter: QPainter, rect: QRectF, rival: Rival) -> None:
    draw_picture(painter, f"portraits/{rival}", rect)


def draw_steps(painter: QPainter, rect: QRectF, strength: int, colour: QColor) -> None:
    """Draws the computer's nine steps as rising bars, filled up to this one."""
    bars = divided(rect, rect.width() / 40, *[1] * MAX_STRENGTH)
    for step, bar in enumerate(bars, 1):
        bar.setTop(bar.bottom() - bar.height() * (step + 1) / (MAX_STRENGTH + 1))
        box(painter, bar, bar.width() / 5, theme.faded(colour, 1 if step <= strength else 0.2))


def pin_audience_award(painter: QPainter, picture: QRectF) -> None:
    """Draws the audience award's rosette on the upper right corner of a picture's frame."""
    size = picture.width() * 0.14 + 8
    draw_audience_award(painter, picture.topRight() + QPointF(-size, size) * 0.22, size)


def draw_audience_award(painter: QPainter, centre: QPointF, size: float) -> None:
    with placed(painter, centre, size / 20):
        _draw_rosette(painter, theme.GOLD, theme.WINE)
        use(painter, theme.CREAM, pen(theme.DARK_GOLD, 0.5))
        painter.drawEllipse(ORIGIN, 6.8, 6.8)
        use(painter, theme.WINE)
        crown = ((-3.6, 3), (-4.6, -2.6), (-1.9, -0.2), (0, -4), (1.9, -0.2), (4.6, -2.6), (3.6, 3))
        painter.drawPolygon([QPointF(x, y) for x, y in crown])


def draw_favourite(painter: QPainter, centre: QPointF, size: float) -> None:
    """Draws the gold star that marks a favourite painting."""
    with placed(painter, centre, size / 12):
        use(painter, theme.GOLD, pen(theme.INK, 0.6))
        painter.drawPath(_mark(GREY))


def _draw_rosette(painter: QPainter, head: QColor, tails: QColor) -> None:
    edge = pen(theme.faded(theme.CREAM, 0.85), 0.9)
    use(painter, tails, edge)
    for side in (-1, 1):
        tail = ((0, 4), (6, 2), (9.5, 14), (5.4, 13), (3, 17))
        painter.drawPolygon([QPointF(side * x, y) for x, y in tail])
    silk = QLinearGradient(-8, -10, 8, 10)
    silk.setColorAt(0, head.lighter(128))
    silk.setColorAt(1, head.darker(108))
    use(painter, silk, edge)
    painter.drawPolygon(_pleats())


@cache
def _pleats() -> QPolygonF:
    return QPolygonF([_polar(9.6 + 0.55 * math.cos(n * math.pi / 3), n / 72) for n in range(72)])


@cache
def _mark(colour: int) -> QPainterPath:
    """Returns the mark of a ribbon's colour: a heart, a leaf, a diamond, a moon or a star."""
    mark = QPainterPath()
    if colour == 0:
        mark.moveTo(0, 5)
        mark.cubicTo(-9, -1, -3.5, -7.5, 0, -2.4)
        mark.cubicTo(3.5, -7.5, 9, -1, 0, 5)
    elif colour == 1:
        mark.moveTo(-4.2, 4.2)
        mark.cubicTo(-6, -3, -1, -5, 4.4, -4.4)
        mark.cubicTo(5, 1, 3, 6, -4.2, 4.2)
    elif colour == 2:
        mark.addPolygon(QPolygonF([_polar(4.4 if n % 2 else 5.8, n / 4) for n in range(4)]))
    elif colour == 3:
        mark.moveTo(1.5, -5.4)
        mark.cubicTo(-8, -5, -6.5, 8.5, 4.6, 3.6)
        mark.cubicTo(-1, 3.4, -2.6, -2, 1.5, -5.4)
    else:
        mark.addPolygon(QPolygonF([_polar(2.6 if n % 2 else 6, n / 10) for n in range(10)]))
    return mark


def _polar(radius: float, turns: float) -> QPointF:
    return QPointF(math.sin(turns * math.tau), -math.cos(turns * math.tau)) * radius


def draw_cloth(painter: QPainter, rect: QRectF) -> None:
    """Fills `rect` with the cloth that covers the table and the exhibition's wall."""
    painter.setRenderHints(SMOOTH)
    painter.fillRect(rect, theme.CLOTH)
    with saved(painter):
        painter.setOpacity(0.42)
        draw_picture(painter, CLOTH, rect)
