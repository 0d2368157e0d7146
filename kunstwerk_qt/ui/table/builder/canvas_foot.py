"""The foot of the painting on the easel: its title and its swatches."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.cards import Bonus, Element, Face, Spot, visible_face
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import (
    BANNER,
    SWATCHES,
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
from kunstwerk_qt.ui.controls.title_field import TitleField
from kunstwerk_qt.ui.scene import stamps
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording.language import current_titles, translate

EVERY_SYMBOL: Face = (*zip(Element, Bonus, strict=True), ())


class CanvasTitle(TableItem):
    """The banner with the painting's title, or on an empty easel an invitation to lay cards."""

    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(layout.on_painting(grown(BANNER, 6)), snapshot, overhang=0)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return _title(snapshot) or snapshot.hands_off

    def make_stamps(self) -> None:
        """Fills the cache with the blank banner ahead of a drag."""

        def draw(painter: QPainter) -> None:
            with card_units(painter, layout.PAINTING):
                _stamp_banner(painter)

        stamps.rehearse(self.pixels_per_unit(), draw)

    def draw(self, painter: QPainter) -> None:
        with card_units(painter, layout.PAINTING):
            if self.snapshot.on_easel:
                _stamp_banner(painter)
                write_on_banner(painter, _title(self.snapshot))
            elif not self.snapshot.hands_off:
                invitation = translate("Easel", "Lay three cards here")
                text(painter, QRectF(16, 508, 388, 52), invitation, theme.serif(34), theme.SOFT_INK)


class CanvasFoot(TableItem):
    """The swatches that show on the easel, with a dashed outline for each gap."""

    def __init__(self, snapshot: TableSnapshot) -> None:
        # A lit symbol's halo reaches up over the banner.
        super().__init__(layout.on_painting(SWATCHES.adjusted(0, -18, 0, 0)), snapshot, overhang=0)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return visible_face(snapshot.on_easel), snapshot.lit, snapshot.player.finished

    def make_stamps(self) -> None:
        """Fills the cache with every gap, brush mark and symbol ahead of a drag."""

        def draw(painter: QPainter) -> None:
            with card_units(painter, layout.PAINTING):
                for position in range(len(EVERY_SYMBOL)):
                    _stamp_gap(painter, position)
                    _stamp_swatch(painter, EVERY_SYMBOL, position)

        stamps.rehearse(self.pixels_per_unit(), draw)

    def draw(self, painter: QPainter) -> None:
        snapshot, face = self.snapshot, visible_face(self.snapshot.on_easel)
        with card_units(painter, layout.PAINTING):
            for position, swatch in enumerate(face):
                if not (swatch or snapshot.player.finished):
                    _stamp_gap(painter, position)
                elif swatch and not snapshot.lit:
                    _stamp_swatch(painter, face, position)
            if snapshot.lit:
                draw_swatches(painter, face, snapshot.lit)


def _title(snapshot: TableSnapshot) -> str:
    return snapshot.title or current_titles().title(snapshot.on_easel)


def _stamp_banner(painter: QPainter) -> None:
    stamps.stamp(painter, "banner", grown(BANNER, 4), draw_blank_banner)


def _stamp_gap(painter: QPainter, position: int) -> None:
    draw = partial(_draw_gap, position=position)
    stamps.stamp(painter, ("gap", position), swatch_rect(position), draw)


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


class CanvasTitleField(TitleField):
    """The field over the easel's banner. It is there once a painting has its three cards."""

    def __init__(self) -> None:
        banner = layout.on_painting(BANNER)
        super().__init__(banner, theme.serif(17), QPointF(banner.right() + 7, banner.center().y()))

    def display(self, snapshot: TableSnapshot) -> None:
        self.show_title(snapshot.draft.stack, snapshot.draft.title)
        wanted = snapshot.draft.full or bool(snapshot.draft.title)
        self.setVisible(wanted and not snapshot.hands_off)
