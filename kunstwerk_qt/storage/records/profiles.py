"""Reads and changes profiles. Each name is one, with a history, best scores and achievements."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from sqlite3 import Connection
from typing import Any

from kunstwerk_qt.progress import career
from kunstwerk_qt.progress.achievements import Marks
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.chance import MAX_SEED
from kunstwerk_qt.rules.errors import InvalidSetup
from kunstwerk_qt.rules.seats import check_new_names
from kunstwerk_qt.rules.setup import Kind, Variant
from kunstwerk_qt.storage.records.folding import folded, plain_name

# The condition for a row of `results`, joined with its game, to count as a best score.
NO_DEAL_NUMBER = MAX_SEED + 1  # It stands for the seed of a hosted game.
SETS_BESTS = "aids = '' AND own_aids = '' AND head_start = 0"
Category = tuple[Kind, str | None]  # With a scenario's id, or None for a free choice of cards.


@dataclass(frozen=True)
class Result:
    """How one profile did in one recorded game."""

    game: str
    finished: datetime
    kind: Kind
    scenario: str | None
    seed: int
    aids: tuple[Aid, ...]
    points: int
    won: bool
    variants: frozenset[Variant]
    head_start: int
    place: int | None  # This field and those below are worked out by details.py.
    opponents: tuple[str, ...]  # Their names of today. A deleted profile's is empty.
    day: date | None
    stage: int | None
    optimum: int | None
    seat: int = 0
    accuracy: int | None = None  # In percent. The master works it out when it is asked for.

    @property
    def forfeits(self) -> frozenset[Aid]:
        """The aids that make the game unranked. In the career, trying again is free."""
        return career.forfeits(self.aids) if self.stage else frozenset(self.aids)


@dataclass(frozen=True)
class AchievementProgress:
    """What a profile has collected towards an achievement, and when it was earned, if it was."""

    marks: Marks = frozenset()
    earned: datetime | None = None


def names(db: Connection) -> list[str]:
    return sorted((name for (name,) in db.execute("SELECT name FROM profiles")), key=folded)


def names_by_id(db: Connection) -> dict[int, str]:
    return dict(db.execute("SELECT id, name FROM profiles"))


def names_by_seat(db: Connection, game_id: str) -> dict[int, str]:
    """Returns today's names of those who sat down at a game. A deleted profile's is empty."""
    query = """SELECT seat, name FROM sittings JOIN profiles ON id = profile WHERE game = :game
    UNION SELECT seat, '' FROM vacated_seats WHERE game = :game"""
    return dict(db.execute(query, {"game": game_id}))


def find(db: Connection, name: str) -> int | None:
    row = db.execute("SELECT id FROM profiles WHERE name = ?", (plain_name(name),)).fetchone()
    return row[0] if row else None


def find_or_create(db: Connection, name: str) -> int:
    insert = "INSERT INTO profiles (name) VALUES (?)"
    return find(db, name) or db.execute(insert, (plain_name(name),)).lastrowid or 0


def rename(db: Connection, old: str, new: str) -> None:
    check_new_names([new])
    if find(db, new) not in (None, find(db, old)):
        raise InvalidSetup(InvalidSetup.NAME_TAKEN, name=plain_name(new))
    db.execute("UPDATE profiles SET name = ? WHERE id = ?", (plain_name(new), find(db, old)))


def delete(db: Connection, name: str) -> None:
    """Deletes a profile. Games that others played too stay in their histories, without its name."""
    own = (find(db, name),)
    seats = "SELECT game, seat FROM sittings WHERE profile = ?"
    db.execute(f"INSERT OR IGNORE INTO vacated_seats {seats}", own)
    db.execute("DELETE FROM profiles WHERE id = ?", own)
    unplayed = "FROM games WHERE id NOT IN (SELECT game FROM results)"
    db.execute(f"DELETE FROM vacated_seats WHERE game IN (SELECT id {unplayed})")
    db.execute(f"DELETE {unplayed}")


def history(
    db: Connection, profile: int | None, games: Sequence[str] | None = None
) -> list[Result]:
    """Returns the profile's results, oldest first. With `games`, it returns only theirs."""
    # The plus keeps SQLite from going through all of the profile's results for a few games.
    chosen = "" if games is None else f"game IN ({', '.join('?' * len(games))}) AND +"
    rows = db.execute(
        f"""SELECT game, finished, kind, scenario, seed, aids || ' ' || own_aids, points, won,
        variants, head_start, place, seat, coalesce(opponents, ''), day, stage, optimum, accuracy
        FROM results JOIN games ON games.id = game
        LEFT JOIN standings USING (game, seat) LEFT JOIN game_details USING (game)
        WHERE {chosen}results.profile = ? ORDER BY games.rowid""",
        (*(games or ()), profile),
    )
    return [_result(db, row) for row in rows]


def bests(
    results: Sequence[Result], variants: frozenset[Variant] = frozenset()
) -> dict[Category, int]:
    """Returns the best scores of the games with just these variants.

    One with any aid or a head start sets none.
    """
    fair = [own for own in results if own.variants == variants and not (own.aids or own.head_start)]
    fair.sort(key=lambda result: result.points)
    return {(result.kind, result.scenario): result.points for result in fair}


def has_played(db: Connection, name: str) -> bool:
    """Whether a game of the person with this name is recorded."""
    query = "SELECT 1 FROM results WHERE profile = ?"
    return bool(db.execute(query, (find(db, name),)).fetchone())


def progress(db: Connection, profile: int | None) -> dict[str, AchievementProgress]:
    rows = db.execute("SELECT id, marks, earned FROM achievements WHERE profile = ?", (profile,))
    return {
        name: AchievementProgress(
            frozenset(marks.split()), datetime.fromisoformat(earned) if earned else None
        )
        for name, marks, earned in rows
    }


def marks(db: Connection, profile: int | None) -> dict[str, Marks]:
    return {name: own.marks for name, own in progress(db, profile).items()}


def earned(db: Connection, profile: int | None) -> set[str]:
    return {name for name, own in progress(db, profile).items() if own.earned}


def _result(db: Connection, row: tuple[Any, ...]) -> Result:
    game, finished, kind, scenario, seed, aids, points, won, variants, *details = row
    head_start, place, seat, stored, day, stage, optimum, accuracy = details
    current = names_by_seat(db, game) if stored else {}
    others = enumerate(stored.splitlines())
    opponents = tuple(current.get(number + (number >= seat), name) for number, name in others)
    kind, aids, variants = _keywords(kind, aids, variants)
    return Result(
        *(game, datetime.fromisoformat(finished), kind, scenario, seed, aids, points, bool(won)),
        *(variants, head_start, place, opponents, day and date.fromisoformat(day)),
        *(stage, optimum, seat, accuracy),
    )


@cache
def _keywords(
    kind: str, aids: str, variants: str
) -> tuple[Kind, tuple[Aid, ...], frozenset[Variant]]:
    return Kind(kind), tuple(map(Aid, aids.split())), frozenset(map(Variant, variants.split()))
