"""What the title screen shows of a player."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from sqlite3 import Connection

from kunstwerk_qt.progress import career, daily
from kunstwerk_qt.rules.chance import fresh_seed
from kunstwerk_qt.storage.records import dailies, gallery, profiles, totals

_CHANCE = fresh_seed()  # The same painting hangs there for as long as the game runs.


class Suggestion(Enum):
    """What the title screen proposes to play next."""

    DAILY = auto()
    STAGE = auto()
    FREE_PAINTING = auto()


@dataclass(frozen=True)
class PlayerProgress:
    """A player's showpiece, career stars, daily streak, and result in today's puzzle."""

    painting: gallery.GalleryEntry | None
    stars: career.Stars
    streak: int
    today: dailies.Day | None

    @property
    def stage(self) -> int | None:
        return career.next_stage(self.stars)

    @property
    def suggestion(self) -> Suggestion:
        """What to play next. A streak about to break comes first, and then a stage that is new."""
        new_stage = self.stage is not None and self.stage not in self.stars
        if not self.today and (self.streak or not new_stage):
            return Suggestion.DAILY
        return Suggestion.STAGE if self.stage else Suggestion.FREE_PAINTING


def read(db: Connection, name: str, today: date) -> PlayerProgress:
    profile = profiles.find(db, name)
    return PlayerProgress(
        gallery.showpiece(db, profile, _CHANCE),
        totals.stars(db, profile),
        daily.streak(dailies.streak_days(db, profile), today),
        dailies.between(db, profile, today, today).get(today),
    )
