"""The open game and its file."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from kunstwerk_qt.rules.aids import Aid, turns_back
from kunstwerk_qt.rules.message import KunstwerkError
from kunstwerk_qt.storage import disk, game_file
from kunstwerk_qt.storage.file_names import safe_stem
from kunstwerk_qt.storage.game_file import SUFFIX, SavedGame
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.dialogs.common import Answer, Question
from kunstwerk_qt.ui.files.autosave import Autosave
from kunstwerk_qt.ui.files.linked_file import LinkedFile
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
        self._shelf, self._preferences, self._window = shelf, preferences, window
        self._autosave: Autosave | None = None
        self._file: LinkedFile | None = None

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def modified(self) -> bool:
        """Whether its file is behind."""
        return bool(self._file and self.model and not self._file.holds(self.model.saved()))

    def begin(
        self, saved: SavedGame, file: LinkedFile | None = None, slot: Slot | None = None
    ) -> None:
        """The caller has asked `may_close`."""
        self._close_autosave()
        self._shelf.claim(saved.identity)
        if slot and not slot.claim():
            slot = None
        if file:
            saved = replace(saved, unknown_fields=file.saved.unknown_fields)
        model = GameModel(saved, self)
        model.played_here |= slot is not None
        model.advanced.connect(self._unlist_files_at_end)
        autosave = Autosave(model, slot or self._shelf.new_slot(saved))
        # Queued, as a message must not open in the middle of a move.
        autosave.failed.connect(self._tell_of_failed_autosave, Qt.ConnectionType.QueuedConnection)
        self._replace(model, file, autosave)
        if slot or not (file or model.state.over):
            autosave.flush(anyway=True)

    def begin_unsaved(self, model: GameModel | None) -> None:
        """For a game that is not worth keeping, or for none at all."""
        self._replace(model, None, None)

    def switch_to(self, saved: SavedGame) -> None:
        with self._claimed(saved) as free:
            if free and self.may_close():
                self.begin(saved)

    def autosave_now(self) -> bool:
        """Whether there is a game, and it is now safe."""
        return bool(self._autosave and self._autosave.flush())

    def may_close(self) -> bool:
        """Asks only if the autosave does not have it."""
        if not self._autosave or self.autosave_now():
            return True
        if self._is_done() or (self._file and not self.modified):
            return True
        answer = common.ask_to_save(self._window)
        return self.save() if answer == Answer.Save else answer == Answer.Discard

    def put_away(self) -> None:
        self._close_autosave()
        self._shelf.release_all_but(None)

    def choose_and_open(self) -> None:
        title, folder = translate("Files", "Open a game"), self._preferences.games_folder
        if path := common.choose_file_to_open(self._window, title, folder, _kinds()):
            self.open(path)

    def open(self, path: Path) -> None:
        """The running game stays as it is unless the file loads."""
        # Read twice, as saving the running game may change this very file.
        if self._read(path) and self.may_close() and (file := self._read(path)):
            with self._claimed(file.saved) as free:
                if free:
                    self._begin_file(file)

    def resume(self, recent: RecentGame) -> None:
        if not recent.autosaved:
            self.open(recent.path)
        elif autosaved := self._read(recent.path):
            with self._claimed(autosaved.saved) as free:
                if free and self.may_close():
                    self._begin_autosave(autosaved.saved, recent)

    def save(self) -> bool:
        if not self._file:
            return self.save_as()
        if not self._file.has_changed_on_disk():
            return self.save_to(self._file.path)
        words = translate("Files", "“{file}” has changed since it was opened or saved here.")
        answer = Question(
            self._window,
            words.format(file=self._file.path.name),
            translate("Files", "Save under another name…"),
            translate("Files", "Replace it"),
            safe=0,
        ).answer()
        if answer == 0:
            return self._save_as(None)
        return answer == 1 and self.save_to(self._file.path)

    def save_as(self) -> bool:
        return self._save_as(self.path)

    def save_to(self, path: Path) -> bool:
        if not self.model:
            return False
        saved = self.model.saved()
        if not game_file.has_room_for_unknown_fields(saved):
            words = translate("Files", "With its notes, the file would be larger than 1 MiB.")
            label = translate("Files", "Save without them")
            if Question(self._window, words, label).answer() is None:
                return False
        file = LinkedFile(path, game_file.to_bytes(saved), saved)
        if not common.write_file(self._window, path, file.content):
            return False
        self._file = file
        self._preferences.remember_file(path, saved.identity)
        self.changed.emit()
        return True

    def _save_as(self, suggestion: Path | None) -> bool:
        if not self.model:
            return False
        stem = safe_stem(*(seat.name for seat in self.model.game.setup.seats))
        suggestion = suggestion or disk.free_path(self._preferences.games_folder, stem, SUFFIX)
        title = translate("Files", "Save the game")
        path = common.choose_file_to_save(self._window, title, suggestion, _kinds(), SUFFIX)
        return path is not None and self.save_to(path)

    @contextmanager
    def _claimed(self, saved: SavedGame) -> Iterator[bool]:
        """Keeps other windows off the game meanwhile, or says that one has it."""
        free = self._shelf.claim(saved.identity)
        if not free:
            common.warn(self._window, translate("Files", "This game is open in another window."))
        try:
            yield free
        finally:
            self._release_other_games()

    def _release_other_games(self) -> None:
        identity = self.model.saved().identity if self.model and self._autosave else None
        self._shelf.release_all_but(identity)

    def _begin_file(self, file: LinkedFile) -> None:
        saved = file.saved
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
        self._preferences.remember_file(file.path, saved.identity)
        self.begin(chosen, file, slot)

    def _begin_autosave(self, saved: SavedGame, recent: RecentGame) -> None:
        """Save goes on writing to its file, unless that has taken another course."""
        file = None
        with suppress(KunstwerkError):
            file = LinkedFile.read(recent.file) if recent.file else None
        if file and file.saved.game.leads_to(saved.game):
            self.begin(saved, file, Slot(recent.path))
        elif file and not saved.game.undone and saved.game.leads_to(file.saved.game):
            self._begin_file(file)
        else:
            self.begin(saved, slot=Slot(recent.path))

    def _replace(
        self, model: GameModel | None, file: LinkedFile | None, autosave: Autosave | None
    ) -> None:
        self._close_autosave()
        earlier, self.model, self._file, self._autosave = self.model, model, file, autosave
        self._release_other_games()
        if model:
            model.changed.connect(self.changed)
        self.replaced.emit(model)
        self.changed.emit()
        if earlier:
            earlier.deleteLater()

    def _close_autosave(self) -> None:
        if self._autosave:
            self._autosave.close(keep=not self._is_done())
            self._autosave = None

    def _played_on(self, saved: SavedGame) -> tuple[SavedGame, Slot] | None:
        """The latest state of this game here, unless the file is further on."""
        if self.model and self._autosave and self.model.saved().identity == saved.identity:
            known = [(self.model.saved(), self._autosave.slot)]
        else:
            recent = (RecentGame(path, True) for path in self._shelf.waiting(saved.identity))
            known = [(own.saved, Slot(own.path)) for own in recent if own.saved]
        for later, slot in known:
            if later.game.setup == saved.game.setup:
                behind = later.game.leads_to(saved.game) and later.game.moves != saved.game.moves
                return replace(saved, aids=saved.aids | later.aids) if behind else later, slot
        return None

    def _is_done(self) -> bool:
        """Whether nothing would be lost with it: no move was made, or the records have it."""
        if not self.model:
            return True
        game = self.model.game
        return self.model.kept_by_records or not (game.steps or game.undone)

    def _unlist_files_at_end(self) -> None:
        """They hold a position that has been played out. The files themselves stay."""
        if self.model and self.model.state.over:
            self._preferences.forget_files_of(self.model.saved().identity)

    def _read(self, path: Path) -> LinkedFile | None:
        try:
            return LinkedFile.read(path)
        except KunstwerkError as error:
            what = translate("Files", "“{file}” cannot be opened.").format(file=path.name)
            common.report(self._window, what, error)
            return None

    def _tell_of_failed_autosave(self, error: KunstwerkError) -> None:
        what = translate(
            "Files", "The game cannot be saved automatically. To keep it, save it somewhere else."
        )
        common.report(QApplication.activeModalWidget() or self._window, what, error)


def _kinds() -> str:
    return translate("Files", "Kunstwerk games (*.json *.JSON);;All files (*)")
