"""The game's colours and fonts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QColor, QFont, QFontInfo

from kunstwerk_qt.rules.seats import Colour, Seat, coloured

INK = QColor("#2b2547")
SOFT_INK = QColor("#5d567c")
CREAM = QColor("#fff5dc")
PAPER = QColor("#f6eedc")
LINEN = QColor("#e3d6bb")
GOLD = QColor("#f5b942")
DARK_GOLD = QColor("#a8691c")
PALE_GOLD = QColor("#ffe6a3")
WINE = QColor("#a83450")
WAX = QColor("#a82838")
PLUM = QColor("#7b4a86")
NIGHT = QColor("#252641")
CLOTH = QColor("#2d3052")
PANEL = QColor("#414a6c")
DUSK = QColor("#3d4769")
MIST = QColor("#d3d2e4")
HAZE = QColor("#b9bad2")  # For what is unavailable: as faint as still reads on DUSK.
FOCUS = QColor("#ffffff")

SWATCHES = tuple(map(QColor, ("#d5493f", "#f0b93a", "#5a9e5e", "#3f7cc0", "#8a55a8")))
# Red, green, blue, purple and grey, dark enough to carry text in PAPER.
RIBBONS = tuple(map(QColor, ("#bd3933", "#35743f", "#3169ab", "#824da3", "#67657a")))
SEATS = tuple(map(QColor, ("#f5b942", "#8fdcc4", "#f7a8b4", "#9cccf5", "#d3b4f5")))  # By Colour.


def seat_colour(seats: Sequence[Seat], seat: int) -> QColor:
    return SEATS[[*Colour, None].index(coloured(seats)[seat].colour)]


def faded(colour: QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


_SERIF = [
    *("Palatino Linotype", "Palatino", "P052", "URW Palladio L", "TeX Gyre Pagella"),
    *("Book Antiqua", "Georgia", "Noto Serif", "Liberation Serif", "DejaVu Serif"),
]
_SANS = ["Segoe UI", "Helvetica Neue", "Noto Sans", "Nimbus Sans", "Liberation Sans", "DejaVu Sans"]


# For the scripts from Hebrew on, Qt would choose an italic face that lacks them, and draw nothing.
# Python's own `re` would take 15 ms of the launch to compile such wide ranges.
_WITHOUT_ITALICS = QRegularExpression("[\u0590-\u1cff\u2e80-\ud7ff\ufb1d-\ufdff\ufe70-\ufefc]")
LARGER = 1.2
LARGE_ENOUGH = 24  # Text grows no further than this.


class Lettering(NamedTuple):
    """The player's settings for text: larger sizes, and a plain font in place of the serif."""

    larger: bool = False
    plain: bool = False


_lettering = Lettering()


def lettering() -> Lettering:
    return _lettering


def set_lettering(chosen: Lettering) -> None:
    """Sets the lettering for the whole application, as the language is set."""
    global _lettering
    _lettering = chosen


@dataclass(frozen=True)
class Type:
    """A style of text, which yields a font that follows the player's lettering."""

    size: int
    serif: bool = False
    bold: bool = False
    least_scale: float = 0.7  # How far text shrinks to fit before it is shortened.
    largest: int = LARGE_ENOUGH  # How far the setting for larger text lets it grow.

    @property
    def pixels(self) -> int:
        """The font's size once the setting for larger text is applied."""
        grown = min(round(self.size * LARGER), self.largest) if _lettering.larger else 0
        return max(self.size, grown)

    @property
    def shrink_limit(self) -> float:
        """The least scale of text: larger text shrinks as far, so it is never cut sooner."""
        return self.least_scale * self.size / self.pixels

    def font(self, words: str = "") -> QFont:
        """Returns the font. A serif is italic, unless the script of `words` has no italics."""
        serif = self.serif and not _lettering.plain
        italic = serif and (words.isascii() or not _WITHOUT_ITALICS.match(words).hasMatch())
        # It is a copy, since a caller may change it.
        return QFont(_font(self.pixels, serif, italic, self.bold))

    def exactly(self, pixels: int) -> "Type":
        """Returns this type in a size that the setting for larger text does not change."""
        return replace(self, size=pixels, largest=0)

    def sized(self, size: int) -> "Type":
        return replace(self, size=size)


@cache
def _font(pixels: int, serif: bool, italic: bool, bold: bool) -> QFont:
    font = QFont(_SERIF if serif else _SANS)
    font.setStyleHint(QFont.StyleHint.Serif if serif else QFont.StyleHint.SansSerif)
    font.setPixelSize(pixels)
    font.setItalic(italic)
    font.setBold(bold)
    # Unhinted text keeps its proportions at every scale of the view.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font


def can_write() -> bool:
    """Whether a font is installed. With none, Qt still lists some families, and draws boxes."""
    return bool(QFontInfo(sans(16).font()).family())


def serif(size: int, bold: bool = False) -> Type:
    return Type(size, serif=True, bold=bold)


def sans(size: int, bold: bool = False) -> Type:
    return Type(size, bold=bold)
