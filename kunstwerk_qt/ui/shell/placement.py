"""The main window's size and place, and full screen."""

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QWidget

from kunstwerk_qt.ui.dialogs.screen_room import room_on_screen
from kunstwerk_qt.ui.services.preferences import Preferences

DESIGN_SIZE = QSize(1280, 680)
REST_MILLISECONDS = 200


class Placement(QObject):
    """Remembers the window's place whenever it comes to rest, as a logout does not close it."""

    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._preferences = window, preferences
        # During full screen, this holds the geometry and state to go back to.
        self._windowed: tuple[QByteArray, Qt.WindowState] | None = None
        self._rest = QTimer(self, singleShot=True, interval=REST_MILLISECONDS)
        self._rest.timeout.connect(self.remember)

    def restore(self) -> None:
        """Puts the window where it was, which Qt keeps within the screens that are there."""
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
        """Enters or leaves full screen, and keeps the window's state for the way back.

        Window managers forget “maximised” behind full screen, and so would Qt's geometry.
        """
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
