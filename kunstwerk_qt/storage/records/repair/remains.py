"""Reads whatever rows a damaged database still holds."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from kunstwerk_qt.storage.records.connections import connect, untouched
from kunstwerk_qt.storage.records.repair import pages
from kunstwerk_qt.storage.records.repair.columns import TABLES, Row, decoded, garbled_in

Values = tuple[Any, ...]  # A row's rowid, and then its columns.
UNREADABLE = sqlite3.Error, UnicodeError, MemoryError
NUMBERED = "profiles", "paintings"  # Their id is the rowid.
# Rows that were written before a migration have fewer columns.
EARLIER_WIDTHS = {"games": [6], "results": [5], "paintings": [11, 13]}
LEAF, CELL_COUNT = 0x0D, slice(3, 5)  # A page of rows begins with this byte.
ABSENT = 0.5  # It stands for a column that a row lacks, since no column holds a fraction.


@dataclass
class Remains:
    """The rows that were read from a database, by table, with the garbled ones set apart."""

    rows: dict[str, list[Row]] = field(default_factory=lambda: {table: [] for table in TABLES})
    garbled: dict[str, list[Row]] = field(default_factory=lambda: {table: [] for table in TABLES})
    broken: set[str] = field(default_factory=set)  # The tables that may lack rows.

    def add(self, table: str, row: Row) -> None:
        (self.garbled if garbled_in(table, row) else self.rows)[table].append(row)


def read(path: Path) -> Remains:
    """Reads the tables that are whole, and names the others as broken."""
    remains = Remains()
    with connect(untouched(path)) as db:
        db.text_factory = decoded
        with suppress(*UNREADABLE):
            # With this, SQLite skips a garbled schema and reads a cut-off file.
            db.execute("PRAGMA writable_schema = ON")
        for table in TABLES:
            if (rows := _whole_table(db, table)) is None:
                remains.broken.add(table)
            else:
                remains.rows[table] = rows
        if "profiles" in remains.broken:
            _add_profiles_from_their_index(db, remains)
    return remains


def add_loose_rows(remains: Remains, content: bytes, scratch: Path) -> None:
    """Adds the broken tables' rows from every page, also from those that nothing leads to.

    A page's table is known by what its rows look like, so this needs no schema.
    """
    foreign = content.startswith(pages.MAGIC) and not pages.number(content, pages.APPLICATION_ID)
    if foreign or not remains.broken:
        return
    for found in _pages_of_rows(content, scratch):
        fits = {table: [_as_row(table, values) for values in found] for table in TABLES}
        table = max(TABLES, key=lambda table: sum(_likeness(table, row) for row in fits[table]))
        for row in fits[table] if table in remains.broken else ():
            if row and _likeness(table, row):
                remains.add(table, row)
    for table in remains.broken:
        remains.rows[table].sort(key=lambda row: row["rowid"])


def _whole_table(db: Connection, table: str) -> list[Row] | None:
    try:
        found = db.execute(f"SELECT rowid, * FROM {table} NOT INDEXED").fetchall()
    except UNREADABLE:
        return None
    with suppress(*UNREADABLE):  # An index counts the rows, if there is one and it is whole.
        if db.execute(f"SELECT count(*) FROM {table}").fetchone() != (len(found),):
            return None
    rows = [row for values in found if (row := _as_row(table, values))]
    whole = len(rows) == len(found) and not any(garbled_in(table, row) for row in rows)
    return rows if whole else None


def _add_profiles_from_their_index(db: Connection, remains: Remains) -> None:
    """Adds the profiles from their index, which has their latest names, unlike the game files."""
    with suppress(*UNREADABLE):
        for number, name in db.execute("SELECT id, name FROM profiles ORDER BY name").fetchall():
            remains.add("profiles", {"rowid": number, "id": number, "name": name})


def _as_row(table: str, values: Values) -> Row | None:
    rowid, *own = values
    if len(own) not in (len(TABLES[table]), *EARLIER_WIDTHS.get(table, ())):
        return None
    row = {"rowid": rowid, **dict(zip(TABLES[table], own, strict=False))}
    return row | {"id": rowid} if table in NUMBERED and own[0] in (None, rowid) else row


def _likeness(table: str, row: Row | None) -> int:
    """Returns 2 for a sound row of the table, 1 for one with a garbled value, and else 0."""
    return max(0, 2 - len(garbled_in(table, row))) if row else 0


def _pages_of_rows(content: bytes, scratch: Path) -> Iterator[list[Values]]:
    """Has SQLite read each page as the only table of a file that has the other pages too."""
    widest = max(map(len, TABLES.values()))
    with connect(scratch) as db:
        db.execute(f"PRAGMA page_size = {pages.SIZE}")
        db.execute("PRAGMA journal_mode = OFF")
        names = ", ".join(f"c{number} DEFAULT {ABSENT}" for number in range(widest))
        db.execute(f"CREATE TABLE page ({names})")
    first = bytearray(scratch.read_bytes()[: pages.SIZE])
    first[pages.PAGE_COUNT] = bytes(4)  # Then SQLite goes by the file's size.
    content += bytes(-len(content) % pages.SIZE)
    scratch.write_bytes(first + content[pages.SIZE :])
    for start in range(pages.SIZE, len(content), pages.SIZE):
        if (page := content[start : start + pages.SIZE])[0] == LEAF:
            with scratch.open("r+b") as file:
                file.seek(pages.SIZE)  # The second page is the root of the scratch table.
                file.write(page)
            yield list(_cells(scratch, min(pages.number(page, CELL_COUNT), pages.SIZE // 6)))


def _cells(scratch: Path, count: int) -> Iterator[Values]:
    with connect(untouched(scratch)) as db:
        db.text_factory = decoded
        for number in range(count):
            with suppress(*UNREADABLE):
                query = "SELECT rowid, * FROM page LIMIT 1 OFFSET ?"
                for values in db.execute(query, (number,)).fetchall():
                    yield tuple(value for value in values if value != ABSENT)
