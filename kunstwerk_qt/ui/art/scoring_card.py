"""Draws the front of a scoring card."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, pen, saved, shadow, text
from kunstwerk_qt.ui.art.pictogram import draw_pictogram
from kunstwerk_qt.ui.art.pieces import draw_ribbon
from kunstwerk_qt.ui.art.symbol_text import symbol_line

SIZE, RADIUS, TABLE_TOP = QSizeF(169, 120), 9, 80


def strip(rect: QRectF, top: float, height: float) -> QRectF:
    """Returns a band across the whole of `rect`, which begins `top` below its upper edge."""
    return QRectF(rect.left(), rect.top() + top, rect.width(), height)


def draw_blank(painter: QPainter, rect: QRectF, index: int, name: str, header: float) -> None:
    """Draws the paper, and a coloured band, `header` high, with the card's ribbon and name."""
    box(painter, rect, RADIUS, theme.PAPER)
    band = strip(rect, 0, header)
    with saved(painter):
        painter.setClipRect(band.adjusted(-1, -1, 1, 0), Qt.ClipOperation.IntersectClip)
        box(painter, rect, RADIUS, theme.RIBBONS[index])
    draw_ribbon(
        painter, index, QPointF(band.left() + header * 0.6, band.center().y()), header * 0.6
    )
    style = theme.serif(round(header * 0.66), bold=True)
    text(painter, band.adjusted(header * 1.15, 0, -6, 0), name, style, theme.PAPER, LEFT)


def draw_front(
    painter: QPainter, rect: QRectF, index: int, name: str, pictogram: str, line: str
) -> None:
    """Draws all but the point table. `index` is the card's field, and so its colour."""
    inner = rect.adjusted(6, 0, -6, 0)
    shadow(painter, rect, RADIUS, 3)
    draw_blank(painter, rect, index, name, 27)
    draw_pictogram(painter, strip(inner, 31, 26), pictogram)
    symbol_line(painter, strip(inner, 60, 17), line, theme.sans(13), theme.INK)


def table_rect(card: QRectF) -> QRectF:
    return strip(card.adjusted(6, 0, -6, 0), TABLE_TOP, 35)


def draw_point_table(
    painter: QPainter,
    rect: QRectF,
    index: int,
    entries: Sequence[int],
    held: int = 0,
    reached: int = 0,
) -> None:
    """Draws the point table, and marks the ribbons `held` and those that would be `reached`."""
    step = min(42, (rect.width() + 4) / len(entries))
    left = rect.center().x() - (step * len(entries) - 4) / 2
    for ribbons, points in enumerate(entries, 1):
        cell = QRectF(left + step * (ribbons - 1), rect.top(), step - 4, rect.height())
        ink = theme.PAPER if ribbons == held else theme.INK
        if ribbons == held:
            box(painter, cell, 6, theme.RIBBONS[index])
        elif ribbons == reached:
            box(painter, cell, 6, theme.PALE_GOLD, pen(theme.DARK_GOLD, 1.4))
        else:
            box(painter, cell, 6, theme.faded(theme.LINEN, 0.7))
        text(painter, strip(cell, 2, 13), f"{ribbons}×", theme.sans(11), ink)
        text(painter, strip(cell, 15, 19), str(points), theme.sans(16, bold=True), ink)
