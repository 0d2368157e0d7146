"""Shows the moves that arrive from a server only when people can follow them."""

from PySide6.QtCore import QObject, QTimer

from kunstwerk_qt.rules.setup import MAX_PLAYERS
from kunstwerk_qt.ui.remote.remote_match import RemoteMatch
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.game_scene import GameScene

MOST_REPLAYED = MAX_PLAYERS  # After a longer absence, the table goes straight to the present.


class Arrivals(QObject):
    """Passes moves on one by one: never during a drag or another move, nor behind another scene."""

    def __init__(self, match: RemoteMatch, table: GameScene) -> None:
        super().__init__(table)
        self._match, self._table = match, table
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._show)
        for signal in (match.arrived, table.shown, table.presented):
            signal.connect(self._consider)

    def stop(self) -> None:
        self._timer.timeout.disconnect(self._show)

    def _consider(self) -> None:
        if self._is_time() and not self._timer.isActive():
            # The server's computers take no time to think that anybody could see.
            by_person = self._match.unseen[0].by_person
            self._timer.start(0 if by_person else durations.thought(self._table.animator.speed))

    def _show(self) -> None:
        if not self._is_time():
            return
        if self._table.mouseGrabberItem():
            self._timer.start(durations.STAGGER)
        else:
            self._match.show_next(all_at_once=len(self._match.unseen) > MOST_REPLAYED)

    def _is_time(self) -> bool:
        table = self._table
        return bool(self._match.unseen and table.views()) and not table.busy
