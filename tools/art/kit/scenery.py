"""What backgrounds share: washes, hills, trees and haze."""

from collections.abc import Sequence

from tools.art.kit.geometry import Point, polygon, spline
from tools.art.kit.palette import mix
from tools.art.kit.sketch import Sketch


def band(s: Sketch, top: float, bottom: float, fill: str) -> None:
    """A wash across the whole width."""
    s.shape(f"M-9,{top}H429V{bottom}H-9Z", fill)


def ridge(
    s: Sketch,
    foot: float,
    height: float,
    crest: str,
    haze: str,
    fade: float = 70,
    peaks: int = 7,
    roughness: float = 0,
) -> list[Point]:
    """Hills that are lowest in the middle and melt into haze. Returns their skyline."""
    summits = [
        (
            -30 + i * 480 / peaks,
            foot - height * s.between(0.1, 1) * (0.45 + abs(i / peaks - 0.5) * 1.3),
        )
        for i in range(peaks + 1)
    ]
    skyline = [(x, y + s.between(-roughness, roughness)) for x, y in spline(summits, 10)]
    fill = s.linear(0, foot - height, 0, foot + fade, crest, mix(crest, haze, 0.7), (haze, 0))
    s.shape(polygon([*skyline, (450, foot + fade), (-30, foot + fade)]), fill)
    return skyline


def pine(s: Sketch, x: float, y: float, height: float, colour: str) -> None:
    for tier in range(6):
        half = height * 0.24 * (1 - tier / 6 * 0.85)
        sag = -height * 0.12
        with s.at(x, y - height * tier / 6 * 0.85):
            s.shape(f"M{-half},0Q0,{sag} 0,{-height * 0.3}Q0,{sag} {half},0Z", colour)


def streaks(
    s: Sketch,
    top: float,
    bottom: float,
    count: int,
    colours: Sequence[str],
    opacity: float = 0.2,
    width: float = 12,
) -> None:
    """Draws loose horizontal brush marks, for skies and water."""
    for _ in range(count):
        x, y, half = s.between(-20, 440), s.between(top, bottom), s.between(30, 110)
        stroke = [
            (x - half, y + s.between(0, width * 0.6)),
            (x, y + s.between(-0.3, 0.3) * width),
            (x + half, y - s.between(0, width * 0.6)),
        ]
        thickness = s.between(width * 0.3, width)
        s.brush(stroke, thickness, s.pick(colours), s.between(opacity * 0.4, opacity))
