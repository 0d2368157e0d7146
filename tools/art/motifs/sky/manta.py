"""A gliding manta ray, patterned like a flying carpet, takes its luggage on holiday."""

import math

from tools.art.kit.geometry import polygon, polyline, spline
from tools.art.kit.palette import (
    CORAL,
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
from tools.art.kit.props import dust, flower, leaf, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.SKY

BACK = (
    "M50,45C32,44 14,58 -14,70C-52,86 -100,82 -134,48C-98,56 -68,40 -56,12"
    "C-52,2 -52,-6 -56,-13C-60,-22 -52,-27 -45,-27C-43,-35 -31,-37 -22,-31"
    "C16,-32 44,-62 30,-118C68,-98 88,-62 83,-30C81,-16 88,-6 96,2"
    "C108,14 108,30 98,41C88,52 74,54 64,50Q57,46 50,45Z"
)
BELLY = "M103,30C102,48 88,60 68,63C48,70 24,70 -6,78C-54,94 -106,84 -134,48L-60,60L40,20Z"
HEAD_FINS = ("84,2 101,9 114,18 120,30 116,40", "57,39 68,51 76,62 86,68 97,65")
# The trailing edge of each wing, from its tip, and the border that is woven along it.
HEMS = ("-134,48 -104,49 -77,37 -59,17 -53,-2", "30,-118 33,-88 24,-59 4,-39 -20,-31")
BORDERS = ("-128,53 -102,57 -72,44 -53,20 -52,-6", "35,-112 41,-87 31,-54 8,-32 -23,-30")
SPINE = "-50,-28 -20,-12 20,6 56,20 88,34"


def draw(s: Sketch) -> None:
    with s.at(214, 138, 0.88, -6):
        s.glow(-4, -10, 144, "#ffe9b8", 0.75, ry=120)
        _tail(s)
        _fringe(s)
        _belly(s)
        _back(s)
        _head_fins(s)
        _face(s)
        _luggage(s)
        dust(s, "-70,10 -100,0 -126,-24", 36, 7, (GOLD, MINT, CREAM))
        for x, y, radius in ((-104, 12, 4), (104, -62, 4), (30, 88, 3.5)):
            spark(s, x, y, radius, GOLD)


def _tail(s: Sketch) -> None:
    whip = "-42,-22 -66,-36 -94,-38 -118,-48 -128,-70 -122,-92"
    s.brush(whip, [11, 4.6, 3.2, 2.4, 1.4], s.linear(-44, 0, -120, -70, "#3585ac", "#5fc4c0"))
    with s.at(-122, -91, 1.3, -140):
        _tassel(s)


def _tassel(s: Sketch) -> None:
    s.shape("M0,0C-3,3 -2,7 -4,11Q0,13 4,11C2,7 3,3 0,0Z", GOLD, outline=WINE, width=0.5)
    s.line("M-1,6l-.6,5M1,6l.6,5M-2,4h4", WINE, 0.5, 0.8)
    s.dot(0, 1, 1.7, CORAL)


def _fringe(s: Sketch) -> None:
    for hem in HEMS:
        for x, y in spline(hem, 8)[3:]:
            thread = [(x + 2, y + 1), (x - 3, y - 3), (x - 7, y - s.between(3, 6))]
            s.brush(thread, [1.8, 1.4, 0.3], s.pick([GOLD, "#e89c40"]))
    for x, y, turn in ((-133, 48, 30), (31, -117, 60)):
        with s.at(x, y, 1.4, turn):
            _tassel(s)


def _belly(s: Sketch) -> None:
    s.shape(BELLY, s.linear(0, 46, 6, 90, WHITE, CREAM, "#e6b8c4"), outline=PLUM)
    for x in range(22, 54, 7):
        y = 59 - (x - 22) * 0.26
        s.brush([(x, y), (x + 1, y + 6), (x + 5, y + 11)], 1.5, PLUM, 0.55)


def _back(s: Sketch) -> None:
    s.shape(BACK, s.linear(-70, 90, 60, -100, "#6a6cc8", "#3494c4", "#38acc0", "#6a84d4"))
    with s.inside(BACK):
        s.glow(88, 26, 62, "#9fecd4", 0.95)
        for flank in ("-54,-8 -10,22 46,42", "-24,-32 30,-20 82,-4"):
            for width in (24, 16, 8):
                s.brush(flank, width, INDIGO, 0.13)
        for width in (40, 30, 20, 10):
            s.brush(SPINE, width, "#9fe8d4", 0.17)
        for edge in ("50,45 20,54 -14,69 -66,78 -120,59", "84,-12 83,-44 68,-84 34,-116"):
            s.brush(edge, 9, MINT, 0.5)
        for shoulder in ("50,26 34,32 16,46 -2,52", "68,10 60,0 63,-16 70,-32"):
            s.brush(shoulder, [0, 8, 4, 0], CREAM, 0.4)
            dust(s, shoulder, 30, 3, (CREAM, WHITE), 1.2)
        dust(s, SPINE, 90, 9, (CREAM, MINT), 1)
        for border in BORDERS:
            _border(s, border)
        _medallion(s, -30, 44, 1, -24)
        _medallion(s, 55, -50, 0.74, -72)
    s.line(BACK, INDIGO, 1, 0.85)


def _head_fins(s: Sketch) -> None:
    for course in HEAD_FINS:
        curve = spline(course)
        skin = s.linear(*curve[0], *curve[20], ("#5fc4c8", 0), "#6fd0c8", "#5fc4c8", "#48acc8")
        s.brush(curve[8:], [13, 15.5, 14, 10, 2.5], INDIGO, 0.8)
        s.brush(course, [18, 15, 13.4, 10.4, 1], skin)
        s.brush(curve[10:-2], 3.4, CREAM, 0.55)


def _border(s: Sketch, course: str) -> None:
    s.brush(course, [6, 15, 17, 14, 1], GOLD)
    s.brush(course, [3, 12, 14, 11, 0], s.linear(-110, 60, 40, -90, CORAL, WINE, CORAL))
    for index, (x, y) in enumerate(spline(course, 4)[2:-2]):
        if index % 2:
            s.dot(x, y, 1.2, GOLD)
        else:
            flower(s, x, y, 4.2, CREAM, TEAL)


def _medallion(s: Sketch, x: float, y: float, size: float, turn: float) -> None:
    with s.at(x, y, size, turn):
        for mirror in (False, True):
            with s.at(0, 0, mirror=mirror):
                vine = spline("18,0 28,1 38,-2" if not mirror else "18,0 34,4 52,0", 3)
                s.line(polyline(vine), GOLD, 0.8)
                for spot in vine[1::2]:
                    for angle in (-45, 45):
                        leaf(s, *spot, 6, angle, s.pick([GOLD, ROSE]))
        for radius, dye in ((21, GOLD), (19, WINE), (13, CREAM), (10, CORAL), (5, GOLD)):
            angles = [step * math.tau / 64 for step in range(64)]
            reaches = [(a, radius * (1 - 0.22 * abs(math.sin(a * 4)))) for a in angles]
            s.shape(polygon((r * math.cos(a), r * math.sin(a) * 0.7) for a, r in reaches), dye)


def _face(s: Sketch) -> None:
    for x, y, size in ((69, 33, 1), (91, 15, 0.85)):
        with s.at(x, y, size, -22):
            s.glow(-2, 8, 9, ROSE, 0.9, ry=6)
            s.brush("-6,-2 -2,2 3,2 6,-1", 2.2, INK)
    s.brush("80,42 89,42 96,36 99,28", 1.7, INDIGO)


def _luggage(s: Sketch) -> None:
    s.glow(6, 11, 34, INK, 0.5, ry=11)
    with s.at(-12, -2, 0.8, -12):
        _parasol(s)
    for x, y, width, height, turn, leather in (
        (6, 10, 40, 19, 13, "#f0b060"),
        (10, -9, 30, 14, 8, "#f8d0c0"),
    ):
        with s.at(x, y, 1, turn):
            _suitcase(s, width / 2, height, leather)


def _suitcase(s: Sketch, half: float, height: float, leather: str) -> None:
    box = (
        f"M{-half},-3V{3 - height}q0,-3 3,-3H{half - 3}q3,0 3,3V-3q0,3 -3,3H{3 - half}q-3,0 -3,-3Z"
    )
    lit, shade = mix(leather, CREAM, 0.4), mix(leather, PLUM, 0.4)
    s.shape(box, s.linear(0, -height, 4, 0, lit, leather, shade), outline=INK, width=0.7)
    s.line(f"M{-half},{-height * 0.7}H{half}", INK, 0.6, 0.6)
    s.line(f"M-4,{-height}v-3h8v3", "#8a4438", 1.6)
    s.shape(f"M-5,{-height * 0.5}l9,-1.5l1,{height * 0.35}l-9,1.5Z", CREAM, outline=WINE, width=0.4)
    for x in (-half * 0.58, half * 0.58):
        s.line(f"M{x},-1V{1 - height}", "#8a4438", 2.4)
        s.line(f"M{x},{-height * 0.7}v2", GOLD, 2)
    s.dot(-half * 0.82, -height * 0.28, half * 0.13, CREAM)


def _parasol(s: Sketch) -> None:
    s.brush("0,0 0,-50 0,-106", [2.4, 2, 1.6], "#e9b878", outline=PLUM)
    with s.at(0, -72):
        for panel in range(8):
            left, right = -44 + panel * 11, -33 + panel * 11
            hem_left, hem_right = (6 * (1 - (x / 44) ** 2) for x in (left, right))
            gore = (
                f"M0,-29Q{left * 0.85},-26 {left},{hem_left}"
                f"C{left},{hem_left + 8} {right},{hem_right + 8} {right},{hem_right}"
                f"Q{right * 0.85},-26 0,-29Z"
            )
            cloth = (WHITE, CREAM, "#f5cfb4") if panel % 2 else ("#ffdf78", GOLD, CORAL)
            s.shape(gore, s.linear(0, -29, 0, 14, *cloth), outline=WINE, width=0.6)
            s.dot(left + 5.5, (hem_left + hem_right) / 2 + 9, 1.4, CORAL)
        s.brush("0,-35 -8,-38 -14,-35 -22,-38", [6, 4, 0], TEAL)
