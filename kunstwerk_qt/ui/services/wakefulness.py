"""Keeps the screen on and the computer awake, which Qt has no call for."""

import ctypes
import os
import sys

from PySide6.QtCore import QObject, QProcess

_CONTINUOUS, _SYSTEM_AND_DISPLAY = 0x80000000, 0x3  # For SetThreadExecutionState.
_SAVER = "org.freedesktop.ScreenSaver"


class Wakefulness(QObject):
    """Asks the system to stay awake until `end`. A system that will not is left alone."""

    def __init__(self, reason: str, parent: QObject) -> None:
        super().__init__(parent)
        self._connection = f"wakefulness-{id(self)}"
        self._caffeinate = QProcess(self)
        if sys.platform == "win32":
            ctypes.windll.kernel32.SetThreadExecutionState(_CONTINUOUS | _SYSTEM_AND_DISPLAY)
        elif sys.platform == "darwin":
            self._caffeinate.start("/usr/bin/caffeinate", ["-di", "-w", str(os.getpid())])
        else:
            from PySide6.QtDBus import QDBusConnection, QDBusMessage

            # The desktop forgets the request when its connection closes, so it has one of its own.
            bus = QDBusConnection.connectToBus(QDBusConnection.BusType.SessionBus, self._connection)
            path = "/" + _SAVER.replace(".", "/")
            request = QDBusMessage.createMethodCall(_SAVER, path, _SAVER, "Inhibit")
            request.setArguments(["Kunstwerk", reason])
            bus.send(request)

    def end(self) -> None:
        if sys.platform == "win32":
            ctypes.windll.kernel32.SetThreadExecutionState(_CONTINUOUS)
        elif sys.platform == "darwin":
            self._caffeinate.kill()
            self._caffeinate.waitForFinished()
        else:
            from PySide6.QtDBus import QDBusConnection

            QDBusConnection.disconnectFromBus(self._connection)
