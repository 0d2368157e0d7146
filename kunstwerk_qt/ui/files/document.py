"""Opens, saves and resumes games."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from kunstwerk_qt.match import resuming
from kunstwerk_qt.match.resuming import Standing
from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.progress.aids import stake
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.dialogs.common import Answer
from kunstwerk_qt.ui.files import current_names, saving
from kunstwerk_qt.ui.files.autosave_folder import AutosaveFile, AutosaveFolder
from kunstwerk_qt.ui.files.linked_file import LinkedFile
from kunstwerk_qt.ui.files.recent import RecentGame
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.wording.language import translate

if TYPE_CHECKING:  # These are imported late, since the title screen needs neither.
    from kunstwerk_qt.ui.files.autosave import Autosave
    from kunstwerk_qt.ui.models.local_match import LocalMatch


class Document(QObject):
    """Keeps the open game's autosave, lock and file. Whoever is given the match owns the match."""

    opened = Signal(object)  # The new LocalMatch.
    changed = Signal()
    about_to_store = Signal()  # What is still being typed has to reach the game now.

    def __init__(
        self,
        autosaves: AutosaveFolder,
        preferences: Preferences,
        records: RecordsService,
        window: QWidget,
    ) -> None:
        super().__init__(window)
        self.match: LocalMatch | None = None
        self._autosaves, self._preferences, self._window = autosaves, preferences, window
        self._records = records
        self._autosave: Autosave | None = None
        self._file: LinkedFile | None = None
        self.others_agree: Callable[[], bool] = lambda: True  # It is asked before any closing.

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def modified(self) -> bool:
        """Whether the game has a file, and has changed since that was read or written."""
        return bool(self._file and self.match and not self._file.holds(self.match.saved()))

    def begin(
        self,
        saved: SavedGame,
        file: LinkedFile | None = None,
        autosave_file: AutosaveFile | None = None,
    ) -> None:
        """Makes this the open game. The caller has asked `may_close`."""
        from kunstwerk_qt.ui.files.autosave import Autosave
        from kunstwerk_qt.ui.models.local_match import LocalMatch

        self._close_autosave()
        self._autosaves.claim(saved.identity)
        if autosave_file and not autosave_file.claim():
            autosave_file = None
        if file:
            saved = replace(saved, unknown_fields=file.saved.unknown_fields)
        match = LocalMatch(saved)
        match.status.played_here |= autosave_file is not None and autosave_file.path.exists()
        match.model.advanced.connect(self._unlist_files_at_end)
        autosave = Autosave(match, autosave_file or self._autosaves.new_file(saved))
        # It is queued, as a message must not open in the middle of a move.
        autosave.failed.connect(self._tell_of_failed_autosave, Qt.ConnectionType.QueuedConnection)
        self.match, self._file, self._autosave = match, file, autosave
        self._release_other_games()
        match.changed.connect(self.changed)
        self.opened.emit(match)
        self.changed.emit()
        if autosave_file or not (file or match.game.state.over):
            autosave.flush(anyway=True)

    def switch_to(self, saved: SavedGame) -> None:
        with self._claimed(saved) as free:
            if free and self.may_close():
                self.begin(saved)

    def autosave_now(self) -> bool:
        """Autosaves at once, and returns whether there is a game and it is safe."""
        return bool(self._autosave and self._autosave.flush())

    def may_close(self) -> bool:
        """Whether the game may be closed. It asks the player only if something would be lost."""
        self.about_to_store.emit()
        if not self.others_agree():
            return False
        if not self._autosave or self.autosave_now():
            return True
        if self._is_done() or (self._file and not self.modified):
            return True
        answer = common.ask_to_save(self._window)
        return self.save() if answer == Answer.Save else answer == Answer.Discard

    def close(self) -> None:
        """Closes the game, keeping its autosave if needed. The caller has asked `may_close`."""
        self._close_autosave()
        self.match = self._file = None
        self._release_other_games()
        self.changed.emit()

    def discard(self) -> None:
        """Closes the game and deletes its autosave. The player has agreed to that."""
        if self._autosave:
            self._autosave.close(keep=False)
            self._autosave = None
        self.close()

    def choose_file(self) -> Path | None:
        title, folder = translate("Files", "Open a game"), self._preferences.games_folder
        return common.choose_file_to_open(self._window, title, folder, saving.name_filters())

    def open(self, path: Path) -> None:
        """Opens a game file. The running game stays as it is unless the file loads."""
        # It is read twice, as saving the running game may change this very file.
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
                    self._begin_autosave(
                        current_names.applied_to(autosaved.saved, self._records), recent
                    )

    def save(self) -> bool:
        if not (self.match and self._file):
            return self.save_as()
        self.about_to_store.emit()
        return self._link(saving.save_again(self._window, self.match.saved(), self._file))

    def save_as(self) -> bool:
        if not self.match:
            return False
        self.about_to_store.emit()
        saved = self.match.saved()
        suggestion = self.path or saving.new_path(saved, self._preferences.games_folder)
        return self._link(saving.save_as(self._window, saved, suggestion))

    def _link(self, file: LinkedFile | None) -> bool:
        if file:
            self._file = file
            self._preferences.remember_file(file.path, file.saved.identity)
            self.changed.emit()
        return file is not None

    @contextmanager
    def _claimed(self, saved: SavedGame) -> Iterator[bool]:
        """Keeps other windows off the game meanwhile, or says that one has it."""
        free = self._autosaves.claim(saved.identity)
        if not free:
            common.warn(self._window, translate("Files", "This game is open in another window."))
        try:
            yield free
        finally:
            self._release_other_games()

    def _release_other_games(self) -> None:
        identity = self.match.saved().identity if self.match else None
        self._autosaves.release_all_but(identity)

    def _begin_file(self, file: LinkedFile) -> None:
        saved = file.saved
        latest, autosave_file = self._latest(saved) or (saved, None)
        chosen = resuming.with_aids_since(saved, latest)
        if resuming.goes_back(saved.game, latest.game):
            undoes = resuming.undoers(saved.game, latest.game)
            cost = stake(saved.game.setup, latest.aids) if undoes else None
            answer = common.ask_where_to_go_on(self._window, latest.game, saved.game, cost)
            if not answer:
                return
            chosen, autosave_file = (
                (chosen, None) if answer is saved.game else (latest, autosave_file)
            )
        elif resuming.standing(saved.game, latest.game) is Standing.SAME:
            chosen = latest
        self._preferences.remember_file(file.path, saved.identity)
        self.begin(chosen, file, autosave_file)

    def _begin_autosave(self, saved: SavedGame, recent: RecentGame) -> None:
        """Resumes an autosave. Save still writes to its file, unless that took another course."""
        file = None
        with suppress(KunstwerkError):
            file = LinkedFile.read(recent.file) if recent.file else None
        standing = resuming.standing(file.saved.game, saved.game) if file else None
        if file and standing is Standing.FURTHER and not saved.game.undone:
            self._begin_file(file)
        else:
            linked = standing in (Standing.SAME, Standing.EARLIER)
            self.begin(saved, file if linked else None, AutosaveFile(recent.path))

    def _close_autosave(self) -> None:
        if self._autosave:
            self._autosave.close(keep=not self._is_done())
            self._autosave = None

    def _latest(self, saved: SavedGame) -> tuple[SavedGame, AutosaveFile] | None:
        """Returns the game as it was last played here, with its autosave, if there is one."""
        if self.match and self._autosave and self.match.saved().identity == saved.identity:
            known = [(self.match.saved(), self._autosave.autosave_file)]
        else:
            paths = self._autosaves.waiting(saved.identity)
            recent = (RecentGame(path, self._records, True) for path in paths)
            known = [(own.saved, AutosaveFile(own.path)) for own in recent if own.saved]
        return next((own for own in known if own[0].game.has_setup_of(saved.game)), None)

    def _is_done(self) -> bool:
        """Whether nothing would be lost with the game: no move was made, or the records have it."""
        if not self.match:
            return True
        game = self.match.game
        return self.match.status.kept_by_records or not (game.steps or game.undone)

    def _unlist_files_at_end(self) -> None:
        """Takes a finished game's files off the recent list. The files themselves stay."""
        if self.match and self.match.game.state.over:
            self._preferences.forget_files_of(self.match.saved().identity)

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
