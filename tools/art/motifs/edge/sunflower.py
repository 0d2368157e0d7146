"""The tallest sunflower is a gramophone, and it plays petals and small birds."""

import math

from tools.art.kit.geometry import spline
from tools.art.kit.palette import (
    BLUE,
    CORAL,
    CREAM,
    GOLD,
    INK,
    PLUM,
    ROSE,
    SAGE,
    TEAL,
    WHITE,
    WINE,
    mix,
)
from tools.art.kit.props import dust, grass, islet, leaf
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.EDGE
INSET = 16  # Clear of the edge, so that it can also stand mid-picture.

BRASS = "#a8613a"
AMBER = "#ee9434"
LEMON = "#ffdf6e"
PINE = "#1f5560"
GOLDEN_ANGLE = 2.39996
HORN = "M0,-44C-26,-22 -52,-12 -88,-7L-88,7C-52,12 -26,22 0,44Z"
PETAL = "M0,-4C8,-10 20,-8 32,1C20,8 8,10 0,4Z"
LEAF = "M0,0C-2,-14 14,-20 28,-14C40,-9 46,2 56,10C42,10 34,20 20,19C8,18 -2,12 0,0Z"


def draw(s: Sketch) -> None:
    with s.at(INSET, 0):
        _sunflower(s)


def _sunflower(s: Sketch) -> None:
    islet(s, 58, FEET, 55)
    _stalk(s, "76,452 84,400 86,350 100,306", 5.5)
    _stalk(s, "22,452 20,400 14,360 20,330", 4.5)
    _stalk(s, "52,420 56,350 42,280 28,222 34,190 50,174", 10)
    for blade in ((36, 250, 0.95, -16), (36, 262, 0.66, -138), (84, 376, 0.7, 14)):
        _leaf(s, *blade)
    _leaf(s, 52, 384, 0.6, -150)
    _leaf(s, 34, 194, 0.7, -112)
    _bloom(s, 102, 304, 0.8, 16)
    _bloom(s, 19, 326, 0.54, -20)
    with s.at(122, 128, turn=-32):
        _horn(s)
    _cabinet(s)
    _song(s)
    grass(s, 58, FEET + 5, 44, 28, 13)


def _stalk(s: Sketch, spine: str, width: float) -> None:
    green = s.linear(0, 450, 0, 170, TEAL, SAGE, "#b4c460")
    s.brush(spine, [width, width * 0.9, width * 1.2], green, outline=PINE)
    s.brush(spine, width * 0.22, "#e4eca0", 0.7)


def _leaf(s: Sketch, x: float, y: float, size: float, turn: float) -> None:
    with s.at(x, y, size, turn):
        s.line("M0,4Q6,-2 14,0", SAGE, 3)
        with s.at(12, 0):
            s.shape(LEAF, s.linear(20, -18, 26, 20, "#b9d078", SAGE, TEAL), outline=PINE)
            s.brush("0,0 26,1 54,9", [2, 1.3, 0], CREAM, 0.7)
            s.line("M5,0q4,-9 13,-13M16,0q6,-7 14,-9M29,2l10,-3", PINE, 0.6, 0.7)
            s.line("M5,0q1,9 8,15M16,0q2,9 9,16M29,2q2,6 6,11", PINE, 0.6, 0.7)


def _petals(s: Sketch, rx: float, ry: float, count: int, size: float) -> None:
    """Two rings of petals round an ellipse, foreshortened with it."""
    for offset, colours in ((0.5, (WINE, AMBER, GOLD)), (0, (AMBER, "#ffcb45", LEMON))):
        for index in range(count):
            angle = (index + offset) * math.tau / count
            x, y = math.cos(angle) * rx, math.sin(angle) * ry
            length = size * s.between(0.88, 1.1) * (0.4 + 0.6 * math.hypot(x, y) / ry)
            with s.at(x, y, length, math.degrees(math.atan2(y, x)) + s.between(-7, 7)):
                s.shape(PETAL, s.linear(0, 0, 30, 0, *colours), outline=BRASS, width=0.6)
                s.line("M2,-1.5Q10,-3 19,-1M2,1.5Q10,3 17,2", CORAL, 0.5, 0.5)


def _bloom(s: Sketch, x: float, y: float, size: float, turn: float) -> None:
    with s.at(x, y, size, turn):
        _petals(s, 17, 19, 14, 0.9)
        s.dot(0, 0, 19, s.radial("#4a3358", "#6b3a48", BRASS), ry=20)
        for seed in range(90):
            reach, angle = 1.9 * math.sqrt(seed), seed * GOLDEN_ANGLE
            s.dot(math.cos(angle) * reach, math.sin(angle) * reach, 0.5 + seed / 130, GOLD, 0.8)


def _horn(s: Sketch) -> None:
    s.glow(10, 0, 104, "#ffe08a", 0.5)
    s.shape(HORN, s.linear(-30, -28, -30, 28, GOLD, "#fff0b0", AMBER, "#94485a"), outline=BRASS)
    for rib in (-0.6, -0.2, 0.2, 0.6):
        s.line(f"M0,{rib * 44}C-26,{rib * 22} -52,{rib * 12} -88,{rib * 7}", BRASS, 0.8, 0.7)
    s.line("M-86,-7.5q-3,7.5 0,15M-78,-8.5q-3,8.5 0,17", BRASS, 3)
    with s.at(10, 0):
        _petals(s, 26, 46, 21, 1.05)
        s.dot(0, 0, 30, BRASS, ry=50)
        s.dot(0, 0, 28.5, s.linear(-24, 0, 28, 0, "#4a3358", WINE, AMBER, LEMON), ry=48.5)
        for rib in range(16):
            x, y = math.cos(rib * math.tau / 16) * 27, math.sin(rib * math.tau / 16) * 47
            s.line(f"M-13,0Q{x * 0.6:.1f},{y * 0.3:.1f} {x:.1f},{y:.1f}", LEMON, 0.9, 0.6)
            s.dot(x, y, 1.7, CREAM)
        s.glow(-13, 0, 16, INK, 1, ry=24)


def _cabinet(s: Sketch) -> None:
    with s.at(52, FEET + 2):
        wood = s.linear(-32, -30, 32, 0, "#d9744a", WINE, "#5f3458")
        s.shape("M-30,-4V-30H30V-4Z", wood, outline=INK)
        s.line("M-23,-24H23V-10H-23Z", GOLD, 0.8)
        for angle in range(0, 360, 30):
            leaf(s, 0, -17, 6.5, angle, GOLD)
        s.shape("M-34,0v-5h68v5ZM-34,-29v-4l6,-6h56l6,6v4Z", "#c9804a", outline=INK)
        s.dot(0, -39, 30, INK, ry=7)
        s.line("M-24,-39a24,5 0 0 0 30,5M24,-39a24,5 0 0 0 -14,-4.6", "#9a94d4", 0.8)
        s.dot(0, -39, 10, CORAL, ry=2.8)
        s.brush("0,-39 2,-50 4,-64", [9, 9, 9], s.linear(0, -39, 0, -64, TEAL, (TEAL, 0)))
        for colour, width in ((BRASS, 3.4), (LEMON, 1.6)):
            s.line("M30,-18h12v-12h8", colour, width)
        s.line("M50,-30h6", WINE, 5)


def _song(s: Sketch) -> None:
    for trail in ("132,120 176,92 192,52 214,36", "134,124 186,118 204,136 222,128"):
        s.brush(trail, 2, CREAM, 0.7)
        dust(s, trail, 26, 6)
        for x, y in spline(trail, 3)[3:]:
            spot = s.around(x, 4), s.around(y, 10)
            leaf(s, *spot, s.between(7, 12), s.between(0, 360), s.pick([GOLD, AMBER, LEMON]))
    birds = ((146, 118, 0.7, -24, TEAL), (204, 68, 1.1, -28, BLUE), (212, 160, 0.95, -4, CORAL))
    for bird in (*birds, (222, 108, 0.6, -14, PLUM), (194, 200, 0.6, 10, TEAL)):
        _bird(s, *bird)


def _bird(s: Sketch, x: float, y: float, size: float, turn: float, colour: str) -> None:
    dark = mix(colour, INK, 0.45)
    with s.at(x, y, size, turn):
        s.shape("M2,-3C6,-10 4,-17 0,-22C-2,-14 -4,-8 -4,-2Z", dark)
        body = "M14,-3C12,-9 5,-8 2,-4C-4,-2 -12,-1 -24,-3L-16,2L-23,8L-9,4C0,9 11,6 14,-3Z"
        s.shape(body, s.linear(0, -4, 2, 7, colour, colour, CREAM), outline=dark, width=0.6)
        wing = "M3,-1C2,-12 -8,-19 -18,-20l3,5l-3,0l5,5l-2,1l5,4L-5,1Z"
        s.shape(wing, s.linear(0, 0, -16, -20, colour, mix(colour, WHITE, 0.6)), 1, dark, 0.6)
        s.shape("M13,-5l6,-2l-4,3.5l4,1l-6,1Z", AMBER)
        s.dot(10, -4, 1, INK)
        s.glow(9, 0, 3.5, ROSE, 0.9)
