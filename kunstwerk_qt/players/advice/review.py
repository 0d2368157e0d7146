"""What a review finds in a finished game. Importing this needs no numpy."""

from collections.abc import Sequence
from typing import NamedTuple

from kunstwerk_qt.players import arrangement
from kunstwerk_qt.players.advice.advantages import LEAST_ADVANTAGE, Advantage
from kunstwerk_qt.players.advice.findings import Advice, Assessment
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.events import PaintingFinished
from kunstwerk_qt.rules.game import Game, Step
from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.state import Painting

DECISIONS_LISTED = 3


class Decision(NamedTuple):
    """One player's move in a reviewed game, with the master's advice and what the move cost."""

    number: int  # The step's index in the game.
    step: Step
    advice: Advice
    cost: float
    gain: Advantage | None  # This and `obvious` mean what they do in Assessment.
    obvious: bool

    @property
    def advantage(self) -> Advantage | None:
        """The advantage between the move that was played and the one that it is compared with."""
        return self.advice.advantage if self.cost else self.gain

    @property
    def own_cost(self) -> float:
        """The part of the cost that comes off the mover's score, and does not go to others."""
        return self.advantage.own_points if self.cost and self.advantage else 0


class Account(NamedTuple):
    """A change in a player's expected score, in whole points that add up."""

    before: int
    error: int  # What the player's own mistakes did to it.
    after: int

    @property
    def luck(self) -> int:
        """All the rest: the cards that turned up, Vincent's tosses and the others' moves."""
        return self.after - self.before - self.error


class PaintingReview(NamedTuple):
    """A painting beside any richer one that its hand allowed. Unlike the rest, this is exact."""

    number: int
    painting: Painting
    richer: Painting | None  # The best from the same hand, if it would have earned more.


def decision(game: Game, assessments: Sequence[Assessment], number: int) -> Decision | None:
    """Returns the decision at a step, or None if that is Vincent's or not assessed yet."""
    assessment = next(iter(assessments[number:]), None)
    if not (assessment and assessment.advice):
        return None
    verdict = assessment.cost, assessment.gain, assessment.obvious
    return Decision(number, game.steps[number], assessment.advice, *verdict)


def costliest(game: Game, assessments: Sequence[Assessment], seat: int) -> list[Decision]:
    return mistakes(game, assessments, seat)[:DECISIONS_LISTED]


def mistakes(game: Game, assessments: Sequence[Assessment], seat: int) -> list[Decision]:
    """Returns the seat's moves that have cost anything, the costliest first."""
    costly = [own for own in _decisions(game, assessments, seat) if own.cost >= LEAST_ADVANTAGE]
    return sorted(costly, key=lambda each: -each.cost)


def best_move(game: Game, assessments: Sequence[Assessment], seat: int) -> Decision | None:
    """Returns the seat's move that had no cost, was hard to find and gained most.

    Anyone can stack their best cards, so an obvious painting comes last.
    """

    def merit(own: Decision) -> tuple[bool, bool, float]:
        gained = own.gain.points if own.gain else 0
        return not own.obvious, not own.obvious or isinstance(own.step.move, Take), gained

    good = (own for own in _decisions(game, assessments, seat) if own.gain)
    return max(good, key=merit, default=None)


def accuracy(game: Game, assessments: Sequence[Assessment], seat: int) -> float:
    """Returns the final score as a share of that score plus all that the seat's moves cost."""
    lost = sum(own.cost for own in _decisions(game, assessments, seat))
    return share_kept(game, seat, lost)


def share_kept(game: Game, seat: int, lost: float) -> float:
    points = sum(game.state.points_by_source(seat))  # A head start is no merit.
    return points / (points + lost) if lost else 1


def account(game: Game, assessments: Sequence[Assessment], seat: int) -> Account:
    """Splits a seat's way from the first estimate to the final score into error and the rest."""
    errors = sum(own.own_cost for own in _decisions(game, assessments, seat))
    return Account(round(assessments[0].expected[seat]), -round(errors), game.state.points(seat))


def account_of(decision: Decision, assessments: Sequence[Assessment]) -> Account | None:
    """Splits what the mover's curve does at one move, once the next position is assessed."""
    seat, both = decision.step.before.seat, assessments[decision.number :][:2]
    if len(both) < 2:
        return None
    before, after = (round(own.expected[seat]) for own in both)
    return Account(before, -round(decision.own_cost), after)


def paintings(game: Game, seat: int) -> list[PaintingReview]:
    return [
        PaintingReview(number, step.event.painting, _richer(step, step.event.painting))
        for number, step in enumerate(game.steps)
        if isinstance(step.event, PaintingFinished) and step.event.seat == seat
    ]


def _decisions(game: Game, assessments: Sequence[Assessment], seat: int) -> list[Decision]:
    found = (decision(game, assessments, number) for number in range(len(assessments)))
    return [own for own in found if own and own.step.before.seat == seat]


def _richer(step: Step, painting: Painting) -> Painting | None:
    before = step.before
    player, seat = before.player, before.seat
    best = arrangement.best(before, seat, player.hand, player.tokens, painting.background)
    if best.points <= painting.points:
        return None
    return turns.preview(before, seat, best.stack, best.background)
