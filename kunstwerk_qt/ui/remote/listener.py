"""Waits for a table's news with one key, for as long as it lives."""

from PySide6.QtCore import QObject, QTimer, Signal

from kunstwerk_qt.network import limits, trust
from kunstwerk_qt.network.trust import BadAnswer
from kunstwerk_qt.ui.remote.calls import PATIENCE, Caller, Reply

# These are in milliseconds. The rest also keeps a flood of news from freezing the window.
REST, RETRIES = 60, (300, 1000, 2000)
SILENCE = (limits.LONGEST_WAIT + 5) * 1000  # Without even a heartbeat, the line is dead.


class Listener(QObject):
    """Asks for news again and again. To the server, that is also the seat's presence."""

    heard = Signal(object)  # A TableReport.
    troubled = Signal(object)  # A Message. It goes on trying.

    def __init__(self, key: str, parent: QObject) -> None:
        super().__init__(parent)
        self.key, self._url, self._stamp = key, "", ""
        self._failures = 0
        self._caller = Caller(self)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._ask)

    def start(self, url: str) -> None:
        """Begins anew, with a request that the server answers at once."""
        self.stop()
        self._url, self._stamp = url, ""
        self._ask()

    def stop(self) -> None:
        self._pause.stop()
        self._caller.hang_up()

    def _ask(self) -> None:
        url, patience = f"{self._url}?after={self._stamp}", SILENCE if self._stamp else PATIENCE
        self._caller.call("GET", url, self.key, None, self._receive, patience)

    def _receive(self, reply: Reply) -> None:
        problem = reply.problem
        if not problem and (reply.body or not self._stamp):
            try:
                report = trust.read_report(reply.body)
            except BadAnswer as error:
                problem = error.message
            else:
                self._stamp, self._failures = report.stamp, 0
                self._pause.start(REST)
                self.heard.emit(report)
                return
        if problem:
            self._pause.start(RETRIES[min(self._failures, len(RETRIES) - 1)])
            self._stamp, self._failures = "", self._failures + 1
            self.troubled.emit(problem)
        else:
            self._pause.start(REST)
