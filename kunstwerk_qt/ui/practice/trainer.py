"""One player's studies."""

from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from kunstwerk_qt.content import studies
from kunstwerk_qt.players.advice import review
from kunstwerk_qt.players.advice.study import LEAST_LEAD, Study, StudyKind
from kunstwerk_qt.progress.practice import Mark, MissedStack, PracticeEntry, PracticeRecord, StudyId
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.storage.records import details, profiles, study_log
from kunstwerk_qt.ui.files import current_names
from kunstwerk_qt.ui.services import today
from kunstwerk_qt.ui.services.records import RecordsService

PAUSE_MILLISECONDS = 30  # It lets the window respond between two games that are searched.


class Assignment(NamedTuple):
    """A study as it is set to a player."""

    id: StudyId
    study: Study
    rating: int | None  # A stack from the player's own game has none.
    returning: bool


class Trainer(QObject):
    """Sets a player's studies, notes the answers, and finds the stacks missed in their games."""

    changed = Signal()

    def __init__(self, records: RecordsService, parent: QObject) -> None:
        super().__init__(parent)
        self._records, self.name = records, ""
        self.record = PracticeRecord()
        self.card: str | None = None  # The scoring card that the player wants to practise.
        self._unsearched: list[tuple[str, int]] = []
        self._timer = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._timer.timeout.connect(self._search)

    def train(self, name: str) -> None:
        """Reads a player's log, and begins to go through their latest games."""

        def read(db: Connection) -> tuple[list[PracticeEntry], list[tuple[str, int]]]:
            profile = profiles.find(db, name)
            return study_log.read(db, profile), study_log.unsearched(db, profile)

        log, self._unsearched = self._records.read(read) or ([], [])
        self.name, self.record = name, PracticeRecord.of(log)
        self._timer.start()
        self.changed.emit()

    def next_assignment(self) -> Assignment:
        listings = [own.listing for own in studies.installed().values()]
        while True:
            chosen = self.record.next_study(listings, today.current(), self.card)
            if assignment := self._assignment(chosen):
                return assignment
            del self.record.returning[chosen]  # Its game is lost.

    def note(self, assignment: Assignment, solved: bool) -> None:
        mark = Mark.SOLVED if solved else Mark.FAILED
        entry = PracticeEntry(assignment.id, mark, today.current(), assignment.rating)
        self.record.note(entry)
        self._records.write_soon(partial(study_log.add, name=self.name, entry=entry))

    def _assignment(self, chosen: StudyId) -> Assignment | None:
        returning = chosen in self.record.returning
        if isinstance(chosen, MissedStack):
            saved = self._records.read(partial(details.game_if_readable, game_id=chosen.game))
            game = saved and current_names.applied_to(saved, self._records).game.up_to(chosen.steps)
            fit = game and turns.may_paint(game.state)
            return (
                Assignment(chosen, Study(game, StudyKind.STACK), None, True)
                if game and fit
                else None
            )
        if not (stored := studies.installed().get(chosen)):
            return None
        study = Study(stored.game(Seat(self.name)), StudyKind(stored.kind))
        return Assignment(chosen, study, stored.listing.rating, returning)

    def _search(self) -> None:
        if not self._unsearched:
            return
        game_id, seat = self._unsearched.pop(0)
        if saved := self._records.read(partial(details.game_if_readable, game_id=game_id)):
            missed = [
                number
                for number, painting, richer in review.paintings(saved.game, seat)
                if richer and richer.points - painting.points >= LEAST_LEAD
            ]
            day = today.current()
            self._records.write_soon(
                lambda db: study_log.note_search(db, game_id, seat, missed, day)
            )
            for steps in missed:
                self.record.note(PracticeEntry(MissedStack(game_id, steps), Mark.MISSED, day))
            self.changed.emit()
        self._timer.start()
