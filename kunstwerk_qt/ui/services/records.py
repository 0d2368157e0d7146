"""The records, as the window uses them. Whatever goes wrong there, play goes on."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.storage.records.errors import RecordsError
from kunstwerk_qt.wording.language import translate, translated

if TYPE_CHECKING:  # The database is imported late, to keep the launch quick.
    from kunstwerk_qt.storage.records.backlog import Backlog, BacklogEntry
    from kunstwerk_qt.storage.records.database import Database, Stamp
    from kunstwerk_qt.storage.records.repair.mending import Repair

T = TypeVar("T")
RETRY_MILLISECONDS = 2000


class _Pending(NamedTuple):
    change: Callable[[Connection], object]
    entry: "BacklogEntry | None" = None


class RecordsService(QObject):
    """Reads and writes the records for the window, and tells the player of trouble.

    Changes that the file cannot take wait in order, and reads see them meanwhile. After a failure
    nothing waits for a lock, or each try would hold up the window.
    """

    troubled = Signal(str)  # What to tell the player.
    entered = Signal(object, object)  # A BacklogEntry, and the honours that it brought.
    changed = Signal()  # Another window has changed the records, or they can be read again.
    renamed = Signal(str, str)  # A profile's old and new name. A deleted one's new name is empty.

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path, self._backlog_folder = path, path.with_name("unrecorded")
        self._pending: list[_Pending] = []
        self._told: set[str] = set()
        self._readable = self._writable = True
        self._names: dict[int, str] | None = None  # The profiles, as they were last seen.
        self._seen: Stamp = ()
        self._watcher: QFileSystemWatcher | None = None
        self._timer = QTimer(self, singleShot=True, interval=RETRY_MILLISECONDS)
        self._timer.timeout.connect(self._try_again)

    @cached_property
    def database(self) -> "Database":
        from kunstwerk_qt.storage.records.database import Database

        return Database(self._path, self._tell_of_repair)

    def read(self, query: Callable[[Connection], T], quietly: bool = False) -> T | None:
        """Returns a query's result, or None on failure. Unless `quietly`, a cause is told once."""
        pending = [own.change for own in self._pending]
        try:
            result = self.database.read(query, self._readable, pending)
        except KunstwerkError as error:
            self._readable = False
            self._retry_later()
            if not (quietly or str(error) in self._told):
                self._tell(translate("Records", "The records cannot be read."), error)
            return None
        if self._names is None:
            self._follow_profiles()
        return result

    def write(self, change: Callable[[Connection], object]) -> bool:
        """Makes a change that the player has asked for now, or says why it cannot."""
        self._catch_up()
        try:
            self._write(change)
        except KunstwerkError as error:
            self._tell(translate("Records", "The records were not changed."), error)
            return False
        self._follow_profiles()
        return True

    def write_soon(self, change: Callable[[Connection], object]) -> None:
        """Makes a change as soon as possible. It is for what could be worked out again."""
        self._pending.append(_Pending(change))
        self._catch_up()

    def enter(self, entry: "BacklogEntry", quietly: bool = False) -> bool:
        """Writes an entry as soon as possible, and returns whether it would outlast a restart."""
        self._pending.append(own := _Pending(entry.apply, entry))
        error = self._catch_up()
        if not error or own not in self._pending:
            return True
        try:
            self._backlog.add(entry)
        except FileError:
            kept, words = False, translate("Records", "The records were not changed.")
        else:
            kept = True
            words = translate(
                "Records", "This game is kept, and will be recorded as soon as possible."
            )
        if not quietly:
            self._tell(words, error)
        return kept

    def awaits_end_of(self, game_id: str) -> bool:
        """Whether that game's end is not in the file yet, although reads see it."""
        games = (own.entry.saved for own in self._pending if own.entry)
        return any(own.identity == game_id and own.game.state.over for own in games)

    def take_up_backlog(self) -> None:
        """Enters what an earlier run has left. Usually that is nothing, and nothing is loaded."""
        self._pending, self._names = [], None
        if any(self._backlog_folder.glob("*")):
            self._pending = [_Pending(entry.apply, entry) for entry in self._backlog.entries()]
            self._writable = False
            self._catch_up()

    def close(self) -> None:
        self._catch_up()
        self._timer.stop()
        if self._watcher:
            self._watcher.blockSignals(True)
        if "database" in vars(self):
            self.database.close()

    @cached_property
    def _backlog(self) -> "Backlog":
        from kunstwerk_qt.storage.records.backlog import Backlog

        return Backlog(self._backlog_folder)

    def _write(self, change: Callable[[Connection], T]) -> T:
        wait, self._writable = self._writable, False
        up_to_date = self._seen == self.database.stamp()
        result = self.database.write(change, wait)
        self._writable = True
        if up_to_date:
            self._seen = self.database.stamp()
        return result

    def _catch_up(self) -> KunstwerkError | None:
        """Writes the pending changes, and returns the last failure, if any.

        A lock holds up all later changes. Any other failure holds up only its own game's.
        """
        problem, held_up = None, set()
        for own in list(self._pending):
            game_id = own.entry.saved.identity if own.entry else None
            if game_id in held_up or own not in self._pending:
                continue
            try:
                outcome = self._write(own.change)
            except KunstwerkError as error:
                problem = error
                held_up.add(game_id)
                self._retry_later()
                if error.message.template == RecordsError.LOCKED:
                    break
            else:
                self._pending.remove(own)
                if own.entry:
                    self._backlog.remove(own.entry)
                    self._follow_profiles()
                    self.entered.emit(own.entry, outcome)
        return problem

    def _retry_later(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _try_again(self) -> None:
        self._catch_up()
        if not self._readable and self.read(lambda db: True, quietly=True):
            self._readable = True
            self._follow_profiles()
            self.changed.emit()

    def _follow_file(self) -> None:
        earlier, self._seen = self._seen, self.database.stamp()
        if self._seen != earlier:
            self._follow_profiles()
            self.changed.emit()

    def _follow_profiles(self) -> None:
        """Signals renamed and deleted profiles. Its first call starts watching the file."""
        from kunstwerk_qt.storage.records import profiles

        earlier = self._names = self._names or {}
        if not self._watcher:
            self._seen = self.database.stamp()
            self._watcher = QFileSystemWatcher([str(self._path.parent)], self)
            self._watcher.directoryChanged.connect(self._follow_file)
        if (names := self.read(profiles.names_by_id, quietly=True)) is not None:
            self._names = names
            for profile, old in earlier.items():
                if old not in names.values():
                    self.renamed.emit(old, names.get(profile, ""))

    def _tell(self, what_failed: str, error: KunstwerkError) -> None:
        self._told.add(str(error))
        self.troubled.emit(f"{what_failed}\n\n{translated(error.message)}")

    def _tell_of_repair(self, repair: "Repair") -> None:
        self.troubled.emit("\n\n".join(map(translated, repair.report())))
