"""What a game that counts has at the table: the recorder, and word of new achievements."""

from collections.abc import Mapping

from PySide6.QtCore import QObject

from kunstwerk_qt.ui.models.recorder import Recorder
from kunstwerk_qt.ui.play.achievement_toast import AchievementToast
from kunstwerk_qt.ui.play.context import Context
from kunstwerk_qt.ui.play.open_game import OpenGame


class RecordKeeping(QObject):
    """Records an open game, and announces its achievements."""

    def __init__(
        self, game: OpenGame, context: Context, renamed: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(game)
        self.toast = AchievementToast(context.view)
        recorder = Recorder(game.match, context.records, renamed or {}, self)
        recorder.achieved.connect(self.toast.announce)
        recorder.keep_optimum(game.navigator.reference)
        game.closing.connect(self._remove_toast)

    def _remove_toast(self) -> None:
        self.toast.dismiss()
        self.toast.deleteLater()  # As a widget, it is the view's child.
