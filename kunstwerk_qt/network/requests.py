"""The bodies of the requests that a server takes. docs/server-requests.md describes them."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, StrictBool, StrictStr, model_validator

from kunstwerk_qt.network.links import KEY
from kunstwerk_qt.rules.dealing import Plan
from kunstwerk_qt.rules.seats import Colour, Level, Rival, Seat
from kunstwerk_qt.rules.setup import MAX_PLAYERS, MAX_SCORING_CARDS, Variant
from kunstwerk_qt.storage import schema

Key = Annotated[StrictStr, Field(pattern=f"^{KEY}$")]


class RequestBody(BaseModel, extra="forbid"):
    """A request's body. A misspelt field is an error, as ignoring it would set up another game."""


class PlayerWish(RequestBody):
    """A seat of a new table. With neither a name nor a computer, it is free for a guest."""

    name: StrictStr | None = None
    expects: StrictStr | None = None  # The guest whom a free seat is meant for.
    computer: Level | None = None
    rival: Rival | None = None
    strength: schema.Strength | None = None
    colour: Colour | None = None
    head_start: schema.HeadStart = 0
    switched_off: schema.Help = Field(default_factory=list)

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if self.rival and not self.computer:
            raise ValueError("a rival needs a computer's level")
        if self.strength and (self.rival or not self.computer):
            raise ValueError("only a computer that is no rival has a strength")
        if self.expects is not None and (self.name is not None or self.computer):
            raise ValueError("only a free seat expects somebody")
        return self

    @classmethod
    def of(cls, seat: Seat) -> Self:
        return cls(
            name=None if seat.elsewhere else seat.name,
            expects=seat.name or None if seat.elsewhere else None,
            computer=seat.computer,
            rival=seat.rival,
            strength=seat.strength,
            colour=seat.colour,
            head_start=seat.head_start,
            switched_off=sorted(seat.switched_off),
        )


class NewTable(RequestBody):
    """Opens a table. None leaves the start player or a scoring card to chance."""

    players: Annotated[schema.Listed[PlayerWish], Field(min_length=1, max_length=MAX_PLAYERS)]
    vincent: StrictBool = False
    commissions: StrictBool = False
    mirror: StrictBool = False
    scenario: schema.Id | None = None
    scoring: (
        Annotated[list[schema.ScoringId | None], Field(max_length=MAX_SCORING_CARDS)] | None
    ) = None
    start: schema.Count | None = 0
    pictures: schema.Listed[schema.OwnId] = Field(default_factory=list, max_length=80)

    @model_validator(mode="after")
    def _is_unambiguous(self) -> Self:
        if (self.start or 0) >= len(self.players):
            raise ValueError("start is not one of the players, who are counted from 0")
        if self.scenario and self.scoring is not None:
            raise ValueError("a scenario brings its own scoring cards")
        return self

    @classmethod
    def of(cls, plan: Plan, pictures: Sequence[str] = ()) -> Self:
        return cls(
            players=[*map(PlayerWish.of, plan.seats)],
            vincent=plan.vincent,
            commissions=Variant.COMMISSIONS in plan.variants,
            mirror=Variant.MIRROR in plan.variants,
            scenario=plan.scenario,
            scoring=None if plan.scenario else list(plan.scoring),
            start=plan.start,
            pictures=[*pictures],
        )


class SeatClaim(RequestBody):
    """Takes a free seat. A repeat with the same random `claim` gets the same seat."""

    name: StrictStr
    claim: Key | None = None


class HandOver(RequestBody):
    """Gives a seat to a computer or, with none, to a new link."""

    computer: Level | None = None


class NumberedMove(BaseModel):
    """A move with its place in the game, from 1 and counting Vincent's."""

    number: Annotated[schema.Number, Field(ge=1)]
    move: schema.MoveEntry


class UsedAid(RequestBody):
    """Marks a seat as having taken a hint."""

    aid: Literal["hint"]


class NewTitle(RequestBody):
    """Renames one of a seat's paintings. None brings back the title of its cards."""

    painting: schema.Count
    title: schema.Title | None


class Ballot(RequestBody):
    """A seat's part in the vote: a picture, lots for a tie, or a count without those away."""

    choice: schema.AudienceAwardEntry | Literal["lots", "count"]
    # Every round has fewer candidates than the last, so their number tells a late ballot.
    among: schema.Count
