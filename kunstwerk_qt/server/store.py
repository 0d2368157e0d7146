"""Keeps the host's key and the tables in one SQLite file."""

import json
import sqlite3
import time
from pathlib import Path

from pydantic import BaseModel, ValidationError

from kunstwerk_qt.content.own import picture
from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.network import limits
from kunstwerk_qt.network.answers import VoteEntry
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.server.table import Chair, Table, new_key
from kunstwerk_qt.storage import game_fields, game_file
from kunstwerk_qt.storage.records.connections import transaction

FILE_NAME, VERSION = "tables.sqlite3", 1
LOCK_SECONDS = 3  # A server that has just been told to end may still have the file.


class StoreError(KunstwerkError):
    """Why the tables cannot be opened."""

    IN_USE = "Another server is using {path}."
    NEWER = "{path} needs a newer Kunstwerk."
    UNREADABLE = "{path} cannot be opened: {reason}"


class _StoredTable(BaseModel):
    invitation: str
    chairs: tuple[Chair, ...]
    game: game_fields.Fields
    vote: VoteEntry | None
    rematch: str | None


def packed(table: Table) -> bytes:
    """Returns what is stored of a table."""
    stored = _StoredTable(
        invitation=table.invitation,
        chairs=table.chairs,
        game=game_fields.of_game(table.saved),
        vote=VoteEntry.of(table.vote) if table.vote else None,
        rematch=table.rematch,
    )
    return stored.model_dump_json().encode()


def unpacked(table_id: str, content: bytes) -> Table:
    try:
        stored = _StoredTable.model_validate_json(content)
        saved = game_file.from_text(json.dumps(stored.game))
    except (ValidationError, KunstwerkError) as error:
        raise Refusal(Refusal.DAMAGED) from error
    vote = stored.vote.vote() if stored.vote else None
    return Table(table_id, stored.invitation, stored.chairs, saved, vote, stored.rematch)


class TableStore:
    """The file, which it keeps locked. Each write is on the disk when it returns.

    Only one thread may use it at a time. Its methods raise sqlite3.Error.
    """

    def __init__(self, folder: Path) -> None:
        """Raises StoreError."""
        path = folder / FILE_NAME
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            path.touch(0o600)  # It holds the keys and the order of the box.
            self._db = sqlite3.connect(
                path, LOCK_SECONDS, isolation_level=None, check_same_thread=False
            )
            self.host_key = self._prepare(path)
        except (OSError, sqlite3.Error) as error:
            busy = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            problem = StoreError.IN_USE if busy else StoreError.UNREADABLE
            raise StoreError(problem, path=path, reason=error) from error

    def ids(self) -> set[str]:
        return {table_id for (table_id,) in self._db.execute("SELECT id FROM tables")}

    def read(self, table_id: str) -> bytes | None:
        row = self._db.execute("SELECT content FROM tables WHERE id = ?", (table_id,)).fetchone()
        return row[0] if row else None

    def write(self, contents: dict[str, bytes]) -> None:
        """Stores tables by their ids: all of them, or none."""
        rows = [(table_id, time.time(), content) for table_id, content in contents.items()]
        self._db.execute(
            f"""INSERT INTO tables VALUES {", ".join(["(?, ?, ?)"] * len(rows))} ON CONFLICT (id)
            DO UPDATE SET changed = excluded.changed, content = excluded.content""",
            [value for row in rows for value in row],
        )

    def delete(self, table_id: str) -> None:
        self._db.execute("DELETE FROM tables WHERE id = ?", (table_id,))

    def expired(self) -> set[str]:
        oldest = time.time() - limits.KEPT_DAYS * 24 * 3600
        rows = self._db.execute("SELECT id FROM tables WHERE changed < ?", (oldest,))
        return {table_id for (table_id,) in rows}

    def pictures(self) -> set[str]:
        """Returns the ids of the own pictures that any table shows."""
        rows = self._db.execute("SELECT content FROM tables")
        return {name for (content,) in rows for name in picture.ID.findall(str(content))}

    def close(self) -> None:
        self._db.close()

    def _prepare(self, path: Path) -> str:
        """Makes the file's tables if it is new, and returns the host's key."""
        db = self._db
        for setting in ("locking_mode = EXCLUSIVE", "journal_mode = WAL", "synchronous = FULL"):
            db.execute(f"PRAGMA {setting}")
        db.execute("PRAGMA fullfsync = ON")  # Without it, macOS leaves a write in the disk's cache.
        with transaction(db, writing=True):
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise StoreError(StoreError.NEWER, path=path)
            if not version:
                db.execute("CREATE TABLE host (key TEXT NOT NULL)")
                db.execute("INSERT INTO host VALUES (?)", (new_key(),))
                db.execute(
                    """CREATE TABLE tables (
                        id TEXT PRIMARY KEY,
                        changed REAL NOT NULL,  -- in seconds since 1970
                        content BLOB NOT NULL  -- JSON
                    )"""
                )
                db.execute(f"PRAGMA user_version = {VERSION}")
            return str(db.execute("SELECT key FROM host").fetchone()[0])
