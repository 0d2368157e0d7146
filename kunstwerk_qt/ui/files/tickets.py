"""A ticket's file, and its entry among the games that can be continued."""

from functools import cached_property

from pydantic import ValidationError

from kunstwerk_qt.network.links import host_of
from kunstwerk_qt.network.ticket import Outlook, Ticket
from kunstwerk_qt.storage import disk, json_text
from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.ui.files.autosave_folder import Lock, modified
from kunstwerk_qt.ui.files.recent import RecentGame
from kunstwerk_qt.wording import tables
from kunstwerk_qt.wording.language import listed, translate


class TicketFile(Lock):
    """The file of one ticket, with the lock that keeps other windows off its seats."""

    def read(self) -> Ticket | None:
        try:
            return Ticket.model_validate_json(disk.read_at_most(self.path, 4 * json_text.MAX_BYTES))
        except (FileError, ValidationError):
            return None

    def write(self, ticket: Ticket) -> None:
        """Raises FileError."""
        disk.make_folder(self.path.parent, private=True)
        self.claim()
        disk.write_atomically(self.path, ticket.model_dump_json(indent=2).encode())

    def delete(self) -> None:
        disk.discard(self.path)
        self.release()


class WaitingTable(RecentGame):
    """A hosted table in a list of games."""

    hosted = True

    @cached_property
    def ticket(self) -> Ticket | None:
        return TicketFile(self.path).read()

    @property
    def unfinished(self) -> bool:
        return self.ticket is not None and self.ticket.outlook not in (Outlook.OVER, Outlook.GONE)

    @property
    def calls(self) -> bool:
        return bool(self.ticket and self.ticket.outlook is Outlook.YOUR_TURN)

    def name(self) -> str:
        if not self.ticket:
            return translate("Files", "A game that cannot be read")
        return listed(self.ticket.names) or translate("Tables", "An empty table")

    def details(self) -> str:
        if not (ticket := self.ticket):
            return ""
        place = translate("Tables", "hosted here") if ticket.own_server else host_of(ticket.address)
        return f"{tables.outlook(ticket.outlook)} · {place[:32]}"


def among(games: list[RecentGame], tables: list[WaitingTable]) -> list[RecentGame]:
    """Puts the tables among the autosaves, and first those that wait for a move from here."""
    kept = [*tables, *(own for own in games if own.autosaved)]
    kept.sort(key=lambda own: (own.calls, own.unfinished, modified(own.path)), reverse=True)
    return kept + [own for own in games if not own.autosaved]
