"""Notes what lay under the pointer at each press, and what then took the press."""

from PySide6.QtCore import QEvent, QObject

from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.card import CardItem

MOUSE = QEvent.Type.MouseButtonPress, QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease


def meaning(item):
    if isinstance(item, CardItem):
        return item.card
    return item.label() if isinstance(item, Button) else None


class PressLog(QObject):
    def __init__(self, view):
        super().__init__(view)
        self._view, self._point, self._seen = view, None, None
        self.hasty_presses, self.surprises = 0, []
        view.viewport().installEventFilter(self)

    def eventFilter(self, viewport, event):
        if (kind := event.type()) not in MOUSE:
            return False
        scene = self._view.current()
        if kind == QEvent.Type.MouseButtonPress and not scene.mouseGrabberItem():
            point = self._point = self._view.mapToScene(event.position().toPoint())
            under = self._view.items(event.position().toPoint())
            self._seen = [own for own in map(meaning, under) if own is not None]
            if layout.MAT.contains(point):  # In the market, only the topmost card may be meant.
                del self._seen[1:]
            self.hasty_presses += not scene.animator.idle
        elif kind != QEvent.Type.MouseButtonPress:
            taken = meaning(scene.mouseGrabberItem())
            if self._seen is not None and taken is not None and taken not in self._seen:
                self.surprises.append((self._point, self._seen, taken))
            self._seen = None
        return False
