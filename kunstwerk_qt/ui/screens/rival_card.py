"""Draws a rival on a paper card, for choosing one and for the score against them."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.progress import rivals
from kunstwerk_qt.rules.seats import Rival
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, around, box, paragraph, shadow, text
from kunstwerk_qt.ui.art.pieces import draw_portrait
from kunstwerk_qt.wording.advice import level_name
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.rivals import style

PORTRAIT = 176


def about(rival: Rival, foot: str) -> str:
    """Returns the card's level, style and foot as sentences, for a screen reader."""
    return sentences(level_name(rivals.LEVELS[rival]), style(rival), foot)


def draw_rival_card(painter: QPainter, rect: QRectF, rival: Rival, foot: str) -> None:
    shadow(painter, rect, 10, 2)
    box(painter, rect, 10, theme.PAPER)
    centre = QPointF(rect.left() + 14 + PORTRAIT / 2, rect.center().y() - 18)
    draw_portrait(painter, around(centre, PORTRAIT, PORTRAIT), rival)
    line = QRectF(rect.left() + PORTRAIT + 28, centre.y() - 80, rect.width() - PORTRAIT - 40, 42)
    text(painter, line, rivals.name_of(rival), theme.serif(34), theme.INK, LEFT)
    level = level_name(rivals.LEVELS[rival])
    text(painter, line.translated(0, 34), level, theme.sans(16, bold=True), theme.PLUM, LEFT)
    words = QRectF(line.left(), line.top() + 74, line.width(), 96)
    paragraph(painter, words, style(rival), theme.sans(16), theme.INK, LEFT, from_top=True)
    strip = QRectF(rect.left() + 12, rect.bottom() - 44, rect.width() - 24, 34)
    box(painter, strip, 8, theme.faded(theme.LINEN, 0.7))
    text(painter, strip.adjusted(8, 0, -8, 0), foot, theme.sans(17, bold=True), theme.INK)
