"""Carries what can still be read from a damaged database into a new one."""

import sqlite3
import zlib
from collections.abc import Collection, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from sqlite3 import Connection

from kunstwerk_qt.rules.message import KunstwerkError
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.game_file import SavedGame
from kunstwerk_qt.storage.records import gallery, games, profiles

Row = dict[str, object]
# Each after those that it refers to. The others are worked out again by details.py.
TABLES = ("profiles", "games", "game_files", "sittings", "results", "paintings", "achievements")
MOST_ROWS_SKIPPED = 5000  # In a row. A page holds a few hundred at most.


@dataclass(frozen=True)
class Salvage:
    """What was carried over from a damaged database."""

    games: int
    paintings: int
    achievements: int
    complete: bool  # Whether every row could be read.


def carry_over(damaged: Path, db: Connection) -> Salvage:
    """Rows that are lost are made anew from the stored game files, where those are whole."""
    rows, broken = _read_tables(damaged)
    stored = list(_stored_games(rows["game_files"])) if broken else []
    _insert(db, "profiles", rows["profiles"])
    _insert(db, "games", rows["games"])
    last_written = datetime.fromtimestamp(damaged.stat().st_mtime, UTC)
    for saved in stored:
        _restore_profiles(db, saved, rows["results"])
        if not games.is_recorded(db, saved.identity):
            games.add_game(db, saved, last_written)
    for table in TABLES[2:]:
        _insert(db, table, rows[table])
    for saved in stored:
        _restore_players(db, saved, broken)
    counts = db.execute(
        """SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM paintings),
        (SELECT count(earned) FROM achievements)"""
    ).fetchone()
    return Salvage(counts[0], counts[1], counts[2], complete=not broken)


def _read_tables(path: Path) -> tuple[dict[str, list[Row]], set[str]]:
    """The rows by table, and the tables that could not be read whole."""
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True)) as old:
        old.row_factory = sqlite3.Row
        with suppress(sqlite3.Error, UnicodeError):  # Then it also reads a file that is cut off.
            old.execute("PRAGMA writable_schema = ON")
        read = {table: _read_table(old, table) for table in TABLES}
    broken = {table for table, (_, whole) in read.items() if not whole}
    return {table: rows for table, (rows, _) in read.items()}, broken


def _read_table(old: Connection, table: str) -> tuple[list[Row], bool]:
    """Row by row and without an index, stepping over whatever is damaged."""
    query = f"SELECT rowid AS position, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 1"
    rows: list[Row] = []
    position, skipped, whole = 0, 0, True
    while skipped < MOST_ROWS_SKIPPED:
        try:
            found = old.execute(query, (position,)).fetchone()
        except (sqlite3.Error, UnicodeError):
            position, skipped, whole = position + 1, skipped + 1, False
            continue
        if not found:
            break
        row = dict(found)
        position, skipped = max(position + 1, row.pop("position")), 0
        rows.append(row)
    return rows, whole


def _insert(db: Connection, table: str, rows: list[Row]) -> None:
    columns = [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]
    for row in rows:
        values = {name: row[name] for name in columns if name in row}
        statement = f"INSERT INTO {table} ({', '.join(values)}) VALUES (:{', :'.join(values)})"
        with suppress(sqlite3.IntegrityError):  # It is garbled, or what it refers to is gone.
            if values:
                db.execute(statement, values)


def _stored_games(rows: list[Row]) -> Iterator[SavedGame]:
    for content in (row.get("content") for row in rows):
        with suppress(KunstwerkError, zlib.error):
            if isinstance(content, bytes):
                yield game_file.from_bytes(zlib.decompress(content))


def _restore_profiles(db: Connection, saved: SavedGame, results: list[Row]) -> None:
    """Under the name that they had in this game."""
    names = {number: seat.name for number, seat in enumerate(saved.game.setup.seats)}
    game_id = saved.identity
    for row in results:
        if row.get("game") == game_id and isinstance(seat := row.get("seat"), int):
            name = profiles.plain_name(names[seat]) if seat in names else None
            _insert(db, "profiles", [{"id": row.get("profile"), "name": name}])


def _restore_players(db: Connection, saved: SavedGame, broken: Collection[str]) -> None:
    """Only in broken tables: what is missing from a whole one was deleted on purpose."""
    game_id = saved.identity
    seated = dict(db.execute("SELECT seat, profile FROM results WHERE game = ?", (game_id,)))
    if "results" in broken:
        sitting = dict(db.execute("SELECT seat, profile FROM sittings WHERE game = ?", (game_id,)))
        if "sittings" in broken or "profiles" in broken:
            sitting = games.sit_down(db, saved.game.setup, game_id)
        for seat in sitting.keys() - seated.keys():
            games.add_result(db, saved, seat, sitting[seat])
        seated = sitting | seated
    (moment,) = db.execute("SELECT finished FROM games WHERE id = ?", (game_id,)).fetchone()
    for seat, profile in seated.items():
        if "paintings" in broken:
            query = "SELECT number FROM paintings WHERE game = ? AND seat = ?"
            hung = {number for (number,) in db.execute(query, (game_id, seat))}
            gallery.hang(db, saved, seat, profile, hung)
        if "achievements" in broken and not saved.aids:
            games.award_achievements(db, saved, seat, profile, moment)
