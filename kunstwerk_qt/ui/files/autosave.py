"""Keeps a game's autosave up to date."""

from PySide6.QtCore import QObject, QTimer, Signal

from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.files.autosave_folder import AutosaveFile
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.scene import durations


class Autosave(QObject):
    failed = Signal(object)  # The FileError, once until saving works again.

    def __init__(self, model: GameModel, autosave_file: AutosaveFile) -> None:
        super().__init__(model)
        self._model, self.autosave_file = model, autosave_file
        self._written: SavedGame | None = model.saved()  # It has just come from somewhere.
        self._failing = False
        # A draft waits a moment, so that a drop shows before a slow disk has its turn.
        self._timer = QTimer(self, singleShot=True, interval=durations.DRAFT_SAVE)
        self._timer.timeout.connect(self.flush)
        model.changed.connect(self.flush)
        model.draft_changed.connect(self._timer.start)

    def flush(self, anyway: bool = False) -> bool:
        """Returns whether the game is safe."""
        self._timer.stop()
        saved = self._model.saved()
        if saved == self._written and not (anyway or self._model.kept_by_records):
            return True
        try:
            if self._model.kept_by_records:
                self.autosave_file.empty()
            elif self._model.played_here:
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
        self._model.changed.disconnect(self.flush)
        self._model.draft_changed.disconnect(self._timer.start)
        if keep:
            self.autosave_file.release()
        else:
            self.autosave_file.empty()
