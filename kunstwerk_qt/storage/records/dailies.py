"""A profile's daily puzzles, by their day."""

from dataclasses import dataclass
from datetime import date
from sqlite3 import Connection

from kunstwerk_qt.progress import medals
from kunstwerk_qt.storage.records import profiles

_OWN = "FROM game_details JOIN results USING (game) JOIN games ON games.id = game WHERE profile = ?"


@dataclass(frozen=True)
class Day:
    """A profile's result in the daily puzzle of one day."""

    day: date
    game: str
    points: int
    ranked: bool
    optimum: int | None  # None until the solver has been asked.

    @property
    def medal(self) -> medals.Medal | None:
        known = self.ranked and self.optimum is not None
        return medals.medal(self.points, self.optimum or 0) if known else None


def between(db: Connection, profile: int | None, first: date, last: date) -> dict[date, Day]:
    """Returns each day's first ranked game, or else its first. Both ends are included."""
    rows = db.execute(
        f"""SELECT day, game, points, ({profiles.SETS_BESTS}), optimum {_OWN}
        AND day BETWEEN ? AND ? ORDER BY ({profiles.SETS_BESTS}), games.rowid DESC""",
        (profile, first.isoformat(), last.isoformat()),
    )
    days = (
        Day(date.fromisoformat(day), game, points, bool(ranked), optimum)
        for day, game, points, ranked, optimum in rows
    )
    return {own.day: own for own in days}


def streak_days(db: Connection, profile: int | None) -> set[date]:
    """Returns the days whose puzzles count for the profile's streak."""
    query = """SELECT day FROM game_details JOIN standings USING (game)
    WHERE profile = ? AND in_streak AND day IS NOT NULL"""
    return {date.fromisoformat(day) for (day,) in db.execute(query, (profile,))}
