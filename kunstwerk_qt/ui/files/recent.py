"""The games that are offered for going on with: autosaves, and files that were used lately."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.files import current_names
from kunstwerk_qt.ui.files.autosave_folder import AutosaveFolder, identity_of, modified
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.wording.language import listed, translate
from kunstwerk_qt.wording.with_qt import dates


@dataclass(frozen=True)
class RecentGame:
    """An autosave or a recent file in a list of games. It is read only when that is needed."""

    path: Path
    records: RecordsService
    autosaved: bool
    file: Path | None = None  # Where an autosaved game was last saved by hand.

    hosted = False  # It is a table on several devices.

    @cached_property
    def saved(self) -> SavedGame | None:
        """The game, or None if it cannot be read. An autosave has today's names."""
        try:
            if self.autosaved:  # An autosave is UTF-8, so the launch need not load the decoder.
                stored = game_file.from_text(game_file.read(self.path).decode())
                return current_names.applied_to(stored, self.records)
            return game_file.load(self.path)
        except (KunstwerkError, UnicodeError):
            return None

    @property
    def unfinished(self) -> bool:
        """Whether “Continue” may lead to it."""
        return self.autosaved

    @property
    def calls(self) -> bool:
        """Whether others are waiting for somebody here."""
        return False

    def name(self) -> str:
        if not self.autosaved:
            return self.path.name
        if not self.saved:
            return translate("Files", "A game that cannot be read")
        setup = self.saved.game.setup
        names = listed([seat.name for seat in setup.seats])
        return f"{names} · {dates.occasion(setup)}" if setup.solo or setup.stage else names

    def details(self) -> str:
        day = dates.day(datetime.fromtimestamp(modified(self.path)).date())
        if not (self.autosaved and self.saved):
            return day
        moves = translate("Files", "%n move(s)", "", len(self.saved.game.steps))
        return f"{moves} · {day}"


def recent_games(
    autosaves: AutosaveFolder, preferences: Preferences, records: RecordsService
) -> list[RecentGame]:
    """Returns the waiting autosaves, then the recent files. An autosave stands for its files."""
    waiting = {path: identity_of(path.name) for path in autosaves.waiting()}
    files = {
        path: identity or (_read_identity(path, records) if waiting else None)
        for path, identity in preferences.recent_files.items()
        if modified(path)
    }
    newest = {identity: path for path, identity in reversed(files.items())}
    return [
        *(
            RecentGame(path, records, True, newest.get(identity))
            for path, identity in waiting.items()
        ),
        *(
            RecentGame(path, records, False)
            for path, own in files.items()
            if own not in waiting.values()
        ),
    ]


def _read_identity(path: Path, records: RecordsService) -> str | None:
    """Reads the game's identity from a file that an earlier release has listed without it."""
    saved = RecentGame(path, records, False).saved
    return saved.identity if saved else None
