"""Shows a scene to screen readers, to which Qt's own view is blank.

Each stop of the keyboard is a child of the view. The children are numbered stand-ins that live as
long as the view, so a reader never holds on to a card that has been deleted.
"""

# Qt takes None for “no such child”, which its stubs do not say.
# mypy: disable-error-code="override"

from functools import cache

from PySide6.QtCore import QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QAccessibleInterface,
    QAccessibleObject,
)
from PySide6.QtWidgets import QAccessibleWidget, QGraphicsView
from shiboken6 import isValid

from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import FocusStop


class ScreenReaderBridge(QObject):
    """Tells a screen reader of a view's stops, its focus and its scene's announcements."""

    said = Signal(str)

    def __init__(self, view: QGraphicsView) -> None:
        super().__init__(view)
        self.view = view
        self._proxies: list[_StopProxy] = []
        # One key can move the focus several times, and only the last place is worth telling.
        self._focus_settled = QTimer(self, singleShot=True)
        self._focus_settled.timeout.connect(self._report_focus)
        _install_factory()

    def listen_to(self, scene: BaseScene) -> None:
        unique = Qt.ConnectionType.UniqueConnection
        scene.spoken.connect(self.say, unique)
        scene.focus.moved.connect(self._follow_focus, unique)

    def say(self, words: str) -> None:
        self.said.emit(words)
        if words and QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.view, words))

    def stops(self) -> list[FocusStop]:
        scene = self.view.scene()
        return scene.focus.stops() if isinstance(scene, BaseScene) else []

    def focused(self) -> int | None:
        """Returns the focused stop's index in `stops`, or None if there is none."""
        scene = self.view.scene()
        own = scene.focus.stop if isinstance(scene, BaseScene) else None
        return next((n for n, stop in enumerate(self.stops()) if own and stop[:2] == own[:2]), None)

    def proxy(self, number: int) -> "_StopProxy":
        while len(self._proxies) <= number:
            self._proxies.append(_StopProxy(self, len(self._proxies)))
        return self._proxies[number]

    def _follow_focus(self) -> None:
        if QAccessible.isActive():
            self._focus_settled.start()

    def _report_focus(self) -> None:
        if (number := self.focused()) is not None:
            for change in (QAccessible.Event.NameChanged, QAccessible.Event.Focus):
                QAccessible.updateAccessibility(QAccessibleEvent(self.proxy(number), change))


class _StopProxy(QObject):
    def __init__(self, bridge: ScreenReaderBridge, number: int) -> None:
        super().__init__(bridge)
        self.bridge, self.number = bridge, number


class _AccessibleView(QAccessibleWidget):
    def __init__(self, bridge: ScreenReaderBridge) -> None:
        super().__init__(bridge.view, QAccessible.Role.Pane)
        self._bridge = bridge

    def childCount(self) -> int:
        return len(self._bridge.stops())

    def child(self, index: int) -> QAccessibleInterface | None:
        if not 0 <= index < self.childCount():
            return None
        return QAccessible.queryAccessibleInterface(self._bridge.proxy(index))

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        proxy = child.object()
        return proxy.number if isinstance(proxy, _StopProxy) else -1

    def focusChild(self) -> QAccessibleInterface | None:
        number = self._bridge.focused()
        return None if number is None else self.child(number)


class _AccessibleStop(QAccessibleObject):
    def __init__(self, proxy: _StopProxy) -> None:
        super().__init__(proxy)
        self._bridge, self._number = proxy.bridge, proxy.number

    def parent(self) -> QAccessibleInterface:
        return QAccessible.queryAccessibleInterface(self._bridge.view)

    def childCount(self) -> int:
        return 0

    def child(self, index: int) -> None:
        return None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return -1

    def text(self, kind: QAccessible.Text) -> str:
        stop = self._stop()
        return stop.words if stop and kind == QAccessible.Text.Name else ""

    def role(self) -> QAccessible.Role:
        stop = self._stop()
        return QAccessible.Role.Button if stop and stop.acts else QAccessible.Role.StaticText

    def rect(self) -> QRect:
        stop, view = self._stop(), self._bridge.view
        rect = view.mapFromScene(stop.rect).boundingRect() if stop else QRect()
        return QRect(view.viewport().mapToGlobal(rect.topLeft()), rect.size())

    def state(self) -> QAccessible.State:
        stop, state = self._stop(), QAccessible.State()
        state.invisible, state.focusable = stop is None, True
        state.focused = stop is not None and self._bridge.focused() == self._number
        state.disabled = bool(stop and not stop.item.available)
        return state

    def _stop(self) -> FocusStop | None:
        alive = self.isValid() and isValid(self._bridge.view)
        return next(iter(self._bridge.stops()[self._number :]), None) if alive else None


@cache
def _install_factory() -> None:
    QAccessible.installFactory(_interface_for)


def _interface_for(class_name: str, target: QObject) -> QAccessibleInterface | None:
    if isinstance(target, _StopProxy):
        return _AccessibleStop(target)
    bridge = target.findChild(ScreenReaderBridge) if isinstance(target, QGraphicsView) else None
    return _AccessibleView(bridge) if bridge else None
