"""What can be asked of the computer, and what it answers. Importing this needs no numpy."""

from dataclasses import dataclass

from kunstwerk_qt.message import Message
from kunstwerk_qt.players.edges import Edge
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.rules.seats import Level, Rival


@dataclass(frozen=True)
class ForMove:
    """Answered with a Move."""

    game: Game
    level: Level
    rival: Rival | None = None


@dataclass(frozen=True)
class ForAdvice:
    game: Game
    level: Level = Level.MASTER


@dataclass(frozen=True)
class Advice:
    move: Move
    reason: Message  # Its values may be a Card or a ScoringCard, for the reader to name.
    edge: Edge | None = None  # What the reason says, if the move is clearly better than another.


@dataclass(frozen=True)
class ForSolution:
    game: Game


@dataclass(frozen=True)
class Solution:
    points: int  # The final score.
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class ForAssessment:
    game: Game
    played: Move | None  # What came next in the game under review.


@dataclass(frozen=True)
class Assessment:
    """Estimates, all of them."""

    expected: tuple[float, ...]  # Each seat's final score, before the move.
    advice: Advice | None = None  # None where nobody had a choice.
    cost: float = (
        0  # Of the move that was played, in points of lead. It is the advice's edge, or 0.
    )
    gain: Edge | None = (
        None  # If it cost nothing: its edge over the greedy move or the master's next.
    )
    obvious: bool = False  # Whether it was the greedy move.


Question = ForMove | ForAdvice | ForSolution | ForAssessment
