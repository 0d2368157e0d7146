"""The records' file, which is checked before use, mended if damaged and copied after changes."""

import threading
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, TypeVar

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.storage import disk
from kunstwerk_qt.storage.records import migrations
from kunstwerk_qt.storage.records.connections import (
    connect,
    exclusively,
    explained,
    is_circumstance,
    is_corruption,
    transaction,
)
from kunstwerk_qt.storage.records.preview import Change, RecordsInMemory
from kunstwerk_qt.storage.records.repair import pages
from kunstwerk_qt.storage.records.repair.copier import Copier
from kunstwerk_qt.storage.records.repair.spares import Spares

if TYPE_CHECKING:
    from kunstwerk_qt.storage.records.repair.mending import Repair

T = TypeVar("T")
Stamp = tuple[int, ...]  # It differs after each change to the file.
LOCK_TIMEOUT_SECONDS = 0.5
REPAIR_TIMEOUT_SECONDS = 10  # For another window that is mending the same damage.


class Database:
    """Runs queries and changes on the records' file, which other windows may use too.

    Each transaction has a connection of its own, so another window can replace the file. All
    methods raise a KunstwerkError. Without `wait`, another program's lock is an error at once.
    """

    def __init__(self, path: Path, on_repair: Callable[["Repair"], None]) -> None:
        self.path, self._on_repair = path, on_repair
        self.lock_timeout: float = LOCK_TIMEOUT_SECONDS
        self._spares = Spares(path)
        self._copier = Copier(self._renew_spare)
        # Reading the file as bytes would drop the locks that SQLite holds for another thread.
        self._in_use = threading.RLock()
        self._sound: Stamp | None = None  # The file's stamp at the last check or own write.
        self._preview: RecordsInMemory | None = None

    def read(
        self, query: Callable[[Connection], T], wait: bool = True, pending: Sequence[Change] = ()
    ) -> T:
        """Runs a query on the records as they will be once the `pending` changes are written."""

        def run() -> T:
            with connect(self.path, self._seconds(wait)) as db, transaction(db, writing=False):
                current = migrations.is_current(db)
                if current and not pending:
                    return query(db)
            if not current:
                # If the file cannot be migrated, a copy in memory is.
                with suppress(KunstwerkError), explained():
                    self._write(lambda db: None, wait=False)
                    return run()
            return query(self._previewed(pending, wait))

        return self._guarded(run, wait)

    def write(self, change: Callable[[Connection], T], wait: bool = True) -> T:
        """Makes the change in one transaction."""
        return self._guarded(lambda: self._write(change, wait), wait)

    def stamp(self) -> Stamp:
        """Returns a value that differs after each change to the file. It is empty without one."""
        try:
            facts = self.path.stat()
        except OSError:
            return ()
        return facts.st_ino, facts.st_size, facts.st_mtime_ns

    def content(self) -> bytes:
        """Returns the whole file, checked and between two transactions."""
        self.read(lambda db: None)  # It makes the tables, if there are none yet.
        return self._guarded(lambda: self._bytes(self.lock_timeout), wait=True)

    def replace(self, content: bytes) -> None:
        """Puts other records in the place of these, and of their spare copies."""
        self._copier.finish()
        with explained(), self._in_use, self._alone(REPAIR_TIMEOUT_SECONDS):
            self._bytes(self.lock_timeout)  # It rolls back a journal, which must not outlast this.
            disk.write_atomically(self.path, content)
            self._spares.clear()
            self._sound = None
        self.read(lambda db: None)

    def close(self) -> None:
        """Waits until the spare copy is up to date. The database can still be used afterwards."""
        self._copier.finish()
        self._drop_preview()
        self._sound = None

    def _guarded(self, work: Callable[[], T], wait: bool) -> T:
        with explained(), self._in_use:
            self._make_sound(wait)
            try:
                return work()
            except Exception as error:  # A garbled value can cause any.
                if isinstance(error, KunstwerkError) or is_circumstance(error):
                    raise
            self._sound = None
            self._make_sound(wait)
            try:
                return work()
            except Exception as error:
                if not is_corruption(error):
                    raise
            # SQLite's own check misses some damage that a write runs into. The spare copy has
            # passed only that same check, so the rows are copied into a new file instead.
            with self._alone(REPAIR_TIMEOUT_SECONDS * wait):
                self._mend(None, wait)
            return work()

    def _write(self, change: Callable[[Connection], T], wait: bool) -> T:
        with self._alone(self._seconds(wait)):
            checked = self._sound == self.stamp()  # False if another program has just written.
            with connect(self.path, self._seconds(wait)) as db, transaction(db, writing=True):
                migrations.migrate(db)
                result = change(db)
            self._sound = self.stamp() if checked else None
        self._copier.request()
        return result

    def _previewed(self, pending: Sequence[Change], wait: bool) -> Connection:
        if not (self._preview and self._preview.leads_to(self.stamp(), pending)):
            self._drop_preview()
            with connect(self.path, self._seconds(wait)) as db, transaction(db, writing=False):
                migrations.is_current(db)  # It takes the lock, for which a backup waits for ever.
                self._preview = RecordsInMemory(db, self.stamp())
        return self._preview.after(pending)

    def _drop_preview(self) -> None:
        if self._preview:
            self._preview.close()
            self._preview = None

    def _make_sound(self, wait: bool) -> None:
        if self._sound == self.stamp():
            return
        disk.make_folder(self.path.parent)
        if not self._is_sound(wait):
            with self._alone(REPAIR_TIMEOUT_SECONDS * wait):
                if not self._is_sound(wait):  # Another window may have just mended it.
                    self._mend(self._spares.newest_good(), wait)
        self._sound = self.stamp()
        self._copier.request()
        disk.remove_litter(self.path.parent)

    def _mend(self, spare: pages.Spare | None, wait: bool) -> None:
        from kunstwerk_qt.storage.records.repair import mending  # Late, for a quick launch.

        self._on_repair(mending.mend(self.path, self._bytes(self._seconds(wait)), spare))

    def _is_sound(self, wait: bool) -> bool:
        """Whether the file is undamaged. Usually it equals its spare copy, which is checked."""
        content = self._bytes(self._seconds(wait))
        if self._spares.is_newest(content):
            return True
        from kunstwerk_qt.storage.records.repair import checks

        with connect(self.path, self._seconds(wait)) as db:
            return checks.is_sound(db, content, self._spares.newest_good())

    def _renew_spare(self) -> None:
        """Brings the spare copy up to date. It runs in the copier's thread."""

        def content() -> bytes:
            with self._in_use:
                return self._bytes(0)

        with explained():
            if not self._spares.renew(content):
                self._sound = None

    def _bytes(self, seconds: float) -> bytes:
        with connect(self.path, seconds) as db:
            try:
                db.execute("BEGIN")
                db.execute("PRAGMA user_version")  # It takes the lock that keeps writers out.
            except Exception as error:
                if is_circumstance(error):
                    raise
            return pages.read(self.path)

    def _alone(self, seconds: float) -> AbstractContextManager[None]:
        """Keeps other windows from writing. SQLite cannot do that for a damaged file."""
        return exclusively(self.path.with_suffix(".lock"), seconds)

    def _seconds(self, wait: bool) -> float:
        return self.lock_timeout * wait
