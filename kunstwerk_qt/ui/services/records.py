"""The records, as the window uses them. Whatever goes wrong there, play goes on."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from kunstwerk_qt.rules.message import KunstwerkError
from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.storage.records.database import Connection, Database
from kunstwerk_qt.ui.services.language import listed, translate, translated

if TYPE_CHECKING:
    from kunstwerk_qt.storage.records.backlog import Backlog, Entry

T = TypeVar("T")
RETRY_MILLISECONDS = 2000


class RecordsService(QObject):
    """It owns the backlog, and offers that to the database until all of it is taken."""

    troubled = Signal(str)  # What to tell the player.
    entered = Signal(object, object)  # An Entry, and the honours that it brought.

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._database = Database(path, self._tell_of_damage)
        self._backlog_folder = path.with_name("unrecorded")
        self._waiting: list[Entry] = []
        self._told: set[str] = set()
        self._failing = False  # Then nothing waits for a lock, or each try would freeze the window.
        self._timer = QTimer(self, singleShot=True, interval=RETRY_MILLISECONDS)
        self._timer.timeout.connect(self._catch_up)

    def read(self, query: Callable[[Connection], T]) -> T | None:
        """None on failure, which is told once, not for every row of a list."""
        try:
            return self._attempt(self._database.read, query)
        except KunstwerkError as error:
            if str(error) not in self._told:
                self._tell(translate("Records", "The records cannot be read."), error)
            return None

    def write(self, change: Callable[[Connection], object], quietly: bool = False) -> bool:
        """`quietly` is for what will be tried again."""
        try:
            self._attempt(self._database.write, change)
        except KunstwerkError as error:
            if not quietly:
                self._tell(translate("Records", "The records were not changed."), error)
            return False
        return True

    def enter(self, entry: "Entry") -> bool:
        """Now or as soon as possible. Returns whether it would outlast a restart."""
        self._waiting.append(entry)
        error = self._catch_up()
        if not error or entry not in self._waiting:
            return True
        try:
            self._backlog.add(entry)
        except FileError:
            self._tell(translate("Records", "The records were not changed."), error)
            return False
        words = translate("Records", "This game is kept, and will be recorded as soon as possible.")
        self._tell(words, error)
        return True

    def take_up_backlog(self) -> None:
        """What an earlier run has left. Usually nothing, and then nothing is loaded for it."""
        if any(self._backlog_folder.glob("*")):
            self._waiting, self._failing = self._backlog.entries(), True
            self._catch_up()

    def close(self) -> None:
        self._catch_up()
        self._timer.stop()
        self._database.close()

    @cached_property
    def _backlog(self) -> "Backlog":
        from kunstwerk_qt.storage.records.backlog import Backlog

        return Backlog(self._backlog_folder)

    def _attempt(
        self,
        access: Callable[[Callable[[Connection], T], bool], T],
        work: Callable[[Connection], T],
    ) -> T:
        wait, self._failing = not self._failing, True
        result = access(work, wait)
        self._failing = False
        return result

    def _catch_up(self) -> KunstwerkError | None:
        """An entry that fails holds up only the later ones of its own game."""
        problem, held_up = None, set()
        for entry in list(self._waiting):
            if entry.saved.identity in held_up:
                continue
            try:
                honours = self._attempt(self._database.write, entry.apply)
            except KunstwerkError as error:
                problem = error
                held_up.add(entry.saved.identity)
                self._timer.start()
            else:
                self._waiting.remove(entry)
                self._backlog.remove(entry)
                self.entered.emit(entry, honours)
        return problem

    def _tell(self, what_failed: str, error: KunstwerkError) -> None:
        self._told.add(str(error))
        self.troubled.emit(f"{what_failed}\n\n{translated(error.message)}")

    def _tell_of_damage(self, aside: Path) -> None:
        outcome = translate("Records", "Nothing in it could be read.")
        if (salvage := self._database.salvage) and (salvage.games or salvage.achievements):
            outcome = translate("Records", "What could be read was carried over: {amounts}.")
            if salvage.complete:
                outcome = translate("Records", "Everything was carried over: {amounts}.")
            amounts = [
                translate("Studio", "%n game(s)", "", salvage.games),
                translate("Studio", "%n painting(s)", "", salvage.paintings),
                translate("Records", "%n achievement(s)", "", salvage.achievements),
            ]
            outcome = outcome.format(amounts=listed(amounts))
        damage = translate("Records", "The records’ file was damaged, so a new one was made.")
        where = translate("Records", "The old file is kept as:")
        self.troubled.emit(f"{damage} {outcome}\n\n{where}\n{aside}")
