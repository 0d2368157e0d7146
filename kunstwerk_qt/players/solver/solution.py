"""What the solver finds. Importing this needs no numpy."""

from dataclasses import dataclass

from kunstwerk_qt.rules.moves import Move


@dataclass(frozen=True)
class Solution:
    """The highest final score that a puzzle still allows, with moves that reach it."""

    points: int
    moves: tuple[Move, ...]
