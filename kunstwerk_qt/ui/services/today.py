"""The date where the player is."""

from datetime import date

from PySide6.QtCore import QDate, QObject, Qt, QTimer, Signal

POLL_MILLISECONDS = 15_000


def current() -> date:
    """Returns today's date. Unlike Python, Qt notices a change of time zone while the game runs."""
    now = QDate.currentDate()
    return date(now.year(), now.month(), now.day())


class DayWatch(QObject):
    """Signals when the date changes.

    It polls, since a timer set for midnight would miss a sleep, a journey or a reset clock.
    """

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.day = current()
        timer = QTimer(self, interval=POLL_MILLISECONDS, timerType=Qt.TimerType.CoarseTimer)
        timer.timeout.connect(self.check)
        timer.start()

    def check(self) -> None:
        earlier, self.day = self.day, current()
        if self.day != earlier:
            self.changed.emit()
