"""A game that is played for its own sake, and goes into the records."""

from PySide6.QtCore import QObject

from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.ui.models.local_match import LocalMatch
from kunstwerk_qt.ui.play.commands import Command, offered
from kunstwerk_qt.ui.play.context import Context
from kunstwerk_qt.ui.play.local_game import LocalGame
from kunstwerk_qt.ui.play.record_keeping import RecordKeeping
from kunstwerk_qt.ui.play.rival_talk import RivalTalk
from kunstwerk_qt.ui.play.undo_buttons import UndoButtons


class RegularGame(LocalGame):
    """An open game with undo, the recorder, achievements and the rivals' talk."""

    def __init__(self, match: LocalMatch, context: Context, parent: QObject) -> None:
        super().__init__(match, context, parent)
        self.undo_buttons = UndoButtons(self)
        self.toast = RecordKeeping(self, context).toast
        self.talk = RivalTalk(match, self.table, context.preferences)
        if self.table.parts.medals:
            self.navigator.reference.changed.connect(self._follow_medals)
            match.changed.connect(self._follow_medals)
            self.navigator.reference.look_for()

    @property
    def next_kind(self) -> Kind:
        kind = self.model.game.setup.kind
        return Kind.PUZZLE if kind is Kind.DAILY else kind

    def available_commands(self) -> set[Command]:
        game = self.match.game
        offers = {Command.UNDO: game.can_undo, Command.REDO: bool(game.undone)}
        return super().available_commands() | offered(offers)

    def _follow_medals(self) -> None:
        if panel := self.table.parts.medals:
            panel.show_terms(self.navigator.reference.points, not self.match.status.aids)
