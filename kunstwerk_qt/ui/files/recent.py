"""The games that are offered for going on with: autosaves, and files that were used lately."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path

from kunstwerk_qt.rules.message import KunstwerkError
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.game_file import SavedGame
from kunstwerk_qt.ui.files.shelf import Shelf, modified
from kunstwerk_qt.ui.language import listed, translate
from kunstwerk_qt.ui.preferences import Preferences
from kunstwerk_qt.ui.wording import solo


@dataclass(frozen=True)
class RecentGame:
    path: Path
    autosaved: bool

    @cached_property
    def saved(self) -> SavedGame | None:
        """Opening one that cannot be read says why."""
        try:
            return game_file.load(self.path)
        except KunstwerkError:
            return None

    def name(self) -> str:
        if not self.autosaved:
            return self.path.name
        if not self.saved:
            return translate("Files", "A game that cannot be read")
        setup = self.saved.game.setup
        names = listed([seat.name for seat in setup.seats])
        return f"{names} · {solo.kind_name(setup.kind)}" if setup.solo else names

    def details(self) -> str:
        day = solo.day(datetime.fromtimestamp(modified(self.path)).date())
        if not (self.autosaved and self.saved):
            return day
        moves = translate("Files", "%n move(s)", "", len(self.saved.game.steps))
        return f"{moves} · {day}"


def recent_games(shelf: Shelf, preferences: Preferences) -> list[RecentGame]:
    files = [RecentGame(path, False) for path in preferences.recent_files if modified(path)]
    return [*(RecentGame(path, True) for path in shelf.waiting()), *files]
