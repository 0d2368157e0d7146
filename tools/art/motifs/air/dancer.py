"""A dancer leaps in a skirt that is a poppy, and sheds its petals."""

import math

from tools.art.kit.geometry import blob
from tools.art.kit.palette import CORAL, CREAM, GOLD, INK, MINT, PLUM, ROSE, SAGE, TEAL, WINE, mix
from tools.art.kit.props import dust, flower, leaf, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.AIR

SKIN, SKIN_SHADE, SKIN_LINE = "#f2bf98", "#d98f7c", "#8f4a52"
SCARLET, CRIMSON = "#e23a30", "#c22a3e"
WAIST = (5, -18)

FRONT_LEG = (
    "M-4,10C10,30 24,46 36,58C42,72 56,84 66,95C67,101 74,107 83,111"
    "C83,103 77,95 71,91C63,78 55,64 47,53C40,36 30,18 18,2Z"
)
BACK_LEG = (
    "M-4,6C-24,14 -44,24 -60,31C-72,26 -86,27 -98,27C-103,23 -110,24 -118,28"
    "C-112,34 -103,34 -97,33C-84,36 -72,41 -60,43C-40,42 -16,36 4,28Z"
)
SHOULDERS = "M3,-68C4,-61 3,-58 -3,-55L-2,-38H20L19,-54C13,-57 11,-60 12,-68Z"
BODICE = (
    "M-3,-48C2,-45 6,-44 10,-43C14,-48 18,-49 21,-47C24,-39 15,-30 14,-17Q5,-13 -3,-18"
    "C1,-28 -1,-38 -3,-48Z"
)
FACE = (
    "M-8,-4C-8,-13 6,-14 9,-6C9.5,-4 9.5,-2.5 10,-1.5L12.4,2L10,3.4"
    "C10.4,6 9.4,8 8.6,10C6,13 -2,10 -6,5Z"
)
HAIR = "M9,-7C8,-15 -8,-17 -11,-5C-12,2 -9,7 -5,8C-4,4 -4,1 -2,0C2,-2 5,-4 6,-8Z"
SHED_PETAL = "M6,-4C4,3 -8,4 -7,13Q-7,18 -3,17Q-1,22 2,18Q7,19 7,14C5,8 9,3 6,-4Z"
# The petals of the skirt, from back to front: turn from straight down, length, and rim colour.
SKIRT = (
    (78, 80, CRIMSON),
    (-80, 66, CRIMSON),
    (2, 60, WINE),
    (42, 67, SCARLET),
    (-36, 57, SCARLET),
)
SHED = (
    (-88, -38, 18, 130),
    (-106, -68, 12, 200),
    (-62, -88, 11, 100),
    (-52, 66, 17, 50),
    (-14, 76, 12, -30),
    (-88, 82, 11, 120),
    (86, 30, 11, -70),
)


def draw(s: Sketch) -> None:
    with s.at(218, 230):
        s.glow(4, -24, 104, "#ffd98f", 0.55)
        _swirl(s)
        _legs(s)
        _skirt(s)
        _arms(s)
        _torso(s)
        with s.at(7, -76, 1.08, -20):
            _head(s)
        for x, y, length, turn in SHED:
            with s.at(x, y, turn=turn):
                _shed_petal(s, length)
        spark(s, 82, -102, 6, GOLD)


def _swirl(s: Sketch) -> None:
    for trail in ("46,92 0,94 -60,82 -104,56", "-80,-14 -102,-44 -92,-80 -54,-102"):
        s.brush(trail, 2, GOLD, 0.45)
        dust(s, trail, 40, 4, [GOLD, CREAM, CORAL])


def _legs(s: Sketch) -> None:
    slippers = ("M62,94Q72,102 73,92L92,104L80,118Z", "M-96,20Q-112,30 -96,38H-122V20Z")
    for leg, slipper in zip((FRONT_LEG, BACK_LEG), slippers, strict=True):
        s.shape(leg, s.linear(0, 20, 0, 80, SKIN_SHADE, SKIN, SKIN), outline=SKIN_LINE, width=0.8)
        with s.inside(leg):
            s.shape(slipper, CRIMSON)
            s.line("M58,88l12,-1M62,93l3,-12M-96,25l9,11M-96,36l9,-11", CRIMSON, 1)


def _skirt(s: Sketch) -> None:
    with s.at(*WAIST):
        for turn, length, colour in SKIRT:
            with s.at(0, 0, turn=turn):
                _petal(s, length, colour)
        for stamen in range(26):
            reach = s.between(16, 25)
            with s.at(0, 0, turn=-88 + stamen * 7.4):
                s.line(f"M0,4Q2,{reach / 2:.1f} 0,{reach:.1f}", INK, 0.7)
                s.dot(0, reach, 1.3, GOLD, ry=1.8)


def _petal(s: Sketch, length: float, colour: str) -> None:
    """A crinkled fan that hangs from the origin."""
    rim = []
    for step in range(-5, 6):
        reach = length * (1 - 0.17 * (abs(step) / 5) ** 3 + s.between(0, 0.028) * (-1) ** step)
        rim.append((math.sin(step * 0.1) * reach, math.cos(step * 0.1) * reach))
    flank_x, flank_y = length * 0.36, length * 0.45
    outline = blob([(0, 0), (-flank_x, flank_y), *rim, (flank_x, flank_y)])
    silk = s.linear(
        0,
        0,
        0,
        length,
        (INK, 1, 0),
        (WINE, 1, 0.3),
        (colour, 1, 0.62),
        (mix(colour, "#fa8450", 0.6), 1, 1),
    )
    s.shape(outline, silk, outline=WINE, width=0.8)
    for vein in range(15):
        with s.at(0, 0, turn=-24 + 48 * vein / 14):
            crease = [
                (0, length * s.between(0.3, 0.55)),
                (s.between(-1, 1), length * 0.72),
                (0, length * 0.9),
            ]
            s.brush(crease, s.between(0.7, 1.8), s.pick([WINE, WINE, "#ffc08a"]), 0.45)


def _shed_petal(s: Sketch, length: float) -> None:
    with s.at(0, 0, length / 16):
        s.shape(
            SHED_PETAL, s.linear(0, 0, 2, 18, WINE, SCARLET, "#fa8450"), outline=WINE, width=0.6
        )
        s.line("M4,3Q-2,8 -3,15M5,4Q2,10 2,16", WINE, 0.5, 0.5)


def _arms(s: Sketch) -> None:
    for arm, thumb in (
        ("15,-51 30,-57 43,-65 54,-77 62,-87 68,-91 75,-92", "62,-86 67,-86 71,-87"),
        ("2,-52 -14,-51 -28,-50 -42,-55 -53,-60 -60,-61 -67,-58", "-53,-59 -57,-56 -61,-55"),
    ):
        s.brush(thumb, [3, 2, 1], SKIN, outline=SKIN_LINE)
        s.brush(arm, [8.5, 7.5, 6, 5.6, 3.4, 4.2, 0.8], SKIN, outline=SKIN_LINE)


def _torso(s: Sketch) -> None:
    s.shape(SHOULDERS, s.linear(0, -68, 0, -56, SKIN_SHADE, SKIN))
    s.line("M3,-67C4,-61 3,-58 -3,-56M12,-66C11,-60 13,-57 17,-56", SKIN_LINE, 0.8, 0.7)
    s.shape(BODICE, s.linear(20, -48, -2, -18, "#b5d48c", SAGE, TEAL), outline=TEAL)
    s.line("M2,-44Q5,-30 2,-18M10,-42Q9,-30 6,-17M17,-45Q15,-32 10,-17", MINT, 0.8, 0.8)
    s.line("M0,-47l1,-9M17,-48l-1,-8", TEAL, 1.4)
    s.brush("-4,-19 5,-16 15,-18", [3, 4, 3], GOLD)


def _head(s: Sketch) -> None:
    s.brush("-10,-9 -22,-18 -34,-17 -48,-28", [2, 3.5, 2, 0], SCARLET)
    s.brush("-10,-8 -22,-9 -33,-8 -42,-14", [2, 3, 2, 0], CRIMSON)
    s.dot(-11, -11, 6.5, s.linear(-16, -16, -6, -6, PLUM, INK))
    s.shape(FACE, SKIN, outline=SKIN_LINE, width=0.7)
    s.shape(HAIR, s.linear(4, -14, -8, 6, PLUM, INK, INK))
    s.brush("5,-11 -3,-10 -8,-3", 0.9, ROSE, 0.6)
    s.glow(3.5, 4, 5, CORAL, 0.65)
    s.brush("3,-1.5 5.4,0 8,-1.2", 1.2, INK)
    s.brush("7,5.6 8.8,6.4 10.4,5.8", 1.6, CRIMSON)
    leaf(s, -6, -11, 9, -70, SAGE)
    flower(s, -7, -9, 5, CREAM)
