"""Every action of the window, with its shortcut and its place in the menus."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow

from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.ui.language import translate
from kunstwerk_qt.ui.models.helpers import Helpers

Key = QKeySequence.StandardKey
# Each language is listed under its own name, so that it can be found from any other.
LANGUAGE_NAMES = {"de": "Deutsch", "en": "English"}


class Menus(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        bar = window.menuBar()
        self.game, self.edit, self.language = bar.addMenu(""), bar.addMenu(""), bar.addMenu("")
        self.new = self._action(Key.New, "Ctrl+N")
        self.open = self._action(Key.Open, "Ctrl+O")
        self.save = self._action(Key.Save, "Ctrl+S")
        self.save_as = self._action(Key.SaveAs, "Ctrl+Shift+S")
        self.exhibition = self._action(Key.UnknownKey, "Ctrl+E")
        self.studio = self._action(Key.UnknownKey, "Ctrl+G")
        self.quit = self._action(Key.Quit, "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.undo = self._action(Key.Undo, "Ctrl+Z")
        self.redo = self._action(Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y")
        self.arrange = self._action(Key.UnknownKey, "Ctrl+B")
        self.hint = self._action(Key.UnknownKey, "Ctrl+T")
        self.review = self._action(Key.UnknownKey, "Ctrl+R")
        for group in (
            [self.new, self.open, self.save, self.save_as],
            [self.exhibition, self.review, self.studio],
            [self.quit],
        ):
            self.game.addActions(group)
            self.game.addSeparator()
        self.edit.addActions([self.undo, self.redo])
        self.edit.addSeparator()
        self.edit.addActions([self.arrange, self.hint])

        self.language_group = QActionGroup(self)
        self.languages: dict[str | None, QAction] = {}
        for code, name in [(None, ""), *LANGUAGE_NAMES.items()]:
            action = self.languages[code] = self.language_group.addAction(name)
            action.setCheckable(True)
            action.setData(code)
        self.language.addActions(self.language_group.actions())
        self.retranslate()

    def retranslate(self) -> None:
        self.game.setTitle(translate("Menu", "&Game"))
        self.edit.setTitle(translate("Menu", "&Edit"))
        self.language.setTitle(translate("Menu", "&Language"))
        for action, words in (
            (self.new, translate("Menu", "&New…")),
            (self.open, translate("Menu", "&Open…")),
            (self.save, translate("Menu", "&Save")),
            (self.save_as, translate("Menu", "Save &as…")),
            (self.exhibition, translate("Menu", "&Exhibition")),
            (self.studio, translate("Menu", "S&tudio: gallery, records, achievements")),
            (self.quit, translate("Menu", "&Quit")),
            (self.undo, translate("Menu", "&Undo move")),
            (self.redo, translate("Menu", "&Redo move")),
            (self.arrange, translate("Menu", "&Best arrangement")),
            (self.hint, translate("Menu", "&Hint (unranked)")),
            (self.review, translate("Menu", "&Review")),
            (self.languages[None], translate("Menu", "&System language")),
        ):
            action.setText(words)

    def enable_for(self, game: Game | None, helpers: Helpers | None) -> None:
        self.save.setEnabled(game is not None)
        self.save_as.setEnabled(game is not None)
        self.exhibition.setEnabled(bool(game and game.state.exhibition))
        self.undo.setEnabled(bool(game and game.can_undo))
        self.redo.setEnabled(bool(game and game.undone))
        self.review.setEnabled(bool(game and game.state.over))
        self.arrange.setEnabled(bool(helpers and helpers.can_arrange))
        self.hint.setEnabled(bool(helpers and helpers.can_hint))

    def _action(self, standard: Key, *usual: str) -> QAction:
        """Some desktops define no standard key, so the usual ones are added to it."""
        action = QAction(self)
        keys = [*QKeySequence.keyBindings(standard), *map(QKeySequence, usual)]
        action.setShortcuts(list({key.toString(): key for key in keys}.values()))
        return action
