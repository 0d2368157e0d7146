"""A finished game under review."""

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.players.advice import review
from kunstwerk_qt.players.advice.findings import Assessment
from kunstwerk_qt.players.advice.review import Account, Decision, PaintingReview
from kunstwerk_qt.players.process.questions import ForAssessment
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.ui.services.engine import EngineProcess, EngineRequest


class Review(QObject):
    """Has the master assess a game's positions one after another, and keeps the findings."""

    changed = Signal()
    completed = Signal()
    troubled = Signal()

    def __init__(self, game: Game, engine: EngineProcess, parent: QObject) -> None:
        super().__init__(parent)
        self.game = game
        # When complete, it has an assessment before each step, and one for the end.
        self.assessments: list[Assessment] = []
        self.optimum: int | None = None  # A puzzle's, once it is known.
        self._request = EngineRequest(engine, self)
        self._request.answered.connect(self._note)
        self._request.failed.connect(self.changed)
        self._request.failed.connect(self.troubled)

    @property
    def running(self) -> bool:
        return self._request.question is not None

    @property
    def progress(self) -> float:
        """The share of the positions that are assessed, from 0 to 1."""
        return len(self.assessments) / (len(self.game.steps) + 1)

    def resume(self) -> None:
        if self.progress < 1 and not self.running:
            done = len(self.assessments)
            played = next(iter(self.game.course[done:]), None)
            self._request.ask(ForAssessment(self.game.up_to(done), played))
        self.changed.emit()

    def cancel(self) -> None:
        """Stops assessing, and keeps what is known so far."""
        self._request.cancel()
        self.changed.emit()

    def decision(self, number: int) -> Decision | None:
        return review.decision(self.game, self.assessments, number)

    def costliest(self, seat: int) -> list[Decision]:
        return review.costliest(self.game, self.assessments, seat)

    def mistakes(self, seat: int) -> list[Decision]:
        return review.mistakes(self.game, self.assessments, seat)

    def account(self, seat: int) -> Account | None:
        """Returns how error and luck have made a seat's score, once the whole game is assessed."""
        return review.account(self.game, self.assessments, seat) if self.progress == 1 else None

    def account_of(self, decision: Decision) -> Account | None:
        return review.account_of(decision, self.assessments)

    def set_optimum(self, points: int | None) -> None:
        self.optimum = points
        self.changed.emit()

    def best_move(self, seat: int) -> Decision | None:
        return review.best_move(self.game, self.assessments, seat)

    def accuracy(self, seat: int) -> float | None:
        """Returns a seat's accuracy, or None until the whole game is assessed."""
        return review.accuracy(self.game, self.assessments, seat) if self.progress == 1 else None

    def paintings(self, seat: int) -> list[PaintingReview]:
        return review.paintings(self.game, seat)

    def _note(self, assessment: Assessment) -> None:
        self.assessments.append(assessment)
        self.resume()
        if self.progress == 1:
            self.completed.emit()
