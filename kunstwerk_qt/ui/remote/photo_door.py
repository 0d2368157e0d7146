"""Runs the server that takes a photo from a phone, for as long as its QR code shows."""

import base64
import logging

from PySide6.QtCore import QObject, QProcess, Qt, Signal

from kunstwerk_qt import installation
from kunstwerk_qt.ui.services import helper_process

COMMAND = installation.photo_command()
PORT = 8734  # Not a table's, since its guests may still be asking for it. It is taken if free.


class PhotoDoor(QObject):
    """A process that writes its link, and then one photo. Each time, it has a new key."""

    changed = Signal()
    received = Signal(object)  # The photo's bytes.
    failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.link = ""  # Empty until the server answers.
        self._process: QProcess | None = None

    def open(self, host: str) -> None:
        self.close()
        process = self._process = helper_process.new_process([*COMMAND, host, str(PORT)], self)
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(self._fail)
        process.errorOccurred.connect(self._fail, Qt.ConnectionType.QueuedConnection)
        process.start()

    def close(self) -> None:
        process, self._process, self.link = self._process, None, ""
        if process:
            helper_process.discard(process)
            self.changed.emit()

    def shut_down(self) -> None:
        self.close()
        helper_process.wait_for_discarded(self)

    def _read(self) -> None:
        while self._process and self._process.canReadLine():
            line = bytes(self._process.readLine().data())
            if self.link:
                self.close()
                self.received.emit(base64.b64decode(line))
            else:
                self.link = line.decode().strip()
                self.changed.emit()

    def _fail(self) -> None:
        if (process := self._process) and process is self.sender():
            written = bytes(process.readAllStandardError().data()) if process.isOpen() else b""
            reason = written.decode(errors="replace") or process.errorString()
            logging.getLogger(__name__).warning("The photo's server has ended. %s", reason)
            self.close()
            self.failed.emit()
