"""A festival dragon, its body a string of glowing paper lanterns, chases a pearl."""

import math

from tools.art.kit.geometry import Point, oval, polyline, spline
from tools.art.kit.palette import CORAL, CREAM, GOLD, INK, MINT, TEAL, WHITE, WINE, mix
from tools.art.kit.props import dust, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Facing, Zone

ZONE = Zone.SKY
FACING = Facing.LEFT

JADE = "#4fb0a0"
SPINE = "-72,-30 -56,0 -66,36 -42,66 -4,54 12,12 32,-28 68,-32 86,2 98,36 122,38 134,12"
PAPERS = ("#e2482f", "#f08a30", "#d9456a")
SKULL = (
    "M16,-10C10,-22 -6,-25 -16,-17C-22,-11 -30,-9 -36,-13C-42,-19 -52,-14 -51,-5"
    "C-50,3 -42,5 -32,4C-22,4 -14,6 -8,4C-14,13 -26,15 -40,13C-40,21 -26,24 -10,22"
    "C10,22 22,8 16,-10Z"
)
FLAME = "M0,-5C10,-11 18,-2 26,-5C31,-7 34,-10 36,-15C38,0 28,6 19,5C12,4 6,7 0,5Z"


def draw(s: Sketch) -> None:
    with s.at(214, 132, 0.98):
        lanterns = _lantern_places()
        for (x, y), _, size in lanterns:
            s.glow(x, y, size * 2.9, "#ffd469", 0.6)
        dust(s, "-110,40 -50,96 20,70 56,10 100,70 140,-30", 70, 8, [GOLD, CORAL, CREAM])
        s.line(polyline(spline(SPINE)), WINE, 2)
        _tail(s)
        for x, y, turn in ((-70, 38, 52), (-38, 74, -20), (62, -22, 14), (90, 32, 22)):
            with s.at(x, y, 1 if x < 0 else 0.82, turn):
                _leg(s)
        for index, ((x, y), heading, size) in reversed(list(enumerate(lanterns))):
            with s.at(x, y, size / 20, heading):
                _lantern(s, PAPERS[index % len(PAPERS)])
            if index in (4, 5, 9, 13):
                _tassel(s, x + 2, y + size * 0.9)
        with s.at(-84, -42, 1.05, -6):
            _mane(s)
            _head(s)
        s.glow(-140, 6, 28, "#ffe9a8", 0.9)
        s.shape(oval(-140, 6, 7, 7), s.radial(WHITE, CREAM, GOLD), outline=CORAL, width=0.6)
        for x, y, radius in ((-14, -8, 4.5), (52, 52, 5), (106, -46, 4)):
            spark(s, x, y, radius, GOLD)


def _lantern_places() -> list[tuple[Point, float, float]]:
    """The middle, heading and radius of each lantern, shrinking from neck to tail."""
    curve = spline(SPINE, 40)
    places: list[tuple[Point, float, float]] = []
    for index, (x, y) in enumerate(curve[20:-1], 20):
        size = 20 - 12 * (index / len(curve)) ** 2
        if not places or math.dist((x, y), places[-1][0]) > size * 1.56:
            next_x, next_y = curve[index + 1]
            places.append(((x, y), math.degrees(math.atan2(next_y - y, next_x - x)), size))
    return places


def _lantern(s: Sketch, paper: str) -> None:
    crest = "M-9,-16C-8,-26 0,-31 11,-33C6,-27 8,-22 9,-16Z"
    s.shape(crest, s.linear(0, -16, 6, -32, TEAL, JADE, MINT), outline=TEAL)
    s.shape("M-17,-7h34v14h-34Z", GOLD, outline=WINE)
    globe = "M-14,-8C-12,-24 12,-24 14,-8V8C12,24 -12,24 -14,8Z"
    s.shape(globe, s.radial("#fffbe0", "#ffd45e", mix(paper, GOLD, 0.3), paper), outline=WINE)
    for bulge in (-19, -11, -4, 4, 11, 19):
        s.line(
            f"M-14,{bulge * 0.36:.1f}Q0,{bulge * 1.3:.1f} 14,{bulge * 0.36:.1f}", WINE, 0.6, 0.45
        )
    s.line("M-14,-8v16M14,-8v16", WINE, 2)


def _tassel(s: Sketch, x: float, y: float) -> None:
    with s.at(x, y):
        s.line("M0,0v10", WINE, 0.8)
        s.brush("0,10 1,17 3,25", [2, 5, 4], s.linear(0, 10, 0, 25, WINE, CORAL))
        s.dot(0, 10, 2.1, GOLD)


def _leg(s: Sketch) -> None:
    s.brush("4,20 12,23 19,19", [7, 4, 0], JADE)
    for claw in ("-9,31 -16,28 -21,31", "-9,31 -16,34 -18,40", "-9,31 -9,38 -5,42"):
        s.brush(claw, [4, 3, 0], GOLD, outline=WINE)
    s.brush("0,0 5,15 3,24 -10,32", [14, 9, 6, 6], s.linear(0, 6, 0, 32, WINE, CORAL), outline=WINE)


def _tail(s: Sketch) -> None:
    for turn, scale, colour in (
        (-112, 0.8, TEAL),
        (-44, 0.7, TEAL),
        (-78, 1.1, JADE),
        (-76, 0.6, GOLD),
    ):
        with s.at(133, 14, scale, turn):
            s.shape(FLAME, s.linear(0, 0, 36, 0, colour, mix(colour, CREAM, 0.4)), outline=TEAL)


def _mane(s: Sketch) -> None:
    for turn in (78, 52, -38, 28, -16, 6):
        with s.at(6, 0, 1.2, turn):
            s.shape(FLAME, s.linear(6, 0, 36, 0, TEAL, JADE, MINT), outline=TEAL, width=0.7)
            s.brush("8,-2 20,1 31,-3", 1, CREAM, 0.7)
    for x, colour in ((-8, "#d99a3c"), (1, "#ffd98f")):
        with s.at(x, -18):
            s.brush("7,-14 4,-23 7,-31", [4, 3, 0.6], colour, outline="#a8613a")
            s.brush("-2,2 6,-13 20,-22 32,-34", [6, 4.5, 0.6], colour, outline="#a8613a")
    for x in (-30, -22, -13):
        s.brush([(x, 19), (x + 1, 28), (x + 9, 35)], [8, 5, 0], JADE, outline=TEAL)


def _head(s: Sketch) -> None:
    s.shape("M-40,2L-6,0L-10,14L-36,15Z", "#6f2448")
    s.brush("-14,9 -30,10 -42,8 -48,11", [4, 3.5, 0], "#f58f9c")
    s.shape("M-42,4l2,5l3,-5ZM-33,4l2,4l2,-4ZM-25,4l2,4l2,-3.6Z", WHITE)
    s.shape(SKULL, s.linear(-20, -22, -8, 24, "#f9903f", "#e2482f", WINE))
    with s.inside(SKULL):
        s.glow(-42, -6, 18, GOLD, 0.8)
        s.glow(0, 6, 15, "#ffd45e", 0.8)
        for x, y in ((8, -8), (12, -2), (7, 1), (11, 8), (5, 11), (0, 16)):
            s.line(f"M{x},{y - 3}q4,3 0,6", GOLD, 0.8, 0.9)
        s.brush("-51,-1 -40,3 -20,3 -8,3 -3,-1", 3, GOLD)
        s.brush("-40,15 -26,21 -6,21", 4, GOLD)
    s.line(SKULL, WINE, 1, 0.9)
    s.shape("M-19,-8Q-13,-17 -3,-12Q-8,-4 -19,-8Z", CREAM, outline=INK)
    s.dot(-12, -10, 3, INK)
    s.dot(-13, -11, 0.9, WHITE)
    s.brush("-22,-14 -14,-20 -4,-19 6,-25", [1, 5, 4, 0], CREAM, outline=WINE)
    s.brush("-46,-8 -43,-11 -40,-8 -43,-6", 1.8, WINE)
    s.brush("-44,-13 -52,-26 -42,-38 -32,-36 -34,-29", [2.2, 1.6, 0.4], "#e8a030")
    s.brush("-37,-2 -48,14 -40,32 -28,44 -30,56", [2.2, 1.6, 0.4], "#e8a030")
