"""Makes a key that is held down act once, in every window and for every shortcut."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication, QLineEdit

Key = Qt.Key
KEY_EVENTS = {QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.KeyRelease}
MOVING_ABOUT = {
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down),
    *(Key.Key_Tab, Key.Key_Backtab, Key.Key_PageUp, Key.Key_PageDown),
}
LEAVING_A_FIELD = {Key.Key_Return, Key.Key_Enter, Key.Key_Escape}


class HeldKeys(QObject):
    """Drops the repeats of a held key, except for moving about and for typing.

    It watches the windows: a filter on the application would slow every event of every object.
    """

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self._released: tuple[int, int] | None = None
        application.focusWindowChanged.connect(self._watch)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() not in KEY_EVENTS or not isinstance(event, QKeyEvent):
            return False
        stroke = event.nativeScanCode() or event.key(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke if event.timestamp() else None
            return False
        # On a busy X11, Qt misses repeats. There, each is a release and a press at the same time.
        if not (event.isAutoRepeat() or stroke == self._released) or _may_repeat(event.key()):
            return False
        event.accept()  # Accepting it also keeps it from being a shortcut.
        return True

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)


def _may_repeat(key: int) -> bool:
    typing = isinstance(QApplication.focusWidget(), QLineEdit)
    return key in MOVING_ABOUT or (typing and key not in LEAVING_A_FIELD)
