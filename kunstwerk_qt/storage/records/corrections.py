"""Corrects what releases before version 4 of the records have stored."""

import json
import zlib
from sqlite3 import Connection

from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.storage.records import details

NEEDED_BEFORE = 4
_CONTESTS = f"FROM games JOIN game_files ON game = id WHERE kind = '{Kind.GROUP}'"


def apply(db: Connection) -> None:
    """Makes all corrections. Doing it twice changes nothing."""
    _vacate_seats_of_deleted_profiles(db)
    _leave_replays_out_of_duels(db)


def _vacate_seats_of_deleted_profiles(db: Connection) -> None:
    for game_id, content in db.execute(f"SELECT id, content {_CONTESTS}").fetchall():
        players = json.loads(zlib.decompress(content))["players"]  # Replaying it takes longer.
        db.executemany(
            """INSERT OR IGNORE INTO vacated_seats SELECT :game, :seat
            WHERE NOT EXISTS (SELECT * FROM results WHERE game = :game AND seat = :seat)""",
            [
                {"game": game_id, "seat": n}
                for n, own in enumerate(players)
                if "computer" not in own
            ],
        )


def _leave_replays_out_of_duels(db: Connection) -> None:
    counted = f"SELECT id, aids {_CONTESTS} AND id IN (SELECT game FROM game_details)"
    rows = db.execute(counted).fetchall()
    if any(Aid.RETRY in aids for _, aids in rows):
        played = (details.game_if_readable(db, game_id) for game_id, _ in rows)
        details.recount(db, ["duels"], filter(None, played))
