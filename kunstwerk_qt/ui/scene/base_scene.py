"""The base class of all scenes, and their common size."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsScene,
    QGraphicsSceneHelpEvent,
    QGraphicsSceneMouseEvent,
    QToolTip,
    QWidget,
)
from shiboken6 import isValid

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import CENTRE, RIGHT, text, text_width
from kunstwerk_qt.ui.scene.animator import Animator
from kunstwerk_qt.ui.scene.focus import Focus
from kunstwerk_qt.ui.scene.item import EditableItem, Item
from kunstwerk_qt.ui.scene.key_places import place_of
from kunstwerk_qt.ui.scene.notice import Notice
from kunstwerk_qt.wording.direction import left_to_right

# Scenes are laid out for a window of 1280×680 less its menu bar, and scaled to any other.
SCENE_RECT = QRectF(0, 0, 1280, 656)
AnyItem = TypeVar("AnyItem", bound=QGraphicsItem)
Key, Modifier = Qt.Key, Qt.KeyboardModifier
ALT_GR = Modifier.ControlModifier | Modifier.AltModifier
VIEW_KEY = "V"  # A place on the keyboard, whatever the layout.
ARROWS: dict[int, QPointF] = {
    Key.Key_Left: QPointF(-1, 0),
    Key.Key_Right: QPointF(1, 0),
    Key.Key_Up: QPointF(0, -1),
    Key.Key_Down: QPointF(0, 1),
}


class BaseScene(QGraphicsScene):
    """A scene with an animator, passing notices, tooltips, and a focus for the keyboard."""

    # A passing message, such as an achievement, covers nothing important here.
    spare_corner = QRectF(SCENE_RECT.right() - 276, 0, 270, 46)
    notice_point = QPointF(SCENE_RECT.center().x(), 570)

    escaped = Signal()
    presented = Signal()
    spoken = Signal(str)  # For a screen reader.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(SCENE_RECT, parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.animator, self.focus = Animator(self), Focus(self)
        self.pressed: Item | None = None
        self.notice = self.add(Notice())
        self.notice.spoken.connect(self.spoken)
        self.animator.rested.connect(self.focus.follow)
        self.focus.moved.connect(self._direct_input_method)

    def add(self, item: AnyItem, z: float | None = None) -> AnyItem:
        if z is not None:
            item.setZValue(z)
        self.addItem(item)
        if isinstance(item, EditableItem):
            item.tabbed.connect(partial(self._tab_from, item))
        return item

    def draw_headline(
        self, painter: QPainter, line: QRectF, words: str, size: int, names: tuple[str, ...]
    ) -> None:
        """Draws a headline, centred unless it is so long that it would reach the spare corner."""
        style, end = theme.serif(size), self.spare_corner.left() - 12
        align = CENTRE
        if line.center().x() + text_width(words, style) / 2 > end:
            line, align = line.adjusted(0, 0, end - line.right(), 0), RIGHT
        text(painter, line, words, style, theme.PALE_GOLD, align, names)

    def announce(self, words: Callable[[], str], lasting: bool = False) -> None:
        self.notice.announce(words, self.notice_point, lasting)

    def cancel_gesture(self) -> None:
        if grabber := self.mouseGrabberItem():
            grabber.ungrabMouse()

    def settle(self) -> None:
        """Ends whatever is under way, so that the scene equals the model."""
        self.pressed = None
        self.cancel_gesture()
        self.animator.finish()
        self.finish_editing()

    def finish_editing(self) -> None:
        for item in self.items():
            if isinstance(item, EditableItem):
                item.finish()

    def retranslate(self) -> None:
        for item in self.items():
            if isinstance(item, Item):
                item.repaint()
        self.focus.follow()

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if self._lands(point := event.scenePos()):
            self.pressed = self.item_seen_at(point)
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if self.mouseGrabberItem():
            self.animator.join_repaint()

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """Passes on a double click only to the item that took the first click.

        The first click may have been in another scene.
        """
        point, first = event.scenePos(), self.pressed
        # A sequence that runs now was started by the first click, and the second must not skip it.
        if (
            not self.animator.in_sequence
            and self._lands(point)
            and first is self.item_seen_at(point)
        ):
            super().mouseDoubleClickEvent(event)

    def item_seen_at(self, point: QPointF) -> Item | None:
        """Returns the topmost item that hides a point, searching its whole pixel as Qt does."""
        side = 1 / self.views()[0].transform().m11() if self.views() else 1
        under = self.items(QRectF(point.x(), point.y(), side, side))
        return next((item for item in under if isinstance(item, Item) and item.hides(point)), None)

    def prepare_for_press(self, point: QPointF) -> bool:
        """Skips the animations. Returns whether the press may then land on the scene."""
        self.notice.hide()
        self.animator.finish()
        return True

    def _lands(self, point: QPointF) -> bool:
        """Skips animations, and returns whether the press still aims at what the player saw."""

        def aim() -> object:
            item = self.item_seen_at(point)
            return item and (item, item.aim_at(item.mapFromScene(point)))

        seen, self.pressed = aim(), None
        self.focus.hide()
        return self.prepare_for_press(point) and aim() == seen

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, focused = event.key(), self.focus.stop and self.focus.stop.item
        plain = not event.modifiers() & (Modifier.ControlModifier | Modifier.MetaModifier)
        inspect = plain and place_of(event) == VIEW_KEY
        if (
            (modal := self.focus.modal_item())
            and not self.mouseGrabberItem()
            and modal.take_key(key)
        ):
            event.accept()
        elif key == Key.Key_Escape:
            self.settle()
            self.escaped.emit()
            self.focus.follow()
        elif self.mouseGrabberItem():
            event.ignore()  # Keys wait until the mouse has let go.
        elif isinstance(focused, EditableItem) and is_typing(event):
            focused.edit(event.text())
        elif key in (Key.Key_Tab, Key.Key_Backtab):
            backwards = event.modifiers() & Modifier.ShiftModifier
            self.focus.step(-1 if backwards or key == Key.Key_Backtab else 1)
        elif key in ARROWS:
            self.focus.head(ARROWS[key])
        elif key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space) or inspect:
            if not self.focus.stop:
                self.focus.show()
            elif not event.isAutoRepeat():  # A key held down must not play a whole game.
                self.press_focused(inspect)
        else:
            event.ignore()

    def press_focused(self, inspect: bool = False) -> None:
        """Clicks the focused stop, unless skipping an animation takes it away.

        With `inspect`, it acts as the right button does.
        """
        if not (stop := self.focus.stop) or not self.prepare_for_press(stop.rect.center()):
            return
        if self.focus.stop and self.focus.stop[:2] == stop[:2]:
            signal = stop.item.inspected if inspect else stop.item.clicked
            signal.emit(stop.item.mapFromScene(stop.rect.center()))
            if isValid(self):  # A dialog may have opened, and the game been closed from there.
                self.focus.follow()

    def _direct_input_method(self) -> None:
        """Gives a focused field Qt's own focus, which dead keys and input methods need."""
        if self.focus.stop and isinstance(field := self.focus.stop.item, EditableItem):
            self.setFocusItem(field)
        elif item := self.focusItem():
            item.clearFocus()

    def _tab_from(self, field: EditableItem, way: int) -> None:
        self.focus.go_to(field.mapToScene(field.rect.center()))
        self.focus.step(way)

    def helpEvent(self, event: QGraphicsSceneHelpEvent) -> None:
        tip = self.tip_at(event.scenePos())
        self.show_tip(tip, event.scenePos(), event.screenPos(), event.widget())
        event.setAccepted(bool(tip))

    def show_tip(self, tip: str, about: QPointF, on_screen: QPoint, widget: QWidget | None) -> None:
        """Shows plain text as a tooltip. `about` is the point of the scene that it explains."""
        # The text is escaped, or a name such as <b> would be taken for markup.
        from kunstwerk_qt.ui.art.symbol_text import as_html  # Late, for a quick launch.

        pixels, ratio = (
            QFontMetrics(QToolTip.font()).height(),
            widget.devicePixelRatioF() if widget else 1,
        )
        markup = f"<p style='white-space:pre'>{as_html(left_to_right(tip), pixels, ratio)}</p>"
        QToolTip.showText(on_screen, markup if tip else "", widget)

    def tap_points_at(self, point: QPointF) -> bool:
        """Whether a tap here leaves the item pointed at, as if the mouse rested on it."""
        under = (item for item in self.items(point) if item.acceptHoverEvents())
        return isinstance(top := next(under, None), Item) and top.pointed_at_by_tap

    def tip_at(self, point: QPointF) -> str:
        for item in self.items(point):
            if isinstance(item, Item):
                tip = item.tip(item.mapFromScene(point))
                if tip or item.acceptedMouseButtons():
                    return tip
        return ""


def is_typing(event: QKeyEvent) -> bool:
    """Whether a key types a visible character. Windows reports AltGr as Ctrl with Alt."""
    held = event.modifiers() & (
        Modifier.ControlModifier | Modifier.AltModifier | Modifier.MetaModifier
    )
    command = held not in (Modifier.NoModifier, Modifier.AltModifier, ALT_GR)
    return bool(event.text().strip()) and event.text().isprintable() and not command
