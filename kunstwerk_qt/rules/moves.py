"""What a player or Vincent can do."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Take:
    position: int


@dataclass(frozen=True)
class Paint:
    cards: tuple[str, ...]  # From bottom to top.
    background: str | None = None  # None is the painter's next dealt one.
    mirrored: str | None = None  # The card that is turned over.


@dataclass(frozen=True)
class VincentTakes:
    position: int


Move = Take | Paint | VincentTakes
