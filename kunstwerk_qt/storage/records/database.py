"""Opens, migrates and guards the database."""

import sqlite3
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from kunstwerk_qt.rules.message import QT_TRANSLATE_NOOP, KunstwerkError
from kunstwerk_qt.storage import disk
from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.storage.records import migrations

T = TypeVar("T")
Connection = sqlite3.Connection
LOCK_TIMEOUT_SECONDS = 2
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class RecordsError(KunstwerkError):
    NEWER = QT_TRANSLATE_NOOP("Message", "The records were written by a newer Kunstwerk.")
    UNAVAILABLE = QT_TRANSLATE_NOOP("Message", "The database reports: {reason}")
    BAD_ENTRY = QT_TRANSLATE_NOOP("Message", "An entry in the records is damaged.")


class _Foreign(Exception):
    """A sound database, but not ours."""


class Database:
    """Connects on first use, so that starting the game never waits for it."""

    def __init__(self, path: Path, on_set_aside: Callable[[Path], None]) -> None:
        self._path, self._on_set_aside = path, on_set_aside
        self._connection: Connection | None = None

    def read(self, query: Callable[[Connection], T]) -> T:
        return self._guarded(query, "BEGIN")

    def write(self, change: Callable[[Connection], T]) -> T:
        """In one transaction: all of it is stored, or none."""
        return self._guarded(change, "BEGIN IMMEDIATE")

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _guarded(self, work: Callable[[Connection], T], begin: str, retry: bool = True) -> T:
        try:
            connection = self._connection or self._connect()
            with connection:
                connection.execute(begin)
                return work(connection)
        except (sqlite3.Error, _Foreign) as error:
            self.close()
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if not (retry and (code in _DAMAGE or isinstance(error, _Foreign))):
                raise RecordsError(RecordsError.UNAVAILABLE, reason=error) from error
        except (ValueError, zlib.error) as error:
            raise RecordsError(RecordsError.BAD_ENTRY) from error
        self._set_aside()
        return self._guarded(work, begin, retry=False)

    def _connect(self) -> Connection:
        disk.make_folder(self._path.parent)
        connection = sqlite3.connect(self._path, timeout=LOCK_TIMEOUT_SECONDS, isolation_level=None)
        try:
            connection.execute("PRAGMA foreign_keys = ON")
            if _version(connection) != len(migrations.STEPS):
                _migrate(connection)
        except BaseException:
            connection.close()
            raise
        self._connection = connection
        return connection

    def _set_aside(self) -> None:
        aside = disk.free_path(self._path.parent, f"{self._path.stem}-damaged", self._path.suffix)
        try:
            self._path.rename(aside)
            # A journal left behind would be rolled into the new database.
            if (journal := Path(f"{self._path}-journal")).exists():
                journal.rename(f"{aside}-journal")
        except OSError as error:
            raise FileError.caused_by(error) from error
        self._on_set_aside(aside)


def _version(connection: Connection) -> int:
    owner, version, tables = connection.execute(
        """SELECT * FROM pragma_application_id, pragma_user_version,
        (SELECT count(*) FROM sqlite_master)"""
    ).fetchone()
    if owner != migrations.APPLICATION_ID and (owner or version or tables):
        raise _Foreign
    if version > len(migrations.STEPS):
        raise RecordsError(RecordsError.NEWER)
    return int(version)


def _migrate(connection: Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again under the lock, as another window may just have done it.
        for step in migrations.STEPS[_version(connection) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {migrations.APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(migrations.STEPS)}")
