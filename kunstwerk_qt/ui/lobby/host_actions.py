"""What a host does from the lobby: handing seats on, and calling the game off."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from kunstwerk_qt.network import trust
from kunstwerk_qt.network.answers import SeatKey
from kunstwerk_qt.network.links import Right
from kunstwerk_qt.network.requests import HandOver
from kunstwerk_qt.network.trust import BadAnswer
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.ui.dialogs.common import Question
from kunstwerk_qt.ui.lobby.lobby_scene import LobbyScene
from kunstwerk_qt.ui.remote.calls import Body, Reply
from kunstwerk_qt.ui.remote.outbox import Errand
from kunstwerk_qt.ui.remote.visit import Visit
from kunstwerk_qt.wording.language import translate

STAND_IN = Level.SKILLED
# These are in milliseconds.
FAREWELL = 2000  # A table that cannot be reached for so long is left to expire.
LAST_NEWS = 400  # The guests must hear of it before this computer's server ends.


class HostActions(QObject):
    """Sends the host's requests. It asks first if one would send somebody away."""

    called_off = Signal()

    def __init__(self, visit: Visit, lobby: LobbyScene, window: QWidget) -> None:
        super().__init__(lobby)
        self._visit, self._lobby, self._window = visit, lobby, window
        self._busy = False
        lobby.computer_wanted.connect(lambda seat: self._hand_over(seat, STAND_IN))
        lobby.link_wanted.connect(lambda seat: self._hand_over(seat, None))
        lobby.call_off_wanted.connect(self._call_off)

    def _hand_over(self, number: int, computer: Level | None) -> None:
        seat = self._lobby.seats[number].seat
        words = translate("Tables", "{name} will lose this seat, and their link will stop working.")
        label = translate("Tables", "Hand over the seat")
        if self._visit.game and not computer:
            words = translate("Tables", "{name} gets a new link, and the old one stops working.")
            label = translate("Tables", "New link")
        has_key = seat.name and not seat.computer
        if self._busy or (has_key and not self._agrees(words.format(name=seat.name), label)):
            return

        def show_link(reply: Reply) -> None:
            self._busy = False
            with suppress(BadAnswer):
                if isValid(self) and (key := trust.read(reply.body, SeatKey).key):
                    self._lobby.show_seat_link(
                        (seat.name or "", self._visit.ticket.link(Right.SEAT, key))
                    )

        self._busy = True  # A second request would void the first one's link.
        self._lobby.show_seat_link(None)
        self._send("PUT", f"/seats/{number}", HandOver(computer=computer), show_link)

    def _call_off(self) -> None:
        words = translate("Tables", "Call the game off? Its invitation will stop working.")
        if self._agrees(words, translate("Tables", "Call the game off")):
            timer = QTimer(self, singleShot=True)
            timer.timeout.connect(self.called_off)
            timer.start(FAREWELL)
            self._send(
                "DELETE", "", None, lambda _: timer.start(LAST_NEWS) if isValid(timer) else None
            )

    def _agrees(self, words: str, label: str) -> bool:
        """Asks the host. If the game has begun meanwhile, this lobby is gone, and that is a no."""
        return Question(self._window, words, label).answer() == 0 and isValid(self)

    def _send(self, method: str, path: str, body: Body, done: Callable[[Reply], None]) -> None:
        self._visit.outbox.send(Errand(method, path, self._visit.ticket.host_key or "", body, done))
