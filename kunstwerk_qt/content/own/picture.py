"""What is known of an own picture, besides its pixels."""

import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum

from kunstwerk_qt.rules.cards import Subject
from kunstwerk_qt.rules.own_cards import PREFIX

ID = re.compile(rf"{PREFIX}[0-9a-f]{{32}}")
MAX_WORD_LENGTH = 20
MOST_SUBJECTS = 2
GRID = 48  # A silhouette has so many rows, each a number with so many bits, the lowest at the left.
Silhouette = tuple[int, ...]


class Role(StrEnum):
    """What a picture is for: a card with one half of a title, or a background."""

    NOUN = "noun"
    ADJECTIVE = "adjective"
    BACKGROUND = "background"


class Gender(StrEnum):
    """A noun's gender, in a language that has them."""

    MASCULINE = "m"
    FEMININE = "f"
    NEUTER = "n"


class Home(StrEnum):
    """Where in a painting a motif lives."""

    SKY = "sky"
    AIR = "air"
    GROUND = "ground"
    EDGE = "edge"


@dataclass(frozen=True)
class Label:
    """What its maker has said about a picture. Making one raises ValueError if that is unfit."""

    word: str
    role: Role
    subjects: tuple[Subject, ...]
    language: str = "en"  # That of the word.
    gender: Gender = Gender.MASCULINE
    home: Home = Home.GROUND

    def __post_init__(self) -> None:
        most = 1 if self.role is Role.BACKGROUND else MOST_SUBJECTS
        if not (0 < len(self.word) <= MAX_WORD_LENGTH and self.word == tidied(self.word)):
            raise ValueError(f"a word has 1 to {MAX_WORD_LENGTH} characters on one line")
        if not 0 < len(self.subjects) == len(set(self.subjects)) <= most:
            raise ValueError("a card has one or two subjects, and a background has one")
        if not re.fullmatch("[a-z]{2,3}", self.language):
            raise ValueError("a language is a code such as de")


@dataclass(frozen=True)
class OwnPicture:
    """A card's motif or a background. It never changes, as its id is a hash of what it shows."""

    id: str
    label: Label
    size: tuple[int, int]  # In pixels.
    silhouette: Silhouette

    def __post_init__(self) -> None:
        rows = self.silhouette
        if min(self.size) < 1 or len(rows) != GRID or min(rows) < 0 or not 0 < max(rows) < 2**GRID:
            raise ValueError("a picture needs a size and a silhouette")

    @property
    def is_background(self) -> bool:
        return self.label.role is Role.BACKGROUND


def tidied(typed: str) -> str:
    """Returns a word or a name on one line, without control characters or needless spaces."""
    text = unicodedata.normalize("NFC", typed)
    kept = (" " if unicodedata.category(sign) in ("Cc", "Cs") else sign for sign in text)
    return " ".join("".join(kept).split())
