"""What a game file holds. Importing this needs no pydantic."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage import json_text

FORMAT = "kunstwerk-game"
SUFFIX = ".kunstwerk.json"


@dataclass(frozen=True)
class SavedGame:
    """A game with all else that its file holds, such as the drafts and the aids that were used."""

    game: Game
    drafts: tuple[Draft, ...] = ()  # One for each seat, or none.
    audience_award: PaintingPlace | None = None
    aids: frozenset[Aid] = frozenset()  # Those that count for all people.
    game_id: str | None = None
    # Unknown fields, such as a note, are no part of the game, but are written back with it.
    unknown_fields: tuple[json_text.WrittenField, ...] = field(default=(), compare=False)
    own_aids: frozenset[tuple[int, Aid]] = frozenset()  # Those that count for one seat.

    def aids_of(self, seat: int) -> frozenset[Aid]:
        return self.aids | {aid for user, aid in self.own_aids if user == seat}

    def with_own_aids(self, used: Iterable[tuple[int, Aid]]) -> Self:
        """Adds aids by seat. One that every person has used counts for the whole game."""
        own, people = self.own_aids.union(used), self.game.setup.people
        shared = self.aids | {aid for _, aid in own if all((seat, aid) in own for seat in people)}
        rest = frozenset((seat, aid) for seat, aid in own if aid not in shared)
        return replace(self, aids=shared, own_aids=rest)

    def with_title(self, place: PaintingPlace, title: str | None) -> Self:
        return replace(self, game=self.game.with_title(place, title))

    @property
    def identity(self) -> str:
        """The game's id or, for a file without one, a hash of its set-up."""
        setup = self.game.setup
        parts = [setup.seed, setup.mode, setup.vincent, *(seat.name for seat in setup.seats)]
        parts += [card.id for card in setup.scoring] + [card.id for card in setup.deck]
        parts += sorted(setup.variants)
        return self.game_id or hashlib.sha256("\n".join(map(str, parts)).encode()).hexdigest()[:32]
