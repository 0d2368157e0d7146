"""A finished game under review. The master assesses one position after another."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.players.baseline import best_stack
from kunstwerk_qt.players.questions import Advice, Assessment, ForAssessment
from kunstwerk_qt.rules.events import PaintingFinished
from kunstwerk_qt.rules.game import Game, Step
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.ui.thinker import Consultation, Thinker

DECISIONS_LISTED = 3
LEAST_COST = 0.5  # In points. Below it, the estimate's own error is as large.


class Decision(NamedTuple):
    number: int  # Of the step, from 0.
    step: Step
    advice: Advice
    cost: float


class Hindsight(NamedTuple):
    """Exact, unlike the rest of a review."""

    number: int
    painting: Painting
    richer: Painting | None  # The best from the same hand, if it would have earned more.


class Review(QObject):
    changed = Signal()
    troubled = Signal()

    def __init__(self, game: Game, thinker: Thinker, parent: QObject) -> None:
        super().__init__(parent)
        self.game = game
        # One before each step, and one for the end.
        self.assessments: list[Assessment] = []
        self._consultation = Consultation(thinker, self)
        self._consultation.answered.connect(self._note)
        self._consultation.failed.connect(self.changed)
        self._consultation.failed.connect(self.troubled)

    @property
    def running(self) -> bool:
        return self._consultation.question is not None

    @property
    def progress(self) -> float:
        return len(self.assessments) / (len(self.game.steps) + 1)

    def resume(self) -> None:
        if self.progress < 1 and not self.running:
            done = len(self.assessments)
            played = next(iter(self.game.moves[done:]), None)
            self._consultation.ask(ForAssessment(self.game.up_to(done), played))
        self.changed.emit()

    def cancel(self) -> None:
        """What is known so far stays."""
        self._consultation.cancel()
        self.changed.emit()

    def decision(self, number: int) -> Decision | None:
        """None for Vincent's steps, and for those that are not assessed yet."""
        assessment = next(iter(self.assessments[number:]), None)
        if not (assessment and assessment.advice):
            return None
        return Decision(number, self.game.steps[number], assessment.advice, assessment.cost)

    def costliest(self, seat: int) -> list[Decision]:
        decisions = filter(None, map(self.decision, range(len(self.assessments))))
        costly = [d for d in decisions if d.step.before.seat == seat and d.cost >= LEAST_COST]
        return sorted(costly, key=lambda decision: -decision.cost)[:DECISIONS_LISTED]

    def paintings(self, seat: int) -> list[Hindsight]:
        return [
            Hindsight(number, step.event.painting, _richer(step, step.event.painting))
            for number, step in enumerate(self.game.steps)
            if isinstance(step.event, PaintingFinished) and step.event.seat == seat
        ]

    def _note(self, assessment: Assessment) -> None:
        self.assessments.append(assessment)
        self.resume()


def _richer(step: Step, painting: Painting) -> Painting | None:
    before = step.before
    points, stack = best_stack(before, before.player.hand)
    if points <= painting.points:
        return None
    return Painting(stack, painting.background, before.appraise(before.seat, stack))
