"""Every action of the window, with its shortcut and its place in the menus."""

import re
from collections.abc import Collection, Sequence

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from kunstwerk_qt.rules.setup import Variant
from kunstwerk_qt.ui.files.recent import RecentGame
from kunstwerk_qt.ui.play.commands import Command
from kunstwerk_qt.ui.shell.settings_menu import SettingsMenu
from kunstwerk_qt.ui.shell.shortcuts import keys_for
from kunstwerk_qt.wording.direction import left_to_right
from kunstwerk_qt.wording.language import translate

Key = QKeySequence.StandardKey
WIDEST_ENTRY = 420  # In pixels.
AUTOSAVES_LISTED = 7  # With eight files, the menu still fits a small screen.


class Menus(QObject):
    """Builds and labels the menu bar. The window connects its actions to what they do."""

    commanded = Signal(object)  # A Command for the open game.

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        bar = window.menuBar()
        self.game, self.edit, settings, self.help = (bar.addMenu("") for _ in range(4))
        self.settings, self.recent = SettingsMenu(settings), QMenu(self.game)
        self.recent_games: dict[QAction, RecentGame] = {}
        self._commands: dict[Command, QAction] = {}
        self.new = self._action("Ctrl+N", Key.New)
        self.open = self._action("Ctrl+O", Key.Open)
        self.save = self._action("Ctrl+S", Key.Save)
        self.save_as = self._action("Ctrl+Shift+S", Key.SaveAs)
        self.close = self._action("Ctrl+W", Key.Close)
        self.exhibition = self._command(Command.EXHIBITION, "Ctrl+E")
        self.review = self._command(Command.REVIEW, "Ctrl+R")
        self.studio = self._action("Ctrl+G")
        self.career, self.daily = self._action("Ctrl+K"), self._action("Ctrl+D")
        self.practice = self._action("Ctrl+U")
        self.quit = self._action("Ctrl+Q", Key.Quit)
        self.undo = self._command(Command.UNDO, "Ctrl+Z", Key.Undo)
        self.redo = self._command(Command.REDO, "Ctrl+Y", Key.Redo, "Ctrl+Shift+Z")
        self.arrange = self._command(Command.ARRANGE, "Ctrl+B")
        self.hint = self._command(Command.HINT, "Ctrl+T")
        self.rules = self._action("F1", Key.HelpContents)
        self.shortcuts = self._action("F2")
        self.tutorial, self.about, self.unfinished = QAction(self), QAction(self), QAction(self)
        self.back_up, self.restore = QAction(self), QAction(self)
        self.lessons = {variant: QAction(self) for variant in Variant}
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        for menu, group in (
            (self.game, [self.new, self.career, self.daily, self.practice]),
            (self.game, [self.open, self.recent.menuAction()]),
            (self.game, [self.save, self.save_as, self.close]),
            (self.game, [self.exhibition, self.review, self.studio]),
            (self.game, [self.back_up, self.restore]),
            (self.game, [self.quit]),
            (self.edit, [self.undo, self.redo]),
            (self.edit, [self.arrange, self.hint]),
            (self.help, [self.rules, self.shortcuts, self.tutorial, *self.lessons.values()]),
            (self.help, [self.about]),
        ):
            menu.addActions(group)
            menu.addSeparator()
        self.retranslate()

    def retranslate(self) -> None:
        self.settings.retranslate()
        for action, words in (
            (self.game.menuAction(), translate("Menu", "&Game")),
            (self.edit.menuAction(), translate("Menu", "&Edit")),
            (self.help.menuAction(), translate("Menu", "&Help")),
            (self.new, translate("Menu", "&New…")),
            (self.career, translate("Menu", "Career &map")),
            (self.daily, translate("Menu", "&Daily puzzle")),
            (self.practice, translate("Menu", "&Practice")),
            (self.open, translate("Menu", "&Open…")),
            (self.recent.menuAction(), translate("Menu", "Recent &games")),
            (self.unfinished, translate("Menu", "&All unfinished games…")),
            (self.save, translate("Menu", "&Save")),
            (self.save_as, translate("Menu", "Save &as…")),
            (self.close, translate("Menu", "&Close and go to the title screen")),
            (self.exhibition, translate("Menu", "&Exhibition")),
            (self.review, translate("Menu", "Re&view")),
            (self.studio, translate("Menu", "S&tudio: gallery, records, achievements")),
            (self.back_up, translate("Menu", "&Back up…")),
            (self.restore, translate("Menu", "&Restore…")),
            (self.quit, translate("Menu", "&Quit")),
            (self.undo, translate("Menu", "&Undo move")),
            (self.redo, translate("Menu", "&Redo move")),
            (self.arrange, translate("Menu", "&Best arrangement")),
            (self.hint, translate("Menu", "&Hint")),
            (self.rules, translate("Menu", "&Rules")),
            (self.shortcuts, translate("Menu", "&Keyboard")),
            (self.tutorial, translate("Menu", "&Tutorial")),
            (self.lessons[Variant.COMMISSIONS], translate("Menu", "Lesson: &commissions")),
            (self.lessons[Variant.MIRROR], translate("Menu", "Lesson: the &mirror")),
            (self.about, translate("Menu", "&About Kunstwerk")),
        ):
            action.setText(words)

    def enable(self, commands: Collection[Command], can_save: bool, can_close: bool) -> None:
        self.close.setEnabled(can_close)
        self.save.setEnabled(can_save)
        self.save_as.setEnabled(can_save)
        for command, action in self._commands.items():
            action.setEnabled(command in commands)

    def list_recent(self, games: Sequence[RecentGame]) -> None:
        self.recent.clear()
        self.recent_games = {}
        autosaves = [game for game in games if game.autosaved]
        for game in (*autosaves[:AUTOSAVES_LISTED], *games[len(autosaves) :]):
            name = self.recent.fontMetrics().elidedText(
                game.name(), Qt.TextElideMode.ElideRight, WIDEST_ENTRY
            )
            # A single & would vanish and underline the next letter.
            entry = (
                left_to_right(f"{name} ({game.details()})").replace("&", "&&").replace("\t", " ")
            )
            self.recent_games[self.recent.addAction(entry)] = game
        if autosaves:
            self.recent.addSeparator()
            self.recent.addAction(self.unfinished)
        if not games:
            self.recent.addAction(translate("Menu", "None yet")).setEnabled(False)

    def action_for(self, keys: QKeySequence) -> QAction | None:
        actions = self.findChildren(QAction)
        return next((action for action in actions if keys in action.shortcuts()), None)

    def shortcut_list(self) -> list[tuple[str, str]]:
        """Returns the first shortcut and the name of each action that has one."""
        menus = self.game, self.edit, self.settings.menu, self.help
        native = QKeySequence.SequenceFormat.NativeText
        return [
            (action.shortcut().toString(native), re.sub(r"&|\s*…", "", action.text()))
            for menu in menus
            for action in menu.actions()
            if not action.shortcut().isEmpty()
        ]

    def _command(
        self, command: Command, usual: str, standard: Key = Key.UnknownKey, *others: str
    ) -> QAction:
        action = self._commands[command] = self._action(usual, standard, *others)
        action.triggered.connect(lambda: self.commanded.emit(command))
        return action

    def _action(self, usual: str, standard: Key = Key.UnknownKey, *others: str) -> QAction:
        action = QAction(self)
        action.setShortcuts(keys_for(usual, standard, *others))
        return action
