"""Tells whether a database is sound: its header, its schema, its pages and each of its values."""

import sqlite3
from functools import cache
from sqlite3 import Connection

from kunstwerk_qt.storage.records import migrations
from kunstwerk_qt.storage.records.connections import connect, is_circumstance, untouched
from kunstwerk_qt.storage.records.errors import RecordsError
from kunstwerk_qt.storage.records.repair import columns, pages
from kunstwerk_qt.storage.records.repair.pages import Spare

Schema = dict[str, tuple[object, ...]]  # By table or index.
# A version up to so far ahead counts as newer, not as garbled, even if its tables are known.
NEXT_VERSIONS = 2


def is_sound(db: Connection, content: bytes, spare: Spare | None) -> bool:
    """Whether the database with this content is undamaged. One from a newer release is an error."""
    if not content:
        return not spare  # With a spare copy, an empty file has lost its content.
    if spare and _has_changed_by_itself(content, spare.content):
        return False
    if not _has_our_header(content):
        return False
    db.text_factory = columns.decoded
    try:
        if spare:
            db.execute("ATTACH ? AS spare", (untouched(spare.path),))
        db.execute("BEGIN")
        return _has_its_schema(db) and _has_whole_pages(db) and _has_sound_values(db, spare)
    except (sqlite3.Error, UnicodeError, MemoryError) as error:  # A message may quote the damage.
        if is_circumstance(error):
            raise
        return False


def tables_of(content: bytes) -> set[str]:
    """Returns the tables that a file should have, by the version in its header."""
    version = pages.number(content, pages.USER_VERSION)
    return columns.TABLES.keys() & _expected(version or len(migrations.STEPS)).keys()


def _has_changed_by_itself(content: bytes, spare: bytes) -> bool:
    """Whether one page differs from the spare copy's, although no transaction lies between.

    This finds damage that leaves a plausible value, such as other points.
    """
    return pages.is_same_state(content, spare) and pages.count_differing(content, spare) == 1


def _has_our_header(content: bytes) -> bool:
    ours = pages.number(content, pages.APPLICATION_ID) == migrations.APPLICATION_ID
    return ours and pages.number(content, pages.WRITE_FORMAT) <= 2


def _has_its_schema(db: Connection) -> bool:
    (version,) = db.execute("PRAGMA main.user_version").fetchone()
    found, known = _schema(db), range(1, len(migrations.STEPS) + 1)
    if version <= known[-1]:
        return version in known and _expected(version).items() <= found.items()
    garbled = any((version ^ own).bit_count() == 1 and found == _expected(own) for own in known)
    if garbled and version > known[-1] + NEXT_VERSIONS:
        return False
    raise RecordsError(RecordsError.NEWER)


def _has_whole_pages(db: Connection) -> bool:
    if db.execute("PRAGMA main.integrity_check(1)").fetchone() != ("ok",):
        return False
    return not db.execute("PRAGMA main.foreign_key_check").fetchone()


def _has_sound_values(db: Connection, spare: Spare | None) -> bool:
    """Whether no value is garbled. It skips rows that the checked spare copy has too."""
    version = db.execute("PRAGMA main.user_version").fetchone()
    compared = spare and db.execute("PRAGMA spare.user_version").fetchone() == version
    for table in columns.TABLES.keys() & _expected(*version).keys():
        query = f"SELECT * FROM main.{table} AS own"
        if compared:
            names = [own[0] for own in db.execute(f"{query} LIMIT 0").description]
            same = " AND ".join(f"{name} IS own.{name}" for name in ("rowid", *names))
            query += f" WHERE NOT EXISTS (SELECT * FROM spare.{table} WHERE {same})"
        rows = (dict(zip(columns.TABLES[table], row, strict=False)) for row in db.execute(query))
        if any(columns.garbled_in(table, row) for row in rows):
            return False
    return True


@cache
def _expected(version: int) -> Schema:
    with connect(":memory:") as db:
        for step in migrations.STEPS[:version]:
            db.executescript(";\n".join(step))
        return _schema(db)


def _schema(db: Connection) -> Schema:
    """Returns what the schema means, since its text differs between versions of SQLite."""
    aspects = "table_info", "foreign_key_list", "index_xinfo"
    names = db.execute("SELECT name, tbl_name FROM main.sqlite_master").fetchall()
    return {
        name: (table, *(_pragma(db, aspect, name) for aspect in aspects))
        for name, table in names
        if isinstance(name, str)
    }


def _pragma(db: Connection, aspect: str, name: str) -> list[object]:
    return db.execute(f"SELECT * FROM pragma_{aspect}(?, 'main')", (name,)).fetchall()
