"""What a server answers. A guest checks every answer against these models."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, StrictBool, StrictStr

from kunstwerk_qt.match.audience import Vote
from kunstwerk_qt.network.links import TABLE_ID
from kunstwerk_qt.network.requests import Key
from kunstwerk_qt.rules.seats import MAX_NAME_LENGTH, Colour, Level, Rival
from kunstwerk_qt.rules.setup import MAX_PLAYERS, PAINTINGS_PER_PLAYER
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage.schema import HeadStart, Listed, Strength

PROTOCOL = 1  # It rises only when an earlier release could no longer play along.

Name = Annotated[StrictStr, Field(max_length=MAX_NAME_LENGTH)]
TableId = Annotated[StrictStr, Field(pattern=f"^{TABLE_ID}$")]
SeatNumber = Annotated[int, Field(strict=True, ge=0, lt=MAX_PLAYERS)]
Seats = Annotated[Listed[SeatNumber], Field(max_length=MAX_PLAYERS)]
_Place = tuple[SeatNumber, Annotated[int, Field(strict=True, ge=0, lt=PAINTINGS_PER_PLAYER)]]
Places = Annotated[Listed[_Place], Field(max_length=MAX_PLAYERS * PAINTINGS_PER_PLAYER)]


class SeatReport(BaseModel):
    """Who has a seat. A free one has no name."""

    name: Name | None
    expects: Name | None  # Whom it is meant for, while it is free.
    head_start: HeadStart
    computer: Level | None
    rival: Rival | None
    colour: Colour | None
    present: StrictBool  # A person's device is in touch.
    stand_in: StrictBool  # A computer has taken over from a person.
    strength: Strength | None = None


class VoteEntry(BaseModel):
    """The vote for the audience award. A painting is a pair: its player and its number."""

    people: Seats
    candidates: Annotated[Places, Field(min_length=1)]
    waiting: Seats
    cast: Places
    run_off: StrictBool

    @classmethod
    def of(cls, vote: Vote) -> Self:
        return cls.model_validate(vars(vote))

    def vote(self) -> Vote:
        candidates, cast = (
            tuple(map(PaintingPlace._make, own)) for own in (self.candidates, self.cast)
        )
        return Vote(tuple(self.people), candidates, tuple(self.waiting), cast, self.run_off)


class TableNews(BaseModel):
    """All that everybody at a table is told."""

    protocol: int
    seats: Annotated[Listed[SeatReport], Field(min_length=1, max_length=MAX_PLAYERS)]
    game: dict[str, Any] | None  # The view, once no seat is free.
    turn: SeatNumber | None  # Who is to move.
    vote: VoteEntry | None  # The cast votes are left out until there is a winner.
    rematch: TableId | None
    disk_full: StrictBool


class TableReport(TableNews):
    """The news as one key gets it. A watcher has no seat."""

    seat: SeatNumber | None
    stamp: Annotated[StrictStr, Field(pattern="^[0-9a-f]{1,64}$")]  # It changes with the news.


class OpenedTable(BaseModel):
    """A new table, with a key for each named person in the order of the request."""

    table: TableId
    invite: StrictStr
    seats: Annotated[Listed[Key | None], Field(max_length=MAX_PLAYERS)]


class SeatKey(BaseModel):
    """A seat's new key, or None for a seat that is free or a computer's."""

    seat: SeatNumber
    key: Key | None


class ErrorAnswer(BaseModel):
    """Why a request was refused, in English."""

    error: StrictStr
