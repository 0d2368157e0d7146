"""Slate clouds tower over a moor, and the rain comes down aslant."""

import math

from tools.art.kit.geometry import polygon, spline
from tools.art.kit.palette import mix
from tools.art.kit.props import dust
from tools.art.kit.scenery import band, ridge, streaks
from tools.art.kit.sketch import HORIZON, WIDTH, Sketch

SLATE, SILVER, GLEAM = "#56668a", "#dce4e8", "#ece4b8"
# Back to front: the skyline of each bank of cloud, and how much light it catches.
BANKS = [
    ("120,190 200,130 270,96 310,30 390,10 450,30", 0.95),
    ("-30,20 40,30 90,84 150,130 200,200", 0.6),
    ("230,220 310,170 360,112 450,96", 0.7),
    ("-30,130 40,140 100,196 190,222", 0.55),
    ("280,246 360,214 450,180", 0.35),
]
THORN = [
    ("0,0 2,-20 -8,-40 -30,-54 -56,-58", [10, 6, 4, 2, 0]),
    ("0,-26 4,-46 -10,-66 -36,-76", [5, 4, 2, 0]),
    ("-6,-36 -26,-38 -50,-44", [3, 2, 0]),
    ("-4,-60 -26,-64 -52,-70", [2.5, 1.5, 0]),
]


def draw(s: Sketch) -> None:
    band(s, -9, 510, s.linear(0, 0, 0, HORIZON, "#4c5c80", "#7084a0", "#8494a4", "#cfd2b8"))
    s.glow(170, 325, 190, GLEAM, 0.9, ry=80)
    for skyline, light in BANKS:
        _bank(s, skyline, light)
    streaks(s, 225, 275, 22, [SLATE, "#7c88a0"], 0.35, 12)
    _squalls(s)
    _moor(s)
    _thorn(s)
    for _ in range(380):
        x, y, length = s.between(0, 480), s.between(-30, 490), s.between(14, 44)
        s.brush([(x, y), (x - length * 0.42, y + length)], 1, "#e2eaf0", s.between(0.12, 0.4))


def _bank(s: Sketch, skyline: str, light: float) -> None:
    for tier in range(3):
        lit = mix(SLATE, SILVER, light * (1 - tier * 0.22))
        for x, y in spline(skyline, 3):
            _billow(
                s, s.around(x, 7), y + 14 + tier * 22 + s.between(-9, 9), s.between(20, 38), lit
            )


def _billow(s: Sketch, x: float, y: float, radius: float, lit: str) -> None:
    phase = s.between(0, 6)
    rim = []
    for step in range(60):
        angle = step * math.tau / 60
        reach = radius * (0.9 + 0.13 * abs(math.sin(angle * 4 + phase)) + s.between(0, 0.03))
        rim.append((x + 1.25 * reach * math.cos(angle), y + reach * math.sin(angle)))
    shade = mix(lit, SLATE, 0.45)
    melting = s.linear(
        x - radius * 0.3, y - radius, x, y + radius * 0.7, (lit, 0.85), (shade, 0.6), (shade, 0)
    )
    s.shape(polygon(rim), melting)


def _squalls(s: Sketch) -> None:
    veil = s.linear(0, 220, 0, 350, (SLATE, 0), (SLATE, 0.2), (SLATE, 0.06))
    for _ in range(34):
        x, width = s.around(s.pick([40, 380, 420]), 36), s.between(5, 26)
        s.shape(f"M{x},220h{width}l-55,130h{-width}Z", veil)


def _moor(s: Sketch) -> None:
    ridge(s, 348, 40, "#66748f", "#a4ac9c", fade=30, roughness=1)
    band(s, 346, 510, s.linear(0, 346, 0, 500, ("#a8a880", 0), ("#a8a880", 1, 0.12), "#4f5868"))
    for foot, crest, haze in [
        (378, "#7f8470", "#b0a678"),
        (416, "#88708c", "#8a8c6c"),
        (470, "#76648c", "#56646a"),
    ]:
        skyline = ridge(s, foot, 34, crest, haze, fade=46, peaks=5, roughness=1)
        dust(
            s, [(x, y + 8) for x, y in skyline[::5]], 240, 5, ["#a884ac", "#8a6894", "#5c5474"], 1.6
        )
    for x, y, reach in [(160, 386, 46), (250, 428, 60), (120, 478, 50)]:
        for _ in range(4):
            with s.at(s.around(x, 12), s.around(y, 2.5)):
                s.brush([(-reach * 0.7, 0), (reach * 0.7, 0)], 3.4, "#c8d0c8", 0.45)
    for x, y, size in [(18, 380, 1.3), (48, 384, 0.8), (68, 386, 0.4)]:
        with s.at(x, y, size, turn=s.between(-6, 6)):
            s.shape(
                "M-11,3L-9,-26L-3,-40L7,-36L11,-12L10,3Z",
                s.linear(-10, -20, 10, -16, SLATE, "#949ca8"),
            )
    for _ in range(260):
        x = s.between(0, WIDTH + 20)
        with s.at(x, s.between(450, 512), s.between(0.3, 0.6) + (x / 210 - 1) ** 2 * 0.7):
            s.brush("0,0 -5,-16 -20,-28", 1.8, s.pick(["#b8b084", "#434c64", "#8a9478"]), 0.6)


def _thorn(s: Sketch) -> None:
    with s.at(396, 384, 1.05):
        for limb, girth in THORN:
            s.brush(limb, girth, "#434866")
            for x, y in spline(limb, 4)[-7:]:
                s.brush(
                    [(x, y), (x - 5, y - 5), (x - 16, y - s.between(3, 9))], [1.4, 0], "#434866"
                )
        dust(s, "-4,-66 -30,-68 -60,-58", 130, 6, ["#4f5c6c", "#66746f"], 2)
