"""What a move brought about, for whoever shows or records it."""

from dataclasses import dataclass

from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.state import Offer, Painting


@dataclass(frozen=True)
class CardTaken:
    """Reports that a player or Vincent has bought a card, with the tokens paid and collected."""

    seat: int | None  # None is Vincent.
    card: Card
    paid: int  # This is also the card's position.
    collected: int
    lost: tuple[Offer, ...]  # The skipped cards in a Solo Puzzle.


@dataclass(frozen=True)
class PaintingFinished:
    """Reports that a player has made a painting, with what it has earned."""

    seat: int
    painting: Painting


Event = CardTaken | PaintingFinished
