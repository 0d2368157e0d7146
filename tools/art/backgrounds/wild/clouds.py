"""High above a golden sea of clouds."""

import math

from tools.art.kit.geometry import polygon, spline
from tools.art.kit.palette import CREAM, mix
from tools.art.kit.props import dust
from tools.art.kit.scenery import band, streaks
from tools.art.kit.sketch import HORIZON, Sketch

SUNLIT, GILDED, SHADE = "#fff8dc", "#f9d284", "#a888bc"
ROWS = 7
# The spine of each column of cloud from top to bottom, and the size of its billows.
TOWERS = [
    ("84,276 96,310 130,345", 20),
    ("352,250 336,300 300,345", 22),
    ("6,130 26,190 8,240 52,296 60,360", 34),
    ("428,190 402,250 412,300 372,366", 34),
]


def draw(s: Sketch) -> None:
    band(s, -9, 510, s.linear(0, 0, 0, HORIZON, "#6f90c4", "#a9bcd0", "#f4dcac", "#ffd780"))
    dust(s, "0,10 210,20 420,10", 40, 26, [CREAM], 1)
    s.glow(220, 335, 260, SUNLIT, 0.95, ry=150)
    _sunbeams(s)
    streaks(s, 150, 320, 22, [SUNLIT], 0.4, 7)
    for row in range(ROWS):
        if row == 2:
            for spine, radius in TOWERS:
                _tower(s, spine, radius)
        _row(s, row / (ROWS - 1))
    for _ in range(16):
        s.glow(s.between(0, 420), s.between(350, 500), 110, "#fdecd0", 0.4, ry=24)
    s.glow(220, 352, 150, SUNLIT, 0.7, ry=44)


def _sunbeams(s: Sketch) -> None:
    light = s.linear(0, 0, 0, -380, (SUNLIT, 0.3), (SUNLIT, 0))
    for turn in range(-66, 70, 19):
        with s.at(220, 350, turn=s.around(turn, 3)):
            half = s.between(14, 36)
            s.shape(f"M0,0L{-half},-380H{half}Z", light)


def _tower(s: Sketch, spine: str, radius: float) -> None:
    for x, y in spline(spine, 4):
        for side in (-0.7, 0.6):
            _billow(
                s,
                s.around(x + side * radius, 7),
                s.around(y, 6),
                radius * s.between(0.45, 1.25),
                0.95,
                radius / 38,
            )


def _row(s: Sketch, near: float) -> None:
    level, radius = 342 + 160 * near**1.5, 10 + 38 * near
    band(
        s,
        level + 6,
        510,
        s.linear(0, level + 6, 0, level + 40, (GILDED, 0), mix(GILDED, SHADE, near)),
    )
    phase = s.between(0, 6)
    for _ in range(int(560 / radius)):
        x = s.between(-20, 440)
        y = level + math.sin(x / 60 + phase) * 12 * near - (x / 210 - 1) ** 2 * 22 * near
        _billow(s, x, s.around(y, 3), radius * s.between(0.6, 1.2), 0.45 + near * 0.35, near)


def _billow(s: Sketch, x: float, y: float, radius: float, plumpness: float, near: float) -> None:
    phase, lobes = s.between(0, 6), s.pick([3.5, 4.5, 5.5])
    rim = []
    for step in range(64):
        angle = step * math.tau / 64
        reach = radius * (0.88 + 0.14 * abs(math.sin(angle * lobes + phase)))
        rim.append((x + 1.25 * reach * math.cos(angle), y + plumpness * reach * math.sin(angle)))
    shade, height = mix(GILDED, SHADE, near * 0.8), radius * plumpness
    sunward = (220 - x) / 500 * height
    melting = (SUNLIT, 0.85), (mix(GILDED, shade, 0.25), 0.6), (shade, 0.5), (shade, 0)
    s.shape(polygon(rim), s.linear(x + sunward, y - height, x, y + height, *melting))
