"""By how much one move is better than another, and why. Importing this needs no numpy."""

from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from kunstwerk_qt.players.advice.contrast import Contrast
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.moves import Move

LEAST_ADVANTAGE = 0.5  # In points. Below it, the networks' own error is as large.
LEAST_DIFFERENCE = 0.11  # What is shown to a tenth has to differ by more than that.


class Cause(Enum):
    """What makes one move better than another. Each has a measure."""

    THIS_PAINTING = auto()  # The points of the mover's next painting.
    LATER_PAINTINGS = auto()  # The points of the paintings after the next.
    TOKENS = auto()  # The mover's tokens after the move.
    OPPONENT = auto()  # An opponent's final score, of which less is better.


class Chances(NamedTuple):
    """The points that one source should bring by the end, after each of two moves."""

    source: int  # As numbered in `State.points_by_source`.
    better: float
    worse: float


@dataclass(frozen=True)
class Advantage:
    """By how much one move beats another, and the cause that accounts for most of that."""

    better: Move
    worse: Move
    points: float  # The lead gained over the opponents who are a threat, from all causes together.
    cause: Cause  # The largest.
    measured: tuple[float, float]  # The cause's measure after the better move, and the worse.
    parts: tuple[float, float, float]  # The points from this painting, later ones and opponents.
    opponent: int | None = None  # The opponent's seat, with Cause.OPPONENT.
    card: Card | None = None  # The opponent would take it after the worse move, but not the better.
    contrast: Contrast | None = None  # The two paintings, if they show much of the difference.
    chances: Chances | None = None  # Or else the mover's or opponent's source that changes most.

    @property
    def own_points(self) -> float:
        """The part of the points that is in the mover's own score."""
        return self.parts[0] + self.parts[1]

    @property
    def figures(self) -> tuple[Decimal, Decimal]:
        """What the reason quotes for each move. Only an estimate has a decimal."""
        if self.contrast:
            return Decimal(self.contrast.better.points), Decimal(self.contrast.worse.points)
        better, worse = self.chances[1:] if self.chances else self.measured
        digits = 0 if self.cause is Cause.TOKENS and not self.chances else 1
        return round(Decimal(better), digits) + 0, round(Decimal(worse), digits) + 0  # Never -0.
