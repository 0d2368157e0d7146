"""The rivals' remarks at the table."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from kunstwerk_qt.players.rivals.remarks import Conversation, Remark
from kunstwerk_qt.rules.game import Step
from kunstwerk_qt.ui.models.bound_match import BoundMatch
from kunstwerk_qt.ui.scene.speech_bubble import SpeechBubble
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.table_scene import TableScene


class RivalTalk(QObject):
    """Lets the rivals remark on the game, once the table has shown the move in question."""

    def __init__(self, match: BoundMatch, table: TableScene, preferences: Preferences) -> None:
        super().__init__(table)
        model = match.model
        self._model, self._table, self._preferences = model, table, preferences
        self._conversation = Conversation(match.game.setup)  # The deal varies the remarks.
        self._due: tuple[Step, Remark] | None = None
        self.bubble = table.add(SpeechBubble(), layout.Z.CONTROL)
        self.bubble.spoken.connect(table.spoken)
        model.advanced.connect(self._consider)
        model.rewound.connect(self._fall_silent)
        table.shown.connect(self._speak_when_shown)
        table.presented.connect(self._greet)

    def _greet(self) -> None:
        self._table.presented.disconnect(self._greet)
        if not self._model.game.steps and (remark := self._conversation.greeting()):
            self._say(remark)

    def _consider(self, steps: Sequence[Step]) -> None:
        if remark := self._conversation.after(steps[0]):
            self._due = steps[0], remark
            self._speak_when_shown()

    def _speak_when_shown(self) -> None:
        if self._table.snapshot.pointer.held:  # The tray then says there what a drop would do.
            self.bubble.hide()
        if self._due and self._table.snapshot.counted.players != self._due[0].before.players:
            remark, self._due = self._due[1], None
            self._say(remark)

    def _fall_silent(self) -> None:
        self._due = None
        self.bubble.hide()

    def _say(self, remark: Remark) -> None:
        if self._preferences.values.rivals_talk:
            self.bubble.say(remark, layout.REMARK)
