"""Draws a scoring card's condition as a small picture."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.cards import Element
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, pen, placed, text
from kunstwerk_qt.ui.art.symbols import draw_glyph

_GLYPHS = dict(zip("hsxt", Element, strict=True))
_STEP, _HEIGHT = 25, 27


def draw_pictogram(painter: QPainter, rect: QRectF, pictogram: str) -> None:
    """Draws a pictogram: a row of marks, one for each word of its notation.

    h, s, x and t are the elements, A and B stand for any one element, and other words are signs.
    Brackets make a swatch, in which a digit is its position and so its colour.
    """
    words = pictogram.split()
    scale = min(rect.height() / _HEIGHT, rect.width() / (_STEP * max(1, len(words))))
    with placed(painter, rect.center(), scale):
        for index, word in enumerate(words):
            centre = QPointF((index - (len(words) - 1) / 2) * _STEP, 0)
            if word.startswith("["):
                _draw_swatch(painter, centre, word.strip("[]"))
            else:
                _draw_mark(painter, centre, word, 21)


def _draw_swatch(painter: QPainter, centre: QPointF, content: str) -> None:
    rect = around(centre, _STEP - 3, _HEIGHT)
    if content[-1:].isdigit():
        box(painter, rect, 5, theme.SWATCHES[int(content[-1])])
        content = content[:-1]
    else:
        edge = pen(theme.SOFT_INK, 1, dashed=not content)
        box(painter, rect, 5, theme.LINEN if content else None, edge)
    _draw_mark(painter, centre, content, 17)


def _draw_mark(painter: QPainter, centre: QPointF, mark: str, size: int) -> None:
    rect = around(centre, size, size)
    if mark in _GLYPHS:
        draw_glyph(painter, _GLYPHS[mark], centre, size)
    elif mark.isalpha():
        fill, ink = (theme.INK, theme.CREAM) if mark == "A" else (theme.CREAM, theme.INK)
        box(painter, rect, size / 2, fill, pen(theme.INK, 1.2))
        text(painter, rect, mark, theme.sans(size - 7, bold=True), ink)
    else:
        text(painter, rect, mark, theme.sans(size, bold=True), theme.INK)
