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

from kunstwerk_qt.ui.scene.button import Button
from kunstwerk_qt.ui.scene.item import Stop
from kunstwerk_qt.ui.scene.stage_scene import StageScene


class Narrator(QObject):
    said = Signal(str)

    def __init__(self, view: QGraphicsView) -> None:
        super().__init__(view)
        self.view = view
        self._stand_ins: list[_StandIn] = []
        # One key can move the focus several times, and only the last place is worth telling.
        self._focus_settled = QTimer(self, singleShot=True)
        self._focus_settled.timeout.connect(self._report_focus)
        _install_factory()

    def listen_to(self, scene: StageScene) -> None:
        unique = Qt.ConnectionType.UniqueConnection
        scene.spoken.connect(self.say, unique)
        scene.focus.moved.connect(self._follow_focus, unique)

    def say(self, words: str) -> None:
        self.said.emit(words)
        if words and QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.view, words))

    def stops(self) -> list[Stop]:
        scene = self.view.scene()
        return scene.focus.stops() if isinstance(scene, StageScene) else []

    def focused(self) -> int | None:
        scene = self.view.scene()
        own = scene.focus.stop if isinstance(scene, StageScene) else None
        return next((n for n, stop in enumerate(self.stops()) if own and stop[:2] == own[:2]), None)

    def stand_in(self, number: int) -> "_StandIn":
        while len(self._stand_ins) <= number:
            self._stand_ins.append(_StandIn(self, len(self._stand_ins)))
        return self._stand_ins[number]

    def _follow_focus(self) -> None:
        if QAccessible.isActive():
            self._focus_settled.start()

    def _report_focus(self) -> None:
        if (number := self.focused()) is not None:
            for change in (QAccessible.Event.NameChanged, QAccessible.Event.Focus):
                QAccessible.updateAccessibility(QAccessibleEvent(self.stand_in(number), change))


class _StandIn(QObject):
    def __init__(self, narrator: Narrator, number: int) -> None:
        super().__init__(narrator)
        self.narrator, self.number = narrator, number


class _AccessibleStage(QAccessibleWidget):
    def __init__(self, narrator: Narrator) -> None:
        super().__init__(narrator.view, QAccessible.Role.Pane)
        self._narrator = narrator

    def childCount(self) -> int:
        return len(self._narrator.stops())

    def child(self, index: int) -> QAccessibleInterface | None:
        if not 0 <= index < self.childCount():
            return None
        return QAccessible.queryAccessibleInterface(self._narrator.stand_in(index))

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        stand_in = child.object()
        return stand_in.number if isinstance(stand_in, _StandIn) else -1

    def focusChild(self) -> QAccessibleInterface | None:
        number = self._narrator.focused()
        return None if number is None else self.child(number)


class _AccessibleStop(QAccessibleObject):
    def __init__(self, stand_in: _StandIn) -> None:
        super().__init__(stand_in)
        self._narrator, self._number = stand_in.narrator, stand_in.number

    def parent(self) -> QAccessibleInterface:
        return QAccessible.queryAccessibleInterface(self._narrator.view)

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
        stop, view = self._stop(), self._narrator.view
        rect = view.mapFromScene(stop.rect).boundingRect() if stop else QRect()
        return QRect(view.viewport().mapToGlobal(rect.topLeft()), rect.size())

    def state(self) -> QAccessible.State:
        stop, state = self._stop(), QAccessible.State()
        state.invisible, state.focusable = stop is None, True
        state.focused = stop is not None and self._narrator.focused() == self._number
        state.disabled = bool(stop and isinstance(stop.item, Button) and not stop.item.available)
        return state

    def _stop(self) -> Stop | None:
        alive = self.isValid() and isValid(self._narrator.view)
        return next(iter(self._narrator.stops()[self._number :]), None) if alive else None


@cache
def _install_factory() -> None:
    QAccessible.installFactory(_interface_for)


def _interface_for(class_name: str, target: QObject) -> QAccessibleInterface | None:
    if isinstance(target, _StandIn):
        return _AccessibleStop(target)
    narrator = target.findChild(Narrator) if isinstance(target, QGraphicsView) else None
    return _AccessibleStage(narrator) if narrator else None
