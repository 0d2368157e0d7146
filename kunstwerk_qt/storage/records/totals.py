"""What a profile's games add up to: stars, painted cards, and scores by rival and scoring card."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from kunstwerk_qt.progress import career, even_match, frames
from kunstwerk_qt.progress.career import Star
from kunstwerk_qt.rules.seats import Rival
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.storage.records import profiles


class Duels(NamedTuple):
    """How often a profile's place was better than a rival's, the same, and worse."""

    won: int = 0
    drawn: int = 0
    lost: int = 0


class CardAverage(NamedTuple):
    """A profile's mean points per game with one scoring card."""

    card: str
    games: int
    points: float
    most: float  # What the card's table allows.


def stars(db: Connection, profile: int | None) -> dict[int, frozenset[Star]]:
    """Returns the stars of each stage that is passed, from all attempts together."""
    query = """SELECT stage, group_concat(stars, ' ') FROM standings JOIN game_details USING (game)
    WHERE profile = ? AND stars != '' GROUP BY stage"""
    earned = {n: frozenset(map(Star, own.split())) for n, own in db.execute(query, (profile,))}
    return career.passed(earned, lost_attempts(db, profile))


def lost_attempts(db: Connection, profile: int | None) -> dict[int, int]:
    """Returns how often each stage without a star has been played to its end."""
    query = """SELECT stage, count(*) FROM game_details CROSS JOIN standings USING (game)
    WHERE stage NOTNULL AND profile = ? GROUP BY stage HAVING max(stars) = ''"""
    return dict(db.execute(query, (profile,)))


def bouts(db: Connection, profile: int | None) -> list[even_match.Bout]:
    """Returns the profile's results in even matches, oldest first."""
    query = """SELECT strength, coalesce(margin, 0) FROM standings JOIN games ON games.id = game
    WHERE profile = ? AND strength NOTNULL ORDER BY games.rowid"""
    return [even_match.Bout(*row) for row in db.execute(query, (profile,))]


def strength(db: Connection, *people: int | None) -> int:
    """Returns the computer's step that suits these profiles."""
    return even_match.strength_for([even_match.form(bouts(db, own)) for own in people])


def strength_for(db: Connection, names: Iterable[str]) -> int:
    return strength(db, *(profiles.find(db, name) for name in names))


def earned_frames(db: Connection, profile: int | None) -> list[frames.Frame]:
    return frames.earned(career.count(stars(db, profile)))


def stage_bests(db: Connection, profile: int | None) -> dict[int, int]:
    """Returns the most points with which each stage has earned a star."""
    query = """SELECT stage, max(points) FROM standings JOIN game_details USING (game)
    JOIN results USING (game, seat) WHERE standings.profile = ? AND stars != '' GROUP BY stage"""
    return dict(db.execute(query, (profile,)))


def scenario_bests(db: Connection, profile: int | None) -> dict[str, int]:
    """Returns each scenario's best score in ranked solo games without variants.

    Only those games have a goal.
    """
    query = f"""SELECT scenario, max(points) FROM results JOIN games ON games.id = game
    WHERE profile = ? AND scenario IS NOT NULL AND kind != ? AND variants = ''
    AND {profiles.SETS_BESTS} GROUP BY scenario"""
    return dict(db.execute(query, (profile, Kind.GROUP)))


def painted_cards(db: Connection, profile: int | None) -> dict[str, int]:
    """Returns, by card id, how many of the profile's paintings in games have held the card."""
    return dict(db.execute("SELECT card, times FROM painted_cards WHERE profile = ?", (profile,)))


def duels(db: Connection, profile: int | None) -> dict[Rival, Duels]:
    rows = db.execute("SELECT rival, won, drawn, lost FROM duels WHERE profile = ?", (profile,))
    found = {rival: Duels(*counts) for rival, *counts in rows}
    return {rival: found.get(rival, Duels()) for rival in Rival}


def card_averages(
    db: Connection, profile: int | None, kind: Kind | None = None
) -> list[CardAverage]:
    """Returns each scoring card's average, first the card whose point table is used best."""
    rows = db.execute(
        """SELECT card, sum(games), total(points) / sum(games), total(most) / sum(games)
        FROM scoring_totals WHERE profile = ? AND kind = coalesce(?, kind) GROUP BY card
        ORDER BY total(points) / max(1, sum(most)) DESC, card""",
        (profile, kind),
    )
    return [CardAverage(*row) for row in rows]
