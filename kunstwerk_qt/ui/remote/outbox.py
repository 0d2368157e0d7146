"""The requests that change a table, in the order in which they were made."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from kunstwerk_qt.ui.remote.calls import PASSING, Body, Caller, Reply

RETRY = 1000  # In milliseconds.


class Errand(NamedTuple):
    """A request to a table, and what to do with its answer."""

    method: str
    path: str  # Below the table's own.
    key: str
    body: Body = None
    done: Callable[[Reply], None] | None = None


class Outbox(QObject):
    """Repeats each request until the server answers it. The server acts on a repeat only once."""

    answered = Signal(object)  # The Reply.

    def __init__(self, url: Callable[[], str], parent: QObject) -> None:
        super().__init__(parent)
        self._url, self._caller = url, Caller(self)
        self._errands: deque[Errand] = deque()
        self._retry = QTimer(self, singleShot=True, interval=RETRY)
        self._retry.timeout.connect(self.try_now)

    def send(self, errand: Errand) -> None:
        self._errands.append(errand)
        if len(self._errands) == 1:
            self._send_first()

    def try_now(self) -> None:
        """Sends the first request anew. The connection of an earlier try may be dead."""
        self._retry.stop()
        self._caller.hang_up()
        self._send_first()

    def stop(self) -> None:
        self._errands.clear()
        self.try_now()

    def _send_first(self) -> None:
        if self._errands:
            method, path, key, body, _ = self._errands[0]
            self._caller.call(method, self._url() + path, key, body, self._receive)

    def _receive(self, reply: Reply) -> None:
        if reply.failed_with(*PASSING):
            self._retry.start()
            return
        errand = self._errands.popleft()
        self._send_first()
        self.answered.emit(reply)
        if errand.done:
            errand.done(reply)
