"""What the master finds about a position. Importing this needs no numpy."""

from dataclasses import dataclass

from kunstwerk_qt.message import Message
from kunstwerk_qt.players.advice.advantages import Advantage
from kunstwerk_qt.rules.moves import Move


@dataclass(frozen=True)
class Advice:
    move: Move
    reason: Message  # Its values may be a Card or a ScoringCard, for the reader to name.
    advantage: Advantage | None = (
        None  # What the reason says, if the move is clearly better than another.
    )


@dataclass(frozen=True)
class Assessment:
    """Estimates, all of them."""

    expected: tuple[float, ...]  # Each seat's final score, before the move.
    advice: Advice | None = None  # None where nobody had a choice.
    cost: float = (
        0  # Of the move that was played, in points of lead. It is the advice's advantage, or 0.
    )
    gain: Advantage | None = (
        None  # If it cost nothing: its advantage over the greedy move or the master's next.
    )
    obvious: bool = False  # Whether it was the greedy move.
