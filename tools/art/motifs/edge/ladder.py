"""A girl swings out from a bending ladder to hang up the stars, while her dog waits below."""

import math
from itertools import pairwise

from tools.art.kit.geometry import spline
from tools.art.kit.palette import (
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    PLUM,
    ROSE,
    TEAL,
    WHITE,
    WINE,
)
from tools.art.kit.props import cloud, dust, flower, grass, islet, leaf, spark, sprig, star
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.EDGE

SKIN = "#ffdcbc"
WALNUT = "#7a4238"
BLUSH = "#c9786a"
LEFT_RAIL = "38,458 29,380 30,300 40,226 56,160 76,108 96,68"
RIGHT_RAIL = "76,458 66,382 65,304 73,232 86,168 102,117 118,76"
DRESS = (
    "M29,-67C24,-60 22,-54 18,-51C6,-54 -6,-52 -17,-57C-17,-50 -11,-48 -11,-42"
    "C-6,-40 -5,-33 1,-32C6,-26 12,-28 17,-23C22,-22 26,-25 30,-23C32,-32 30,-38 31,-44"
    "C38,-49 42,-55 41,-61Z"
)
HEM = "-16,-56 -10,-42 2,-32 17,-24 29,-24"
FACE = "M-9,-4C-8,-13 8,-13 9.6,-4Q9.6,-1 12,1Q12,2.6 10,3C10,8 6,11 0,10.4C-7,9 -10,3 -9,-4Z"
HAIR = "M10.5,-5C10,-17 -12,-17 -12,-2C-12,3 -10,7 -6,8C-3,5 -2,2 -2,-2C2,-2 5,-4 6,-7Z"
DOG = (
    "M22,0C32,-12 24,-32 10,-42C5,-47 6,-54 4,-60C2,-68 -6,-72 -12,-71L-25,-78"
    "C-30,-76 -28,-68 -22,-62C-18,-57 -14,-54 -14,-48C-19,-38 -16,-28 -13,-22L-13,-4"
    "C-19,-4 -19,1 -15,1H-6L-4,-16L0,-4C-5,-3 -4,1 0,1Z"
)
MIST = (
    (92, 82, 44, "#dcc8ec"),
    (104, 78, 36, "#f5dcec"),
    (108, 48, 42, "#f9dce4"),
    (150, 54, 46, "#f9e4e8"),
    (192, 64, 42, "#e4d0f0"),
    (60, 66, 38, "#d4c4ec"),
)
# Where each thread starts, its length, and the star's radius.
HUNG_STARS = ((193, 76, 122, 10), (206, 74, 30, 10), (221, 72, 92, 8), (52, 72, 28, 7))


def draw(s: Sketch) -> None:
    islet(s, 80, FEET, 59)
    sprig(s, 30, FEET + 4, 50, -10, TEAL)
    for x, y, length, radius in HUNG_STARS:
        s.line(f"M{x},{y}v{length}", "#d9a860", 0.9)
        s.dot(x, y + length * 0.6, 1.6, CREAM)
        star(s, x, y + length + radius * 0.7, radius)
    s.line("M176,70V120", "#d9a860", 0.9)
    _ladder(s)
    _cloud(s)
    with s.at(82, 318, 1.1):
        _basket(s)
    with s.at(60, 268, 1.55):
        _girl(s)
    star(s, 176, 124, 14)
    dust(s, "100,310 116,330 112,356 100,376", 50, 4)
    for x, y, radius in ((118, 334, 5), (106, 366, 4)):
        star(s, x, y, radius)
    with s.at(108, FEET + 5, 0.88):
        _dog(s)
    grass(s, 80, FEET + 6, 48, 30, 11)
    for x in (34, 56, 82, 126):
        flower(s, x, FEET + s.between(6, 12), 4.5)


def _cloud(s: Sketch) -> None:
    s.glow(134, 62, 116, "#9a8cd0", 0.7, ry=36)
    cloud(s, 126, 68, 76, 34, "#f9dce0", "#8478c4")
    cloud(s, 186, 74, 44, 26, "#e4ccec", "#7a70bc")
    cloud(s, 76, 78, 40, 20, "#dcc8ec", "#7a70bc")
    cloud(s, 128, 86, 52, 22, "#ffece0", "#b48cc4")
    for x, y, reach, mist in MIST:
        s.glow(x, y, reach, mist, 0.95, ry=reach * 0.42)
    s.glow(170, 86, 54, "#ffd98f", 0.55, ry=16)
    for x, y in ((56, 38), (212, 34)):
        spark(s, x, y, 4, GOLD)


def _ladder(s: Sketch) -> None:
    wood = s.linear(0, 458, 0, 80, "#b5683f", "#e0a058", "#f5cf88")
    rungs = zip(spline(LEFT_RAIL, 4)[1:], spline(RIGHT_RAIL, 4)[1:], strict=True)
    for (left, left_y), (right, right_y) in rungs:
        middle = (left + right) / 2, (left_y + right_y) / 2 + s.between(0, 1.5)
        rung = [(left - 4, left_y - 1), middle, (right + 4, right_y + 1)]
        s.brush(rung, [4, 3.4, 4], wood, outline=WALNUT)
    for rail in (LEFT_RAIL, RIGHT_RAIL):
        s.brush(rail, [7.5, 6, 4], wood, outline=WALNUT)
        s.brush(rail, 1.2, CREAM, 0.5)
        for x, y in spline(rail, 4)[1:]:
            s.dot(x, y, 0.9, WALNUT)
        # Lashings: it takes several ladders to reach the sky.
        for x, y in spline(rail, 8)[7:30:10]:
            s.line(f"M{x - 4:.1f},{y - 3:.1f}l8,1m-8,2l8,1m-8,2l8,1", s.pick([TEAL, WINE]), 1.7)


def _girl(s: Sketch) -> None:
    for leg, toe in (("14,-36 7,-19 1,-4", 0), ("8,-42 -7,-27 -23,-36", 112)):
        s.brush(leg, [9, 6.4, 4], CREAM, outline=PLUM)
        stripes = spline(leg, 5)
        for (x, y), (next_x, next_y) in pairwise(stripes[1:]):
            with s.at(x, y, turn=math.degrees(math.atan2(next_y - y, next_x - x))):
                s.dot(0, 0, 0.9, INDIGO, ry=2.9)
        with s.at(*stripes[-1], turn=toe):
            s.shape("M-3,-3h6l0,3q7,1 6,4h-13Z", WINE, outline=INK, width=0.6)
    _arm(s, "38,-62 52,-69 63,-80", "62,-79 66,-84 69,-89")
    s.shape(DRESS, s.linear(38, -64, 0, -30, "#f5865a", "#d63f40", WINE), outline=WINE)
    with s.inside(DRESS):
        for fold in ("20,-49 6,-48 -10,-46", "22,-47 12,-39 2,-33", "26,-45 23,-35 19,-25"):
            s.brush(fold, 2.4, PLUM, 0.45)
        dust(s, "-6,-49 8,-38 26,-32", 30, 4, [CREAM], 1)
    for x, y in spline(HEM, 4):
        s.dot(x - 0.5, y + 0.5, 2, CREAM)
    s.brush("18,-52 25,-48 31,-44", [3, 3.6, 3], GOLD)
    s.brush("35,-64 39,-72", [5, 5], SKIN)
    with s.at(41, -79, turn=-12):
        _head(s)
    _arm(s, "32,-61 21,-63 9,-68", "10,-68 5,-69.5 0,-72")
    s.brush("31,-67 36,-64 41,-64", [3.4, 4.6, 3.4], TEAL)


def _arm(s: Sketch, sleeve: str, hand: str) -> None:
    s.brush(hand, [3.2, 3.4, 4.4, 2], SKIN, outline=BLUSH)
    s.brush(sleeve, [7, 5.6, 4.6], "#ee6a4c", outline=WINE)


def _head(s: Sketch) -> None:
    auburn = s.linear(6, -14, -30, 4, "#c9703c", "#8f4a3a", "#5f3458")
    for plait in ("-8,-7 -16,-13 -25,-12 -33,-18", "-8,2 -16,0 -24,-4 -33,-3"):
        s.brush(plait, [6, 5, 3, 4.6, 0], auburn)
        s.brush(plait, 0.8, GOLD, 0.6)
        for angle in (-80, 90):
            leaf(s, *spline(plait, 1)[2], 5, angle, TEAL, fullness=0.5)
    s.shape(FACE, SKIN, outline=BLUSH, width=0.6)
    s.shape(HAIR, auburn)
    s.brush("-9,-5 -4,-11 4,-11", 1.2, GOLD, 0.6)
    s.line("M3.6,-0.4q1.8,-2.2 3.6,0", INK, 0.9)
    s.shape("M5.4,5Q7.6,5.8 9.6,5.2Q8,9 5.4,5Z", WINE)
    s.glow(2.4, 3.6, 4.5, CORAL, 0.7)


def _basket(s: Sketch) -> None:
    with s.at(0, 0, turn=14):
        s.glow(0, -4, 34, "#ffe08a", 0.8)
        s.line("M-13,0Q-22,-16 -16,-22Q4,-26 13,0", WALNUT, 1.4)
        for x, y in ((-9, -3), (8, -3), (0, -8), (0, 0)):
            star(s, x, y, 6.5, "#ffd95e")
        wicker = s.linear(-14, 0, 14, 0, "#eab566", "#a8613a")
        s.shape("M-15,0H15Q14,17 0,17Q-14,17 -15,0Z", wicker, outline=WALNUT)
        s.line("M-14,6H14M-11,12H11M-8,0l2,16M0,0V17M8,0l-2,16", WALNUT, 0.6, 0.8)
        s.line("M-15,0H15", WALNUT, 2.4)


def _dog(s: Sketch) -> None:
    s.brush("20,-5 33,-11 36,-28", [6, 6, 0], "#c9804a", outline=WALNUT)
    s.shape(DOG, s.linear(-14, -60, 22, 0, WHITE, CREAM, "#d4b4c0"))
    with s.inside(DOG):
        s.dot(20, -28, 14, "#c9804a")
        s.dot(-2, -64, 11, "#d99a5c")
        s.glow(-14, -60, 6, CORAL, 0.5)
    s.line(DOG + "M14,-21C3,-22 0,-12 5,-4H0", WALNUT, 0.9, 0.8)
    s.shape("M-3,-67C6,-70 14,-58 12,-48C4,-46 -3,-56 -3,-67Z", WALNUT)
    s.dot(-26, -76.5, 2.7, INK)
    s.dot(-11, -66.5, 1.5, INK)
    s.line("M-24,-68q4,5 8,5", WALNUT, 0.8)
    s.line("M-14,-47Q-4,-42 7,-45", "#d63f40", 3.4)
    star(s, -12, -40, 3.6)
    s.glow(-12, -30, 8, ROSE, 0.3)
