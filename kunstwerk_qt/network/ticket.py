"""What a device keeps in order to come back to a table."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from kunstwerk_qt.network.answers import SeatNumber, TableId, TableReport
from kunstwerk_qt.network.links import ADDRESS, KeyLink, Right
from kunstwerk_qt.network.requests import Key
from kunstwerk_qt.storage.records.folding import plain_name


class Outlook(StrEnum):
    """What awaits a device at a table, as far as it has heard."""

    LOBBY = "lobby"
    WAITING = "waiting"
    YOUR_TURN = "turn"
    OVER = "over"
    VOTE = "vote"  # Others have voted for the audience award, and somebody here has not.
    REMATCH = "rematch"
    GONE = "gone"  # The server no longer knows the key.


class Ticket(BaseModel):
    """A table's address with this device's keys, and what the device last knew of the table."""

    format: Literal["kunstwerk-ticket"] = "kunstwerk-ticket"
    version: Literal[1] = 1
    address: Annotated[str, Field(pattern=f"^{ADDRESS}$")]
    table: TableId
    keys: dict[Key, SeatNumber | None] = Field(default_factory=dict)  # With each one's seat.
    invitation: Key | None = None
    host_key: Key | None = None
    own_server: bool = False  # The server runs here, while the table is open.
    names: list[str] = Field(default_factory=list)
    # A table keeps its names. This maps each to its profile's new name, if it has been renamed.
    renamed: dict[str, str] = Field(default_factory=dict)
    outlook: Outlook = Outlook.LOBBY
    recorded: bool = False  # The game is over, and this device's records lack nothing of it.
    game: str | None = None  # A game file: the view that was shown last, with the easels.

    @property
    def key(self) -> str:
        """The key with which it asks for news."""
        return next(iter(self.keys), self.invitation or "")

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(sorted(seat for seat in self.keys.values() if seat is not None))

    @property
    def url(self) -> str:
        return f"{self.address}/api/tables/{self.table}"

    def key_of(self, seat: int) -> str:
        return next(key for key, own in self.keys.items() if own == seat)

    def link(self, right: Right, key: str) -> KeyLink:
        return KeyLink(self.address, right, key, self.table)

    def note(self, report: TableReport) -> None:
        """Notes the names and the outlook."""
        self.names = [seat.name for seat in report.seats if seat.name]
        if report.game is None:
            self.outlook = Outlook.LOBBY
        elif report.turn is None:
            vote = report.vote and report.vote.vote()
            missed = vote and vote.under_way and not set(vote.waiting).isdisjoint(self.seats)
            self.outlook = (
                Outlook.REMATCH if report.rematch else Outlook.VOTE if missed else Outlook.OVER
            )
        else:
            self.outlook = Outlook.YOUR_TURN if report.turn in self.seats else Outlook.WAITING

    def follow_profile(self, old: str, new: str) -> None:
        """Notes a profile's new name, which is empty if it has been deleted."""
        for name in self.names:
            if plain_name(self.renamed.get(name, name)) == old:
                if new:
                    self.renamed[name] = new
                else:
                    self.renamed.pop(name, None)

    def for_rematch(self, table: str) -> "Ticket":
        """Returns the ticket for the next table, where the same keys have other seats."""
        anew = {"keys": dict.fromkeys(self.keys), "outlook": Outlook.WAITING, "game": None}
        return self.model_copy(update={"table": table, "recorded": False, **anew})
