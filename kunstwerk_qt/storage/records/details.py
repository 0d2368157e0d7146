"""What the records work out from each stored game, so that no page has to read game files.

Whatever is missing, after a migration or a salvage, is worked out again by `catch_up`.
"""

import zlib
from contextlib import suppress
from datetime import datetime
from sqlite3 import Connection

from kunstwerk_qt.rules import career, daily, outcome
from kunstwerk_qt.rules.message import KunstwerkError
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.storage import game_file, stages
from kunstwerk_qt.storage.game_file import SavedGame

_LACKING = "FROM games WHERE id NOT IN (SELECT game FROM game_details)"


def add(db: Connection, saved: SavedGame, finished: datetime, game_id: str) -> None:
    """After the game's results."""
    state, setup = saved.game.state, saved.game.setup
    day = setup.daily.isoformat() if setup.daily and setup.kind is Kind.DAILY else None
    in_streak = daily.counts_for_streak(setup, finished.astimezone().date())
    stage = setup.stage if stages.stage_of(setup) else None
    row = game_id, day, in_streak, stage
    db.execute("INSERT INTO game_details (game, day, in_streak, stage) VALUES (?, ?, ?, ?)", row)
    seated = db.execute("SELECT seat, profile FROM results WHERE game = ?", (game_id,)).fetchall()
    for seat, profile in seated:
        opponents = "\n".join(name for other, name in enumerate(setup.names) if other != seat)
        stars = " ".join(sorted(stages.stars_of(saved))) if seat == career.SEAT else ""
        standing = game_id, seat, profile, outcome.places(state)[seat], opponents, stars
        db.execute("INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?)", standing)
        _add_to_totals(db, state, seat, profile)


def is_complete(db: Connection) -> bool:
    counts = "SELECT (SELECT count(*) FROM games) = (SELECT count(*) FROM game_details)"
    return bool(db.execute(counts).fetchone()[0])


def catch_up(db: Connection, most: int = -1) -> None:
    """For so many games, the newest first. One whose file is unreadable stays without details."""
    query = f"SELECT id, finished {_LACKING} ORDER BY rowid DESC LIMIT ?"
    for game_id, finished in db.execute(query, (most,)).fetchall():
        row = db.execute("SELECT content FROM game_files WHERE game = ?", (game_id,)).fetchone()
        with suppress(KunstwerkError, zlib.error, ValueError, TypeError):
            saved = game_file.from_bytes(zlib.decompress(row[0]))
            add(db, saved, datetime.fromisoformat(finished), game_id)
        db.execute("INSERT OR IGNORE INTO game_details (game) VALUES (?)", (game_id,))


def set_optimum(db: Connection, game_id: str, points: int) -> None:
    db.execute("UPDATE game_details SET optimum = ? WHERE game = ?", (points, game_id))


def _add_to_totals(db: Connection, state: State, seat: int, profile: int) -> None:
    setup, places = state.setup, outcome.places(state)
    db.executemany(
        """INSERT INTO painted_cards VALUES (?, ?, 1)
        ON CONFLICT (profile, card) DO UPDATE SET times = times + 1""",
        [(profile, card.id) for own in state.players[seat].paintings for card in own.stack],
    )
    db.executemany(
        """INSERT INTO scoring_totals VALUES (?, ?, ?, 1, ?, ?) ON CONFLICT (profile, kind, card)
        DO UPDATE SET games = games + 1, points = points + excluded.points,
        most = most + excluded.most""",
        [
            (profile, setup.kind, card.id, points, max(card.points))
            for card, points in zip(setup.scoring, state.points_by_colour(seat), strict=False)
        ],
    )
    db.executemany(
        """INSERT INTO duels VALUES (?, ?, ?, ?, ?) ON CONFLICT (profile, rival) DO UPDATE SET
        won = won + excluded.won, drawn = drawn + excluded.drawn, lost = lost + excluded.lost""",
        [
            (
                profile,
                other.rival,
                places[seat] < place,
                places[seat] == place,
                places[seat] > place,
            )
            for other, place in zip(setup.seats, places, strict=True)
            if other.rival
        ],
    )
