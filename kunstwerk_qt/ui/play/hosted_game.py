"""A game at a table that a server holds."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.message import Message
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.network.ticket import Outlook
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.export.exporter import Exporter
from kunstwerk_qt.ui.play.arrivals import Arrivals
from kunstwerk_qt.ui.play.context import Context
from kunstwerk_qt.ui.play.hosted_navigator import HostedNavigator
from kunstwerk_qt.ui.play.open_game import OpenGame
from kunstwerk_qt.ui.play.record_keeping import RecordKeeping
from kunstwerk_qt.ui.play.rival_talk import RivalTalk
from kunstwerk_qt.ui.remote.remote_match import RemoteMatch
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.wording import tables
from kunstwerk_qt.wording.language import translate, translated


class HostedGame(OpenGame):
    """An open game that follows a server, and calls the player to their turn. It has no undo."""

    lobby_wanted = Signal()
    rematch_wanted = Signal()

    match: RemoteMatch
    navigator: HostedNavigator

    def __init__(self, match: RemoteMatch, context: Context, parent: QObject) -> None:
        super().__init__(match, context, parent)
        self._context, self._visit = context, match.visit
        self._called_at: int | None = None  # The number of moves at the last call.
        self._troubles: set[str] = set()
        self.closing.connect(Arrivals(match, self.scene).stop)
        self._furnish()
        self.navigator.way_chosen.connect(self.rematch_wanted)
        self._visit.changed.connect(self._follow_visit)

    @property
    def awaits_move(self) -> bool:
        return self._visit.in_touch and self._visit.ticket.outlook is Outlook.YOUR_TURN

    def start(self) -> None:
        super().start()
        self._greet()
        self._follow_visit()

    def _new_navigator(self, exporter: Exporter, context: Context) -> HostedNavigator:
        return HostedNavigator(self.match, self.scene, exporter, context, self)

    def _furnish(self) -> None:
        if self.model.local_seats.numbers:
            self.toast = RecordKeeping(self, self._context, self._visit.ticket.renamed).toast
        self.talk = RivalTalk(self.match, self.table, self._context.preferences)
        self.guests = Button(layout.UNDO.united(layout.REDO), lambda: translate("Tables", "Seats…"))
        self.guests.tooltip = lambda: translate("Tables", "Who is here, and the invitation")
        self.table.add(self.guests, layout.Z.CONTROL).triggered.connect(self.lobby_wanted)

    def _greet(self) -> None:
        if not (self.model.local_seats.numbers or self.model.state.over):
            self.table.announce(tables.watching)

    def _follow_visit(self) -> None:
        self._call()
        self._tell_of_troubles()
        self.changed.emit()

    def _call(self) -> None:
        """Calls once for each turn. The table's banner sounds only after a move that it shows."""
        visit, view = self._visit, self._context.view
        if not (self.awaits_move and visit.game) or self._called_at == len(visit.game.game.steps):
            return
        self._called_at = len(visit.game.game.steps)
        QApplication.alert(self._context.window)
        if not self.scene.views():
            name = visit.game.game.state.player.name
            view.announce(translate("Prompt", "Your turn, {name}").format(name=name))
        if not (self.scene.views() and self.match.unseen and self.scene.animator.speed):
            view.sounded.emit(Effect.TURN)

    def _tell_of_troubles(self) -> None:
        visit = self._visit
        full = visit.report and visit.report.disk_full
        troubles = {tables.why_gone()} if visit.gone else set()
        troubles |= {translated(Message(Refusal.NOT_STORED))} if full else set()
        for words in troubles - self._troubles:
            self.scene.announce(partial(str, words), lasting=True)
        self._troubles = troubles
