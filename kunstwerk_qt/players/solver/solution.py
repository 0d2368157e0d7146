"""What the solver finds. Importing this needs no numpy."""

from dataclasses import dataclass

from kunstwerk_qt.rules.moves import Move


@dataclass(frozen=True)
class Solution:
    points: int  # The final score.
    moves: tuple[Move, ...]
