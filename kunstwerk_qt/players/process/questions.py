"""What can be asked of the computer, and what it answers. Importing this needs no numpy."""

from dataclasses import dataclass

from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.rules.seats import Level, Rival


@dataclass(frozen=True)
class ForMove:
    """Asks what the player to act plays at this level and in this style. The answer is a Move."""

    game: Game
    level: Level
    rival: Rival | None = None


@dataclass(frozen=True)
class ForAdvice:
    """Asks for the master's hint to the player to act. The answer is an Advice."""

    game: Game


@dataclass(frozen=True)
class ForSolution:
    """Asks for the best possible finish of a Solo Puzzle. The answer is a Solution."""

    game: Game


@dataclass(frozen=True)
class ForAssessment:
    """Asks for the review of one position and its move. The answer is an Assessment."""

    game: Game
    played: Move | None  # What came next in the game under review.


Question = ForMove | ForAdvice | ForSolution | ForAssessment
