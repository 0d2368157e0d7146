"""Who sits at the table, and which names they may have."""

import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import chain, count

from kunstwerk_qt.rules.errors import InvalidSetup

MAX_NAME_LENGTH = 30
MAX_HEAD_START = 20
MAX_STRENGTH = 9
STRENGTHS = range(1, MAX_STRENGTH + 1)

# These show nothing: Hangul's fillers, the empty Braille cell and music's null note head.
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"


class Level(StrEnum):
    """How strongly the computer plays a seat."""

    NOVICE = "novice"
    SKILLED = "skilled"
    MASTER = "master"


class Rival(StrEnum):
    """One of the six named computer painters, each of whom has a style of play."""

    PIPPA = "pippa"
    OTTO = "otto"
    CARMEN = "carmen"
    AURELIO = "aurelio"
    MIRA = "mira"
    ISAMU = "isamu"


class Colour(StrEnum):
    """The colour that tells a seat from the others on screen."""

    GOLD = "gold"
    MINT = "mint"
    ROSE = "rose"
    SKY = "sky"
    LILAC = "lilac"


class Assistance(StrEnum):
    """What a person may ask the computer for, unless it is switched off for their seat."""

    ARRANGEMENT = "arrangement"
    HINT = "hint"


@dataclass(frozen=True)
class Seat:
    """A player as they are set up. With no `computer` level, it is a person."""

    name: str
    computer: Level | None = None
    colour: Colour | None = field(default=None, compare=False)  # It has no bearing on the game.
    rival: Rival | None = None  # Whose style the computer plays in.
    head_start: int = 0  # The points that the player begins with.
    switched_off: frozenset[Assistance] = field(default=frozenset(), compare=False)
    elsewhere: bool = field(default=False, compare=False)  # It is played on another device.
    strength: int | None = None  # A computer's step in an even match. It goes before the level.

    def offers(self, assistance: Assistance) -> bool:
        return assistance not in self.switched_off


def coloured(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Returns the seats, each with a different colour.

    A seat with no colour of its own, or with an earlier seat's, gets the first that is free.
    """
    wanted = [seat.colour for seat in seats]
    free = (colour for colour in Colour if colour not in wanted)
    return tuple(
        seat if seat.colour and seat.colour not in wanted[:n] else replace(seat, colour=next(free))
        for n, seat in enumerate(seats)
    )


def check_names(names: Sequence[str]) -> None:
    for seat, name in enumerate(names, 1):
        if not name.strip() or len(name) > MAX_NAME_LENGTH:
            raise InvalidSetup(InvalidSetup.NAME_LENGTH, seat=seat)
        if any(map(is_control, name)):
            raise InvalidSetup(InvalidSetup.NAME_CONTROL, seat=seat)
    if name_used_twice := first_repeated(
        unicodedata.normalize("NFC", name.strip()) for name in names
    ):
        raise InvalidSetup(InvalidSetup.NAME_TWICE, name=name_used_twice)


def check_new_names(names: Sequence[str]) -> None:
    """Checks names more strictly than `check_names`, which has to let every saved game through."""
    check_names(names)
    seen = [unicodedata.normalize("NFC", "".join(filter(_shows, name))).strip() for name in names]
    if any(map(is_blank, seen)):
        raise InvalidSetup(InvalidSetup.NAME_INVISIBLE)
    if name_used_twice := first_repeated(seen):
        raise InvalidSetup(InvalidSetup.NAME_TWICE, name=name_used_twice)


def unused_name(name: str, taken: Collection[str]) -> str:
    """Returns the name itself or, if it is taken, the name with a number behind it."""
    numbered = (f"{name[: MAX_NAME_LENGTH - 2].strip()} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


def is_control(letter: str) -> bool:
    """Whether a character has no place in one line of text."""
    return unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp")


def is_blank(words: str) -> bool:
    """Whether nothing of a text can be seen."""
    return all(unicodedata.category(letter)[0] in "MZ" for letter in filter(_shows, words))


def _shows(letter: str) -> bool:
    return unicodedata.category(letter) != "Cf" and letter not in _BLANK_LETTERS


def first_repeated(words: Iterable[str]) -> str | None:
    seen = set()
    for word in words:
        if word in seen:
            return word
        seen.add(word)
    return None
