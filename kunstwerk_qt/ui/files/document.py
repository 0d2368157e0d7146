"""The open game and its file."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from kunstwerk_qt.rules.aids import Aid, turns_back
from kunstwerk_qt.rules.message import KunstwerkError
from kunstwerk_qt.storage import disk, game_file
from kunstwerk_qt.storage.file_names import safe_stem
from kunstwerk_qt.storage.game_file import SUFFIX, SavedGame
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.dialogs.common import Answer
from kunstwerk_qt.ui.files.autosave import Autosave
from kunstwerk_qt.ui.files.recent import RecentGame
from kunstwerk_qt.ui.files.shelf import Shelf, Slot
from kunstwerk_qt.ui.language import translate
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.preferences import Preferences


class Document(QObject):
    replaced = Signal(object)  # The new GameModel, or None.
    changed = Signal()

    def __init__(self, shelf: Shelf, preferences: Preferences, window: QWidget) -> None:
        super().__init__(window)
        self.model: GameModel | None = None
        self.path: Path | None = None
        self._shelf, self._preferences, self._window = shelf, preferences, window
        self._autosave: Autosave | None = None
        self._in_file: object = None

    @property
    def modified(self) -> bool:
        """Whether its file is behind. Drafts are saved too, but are not worth a mark."""
        return self.path is not None and self._progress() != self._in_file

    def begin(self, saved: SavedGame, path: Path | None = None, slot: Slot | None = None) -> None:
        """The caller has asked `may_close`."""
        self.put_away()
        if slot and not slot.claim():
            slot = None
        model = GameModel(saved, self)
        autosave = Autosave(model, slot or self._shelf.new_slot(saved))
        # Queued, as a message must not open in the middle of a move.
        autosave.failed.connect(self._tell_of_failed_autosave, Qt.ConnectionType.QueuedConnection)
        self._replace(model, path, autosave)
        if slot or not (path or model.state.over):
            autosave.flush(anyway=True)

    def begin_unsaved(self, model: GameModel | None) -> None:
        """For a game that is not worth keeping, or for none at all."""
        self._replace(model, None, None)

    def keep_safe(self) -> bool:
        return self._autosave.flush() if self._autosave else True

    def may_close(self) -> bool:
        """Asks only if the autosave does not work."""
        if self.keep_safe() or self._is_done() or (self.path and not self.modified):
            return True
        answer = common.ask_to_save(self._window)
        return self.save() if answer == Answer.Save else answer == Answer.Discard

    def put_away(self) -> None:
        if self._autosave:
            self._autosave.close(keep=not self._is_done())
            self._autosave = None

    def choose_and_open(self) -> None:
        title, folder = translate("Files", "Open a game"), self._preferences.games_folder
        if path := common.choose_file_to_open(self._window, title, folder, _kinds()):
            self.open(path)

    def open(self, path: Path) -> None:
        """The running game stays as it is unless the file loads."""
        # Loaded twice, as saving the running game may change this very file.
        if not (self._load(path) and self.may_close() and (saved := self._load(path))):
            return
        later, slot = self._played_on(saved) or (saved, None)
        chosen = later
        if later.game.moves != saved.game.moves:
            undoes = turns_back(saved.game, later.game)
            answer = common.ask_where_to_go_on(self._window, later.game, saved.game, undoes)
            if not answer:
                return
            if answer is saved.game:
                aids = saved.aids | later.aids | ({Aid.UNDO} if undoes else set())
                chosen, slot = replace(saved, aids=aids), None
        self.begin(chosen, path.absolute(), slot)
        self._in_file = saved.game.after_vincent().moves, saved.audience_award
        self._preferences.remember_file(path.absolute())
        self.changed.emit()

    def resume(self, recent: RecentGame) -> None:
        if not recent.autosaved:
            self.open(recent.path)
            return
        slot = Slot(recent.path)
        if not slot.claim():
            common.warn(self._window, translate("Files", "This game is open in another window."))
        elif (saved := self._load(recent.path)) and self.may_close():
            self.begin(saved, slot=slot)
        else:
            slot.release()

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

    def _replace(
        self, model: GameModel | None, path: Path | None, autosave: Autosave | None
    ) -> None:
        self.put_away()
        earlier, self.model, self.path, self._autosave = self.model, model, path, autosave
        self._in_file = self._progress()
        if model:
            model.changed.connect(self.changed)
        self.replaced.emit(model)
        self.changed.emit()
        if earlier:
            earlier.deleteLater()

    def _played_on(self, saved: SavedGame) -> tuple[SavedGame, Slot] | None:
        """The latest state of this game here, unless the file is further on."""
        if self.model and self._autosave and self.model.saved().identity == saved.identity:
            known = [(self.model.saved(), self._autosave.slot)]
        else:
            recent = (RecentGame(path, True) for path in self._shelf.waiting(saved.identity))
            known = [(own.saved, Slot(own.path)) for own in recent if own.saved]
        for later, slot in known:
            if later.game.setup == saved.game.setup:
                moves = later.game.moves
                behind = saved.game.moves[: len(moves)] == moves != saved.game.moves
                return replace(saved, aids=saved.aids | later.aids) if behind else later, slot
        return None

    def _is_done(self) -> bool:
        """Whether nothing would be lost with it: no move was made, or it is in the records."""
        if not self.model:
            return True
        game = self.model.game
        return (game.state.over and self.model.recorded) or not (game.steps or game.undone)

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
        self.path, self._in_file = path, self._progress()
        self._preferences.remember_file(path)
        self.changed.emit()
        return True

    def _tell_of_failed_autosave(self, error: KunstwerkError) -> None:
        what = translate(
            "Files", "The game cannot be saved automatically. To keep it, save it somewhere else."
        )
        common.report(QApplication.activeModalWidget() or self._window, what, error)

    def _progress(self) -> object:
        return (self.model.game.moves, self.model.audience_award) if self.model else None


def _kinds() -> str:
    return translate("Files", "Kunstwerk games (*.json *.JSON);;All files (*)")
