"""Looks at the waiting tables while the title screen is open."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from kunstwerk_qt.network import trust
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.network.ticket import Outlook, Ticket
from kunstwerk_qt.network.trust import BadAnswer
from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.ui.files.recent import RecentGame
from kunstwerk_qt.ui.files.tickets import TicketFile, WaitingTable
from kunstwerk_qt.ui.remote.calls import Caller, Reply

INTERVAL = 10_000  # In milliseconds.


class Lookout(QObject):
    """Asks each table now and then whose turn it is. It does not count as being present there."""

    changed = Signal()
    called = Signal()  # Others have begun to wait for this player somewhere.

    def __init__(self, games: Sequence[RecentGame], parent: QObject) -> None:
        super().__init__(parent)
        tables = (own for own in games if isinstance(own, WaitingTable))
        self._callers = {
            own: Caller(self) for own in tables if own.ticket and not own.ticket.own_server
        }
        timer = QTimer(self, interval=INTERVAL)
        timer.timeout.connect(self._look)
        timer.start()
        self._look()

    def _look(self) -> None:
        for table, caller in self._callers.items():
            if ticket := table.ticket:
                caller.call("GET", ticket.url, ticket.key, None, partial(self._note, table, ticket))

    def _note(self, table: WaitingTable, ticket: Ticket, reply: Reply) -> None:
        earlier = ticket.outlook, ticket.names
        if reply.failed_with(Refusal.WRONG_KEY):
            ticket.outlook = Outlook.GONE
        with suppress(BadAnswer):
            ticket.note(trust.read_report(reply.body))
        if (ticket.outlook, ticket.names) != earlier:
            _store(TicketFile(table.path), ticket)
            self.changed.emit()
            if table.calls and earlier[0] is not ticket.outlook:
                self.called.emit()


def _store(file: TicketFile, news: Ticket) -> None:
    """Adds the news to the ticket's file, unless a window has opened or deleted it meanwhile."""
    if file.claim() and (stored := file.read()):
        stored.outlook, stored.names = news.outlook, news.names
        with suppress(FileError):  # The next look finds it out again.
            file.write(stored)
    file.release()
