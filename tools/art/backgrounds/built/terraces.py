"""Flooded rice terraces step down below karst peaks in jade mist."""

import math

from tools.art.kit.geometry import Point, polygon, spline
from tools.art.kit.palette import CREAM, mix
from tools.art.kit.props import leaf
from tools.art.kit.scenery import band, streaks
from tools.art.kit.sketch import Sketch

MIST, JADE = "#dceee4", "#2f7c78"
KARST = "-2.4,0 -1.4,0.2 -0.92,0.5 -0.66,0.84 -0.2,1 0.3,0.92 0.62,0.66 1.1,0.58 1.5,0.26 2.6,0"
# Far to near: clarity, then the place, half width and height of each peak.
RANGES = [
    (0.2, [(136, 38, 140), (180, 24, 110), (236, 26, 130), (296, 42, 170)]),
    (0.44, [(84, 40, 170), (150, 24, 72), (346, 34, 180)]),
    (0.8, [(10, 46, 280), (414, 44, 240)]),
]
PADDIES = ["#d8ecdc", "#b4d49c", "#f4e8d4", "#c4e4dc", "#a8cc94", "#dceee4", "#f0e8d0"]
# Far to near: the place of the top paddy, the reach of the lowest, their number, and clarity.
HILLSIDES = [
    (230, 346, 130, 5, 0.15),
    (410, 326, 190, 7, 0.4),
    (0, 330, 210, 7, 0.55),
    (380, 404, 230, 6, 0.8),
    (40, 440, 240, 5, 1),
]


def draw(s: Sketch) -> None:
    band(s, -9, 510, s.linear(0, 0, 0, 320, "#94c4c4", "#cce4dc", "#f8e8d4", MIST))
    streaks(s, 10, 180, 20, [CREAM], 0.3, 14)
    for near, peaks in RANGES:
        for peak in peaks:
            _karst(s, *peak, near)
        for _ in range(6):
            s.glow(s.between(0, 420), s.between(190, 320), 130, "#f4f8e8", 0.6, ry=17)
    band(s, 335, 510, s.linear(0, 335, 0, 500, (MIST, 0), ("#c4e0d4", 1, 0.15), "#88bcac"))
    for hillside in HILLSIDES:
        _hillside(s, *hillside)
    s.glow(210, 336, 260, "#f4f8e8", 0.75, ry=40)
    for x, y in [(300, 84), (316, 76), (330, 90), (346, 80)]:
        with s.at(x, y, s.between(0.5, 0.7)):
            s.brush("-10,-4 -4,-3 0,1 5,-4 11,-6", 2.4, JADE, 0.5)


def _karst(s: Sketch, x: float, half: float, height: float, near: float) -> None:
    facing, top = s.pick([-1, 1]), 345 - height
    skyline = [
        (x + facing * px * half + s.between(-1, 1), 345 - py * height)
        for px, py in spline(KARST, 6)
    ]
    stone = mix(MIST, JADE, near)
    fading = s.linear(0, top, 0, 345, stone, mix(stone, "#94b4bc", 0.4), MIST)
    s.shape(polygon(skyline), fading)
    with s.inside(polygon(skyline)):
        for _ in range(int(near * 36)):
            with s.at(
                s.around(x, half / 2), top + s.between(0.1, 0.6) * height, s.between(0.5, 1.2)
            ):
                s.brush("0,-22 2,-6 -1,6 1,24", s.between(1.5, 5), s.pick([MIST, JADE]), 0.22)
    for px, py in skyline[10:44]:
        s.dot(px, py + 2, s.between(1, 2 + 2 * near), fading, 0.9)


def _hillside(s: Sketch, x: float, top: float, reach: float, steps: int, near: float) -> None:
    """Paddies stacked from the widest at the bottom, each following the same contour."""
    phase, rise = s.between(0, 6), 3 + 5 * near
    for step in reversed(range(steps)):
        radius, level = reach * (step + 1.3) / steps, top + step * rise
        rim = []
        for index in range(90):
            angle = index * math.tau / 90
            lobes = (
                1
                + 0.12 * math.sin(angle * 5 + phase + step * 0.3)
                + 0.04 * math.sin(angle * 11 + step)
            )
            rim.append(
                (
                    x + radius * lobes * math.cos(angle),
                    level + radius * lobes * 0.2 * math.sin(angle),
                )
            )
        _paddy(s, rim, rise, near)


def _paddy(s: Sketch, rim: list[Point], rise: float, near: float) -> None:
    turf = mix(MIST, "#4c9074", 0.35 + near * 0.55)
    s.shape(polygon((x, y + rise + 2) for x, y in rim), JADE, 0.15)
    s.shape(polygon((x, y + rise * 0.8) for x, y in rim), turf)
    colour = s.pick(PADDIES)
    water = s.linear(0, 0, 420, 0, mix(colour, turf, 0.45), colour, mix(colour, turf, 0.45))
    s.shape(polygon(rim), water, outline="#9cc484", width=1 + near)
    for x, y in rim[:45]:
        for angle in (-115, -90, -65):
            leaf(s, x, y - 2, 6 * near, angle, "#4f9468", 0.6, 0.12)
