"""A game that is played for its own sake, and goes into the records."""

from PySide6.QtCore import QObject

from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.ui.models.local_match import LocalMatch
from kunstwerk_qt.ui.models.recorder import Recorder
from kunstwerk_qt.ui.play.achievement_toast import AchievementToast
from kunstwerk_qt.ui.play.commands import Command
from kunstwerk_qt.ui.play.context import Context
from kunstwerk_qt.ui.play.open_game import OpenGame
from kunstwerk_qt.ui.play.rival_talk import RivalTalk
from kunstwerk_qt.ui.play.undo_buttons import UndoButtons


class RegularGame(OpenGame):
    """An open game with undo, the recorder, achievements and the rivals' talk."""

    def __init__(self, match: LocalMatch, context: Context, parent: QObject) -> None:
        super().__init__(match, context, parent)
        self.undo_buttons = UndoButtons(self)
        self.toast = AchievementToast(context.view)
        recorder = Recorder(match, context.records, self)
        recorder.achieved.connect(self.toast.announce)
        recorder.keep_optimum(self.navigator.reference)
        self.talk = RivalTalk(match, self.table, context.preferences)
        if self.table.parts.medals:
            self.navigator.reference.changed.connect(self._follow_medals)
            match.changed.connect(self._follow_medals)
            self.navigator.reference.look_for()

    @property
    def next_kind(self) -> Kind:
        kind = self.model.game.setup.kind
        return Kind.PUZZLE if kind is Kind.DAILY else kind

    def close(self) -> None:
        self.toast.dismiss()
        self.toast.deleteLater()  # As a widget, it is the view's child.
        super().close()

    def available_commands(self) -> set[Command]:
        game = self.match.game
        offers = {
            Command.UNDO: game.can_undo,
            Command.REDO: bool(game.undone),
            Command.EXHIBITION: bool(game.state.exhibition),
            Command.REVIEW: game.state.over,
        }
        return super().available_commands() | {each for each, offered in offers.items() if offered}

    def _follow_medals(self) -> None:
        if panel := self.table.parts.medals:
            panel.show_terms(self.navigator.reference.points, not self.match.status.aids)
