"""A finger on the view: a tap is a click, a slide is a drag, and a long press views large."""

import sys
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QInputDevice, QMouseEvent, QPointerEvent, QTouchEvent
from PySide6.QtWidgets import QApplication, QGraphicsView, QToolTip

from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import LEFT_BUTTON

Type, NO_BUTTON = QEvent.Type, Qt.MouseButton.NoButton
TOUCHES = {Type.TouchBegin, Type.TouchUpdate, Type.TouchEnd, Type.TouchCancel}
CLICKS = {Type.MouseButtonPress, Type.MouseButtonRelease, Type.MouseButtonDblClick, Type.MouseMove}
WATCHED = TOUCHES | CLICKS
WOBBLE = 16  # In pixels. A finger that moves less than this is at rest.
ABOVE_THE_FINGER = QPointF(0, -84)
NOWHERE = QPointF(-10_000, -10_000)


@dataclass
class _Finger:
    id: int
    start: QPointF
    scene: BaseScene
    sliding: bool = False


class TouchInput(QObject):
    """Turns the first finger's touches into mouse events for the view, and ignores all others.

    The system's own stand-in for a mouse would hover where a finger cannot, and on Windows it holds
    a press back until the finger lifts.
    """

    def __init__(self, view: QGraphicsView) -> None:
        super().__init__(view)
        self._view = view
        self._finger: _Finger | None = None
        self._last_tap: tuple[QPointF, int] | None = None  # Its place and its time.
        self._time = 0  # The timestamp of the latest touch.
        self.long_press = QTimer(self, singleShot=True, interval=durations.LONG_PRESS)
        self.long_press.timeout.connect(self._inspect)
        # A Mac has no touch screen, and would report its trackpad.
        takes_touch = sys.platform != "darwin"
        view.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents, takes_touch)
        view.viewport().installEventFilter(self)

    def eventFilter(self, viewport: QObject, event: QEvent) -> bool:
        if event.type() not in WATCHED or not isinstance(event, QPointerEvent):
            return False
        if event.deviceType() != QInputDevice.DeviceType.TouchScreen:
            return False
        event.accept()
        if isinstance(event, QTouchEvent):
            self._follow(event)
        return True

    def _follow(self, event: QTouchEvent) -> None:
        self._time = event.timestamp()
        if event.type() == Type.TouchCancel:
            self._abandon()
        elif event.type() == Type.TouchBegin:
            self._abandon()
            self._land(event.point(0).id(), event.point(0).position(), event.timestamp())
        for point in event.points():
            if (finger := self._finger) and point.id() == finger.id:
                self._slide(finger, point.position())
                if point.state() == point.State.Released:
                    self._lift(finger, point.position(), event.timestamp())

    def _land(self, finger: int, place: QPointF, time: int) -> None:
        if not isinstance(scene := self._view.scene(), BaseScene):
            return
        QToolTip.hideText()
        seen = scene.item_seen_at(self._in_scene(place))
        self._send(Type.MouseMove, NOWHERE)
        # What the last tap has opened, such as an opponent's hand, may have covered this place.
        if scene.item_seen_at(self._in_scene(place)) is seen:
            self._finger = _Finger(finger, place, scene)
            self.long_press.start()
            again = self._is_second_tap(place, time)
            self._send(Type.MouseButtonDblClick if again else Type.MouseButtonPress, place)

    def _is_second_tap(self, place: QPointF, time: int) -> bool:
        last, self._last_tap = self._last_tap, None
        soon = last and time - last[1] < QApplication.doubleClickInterval()
        return bool(last and soon and (place - last[0]).manhattanLength() < WOBBLE)

    def _slide(self, finger: _Finger, place: QPointF) -> None:
        finger.sliding |= (place - finger.start).manhattanLength() >= WOBBLE
        if finger.sliding:
            self.long_press.stop()
            self._send(Type.MouseMove, place)

    def _lift(self, finger: _Finger, place: QPointF, time: int) -> None:
        self.long_press.stop()
        self._finger = None
        tapped = not finger.sliding
        self._last_tap = (finger.start, time) if tapped else None
        self._send(Type.MouseButtonRelease, finger.start if tapped else place)
        same_scene = self._view.scene() is finger.scene
        points = tapped and same_scene and finger.scene.tap_points_at(self._in_scene(finger.start))
        self._send(Type.MouseMove, finger.start if points else NOWHERE)

    def _inspect(self) -> None:
        """Acts on a long press as the right button or a tooltip would. Else it stays a press."""
        if not (finger := self._finger) or self._view.scene() is not finger.scene:
            return
        scene, point = finger.scene, self._in_scene(finger.start)
        item, tip = scene.pressed, scene.tip_at(point)
        if not (tip or (item and item.can_be_inspected())):
            return
        self._abandon()
        if item:
            item.inspected.emit(item.mapFromScene(point))
        if self._view.scene() is scene:
            place = self._view.viewport().mapToGlobal(finger.start + ABOVE_THE_FINGER)
            scene.show_tip(tip, point, place.toPoint(), self._view.viewport())

    def _abandon(self) -> None:
        """Ends the touch: whatever is held goes back, and nothing is clicked."""
        self.long_press.stop()
        finger, self._finger = self._finger, None
        if finger and self._view.scene() is finger.scene:
            finger.scene.cancel_gesture()
            self._send(Type.MouseButtonRelease, NOWHERE)

    def _in_scene(self, place: QPointF) -> QPointF:
        return self._view.mapToScene(place.toPoint())

    def _send(self, kind: QEvent.Type, place: QPointF) -> None:
        viewport = self._view.viewport()
        button = NO_BUTTON if kind == Type.MouseMove else LEFT_BUTTON
        held = LEFT_BUTTON if self._finger else NO_BUTTON
        on_screen, no_keys = viewport.mapToGlobal(place), Qt.KeyboardModifier.NoModifier
        source = Qt.MouseEventSource.MouseEventSynthesizedByApplication
        event = QMouseEvent(kind, place, place, on_screen, button, held, no_keys, source)
        event.setTimestamp(self._time)
        QApplication.sendEvent(viewport, event)
