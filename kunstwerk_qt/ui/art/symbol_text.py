"""Draws text with the symbols of elements and subjects in it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from kunstwerk_qt.rules.cards import Subject
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import CENTRE, placed, set_line, text, text_width
from kunstwerk_qt.ui.art.subjects import draw_subject
from kunstwerk_qt.ui.art.symbols import draw_glyph
from kunstwerk_qt.wording.verdicts import SYMBOL_MARKS

EM_SPACE = "\u2003"
_SYMBOLS = {mark: symbol for symbol, mark in SYMBOL_MARKS.items()}
_BLANKED = str.maketrans(dict.fromkeys(_SYMBOLS, EM_SPACE))


def symbol_line(
    painter: QPainter,
    rect: QRectF,
    words: str,
    style: theme.Type,
    colour: QColor,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """Draws one line as `text` does, with a symbol in place of each of the `SYMBOL_MARKS`."""
    blanked = words.translate(_BLANKED)
    text(painter, rect, blanked, style, colour, align)
    if blanked == words:
        return
    line = set_line(blanked, style, rect.width(), align, (), theme.lettering())
    metrics, size = QFontMetricsF(line.font), style.pixels * 0.92
    origin = QPointF(rect.left() + line.placement.dx(), rect.center().y())
    with placed(painter, origin, line.placement.m11()):
        for index, letter in enumerate(line.words):
            if letter == EM_SPACE:
                middle = metrics.horizontalAdvance(line.words[: index + 1]) - style.pixels / 2
                if isinstance(symbol := _SYMBOLS[words[index]], Subject):
                    draw_subject(painter, symbol, QPointF(middle, 0), style.pixels * 1.1)
                else:
                    draw_glyph(painter, symbol, QPointF(middle, 0), size)


def symbol_caption(
    painter: QPainter, rect: QRectF, words: str, style: theme.Type, colour: QColor
) -> None:
    """Draws text with symbols in one line if it fits, or else in two of about equal length."""

    def width(line: str) -> float:
        return text_width(line.translate(_BLANKED), style)

    breaks = [(words[:at], words[at + 1 :]) for at, letter in enumerate(words) if letter == " "]
    lines: tuple[str, ...] = (words,)
    if breaks and width(words) > rect.width():
        lines = min(breaks, key=lambda halves: max(map(width, halves)))
    for number, line in enumerate(lines):
        offset = (number - (len(lines) - 1) / 2) * rect.height() / 2
        symbol_line(painter, rect.translated(0, offset), line, style, colour)
