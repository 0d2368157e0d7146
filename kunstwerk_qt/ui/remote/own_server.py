"""Runs the server of a table that is hosted from this window."""

import logging
from collections.abc import Callable, Collection
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, Qt, QTimer, Signal

from kunstwerk_qt import installation
from kunstwerk_qt.message import QT_TRANSLATE_NOOP, Message
from kunstwerk_qt.network.links import KeyLink, port_of
from kunstwerk_qt.ui.services import helper_process

COMMAND = [*installation.game_command(), "serve"]
ATTEMPTS = 2  # It gives up once so many processes in a row have ended before they answered.
LAST_WORDS = 3000  # In milliseconds. A process that has not ended by then is killed.
FAILED = QT_TRANSLATE_NOOP("Message", "The table’s server does not start: {reason}")
IN_USE = QT_TRANSLATE_NOOP("Message", "Another window is hosting a table. Close that one first.")


class OwnServer(QObject):
    """A `kunstwerk serve` that ends with the window, and is started again if it ends by itself."""

    started = Signal()
    failed = Signal(object)  # The Message.

    def __init__(self, data: Path, kept: Callable[[], Collection[str]], parent: QObject) -> None:
        """`kept` gives the tables that can still be continued, which must not expire."""
        super().__init__(parent)
        self.link: KeyLink | None = None  # The host's, while the server answers.
        self.process: QProcess | None = None
        self._data, self._kept = data, kept
        self._host, self._port, self._failures = "", 0, 0

    def start(self, host: str, port: int) -> None:
        """Starts it on that address alone. It takes another port if that one is not free."""
        self.stop()
        self._host, self._port, self._failures = host, port, 0
        self._launch()

    def stop(self) -> None:
        """Lets the server say goodbye to its guests and end, without waiting for that."""
        process, self.process, self.link = self.process, None, None
        if not process:
            return
        process.readyReadStandardOutput.disconnect(self._read_link)
        process.finished.disconnect(self._recover)
        process.errorOccurred.disconnect(self._notice_failed_start)
        if process.state() == QProcess.ProcessState.NotRunning:
            process.deleteLater()
        else:
            process.finished.connect(process.deleteLater)
            process.closeWriteChannel()
            QTimer.singleShot(LAST_WORDS, process, process.kill)

    def shut_down(self) -> None:
        self.stop()
        for process in self.findChildren(QProcess):
            if not process.waitForFinished(LAST_WORDS):
                process.kill()
        helper_process.wait_for_discarded(self)

    def _launch(self) -> None:
        place = ["--host", self._host, "--port", str(self._port), "--data", str(self._data)]
        command = [*COMMAND, *place, "--for-window", *self._kept()]
        process = self.process = helper_process.new_process(command, self)
        process.readyReadStandardOutput.connect(self._read_link)
        process.finished.connect(self._recover)
        process.errorOccurred.connect(self._notice_failed_start, Qt.ConnectionType.QueuedConnection)
        process.start()

    def _read_link(self) -> None:
        if self.process and self.process.canReadLine():
            self.link = KeyLink.read(bytes(self.process.readLine().data()).decode())
            self._port, self._failures = port_of(self.link.address), 0
            self.started.emit()

    def _notice_failed_start(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._recover()

    def _recover(self) -> None:
        if not (process := self.process):
            return
        written = bytes(process.readAllStandardError().data()) if process.isOpen() else b""
        reason = written.decode(errors="replace").strip() or process.errorString()
        logging.getLogger(__name__).warning("The table's server has ended. %s", reason)
        self.stop()
        self._failures += 1
        if process.exitCode() == installation.DATA_IN_USE:
            self.failed.emit(Message(IN_USE))
        elif self._failures < ATTEMPTS:
            self._launch()
        else:
            self.failed.emit(Message(FAILED, {"reason": reason.splitlines()[-1]}))
