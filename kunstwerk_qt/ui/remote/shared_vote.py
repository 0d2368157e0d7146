"""The vote for the audience award, which the server holds."""

from typing import Literal

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.match.audience import Vote
from kunstwerk_qt.network.requests import Ballot
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage.schema import AudienceAwardEntry
from kunstwerk_qt.ui.remote.calls import Reply
from kunstwerk_qt.ui.remote.outbox import Errand
from kunstwerk_qt.ui.remote.visit import Visit


class SharedVote(QObject):
    """Follows the server's vote, and sends the ballots of the people at this screen."""

    changed = Signal()

    def __init__(self, visit: Visit, parent: QObject) -> None:
        super().__init__(parent)
        self._visit = visit
        self._sent: set[tuple[int, int]] = set()  # By seat and number of candidates.
        visit.changed.connect(self.changed)

    @property
    def vote(self) -> Vote | None:
        """The vote with the people here first, but for those whose ballots are on their way."""
        if not (self._visit.report and self._visit.report.vote):
            return None
        vote = self._visit.report.vote.vote()
        to_ask = [
            own for own in self._visit.ticket.seats if (own, len(vote.candidates)) not in self._sent
        ]
        return vote.turning_to(to_ask)

    @property
    def voter_here(self) -> int | None:
        """The person at this screen who has yet to vote in this round."""
        if not (vote := self.vote) or vote.voter not in self._visit.ticket.seats:
            return None
        return None if (vote.voter, len(vote.candidates)) in self._sent else vote.voter

    @property
    def under_way(self) -> bool:
        return bool(self.vote and self.vote.under_way)

    @property
    def waits_only_for_those_away(self) -> bool:
        vote = self.vote
        here = self._visit.ticket.seats
        return bool(here and vote and vote.waiting and self._visit.away.issuperset(vote.waiting))

    def choose(self, place: PaintingPlace) -> bool:
        """Votes, or settles a tie. Returns False if it is the only person here who painted it."""
        others = (own for own in self._visit.ticket.seats if own != place.seat)
        seat = next(others, None) if self.voter_here is None else self.voter_here
        if seat is not None:
            self._send(seat, AudienceAwardEntry(player=place.seat, painting=place.number))
        return seat is not None

    def draw_lots(self) -> None:
        self._send(self._visit.ticket.seats[0], "lots")

    def count_without_those_away(self) -> None:
        self._send(self._visit.ticket.seats[0], "count")

    def _send(self, seat: int, choice: AudienceAwardEntry | Literal["lots", "count"]) -> None:
        if not (vote := self.vote):
            return
        sent = seat, len(vote.candidates)

        def note(reply: Reply) -> None:
            if reply.problem:
                self._sent.discard(sent)
                self.changed.emit()

        self._sent.add(sent)
        ballot = Ballot(choice=choice, among=len(vote.candidates))
        self._visit.outbox.send(
            Errand("POST", "/votes", self._visit.ticket.key_of(seat), ballot, note)
        )
        self.changed.emit()
