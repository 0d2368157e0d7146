"""The easel's stand, and the rack in which its three layers lie."""

from functools import partial
from itertools import product

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from kunstwerk_qt.rules.cards import Position
from kunstwerk_qt.rules.draft import TOP
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import box, grown, pen, text, use
from kunstwerk_qt.ui.art.painting import draw_frame, frame_rect
from kunstwerk_qt.ui.art.wood import draw_wood
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.scene import stamps
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording.language import translate


class EaselStand(TableItem):
    """The easel's wooden stand, and the frame around the painting."""

    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(layout.EASEL, snapshot, overhang=10)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return None

    def draw(self, painter: QPainter) -> None:
        frame, stand = frame_rect(layout.PAINTING), self.rect
        middle = stand.center().x()
        draw_wood(painter, QRectF(middle - 8, stand.top() - 2, 16, 30))
        draw_frame(painter, layout.PAINTING)
        draw_wood(painter, QRectF(middle - 32, frame.top() - 3, 64, 9))
        draw_wood(painter, QRectF(stand.left(), frame.bottom() - 2, stand.width(), 8))


class LayerRack(TableItem):
    """The three slots below the painting, each of which holds a layer's row."""

    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(layout.LAYERS, snapshot)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        pointer = snapshot.pointer
        return bool(pointer.held or pointer.selected), [*map(bool, snapshot.easel.layers)]

    def make_stamps(self) -> None:
        """Fills the cache with the slots as they look while a card is held."""

        def draw(painter: QPainter) -> None:
            for layer, covered in product(range(TOP + 1), (False, True)):
                _stamp_slot(painter, layer, True, covered)

        stamps.rehearse(self.pixels_per_unit(), draw)

    def draw(self, painter: QPainter) -> None:
        waiting = bool(self.snapshot.pointer.held or self.snapshot.pointer.selected)
        for layer, card in enumerate(self.snapshot.easel.layers):
            _stamp_slot(painter, layer, waiting, card is not None)


class SwapButton(Button):
    """A button that exchanges a layer with the one above it."""

    def __init__(self, lower: int) -> None:
        super().__init__(layout.swap_button(lower), str)
        self.lower = lower
        self.tooltip = lambda: translate("Easel", "Swap these two layers")

    def words(self) -> str:
        if self.lower:
            return translate("Spoken", "Swap the top and the middle layer")
        return translate("Spoken", "Swap the middle and the bottom layer")

    def display(self, snapshot: TableSnapshot) -> None:
        """Shows it beside a card, unless the totals of a card that is to be laid stand there."""
        busy = snapshot.hands_off or snapshot.pointer.held or snapshot.pointer.selected
        self.setVisible(not busy and any(snapshot.draft.layers[self.lower :][:2]))

    def draw_label(self, painter: QPainter, ink: QColor) -> None:
        use(painter, None, pen(ink, 1.5))
        for way in (-1, 1):
            tip = self.rect.center() + QPointF(3.6 * way, 6 * way)
            painter.drawLine(tip, tip - QPointF(0, 12 * way))
            painter.drawPolyline(
                [tip - QPointF(2.8, 3.4 * way), tip, tip - QPointF(-2.8, 3.4 * way)]
            )


def _stamp_slot(painter: QPainter, layer: int, waiting: bool, covered: bool) -> None:
    look, bounds = (layer, waiting, covered), grown(layout.layer_slot(layer), 1)
    stamps.stamp(painter, ("layer", *look), bounds, partial(_draw_slot, *look))


def _draw_slot(layer: int, waiting: bool, covered: bool, painter: QPainter) -> None:
    slot, edge = layout.layer_slot(layer), theme.GOLD if waiting else theme.faded(theme.MIST, 0.45)
    box(painter, grown(slot, -0.5), 7, theme.faded(theme.NIGHT, 0.3), pen(edge, 1, dashed=True))
    if not covered:
        columns = layout.layer_cell(layer, 0).united(layout.layer_cell(layer, Position.PURPLE))
        text(painter, columns, descriptions.short_layer_name(layer), theme.sans(13), theme.MIST)
