"""Paints the pieces that the window draws by itself, as pictures for the page in a browser."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from kunstwerk_qt.rules.cards import SYMBOLS, Element, Subject
from kunstwerk_qt.ui.art import card, painting, pieces, subjects, symbols, theme
from kunstwerk_qt.ui.art.drawing import SMOOTH, around, grown
from kunstwerk_qt.ui.export.poster import PICTURE_ONLY

SQUARE, MIDDLE = around(QPointF(), 20, 20), QPointF()
SIGN, LARGE_SIGN = 112, 160  # In pixels.
FRAME_REACH = 22  # In card units, as the page's styles and scripts have it.


def paint_page_pieces() -> dict[str, QImage]:
    """Returns each picture by its name below resources/art."""
    pictures = {}
    for name, symbol in SYMBOLS.items():
        draw = partial(symbols.draw_symbol, symbol=symbol, centre=MIDDLE, size=20)
        pictures[f"signs/{name}"] = _painted(SQUARE, SIGN, draw)
    for element in Element:
        draw = partial(symbols.draw_glyph, element=element, centre=MIDDLE, size=20)
        pictures[f"signs/bare-{element}"] = _painted(SQUARE, SIGN, draw)
    for subject in Subject:
        draw = partial(subjects.draw_subject, subject=subject, centre=MIDDLE, size=17.6)
        pictures[f"signs/{subject}"] = _painted(SQUARE, SIGN, draw)
    for colour in range(len(theme.RIBBONS)):
        draw = partial(pieces.draw_ribbon, colour=colour, centre=MIDDLE, size=14)
        pictures[f"pieces/ribbon-{colour}"] = _painted(SQUARE, SIGN, draw)
    seal = partial(subjects.draw_seal, centre=MIDDLE, size=19)
    award = partial(pieces.draw_audience_award, centre=QPointF(0, -2.3), size=14)
    return pictures | {
        "pieces/seal": _painted(SQUARE, LARGE_SIGN, seal),
        "pieces/award": _painted(SQUARE, LARGE_SIGN, award),
        "pieces/banner": _painted(grown(card.BANNER, 4), 808, card.draw_blank_banner),
        "pieces/frame": _frame(card.CARD),
        "pieces/short-frame": _frame(PICTURE_ONLY),
    }


def _frame(picture: QRectF) -> QImage:
    return _painted(grown(picture, FRAME_REACH), 928, partial(painting.draw_frame, picture=picture))


def _painted(area: QRectF, width: int, draw: Callable[[QPainter], None]) -> QImage:
    scale = width / area.width()
    image = QImage(width, round(area.height() * scale), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.scale(scale, scale)
        painter.translate(-area.topLeft())
        draw(painter)
    return image
