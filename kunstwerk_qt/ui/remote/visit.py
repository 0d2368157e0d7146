"""A window's stay at one hosted table."""

from PySide6.QtCore import QObject, QTimer, Signal

from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.message import KunstwerkError, Message
from kunstwerk_qt.network import trust
from kunstwerk_qt.network.answers import TableReport
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.network.ticket import Outlook, Ticket
from kunstwerk_qt.network.trust import BadAnswer
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.files.tickets import TicketFile
from kunstwerk_qt.ui.remote.calls import NO_ANSWER, Reply
from kunstwerk_qt.ui.remote.listener import Listener
from kunstwerk_qt.ui.remote.outbox import Outbox
from kunstwerk_qt.ui.remote.picture_post import PictureFetcher

OVERDUE = 1500  # In milliseconds. By then, a change that was confirmed should have been heard of.


class Visit(QObject):
    """Keeps in touch with a table, knows its latest news, and keeps the ticket up to date."""

    changed = Signal()
    refused = Signal(object)  # The Message that says why the server has not done something.
    not_saved = Signal(object)  # The FileError, once until saving works again.

    def __init__(self, ticket: Ticket, file: TicketFile, parent: QObject) -> None:
        super().__init__(parent)
        self.ticket, self._file = ticket, file
        self.report: TableReport | None = None
        self.game = _remembered_game(ticket)  # The latest view, once the game has begun.
        self.in_touch = False
        self.problem: Message | None = None  # Why it is out of touch, once that is known.
        self.outbox = Outbox(lambda: self.ticket.url, self)
        self.outbox.answered.connect(self._follow_answer)
        self._stored: Ticket | None = None
        self._failing = False
        self._newest: TableReport | None = None  # It waits for the keys' seats, and for pictures.
        self._pictures = PictureFetcher(self)
        self._pictures.finished.connect(self._take_in_newest)
        self._overdue = QTimer(self, singleShot=True, interval=OVERDUE)
        self._overdue.timeout.connect(self.connect_anew)
        self._listeners = [Listener(key, self) for key in ticket.keys or [ticket.key]]
        for listener in self._listeners:
            listener.heard.connect(self._hear)
            listener.troubled.connect(self._lose_touch)

    @property
    def gone(self) -> bool:
        return self.problem == Message(Refusal.WRONG_KEY)

    @property
    def away(self) -> frozenset[int]:
        """The people on other devices who are out of touch. From out of touch, nobody can tell."""
        seats = enumerate(self.report.seats if self.report and self.in_touch else ())
        absent = (number for number, seat in seats if not (seat.computer or seat.present))
        return frozenset(absent).difference(self.ticket.seats)

    def connect_anew(self) -> None:
        for listener in self._listeners:
            listener.start(self.ticket.url)

    def keep(self, shown: SavedGame) -> None:
        """Remembers the game as it is shown, with its easels, for a return without contact."""
        self.ticket.game = game_file.to_bytes(shown).decode()
        self.save()

    def save(self) -> None:
        if self.ticket == self._stored:
            return
        try:
            self._file.write(self.ticket)
        except FileError as error:
            if not self._failing:
                self.not_saved.emit(error)
            self._failing = True
        else:
            self._stored, self._failing = self.ticket.model_copy(deep=True), False

    def close(self, keep_ticket: bool) -> None:
        self.blockSignals(True)
        self._overdue.stop()
        self.outbox.stop()
        self._pictures.stop()
        for listener in self._listeners:
            listener.stop()
        (self._file.release if keep_ticket else self._file.delete)()
        self.deleteLater()

    def _hear(self, report: TableReport) -> None:
        """Learns each key's seat from its own listener, and all else from the first."""
        listener, keys = self.sender(), self.ticket.keys
        assert isinstance(listener, Listener)
        if keys.get(listener.key) not in (None, report.seat):
            self._set_problem(Message(BadAnswer.STRANGE))
            return
        if listener.key in keys:
            keys[listener.key] = report.seat
        if listener is self._listeners[0]:
            self._newest = report
        self._take_in_newest()

    def _take_in_newest(self) -> None:
        if self._newest and None not in self.ticket.keys.values():
            newest, self._newest = self._newest, None
            self._take_in(newest)

    def _take_in(self, report: TableReport) -> None:
        self._overdue.stop()
        known = self.report and self.in_touch and report.game == self.report.game
        try:
            if not known:
                game = self._game_of(report)
                lacking = shelf.lacking(game.game.setup) if game else []
                if self._pictures.fetch(lacking, self.ticket.url, self._listeners[0].key):
                    self._newest = report
                    return
                self.game = game
            elif report.vote and not (self.game and self.game.game.state.over):
                raise BadAnswer(BadAnswer.STRANGE)
        except BadAnswer as error:
            self._set_problem(error.message)
            return
        if not self.in_touch and self.problem:
            self.outbox.try_now()
        self.report, self.in_touch, self.problem = report, True, None
        self.ticket.note(report)
        if not (self.game and self.ticket.game):  # Otherwise it is saved along with the game.
            self.save()
        self.changed.emit()

    def _game_of(self, report: TableReport) -> SavedGame | None:
        if report.game is not None:
            return trust.read_game(report, self.ticket.table, self.ticket.seats)
        if report.vote or any(seat >= len(report.seats) for seat in self.ticket.seats):
            raise BadAnswer(BadAnswer.STRANGE)
        return None

    def _lose_touch(self, problem: Message) -> None:
        # What the server has said last stays the reason for the silence after it.
        explained = self.gone or self.problem == Message(Refusal.CLOSING)
        silent = problem.template in (NO_ANSWER, Refusal.CLOSING)
        if self.sender() is self._listeners[0] and not (explained and silent):
            self._set_problem(problem)

    def _set_problem(self, problem: Message) -> None:
        if problem == self.problem:
            return
        self.in_touch, self.problem = False, problem
        if self.gone:
            self.ticket.outlook = Outlook.GONE
            self.save()
        self.changed.emit()

    def _follow_answer(self, reply: Reply) -> None:
        if reply.problem:
            self.refused.emit(reply.problem)
        elif not (self.report and f'"{self.report.stamp}"'.encode() in reply.body):
            self._overdue.start()


def _remembered_game(ticket: Ticket) -> SavedGame | None:
    try:
        return game_file.from_text(ticket.game) if ticket.game else None
    except KunstwerkError:
        return None  # The server has it.
