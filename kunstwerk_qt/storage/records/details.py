"""What the records work out from each stored game, so that no page has to read game files.

Whatever is missing after a migration is worked out by `catch_up`.
"""

import zlib
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import datetime
from sqlite3 import Connection

from kunstwerk_qt.content import stages
from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.progress import career, daily, even_match
from kunstwerk_qt.progress.aids import is_replay
from kunstwerk_qt.rules import outcome
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER, Kind
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.saved_game import SavedGame

_LACKING = "FROM games WHERE id NOT IN (SELECT game FROM game_details)"


def add(db: Connection, saved: SavedGame, finished: datetime) -> None:
    """Adds the details of a game whose results are stored."""
    add_rows(db, saved, finished)
    _add_to_totals(db, saved, TOTALS)


def add_rows(db: Connection, saved: SavedGame, finished: datetime) -> None:
    """Adds whichever of the game's rows in `game_details` and `standings` are missing."""
    state, setup, game_id = saved.game.state, saved.game.setup, saved.identity
    day = setup.daily.isoformat() if setup.daily and setup.kind is Kind.DAILY else None
    in_streak = daily.counts_for_streak(setup, finished.astimezone().date())
    row = game_id, day, in_streak, setup.stage if stages.stage_of(setup) else None
    db.execute("INSERT OR IGNORE INTO game_details VALUES (?, ?, ?, ?, NULL)", row)
    for seat, profile in _seated(db, saved):
        opponents = "\n".join(name for other, name in enumerate(setup.names) if other != seat)
        stars = (
            " ".join(sorted(stages.stars_of(saved.game.state, saved.aids)))
            if seat == career.SEAT
            else ""
        )
        standing = game_id, seat, profile, outcome.places(state)[seat], opponents, stars
        bout = None if is_replay(saved.aids, setup.stage) else even_match.bout_of(state, seat)
        insert = "INSERT OR IGNORE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        db.execute(insert, (*standing, *(bout or (None, None))))


def recount(db: Connection, tables: Collection[str], played: Iterable[SavedGame]) -> None:
    """Empties these tables of `TOTALS`, and fills them anew from these games."""
    for table in tables:
        db.execute(f"DELETE FROM {table}")
    for saved in played:
        _add_to_totals(db, saved, tables)


def totals_hold_all_results(db: Connection) -> bool:
    """Whether as many cards are counted as all recorded players have painted."""
    query = "SELECT (SELECT total(times) FROM painted_cards) = ? * (SELECT count(*) FROM results)"
    return bool(db.execute(query, (PAINTINGS_PER_PLAYER * CARDS_PER_PAINTING,)).fetchone()[0])


def is_complete(db: Connection) -> bool:
    """Whether every game has its details, so that `catch_up` has nothing to do."""
    counts = "SELECT (SELECT count(*) FROM games) = (SELECT count(*) FROM game_details)"
    return bool(db.execute(counts).fetchone()[0])


def catch_up(db: Connection, most: int = -1) -> None:
    """Adds the missing details of `most` games, or of all, the newest first.

    A game whose file is unreadable gets an empty row, so that it is not tried again.
    """
    query = f"SELECT id, finished {_LACKING} ORDER BY rowid DESC LIMIT ?"
    for game_id, finished in db.execute(query, (most,)).fetchall():
        if saved := game_if_readable(db, game_id):
            add(db, saved, datetime.fromisoformat(finished))
        db.execute("INSERT OR IGNORE INTO game_details (game) VALUES (?)", (game_id,))


def read_game(db: Connection, game_id: str) -> SavedGame | None:
    """Returns the game's stored file, if it has one. An unreadable one is an error."""
    row = db.execute("SELECT content FROM game_files WHERE game = ?", (game_id,)).fetchone()
    return game_file.from_text(zlib.decompress(row[0]).decode()) if row else None


def game_if_readable(db: Connection, game_id: str) -> SavedGame | None:
    with suppress(KunstwerkError, zlib.error, UnicodeError):
        return read_game(db, game_id)
    return None


def set_optimum(db: Connection, game_id: str, points: int) -> None:
    db.execute("UPDATE game_details SET optimum = ? WHERE game = ?", (points, game_id))


def set_accuracy(db: Connection, game_id: str, seat: int, share: float) -> None:
    query = "UPDATE results SET accuracy = ? WHERE game = ? AND seat = ?"
    db.execute(query, (in_percent(share), game_id, seat))


def in_percent(share: float) -> int:
    """Rounds down, so that only a game without a mistake has 100."""
    return max(0, min(100, int(100 * share)))


def _seated(db: Connection, saved: SavedGame) -> list[tuple[int, int]]:
    query = "SELECT seat, profile FROM results WHERE game = ? AND seat < ?"
    return db.execute(query, (saved.identity, len(saved.game.setup.seats))).fetchall()


def _add_to_totals(db: Connection, saved: SavedGame, tables: Iterable[str]) -> None:
    for seat, profile in _seated(db, saved):
        for table in tables:
            TOTALS[table](db, saved, seat, profile)


def _count_cards(db: Connection, saved: SavedGame, seat: int, profile: int) -> None:
    paintings = saved.game.state.players[seat].paintings
    db.executemany(
        """INSERT INTO painted_cards VALUES (?, ?, 1)
        ON CONFLICT (profile, card) DO UPDATE SET times = times + 1""",
        [(profile, card.picture or card.id) for own in paintings for card in own.stack],
    )


def _count_points(db: Connection, saved: SavedGame, seat: int, profile: int) -> None:
    state, setup = saved.game.state, saved.game.setup
    db.executemany(
        """INSERT INTO scoring_totals VALUES (?, ?, ?, 1, ?, ?) ON CONFLICT (profile, kind, card)
        DO UPDATE SET games = games + 1, points = points + excluded.points,
        most = most + excluded.most""",
        [
            (profile, setup.kind, card.id, points, max(card.points))
            for card, points in zip(setup.scoring, state.points_by_colour(seat), strict=False)
        ],
    )


def _count_duels(db: Connection, saved: SavedGame, seat: int, profile: int) -> None:
    setup, places = saved.game.setup, outcome.places(saved.game.state)
    own = places[seat]
    db.executemany(
        """INSERT INTO duels VALUES (?, ?, ?, ?, ?) ON CONFLICT (profile, rival) DO UPDATE SET
        won = won + excluded.won, drawn = drawn + excluded.drawn, lost = lost + excluded.lost""",
        [
            (profile, other.rival, own < place, own == place, own > place)
            for other, place in zip(setup.seats, places, strict=True)
            if other.rival and not is_replay(saved.aids, setup.stage)
        ],
    )


TOTALS = {"painted_cards": _count_cards, "scoring_totals": _count_points, "duels": _count_duels}
