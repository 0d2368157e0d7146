"""Draws text with the symbols of elements and subjects in it."""

import html

from PySide6.QtCore import QBuffer, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QImageWriter, QPainter

from kunstwerk_qt.rules.cards import Element, Subject
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import (
    CENTRE,
    SMOOTH,
    paragraph,
    placed,
    set_line,
    text,
    text_width,
)
from kunstwerk_qt.ui.art.subjects import draw_subject
from kunstwerk_qt.ui.art.symbols import draw_glyph, draw_symbol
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


def symbol_paragraph(
    painter: QPainter,
    rect: QRectF,
    words: str,
    style: theme.Type,
    colour: QColor,
    align: Qt.AlignmentFlag = CENTRE,
    from_top: bool = False,
) -> None:
    """Draws wrapped text as `paragraph` does, with a symbol in place of each mark."""
    if words.translate(_BLANKED) == words:
        paragraph(painter, rect, words, style, colour, align, from_top)
        return
    for pixels in range(style.pixels, int(style.size * style.least_scale) - 1, -1):
        fitting = style.exactly(pixels)
        lines = [
            line for part in words.split("\n") for line in _wrapped(part, fitting, rect.width())
        ]
        step = QFontMetricsF(fitting.font()).lineSpacing()
        if len(lines) * step <= rect.height():
            break
    top = rect.top() if from_top else rect.center().y() - len(lines) * step / 2
    for number, line in enumerate(lines):
        place = QRectF(rect.left(), top + number * step, rect.width(), step)
        symbol_line(painter, place, line, fitting, colour, align)


def as_html(words: str, pixels: int, ratio: float) -> str:
    """Escapes plain text for Qt's rich text, with an image in place of each element's mark."""
    markup = html.escape(words)
    for element in (own for own in Element if SYMBOL_MARKS[own] in markup):
        side = round(pixels * ratio)
        image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.setRenderHints(SMOOTH)
            draw_symbol(painter, element, QPointF(side, side) / 2, side)
        QImageWriter(png := QBuffer(), b"png").write(image)
        source = f"data:image/png;base64,{bytes(png.data().toBase64().data()).decode()}"
        tag = f"<img src='{source}' width='{pixels}' height='{pixels}' align='middle'>"
        markup = markup.replace(SYMBOL_MARKS[element], tag)
    return markup


def _wrapped(words: str, style: theme.Type, width: float) -> list[str]:
    lines: list[str] = []
    for word in words.split(" "):
        if lines and text_width(f"{lines[-1]} {word}".translate(_BLANKED), style) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
