"""A profile's games in figures and as ids, so that a page reads only the results that it shows."""

from sqlite3 import Connection
from typing import NamedTuple

from kunstwerk_qt.progress.aids import Aid, is_replay
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.storage.records import profiles
from kunstwerk_qt.storage.records.profiles import Result

RECENT = 5  # The games that tell a player's form.
_OWN = "FROM results JOIN games ON games.id = game WHERE profile = ? AND kind = coalesce(?, kind)"


class Summary(NamedTuple):
    """A profile's games in figures, with its first, best and latest results."""

    games: tuple[str, ...] = ()  # Their ids, oldest first.
    contests: int = 0  # The games against others, without replays.
    wins: int = 0
    points: float = 0  # The sum over all games.
    first: Result | None = None
    best: Result | None = None
    recent: tuple[Result, ...] = ()


def summary(db: Connection, profile: int | None, kind: Kind | None = None) -> Summary:
    own = profile, kind
    games = tuple(game for (game,) in db.execute(f"SELECT game {_OWN} ORDER BY games.rowid", own))
    if not games:
        return Summary()
    (points,) = db.execute(f"SELECT sum(points) {_OWN}", own).fetchone()
    stage = "(SELECT stage FROM game_details WHERE game = games.id)"
    rows = db.execute(f"SELECT won, aids, {stage} {_OWN} AND kind = ?", (*own, Kind.GROUP))
    contests = [won for won, aids, stage in rows if not is_replay([*map(Aid, aids.split())], stage)]
    # Variants bring more points, so they count only for someone who plays nothing else.
    order = "ORDER BY variants != '', points DESC, games.rowid LIMIT 1"
    query = f"SELECT game {_OWN} AND {profiles.SETS_BESTS} {order}"
    best = db.execute(query, own).fetchone() or ()
    return Summary(
        *(games, len(contests), sum(contests), points),
        first=profiles.history(db, profile, games[:1])[0],
        best=next(iter(profiles.history(db, profile, best)), None),
        recent=tuple(profiles.history(db, profile, games[-RECENT:])),
    )


def best_games(db: Connection, profile: int | None, kind: Kind | None = None) -> list[str]:
    """Returns the id of the game that first reached each of `profiles.bests`, the highest first."""
    rows = db.execute(
        f"""SELECT game FROM (SELECT game, points, games.rowid AS number, row_number() OVER (
            PARTITION BY kind, scenario, variants ORDER BY points DESC, games.rowid
        ) AS rank {_OWN} AND {profiles.SETS_BESTS})
        WHERE rank = 1 ORDER BY points DESC, number DESC""",
        (profile, kind),
    )
    return [game for (game,) in rows]


def latest(db: Connection, profile: int | None) -> Result | None:
    game = db.execute(f"SELECT game {_OWN} ORDER BY games.rowid DESC LIMIT 1", (profile, None))
    return next(iter(profiles.history(db, profile, game.fetchone() or ())), None)
