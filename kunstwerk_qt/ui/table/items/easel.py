"""The easel, and the rack of its three layers."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from kunstwerk_qt.rules.draft import TOP
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import box, grown, pen, text, use
from kunstwerk_qt.ui.art.painting import draw_frame, frame_rect
from kunstwerk_qt.ui.art.wood import draw_wood
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.scene import stamps
from kunstwerk_qt.ui.scene.item import FocusStop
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
        for x in (frame.left() + 34, middle, frame.right() - 34):
            draw_wood(
                painter, QRectF(x - 8, frame.bottom(), 16, stand.bottom() - frame.bottom() + 6)
            )
        draw_wood(painter, QRectF(middle - 8, stand.top(), 16, 30))
        draw_frame(painter, layout.PAINTING)
        draw_wood(painter, QRectF(middle - 36, frame.top() - 7, 72, 11))
        draw_wood(painter, QRectF(stand.left(), frame.bottom() - 1, stand.width(), 12))


class LayerRack(TableItem):
    """The three slots beside the easel, in which its cards lie from bottom to top."""

    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(layout.LAYERS, snapshot)
        self.make_clickable()
        self.unsetCursor()

    def depends_on(self, snapshot: TableSnapshot) -> object:
        pointer = snapshot.pointer
        layers = snapshot.easel.layers
        lit = layers.index(pointer.held) if pointer.trying and pointer.held in layers else None
        return lit, bool(pointer.held or pointer.selected), [*map(bool, layers)]

    def stops(self) -> Iterator[FocusStop]:
        """Yields the empty layers, but only while a card waits to be laid."""
        for layer, card in enumerate(self.snapshot.easel.layers):
            if self.snapshot.pointer.selected and not card:
                yield FocusStop(self, layout.layer_slot(layer), descriptions.layer_name(layer))

    def make_stamps(self) -> None:
        """Fills the cache with the slots as they look while a card is held."""

        def draw(painter: QPainter) -> None:
            for layer in range(TOP + 1):
                for lit, covered in ((False, False), (False, True), (True, True)):
                    _stamp_slot(painter, layer, lit, True, covered)

        stamps.rehearse(self.pixels_per_unit(), draw)

    def draw(self, painter: QPainter) -> None:
        pointer = self.snapshot.pointer
        waiting = bool(pointer.held or pointer.selected)
        for layer, card in enumerate(self.snapshot.easel.layers):
            lit = bool(pointer.trying and card == pointer.held)
            _stamp_slot(painter, layer, lit, waiting, card is not None)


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
        self.setVisible(not snapshot.hands_off and any(snapshot.draft.layers[self.lower :][:2]))

    def draw_label(self, painter: QPainter, ink: QColor) -> None:
        use(painter, None, pen(ink, 1.5))
        for way in (-1, 1):
            tip = self.rect.center() + QPointF(3.6 * way, 6 * way)
            painter.drawLine(tip, tip - QPointF(0, 12 * way))
            painter.drawPolyline(
                [tip - QPointF(2.8, 3.4 * way), tip, tip - QPointF(-2.8, 3.4 * way)]
            )


def _short_name(layer: int) -> str:
    return (translate("Easel", "bottom"), translate("Easel", "middle"), translate("Easel", "top"))[
        layer
    ]


def _stamp_slot(painter: QPainter, layer: int, lit: bool, waiting: bool, covered: bool) -> None:
    look, bounds = (layer, lit, waiting, covered), grown(layout.layer_slot(layer), 3)
    stamps.stamp(painter, ("layer", *look), bounds, partial(_draw_slot, *look))


def _draw_slot(layer: int, lit: bool, waiting: bool, covered: bool, painter: QPainter) -> None:
    fill, outline = theme.faded(theme.NIGHT, 0.3), pen(theme.faded(theme.MIST, 0.45), 1, True)
    if covered:
        fill, outline = theme.faded(theme.MIST, 0.22), pen(theme.faded(theme.MIST, 0.2))
    if lit:
        fill, outline = theme.faded(theme.GOLD, 0.4), pen(theme.GOLD, 2.5)
    elif waiting:
        outline = pen(theme.GOLD, 1.5, dashed=True)
    slot = layout.layer_slot(layer)
    box(painter, grown(slot, 1.5), 5, fill, outline)
    if not covered:  # The name would show through a card.
        text(painter, slot, _short_name(layer), theme.sans(13), theme.MIST)
