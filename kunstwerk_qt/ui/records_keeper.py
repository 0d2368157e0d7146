"""The records, as the window uses them. Whatever goes wrong there, play goes on."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.rules.message import KunstwerkError
from kunstwerk_qt.storage.records.database import Connection, Database
from kunstwerk_qt.ui.language import translate, translated

T = TypeVar("T")


class RecordsKeeper(QObject):
    troubled = Signal(str)  # What to tell the player.

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._database = Database(path, self._tell_of_damage)
        self._told: set[str] = set()

    def read(self, query: Callable[[Connection], T]) -> T | None:
        """None on failure, which is told once, not for every row of a list."""
        try:
            return self._database.read(query)
        except KunstwerkError as error:
            if str(error) not in self._told:
                self._tell(translate("Records", "The records cannot be read."), error)
            return None

    def write(self, change: Callable[[Connection], object]) -> bool:
        try:
            self._database.write(change)
        except KunstwerkError as error:
            self._tell(translate("Records", "The records were not changed."), error)
            return False
        return True

    def close(self) -> None:
        self._database.close()

    def _tell(self, what_failed: str, error: KunstwerkError) -> None:
        self._told.add(str(error))
        self.troubled.emit(f"{what_failed}\n\n{translated(error.message)}")

    def _tell_of_damage(self, aside: Path) -> None:
        words = translate(
            "Records", "The records were damaged, so new ones were begun. The old file is kept as:"
        )
        self.troubled.emit(f"{words}\n\n{aside}")
