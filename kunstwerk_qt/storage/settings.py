"""What is remembered between runs."""

import dataclasses
import json
from collections.abc import Mapping, Sized
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, cast

from kunstwerk_qt import LANGUAGES
from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.rules.dealing import Plan
from kunstwerk_qt.rules.seats import MAX_HEAD_START, Assistance, Colour, Level, Rival, Seat
from kunstwerk_qt.rules.setup import MAX_PLAYERS, Kind, Variant
from kunstwerk_qt.storage import disk, json_text
from kunstwerk_qt.storage.records.folding import plain_name
from kunstwerk_qt.storage.typed_values import read_as

Animation = Literal["slow", "normal", "fast", "none"]
if TYPE_CHECKING:
    Language = str
else:  # A type checker cannot follow a list of values.
    Language = Literal[LANGUAGES]


Volume = Annotated[int, range(101).__contains__]
HeadStart = Annotated[int, range(MAX_HEAD_START + 1).__contains__]


def _fits_the_table(by_seat: Sized) -> bool:
    return len(by_seat) <= MAX_PLAYERS


@dataclass(frozen=True)
class Settings:
    """The player's choices, the last set-up, and where the window and the files were."""

    language: Language | None = None  # None follows the system.
    animation: Animation = "normal"
    larger_text: bool = False
    plain_titles: bool = False
    full_screen: bool = False
    effects_volume: Volume = 80
    music_volume: Volume = 0
    muted: bool = False
    geometry: str | None = None  # As Qt saves it, in hexadecimal.
    ask_before_unranked: bool = True
    last_painter: str = ""  # One of the people who last sat down to play.
    rivals_talk: bool = True
    tutorial_seen: bool = False
    lessons_offered: tuple[Variant, ...] = ()
    names: Annotated[tuple[str, ...], _fits_the_table] = ()  # Empty until the first game.
    computers: Annotated[tuple[Level | None, ...], _fits_the_table] = ()  # By seat, like names.
    colours: Annotated[tuple[Colour | None, ...], _fits_the_table] = ()
    rivals: Annotated[tuple[Rival | None, ...], _fits_the_table] = ()
    guests: Annotated[tuple[bool, ...], _fits_the_table] = ()  # Who is on another device.
    matched: Annotated[
        tuple[bool, ...], _fits_the_table
    ] = ()  # Which computers are evenly matched.
    kind: Kind = Kind.GROUP  # From here to `card_set`: the rest of the last set-up.
    scenario: str | None = None
    scoring: tuple[str | None, ...] = Plan.scoring  # None is drawn at random.
    vincent: bool = False
    start: int | None = None
    variants: tuple[Variant, ...] = ()
    card_set: str | None = None  # The id of the own cards that are dealt.
    # By profile, for those who have chosen their help: what they do without.
    declined_help: dict[str, tuple[Assistance, ...]] = field(default_factory=dict)
    head_starts: dict[str, HeadStart] = field(default_factory=dict)  # By profile.
    table_address: str | None = None  # Where this computer hosts. None takes the likeliest.
    games_folder: str | None = None
    pictures_folder: str | None = None
    photos_folder: str | None = None
    recent_files: tuple[str, ...] = ()  # Newest first.
    # The identity of each recent file's game, so that the launch need not read the file.
    recent_ids: dict[str, str] = field(default_factory=dict)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The seats of the last set-up."""
        none = [None] * MAX_PLAYERS
        others = ((*own, *none) for own in (self.computers, self.colours, self.rivals))
        seats = zip(map(Seat, self.names, *others), (*self.guests, *none), strict=False)
        return tuple(
            seat if seat.computer else replace(seat, rival=None, elsewhere=bool(guest))
            for seat, guest in seats
        )

    @property
    def painter(self) -> str:
        """The name of the person whose progress is shown. It is empty before the first game."""
        here = (seat.name for seat in self.seats if not (seat.computer or seat.elsewhere))
        return self.last_painter or next(here, "")


# These belong to one computer, so a backup leaves them alone.
LOCAL = {"geometry", "full_screen", "games_folder", "pictures_folder", "recent_files", "recent_ids"}
LOCAL |= {"table_address", "photos_folder"}


class SettingsFile:
    """Reads and writes the settings. Unknown fields stay, as they may be a later release's."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._unwritten: dict[str, object] = {}
        self.values = self.stored()

    def change(self, **changes: object) -> None:
        """Changes settings at once. Raises FileError if they cannot also be remembered.

        Only these fields are written: another window may have changed the others meanwhile.
        """
        values: dict[str, Any] = vars(self.values) | changes
        self.values = Settings(**values)
        self._unwritten |= changes
        self._write(self._fields() | self._unwritten)

    def portable(self) -> dict[str, object]:
        """Returns the fields that a backup takes to another computer."""
        return {k: v for k, v in (self._fields() | self._unwritten).items() if k not in LOCAL}

    def restore(self, portable: Mapping[str, object]) -> None:
        """Replaces all but the local fields. Raises FileError."""
        local = {k: v for k, v in (self._fields() | self._unwritten).items() if k in LOCAL}
        self._write({k: v for k, v in portable.items() if k not in LOCAL} | local)
        self.values = self.stored()

    def stored(self) -> Settings:
        """Reads the file anew. A broken field falls back to its default, and the others stay."""
        written = self._fields() | self._unwritten
        sound: dict[str, Any] = {}
        for own in (own for own in dataclasses.fields(Settings) if own.name in written):
            with suppress(ValueError):
                sound[own.name] = read_as(own.type, written[own.name])
        settings = Settings(**sound)
        return settings if "declined_help" in written else _with_earlier_help(settings, written)

    def _write(self, fields: Mapping[str, object]) -> None:
        disk.make_folder(self._path.parent)
        disk.write_atomically(self._path, json.dumps(fields, indent=2).encode())
        self._unwritten = {}

    def _fields(self) -> dict[str, object]:
        try:
            fields = json.loads(disk.read_at_most(self._path, json_text.MAX_BYTES))
        except (KunstwerkError, ValueError, RecursionError):
            return {}
        return fields if isinstance(fields, dict) else {}


def _with_earlier_help(settings: Settings, written: Mapping[str, object]) -> Settings:
    """Migrates the help of release 0.5, which was chosen for the table, to each person at it."""
    with suppress(KeyError, ValueError):
        off = cast(tuple[Assistance, ...], read_as(tuple[Assistance, ...], written["switched_off"]))
        people = [settings.painter, *(seat.name for seat in settings.seats if not seat.computer)]
        return replace(settings, declined_help={plain_name(name): off for name in people if name})
    return settings
