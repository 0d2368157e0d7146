"""Choosing a background: the dealt ones beside the easel, and all unused ones on request."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.backgrounds import dealt_backgrounds, unused_backgrounds
from kunstwerk_qt.rules.variants import commissions
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import PICTURE, card_units
from kunstwerk_qt.ui.art.drawing import RIGHT, box, grown, pen, saved, shadow, text
from kunstwerk_qt.ui.art.painting import draw_background
from kunstwerk_qt.ui.art.subjects import draw_subject
from kunstwerk_qt.ui.scene.item import FocusStop
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import variants
from kunstwerk_qt.wording.language import in_alphabet, translate
from kunstwerk_qt.wording.play import background_name

ASPECT = PICTURE.height() / PICTURE.width()
MOST_OFFERED = 42  # A file may list any number.


class _Choice(TableItem):
    chosen = Signal(str)

    def __init__(self, rect: QRectF, snapshot: TableSnapshot, overhang: float = 3) -> None:
        super().__init__(rect, snapshot, overhang)
        self.make_clickable()
        self.clicked.connect(self._choose)

    def thumbnails(self) -> dict[str, QRectF]:
        raise NotImplementedError

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return snapshot.seat, snapshot.state.exhibition, snapshot.draft.background

    def stops(self) -> Iterator[FocusStop]:
        for name, rect in self.thumbnails().items():
            yield FocusStop(self, rect, self.label(name))

    def label(self, background: str) -> str:
        name = translate("Easel", "Background: {name}").format(name=background_name(background))
        shows = variants.shows([commissions.subject_of(self.snapshot.state.setup, background)])
        return f"{name} ({shows})" if shows else name

    def background_at(self, point: QPointF) -> str | None:
        return next(
            (name for name, rect in self.thumbnails().items() if rect.contains(point)), None
        )

    def aim_at(self, point: QPointF) -> object:
        return self.background_at(point)

    def draw_thumbnails(self, painter: QPainter) -> None:
        for name, rect in self.thumbnails().items():
            with saved(painter):
                painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
                with card_units(painter, rect):
                    draw_background(painter, name)
            if name == self.snapshot.draft.background:
                box(painter, grown(rect, 0.5), 2, None, pen(theme.GOLD, 2 + rect.width() / 50))

    def _choose(self, point: QPointF) -> None:
        if name := self.background_at(point):
            self.chosen.emit(name)


class DealtBackgrounds(_Choice):
    """Thumbnails of the player's dealt backgrounds, to click or to drag onto the easel."""

    more_wanted = Signal()

    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(layout.BACKGROUNDS, snapshot)
        self.more = QRectF() if snapshot.state.setup.commissions else layout.background_cell(3)
        self._carried: str | None = None
        self.draggable = True
        self.clicked.connect(self._ask_for_more)
        self.drag_started.connect(self._pick_up)
        self.dropped.connect(self._drop)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return super().depends_on(snapshot), snapshot.pointer.pointed_subject

    def display(self, snapshot: TableSnapshot) -> None:
        super().display(snapshot)
        self.setVisible(not snapshot.hands_off or bool(snapshot.state.setup.commissions))
        self.setEnabled(not snapshot.hands_off)

    def thumbnails(self) -> dict[str, QRectF]:
        dealt = dealt_backgrounds(self.snapshot.state, self.snapshot.seat)
        return {name: layout.background_cell(index) for index, name in enumerate(dealt)}

    def tip(self, point: QPointF) -> str:
        if name := self.background_at(point):
            return self.label(name)
        return translate("Easel", "Choose another background") if self.more.contains(point) else ""

    def stops(self) -> Iterator[FocusStop]:
        yield from super().stops()
        if self.more.isValid():
            yield FocusStop(self, self.more, self.tip(self.more.center()))

    def draw(self, painter: QPainter) -> None:
        self.draw_thumbnails(painter)
        for name, rect in self.thumbnails().items():
            if subject := commissions.subject_of(self.snapshot.state.setup, name):
                lit = subject == self.snapshot.pointer.pointed_subject
                draw_subject(painter, subject, rect.bottomRight() - QPointF(10, 11), 20, lit)
        if not self.more.isValid():
            return
        dealt = self.snapshot.draft.background in self.thumbnails()
        box(painter, self.more, 4, theme.DUSK, pen(theme.MIST) if dealt else pen(theme.GOLD, 2.5))
        text(painter, self.more, "+", theme.sans(22), theme.CREAM)

    def _ask_for_more(self, point: QPointF) -> None:
        if self.more.contains(point):
            self.more_wanted.emit()

    def _pick_up(self, point: QPointF) -> None:
        self._carried = self.background_at(point)

    def _drop(self, point: QPointF) -> None:
        if self._carried and layout.EASEL.contains(point):
            self.chosen.emit(self._carried)


class BackgroundSheet(_Choice):
    """A sheet over the table that offers the unused backgrounds. Any click closes it."""

    modal = True

    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(layout.SHEET, snapshot, overhang=20)
        self.clicked.connect(self.hide)
        self.hide()

    def display(self, snapshot: TableSnapshot) -> None:
        if snapshot.state != self.snapshot.state:
            self.hide()
        super().display(snapshot)

    def thumbnails(self) -> dict[str, QRectF]:
        names = in_alphabet(unused_backgrounds(self.snapshot.state)[:MOST_OFFERED], background_name)
        columns = max(5, math.ceil(math.sqrt(len(names) * 1.25)))
        step = (self.rect.width() - 30) / columns
        width = step * 0.72
        return {
            name: QRectF(
                self.rect.left() + 15 + (index % columns + 0.14) * step,
                self.rect.top() + 50 + index // columns * step * 1.04,
                width,
                width * ASPECT - 2,
            )
            for index, name in enumerate(names)
        }

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 12, 12)
        box(painter, self.rect, 12, theme.PAPER)
        heading = QRectF(self.rect.left() + 20, self.rect.top() + 8, self.rect.width() - 40, 36)
        words = translate("Easel", "Choose a background. It never changes the score.")
        text(painter, heading, words, theme.serif(21), theme.INK)
        text(painter, heading, "×", theme.sans(26), theme.SOFT_INK, RIGHT)  # Any click closes it.
        self.draw_thumbnails(painter)
        for name, rect in self.thumbnails().items():
            caption = QRectF(rect.left() - 14, rect.bottom() + 3, rect.width() + 28, 17)
            text(painter, caption, background_name(name), theme.sans(13), theme.INK)
