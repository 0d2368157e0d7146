"""A gentleman octopus rises from his pool, lifts his hat and pours the tea."""

import math
from itertools import pairwise

from tools.art.kit.geometry import Point, oval, spline
from tools.art.kit.palette import (
    BLUE,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    MINT,
    PLUM,
    ROSE,
    TEAL,
    WHITE,
    WINE,
    mix,
)
from tools.art.kit.props import dust, flower, leaf, pool, ripples
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.EDGE
SCALE = 0.865

PEACH = "#f9b890"
CRIMSON = "#c43c5c"
MULBERRY = "#862c68"
DUSK = "#4a2c6c"
CHINA_BLUE = "#3f5fa8"
HEAD = (
    "M82,366C90,356 92,346 90,336C80,332 78,318 85,310C80,298 50,288 46,248"
    "C43,214 62,184 90,184C126,184 152,222 149,262C148,280 141,292 143,304"
    "C154,308 155,326 145,333C143,344 146,354 152,364"
)
MANTLE = HEAD + "Q148,384 118,388Q88,386 82,366Z"
MERIDIANS = (
    "84,186 58,216 60,262 96,302",
    "86,186 76,220 82,264 105,302",
    "88,186 96,220 105,262 114,304",
    "90,186 115,216 126,260 123,301",
    "92,186 130,210 143,256 133,298",
)
# Each arm's spine, its girth, and the radius of its last curl: clockwise if positive.
FAR_ARMS = (
    ("100,356 62,364 32,336 24,284 30,226 26,172 44,126 78,112", 21, 15),
    ("134,356 164,346 174,306 168,254 164,210 178,182", 20, 12),
    ("108,366 100,404 84,434 76,462", 22, 0),
    ("128,366 138,400 140,432 150,462", 22, 0),
)
RISING_ARM = ("180,462 199,436 198,400 202,368 226,353", 16, 11)
NEAR_ARMS = (
    ("100,356 84,390 62,420 36,422 22,400", 24, 15),
    ("136,356 148,386 150,416 160,438 180,436", 23, -11),
    ("110,362 108,400 96,436 70,456 44,456", 24, 10),
    ("124,362 126,394 120,424 112,448 120,468", 22, -9),
)
POT = "M-13,-17C-30,-10 -28,16 -12,20H12C28,16 30,-10 13,-17Z"
SPOUT = "M-22,10C-38,8 -32,-8 -44,-12L-41,-16C-26,-14 -30,-3 -21,-3Z"


def draw(s: Sketch) -> None:
    with s.at(-4, FEET * (1 - SCALE), SCALE):
        _octopus(s)


def _octopus(s: Sketch) -> None:
    _pool(s)
    _hat(s)
    for arm in FAR_ARMS:
        _arm(s, *arm, shade=0.25)
    _teapot(s)
    _arm(s, *RISING_ARM, shade=0.15)
    for x in (77, 148, 182):
        _eddy(s, x)
    for arm in NEAR_ARMS:
        _arm(s, *arm)
    _head(s)
    with s.at(115, 324, 0.66):
        _bow_tie(s)
    _cup(s)
    ripples(s, 108, FEET + 14, 70, 9)
    for x, y, radius in ((176, 140, 4), (186, 122, 2.6), (54, 324, 3.4), (60, 310, 2.2)):
        s.dot(x, y, radius, s.radial((MINT, 0.1), (MINT, 0.3), BLUE))


def _pool(s: Sketch) -> None:
    s.shape(oval(112, 464, 96, 17), s.linear(0, 446, 0, 482, MINT, "#3f9fb0", BLUE), 0.5)
    pool(s, 112, FEET + 4, 90)


def _eddy(s: Sketch, x: float) -> None:
    """The water closes over an arm."""
    s.dot(x, 463, 17, s.linear(0, 455, 0, 471, "#8fccd0", "#6aa8c4"), ry=7.5)
    s.brush([(x - 18, 455), (x, 459), (x + 18, 455)], 3.4, WHITE, 0.9)
    dust(s, [(x - 13, 454), (x + 13, 454)], 12, 2, (WHITE, MINT), 1.5)


def _curled(spine: str, radius: float) -> list[Point]:
    """The spine, continued as a tightening spiral."""
    curve = spline(spine, 7)
    (last_x, last_y), (x, y) = curve[-2:]
    heading = math.atan2(y - last_y, x - last_x)
    for step in range(20 if radius else 0):
        heading += math.copysign(0.4, radius)
        stride = abs(radius) * 0.46 * 0.93**step
        x, y = x + math.cos(heading) * stride, y + math.sin(heading) * stride
        curve.append((x, y))
    return curve


def _arm(s: Sketch, spine: str, girth: float, curl: float, shade: float = 0) -> None:
    """An arm with a pale underside and suckers on the outside of its curl."""
    curve, side = _curled(spine, curl), -math.copysign(1, curl)
    tip = 1.2 if curl else girth * 0.6
    colours = [mix(colour, DUSK, shade) for colour in (MULBERRY, CRIMSON, "#ec6c58")]
    s.brush(curve, [girth, tip], s.linear(*curve[0], *curve[-1], *colours), outline=DUSK)
    for index, ((x, y), (next_x, next_y)) in enumerate(pairwise(curve[2:-2]), 2):
        width = girth + (tip - girth) * index / len(curve)
        with s.at(x, y, width / 10, math.degrees(math.atan2(next_y - y, next_x - x))):
            s.glow(0, -side * 2.6, 5, DUSK, 0.3, ry=2.6)
            s.dot(s.between(-1, 1), -side * s.between(0, 3), s.between(0.3, 0.7), GOLD, 0.85)
            if index % 2 == 0 or width < 15:
                s.dot(0, side * 3.8, 2, mix(PEACH, PLUM, shade), ry=1.7)
                s.dot(0, side * 3.9, 0.8, WINE)


def _head(s: Sketch) -> None:
    skin = s.linear(120, 184, 116, 388, "#e8645c", CRIMSON, CRIMSON, MULBERRY, (MULBERRY, 0, 1))
    s.shape(MANTLE, skin)
    with s.inside(MANTLE):
        s.glow(50, 262, 62, DUSK, 0.85, ry=84)
        s.glow(126, 226, 40, "#ffb870", 0.6, ry=50)
        s.glow(120, 324, 42, "#ffb08c", 0.95, ry=28)
        _brocade(s)
        s.brush("98,190 124,202 140,228", 4, CREAM, 0.55)
    s.line(HEAD, DUSK, 1.1, 0.85)
    for x, size in ((99, 1), (139, 0.85)):
        with s.at(x, 318, size):
            s.dot(0, -1, 10, s.linear(0, -10, 0, 7, MULBERRY, "#f5907c", PEACH), ry=8.5)
            s.brush("-10,0 -4,5.4 4,5.4 10,0", 2.6, INK)
    s.brush("114,335 120,338 126,335", 1.7, DUSK)
    s.dot(139, 318, 11, WHITE, 0.2)
    s.line(oval(139, 318, 11, 11), GOLD, 1.7)
    s.line("M148,325C158,344 148,362 134,356", GOLD, 0.9)


def _brocade(s: Sketch) -> None:
    """Strings of ringed spots, swelling with the mantle."""
    for meridian in MERIDIANS:
        spots = spline(meridian, 4)
        for index, (x, y) in enumerate(spots[1:], 1):
            radius = 1 + 3.6 * math.sin(math.pi * index / len(spots)) ** 2
            if index % 2:
                s.dot(x, y, radius * 0.45, CREAM, 0.9)
                continue
            s.dot(x, y, radius + 1.1, GOLD, 0.9)
            s.dot(x, y, radius, DUSK)
            s.dot(x, y, radius * 0.5, "#5fc8c0")
    dust(s, "70,220 100,250 120,290", 110, 20, (PEACH, GOLD), 0.9)


def _bow_tie(s: Sketch) -> None:
    for mirror in (False, True):
        with s.at(6, 48, mirror=mirror):
            silk = s.linear(0, -10, 14, 12, "#4fb8a8", TEAL, INDIGO)
            s.shape("M0,-2Q12,-13 22,-12Q26,0 22,12Q12,13 0,3Z", silk, outline=INK)
            for x, y in ((10, -3), (18, -7), (19, 1), (12, 4), (18, 8)):
                s.dot(x, y, 1.3, CREAM)
    s.dot(6, 48, 4.4, GOLD, ry=5.4)


def _hat(s: Sketch) -> None:
    with s.at(117, 146, 1.05, 18):
        felt = s.linear(-22, 0, 22, 0, INDIGO, "#7480c4", INDIGO, INK)
        s.shape("M-19,0Q-17,-24 -23,-44Q0,-52 23,-44Q17,-24 19,0Z", felt, outline="#9a94d4")
        s.shape("M-19,-3L-18.5,-14Q0,-10 18.5,-14L19,-3Z", GOLD)
        s.shape("M-36,-7Q-26,-1 0,-3Q26,-1 36,-7Q34,7 0,7Q-34,7 -36,-7Z", felt, outline="#9a94d4")
        leaf(s, 11, -12, 22, -60, MINT, fullness=0.2)
        flower(s, 10, -10, 7, ROSE)


def _teapot(s: Sketch) -> None:
    s.glow(226, 270, 58, "#ffd469", 0.5)
    s.brush("240,228 242,254 236,290 232,326", [3, 4, 2.6, 2.4], GOLD, outline="#c9802c")
    with s.at(204, 212, 0.9, 42, mirror=True):
        for colour, width in ((PLUM, 5), (CREAM, 3.4)):
            s.line("M20,-9C42,-18 42,12 20,11", colour, width)
        china = s.linear(-20, -14, 22, 20, WHITE, CREAM, "#b9aed2")
        s.shape(SPOUT, china, outline=PLUM)
        s.shape(POT, china, outline=PLUM)
        s.shape("M-13,-17Q0,-30 13,-17Z", CHINA_BLUE, outline=PLUM)
        s.dot(0, -26, 3, GOLD)
        s.line("M-14,-17H14M-12,20H12", GOLD, 2.4)
        flower(s, 0, 2, 9, CHINA_BLUE)
        for x, angle in ((9, -30), (9, 30), (-9, 150), (-9, 210)):
            leaf(s, x, 2, 11, angle, BLUE)


def _cup(s: Sketch) -> None:
    with s.at(230, 346, 0.95):
        china = s.linear(-18, 0, 18, 0, WHITE, CREAM, "#b9aed2")
        for colour, width in ((PLUM, 3.6), (CREAM, 2.2)):
            s.line("M15,-18C28,-21 26,-7 11,-7", colour, width)
        s.shape("M-26,-2H26Q18,5 0,5Q-18,5 -26,-2Z", china, outline=PLUM)
        s.shape("M-18,-22H18C18,-8 12,-4 7,-2H-7C-12,-4 -18,-8 -18,-22Z", china, outline=PLUM)
        s.dot(0, -22, 18, GOLD, ry=4)
        s.dot(0, -22, 15.5, "#c9743a", ry=2.8)
        flower(s, 0, -11, 6, CHINA_BLUE)
        s.brush("10,-26 17,-38 13,-50 21,-64", 3.4, WHITE, 0.75)
        dust(s, "-6,-26 0,-30 6,-26", 10, 2, [GOLD])
