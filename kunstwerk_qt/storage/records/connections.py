"""Connects to SQLite's files, and tells its errors apart."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.storage.records.errors import RecordsError

# These error codes do not mean that the file is damaged.
_CIRCUMSTANCES = (
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PERM, sqlite3.SQLITE_READONLY),
    *(sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR),
)


def connect(path: Path | str, seconds: float = 0) -> closing[Connection]:
    """Opens a file for a `with` block. It waits so many seconds for another program's lock."""
    return closing(sqlite3.connect(path, timeout=seconds, isolation_level=None, uri=True))


def untouched(path: Path) -> str:
    """Returns a URI with which SQLite neither locks nor changes a file. Nobody may write to it."""
    return f"{path.absolute().as_uri()}?immutable=1"


@contextmanager
def transaction(db: Connection, writing: bool) -> Iterator[Connection]:
    """Runs a `with` block as one transaction: all that it writes is stored, or nothing."""
    if writing:
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("PRAGMA secure_delete = ON")  # Otherwise a repair could find deleted rows.
    with db:
        db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        yield db


@contextmanager
def exclusively(lock: Path, seconds: float) -> Iterator[None]:
    """Keeps other processes out, by SQLite's lock on an empty file. A kill releases it."""
    with connect(lock, seconds) as db:
        db.execute("PRAGMA journal_mode = OFF")
        db.execute("BEGIN IMMEDIATE")
        yield


def is_circumstance(error: Exception) -> bool:
    """Whether the cause is a lock, a permission or the disk, rather than damage."""
    return isinstance(error, OSError) or _code(error) in _CIRCUMSTANCES


def is_corruption(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_CORRUPT


@contextmanager
def explained() -> Iterator[None]:
    """Turns the errors of SQLite and of the system into ones for the player."""
    try:
        yield
    except sqlite3.Error as error:
        if _code(error) == sqlite3.SQLITE_BUSY:
            raise RecordsError(RecordsError.LOCKED) from error
        raise RecordsError(RecordsError.UNAVAILABLE, reason=error) from error
    except OSError as error:
        raise FileError.caused_by(error) from error


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
