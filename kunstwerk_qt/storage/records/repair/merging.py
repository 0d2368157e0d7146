"""Fills a new database from the remains of a damaged one and from its spare copy."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time
from sqlite3 import Connection

from kunstwerk_qt.progress.frames import Frame
from kunstwerk_qt.storage.records.repair import rederiving
from kunstwerk_qt.storage.records.repair.columns import TABLES, NotText, Row, garbled_in
from kunstwerk_qt.storage.records.repair.remains import NUMBERED, Remains

MOMENTS = "finished", "painted", "earned"
# What stands in for a garbled value, where the rest of its row is worth keeping.
DEFAULTS = {
    "frame": Frame.GILT,
    "favourite": 1,
    "audience_award": 0,
    "optimum": None,
    "accuracy": None,
    "searched": 1,
    "marks": "",
    "title": None,
}
# What is kept of a garbled row that had to be made anew, and the columns that find the new row.
CHOICES = {
    "games": (["finished"], ["id"]),
    "paintings": (["favourite", "frame", "title"], ["game", "seat", "number"]),
}


def merge(db: Connection, remains: Remains, spare: Remains | None, written: datetime) -> set[str]:
    """Fills the database, and returns the broken tables. `written` is the damaged file's date.

    Foreign keys must be off. The damaged file's rows come first, as they are the newest. The spare
    copy adds only to broken tables: what a whole one lacks was deleted on purpose.
    """
    broken = set(remains.broken)
    for table in TABLES:
        _insert(db, table, remains.rows[table])
    for child, _, parent, _ in db.execute("PRAGMA foreign_key_check").fetchall():
        if parent not in remains.broken:  # Then a key is garbled, on one side or the other.
            broken |= {child, parent}
    for table in filter(broken.__contains__, TABLES):
        _insert(db, table, spare.rows[table] if spare else [])
        _insert(db, table, (_patched(table, row, written) for row in remains.garbled[table]))
    if broken:
        copied = {row["id"] for row in spare.rows["games"]} if spare else set()
        rederiving.fill_gaps(db, broken, copied, written)
    for table in CHOICES:
        _keep_choices(db, table, remains.garbled[table])
    return broken


def _insert(db: Connection, table: str, rows: Iterable[Row]) -> None:
    """Inserts the rows that are not there yet. Each keeps its place in the order, if it is free."""
    for row in filter(None, rows):
        unplaced = {name: value for name, value in row.items() if name != "rowid"}
        for values in [unplaced] if table in NUMBERED else [row, unplaced]:
            with suppress(sqlite3.IntegrityError):
                names = ", ".join(values), ", :".join(values)
                db.execute("INSERT INTO {} ({}) VALUES (:{})".format(table, *names), values)
                break


def _patched(table: str, row: Row, written: datetime) -> Row:
    """Returns the row with a stand-in for each garbled value, or nothing if one has none."""
    garbled = garbled_in(table, row)
    stand_ins = DEFAULTS | {name: _moment(row.get(name), written) for name in MOMENTS}
    if not stand_ins.keys() >= set(garbled):
        return {}
    return row | {name: stand_ins[name] for name in garbled}


def _moment(garbled: object, otherwise: datetime) -> str:
    """Returns a stand-in for a garbled time: noon of its day if that is legible, or `otherwise`."""
    text = garbled.data.decode("latin-1") if isinstance(garbled, NotText) else str(garbled)
    with suppress(ValueError):
        otherwise = datetime.combine(date.fromisoformat(text[:10]), time(12), UTC)
    return otherwise.isoformat(timespec="seconds")


def _keep_choices(db: Connection, table: str, garbled: list[Row]) -> None:
    kept, key = CHOICES[table]
    where = " AND ".join(f"{name} = :{name}" for name in key)
    for row in garbled:
        sound = {name: row[name] for name in row.keys() - garbled_in(table, row)}
        for name in kept:
            if sound.keys() >= {name, *key}:
                db.execute(f"UPDATE {table} SET {name} = :{name} WHERE {where}", sound)
