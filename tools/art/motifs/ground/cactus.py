"""A flowering cactus reaches for a red balloon, which leans in against all good sense."""

from tools.art.kit.geometry import Points, oval, spline, stroke_outline
from tools.art.kit.palette import (
    BLUE,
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
    mix,
)
from tools.art.kit.props import dust, flower, leaf, spark
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.GROUND

TRUNK = (
    "M-52,-54C-60,-90 -60,-134 -48,-166C-40,-188 -20,-196 -6,-188C8,-180 6,-160 0,-142"
    "C-8,-116 -12,-84 -10,-54Z"
)
REACHING_ARM = "M-14,-84C14,-78 40,-92 47,-122C50,-137 33,-142 28,-128C23,-110 8,-103 -12,-107Z"
SHY_ARM = "M-52,-80C-80,-78 -94,-98 -91,-126C-89,-140 -73,-139 -73,-125C-74,-108 -68,-100 -52,-101Z"
POT = "M-62,-50C-76,-30 -64,-8 -52,0L-54,5Q-30,11 -6,5L-8,0C4,-8 16,-30 2,-50Z"
BALLOON = "M0,38C-14,32 -33,14 -33,-6C-33,-26 -18,-37 0,-37C18,-37 33,-26 33,-6C33,14 14,32 0,38Z"
STRING = (
    "M71,-152C84,-130 62,-112 72,-92C82,-74 96,-88 86,-92C70,-94 52,-56 66,-36C72,-26 66,-14 62,-6"
)
RUG = "M-82,-5H74L94,16H-98Z"
HEART = "M0,10C-16,0 -11,-13 -3,-9Q-1,-8 0,-5Q1,-8 3,-9C11,-13 16,0 0,10Z"
RIND = "#245a5c"


def draw(s: Sketch) -> None:
    with s.at(210, FEET, 0.95):
        _rug(s)
        s.glow(16, -176, 66, "#ffd469", 0.7)
        _cactus(s)
        _face(s)
        _pot(s)
        _string(s)
        with s.at(56, -191, turn=-21):
            _balloon(s)
        for x, y, scale, turn in ((8, -208, 0.6, -12), (0, -227, 0.38, -22)):
            with s.at(x, y, scale, turn):
                s.shape(HEART, "#ee7a8c", outline=WINE)
        spark(s, 15, -168, 4.4, GOLD)


def _rug(s: Sketch) -> None:
    s.glow(0, 12, 118, INK, 0.4, ry=17)
    for step in range(8):
        y = -4 + step * 2.7
        s.line(f"M{-82 - step * 2},{y:.1f}l-5,1M{74 + step * 2.6:.1f},{y:.1f}l5,1", GOLD, 1.1)
    s.shape(RUG, s.linear(0, -5, 0, 16, "#f6b070", "#dc6860"), outline=WINE)
    with s.inside(RUG):
        s.line("M-100,-2H100M-100,13H100", TEAL, 2.2)
        for x in range(-84, 90, 21):
            s.shape(f"M{x - 10},6l10,-5l10,5l-10,5Z", CREAM)
            s.shape(f"M{x - 4},6l4,-2l4,2l-4,2Z", PLUM)
        s.glow(-26, 6, 48, PLUM, 0.8, ry=9)


def _rib(s: Sketch, course: Points, width: float) -> None:
    s.brush(course, width, TEAL, 0.4)
    with s.at(width * 0.6, 0):
        s.shape(stroke_outline(course, width * 0.5), "#e0f0b0", 0.5)


def _spines(s: Sketch, course: Points, steps: int, turn: float, colour: str = CREAM) -> None:
    for x, y in spline(course, steps):
        with s.at(x, y, s.between(0.8, 1.1), turn + s.between(-14, 14)):
            s.line("M0,0l5,0M0,0l3.4,-3M0,0l3.4,3", colour, 0.7)
            s.dot(0, 0, 1, CREAM)


def _blossom(s: Sketch, x: float, y: float, size: float, turn: float) -> None:
    with s.at(x, y, size / 10, turn):
        for colour, length, fan in (("#c8407c", 10, 30), ("#f47ca0", 8.6, 24), ("#fcd0c4", 6, 17)):
            for petal in (-3, 3, -2, 2, -1, 1, 0):
                leaf(s, 0, 0, length, -90 + petal * fan, mix(colour, CREAM, s.between(0, 0.2)))
        dust(s, "-1.4,-2 1.4,-2", 9, 0.8, [GOLD], 0.7)


def _cactus(s: Sketch) -> None:
    green = s.linear(30, -170, -90, -80, "#c4dc84", "#7fbc78", "#3f9478", "#2f6c84")
    for arm, ribs in (
        (SHY_ARM, ("-54,-86 -78,-94 -85,-130", "-54,-95 -73,-102 -79,-130")),
        (REACHING_ARM, ("-10,-90 24,-96 42,-130", "-10,-100 18,-104 35,-131")),
    ):
        s.shape(arm, green, outline=RIND)
        for rib in ribs:
            _rib(s, rib, 2.6)
    s.shape(TRUNK, green)
    with s.inside(TRUNK):
        for rib in (
            "-46,-52 -51,-110 -42,-162 -20,-190",
            "-36,-52 -39,-110 -33,-152 -26,-174",
            "-26,-52 -27,-100 -21,-140",
            "-17,-52 -16,-96 -8,-136",
        ):
            _rib(s, rib, 3.6)
    s.line(TRUNK, RIND, 1, 0.8)
    _spines(s, "-55,-68 -57,-116 -49,-162", 4, 180, "#c9934a")
    _spines(s, "-76,-86 -89,-104 -91,-124", 2, 170, "#c9934a")
    _spines(s, "4,-84 28,-93 44,-114", 2, 50, "#c9934a")
    _spines(s, "-41,-68 -45,-110 -38,-154", 3, -100)
    _spines(s, "-24,-70 -24,-98 -20,-126", 2, -70)
    _spines(s, "-5,-132 -9,-118", 1, 0, "#c9934a")
    _spines(s, "-60,-92 -77,-102 -82,-122", 2, -110)
    _spines(s, "2,-95 22,-102 35,-120", 2, -50)
    _blossom(s, -34, -183, 24, -32)
    _blossom(s, -82, -134, 14, -8)
    _blossom(s, 39, -134, 16, 16)


def _face(s: Sketch) -> None:
    with s.at(-12, -163, turn=-6):
        s.glow(-8, 8, 10, "#f4687c", 0.85)
        s.brush("-11,-3 -5.6,0.6 0,-3", 2.1, INK)
        s.brush("7,-4 11,-1.6 15,-5", 1.8, INK)
        s.line("M-9.6,-1.4l-2,2M-7,0l-1,2.4", INK, 0.7)
        s.brush("0,7 5,10 10,6.4", 1.6, WINE)


def _pot(s: Sketch) -> None:
    s.shape(POT, s.linear(-70, 0, 10, 0, "#d0c0d8", CREAM, WHITE, "#f0d8c0"), outline=INDIGO)
    with s.inside(POT):
        s.line("M-70,-4Q-30,6 10,-4", BLUE, 7)
        s.line("M-70,-9Q-30,1 10,-9", GOLD, 1.6)
        for x in range(-66, 10, 8):
            s.dot(x, -43 - (x + 30) ** 2 / 300, 4, "#3f5fa8", ry=4.6)
        for mirror in (False, True):
            with s.at(-30, -22, mirror=mirror):
                s.brush("8,4 20,7 31,0 29,-9 22,-7 24,-2", 2.4, "#3f5fa8")
                for x, y, angle in ((12, 2, -60), (17, 7, 40), (27, 4, 20)):
                    leaf(s, x, y, 9, angle, TEAL)
    flower(s, -30, -22, 14, "#3f5fa8")
    flower(s, -30, -22, 8.6, GOLD, CORAL)
    rim = "M-66,-58Q-30,-51 6,-58Q10,-53 5,-48Q-30,-40 -65,-48Q-70,-53 -66,-58Z"
    s.shape(rim, s.linear(-66, 0, 6, 0, "#b8504c", "#f59a60"), outline=WINE)
    for x, y in spline("-60,-52 -30,-49 0,-52", 4):
        s.dot(x, y, 1.2, CREAM)


def _string(s: Sketch) -> None:
    s.line(STRING, "#c9706c", 1.1)
    s.shape(oval(62, -1, 11, 7), s.linear(0, -8, 0, 6, "#d8cce0", "#7c70a8"), outline=INDIGO)
    s.line("M62,-8q-2,7 0,14M62,-8c-10,-9 -10,3 0,0c10,-9 10,3 0,0", WINE, 1)
    for x, y in ((30, -62), (38, -36)):
        leaf(s, x, y, 8, s.between(10, 70), "#f47ca0", fullness=0.4)


def _balloon(s: Sketch) -> None:
    s.shape("M0,36l-5,8q5,2 10,0Z", WINE)
    s.shape(BALLOON, s.linear(-24, -26, 26, 26, "#ff8c68", "#e43c40", "#9c2c58"))
    with s.inside(BALLOON):
        s.glow(-24, 6, 30, "#ffc080", 0.6)
        s.brush("28,-12 24,12 6,31", 3.4, ROSE, 0.5)
        s.glow(0, 12, 9, "#ffc4c0", 0.8)
    s.line(BALLOON, WINE, 1, 0.85)
    s.brush("-25,-13 -19,-25 -6,-31", 5, WHITE, 0.75)
    s.dot(1, -31, 1.8, WHITE, 0.75)
    s.brush("-10,0 -4,3.6 2,0", 2.1, INK)
    s.brush("-27,-1 -23,2 -18,0", 1.8, INK)
    s.line("M0.4,1.6l2,2M-2.4,3l1,2.4", INK, 0.7)
    s.brush("-20,11 -15,14.4 -9,12", 1.6, INK, 0.85)
