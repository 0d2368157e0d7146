"""Undo and redo on the table."""

from functools import partial

from PySide6.QtCore import QObject

from kunstwerk_qt.ui.controls.arrow_buttons import TurningArrowButton
from kunstwerk_qt.ui.play.commands import Command
from kunstwerk_qt.ui.play.open_game import OpenGame
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.wording.language import translate


class UndoButtons(QObject):
    """Two buttons that run the menu's undo and redo, and so are available and ask as it does."""

    def __init__(self, game: OpenGame) -> None:
        super().__init__(game)
        self._game = game
        self.undo = TurningArrowButton(layout.UNDO, lambda: translate("Play", "Undo move"), -1)
        self.redo = TurningArrowButton(layout.REDO, lambda: translate("Play", "Redo move"), 1)
        self._buttons = {Command.UNDO: self.undo, Command.REDO: self.redo}
        for command, button in self._buttons.items():
            game.table.add(button, layout.Z.CONTROL).triggered.connect(partial(game.run, command))
        game.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        available = self._game.available_commands()
        for command, button in self._buttons.items():
            button.set_available(command in available)
