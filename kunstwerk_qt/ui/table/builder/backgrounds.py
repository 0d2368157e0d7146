"""The dealt backgrounds beside the easel."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.backgrounds import dealt_backgrounds
from kunstwerk_qt.rules.variants import commissions
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import box, pen, text
from kunstwerk_qt.ui.art.subjects import draw_subject
from kunstwerk_qt.ui.controls.background_sheet import background_label, draw_thumbnail
from kunstwerk_qt.ui.scene.item import FocusStop
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import variants
from kunstwerk_qt.wording.language import translate


class DealtBackgrounds(TableItem):
    """Thumbnails of the player's dealt backgrounds, to click or to drag onto the easel."""

    chosen = Signal(str)
    more_wanted = Signal()

    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(layout.BACKGROUNDS, snapshot)
        self._carried: str | None = None
        self.draggable = True
        self.make_clickable()
        self.clicked.connect(self._click)
        self.drag_started.connect(self._pick_up)
        self.dropped.connect(self._drop)

    @property
    def more(self) -> QRectF:
        """The button for all other backgrounds. With commissions, there is none."""
        if self.snapshot.state.setup.commissions:
            return QRectF()
        return layout.background_cell(len(self.thumbnails())).adjusted(0, 0, 0, -26)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        chosen, subject = snapshot.draft.background, snapshot.pointer.pointed_subject
        return snapshot.seat, snapshot.state.exhibition, chosen, subject

    def display(self, snapshot: TableSnapshot) -> None:
        super().display(snapshot)
        self.setVisible(not snapshot.hands_off or bool(snapshot.state.setup.commissions))
        self.setEnabled(not snapshot.hands_off)

    def thumbnails(self) -> dict[str, QRectF]:
        dealt = dealt_backgrounds(self.snapshot.state, self.snapshot.seat)
        return {name: layout.background_cell(index) for index, name in enumerate(dealt)}

    def aim_at(self, point: QPointF) -> str | None:
        return next((name for name, at in self.thumbnails().items() if at.contains(point)), None)

    def tip(self, point: QPointF) -> str:
        if name := self.aim_at(point):
            shows = variants.shows([commissions.subject_of(self.snapshot.state.setup, name)])
            return background_label(name) + f" ({shows})" * bool(shows)
        return translate("Easel", "Choose another background") if self.more.contains(point) else ""

    def stops(self) -> Iterator[FocusStop]:
        for rect in filter(QRectF.isValid, (*self.thumbnails().values(), self.more)):
            yield FocusStop(self, rect, self.tip(rect.center()))

    def draw(self, painter: QPainter) -> None:
        for name, rect in self.thumbnails().items():
            draw_thumbnail(painter, rect, name, name == self.snapshot.draft.background)
            if subject := commissions.subject_of(self.snapshot.state.setup, name):
                lit = subject == self.snapshot.pointer.pointed_subject
                draw_subject(painter, subject, rect.bottomRight() - QPointF(13, 14), 24, lit)
        if self.more.isValid():
            dealt = self.snapshot.draft.background in self.thumbnails()
            outline = pen(theme.MIST) if dealt else pen(theme.GOLD, 2.5)
            box(painter, self.more, 4, theme.DUSK, outline)
            text(painter, self.more, "+", theme.sans(22), theme.CREAM)

    def _click(self, point: QPointF) -> None:
        if name := self.aim_at(point):
            self.chosen.emit(name)
        elif self.more.contains(point):
            self.more_wanted.emit()

    def _pick_up(self, point: QPointF) -> None:
        self._carried = self.aim_at(point)

    def _drop(self, point: QPointF) -> None:
        if self._carried and layout.EASEL.contains(point):
            self.chosen.emit(self._carried)
