"""A wind-up tin robot blushes as it offers a flower, and its heart shows through a little door."""

import math
from itertools import pairwise

from tools.art.kit.geometry import oval, polygon, spline
from tools.art.kit.palette import (
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    PLUM,
    SAGE,
    TEAL,
    WHITE,
    WINE,
)
from tools.art.kit.props import dust, flower, grass, leaf, spark, sprig
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.GROUND

TORSO = (
    "M-24,-132C-10,-137 14,-137 26,-132C34,-116 39,-90 36,-66C20,-54 -20,-54 -36,-66"
    "C-39,-90 -33,-116 -24,-132Z"
)
HEAD = (
    "M-33,-12C-37,-26 -36,-42 -29,-51C-18,-62 18,-62 29,-51C36,-42 37,-26 33,-12"
    "C28,1 -28,1 -33,-12Z"
)
FACE = (
    "M-21,-14C-26,-24 -25,-36 -19,-42C-8,-48 18,-48 27,-42"
    "C32,-34 32,-22 28,-13C18,-5 -12,-5 -21,-14Z"
)
HEART = "M0,10C-16,0 -11,-13 -3,-9Q-1,-8 0,-5Q1,-8 3,-9C11,-13 16,0 0,10Z"
BOOT = "M-8,0V-12Q0,-17 7,-12C16,-12 21,-7 21,0Z"
SEAM = "#2f4a70"
BRASS = "#9a5430"


def draw(s: Sketch) -> None:
    with s.at(210, FEET, 0.98):
        _cog(s)
        _legs(s)
        with s.at(-8, 0, turn=2):
            _key(s)
            _offering(s)
            _torso(s)
            _heart(s)
            with s.at(2, -139, turn=-13):
                _head(s)
            _shy_arm(s)
        for x, y, scale, turn in ((40, -196, 0.55, 14), (54, -214, 0.36, 24)):
            with s.at(x, y, scale, turn):
                s.shape(HEART, "#ee7a8c", outline=WINE)


def _cog(s: Sketch) -> None:
    s.glow(0, 14, 108, INK, 0.45, ry=17)
    sprig(s, -62, 0, 50, -16, TEAL, 6, 11)
    sprig(s, 58, 0, 40, 14, SAGE, 5, 10)
    angles = [((step - 0.5) * math.tau / 48, 78 if step % 4 < 2 else 60) for step in range(48)]
    teeth = polygon((math.cos(a) * r, math.sin(a) * r * 0.26) for a, r in angles)
    for depth in range(5, 0, -1):
        with s.at(0, depth):
            s.shape(teeth, s.linear(-80, 0, 80, 0, "#b8703c", "#7a4460"))
    s.shape(teeth, s.linear(-60, -14, 60, 14, "#ffe291", "#eaa850", "#c97c58"), outline=BRASS)
    s.shape(oval(0, 0, 50, 11.6), "#c97c58", 0.7, outline=BRASS)
    for x, y in ((-39, -1), (39, 1), (6, 7), (-6, -7)):
        s.dot(x, y, 7, "#5d3060", ry=2.4)
    s.glow(-6, 0, 46, PLUM, 0.6, ry=7)
    for x in (-66, 62):
        grass(s, x * 1.25, 10, 5, 7, 18)
        flower(s, x * 1.25, 8, 5.4)


def _hose(s: Sketch, course: str, width: float) -> None:
    s.brush(course, [width, width], s.linear(-50, -130, 60, 0, "#d9dcec", "#8f90c0"), outline=SEAM)
    joints = spline(course, 4)
    for (x, y), (next_x, next_y) in pairwise(joints):
        with s.at(x, y, width / 10, math.degrees(math.atan2(next_y - y, next_x - x))):
            s.line("M0,-5Q2.4,0 0,5", SEAM, 0.8, 0.7)
    s.brush(course, width * 0.25, WHITE, 0.5)


def _legs(s: Sketch) -> None:
    leather = s.linear(0, -16, 0, 0, "#f58558", WINE)
    # Knock knees and turned-in toes carry the shyness.
    for course, knee, x, y, turn, mirror in (
        ("12,-62 7,-40 24,-20", (7, -40), 29, -10, -32, True),
        ("-20,-62 -14,-38 -24,-10", (-14, -38), -25, 3, 0, False),
    ):
        _hose(s, course, 11)
        s.shape(oval(*knee, 6.4, 6.4), GOLD, outline=BRASS)
        s.dot(*knee, 1.6, BRASS)
        with s.at(x, y, 1, turn, mirror):
            s.shape(BOOT, leather, outline=WINE)
            s.line("M-8,0H21", CREAM, 2.2)
            s.brush("7,-9 13,-8 17,-4", 2, CREAM, 0.7)


def _key(s: Sketch) -> None:
    with s.at(-34, -88, turn=-8):
        gilt = s.linear(0, -22, 0, 22, "#ffe291", GOLD, "#c9803c")
        s.shape("M4,-3H-26V3H4Z", gilt, outline=BRASS)
        wings = "M-24,-4C-16,-28 -48,-30 -45,-11Q-44,-4 -37,0Q-44,4 -45,11C-48,30 -16,28 -24,4Z"
        holes = "".join(f"M-39,{y}a5,5 0 1 1 10,0a5,5 0 1 1 -10,0Z" for y in (-13, 13))
        s.shape(wings + holes, gilt, outline=BRASS)
        s.line("M-50,-22q-5,6 -4,13M-50,22q-5,-6 -4,-13", "#c9934a", 1, 0.8)


def _pincer(s: Sketch, x: float, y: float, turn: float) -> None:
    with s.at(x, y, turn=turn):
        for side in (-1, 1):
            s.brush([(0, 0), (5, side * 5.4), (12, side * 1.6)], [5, 4.6, 2.6], CORAL, outline=WINE)
        s.line("M-1,-5V5", GOLD, 3.4)


def _offering(s: Sketch) -> None:
    _hose(s, "24,-120 46,-108 68,-114", 9)
    s.brush("76,-100 78,-122 84,-142 84,-160", [2, 2.6, 2], "#3f8a68")
    leaf(s, 81, -132, 19, -28, SAGE)
    leaf(s, 81, -134, 16, -140, TEAL)
    _pincer(s, 68, -114, -20)
    s.glow(84, -164, 32, GOLD, 0.5)
    for colour, length, twist in ((WINE, 19, 15), ("#ee7a8c", 18, 0), ("#fcd0c4", 12, 15)):
        for angle in range(0, 360, 30):
            leaf(s, 84, -164, length, angle + twist, colour, fullness=0.28)
    s.shape(oval(84, -164, 5, 5), GOLD, outline=BRASS)
    dust(s, "82,-165 86,-163", 8, 1.4, [BRASS], 0.7)
    leaf(s, 92, -88, 8, 60, "#ee7a8c")


def _tin(s: Sketch) -> str:
    return s.linear(-38, 0, 38, 0, "#5fb0b0", "#b4e4d0", "#62b4b4", "#3f7fa0", "#5560a0")


def _torso(s: Sketch) -> None:
    _hose(s, "1,-128 2,-144", 16)
    s.shape(TORSO, _tin(s))
    with s.inside(TORSO):
        s.brush("-40,-71 0,-62 40,-71", [13, 13], s.linear(-30, 0, 38, 0, CORAL, WINE))
        s.line("M-40,-78Q0,-60 40,-78", GOLD, 1.6)
        for x, y in spline("-32,-68 0,-61.5 32,-68", 4):
            s.dot(x, y, 1.4, CREAM)
        for side in (-1, 1):
            for x, y in spline([(side * 22, -127), (side * 29, -104), (side * 32, -81)], 3):
                s.dot(x, y, 1.2, SEAM, 0.7)
        dust(s, "-30,-80 -22,-78", 18, 2.6, ["#c9803c"], 1.2)
    s.line(TORSO, SEAM, 1, 0.9)
    for side in (-1, 1):
        with s.at(3, -134, mirror=side < 0):
            s.shape("M0,0L13,-5Q16,1 13,7Z", CORAL, outline=WINE)
    s.dot(3, -133.6, 3, GOLD)


def _heart(s: Sketch) -> None:
    with s.at(5, -99):
        hatch = "M-16,18V-6a16,16 0 0 1 32,0V18Z"
        s.shape(hatch, s.radial("#fffef0", "#fff0a8", "#f7a844"), outline=BRASS, width=2.6)
        s.line(hatch, GOLD, 1.2)
        s.glow(0, 0, 38, "#ffd469", 0.75)
        with s.at(0, 1, 1.15):
            s.shape(HEART, s.linear(-6, -10, 4, 10, "#ff9a70", "#e2384a"), outline=CREAM)
            s.brush("-7,-2 -6.4,-5.4 -3.6,-6", 1.8, WHITE, 0.9)
        s.shape(
            "M17,18V-10C19,-22 33,-18 36,-3V24Z", s.linear(17, 0, 36, 0, "#e9b466", CREAM), 1, BRASS
        )
        s.line("M22,-4l9,2M22,1l9,2M22,6l9,2", BRASS, 0.9, 0.7)
        s.dot(32, 14, 1.6, WINE)
        spark(s, -9, 12, 2.6)


def _head(s: Sketch) -> None:
    s.line("M0,-58C0,-66 -8,-66 -7,-70C-5,-75 4,-70 0,-68C-6,-67 -6,-80 4,-83", "#7c78b0", 1.5)
    s.glow(7, -84, 17, GOLD, 0.8)
    s.shape(oval(7, -84, 4.6, 4.6), s.radial("#fffbe0", GOLD), outline=CORAL)
    s.shape("M-9,-57Q0,-68 9,-57Z", CORAL, outline=WINE)
    for side in (-1, 1):
        s.shape(oval(side * 36, -28, 6, 10), GOLD, outline=BRASS)
        s.shape(oval(side * 41, -28, 2.6, 4.6), CORAL, outline=WINE)
    s.shape(HEAD, _tin(s), outline=SEAM, width=1)
    s.shape(FACE, s.linear(0, -46, 0, -6, "#fffdf2", "#f8dcc8"), outline=SEAM)
    with s.inside(FACE):
        for x in (-13, 23):
            s.glow(x, -19, 13, "#ee5a6c", 0.85, ry=10)
            s.line(f"M{x - 3},-21l-1.4,4m4.4,-4l-1.4,4m4.4,-4l-1.4,4", WINE, 0.6, 0.7)
    for x, side in ((-7, -1), (17, 1)):
        s.brush([(x - 6, -30), (x, -26.4), (x + 6, -30)], 2.4, INK)
        s.brush([(x - side * 3, -39), (x + side, -36.6), (x + side * 6, -36)], 1.2, INDIGO)
    s.shape("M5.6,-26l3,6h-5.6Z", CORAL)
    s.brush("1,-15 5.4,-13 10,-15.4", 1.6, WINE)
    for x, y in spline("-25,-48 0,-53.4 25,-49", 3):
        s.dot(x, y, 1.1, SEAM, 0.7)
    s.brush("-31,-20 -31.6,-34 -27,-46", 2.4, WHITE, 0.6)


def _shy_arm(s: Sketch) -> None:
    _hose(s, "-28,-120 -46,-112 -56,-124 -44,-140", 9)
    s.shape(oval(-28, -120, 7, 7), GOLD, outline=BRASS)
    s.line("M-31,-118l6,-4", BRASS, 1.2)
    _pincer(s, -44, -140, -38)
