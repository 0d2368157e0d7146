"""A ticket's file, and its entry among the games that can be continued."""

import time
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from pydantic import ValidationError

from kunstwerk_qt.network.links import KeyLink, host_of
from kunstwerk_qt.network.ticket import Outlook, Ticket
from kunstwerk_qt.storage import disk, json_text
from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.ui.files.autosave_folder import Lock, modified
from kunstwerk_qt.ui.files.recent import RecentGame
from kunstwerk_qt.ui.files.table_folder import TableFolder
from kunstwerk_qt.wording import tables
from kunstwerk_qt.wording.language import listed, translate

DAYS_AFTER_THE_END = 7
CALLING = (Outlook.YOUR_TURN, Outlook.VOTE, Outlook.REMATCH)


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
        return self.ticket is not None and not (
            self.ticket.recorded or self.ticket.outlook is Outlook.GONE
        )

    @property
    def calls(self) -> bool:
        return bool(self.ticket and self.ticket.outlook in CALLING)

    @property
    def spent(self) -> bool:
        """Whether it is recorded, and has waited long enough for a vote or a rematch."""
        old = modified(self.path) < time.time() - DAYS_AFTER_THE_END * 24 * 3600
        return bool(old and self.ticket and self.ticket.recorded)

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
    """Puts the tables among the autosaves, and first those that wait for a move from here.

    A spent ticket is deleted instead.
    """
    kept = [own for own in games if own.autosaved]
    for table in tables:
        if table.spent:
            disk.discard(table.path)
        else:
            kept.append(table)
    kept.sort(key=lambda own: (own.unfinished, own.calls, modified(own.path)), reverse=True)
    return kept + [own for own in games if not own.autosaved]


def seated_by(link: KeyLink, folder: TableFolder) -> Path | None:
    """Returns the ticket of a seat at the table that a link leads to, if one is waiting.

    A host at home may have got another address. A host's key, or one from HTTPS, follows no link.
    """
    for path in folder.waiting(link.table):
        ticket = TicketFile(path).read()
        if not (ticket and ticket.keys) or ticket.outlook is Outlook.GONE:
            continue
        movable = ticket.address.startswith("http:") and not ticket.host_key
        if link.key in (ticket.invitation, *ticket.keys) and (
            movable or link.address == ticket.address
        ):
            return path
    return None


def drop_those_replaced_by(new: Ticket, folder: TableFolder) -> None:
    """Deletes a guest's earlier tickets that a new one replaces. It inherits what they know."""
    for file in map(TicketFile, folder.waiting(new.table)):
        old = file.read()
        if not old or old.host_key or old.address != new.address:
            continue
        if not old.keys or old.outlook is Outlook.GONE or old.seats == new.seats:
            new.invitation = new.invitation or old.invitation
            new.renamed |= old.renamed
            file.delete()


def follow_profile(old: str, new: str, folder: TableFolder) -> None:
    """Notes a profile's new name in the waiting tickets. An open one is its own window's job."""
    for file in map(TicketFile, folder.waiting()):
        if not file.claim():
            continue
        if ticket := file.read():
            before = dict(ticket.renamed)
            ticket.follow_profile(old, new)
            if ticket.renamed != before:
                with suppress(FileError):  # The records then get the name at the table.
                    file.write(ticket)
        file.release()
