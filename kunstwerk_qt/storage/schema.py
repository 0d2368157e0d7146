"""The game file's shape. docs/game-file.schema.json is generated from these models."""

from datetime import date
from enum import StrEnum
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Literal, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    Strict,
    StrictBool,
    StrictStr,
    ValidationInfo,
    model_validator,
)
from pydantic_core import PydanticCustomError

from kunstwerk_qt.content.own import picture
from kunstwerk_qt.progress import career
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules import seats
from kunstwerk_qt.rules.cards import (
    POSITIONS,
    SYMBOLS,
    Card,
    Subject,
    face_from_words,
)
from kunstwerk_qt.rules.chance import MAX_SEED
from kunstwerk_qt.rules.conditions import CONDITIONS
from kunstwerk_qt.rules.moves import MAX_TITLE_LENGTH, Move, Paint, Take, VincentTakes
from kunstwerk_qt.rules.seats import Assistance, Colour, Level, Rival
from kunstwerk_qt.rules.setup import Commission, Mode
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING

NEWEST_VERSION = 3
MAX_COMMISSIONS = 60


def keyword(value: object) -> object:
    """Returns a text in lower case and without spaces around it, and any other value as it is."""
    return value.strip().lower() if isinstance(value, str) else value


def whole(value: object) -> object:
    """Returns a float such as 3.0 as an int, and any other value as it is."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _iso_date(value: object) -> object:
    """Reads a date in ISO form only. Pydantic alone would also read a number as a timestamp."""
    try:
        return value if value is None or isinstance(value, date) else date.fromisoformat(str(value))
    except ValueError:
        raise PydanticCustomError("date", "is not a date") from None


def _known_colour(value: object) -> object:
    """Returns the colour, or None for an unknown one, since a file may note a colour of its own."""
    return next((colour for colour in Colour if colour == keyword(value)), None)


def _known_rival(value: object) -> object:
    """Returns the rival, or None for an unknown one. The computer then plays without a style."""
    return next((rival for rival in Rival if rival == keyword(value)), None)


def _first_swatches(value: object) -> object:
    """Keeps one more swatch than a card has, which is enough to hold the first unknown one."""
    return dict(islice(value.items(), len(POSITIONS) + 1)) if isinstance(value, dict) else value


def _since(version: int, value: object, info: ValidationInfo) -> object:
    """Drops the value in a file of an earlier version, where its field is unknown and so ignored.

    The validation's context is the file's version.
    """
    return None if info.context in range(version) else value


def _first_fault(value: object) -> object:
    """Keeps only the first entry with an unknown subject, if any. A dict has no `fail_fast`."""
    if isinstance(value, dict):
        for name, subject in value.items():
            if keyword(subject) not in tuple(Subject):
                return {name: subject}
    return value


if TYPE_CHECKING:
    SymbolName = str
    SwatchName = str
    ScoringId = str
else:  # The allowed words come from the rules, which a type checker cannot follow.
    SymbolName = StrEnum("Symbol", {name: name for name in SYMBOLS})
    SwatchName = StrEnum("Swatch", {name: name for name in POSITIONS})
    ScoringId = StrEnum("ScoringCard", {name: name for name in CONDITIONS})

Keyword = BeforeValidator(keyword)
Whole = BeforeValidator(whole)
Number = Annotated[int, Strict(), Whole]
Count = Annotated[int, Field(strict=True, ge=0), Whole]
# Only the first fault is reported, and a large file could hold a few hundred thousand.
Entry = TypeVar("Entry")
Listed = Annotated[list[Entry], Field(fail_fast=True)]
Id = Annotated[StrictStr, Field(pattern=r"^[a-z0-9-]{1,40}$")]
OwnId = Annotated[StrictStr, Field(pattern=f"^{picture.ID.pattern}$")]
Points = Annotated[int, Field(strict=True, ge=0, le=999), Whole]
SubjectName = Annotated[Subject, Keyword]
SinceVersion2 = BeforeValidator(partial(_since, 2))
SinceVersion3 = BeforeValidator(partial(_since, 3))
Aids = Listed[Annotated[Aid, Keyword]]
Help = Listed[Annotated[Assistance, Keyword]]
HeadStart = Annotated[int, Field(strict=True, ge=0, le=seats.MAX_HEAD_START), Whole]
Strength = Annotated[int, Field(strict=True, ge=1, le=seats.MAX_STRENGTH), Whole]
Title = Annotated[StrictStr, Field(min_length=1, max_length=MAX_TITLE_LENGTH)]


class PlayerEntry(BaseModel, defer_build=True):
    """A player: a person or, if "computer" gives a level, a computer painter."""

    name: StrictStr = Field(min_length=1, max_length=seats.MAX_NAME_LENGTH)
    computer: Annotated[Level | None, Keyword] = None
    colour: Annotated[Colour | None, BeforeValidator(_known_colour)] = None
    rival: Annotated[Rival | None, BeforeValidator(_known_rival)] = None
    strength: Annotated[Strength | None, SinceVersion3] = Field(
        None, description="The step at which a computer plays, in place of its level and style"
    )
    head_start: Annotated[HeadStart | None, SinceVersion3] = Field(
        None, description="The points that the player begins with"
    )
    aids: Annotated[Aids | None, SinceVersion3] = Field(None, description="Besides the game's")
    switched_off: Annotated[Help | None, SinceVersion3] = Field(
        None, description="Help that this player does without, besides the game's"
    )


class ScoringEntry(BaseModel, defer_build=True):
    """A scoring card, with the total points for one ribbon, for two ribbons, and so on."""

    card: Annotated[ScoringId, Keyword]
    points: Listed[Points] = Field(min_length=1, max_length=6)


class CardEntry(BaseModel, defer_build=True):
    """An art card, with the symbols in each swatch. Empty swatches can be left out."""

    id: Id
    swatches: Annotated[
        dict[SwatchName, Listed[Annotated[SymbolName, Keyword]]], BeforeValidator(_first_swatches)
    ]
    subjects: Annotated[Listed[SubjectName] | None, SinceVersion2] = Field(
        None, description="One or two, in a game with commissions"
    )
    picture: Annotated[OwnId | None, SinceVersion3] = Field(
        None, description="The own picture and word that it shows in place of the standard ones"
    )

    def card(self) -> Card:
        face, subjects = face_from_words(self.swatches), tuple(self.subjects or ())
        return Card(self.id, face, subjects, picture=self.picture)


class CommissionEntry(BaseModel, defer_build=True):
    """A commission: its points go to the first painting that shows all the subjects it wants."""

    id: Id
    wants: Listed[SubjectName] = Field(description="1 to 6 different subjects")
    points: Points

    def commission(self) -> Commission:
        return Commission(self.id, tuple(self.wants), self.points)


class MoveEntry(BaseModel, defer_build=True):
    """A move. It has exactly one of "take", "paint" and "vincent"."""

    take: Number | None = Field(None, description="A market position, 0 to 4")
    vincent: Number | None = Field(None, description="A market position, 0 to 4")
    paint: Listed[Id] | None = Field(None, description="Three cards, from bottom to top")
    background: Id | None = None
    mirrored: Annotated[Id | None, SinceVersion2] = Field(None, description="The turned card")
    title: Annotated[Title | None, SinceVersion3] = Field(None, description="The painter's own")

    @model_validator(mode="after")
    def _has_one_kind(self) -> Self:
        if sum(kind is not None for kind in (self.take, self.vincent, self.paint)) != 1:
            raise PydanticCustomError("kind_of_move", "needs one of take, paint and vincent")
        if self.mirrored and self.paint is None:
            raise PydanticCustomError("turned_in_take", "only paint can have mirrored")
        return self

    def move(self) -> Move:
        if self.take is not None:
            return Take(self.take)
        if self.vincent is not None:
            return VincentTakes(self.vincent)
        return Paint(tuple(self.paint or ()), self.background, self.mirrored, self.title)


class DraftEntry(BaseModel, defer_build=True):
    """The cards that a player is trying out on the easel, with null for an empty layer."""

    layers: Listed[Id | None] = Field(
        min_length=CARDS_PER_PAINTING,
        max_length=CARDS_PER_PAINTING,
        description="From bottom to top",
    )
    background: Id | None = None
    mirrored: Annotated[Id | None, SinceVersion2] = None
    title: Annotated[Title | None, SinceVersion3] = None


class AudienceAwardEntry(BaseModel, defer_build=True):
    """The painting that the players have chosen as their favourite in a finished game."""

    player: Count = Field(description="Counted from 0, in turn order")
    painting: Count = Field(description="Counted from 0, among that player's")


class GameFile(BaseModel, title="Kunstwerk game file", defer_build=True):
    """A game of Kunstwerk: its set-up, and the moves that are replayed to reach its position."""

    format: Annotated[Literal["kunstwerk-game"], Keyword]
    version: Annotated[int, Field(strict=True, ge=1, le=NEWEST_VERSION), Whole]
    mode: Annotated[Mode, Keyword]
    vincent: StrictBool = False
    mirror: Annotated[StrictBool | None, SinceVersion2] = None
    seed: Annotated[int, Field(strict=True, ge=0, le=MAX_SEED), Whole]
    game_id: Id | None = Field(None, description="Makes the game count once in the records")
    scenario: Id | None = None
    goal: Annotated[int, Field(strict=True, ge=0, le=9999), Whole] | None = None
    daily: Annotated[date | None, BeforeValidator(_iso_date)] = None
    daily_catch_up: StrictBool | None = Field(None, description="It was dealt after its day")
    career_stage: Annotated[int, Field(strict=True, ge=1, le=career.STAGES), Whole] | None = None
    aids: Aids | None = Field(None, description="Those that count for all people")
    switched_off: Help | None = Field(None, description="Help that all people do without")
    played_elsewhere: Listed[Count] | None = Field(
        None, description="The players, counted from 0, who were on other devices"
    )
    players: Listed[PlayerEntry] = Field(description="In turn order, start player first")
    scoring: Listed[ScoringEntry] = Field(description="2 to 4, for red, green, blue and purple")
    deck: Listed[CardEntry] = Field(description="60 to 120 cards in draw order")
    backgrounds: Listed[Id] | None = Field(None, description="In dealing order, three to a player")
    background_subjects: Annotated[
        dict[str, SubjectName] | None, BeforeValidator(_first_fault), SinceVersion2
    ] = Field(None, description="By background, in a game with commissions")
    commissions: Annotated[
        Annotated[Listed[CommissionEntry], Field(min_length=1, max_length=MAX_COMMISSIONS)] | None,
        SinceVersion2,
    ] = Field(None, description="In pile order, the first two open")
    moves: Listed[MoveEntry]
    undone: Listed[MoveEntry] | None = Field(None, description="The moves that redo would play")
    drafts: Listed[DraftEntry] | None = Field(None, description="One easel for each player")
    audience_award: AudienceAwardEntry | None = None


def known_fields(version: int) -> set[str]:
    """Returns the names of the outermost fields that a file of this version can have."""
    fields = GameFile.model_fields.items()
    return {name for name, own in fields if version > 1 or SinceVersion2 not in own.metadata}
