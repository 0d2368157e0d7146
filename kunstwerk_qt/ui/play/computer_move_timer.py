"""Lets a computer move only when people can follow it."""

from PySide6.QtCore import QObject, QTimer

from kunstwerk_qt.ui.models.opponents import Opponents
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.table.table_scene import TableScene


class ComputerMoveTimer(QObject):
    """Plays a computer's move after a short pause, once it is decided and the table is calm."""

    def __init__(self, opponents: Opponents, table: TableScene) -> None:
        super().__init__(table)
        self._opponents, self._table = opponents, table
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._move)
        for signal in (opponents.decided, table.shown, table.presented):
            signal.connect(self._consider)
        self._consider()

    def stop(self) -> None:
        """Stops the computers' moves for good."""
        self._timer.timeout.disconnect(self._move)

    def _consider(self) -> None:
        if not self._is_time():
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start(durations.thought(self._table.animator.speed))

    def _move(self) -> None:
        if self._table.mouseGrabberItem():  # A press is under way, and not yet a drag.
            self._consider()
        elif self._is_time():
            self._opponents.move()

    def _is_time(self) -> bool:
        return self._opponents.ready and self._table.calm
