"""Asks before an undo or a hint costs a game its records or its stars."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QCheckBox, QWidget

from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.ui.dialogs.common import Question
from kunstwerk_qt.ui.models.record_status import RecordStatus
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.wording.language import translate


class UnrankedQuestion(QObject):
    """Asks whether an aid is worth making the game unranked. One yes holds for the whole game."""

    def __init__(
        self, status: RecordStatus, preferences: Preferences, window: QWidget, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._status, self._preferences, self._window = status, preferences, window
        self._agreed = False

    def allows(self, aid: Aid) -> bool:
        at_stake = self._status.ranked or self._status.can_earn_stars
        if self._agreed or not (at_stake and self._preferences.values.ask_before_unranked):
            return True
        if aid is Aid.HINT:
            words = translate("Hint", "With a hint, this game sets no best score or achievement.")
            label = translate("Hint", "Show the hint")
        else:
            words = translate(
                "Play",
                "A new card has been revealed since your move. If you undo it, this game sets no"
                " best score or achievement.",
            )
            label = translate("Play", "Undo the move")
        if self._status.can_earn_stars:
            words = translate("Career", "If you do this, this attempt at the stage earns no star.")
        question = Question(self._window, words, label)
        question.setCheckBox(never := QCheckBox(translate("Play", "&Don’t ask again"), question))
        self._agreed = question.answer() == 0
        if self._agreed and never.isChecked():
            self._preferences.remember(ask_before_unranked=False)
        return self._agreed
