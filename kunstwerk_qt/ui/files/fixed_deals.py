"""Finds the unfinished game of a stage or a daily puzzle, which is continued, not dealt again."""

from collections.abc import Callable

from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.ui.files.document import Document
from kunstwerk_qt.ui.files.recent import RecentGame

MOST_READ = 12  # The newest unfinished games.


class FixedDeals:
    def __init__(self, document: Document, recent: Callable[[], list[RecentGame]]) -> None:
        self._document, self._recent = document, recent

    def is_under_way(self, setup: Setup) -> bool:
        return self.is_on_the_table(setup) or self.waiting(setup) is not None

    def is_on_the_table(self, setup: Setup) -> bool:
        model = self._document.model
        return model is not None and _is_attempt_at(model.game, setup)

    def waiting(self, setup: Setup) -> RecentGame | None:
        if not (setup.stage or setup.daily):
            return None
        newest = [own for own in self._recent() if own.autosaved][:MOST_READ]
        return next(
            (own for own in newest if own.saved and _is_attempt_at(own.saved.game, setup)), None
        )


def _is_attempt_at(game: Game, setup: Setup) -> bool:
    def occasion(own: Setup) -> object:
        return own.stage, own.daily, own.names[0]

    fixed = bool(setup.stage or setup.daily)
    return fixed and not game.state.over and occasion(game.setup) == occasion(setup)
