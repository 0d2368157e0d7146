"""What the window asks of the process that cuts, and what it gets back. This needs no numpy."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from kunstwerk_qt.content.own.picture import Silhouette

# Places are shares of the photo's width and height, before it is turned.
Point = tuple[float, float]
Box = tuple[float, float, float, float]  # Left, top, right and bottom.
WHOLE: Box = (0, 0, 1, 1)


class Stroke(NamedTuple):
    """One stroke of the eraser."""

    radius: float  # As a share of the photo's longer side.
    points: tuple[Point, ...]


@dataclass(frozen=True)
class Recipe:
    """All that has been done to a photo. Without arguments, it is what the editor first offers."""

    crop: Box = WHOLE
    turns: int = 0  # Quarters, clockwise.
    slider: float = 0.5  # From 0 to 1: how faint a line may be, or how bright a background is.
    white_inside: bool = True
    strokes: tuple[Stroke, ...] = ()
    background: bool = False


@dataclass(frozen=True)
class ToCut:
    """Asks for a Cutting. The photo goes along only once, since the process keeps the last one."""

    number: int  # Of the photo.
    recipe: Recipe
    photo: bytes | None = None


@dataclass(frozen=True)
class ToUnpack:
    """Asks for the UnpackedSet in a file."""

    path: Path


class Source(NamedTuple):
    """A small copy of a photo, to work on."""

    webp: bytes
    transparent: bool


class Cutout(NamedTuple):
    """A finished picture."""

    webp: bytes
    silhouette: Silhouette
    box: Box  # Where it lies in the photo.


class Cutting(NamedTuple):
    """The answer to ToCut."""

    cutout: Cutout | None  # None if nothing is left of the photo.
    source: Source | None  # Only if the photo went along.
