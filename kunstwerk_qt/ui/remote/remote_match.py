"""A match that a server holds."""

from dataclasses import replace

from PySide6.QtCore import QTimer, Signal

from kunstwerk_qt.match.local_seats import LocalSeats
from kunstwerk_qt.message import QT_TRANSLATE_NOOP, Message
from kunstwerk_qt.network import trust
from kunstwerk_qt.network.requests import NewTitle, UsedAid
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.game import Step
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage import game_fields
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.models.bound_match import BoundMatch
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.remote.calls import NO_ANSWER, Reply
from kunstwerk_qt.ui.remote.outbox import Errand
from kunstwerk_qt.ui.remote.visit import Visit
from kunstwerk_qt.ui.scene import durations

CONNECTING = QT_TRANSLATE_NOOP("Message", "Connecting to the table…")
SENDING = QT_TRANSLATE_NOOP("Message", "Your move is on its way…")
OUT_OF_TOUCH = QT_TRANSLATE_NOOP("Message", "No contact with the table. Trying again…")
GONE = QT_TRANSLATE_NOOP("Message", "This table is no longer open to you.")


class RemoteMatch(BoundMatch):
    """Sends moves to the server, and follows its views.

    Moves that have arrived wait until `show_next`, so that the table can show them one by one.
    """

    arrived = Signal()  # There are moves to be shown.
    replaced = Signal()  # The server has another game than this one, and the match is of no use.

    def __init__(self, visit: Visit, saved: SavedGame) -> None:
        here = tuple(n for n, seat in enumerate(saved.game.setup.seats) if not seat.elsewhere)
        super().__init__(saved, LocalSeats(here), GameModel)
        self.status.played_here = bool(here)
        self.visit, self._latest = visit, saved
        self._sent: int | None = None  # The number of the move that is on its way.
        self._titles: dict[PaintingPlace, str | None] = {}  # Those that the server lacks.
        self._hints_sent: set[int] = set()
        self._slow = QTimer(self, singleShot=True, interval=durations.SLOW_MOVE)
        self._slow.timeout.connect(self._follow_contact)
        self._keeping = QTimer(self, singleShot=True, interval=durations.DRAFT_SAVE)
        self._keeping.timeout.connect(self.keep)
        for signal in (self.changed, self.model.draft_changed, visit.changed):
            signal.connect(self._keep_soon)
        visit.changed.connect(self._follow_visit)
        self.status.changed.connect(self._send_hints)
        self._follow_contact()

    @property
    def unseen(self) -> tuple[Step, ...]:
        return self._latest.game.steps[len(self.game.steps) :]

    def play(self, seat: int, move: Move) -> None:
        if self._sent is None:
            self._sent = number = len(self.game.steps) + 1
            self._slow.start()
            body = {"number": number, "move": game_fields.of_move(move)}
            self.visit.outbox.send(
                Errand("POST", "/moves", self._key(seat), body, self._note_answer)
            )

    def give_title(self, place: PaintingPlace, title: str | None) -> None:
        """Renames a painting of this screen at once, since the table may be closed by now."""
        own = place.seat in self.model.local_seats.numbers
        if own and title != self.game.state.exhibition[place].title:
            self._titles[place] = title
            body = NewTitle(painting=place.number, title=title)
            self.visit.outbox.send(Errand("POST", "/titles", self._key(place.seat), body))
            super().give_title(place, title)

    def show_next(self, all_at_once: bool = False) -> None:
        """Shows the next player's move with Vincent's answer, or else all that have arrived."""
        unseen = self.unseen
        count = len(unseen) if all_at_once else 1 + unseen[0].after.vincents_turn
        self._show(len(self.game.steps) + count)

    def keep(self) -> None:
        self._keeping.stop()
        watched = self.game.state.over and not self.model.local_seats.numbers
        self.visit.ticket.recorded = watched or self.status.kept_by_records
        self.visit.keep(self.saved())

    def stop(self) -> None:
        """Stops following the visit and writing to its ticket, for good."""
        self._keeping.timeout.disconnect(self.keep)
        self.visit.changed.disconnect(self._follow_visit)

    def _keep_soon(self) -> None:
        self._keeping.start()

    def _key(self, seat: int) -> str:
        return self.visit.ticket.key_of(seat)

    def _follow_visit(self) -> None:
        latest = self.visit.game
        if self.visit.in_touch and latest is not self._latest:
            if not (latest and trust.continues(latest.game, self._latest.game)):
                self.replaced.emit()
                return
            self._latest = latest
            self._show(len(self.game.steps))
            self._send_hints()
        self._follow_contact()
        if self.unseen:
            self.arrived.emit()

    def _show(self, steps: int) -> None:
        earlier, now = self._match.saved, self._as_of(steps)
        self._match.follow(now)
        if self._sent and steps >= self._sent:
            self._sent = None
            self._follow_contact()
        if (now.game.moves, now.game.setup.seats) != (earlier.game.moves, earlier.game.setup.seats):
            self._hand_out_view()
        for place, painting in earlier.game.state.exhibition.items():
            if painting.title != now.game.state.exhibition[place].title:
                self.titled.emit(place)
        if now.audience_award != earlier.audience_award:
            self.audience.decided.emit()
        if (now.aids, now.own_aids) != (earlier.aids, earlier.own_aids):
            self.status.changed.emit()

    def _as_of(self, steps: int) -> SavedGame:
        """Returns the server's game after so many steps, with the aids and titles it lacks."""
        latest, own = self._latest, self._match.saved
        for place, title in list(self._titles.items()):
            if latest.game.state.exhibition[place].title == title:
                del self._titles[place]
            else:
                latest = latest.with_title(place, title)
        game = latest.game.up_to(steps)
        award = latest.audience_award if game.state.over else None
        known = replace(latest, game=game, audience_award=award, aids=latest.aids | own.aids)
        return known.with_own_aids(own.own_aids)

    def _send_hints(self) -> None:
        for seat in set(self.model.local_seats.numbers) - self._hints_sent:
            if Aid.HINT in self.status.aids_of(seat) - self._latest.aids_of(seat):
                self._hints_sent.add(seat)
                self.visit.outbox.send(
                    Errand("POST", "/aids", self._key(seat), UsedAid(aid="hint"))
                )

    def _note_answer(self, reply: Reply) -> None:
        if reply.problem:
            self._sent = None
            self._follow_contact()
            self.model.refused.emit(reply.problem)

    def _follow_contact(self) -> None:
        seats = replace(self.model.local_seats, away=self.visit.away, held_up=self._held_up())
        self.model.follow_seats(seats)

    def _held_up(self) -> Message | None:
        visit = self.visit
        if visit.in_touch:
            return Message(SENDING) if self._sent and not self._slow.isActive() else None
        if not visit.problem or visit.gone:
            return Message(GONE if visit.gone else CONNECTING)
        return Message(OUT_OF_TOUCH) if visit.problem.template == NO_ANSWER else visit.problem
