"""The open game and its file."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from kunstwerk_qt.rules.message import KunstwerkError
from kunstwerk_qt.storage import disk, game_file
from kunstwerk_qt.storage.file_names import safe_stem
from kunstwerk_qt.storage.game_file import SUFFIX, SavedGame
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.dialogs.common import Answer
from kunstwerk_qt.ui.language import translate
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.preferences import Preferences


class Document(QObject):
    replaced = Signal(object)  # The new GameModel.
    changed = Signal()

    def __init__(self, preferences: Preferences, window: QWidget) -> None:
        super().__init__(window)
        self.model: GameModel | None = None
        self.path: Path | None = None
        self._preferences, self._window = preferences, window
        self._on_disk: object = None

    @property
    def modified(self) -> bool:
        """Drafts are saved too, but losing one is not worth a question."""
        return self._progress() != self._on_disk

    @property
    def safe_in_records(self) -> bool:
        """A game that has just been recorded can be opened from the studio."""
        return bool(self.model and self.model.honours)

    def begin(self, saved: SavedGame, path: Path | None = None) -> None:
        earlier, self.model, self.path = self.model, GameModel(saved, self), path
        self._on_disk = self._progress()
        self.model.changed.connect(self.changed)
        self.replaced.emit(self.model)
        self.changed.emit()
        if earlier:
            earlier.deleteLater()

    def may_close(self) -> bool:
        if not self.modified or self.safe_in_records:
            return True
        answer = common.ask_to_save(self._window)
        return self.save() if answer == Answer.Save else answer == Answer.Discard

    def choose_and_open(self) -> None:
        title, folder = translate("Files", "Open a game"), self._preferences.games_folder
        if path := common.choose_file_to_open(self._window, title, folder, _kinds()):
            self.open(path)

    def open(self, path: Path) -> None:
        """The running game stays as it is unless the file loads."""
        saved = self._load(path)
        if saved and self.modified:
            # Saving may have changed the very file that is being opened.
            saved = self._load(path) if self.may_close() else None
        if saved:
            self.begin(saved, path.absolute())
            self._preferences.remember(games_folder=str(path.absolute().parent))

    def save(self) -> bool:
        return self._write(self.path) if self.path else self.save_as()

    def save_as(self) -> bool:
        if not self.model:
            return False
        stem = safe_stem(*(seat.name for seat in self.model.game.setup.seats))
        suggestion = self.path or disk.free_path(self._preferences.games_folder, stem, SUFFIX)
        title = translate("Files", "Save the game")
        path = common.choose_file_to_save(self._window, title, suggestion, _kinds(), SUFFIX)
        return path is not None and self._write(path)

    def _load(self, path: Path) -> SavedGame | None:
        try:
            return game_file.load(path)
        except KunstwerkError as error:
            what = translate("Files", "“{file}” cannot be opened.").format(file=path.name)
            common.report(self._window, what, error)
            return None

    def _write(self, path: Path) -> bool:
        if not self.model or not common.write_file(
            self._window, path, partial(game_file.save, saved=self.model.saved())
        ):
            return False
        self.path, self._on_disk = path, self._progress()
        self._preferences.remember(games_folder=str(path.parent))
        self.changed.emit()
        return True

    def _progress(self) -> object:
        return (self.model.game.moves, self.model.audience_award) if self.model else None


def _kinds() -> str:
    return translate("Files", "Kunstwerk games (*.json);;All files (*)")
