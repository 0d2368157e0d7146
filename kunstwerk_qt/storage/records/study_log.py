"""Stores what each profile has done with studies, and which of their own stacks they missed."""

from collections.abc import Iterable
from datetime import date
from sqlite3 import Connection

from kunstwerk_qt.progress.practice import Mark, MissedStack, PracticeEntry
from kunstwerk_qt.storage.records import profiles

GAMES_SEARCHED = 10  # Only so many of the latest games are searched for missed stacks.


def read(db: Connection, profile: int | None) -> list[PracticeEntry]:
    query = "SELECT study, game, mark, day, rating FROM study_log WHERE profile = ? ORDER BY entry"
    return [
        PracticeEntry(
            MissedStack(game, study) if game else study, Mark(mark), date.fromisoformat(day), rating
        )
        for study, game, mark, day, rating in db.execute(query, (profile,))
    ]


def add(db: Connection, name: str, entry: PracticeEntry) -> None:
    game, study = entry.study if isinstance(entry.study, MissedStack) else (None, entry.study)
    db.execute(
        """INSERT INTO study_log SELECT :profile, coalesce(max(entry), 0) + 1, :study, :game, :mark,
        :day, :rating FROM study_log WHERE profile = :profile""",
        {"profile": profiles.find_or_create(db, name), "study": study, "game": game}
        | {"mark": entry.mark, "day": entry.day.isoformat(), "rating": entry.rating},
    )


def unsearched(db: Connection, profile: int | None) -> list[tuple[str, int]]:
    """Returns the latest games that were not searched for missed stacks, each with the seat."""
    query = """SELECT game, seat FROM (SELECT game, seat, searched, games.rowid AS number
    FROM results JOIN games ON games.id = game WHERE profile = ? ORDER BY number DESC LIMIT ?)
    WHERE NOT searched ORDER BY number"""
    return db.execute(query, (profile, GAMES_SEARCHED)).fetchall()


def note_search(db: Connection, game: str, seat: int, missed: Iterable[int], day: date) -> None:
    """Notes the steps at which a seat missed a stack, unless another window has done so."""
    query = """SELECT name FROM results JOIN profiles ON id = profile
    WHERE game = ? AND seat = ? AND NOT searched"""
    for (name,) in db.execute(query, (game, seat)).fetchall():
        db.execute("UPDATE results SET searched = 1 WHERE game = ? AND seat = ?", (game, seat))
        for steps in missed:
            add(db, name, PracticeEntry(MissedStack(game, steps), Mark.MISSED, day))
