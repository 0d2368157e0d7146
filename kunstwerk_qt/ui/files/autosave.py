"""Keeps a game's autosave up to date."""

from PySide6.QtCore import QObject, QTimer, Signal

from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.files.autosave_folder import AutosaveFile
from kunstwerk_qt.ui.models.local_match import LocalMatch
from kunstwerk_qt.ui.scene import durations


class Autosave(QObject):
    """Writes a match to its autosave after each change, and deletes that once it is recorded."""

    failed = Signal(object)  # The FileError, once until saving works again.

    def __init__(self, match: LocalMatch, autosave_file: AutosaveFile) -> None:
        super().__init__(match)
        self._match, self.autosave_file = match, autosave_file
        self._written: SavedGame | None = match.saved()  # Only a change needs writing.
        self._failing = False
        # A draft waits a moment, so that a drop shows before a slow disk has its turn.
        self._timer = QTimer(self, singleShot=True, interval=durations.DRAFT_SAVE)
        self._timer.timeout.connect(self.flush)
        match.changed.connect(self.flush)
        match.model.draft_changed.connect(self._timer.start)

    def flush(self, anyway: bool = False) -> bool:
        """Brings the autosave up to date, and returns whether the game is safe.

        With `anyway`, it writes even if nothing has changed.
        """
        self._timer.stop()
        saved = self._match.saved()
        if saved == self._written and not (anyway or self._match.status.kept_by_records):
            return True
        try:
            if self._match.status.kept_by_records:
                self.autosave_file.delete()
            elif self._match.status.played_here:
                self.autosave_file.write(saved)
            else:  # A finished game that is only looked at is nothing to continue.
                return False
        except FileError as error:
            self._written = None
            if not self._failing:
                self._failing = True
                self.failed.emit(error)
            return False
        self._written, self._failing = saved, False
        return True

    def close(self, keep: bool) -> None:
        self._timer.stop()
        self._match.changed.disconnect(self.flush)
        self._match.model.draft_changed.disconnect(self._timer.start)
        if keep:
            self.autosave_file.release()
        else:
            self.autosave_file.delete()
