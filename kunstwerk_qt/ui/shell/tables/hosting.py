"""Hosts tables on this computer."""

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.network import links
from kunstwerk_qt.network.requests import NewTable
from kunstwerk_qt.network.ticket import Ticket
from kunstwerk_qt.ui.files.table_folder import TableFolder
from kunstwerk_qt.ui.remote import addresses
from kunstwerk_qt.ui.remote.entrance import Entrance
from kunstwerk_qt.ui.remote.own_server import OwnServer
from kunstwerk_qt.ui.services.preferences import Preferences


class Hosting(QObject):
    """Runs this computer's server for a new table or a continued one, at the right address."""

    opened = Signal(object)  # The Ticket.
    moved = Signal(object)  # The host's KeyLink, whenever the server has started for an open table.
    failed = Signal(object)  # The Message.

    def __init__(self, folder: TableFolder, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._wish: NewTable | None = None  # It waits for the server.
        self.server = OwnServer(folder.server_data, folder.tables, self)
        self._entrance = Entrance(self)
        self.server.started.connect(self._follow_server)
        self._entrance.admitted.connect(self._admit)
        for source in (self.server, self._entrance):
            source.failed.connect(self.failed)

    def open(self, wish: NewTable) -> None:
        self._wish = wish
        usual = addresses.first_available(self._preferences.values.table_address)
        self.server.start(usual, links.DEFAULT_PORT)

    def reopen(self, ticket: Ticket) -> None:
        """Starts the server where the guests know it, if this computer still has that address."""
        known, usual = links.host_of(ticket.address), self._preferences.values.table_address
        # A table that was opened without a network has no guests yet, so it can take a better one.
        host = addresses.first_available(known if known != addresses.LOOPBACK else None, usual)
        self.server.start(host, links.port_of(ticket.address))

    def move_to(self, host: str, ticket: Ticket) -> None:
        if host != links.host_of(ticket.address):
            # An address that all the world can reach has to be chosen each time.
            self._preferences.remember(table_address=None if addresses.is_public(host) else host)
            self.server.start(host, links.port_of(ticket.address))

    def stop(self) -> None:
        self._wish = None
        self._entrance.hang_up()
        self.server.stop()

    def _follow_server(self) -> None:
        wish, self._wish = self._wish, None
        assert self.server.link
        if wish:
            self._entrance.open_table(self.server.link, wish)
        else:
            self.moved.emit(self.server.link)

    def _admit(self, ticket: Ticket) -> None:
        ticket.own_server = True
        self.opened.emit(ticket)
