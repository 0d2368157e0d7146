"""Curves through points, and the SVG paths made from them."""

from collections.abc import Iterable, Sequence

import numpy as np

Point = tuple[float, float]
# Either pairs, or their short form "0,60 36,76 70,78".
Points = str | Sequence[Point]


def parse(points: Points) -> list[Point]:
    pairs = [pair.split(",") for pair in points.split()] if isinstance(points, str) else points
    return [(float(x), float(y)) for x, y in pairs]


def spline(points: Points, steps: int = 8) -> list[Point]:
    """A Catmull-Rom curve through the points, with `steps` samples between neighbours."""
    knots = np.array(parse(points))
    knots = np.vstack([2 * knots[0] - knots[1], knots, 2 * knots[-1] - knots[-2]])
    t = np.linspace(0, 1, steps, endpoint=False)[:, None]
    pieces = [
        b + ((c - a) * t + (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3) / 2
        for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False)
    ]
    return [(float(x), float(y)) for x, y in np.vstack([*pieces, knots[-2:-1]])]


def polyline(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def blob(points: Points) -> str:
    """A smooth closed outline through the points."""
    ring, steps = parse(points), 8
    return polygon(spline([ring[-1], *ring, *ring[:2]], steps)[steps : -steps - 1])


def oval(x: float, y: float, rx: float, ry: float) -> str:
    """An ellipse as a path, for when it needs an outline or serves as a mask."""
    return f"M{x - rx},{y}a{rx},{ry} 0 1 0 {2 * rx},0a{rx},{ry} 0 1 0 {-2 * rx},0Z"


def stroke_outline(points: Points, width: float | Sequence[float]) -> str:
    """The outline of a brush stroke. One width tapers to both ends; several are spread along it."""
    spine = np.array(spline(points))
    along = np.linspace(0, 1, len(spine))
    tangents = np.gradient(spine, axis=0)
    normals = tangents[:, ::-1] * [1, -1] / (np.hypot(*tangents.T)[:, None] + 1e-9)
    if isinstance(width, Sequence):
        profile = np.array(spline([(i / (len(width) - 1), w) for i, w in enumerate(width)]))
        widths = np.interp(along, profile[:, 0], profile[:, 1]).clip(0)
    else:
        widths = width * np.sin(np.pi * along).clip(0) ** 0.7
    reach = normals * widths[:, None] / 2
    return polygon(np.vstack([spine + reach, (spine - reach)[::-1]]))
