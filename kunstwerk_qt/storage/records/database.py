"""Opens, migrates and guards the database."""

import secrets
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from kunstwerk_qt.storage import disk
from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.storage.records import migrations
from kunstwerk_qt.storage.records.errors import RecordsError

if TYPE_CHECKING:
    from kunstwerk_qt.storage.records.salvage import Salvage

T = TypeVar("T")
Connection = sqlite3.Connection
LOCK_TIMEOUT_SECONDS = 2
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class _Unusable(Exception):
    """A database that opens, but is damaged or not ours."""


class Database:
    """Connects on first use, so that starting the game never waits for it."""

    def __init__(self, path: Path, on_set_aside: Callable[[Path], None]) -> None:
        self._path, self._on_set_aside = path, on_set_aside
        self._connection: Connection | None = None
        self.salvage: Salvage | None = None  # Of the file that was last set aside.

    def read(self, query: Callable[[Connection], T], wait: bool = True) -> T:
        """Without `wait`, another program's lock is an error at once."""
        return self._guarded(query, "BEGIN", wait)

    def write(self, change: Callable[[Connection], T], wait: bool = True) -> T:
        """In one transaction: all of it is stored, or none."""
        return self._guarded(change, "BEGIN IMMEDIATE", wait)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _guarded(
        self, work: Callable[[Connection], T], begin: str, wait: bool, repair: bool = True
    ) -> T:
        was_open, seconds = self._connection is not None, LOCK_TIMEOUT_SECONDS * wait
        try:
            connection = self._connection = self._connection or _connect(self._path, seconds)
            connection.execute(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")
            with connection:
                connection.execute(begin)
                return work(connection)
        except (sqlite3.Error, _Unusable, UnicodeDecodeError) as error:
            self.close()
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code == sqlite3.SQLITE_BUSY:
                raise RecordsError(RecordsError.LOCKED) from error
            # SQLite's own message quotes a garbled schema, and Python then fails to decode it.
            if not (repair and (code in _DAMAGE or not isinstance(error, sqlite3.Error))):
                raise RecordsError(RecordsError.UNAVAILABLE, reason=error) from error
        except (ValueError, zlib.error) as error:
            raise RecordsError(RecordsError.BAD_ENTRY) from error
        # An open connection may still be to a file that another window has set aside.
        if not was_open:
            self._replace_damaged()
        return self._guarded(work, begin, wait, repair=was_open)

    def _replace_damaged(self) -> None:
        """The new file is complete before the old one moves, so a failure changes nothing."""
        from kunstwerk_qt.storage.records.salvage import carry_over  # The launch does without.

        fresh = self._path.with_name(disk.TEMPORARY.format(secrets.token_hex(6)))
        aside = disk.free_path(self._path.parent, f"{self._path.stem}-damaged", self._path.suffix)
        try:
            with closing(_connect(fresh, 0)) as connection, connection:
                connection.execute("BEGIN IMMEDIATE")
                self.salvage = carry_over(self._path, connection)
            disk.rename(self._path, aside)
            # A journal left behind would be rolled into the new database.
            if (journal := Path(f"{self._path}-journal")).exists():
                disk.rename(journal, Path(f"{aside}-journal"))
            disk.rename(fresh, self._path)
        except sqlite3.Error as error:
            raise RecordsError(RecordsError.UNAVAILABLE, reason=error) from error
        except OSError as error:
            raise FileError.caused_by(error) from error
        finally:
            disk.discard(fresh)
        self._on_set_aside(aside)


def _connect(path: Path, timeout: float) -> Connection:
    disk.make_folder(path.parent)
    connection = sqlite3.connect(path, timeout=timeout, isolation_level=None)
    try:
        connection.execute("PRAGMA foreign_keys = ON")
        if _version(connection) != len(migrations.STEPS):
            _migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _version(connection: Connection) -> int:
    owner, version, tables = connection.execute(
        """SELECT * FROM pragma_application_id, pragma_user_version,
        (SELECT count(*) FROM sqlite_master)"""
    ).fetchone()
    if owner != migrations.APPLICATION_ID and (owner or version or tables):
        raise _Unusable
    if version > len(migrations.STEPS):
        raise RecordsError(RecordsError.NEWER)
    return int(version)


def _migrate(connection: Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Or the migration would write into a damaged file before it is set aside.
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise _Unusable
        # Asked again under the lock, as another window may just have done it.
        for step in migrations.STEPS[_version(connection) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {migrations.APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(migrations.STEPS)}")
