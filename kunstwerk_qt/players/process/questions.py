"""What can be asked of the computer, and what it answers. Importing this needs no numpy."""

from dataclasses import dataclass
from typing import Self

from kunstwerk_qt.players.advice.advantages import Advantage
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.rules.seats import Level, Rival


@dataclass(frozen=True)
class ForMove:
    """Asks what the player to act plays at this level and in this style. The answer is a Move."""

    game: Game
    level: Level
    rival: Rival | None = None
    strength: int | None = None

    @classmethod
    def of_computer(cls, game: Game) -> Self:
        """Asks for the move of the computer whose turn it is."""
        seat = game.setup.seats[game.state.seat]
        assert seat.computer
        return cls(game, seat.computer, seat.rival, seat.strength)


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


@dataclass(frozen=True)
class ForSecondTry:
    """Asks how another move does in the place of a mistake. The answer is a SecondTry."""

    game: Game
    mistake: Advantage  # That of the master's move over the one that was played.
    tried: Move


@dataclass(frozen=True)
class ForAccuracy:
    """Asks for one seat's accuracy in a finished game. The answer is a share from 0 to 1."""

    game: Game
    seat: int


Question = ForMove | ForAdvice | ForSolution | ForAssessment | ForSecondTry | ForAccuracy
