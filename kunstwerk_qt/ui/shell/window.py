"""The main window."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QKeyCombination, Qt, QTimer
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QMainWindow

from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.scene import key_places
from kunstwerk_qt.ui.scene.view import SceneView
from kunstwerk_qt.ui.services.paths import UserPaths
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.ui.services.sound.service import SoundService
from kunstwerk_qt.ui.shell import appearance
from kunstwerk_qt.ui.shell.controller import AppController
from kunstwerk_qt.ui.shell.file_open_events import Application
from kunstwerk_qt.ui.shell.menus import Menus
from kunstwerk_qt.ui.shell.placement import Placement
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.with_qt.translators import Translators

DIALOG_POLL_MS = 200

if TYPE_CHECKING:
    from kunstwerk_qt.ui.help.manual import Opening


class MainWindow(QMainWindow):
    """The game's one window, which connects the menus to the view and the controller."""

    def __init__(self, paths: UserPaths, language: str | None) -> None:
        """`language` overrides the remembered one."""
        super().__init__()
        self._preferences = Preferences(paths.settings, self)
        self._placement = Placement(self, self._preferences)
        self._translators = Translators(self)
        language = language or self._preferences.values.language
        self._translators.switch_to(language)
        self.menus, self.view = Menus(self), SceneView()
        self.sound = SoundService(self._preferences, self)
        self.menus.settings.languages[language].setChecked(True)
        self._tick_settings()
        self._follow_settings()
        self.controller = AppController(paths, self._preferences, self.view, self)
        self.document = self.controller.document
        self.setCentralWidget(self.view)
        self.setMinimumSize(854, 460)
        self.setAcceptDrops(True)
        self._connect()
        self._follow_document()

    def show_as_remembered(self) -> None:
        self._placement.restore()
        self.show()

    def open_when_free(self, path: Path) -> None:
        """Opens a file once no dialog is open, since a dialog is about the present game."""
        if QApplication.activeModalWidget():
            QTimer.singleShot(DIALOG_POLL_MS, self, lambda: self.open_when_free(path))
        else:
            self.controller.open(path)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange and self.centralWidget():
            self.menus.retranslate()
            self._follow_document()
        elif event.type() == QEvent.Type.WindowStateChange:
            self.menus.settings.full_screen.setChecked(self.isFullScreen())
            self.sound.set_minimised(self.isMinimized())
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Triggers a menu's shortcut by the key's place, if the layout is not Latin.

        Qt finds Ctrl+Z under a Cyrillic or Greek layout only if a Latin one is installed too.
        """
        place = key_places.place_of(event)
        if place and event.key() > Qt.Key.Key_ydiaeresis:
            keys = QKeyCombination(event.modifiers(), Qt.Key(ord(place)))
            if action := self.menus.action_for(QKeySequence(keys)):
                action.trigger()
                return
        super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        appearance.size_menus(self)
        super().resizeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.document.may_close())
        if event.isAccepted():
            self._placement.remember()
            self.sound.close()
            self.controller.shut_down()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        _accept_as_copy(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _accept_as_copy(event):
            # It opens later, or the file manager would hang for as long as a message is open.
            QTimer.singleShot(0, self, lambda: self.open_when_free(path))

    def _finish_editing(self) -> None:
        if scene := self.view.current():
            scene.finish_editing()

    def _connect(self) -> None:
        self.document.about_to_store.connect(self._finish_editing)
        menus, controller, document = self.menus, self.controller, self.document
        for action, slot in (
            (menus.open, controller.choose_and_open),
            (menus.unfinished, controller.list_unfinished),
            (menus.save, self._save),
            (menus.save_as, document.save_as),
            (menus.close, controller.close_game),
            (menus.back_up, controller.back_up),
            (menus.restore, controller.restore),
            (menus.quit, self.close),
            (menus.rules, lambda: self._show_manual("rules")),
            (menus.shortcuts, lambda: self._show_manual("keyboard")),
            (menus.tutorial, controller.start_tutorial),
            (menus.about, self._show_about),
        ):
            action.triggered.connect(slot)
        screens = controller.screens
        for action, show in (
            (menus.new, controller.new_game),
            (menus.studio, screens.show_studio),
            (menus.career, screens.show_career),
            (menus.daily, screens.show_calendar),
            (menus.practice, screens.show_practice),
        ):
            action.triggered.connect(lambda _=False, own=show: screens.may_leave() and own())
        for variant, action in menus.lessons.items():
            action.triggered.connect(lambda _=False, own=variant: controller.start_lesson(own))
        menus.recent.aboutToShow.connect(lambda: menus.list_recent(controller.recent()))
        controller.screens.advice_wanted.connect(lambda: self._show_manual("advice"))
        menus.commanded.connect(controller.run)
        menus.recent.triggered.connect(self._resume)
        menus.settings.changed.connect(self._change_setting)
        self._preferences.changed.connect(self._tick_settings)
        self._preferences.restored.connect(self._follow_restored_settings)
        self.view.sounded.connect(self.sound.play)
        self.sound.changed.connect(lambda: menus.settings.sound.show_silence(self.sound.silence))
        controller.changed.connect(self._follow_document)
        if isinstance(application := QApplication.instance(), Application):
            application.file_opened.connect(self.open_when_free)

    def _resume(self, action: QAction) -> None:
        if game := self.menus.recent_games.get(action):
            self.controller.resume(game)

    def _save(self) -> None:
        if self.document.save():
            self.view.announce(translate("Files", "The game is saved."))

    def _show_manual(self, opening: "Opening") -> None:
        from kunstwerk_qt.ui.help.manual import Manual  # Late, for a quick launch.

        common.run(Manual(self.menus.shortcut_list(), opening, self))

    def _show_about(self) -> None:
        from kunstwerk_qt.ui.help.about import AboutBox

        common.run(AboutBox(self))

    def _change_setting(self, name: str, value: object) -> None:
        self._preferences.remember(**{name: value})
        if name == "language":
            self._translators.switch_to(self._preferences.values.language)
        elif name == "full_screen":
            self._placement.set_full_screen(bool(value))
        elif name == "effects_volume":
            self.sound.play(Effect.TURN)
        elif name == "muted":
            self.view.announce(self.menus.settings.sound.muting_in_words())
        elif name != "music_volume":
            self._follow_settings()

    def _follow_restored_settings(self) -> None:
        language = self._preferences.values.language
        self._translators.switch_to(language)
        self.menus.settings.languages[language].setChecked(True)
        self._follow_settings()

    def _tick_settings(self) -> None:
        self.menus.settings.show(self._preferences.values)

    def _follow_settings(self) -> None:
        appearance.apply(self._preferences.values, self, self.view)

    def _follow_document(self) -> None:
        controller, path = self.controller, self.document.path
        self.menus.enable(
            controller.available_commands(),
            can_save=self.document.match is not None,
            can_close=controller.can_close,
        )
        # Qt puts its mark for unsaved changes at [*], and takes [*][*] for the characters.
        name = path.name.replace("[*]", "[*][*]") if path else ""
        if controller.game and controller.game.awaits_move:
            name = translate("Tables", "Your turn")
        self.setWindowTitle(f"{name}[*] – Kunstwerk" if name else "Kunstwerk[*]")
        # Setting the flag retitles the window, so it is set only when it changes.
        if self.isWindowModified() != self.document.modified:
            self.setWindowModified(self.document.modified)


def _accept_as_copy(event: QDropEvent) -> Path | None:
    """Accepts the drag of one local file as a copy, and returns its path, or else None.

    After a move, the source would delete the file. On X11 the source goes by the answers during
    the drag, so each of them has to say "copy".
    """
    urls, copy = event.mimeData().urls(), Qt.DropAction.CopyAction
    event.setDropAction(copy)
    event.setAccepted(len(urls) == 1 and urls[0].isLocalFile() and event.dropAction() == copy)
    return Path(urls[0].toLocalFile()) if event.isAccepted() else None
