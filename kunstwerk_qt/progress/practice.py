"""A player's rating in the studies, and which study comes next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import NamedTuple, Self

from kunstwerk_qt.rules import chance

FIRST_RATING, MAX_RATING = 800, 4000
EASIER_BY = 120  # On Elo's scale, a study so far below a player is solved two times in three.
FIRST_STRIDE, LAST_STRIDE = 160, 32  # What an answer can move the rating by. It shrinks with use.
PLAIN_AT_FIRST = 12  # So many answers come before the first study with a variant.
NEAREST = 6  # The next study is drawn from so many.
# A solved study may be set again after so many others, if every new one suits so much worse.
FORGOTTEN_AFTER, NOVELTY = 50, 100
ANSWERS_BEFORE_RETURN = 5  # On the same day, a study comes back after so many others.
NEW_BETWEEN_RETURNS = 2


class Listing(NamedTuple):
    """A numbered study, with its estimated rating and the scoring card that decides it."""

    number: int
    rating: int
    card: str
    plain: bool  # It is played without variants.


class MissedStack(NamedTuple):
    """A position in a recorded game, in which the player's hand had a better stack."""

    game: str
    steps: int


StudyId = int | MissedStack  # A numbered study, or the player's own.


class Mark(StrEnum):
    """What happened with a study."""

    MISSED = "missed"  # In a game.
    FAILED = "failed"
    SOLVED = "solved"


class PracticeEntry(NamedTuple):
    """One line in a player's log of studies."""

    study: StudyId
    mark: Mark
    day: date
    rating: int | None = None  # A numbered study's.


class _Due(NamedTuple):
    answers: int
    day: date


@dataclass
class PracticeRecord:
    """What a player's log adds up to. An answer to a study that has come back is not rated."""

    rating: float = FIRST_RATING
    answers: int = 0
    solved: int = 0
    rated: int = 0
    new_in_a_row: int = NEW_BETWEEN_RETURNS
    seen: dict[StudyId, int] = field(default_factory=dict)  # With the answers given until then.
    returning: dict[StudyId, _Due] = field(default_factory=dict)  # The oldest is first.

    @classmethod
    def of(cls, log: Iterable[PracticeEntry]) -> Self:
        record = cls()
        for entry in log:
            record.note(entry)
        return record

    def note(self, entry: PracticeEntry) -> None:
        solved = entry.mark is Mark.SOLVED
        if entry.mark is not Mark.MISSED:
            self.answers, self.solved = self.answers + 1, self.solved + solved
            self.new_in_a_row = 0 if entry.study in self.returning else self.new_in_a_row + 1
        if entry.rating is not None and entry.study not in self.returning:
            stride = max(LAST_STRIDE, FIRST_STRIDE / (1 + self.rated / 8))
            expected = 1 / (1 + 10 ** ((entry.rating - self.rating) / 400))
            self.rating, self.rated = self.rating + stride * (solved - expected), self.rated + 1
        self.seen[entry.study] = self.answers
        self.returning.pop(entry.study, None)
        if not solved:
            wait = NEW_BETWEEN_RETURNS if entry.mark is Mark.MISSED else ANSWERS_BEFORE_RETURN
            self.returning[entry.study] = _Due(self.answers + wait, entry.day)

    def next_study(
        self, listings: Sequence[Listing], today: date, card: str | None = None
    ) -> StudyId:
        """Returns a study that is due to come back, or else a new one that suits the rating.

        With a scoring `card`, it is one which that card decides.
        """
        offered = [own for own in listings if card in (None, own.card)]
        numbers = {own.number for own in offered}
        for study, due in (
            self.returning.items() if self.new_in_a_row >= NEW_BETWEEN_RETURNS else ()
        ):
            if (not card or study in numbers) and (self.answers >= due.answers or today > due.day):
                return study
        offered = [own for own in offered if own.plain or self.answers >= PLAIN_AT_FIRST]
        wanted, pause = self.rating - EASIER_BY, min(FORGOTTEN_AFTER, len(offered) // 2)

        def misfit(own: Listing) -> tuple[bool, bool, float]:
            seen = own.number in self.seen
            fresh_in_mind = seen and self.answers - self.seen[own.number] < pause
            distance = abs(own.rating - wanted) + NOVELTY * seen
            return fresh_in_mind, own.number in self.returning, distance

        nearest = sorted(offered, key=misfit)[:NEAREST]
        return nearest[chance.draw(self.answers, "study", len(nearest))].number
