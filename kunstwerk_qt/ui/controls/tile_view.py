"""A model's rows as equal tiles in a scene."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QAbstractListModel, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import box, grown, placed, saved
from kunstwerk_qt.ui.controls.scroll_area import ScrollArea
from kunstwerk_qt.ui.scene.base_scene import ARROWS, Key
from kunstwerk_qt.ui.scene.item import LEFT_BUTTON, CacheMode, FocusStop
from kunstwerk_qt.wording.language import translate


class TileView(ScrollArea):
    """A scrolling grid of a model's rows, of which it reads only those in view.

    One row is current, unless there is none. Like one of Qt's lists, the grid is a single stop for
    Tab, and the arrows move within it.
    """

    current_changed = Signal()  # The current row has changed, or its data has.
    activated = Signal()  # The current tile, by a double click or Enter.

    def __init__(
        self, rect: QRectF, model: QAbstractListModel, columns: int, height: float
    ) -> None:
        super().__init__(rect)
        self.model, self.current = model, 0
        self._columns = columns
        self.tile = QRectF(0, 0, self.inner.width() / columns, height)
        self._second_click = False
        self.setCacheMode(CacheMode.NoCache)  # Its tiles are cached as stamps.
        self.clicked.connect(self._click)
        model.modelReset.connect(self._start_over)
        model.rowsRemoved.connect(self._follow_rows)
        model.dataChanged.connect(self._follow_rows)

    def draw_tile(self, painter: QPainter, row: int) -> None:
        """Draws a row's tile within `self.tile`."""
        raise NotImplementedError

    def draw_ground(self, painter: QPainter) -> None:
        box(painter, self.rect, 10, theme.PANEL)

    def draw_line(self, painter: QPainter) -> None:
        """Draws what lies behind a line of tiles, from the line's upper left corner."""

    def tile_words(self, row: int) -> str:
        return str(self.model.index(row).data())

    def tile_rect(self, row: int) -> QRectF:
        line, column = divmod(row, self._columns)
        shift = QPointF(
            column * self.tile.width(), line * self.tile.height() - self.scrolling.offset
        )
        return self.tile.translated(self.inner.topLeft() + shift)

    def row_at(self, point: QPointF) -> int | None:
        rows = self.rows_in_view() if self.rect.contains(point) else ()
        return next((row for row in rows if self.tile_rect(row).contains(point)), None)

    def rows_in_view(self) -> range:
        top, height = self.scrolling.offset, self.tile.height()
        first, end = int(top / height), math.ceil((top + self.inner.height()) / height)
        return range(first * self._columns, min(self.model.rowCount(), end * self._columns))

    def set_current(self, row: int) -> None:
        self.current = max(0, min(row, self.model.rowCount() - 1))
        self._reveal()
        self.update()
        self.current_changed.emit()
        if self.has_keyboard() or not self.own_scene.focus.stop:
            self.offer_focus()

    def offer_focus(self) -> None:
        self.own_scene.focus.begin_at(self._resting_place().center())

    def take_key(self, key: int) -> bool:
        """Returns whether it used the key. An arrow out of the tiles is left to the scene."""
        count, columns = self.model.rowCount(), self._columns
        page = columns * max(1, int(self.inner.height() / self.tile.height()))
        steps: dict[int, int] = {Key.Key_PageUp: -page, Key.Key_PageDown: page}
        steps |= {Key.Key_Home: -count, Key.Key_End: count}
        if key in ARROWS and self.has_keyboard():
            across, down = round(ARROWS[key].x()), round(ARROWS[key].y())
            line = (self.current + across) // columns + down
            if 0 <= line < math.ceil(count / columns) and (down or columns > 1):
                steps[key] = across + down * columns
        if key in steps:
            self.set_current(self.current + steps[key])
        return key in steps

    def stops(self) -> Iterator[FocusStop]:
        if count := self.model.rowCount():
            pattern = translate("Spoken", "{entry} ({number} of {count})")
            entry, number = self.tile_words(self.current), self.current + 1
            words = pattern.format(entry=entry, number=number, count=count)
            yield FocusStop(self, self._resting_place(), words)

    def point_at(self, point: QPointF | None) -> None:
        super().point_at(point)
        if self.has_keyboard():
            self._reveal()

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self._second_click = False
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self.mousePressEvent(event)
        self._second_click = event.button() == LEFT_BUTTON

    def draw(self, painter: QPainter) -> None:
        self.draw_ground(painter)
        with saved(painter):
            painter.setClipRect(grown(self.rect, -2), Qt.ClipOperation.IntersectClip)
            for row in self.rows_in_view():
                with placed(painter, self.tile_rect(row).topLeft()):
                    if not row % self._columns:
                        self.draw_line(painter)
                    self.draw_tile(painter, row)
        self.draw_bar(painter)

    def _offset_for_current(self) -> float:
        """Returns the nearest offset at which all of the current tile shows."""
        top = self.current // self._columns * self.tile.height()
        return min(top, max(self.scrolling.target, top + self.tile.height() - self.inner.height()))

    def _resting_place(self) -> QRectF:
        """Returns where the current tile lies once it is scrolled into view."""
        rect = self.tile_rect(self.current)
        return grown(rect.translated(0, self.scrolling.offset - self._offset_for_current()), -3)

    def _reveal(self) -> None:
        if (offset := self._offset_for_current()) != self.scrolling.target:
            near = abs(offset - self.scrolling.offset) <= 2 * self.inner.height()
            self.scrolling.glide_to(offset, self.own_scene.animator.speed if near else 0)

    def has_keyboard(self) -> bool:
        stop = self.own_scene.focus.stop
        return stop is not None and stop.item is self

    def _click(self, point: QPointF) -> None:
        if self.has_keyboard():  # It was a key, since a click would have hidden the focus.
            self.activated.emit()
        elif (row := self.row_at(point)) is not None:
            again = self._second_click and row == self.current
            self.choose(row)
            if again:
                self.activated.emit()

    def choose(self, row: int) -> None:
        """Answers a single click on a row by making it current."""
        self.set_current(row)

    def _start_over(self) -> None:
        self.current = 0
        self.scrolling.jump_to(0)
        self._follow_rows()

    def _follow_rows(self) -> None:
        lines = math.ceil(self.model.rowCount() / self._columns)
        self.scrolling.set_limit(lines * self.tile.height() - self.inner.height())
        self.set_current(self.current)
