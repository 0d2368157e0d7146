"""The main window's size and place, and full screen."""

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QWidget

from kunstwerk_qt.ui.dialogs.screen_room import room_on_screen
from kunstwerk_qt.ui.services.preferences import Preferences

DESIGN_SIZE = QSize(1280, 680)
REST_MILLISECONDS = 200


class Placement(QObject):
    """It is remembered whenever it comes to rest, since a logout does not close the window."""

    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._preferences = window, preferences
        self._windowed: tuple[QByteArray, Qt.WindowState] | None = None  # Behind full screen.
        self._rest = QTimer(self, singleShot=True, interval=REST_MILLISECONDS)
        self._rest.timeout.connect(self.remember)

    def restore(self) -> None:
        """Qt brings a remembered window back within the screens that there are now."""
        values = self._preferences.values
        geometry = QByteArray.fromHex((values.geometry or "").encode(errors="ignore"))
        if not self._window.restoreGeometry(geometry):
            share = self._window.screen().availableSize() * 0.85
            comfortable = DESIGN_SIZE.scaled(share, Qt.AspectRatioMode.KeepAspectRatio)
            size = comfortable.expandedTo(DESIGN_SIZE).boundedTo(room_on_screen(self._window))
            self._window.resize(size)
        self.set_full_screen(values.full_screen)
        self._window.installEventFilter(self)

    def remember(self) -> None:
        self._rest.stop()
        full, values = self._window.isFullScreen(), self._preferences.values
        saved = self._windowed[0] if full and self._windowed else self._window.saveGeometry()
        if (geometry := bytes(saved.data()).hex(), full) != (values.geometry, values.full_screen):
            self._preferences.remember(geometry=geometry, full_screen=full)

    def set_full_screen(self, on: bool) -> None:
        """Window managers forget “maximised” behind full screen, and so would Qt's geometry."""
        state, full = self._window.windowState(), Qt.WindowState.WindowFullScreen
        if on and not self._window.isFullScreen():
            self._windowed = self._window.saveGeometry(), state
        elif not on and self._windowed:
            state, self._windowed = self._windowed[1], None
        self._window.setWindowState(state | full if on else state & ~full)

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.WindowStateChange):
            self._rest.start()
        return False
