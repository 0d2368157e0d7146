"""What a player or Vincent can do."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Take:
    """A player's move that buys a market card. Its position, from 0, is also its price."""

    position: int


@dataclass(frozen=True)
class Paint:
    """A player's move that makes a painting of three cards from the hand, given by their ids."""

    cards: tuple[str, ...]  # From bottom to top.
    background: str | None = None  # None is the painter's next dealt one.
    mirrored: str | None = None  # The card that is turned over.


@dataclass(frozen=True)
class VincentTakes:
    """Vincent's move, which buys the market card at a position and puts it out of the game."""

    position: int


Move = Take | Paint | VincentTakes
