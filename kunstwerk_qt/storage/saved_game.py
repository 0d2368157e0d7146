"""What a game file holds. Importing this needs no pydantic."""

import hashlib
from dataclasses import dataclass, field

from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage import json_text

SUFFIX = ".kunstwerk.json"


@dataclass(frozen=True)
class SavedGame:
    """A game with all else that its file holds, such as the drafts and the aids that were used."""

    game: Game
    drafts: tuple[Draft, ...] = ()  # One for each seat, or none.
    audience_award: PaintingPlace | None = None
    aids: frozenset[Aid] = frozenset()
    game_id: str | None = None
    # Unknown fields, such as a note, are no part of the game, but are written back with it.
    unknown_fields: tuple[json_text.WrittenField, ...] = field(default=(), compare=False)

    @property
    def identity(self) -> str:
        """The game's id or, for a file without one, a hash of its set-up."""
        setup = self.game.setup
        parts = [setup.seed, setup.mode, setup.vincent, *(seat.name for seat in setup.seats)]
        parts += [card.id for card in setup.scoring] + [card.id for card in setup.deck]
        parts += sorted(setup.variants)
        return self.game_id or hashlib.sha256("\n".join(map(str, parts)).encode()).hexdigest()[:32]
