"""Keeps what the records could not take when it happened, each entry as an ordinary game file."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from sqlite3 import Connection

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage import disk, game_file
from kunstwerk_qt.storage.records import games, sittings
from kunstwerk_qt.storage.records.games import Honours
from kunstwerk_qt.storage.saved_game import SUFFIX, SavedGame

_TIME = "%Y%m%d-%H%M%S-%f"


class Occasion(StrEnum):
    """The point in a game at which something is written to the records."""

    FIRST_MOVE = "begun"
    END = "end"
    UNCHECKED_END = "unchecked"  # Files of version 0.3 have it. It is an end like any other.
    AUDIENCE_AWARD = "award"
    TITLE = "title"


@dataclass(frozen=True)
class BacklogEntry:
    """Something to be recorded: a game's first move, its end, its audience award or a title."""

    occasion: Occasion
    saved: SavedGame
    moment: datetime
    titled: PaintingPlace | None = None

    def apply(self, db: Connection) -> dict[int, Honours] | None:
        """Writes the entry, and returns an ending's honours by seat. A repeat changes nothing."""
        saved = self.saved
        if self.occasion is Occasion.FIRST_MOVE:
            sittings.sit_down(db, saved.game.setup, saved.identity)
        elif self.titled:
            games.keep_title(db, saved, self.titled)
        elif self.occasion is Occasion.AUDIENCE_AWARD:
            games.keep_audience_award(db, saved)
        else:
            # If it could not read the records, the window has missed that the deal is known.
            if sittings.is_known_deal(db, saved.game.setup, saved.identity):
                saved = replace(saved, aids=saved.aids | {Aid.RETRY})
            return games.record(db, saved, self.moment)
        return None


class Backlog:
    """The folder in which entries outlast a restart while they wait for the records."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def add(self, entry: BacklogEntry) -> None:
        """Saves the entry as a file. Raises FileError."""
        disk.make_folder(self._folder)
        game_file.save(self._path(entry), entry.saved)

    def remove(self, entry: BacklogEntry) -> None:
        disk.discard(self._path(entry))

    def entries(self) -> list[BacklogEntry]:
        """Returns the entries, oldest first. A foreign or unreadable file stays where it is."""
        found = []
        for path in sorted(self._folder.glob(f"*{SUFFIX}")):
            with suppress(KunstwerkError, ValueError, TypeError):
                time, occasion, *place = path.name.removesuffix(SUFFIX).split(".")
                moment = datetime.strptime(time, _TIME).replace(tzinfo=UTC)
                titled = PaintingPlace(*map(int, place)) if occasion == Occasion.TITLE else None
                found.append(BacklogEntry(Occasion(occasion), game_file.load(path), moment, titled))
        return [
            own for own in found if own.saved.game.state.over or own.occasion is Occasion.FIRST_MOVE
        ]

    def _path(self, entry: BacklogEntry) -> Path:
        parts = f"{entry.moment.astimezone(UTC):{_TIME}}", entry.occasion, *(entry.titled or ())
        return self._folder / (".".join(map(str, parts)) + SUFFIX)
