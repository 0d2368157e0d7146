"""The base classes of all items, and the stops that they offer the keyboard."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QMetaMethod, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import (
    QApplication,
    QGraphicsItem,
    QGraphicsObject,
    QGraphicsSceneHoverEvent,
    QGraphicsSceneMouseEvent,
    QStyleOptionGraphicsItem,
    QWidget,
)

from kunstwerk_qt.ui.art.drawing import SMOOTH, grown
from kunstwerk_qt.ui.scene import stamps

LEFT_BUTTON, RIGHT_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
CacheMode = QGraphicsItem.CacheMode


class FocusStop(NamedTuple):
    """A place that the keyboard's focus can visit, and that a screen reader names."""

    item: "Item"
    rect: QRectF  # In scene coordinates.
    words: str
    acts: bool = True  # Whether a click does something there.


class Item(QGraphicsObject):
    """A rectangle that paints itself and reports the mouse as signals.

    It lets the mouse through until `make_clickable` is called.
    """

    modal = False  # While it shows, the focus stays within it.
    covering = False  # The focus skips what lies beneath it.
    primary = False  # The keyboard's focus begins on it.
    pointed_at_by_tap = False  # A tap counts as pointing at it, since a finger cannot hover.

    clicked = Signal(QPointF)  # In the item's coordinates.
    inspected = Signal(QPointF)  # A right click or a long press, in the item's coordinates.
    hover_changed = Signal(bool)
    drag_started = Signal(QPointF)  # These three are in scene coordinates.
    dragged = Signal(QPointF)
    dropped = Signal(QPointF)
    drag_cancelled = Signal()

    def __init__(
        self, rect: QRectF, parent: QGraphicsItem | None = None, overhang: float = 3
    ) -> None:
        """`overhang` is how far outlines and shadows reach beyond `rect`."""
        super().__init__(parent)
        self.rect = QRectF(rect)
        self.hovered = False
        self.draggable = False
        self._overhang, self._bounds = overhang, grown(rect, overhang)
        self._held = self._dragging = False
        self._stretched: QPixmap | None = None
        self._stretched_scale = 0.0
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.setCacheMode(CacheMode.DeviceCoordinateCache)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    @property
    def available(self) -> bool:
        """Whether it would act now, as a screen reader tells."""
        return True

    def tip(self, point: QPointF) -> str:
        """Returns the tooltip for a point of the item, as plain text."""
        return ""

    def words(self) -> str:
        """Returns what the item shows, in words for a screen reader."""
        return ""

    def stops(self) -> Iterable[FocusStop]:
        words, acts = self.words(), bool(self.acceptedMouseButtons())
        return [FocusStop(self, self.mapRectToScene(self.rect), words, acts)] if words else []

    def take_key(self, key: int) -> bool:
        """Returns whether it has used a key. A modal item is asked before its scene."""
        return False

    def aim_at(self, point: QPointF) -> object:
        """Returns what a press at this point is about, if that can change while the item stays."""
        return None

    def hides(self, point: QPointF) -> bool:
        """Whether what lies beneath this point of the scene is out of sight, or out of reach."""
        return bool(self.acceptedMouseButtons())

    def can_be_inspected(self) -> bool:
        return self.isSignalConnected(QMetaMethod.fromSignal(self.inspected))

    def point_at(self, point: QPointF | None) -> None:
        """Notes that the mouse or the focus has come to this point, or with None has left."""
        if self.hovered != (point is not None):
            self.hovered = not self.hovered
            self.hover_changed.emit(self.hovered)

    def make_clickable(self, cursor: Qt.CursorShape = Qt.CursorShape.PointingHandCursor) -> None:
        self.setAcceptedMouseButtons(LEFT_BUTTON | RIGHT_BUTTON)
        self.setAcceptHoverEvents(True)
        self.setCursor(cursor)
        self.visibleChanged.connect(self._unhover)  # Qt sends a hidden item no leave event.

    def set_rect(self, rect: QRectF) -> None:
        self.prepareGeometryChange()
        self.rect, self._bounds = QRectF(rect), grown(rect, self._overhang)
        self.update()

    def pixels_per_unit(self) -> float:
        """Returns the device pixels per scene unit, or 0 while the scene is not shown."""
        views = self.scene().views()
        return views[0].transform().m11() * views[0].devicePixelRatioF() if views else 0

    def start_resizing(self, largest_scale: float) -> None:
        """Draws it once and stretches that picture, where it would be drawn anew in every frame.

        Qt's ItemCoordinateCache is meant for this, but shows a cache of a given size unscaled.
        """
        self._stretched_scale = self._stretched_scale or largest_scale * self.pixels_per_unit()

    def stop_resizing(self) -> None:
        if self._stretched_scale:
            self._stretched_scale = 0
            self.repaint()

    def repaint(self) -> None:
        """Calls `update`, but also renews a stretched picture and ignores a signal's arguments."""
        self._stretched = None
        self.update()

    def dispose(self) -> None:
        """Hides the item and deletes it later, which is safe even in its own event handler."""
        self.hide()
        self.deleteLater()

    def boundingRect(self) -> QRectF:
        return self._bounds  # Qt asks every item several times in each frame.

    def shape(self) -> QPainterPath:
        path = QPainterPath()
        path.addRect(self.rect)
        return path

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHints(SMOOTH)
        if scale := self._stretched_scale:
            self._stretched = self._stretched or stamps.rendered(self._bounds, scale, self.draw)
            source = QRectF(QPointF(), self._bounds.size() * scale)
            painter.drawPixmap(self._bounds, self._stretched, source)
        else:
            self.draw(painter)

    def hoverEnterEvent(self, event: QGraphicsSceneHoverEvent) -> None:
        self.point_at(event.pos())

    def hoverLeaveEvent(self, event: QGraphicsSceneHoverEvent) -> None:
        self._unhover()

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        # A second button lets go of whatever the first one holds.
        self._let_go()
        self._held = event.buttons() == event.button()

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if not (self._held and self.draggable and event.buttons() == LEFT_BUTTON):
            return
        if not self._dragging and _has_travelled(event):
            self._dragging = True
            self.drag_started.emit(event.buttonDownScenePos(LEFT_BUTTON))
        if self._dragging:
            self.dragged.emit(event.scenePos())

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        held, dragging = self._held, self._dragging
        self._held = self._dragging = False
        if dragging:
            self.dropped.emit(event.scenePos())
        elif held and self.rect.contains(event.pos()):
            (self.clicked if event.button() == LEFT_BUTTON else self.inspected).emit(event.pos())

    def sceneEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UngrabMouse:
            self._let_go()
        return super().sceneEvent(event)

    def _unhover(self) -> None:
        self.point_at(None)

    def _let_go(self) -> None:
        dragging, self._held, self._dragging = self._dragging, False, False
        if dragging:
            self.drag_cancelled.emit()


def _has_travelled(event: QGraphicsSceneMouseEvent) -> bool:
    way = event.screenPos() - event.buttonDownScreenPos(LEFT_BUTTON)
    return way.manhattanLength() >= QApplication.startDragDistance()


class EditableItem(Item):
    """An item that takes what is typed while the keyboard's focus is on it."""

    tabbed = Signal(int)  # Its editor was left with Tab (1) or Shift+Tab (-1).

    def edit(self, typed: str = "") -> None:
        """Opens its editor, with what has just been typed."""
        raise NotImplementedError

    def finish(self) -> None:
        """Closes its editor, if that is open."""
        raise NotImplementedError


class Drawing(Item):
    """An item that is nothing but a function that paints it."""

    def __init__(
        self,
        rect: QRectF,
        draw: Callable[[QPainter], None],
        parent: QGraphicsItem | None = None,
        overhang: float = 3,
        words: Callable[[], str] = str,
    ) -> None:
        super().__init__(rect, parent, overhang)
        self._draw, self._words = draw, words

    def words(self) -> str:
        return self._words()

    def draw(self, painter: QPainter) -> None:
        self._draw(painter)
