"""An open game whose match this window holds."""

from PySide6.QtCore import QObject

from kunstwerk_qt.progress.aids import Aid, undo_is_an_aid
from kunstwerk_qt.ui.models.local_match import LocalMatch
from kunstwerk_qt.ui.models.opponents import Opponents
from kunstwerk_qt.ui.play.commands import Command
from kunstwerk_qt.ui.play.computer_move_timer import ComputerMoveTimer
from kunstwerk_qt.ui.play.context import Context
from kunstwerk_qt.ui.play.open_game import OpenGame


class LocalGame(OpenGame):
    """An open game that moves for its computers itself, and can take moves back."""

    match: LocalMatch

    def __init__(self, match: LocalMatch, context: Context, parent: QObject) -> None:
        super().__init__(match, context, parent)
        self._opponents = Opponents(match, context.engine, self)
        self.navigator.way_chosen.connect(self.way_chosen)
        self._opponents.troubled.connect(self._tell_of_trouble)
        self.closing.connect(ComputerMoveTimer(self._opponents, self.table).stop)

    def run(self, command: Command) -> None:
        if command not in (Command.UNDO, Command.REDO):
            super().run(command)
        elif command is Command.REDO or self._may_undo():
            self.navigator.show_table()
            (self.match.undo if command is Command.UNDO else self.match.redo)()

    def _may_undo(self) -> bool:
        return not undo_is_an_aid(self.match.game) or self._question.allows(Aid.UNDO)
