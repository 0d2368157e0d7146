"""A hosted game in which nobody plays at the host's screen, so that it serves the whole room."""

from PySide6.QtCore import QObject, QTimer

from kunstwerk_qt.match.audience import Vote
from kunstwerk_qt.ui.export.exporter import Exporter
from kunstwerk_qt.ui.finale.award import AwardScene
from kunstwerk_qt.ui.finale.results import ResultsScene
from kunstwerk_qt.ui.finale.vote import VoteScene
from kunstwerk_qt.ui.play.context import Context
from kunstwerk_qt.ui.play.hosted_game import HostedGame
from kunstwerk_qt.ui.play.hosted_navigator import HostedNavigator
from kunstwerk_qt.ui.remote.remote_match import RemoteMatch
from kunstwerk_qt.ui.room.room_scene import RoomScene
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.services.wakefulness import Wakefulness
from kunstwerk_qt.wording.language import translate


class RoomGame(HostedGame):
    """Shows the room's table, and goes on by itself, as nobody sits at the mouse."""

    scene: RoomScene

    def _new_scene(self) -> RoomScene:
        return RoomScene(self.model, self)

    def _new_navigator(self, exporter: Exporter, context: Context) -> HostedNavigator:
        return _RoomNavigator(self.match, self.scene, exporter, context, self)

    def _furnish(self) -> None:
        self.scene.code.triggered.connect(self.lobby_wanted)
        self.closing.connect(Wakefulness(translate("Tables", "A game is being played"), self).end)

    def _greet(self) -> None:
        """Says nothing, since nobody here expects to play."""


class _RoomNavigator(HostedNavigator):
    """Follows the phones to the vote, the award and the rematch, with time to see each."""

    def __init__(
        self,
        match: RemoteMatch,
        room: RoomScene,
        exporter: Exporter,
        context: Context,
        parent: QObject,
    ) -> None:
        super().__init__(match, room, exporter, context, parent)
        self._vote_shown = False
        self._last_vote: Vote | None = None  # As it stood when the rematch began, or since.
        self._lingering = QTimer(self, singleShot=True, interval=durations.ADMIRE_FROM_AFAR)
        self._lingering.timeout.connect(self._go_on)
        self._stalling = QTimer(self, singleShot=True, interval=durations.STALLED_VOTE)
        self._stalling.timeout.connect(self._go_on)
        self._view.rearranged.connect(self._lingering.start)

    def _follow_others(self) -> None:
        for results in self.findChildren(ResultsScene):
            self._offer_rematch(results)
        if self._rematch_waits and self._last_vote != (vote := self.shared_vote.vote):
            self._last_vote = vote
            self._stalling.start()
        if not self._lingering.isActive():
            self._go_on()

    def _go_on(self) -> None:
        scene, voting = self._view.current(), self.shared_vote.under_way
        if not (self._model.state.over and scene and scene in self._above):
            return
        if scene.animator.in_sequence:
            self._lingering.start()
        elif not isinstance(scene, ResultsScene | AwardScene | VoteScene):
            return  # Somebody has opened this at the screen.
        elif (voting and not self._vote_shown) or (
            self._match.audience.award and not self._award_seen
        ):
            self._vote_shown = True
            self._show_audience_award()
        elif self._rematch_waits and not (voting and self._stalling.isActive()):
            self.way_chosen.emit(None)
