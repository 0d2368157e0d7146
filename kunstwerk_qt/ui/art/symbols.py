"""Draws the four elements and their bonus symbols, which can be told apart without colour."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from kunstwerk_qt.rules.cards import Bonus, Element, Symbol
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import box, pen, placed, use


def draw_symbol(painter: QPainter, symbol: Symbol, centre: QPointF, size: float) -> None:
    """Draws a swatch's symbol: an element on a light disc, a bonus inverted on a dark tile."""
    if isinstance(symbol, Bonus):
        with placed(painter, centre, size / 20):
            box(painter, QRectF(-9.5, -9.5, 19, 19), 2.6, theme.INK, pen(theme.GOLD, 0.9))
        draw_glyph(painter, symbol.element, centre, size * 0.7, theme.CREAM)
    else:
        use(painter, theme.CREAM)
        painter.drawEllipse(centre, size / 2, size / 2)
        draw_glyph(painter, symbol, centre, size * 0.72)


def draw_glyph(
    painter: QPainter, element: Element, centre: QPointF, size: float, colour: QColor = theme.INK
) -> None:
    """Draws an element's bare sign, with no disc or tile behind it."""
    with placed(painter, centre, size / 20):
        match element:
            case Element.HUE:
                drop = QPainterPath(QPointF(0, -10))
                drop.cubicTo(2, -5, 6.6, -1.5, 6.6, 3)
                drop.cubicTo(6.6, 11.4, -6.6, 11.4, -6.6, 3)
                drop.cubicTo(-6.6, -1.5, -2, -5, 0, -10)
                painter.fillPath(drop, colour)
            case Element.SHAPE:
                use(painter, None, pen(colour, 2.5))
                painter.drawPolygon([QPointF(0, -8.8), QPointF(8.2, 5.6), QPointF(-8.2, 5.6)])
            case Element.TEXTURE:
                use(painter, None, pen(colour, 2.3))
                for offset in (-3.6, 3.6):
                    painter.drawLine(QLineF(offset + 1.3, -8, offset - 1.3, 8))
                    painter.drawLine(QLineF(-8, offset, 8, offset))
            case Element.TONE:
                disc = QRectF(-8, -8, 16, 16)
                use(painter, colour)
                painter.drawPie(disc, 90 * 16, 180 * 16)
                use(painter, None, pen(colour, 2))
                painter.drawEllipse(disc)
