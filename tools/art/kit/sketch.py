"""A drawing surface that writes SVG, using only what QtSvg can render."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from tools.art.kit.geometry import Points, stroke_outline
from tools.art.kit.palette import GOLD

WIDTH, HEIGHT = 420, 720
PICTURE_HEIGHT, HORIZON, FEET = 500, 345, 455

# A colour, (colour, opacity) or (colour, opacity, offset). Stops without offsets spread evenly.
Stop = str | tuple[str, float] | tuple[str, float, float]
T = TypeVar("T")


class Sketch:
    """One layer of a card. Its chance is seeded by its name, so it always comes out the same."""

    def __init__(self, name: str) -> None:
        self._chance = random.Random(name)
        self._definitions: list[str] = []
        self._body: list[str] = []

    def svg(self) -> str:
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
            f"<defs>{''.join(self._definitions)}</defs>{''.join(self._body)}</svg>"
        )

    def between(self, low: float, high: float) -> float:
        return self._chance.uniform(low, high)

    def around(self, middle: float, spread: float) -> float:
        return self._chance.gauss(middle, spread)

    def pick(self, choices: Sequence[T]) -> T:
        return self._chance.choice(choices)

    def linear(self, x1: float, y1: float, x2: float, y2: float, *stops: Stop) -> str:
        """A fill that runs from one point to another, in the coordinates where it is used."""
        ends = f'gradientUnits="userSpaceOnUse" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"'
        return self._define("linearGradient", ends, _stops(stops))

    def radial(self, *stops: Stop) -> str:
        """A fill that runs from the middle of a shape to its rim."""
        return self._define("radialGradient", "", _stops(stops))

    def shape(
        self, path: str, fill: str, opacity: float = 1, outline: str = "", width: float = 0.9
    ) -> None:
        pen = f'stroke="{outline}" stroke-width="{width}" stroke-opacity=".75"' if outline else ""
        self._body.append(
            f'<path d="{path}" fill="{fill}" fill-opacity="{opacity:.2f}" {pen}'
            ' stroke-linejoin="round"/>'
        )

    def line(self, path: str, colour: str, width: float = 1, opacity: float = 1) -> None:
        self._body.append(
            f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"'
            f' stroke-opacity="{opacity:.2f}" stroke-linecap="round" stroke-linejoin="round"/>'
        )

    def dot(
        self, x: float, y: float, radius: float, fill: str, opacity: float = 1, ry: float = 0
    ) -> None:
        """A disc, or an ellipse if `ry` is given."""
        self._body.append(
            f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{radius:.1f}" ry="{ry or radius:.1f}"'
            f' fill="{fill}" fill-opacity="{opacity:.2f}"/>'
        )

    def brush(
        self,
        points: Points,
        width: float | Sequence[float],
        fill: str,
        opacity: float = 1,
        outline: str = "",
    ) -> None:
        """A stroke through the points. One width tapers to both ends; several run along it."""
        self.shape(stroke_outline(points, width), fill, opacity, outline)

    def glow(
        self,
        x: float,
        y: float,
        radius: float,
        colour: str = GOLD,
        opacity: float = 0.6,
        ry: float = 0,
    ) -> None:
        """A soft light or, in a dark colour, a soft shadow."""
        fading = ((1, 0), (0.45, 0.4), (0.1, 0.75), (0, 1))
        fill = self.radial(*((colour, opacity * share, offset) for share, offset in fading))
        self.dot(x, y, radius, fill, ry=ry)

    @contextmanager
    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, mirror: bool = False
    ) -> Iterator[None]:
        """Draws with the origin moved to (x, y), turned clockwise by `turn` degrees."""
        self._body.append(
            f'<g transform="translate({x:.1f} {y:.1f}) rotate({turn:.1f})'
            f' scale({-scale if mirror else scale:.3f} {scale:.3f})">'
        )
        yield
        self._body.append("</g>")

    @contextmanager
    def inside(self, path: str) -> Iterator[None]:
        """Keeps the drawing within a path. It is a mask because QtSvg paints a clipPath black."""
        mask = self._define("mask", "", f'<path d="{path}" fill="#fff"/>')
        self._body.append(f'<g mask="{mask}">')
        yield
        self._body.append("</g>")

    def _define(self, tag: str, attributes: str, content: str) -> str:
        name = f"d{len(self._definitions)}"
        self._definitions.append(f'<{tag} id="{name}" {attributes}>{content}</{tag}>')
        return f"url(#{name})"


def _stops(stops: Sequence[Stop]) -> str:
    tags = []
    for index, stop in enumerate(stops):
        colour, opacity, *given = (stop, 1) if isinstance(stop, str) else stop
        offset = given[0] if given else index / (len(stops) - 1)
        tags.append(f'<stop offset="{offset:.3f}" stop-color="{colour}" stop-opacity="{opacity}"/>')
    return "".join(tags)
