"""In an hourglass, a starry night trickles down and becomes a sunny day."""

from tools.art.kit.geometry import spline
from tools.art.kit.palette import (
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    MINT,
    ROSE,
    SAGE,
    SKY,
    TEAL,
    WHITE,
    WINE,
)
from tools.art.kit.props import cloud, dust, flower, house, leaf, spark, sprig
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.GROUND

BRONZE, OAK = "#a8613a", "#6f3a44"
WAIST = -107

# The glass and its frame are drawn around the waist.
GLASS = (
    "M-34,-94H34C56,-74 50,-42 24,-22C12,-13 4,-8 4,0C4,8 12,13 24,22C50,42 56,74 34,94"
    "H-34C-56,74 -50,42 -24,22C-12,13 -4,8 -4,0C-4,-8 -12,-13 -24,-22C-50,-42 -56,-74 -34,-94Z"
)
NIGHT = "M-56,-84C-30,-90 -14,-78 0,-78C14,-78 30,-90 56,-84V0H-56Z"
MOON = "M4,-13C-14,-14 -18,10 -2,13C4,14 10,11 12,6C0,10 -8,-4 4,-13Z"
PLINTH = "M-58,0Q-66,0 -66,4Q-66,7 -62,8L-66,14Q0,20 66,14L62,8Q66,7 66,4Q66,0 58,0Z"
DRIFT = "M-78,12C-40,0 -10,8 24,0C48,-8 66,-10 88,10Q0,22 -78,12Z"
DUNE = "M-94,12C-70,0 -50,-10 -20,-8C20,-14 60,-6 94,12C50,22 -50,22 -94,12Z"


def draw(s: Sketch) -> None:
    with s.at(210, FEET, 0.92):
        _dune(s)
        with s.at(2, WAIST, turn=3):
            s.glow(0, 54, 92, "#ffe08a", 0.6)
            _glass(s)
            for side in (-1, 1):
                _post(s, side * 57)
            _plinth(s, 93, 0)
            _plinth(s, -93, 180)
            _crest(s)
            _vine(s)
        s.shape(DRIFT, s.linear(0, -10, 0, 16, "#ffe0a6", "#e8b084", ("#c98f8a", 0)))
        sprig(s, 72, 8, 38, 14, TEAL, 5, 10)
        dust(s, "-76,10 0,14 76,10", 50, 3, [CREAM, BRONZE], 1)


def _dune(s: Sketch) -> None:
    s.glow(0, 14, 112, INK, 0.4, ry=14)
    s.shape(DUNE, s.linear(0, -10, 0, 20, "#ffe0a6", "#e8b084", "#a86f90"))
    for x, y in ((-56, 13), (-6, 16), (44, 12), (66, 9)):
        s.brush([(x - 18, y), (x, y - 1.6), (x + 18, y + 1)], 1.3, CREAM, 0.6)


def _glass(s: Sketch) -> None:
    s.shape(GLASS, SKY, 0.45)
    with s.inside(GLASS):
        _night(s)
        _day(s)
        _trickle(s)
        s.line(GLASS, WHITE, 3.5, 0.45)
        s.brush("-34,-84 -40,-62 -29,-36", 4, WHITE, 0.55)
        s.brush("-22,29 -37,48 -40,68", 3.4, WHITE, 0.7)
    s.line(GLASS, INDIGO, 1, 0.8)


def _night(s: Sketch) -> None:
    s.shape(NIGHT, s.linear(0, -86, 0, 0, "#232a62", INDIGO, "#8a55a0"))
    for eddy in ("42,-72 28,-46 8,-26 1,-4", "-42,-58 -20,-36 -4,-18", "8,-74 20,-62 12,-42 0,-24"):
        s.brush(eddy, 7, "#8fa8e8", 0.25)
        dust(s, eddy, 36, 5, [CREAM, GOLD, SKY], 1)
    s.glow(-12, -58, 26, "#ffe9a8", 0.55)
    with s.at(-12, -58, turn=-12):
        s.shape(MOON, s.linear(0, -12, -8, 12, "#fffbe6", "#ffd45e"))
    for x, y, radius in ((22, -66, 4.4), (12, -40, 3.4), (34, -54, 2.4), (-8, -30, 2.6)):
        spark(s, x, y, radius)


def _day(s: Sketch) -> None:
    sky = (("#8a55a0", 1, 0), (ROSE, 1, 0.22), ("#9fd4e4", 1, 0.5), ("#fff0b8", 1, 0.95))
    s.shape("M-56,0H56V94H-56Z", s.linear(0, 0, 0, 70, *sky))
    s.glow(0, 56, 36, "#fff6c0", 0.95)
    for turn in range(-90, 91, 20):
        with s.at(0, 58, turn=turn):
            s.brush("0,-15 0,-20 0,-27", 2.2, GOLD)
    s.dot(0, 58, 12.5, s.radial("#fff6c0", "#ffd45e", "#f5a03c"))
    cloud(s, 30, 50, 10, 7, WHITE, ROSE)
    s.shape("M-56,62Q-30,54 -6,68Q26,54 56,64V94H-56Z", s.linear(0, 58, 0, 80, "#7fb8a8", MINT))
    s.shape("M-56,78Q-10,64 20,72T56,68V94H-56Z", s.linear(0, 68, 0, 90, "#d9dc84", SAGE))
    s.shape("M-56,74Q-20,76 10,94H-56Z", s.linear(0, 74, 0, 94, SAGE, TEAL))
    s.brush("0,70 9,76 3,83 16,95", [1, 4, 6, 10], CREAM, 0.9)
    house(s, 26, 79, 12, 10, CREAM, CORAL, 8)
    for x, y, height in ((-30, 78, 19), (-22, 80, 14), (37, 79, 15)):
        s.brush([(x, y), (x, y - height / 2), (x, y - height)], [3.6, 5.6, 0], TEAL)
    dust(s, "-36,84 -14,88 30,87", 34, 2.6, [CREAM, CORAL, GOLD], 1.2)


def _trickle(s: Sketch) -> None:
    s.brush("0,-8 0,14 0,46", [7, 3.4, 1.6], s.linear(0, 0, 0, 46, "#6a4c9c", INDIGO, CORAL))
    dust(s, "0,-14 0,14 0,44", 44, 1.3, [CREAM, GOLD], 0.9)
    spark(s, 0, 0, 4)


def _post(s: Sketch, x: float) -> None:
    brass = s.linear(x - 5, 0, x + 5, 0, "#ffe9a8", "#e8a840", BRONZE)
    for end in (-1, 1):
        turned = [6, 9, 4, 3.4, 4, 5, 7.5, 3.4]
        s.brush([(x, end * 94), (x, end * 48), (x, 0)], turned, brass, outline=BRONZE)
        for y in (90, 66, 7):
            s.line(f"M{x - 3.6},{end * y}h7.2", BRONZE, 2.2)
    s.dot(x, 0, 5.4, brass)
    s.dot(x, 0, 2.8, TEAL)


def _plinth(s: Sketch, y: float, turn: float) -> None:
    with s.at(0, y, turn=turn):
        s.shape(PLINTH, s.linear(-66, 0, 66, 0, OAK, "#c8505a", WINE, OAK), outline=OAK)
        s.line("M-62,1H62M-65,14Q0,20 65,14", GOLD, 1.8)
        for x in range(-50, 51, 20):
            s.line(f"M{x - 7},6q7,9 14,0", GOLD, 0.9)
            s.dot(x, 6, 1.4, CREAM)


def _crest(s: Sketch) -> None:
    for mirror in (False, True):
        with s.at(0, -110, mirror=mirror):
            s.brush(
                "2,-1 14,-10 28,-5 40,-1 47,-4 48,-10 43,-13 39,-9",
                [4, 4.4, 3, 1],
                GOLD,
                outline=BRONZE,
            )
    s.dot(0, -119, 8, s.radial("#ffe9a8", GOLD, BRONZE))
    s.dot(0, -119, 4.4, INDIGO)
    spark(s, 0, -119, 3)


def _vine(s: Sketch) -> None:
    trail = "-68,116 -66,92 -53,70 -62,48 -52,24 -62,0 -54,-22 -66,-42"
    s.brush(trail, [2.4, 1.8, 0.8], TEAL)
    for index, (x, y) in enumerate(spline(trail, 3)):
        angle = s.between(-170, -130) if index % 2 else s.between(-70, -30)
        leaf(s, x, y, s.between(8, 12), angle, s.pick([SAGE, TEAL, "#8fb860"]), fullness=0.45)
    for x, y in ((-67, 92), (-62, 46), (-61, -2), (-66, -42)):
        flower(s, x, y, 6.5, s.pick([ROSE, "#e2608c"]))
