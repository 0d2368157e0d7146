"""The base of the items that scroll."""

from typing import cast

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsSceneMouseEvent, QGraphicsSceneWheelEvent

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box
from kunstwerk_qt.ui.controls.scrolling import Scrolling
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Item

MARGIN, BAR_WIDTH, SHORTEST_HANDLE = 6, 14, 44


class ScrollArea(Item):
    """An item that scrolls by the wheel, by dragging and by its bar.

    A subclass sets `scrolling`'s limit, and draws its content shifted by the offset.
    """

    bar_colours = theme.CLOTH, theme.HAZE  # Its track and its handle.

    def __init__(self, rect: QRectF) -> None:
        super().__init__(rect)
        self.inner = rect.adjusted(MARGIN, MARGIN, -BAR_WIDTH, -MARGIN)
        self.bar = QRectF(self.inner.topRight(), rect.bottomRight() - QPointF(0, MARGIN))
        self.scrolling = Scrolling(self)
        self._grip, self._pace = (0.0, 0.0), -1.0  # Where a drag began, and its offset per unit.
        self.make_clickable(Qt.CursorShape.ArrowCursor)
        self.draggable = True
        self.scrolling.moved.connect(self.repaint)
        self.clicked.connect(self._click_bar)
        self.drag_started.connect(self.take_hold)
        self.dragged.connect(self.drag)
        self.dropped.connect(self.drop)

    @property
    def own_scene(self) -> BaseScene:
        return cast(BaseScene, self.scene())

    def handle(self) -> QRectF:
        room, limit = self.bar.height(), self.scrolling.limit
        length = max(SHORTEST_HANDLE, room * room / (room + limit))
        top = self.bar.top() + (room - length) * self.scrolling.offset / max(1, limit)
        return QRectF(self.bar.left(), top, self.bar.width(), length)

    def draw_bar(self, painter: QPainter) -> None:
        if self.scrolling.limit:
            for part, colour in zip((self.bar, self.handle()), self.bar_colours, strict=True):
                box(painter, around(part.center(), 7, part.height()), 3.5, colour)

    def wheelEvent(self, event: QGraphicsSceneWheelEvent) -> None:
        if event.orientation() != Qt.Orientation.Vertical or self.scene().mouseGrabberItem():
            return
        self.own_scene.focus.hide()
        if event.phase() == Qt.ScrollPhase.NoScrollPhase:
            self.scrolling.glide_to(
                self.scrolling.target - event.delta(), self.own_scene.animator.speed
            )
        else:  # A trackpad glides by itself.
            self.scrolling.jump_to(self.scrolling.offset - event.delta())

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self.scrolling.stop()
        super().mousePressEvent(event)

    def _handle_pace(self) -> float:
        return self.scrolling.limit / max(1, self.bar.height() - self.handle().height())

    def _click_bar(self, point: QPointF) -> None:
        if self.bar.contains(point) and not self.handle().contains(point):
            way = point.y() - self.handle().center().y()
            self.scrolling.jump_to(self.scrolling.offset + way * self._handle_pace())

    def take_hold(self, point: QPointF) -> None:
        self._click_bar(point)
        self._grip = point.y(), self.scrolling.offset
        self._pace = self._handle_pace() if self.bar.contains(point) else -1

    def drag(self, point: QPointF) -> None:
        start, offset = self._grip
        self.scrolling.drag_to(offset + (point.y() - start) * self._pace)

    def drop(self, point: QPointF) -> None:
        self.scrolling.let_go(self.own_scene.animator.speed if self._pace < 0 else 0)
