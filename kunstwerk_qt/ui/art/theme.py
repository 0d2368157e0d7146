"""Colours and type."""

from dataclasses import dataclass, replace
from functools import cache

from PySide6.QtGui import QColor, QFont

INK = QColor("#2b2547")
SOFT_INK = QColor("#5d567c")
CREAM = QColor("#fff5dc")
PAPER = QColor("#f6eedc")
LINEN = QColor("#e3d6bb")
GOLD = QColor("#f5b942")
DARK_GOLD = QColor("#a8691c")
PALE_GOLD = QColor("#ffe6a3")
WINE = QColor("#a83450")
PLUM = QColor("#7b4a86")
NIGHT = QColor("#252641")
CLOTH = QColor("#2d3052")
PANEL = QColor("#414a6c")
DUSK = QColor("#3d4769")
MIST = QColor("#d3d2e4")

SWATCHES = tuple(map(QColor, ("#d5493f", "#f0b93a", "#5a9e5e", "#3f7cc0", "#8a55a8")))
# Red, green, blue, purple and grey, dark enough to carry white text.
RIBBONS = tuple(map(QColor, ("#c8403a", "#3b7d46", "#356fb3", "#824da3", "#716f84")))
SEATS = tuple(map(QColor, ("#f5b942", "#8fdcc4", "#f7a8b4", "#9cccf5", "#d3b4f5")))


def faded(colour: QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


_SERIF = [
    *("Palatino Linotype", "Palatino", "P052", "URW Palladio L", "TeX Gyre Pagella"),
    *("Book Antiqua", "Georgia", "Noto Serif", "Liberation Serif", "DejaVu Serif"),
]
_SANS = ["Segoe UI", "Helvetica Neue", "Noto Sans", "Nimbus Sans", "Liberation Sans", "DejaVu Sans"]


@dataclass(frozen=True)
class Type:
    size: int
    serif: bool = False
    bold: bool = False
    least_scale: float = 0.7  # How far text shrinks to fit before it is shortened.

    def font(self) -> QFont:
        return _font(self)

    def sized(self, size: int) -> "Type":
        return replace(self, size=size)


@cache
def _font(style: Type) -> QFont:
    font = QFont(_SERIF if style.serif else _SANS)
    font.setStyleHint(QFont.StyleHint.Serif if style.serif else QFont.StyleHint.SansSerif)
    font.setPixelSize(style.size)
    font.setItalic(style.serif)
    font.setBold(style.bold)
    # Unhinted text keeps its proportions at every scale of the view.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font


def serif(size: int, bold: bool = False) -> Type:
    return Type(size, serif=True, bold=bold)


def sans(size: int, bold: bool = False) -> Type:
    return Type(size, bold=bold)
