"""What a review finds in a finished game. Importing this needs no numpy."""

from collections.abc import Sequence
from typing import NamedTuple

from kunstwerk_qt.players import arrangement
from kunstwerk_qt.players.questions import Advice, Assessment
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.events import PaintingFinished
from kunstwerk_qt.rules.game import Game, Step
from kunstwerk_qt.rules.state import Painting

DECISIONS_LISTED = 3
LEAST_COST = 0.5  # In points. Below it, the estimate's own error is as large.


class Decision(NamedTuple):
    number: int  # Of the step, from 0.
    step: Step
    advice: Advice
    cost: float


class PaintingReview(NamedTuple):
    """Exact, unlike the rest of a review."""

    number: int
    painting: Painting
    richer: Painting | None  # The best from the same hand, if it would have earned more.


def decision(game: Game, assessments: Sequence[Assessment], number: int) -> Decision | None:
    """None for Vincent's steps, and for those that are not assessed yet."""
    assessment = next(iter(assessments[number:]), None)
    if not (assessment and assessment.advice):
        return None
    return Decision(number, game.steps[number], assessment.advice, assessment.cost)


def costliest(game: Game, assessments: Sequence[Assessment], seat: int) -> list[Decision]:
    decisions = filter(None, (decision(game, assessments, n) for n in range(len(assessments))))
    costly = [d for d in decisions if d.step.before.seat == seat and d.cost >= LEAST_COST]
    return sorted(costly, key=lambda each: -each.cost)[:DECISIONS_LISTED]


def paintings(game: Game, seat: int) -> list[PaintingReview]:
    return [
        PaintingReview(number, step.event.painting, _richer(step, step.event.painting))
        for number, step in enumerate(game.steps)
        if isinstance(step.event, PaintingFinished) and step.event.seat == seat
    ]


def _richer(step: Step, painting: Painting) -> Painting | None:
    before = step.before
    player, seat = before.player, before.seat
    best = arrangement.best(before, seat, player.hand, player.tokens, painting.background)
    if best.points <= painting.points:
        return None
    return turns.preview(before, seat, best.stack, best.background)
