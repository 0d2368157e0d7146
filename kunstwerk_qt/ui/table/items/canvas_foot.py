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
from kunstwerk_qt.ui.scene import stamps
from kunstwerk_qt.ui.services.language import current_titles, translate
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.snapshot import TableSnapshot

TOP = (BANNER.top() - 6) / CARD.height()  # As a share of the painting's height.


class CanvasFoot(TableItem):
    def __init__(self, snapshot: TableSnapshot) -> None:
        painting = layout.PAINTING
        super().__init__(painting.adjusted(0, painting.height() * TOP, 0, 0), snapshot, overhang=0)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return snapshot.on_easel, snapshot.lit, snapshot.hands_off, snapshot.player.finished

    def draw(self, painter: QPainter) -> None:
        snapshot, face = self.snapshot, visible_face(self.snapshot.on_easel)
        with card_units(painter, layout.PAINTING):
            if snapshot.on_easel:
                stamps.stamp(painter, "banner", grown(BANNER, 4), draw_blank_banner)
                write_on_banner(painter, current_titles().title(snapshot.on_easel))
            elif not snapshot.hands_off:
                invitation = translate("Easel", "Lay three cards here")
                text(painter, QRectF(16, 508, 388, 52), invitation, theme.serif(34), theme.SOFT_INK)
            for position, swatch in enumerate(face):
                if not (swatch or snapshot.player.finished):
                    draw = partial(_draw_gap, position=position)
                    stamps.stamp(painter, ("gap", position), swatch_rect(position), draw)
                elif swatch and not snapshot.lit:
                    _stamp_swatch(painter, face, position)
            if snapshot.lit:
                draw_swatches(painter, face, snapshot.lit)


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
