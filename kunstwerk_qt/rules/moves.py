"""What a player or Vincent can do."""

from dataclasses import dataclass, replace

from kunstwerk_qt.rules.seats import is_blank, is_control

MAX_TITLE_LENGTH = 40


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
    title: str | None = None  # The painter's own, which replaces that of the cards.


@dataclass(frozen=True)
class VincentTakes:
    """Vincent's move, which buys the market card at a position and puts it out of the game."""

    position: int


Move = Take | Paint | VincentTakes


def untitled(move: Move) -> Move:
    return replace(move, title=None) if isinstance(move, Paint) else move


def own_title(typed: str) -> str | None:
    """Returns what a painter has typed or pasted as one line, or None if nothing of it shows."""
    words = "".join(" " if is_control(letter) else letter for letter in typed).split()
    title = " ".join(words)[:MAX_TITLE_LENGTH].strip()
    return None if is_blank(title) else title
