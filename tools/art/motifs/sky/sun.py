"""A contented sun unravels its own rays and knits them into a long striped scarf."""

import math
from itertools import pairwise

from tools.art.kit.geometry import oval, polyline, spline, stroke_outline
from tools.art.kit.palette import CORAL, CREAM, GOLD, INDIGO, INK, PLUM, TEAL, WHITE, WINE, mix
from tools.art.kit.props import dust, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.SKY

RUST = "#b5552f"
DISC = oval(0, 0, 48, 48)
RAY = "M42,-10C54,-14 59,-3 68,-5C75,-7 80,-4 86,2C78,-1 75,4 68,6C59,9 54,5 42,10Z"
SCARF = "0,63 2,88 22,116 60,119 96,97 130,96 160,112 192,104"
STRIPES = (CORAL, GOLD, CREAM, GOLD, WINE, "#f58f58", CREAM, TEAL)
YARNS = (
    ("66,-25 84,-34 102,-26 101,-10 89,-13 96,-26 114,-14 108,24 72,58 36,69 12,61", CORAL),
    ("64,5 80,4 88,18 76,40 50,62 28,66 10,62", "#eda02f"),
)


def draw(s: Sketch) -> None:
    with s.at(154, 116, 0.94):
        s.glow(0, 0, 114, "#ffd469", 0.75)
        _rays(s)
        _disc(s)
        with s.at(2, 0, turn=-5):
            _face(s)
        _scarf(s)
        _knitting(s)
        with s.at(116, 78, 1.05):
            _bluebird(s)
        dust(s, "70,-56 124,-34 134,20 180,66", 34, 7)
        spark(s, 132, -22, 4.5, GOLD)
        spark(s, 166, 56, 3.5, GOLD)


def _rays(s: Sketch) -> None:
    for angle in range(153, 346, 24):
        with s.at(0, 0, turn=angle + 12):
            fill = s.linear(46, 0, 74, 0, CORAL, "#d04a58")
            s.shape("M44,-9Q58,-6 75,0Q58,6 44,9Z", fill, outline=WINE, width=0.6)
    for angle in range(153, 322, 24):
        with s.at(0, 0, turn=angle):
            s.shape(RAY, s.linear(46, 0, 86, 0, "#ffd866", GOLD, CORAL), outline=RUST, width=0.7)
            s.brush("49,-4 60,0 72,-2", 1.8, CREAM, 0.8)
            s.brush("49,4 60,4 72,1", 0.9, CORAL, 0.6)
    for ray in ("40,-12 54,-17 68,-26", "42,6 54,8 67,4"):
        s.brush(ray, [20, 10, 2], s.linear(44, 0, 70, 0, "#ffd866", "#f08f3c"), outline=RUST)
    for yarn, colour in YARNS:
        thread = polyline(spline(yarn))
        s.line(thread, mix(colour, WINE, 0.5), 2.6)
        s.line(thread, colour, 1.7)


def _disc(s: Sketch) -> None:
    s.shape(DISC, s.linear(-24, -42, 26, 48, "#fff3b8", "#ffd45e", "#f2903f"))
    with s.inside(DISC):
        s.glow(-6, -10, 42, "#fffbe0", 0.7)
        dust(s, "-42,-14 -32,30 6,44 40,18 40,-20", 110, 3.5, [CORAL, "#e09a38"], 0.8)
        s.brush("-39,-14 -28,-33 -6,-42", 3.5, WHITE, 0.7)
    s.line(DISC, RUST, 1, 0.8)


def _face(s: Sketch) -> None:
    for mirror in (False, True):
        with s.at(0, 0, mirror=mirror):
            s.glow(27, 14, 16, CORAL, 0.7)
            s.brush("9,-21 18,-24 28,-19", 1.7, RUST, 0.8)
            s.shape(oval(17, -2, 11.5, 10.5), WHITE, 0.25, outline=WINE, width=1.1)
            s.line("M28.5,-4L45,-10", WINE, 0.9, 0.7)
            s.brush("9,-4 17,0.5 25,-4", 2.2, INK)
            s.line("M17,1v2.6M20.5,0l1,2.6M23,-2l2,2", INK, 0.7)
            s.brush("11,19 13.5,20 14.5,23", 1, RUST)
    s.line("M-5.5,-3Q0,-7 5.5,-3", WINE, 1.1, 0.8)
    s.brush("2,0 5,10 1,14 -4,12.5", 1.5, RUST)
    s.brush("-12,21 0,26.5 12,21", 2.3, WINE)
    s.brush("-4,30 0,31 4,30", 1.8, CORAL, 0.6)


def _scarf(s: Sketch) -> None:
    spine = spline(SCARF, 8)
    outline = stroke_outline(SCARF, [30, 30])
    for tassel in range(9):
        with s.at(188 + tassel * 1.25, 92 + tassel * 3, turn=s.between(-32, -12)):
            s.brush("-3,0 7,1 17,-2", [3, 2.6, 0.6], s.pick([CORAL, WINE, GOLD]))
    s.shape(outline, GOLD)
    with s.inside(outline):
        for row, ((x, y), (next_x, next_y)) in enumerate(pairwise(spine)):
            with s.at(x, y, turn=math.degrees(math.atan2(next_y - y, next_x - x))):
                _row(s, STRIPES[row // 2 % len(STRIPES)])
        s.glow(48, 136, 44, PLUM, 0.5, ry=20)
        s.glow(156, 128, 36, PLUM, 0.45, ry=18)
    s.line(outline, WINE, 0.9, 0.8)


def _row(s: Sketch, colour: str) -> None:
    s.shape("M0,-17h8v34h-8Z", colour)
    stitches = "".join(f"M0.5,{y - 1.8}l2.8,1.8l-2.8,1.8" for y in range(-12, 13, 5))
    s.line(stitches, mix(colour, INK, 0.45), 0.7, 0.55)


def _knitting(s: Sketch) -> None:
    for mirror in (False, True):
        with s.at(0, 0, mirror=mirror):
            s.brush("-22,52 18,63 58,74", [1, 3, 2.8], "#6a5aa0", outline=INK)
            s.shape(oval(59, 74, 3.6, 3.6), TEAL, outline=INK, width=0.6)
            sleeve = s.linear(40, 24, 34, 68, "#f7ab48", "#ffd866")
            s.brush("39,27 52,42 48,57 35,64", [11, 10, 7], sleeve, outline=RUST)
            mitten = "M39,59C32,56 25,59 25,65C26,72 36,73 40,66Z"
            s.shape(mitten, "#ffe08a", outline=RUST, width=0.8)
            s.line("M29,66l1,4M33,66.5l1,3.6", RUST, 0.6)
    for x in range(-13, 14, 4):
        s.line(f"M{x},{58 + abs(x) * 0.16}v7", CORAL, 2.2)


def _bluebird(s: Sketch) -> None:
    s.line("M-2,-4v5M2,-4v5", INK, 0.8)
    body = "M-11,-16C-10,-24 0,-24 2,-16C6,-13 13,-15 20,-20L19,-13C10,-1 -12,2 -11,-16Z"
    s.shape(body, s.linear(2, -20, -7, -3, "#4f8fc8", "#7fc0dc", CREAM), outline=INDIGO, width=0.7)
    s.shape("M-3,-13Q4,-15 12,-11Q2,-3 -3,-13Z", INDIGO, 0.8)
    s.shape("M-10.5,-19l-5,1l4.6,2.4Z", CORAL)
    s.dot(-6.6, -18, 1, INK)
