"""The foot of the painting on the easel: its title and its swatches."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.cards import Face, Spot, visible_face
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import (
    BANNER,
    CARD,
    SYMBOL_SIZE,
    card_units,
    draw_blank_banner,
    draw_brush_mark,
    draw_swatches,
    swatch_rect,
    symbol_centre,
    write_on_banner,
)
from kunstwerk_qt.ui.art.drawing import around, box, grown, pen, text
from kunstwerk_qt.ui.art.symbols import draw_symbol
from kunstwerk_qt.ui.language import current_titles, translate
from kunstwerk_qt.ui.scene import stamps
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.sight import Sight, TableItem

TOP = (BANNER.top() - 6) / CARD.height()  # As a share of the painting's height.


class Foot(TableItem):
    def __init__(self, sight: Sight) -> None:
        painting = layout.PAINTING
        super().__init__(painting.adjusted(0, painting.height() * TOP, 0, 0), sight, overhang=0)

    def depends_on(self, sight: Sight) -> object:
        return sight.on_easel, sight.lit, sight.hands_off, sight.player.finished

    def draw(self, painter: QPainter) -> None:
        sight, face = self.sight, visible_face(self.sight.on_easel)
        with card_units(painter, layout.PAINTING):
            if sight.on_easel:
                stamps.stamp(painter, "banner", grown(BANNER, 4), draw_blank_banner)
                write_on_banner(painter, current_titles().title(sight.on_easel))
            elif not sight.hands_off:
                invitation = translate("Easel", "Lay three cards here")
                text(painter, QRectF(16, 508, 388, 52), invitation, theme.serif(34), theme.SOFT_INK)
            for position, swatch in enumerate(face):
                if not (swatch or sight.player.finished):
                    draw = partial(_draw_gap, position=position)
                    stamps.stamp(painter, ("gap", position), swatch_rect(position), draw)
                elif swatch and not sight.lit:
                    _stamp_swatch(painter, face, position)
            if sight.lit:
                draw_swatches(painter, face, sight.lit)


def _stamp_swatch(painter: QPainter, face: Face, position: int) -> None:
    mark = partial(draw_brush_mark, position=position)
    stamps.stamp(painter, ("mark", position), swatch_rect(position), mark)
    for row, symbol in enumerate(face[position]):
        centre = symbol_centre(face, Spot(position, row))
        draw = partial(draw_symbol, symbol=symbol, centre=centre, size=SYMBOL_SIZE)
        stamps.stamp(painter, symbol, grown(around(centre, SYMBOL_SIZE, SYMBOL_SIZE), 2), draw)


def _draw_gap(painter: QPainter, position: int) -> None:
    outline = pen(theme.faded(theme.SWATCHES[position], 0.7), 2.5, dashed=True)
    box(painter, grown(swatch_rect(position), -7), 24, None, outline)
