"""The totals that a card would give, at each place where it could land."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.draft import TOP
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, grown, pen, text
from kunstwerk_qt.ui.table import layout, zones
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.ui.table.zones import Area, Zone
from kunstwerk_qt.wording import play

CENTRES: dict[Zone, QPointF] = {
    **{
        layer: QPointF(layout.LAYERS.right() - 25, layout.layer_slot(layer).center().y())
        for layer in range(TOP + 1)
    },
    Area.EASEL: QPointF(layout.PAINTING.center().x(), layout.PAINTING.top() - 3),
    Area.HAND: QPointF(layout.PURSE.center().x(), layout.HAND_NOTE.center().y()),
    Area.MARKET: layout.BOX.center() + QPointF(0, 60),
}


class LandingTotal(TableItem):
    """A label with the easel's total if the held or selected card were put down in one zone."""

    def __init__(self, zone: Zone, snapshot: TableSnapshot) -> None:
        super().__init__(around(CENTRES[zone], 44, 23), snapshot, overhang=2)
        self.zone = zone
        self.points: int | None = None
        self.hide()

    def depends_on(self, snapshot: TableSnapshot) -> object:
        pointer = snapshot.pointer
        card = None if snapshot.in_transit else pointer.held or pointer.selected
        return card and (
            card,
            pointer.held,
            pointer.from_easel,
            snapshot.draft,
            snapshot.state.players,
        )

    def display(self, snapshot: TableSnapshot) -> None:
        news = not self.shows(snapshot)
        super().display(snapshot)
        if news:
            self.points = self._points()
            self.setVisible(self.points is not None)

    def draw(self, painter: QPainter) -> None:
        fill = theme.PALE_GOLD if self.points else theme.LINEN
        box(painter, self.rect, 11, fill, pen(theme.DARK_GOLD, 1.2))
        style = theme.Type(15, bold=bool(self.points), largest=16)
        text(painter, grown(self.rect, -3), play.gain(self.points or 0), style, theme.INK)

    def _points(self) -> int | None:
        snapshot, pointer = self.snapshot, self.snapshot.pointer
        card = pointer.held or pointer.selected
        if not card or snapshot.in_transit or snapshot.hands_off:
            return None
        if not (pointer.held or snapshot.draft.stack):  # That card is about to be taken.
            return None
        draft = zones.dropped(snapshot.state, snapshot.draft, card, self.zone, pointer.from_easel)
        return draft.as_painting(snapshot.state, snapshot.seat).points if draft else None
