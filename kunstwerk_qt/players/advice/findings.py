"""What the master finds about a position. Importing this needs no numpy."""

from dataclasses import dataclass

from kunstwerk_qt.message import Message
from kunstwerk_qt.players.advice.advantages import Advantage
from kunstwerk_qt.rules.moves import Move


@dataclass(frozen=True)
class Advice:
    """A move that the computer recommends, with its reason in one sentence."""

    move: Move
    reason: Message  # Its values may be a Card or a ScoringCard, for the reader to name.
    # What the reason says, if the move is clearly better than another.
    advantage: Advantage | None = None


@dataclass(frozen=True)
class Assessment:
    """The review's estimates for one position and the move that was played in it."""

    expected: tuple[float, ...]  # Each seat's final score, before the move.
    advice: Advice | None = None  # None where nobody had a choice.
    # The points of lead that the move played has lost. It is the advice's advantage, or 0.
    cost: float = 0
    # A move that cost nothing may have an advantage over the greedy move or the master's next.
    gain: Advantage | None = None
    obvious: bool = False  # Whether the move played was the greedy one.


@dataclass(frozen=True)
class SecondTry:
    """How another move does in the place of a mistake."""

    cost: float  # Against the master's move. It is 0 for a move within the estimate's noise.
    gain: Advantage | None = None  # What such a move has over the mistake, if that is clear.
