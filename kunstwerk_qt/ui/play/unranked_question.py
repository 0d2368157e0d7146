"""Asks before an undo or a hint costs a game its stars, a medal or a best score."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QCheckBox, QWidget

from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.ui.dialogs.common import Question
from kunstwerk_qt.ui.models.record_status import RecordStatus
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.wording import solo
from kunstwerk_qt.wording.language import translate


class UnrankedQuestion(QObject):
    """Asks whether an aid is worth what is at stake. One yes holds for the whole game."""

    def __init__(
        self, status: RecordStatus, preferences: Preferences, window: QWidget, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._status, self._preferences, self._window = status, preferences, window
        self._agreed = False

    def allows(self, aid: Aid) -> bool:
        stake = self._status.stake
        if self._agreed or not (stake and self._preferences.values.ask_before_unranked):
            return True
        if aid is Aid.HINT:
            words, label = translate("Hint", "Take a hint?"), translate("Hint", "Show the hint")
        else:
            words = translate("Play", "You have seen a new card since your move. Undo it anyway?")
            label = translate("Play", "Undo the move")
        question = Question(self._window, f"{words} {solo.loss(stake)}", label)
        question.setCheckBox(never := QCheckBox(translate("Play", "&Don’t ask again"), question))
        self._agreed = question.answer() == 0
        if self._agreed and never.isChecked():
            self._preferences.remember(ask_before_unranked=False)
        return self._agreed
