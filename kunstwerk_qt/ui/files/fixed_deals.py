"""Lets an unfinished stage or daily puzzle be continued, rather than dealt again."""

import json
from functools import lru_cache
from pathlib import Path

from PySide6.QtWidgets import QWidget

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.records.folding import plain_name
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.dialogs.common import Question
from kunstwerk_qt.ui.files import current_names, deleting
from kunstwerk_qt.ui.files.autosave_folder import AutosaveFolder, modified
from kunstwerk_qt.ui.files.document import Document
from kunstwerk_qt.ui.files.recent import RecentGame
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.wording.language import translate


class FixedDeals:
    """Finds and gives up a player's unfinished attempts at stages and daily puzzles.

    An attempt belongs to the profile that began it, even if that has been renamed.
    """

    def __init__(
        self, document: Document, autosaves: AutosaveFolder, records: RecordsService
    ) -> None:
        self._document, self._autosaves, self._records = document, autosaves, records

    def is_under_way(self, setup: Setup) -> bool:
        return self.is_on_the_table(setup) or self.attempt(setup) is not None

    def is_on_the_table(self, setup: Setup) -> bool:
        match = self._document.match
        return match is not None and self._is_attempt_at(match.saved(), setup)

    def attempt(self, setup: Setup) -> RecentGame | None:
        """Returns the autosave, which another window may have open. Of two, a first try wins."""
        if not (setup.stage or setup.daily):
            return None
        paths = (own for own in self._autosaves.all() if _seed(own, modified(own)) == setup.seed)
        found = {
            game: Aid.RETRY in game.saved.aids
            for game in (RecentGame(path, self._records, autosaved=True) for path in paths)
            if game.saved and self._is_attempt_at(game.saved, setup)
        }
        return min(found, key=found.__getitem__, default=None)

    def give_up(self, setup: Setup, window: QWidget) -> bool:
        """Asks, and deletes the attempt. Returns whether the stage may be dealt again."""
        question = translate("Career", "Start this stage over? Your unfinished attempt is deleted.")
        if Question(window, question, translate("Career", "Start over")).answer() != 0:
            return False
        if self.is_on_the_table(setup):
            self._document.discard()
            return True
        attempt = self.attempt(setup)
        return not attempt or deleting.delete(attempt, window)

    def _is_attempt_at(self, saved: SavedGame, setup: Setup) -> bool:
        own = saved.game.setup
        same = (setup.stage or setup.daily) and (own.stage, own.daily) == (setup.stage, setup.daily)
        if not same or saved.game.state.over:
            return False
        painter = current_names.setup_of(saved, self._records).names[0]
        return plain_name(painter) == plain_name(setup.names[0])


@lru_cache(maxsize=8192)
def _seed(path: Path, _modified: float) -> object:
    """Reads the deal's number alone, which is much quicker than replaying the game."""
    try:
        return json.loads(game_file.read(path))["seed"]
    except (KunstwerkError, ValueError, LookupError, TypeError, RecursionError):
        return None
