"""What can be asked of the computer, and what it answers. Importing this needs no numpy."""

from dataclasses import dataclass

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


@dataclass(frozen=True)
class ForSolution:
    game: Game


@dataclass(frozen=True)
class ForAssessment:
    game: Game
    played: Move | None  # What came next in the game under review.


Question = ForMove | ForAdvice | ForSolution | ForAssessment
