"""Art cards, their symbols, and what a stack of them shows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import lru_cache
from typing import NamedTuple


class Element(StrEnum):
    """One of the four kinds of symbol that the scoring cards count."""

    HUE = "hue"
    SHAPE = "shape"
    TEXTURE = "texture"
    TONE = "tone"


class Bonus(StrEnum):
    """A symbol that earns a grey ribbon for each visible element of its kind."""

    HUE = "bonus-hue"
    SHAPE = "bonus-shape"
    TEXTURE = "bonus-texture"
    TONE = "bonus-tone"

    @property
    def element(self) -> Element:
        return Element[self.name]


class Position(IntEnum):
    """One of the five places for a swatch on a card, from the left, named by its colour."""

    RED = 0
    YELLOW = 1
    GREEN = 2
    BLUE = 3
    PURPLE = 4


class Subject(StrEnum):
    """What a picture shows. It counts only in a game with commissions."""

    ANIMAL = "animal"
    WINGS = "wings"
    PLANT = "plant"
    BUILDING = "building"
    WATER = "water"
    SKY = "sky"


Symbol = Element | Bonus
Swatch = tuple[Symbol, ...]
# One swatch per position, from the left. An unfilled one is empty.
Face = tuple[Swatch, ...]


# These look up a symbol or a position by the word that files have for it.
SYMBOLS: dict[str, Symbol] = {symbol.value: symbol for kind in (Element, Bonus) for symbol in kind}
POSITIONS = {position.name.lower(): position for position in Position}


class Spot(NamedTuple):
    """Where one symbol is: in which swatch, and whether first or second in it."""

    position: int
    row: int


@dataclass(frozen=True)
class Card:
    """A transparent art card, whose face has symbols in two of its five swatches."""

    id: str
    face: Face
    subjects: tuple[Subject, ...] = ()  # Only in a game with commissions.
    mirrored: bool = False  # Only within a painting. Its face is then the one that shows.
    picture: str | None = None  # An own picture and word, in place of those of its id.

    def __hash__(self) -> int:
        return hash(self.id)  # Hashing each symbol too would slow down every cache of cards.


def face_from_words(swatches: Mapping[str, Sequence[str]]) -> Face:
    """Returns the face for a description such as {"red": ["hue", "tone"], "blue": ["shape"]}."""
    return tuple(tuple(SYMBOLS[word] for word in swatches.get(name, ())) for name in POSITIONS)


def visible_face(stack: Sequence[Card]) -> Face:
    """Returns what shows of cards listed from bottom to top: each swatch hides all below it."""
    return tuple(
        next((card.face[position] for card in reversed(stack) if card.face[position]), ())
        for position in Position
    )


def hidden_positions(stack: Sequence[Card], index: int) -> frozenset[int]:
    """Returns the positions in which a card of a stack has a swatch that one above it hides."""
    above = stack[index + 1 :]
    filled = (position for position, swatch in enumerate(stack[index].face) if swatch)
    return frozenset(at for at in filled if any(card.face[at] for card in above))


@lru_cache(maxsize=64)  # The scoring cards ask the same few questions about a face.
def spots_of(face: Face, *symbols: Symbol) -> tuple[Spot, ...]:
    """Returns where any of these symbols shows on a face, from the left."""
    return tuple(
        Spot(position, row)
        for position, swatch in enumerate(face)
        for row, symbol in enumerate(swatch)
        if symbol in symbols
    )


def title_cards(
    stack: Sequence[Card], is_adjective: Callable[[Card], bool]
) -> tuple[Card | None, Card | None]:
    """Returns the two cards that name a painting: its topmost adjective and its topmost noun."""
    from_top = stack[::-1]
    return (
        next((card for card in from_top if is_adjective(card)), None),
        next((card for card in from_top if not is_adjective(card)), None),
    )
