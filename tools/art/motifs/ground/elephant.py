"""A painted elephant takes great care in watering one tiny, glowing flower."""

from tools.art.kit.geometry import spline
from tools.art.kit.palette import (
    BLUE,
    CORAL,
    CREAM,
    GOLD,
    INK,
    MINT,
    PLUM,
    ROSE,
    SAGE,
    SKY,
    TEAL,
    WHITE,
    WINE,
)
from tools.art.kit.props import dust, flower, grass, leaf, spark
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.GROUND

BODY = (
    "M0,-122C-20,-130 -52,-128 -70,-112C-88,-96 -90,-70 -85,-48C-82,-32 -84,-16 -86,-2"
    "Q-74,4 -60,-1C-61,-14 -58,-28 -54,-41C-42,-36 -28,-36 -16,-40C-15,-26 -14,-14 -17,0"
    "Q-4,5 10,0C7,-16 9,-36 13,-56C24,-70 24,-100 0,-122Z"
)
HEAD = (
    "M-6,-128C2,-148 30,-152 44,-134C52,-124 52,-114 58,-110C63,-108 64,-116 68,-123"
    "C74,-134 90,-133 95,-120C99,-108 95,-92 90,-79L81,-82C84,-92 87,-106 84,-115"
    "C82,-120 79,-118 78,-113C75,-98 68,-86 54,-86C48,-86 44,-86 40,-85"
    "C38,-78 32,-73 22,-73C0,-74 -14,-104 -6,-128Z"
)
EAR = (
    "M14,-132C4,-148 -22,-150 -34,-134C-43,-120 -34,-108 -30,-98C-26,-88 -22,-76 -10,-72"
    "C2,-70 4,-86 10,-94C17,-104 20,-120 14,-132Z"
)
BLANKET = "M-72,-112C-56,-127 -34,-130 -16,-127L-16,-70C-30,-60 -56,-60 -72,-70Q-77,-92 -72,-112Z"
EARTH = "M-99,9C-84,-5 -40,-8 0,-7C40,-8 86,-6 101,9C60,22 -60,22 -99,9Z"
HIDE = "#5f4a8a"


def draw(s: Sketch) -> None:
    with s.at(210, FEET, 0.96):
        _earth(s)
        _far_side(s)
        _body(s)
        _blanket(s)
        _head(s)
        _ear(s)
        _bird(s)
        _watering(s)
        grass(s, -30, 6, 62, 20, 10, ["#c9934a", SAGE, "#a8613a"])


def _earth(s: Sketch) -> None:
    s.glow(0, 13, 122, INK, 0.4, ry=17)
    s.shape(EARTH, s.linear(0, -8, 0, 20, "#f8d898", "#e0a070", "#a8607c"), outline="#a8607c")
    s.glow(-30, 1, 66, PLUM, 0.55, ry=8)
    dust(s, "-80,9 0,11 80,9", 60, 2.4, [CREAM, "#a8613a"], 1)
    s.glow(80, 3, 22, SAGE, 1, ry=7)


def _far_side(s: Sketch) -> None:
    shade = s.linear(0, -50, 0, 0, "#54478a", "#8a74b0")
    s.shape("M-64,-50C-58,-32 -56,-18 -56,-4Q-45,0 -34,-4C-37,-18 -36,-32 -36,-50Z", shade, 1, HIDE)
    raised = "M6,-70C20,-66 36,-56 39,-44C40,-34 36,-24 32,-16Q20,-16 13,-25L18,-39L4,-44Z"
    s.shape(raised, shade, outline=HIDE)
    with s.inside(raised):
        s.brush("13,-34 24,-27 38,-26", [3, 3], GOLD)
        for x, y in ((21, -19), (28, -16)):
            s.dot(x, y, 3, "#e6d6e0")
    s.brush("-82,-92 -92,-78 -93,-58", [5, 3, 2], "#8a74b0", outline=HIDE)
    for angle in (72, 92, 110):
        leaf(s, -93, -60, 14, angle, PLUM, fullness=0.2)


def _body(s: Sketch) -> None:
    s.shape(BODY, s.linear(0, -126, -50, 6, "#cdbce4", "#a398d2", "#7c78b8"))
    with s.inside(BODY):
        s.glow(14, -74, 30, HIDE, 0.7)
        s.glow(-36, -36, 30, "#c9709c", 0.6, ry=18)
        s.brush("-54,-60 -52,-50 -54,-40", 1.8, HIDE, 0.7)
        s.brush("-18,-58 -17,-48 -16,-38", 1.8, HIDE, 0.7)
        for x in (-72, -3):
            flower(s, x, -40, 7.5, CREAM, CORAL)
            for offset in range(-12, 13, 4):
                s.dot(x + offset, -25 - offset**2 / 70, 1, CREAM)
                leaf(s, x + offset, -17, 5, -90, CREAM, 0.85)
            s.brush([(x - 14, -16), (x, -14), (x + 14, -16)], [4, 4], GOLD, outline=WINE)
            for offset in (-5, 2, 9):
                s.dot(x + offset, 0, 3, CREAM, ry=4.6)
    s.line(BODY, HIDE, 1, 0.85)


def _blanket(s: Sketch) -> None:
    s.shape(BLANKET, s.linear(-40, -128, -50, -60, "#5fbab0", TEAL, "#2f5284"), outline=INK)
    with s.inside(BLANKET):
        s.line(BLANKET, WINE, 12)
        s.line(BLANKET, GOLD, 3)
        dust(s, "-62,-108 -40,-118 -30,-80 -62,-78", 40, 4, [MINT, GOLD], 0.9)
    for angle in range(0, 360, 30):
        leaf(s, -50, -92, 16, angle, GOLD if angle % 60 else CREAM, fullness=0.22)
    flower(s, -50, -92, 8, CORAL, CREAM)
    for x, y in spline("-72,-70 -58,-64 -44,-62 -30,-64 -17,-69", 2):
        leaf(s, x, y + 2, 8, 90, CORAL)
        s.dot(x, y + 1, 1.7, GOLD)


def _head(s: Sketch) -> None:
    s.shape(HEAD, s.linear(50, -146, 20, -72, "#ead8ea", "#bcaade", "#988cc8"))
    with s.inside(HEAD):
        s.glow(88, -84, 36, ROSE, 0.9)
        s.glow(28, -97, 14, "#ee7a8c", 0.7)
        for x, y, turn in (
            (58, -97, -8),
            (68, -103, -50),
            (73, -116, -70),
            (90, -112, 80),
            (89, -100, 98),
        ):
            with s.at(x, y, turn=turn):
                s.brush("0,-12 1.5,0 0,12", 1.1, HIDE, 0.5)
                for offset in (-7, -3.5, 0, 3.5, 7):
                    s.dot(4.4, offset, 0.9, CREAM)
        s.shape("M6,-152L50,-140L46,-124Q26,-124 10,-136Z", WINE, outline=GOLD, width=2.6)
        flower(s, 30, -136, 6, GOLD, CREAM)
        for x, y in spline("16,-127 30,-122 46,-120", 3):
            s.dot(x, y, 1.3, CREAM)
    s.line(HEAD, HIDE, 1, 0.85)
    s.brush("28,-110 35,-106 43,-109", 2.3, INK)
    s.line("M30,-108l-2,2.6M33,-106.6l-1.2,3M36.5,-106l-0.2,3", INK, 0.7)
    s.brush("27,-87 32,-83 40,-85", 1.5, HIDE)
    s.shape("M37,-88Q39,-93 43,-90Q50,-80 63,-82Q46,-70 37,-88Z", CREAM, outline="#9a7a8c")
    s.brush("80,-82 85,-79 91,-79", [3, 4, 3], "#d9809c", outline=HIDE)


def _ear(s: Sketch) -> None:
    s.shape(EAR, s.linear(10, -140, -24, -76, "#d6c4e6", "#9c8cc8"), outline=HIDE, width=1)
    with s.at(0, -22, 0.8):
        s.shape(EAR, s.linear(14, -116, -34, -110, "#c9709c", ROSE, "#fbd0c0"), 0.95)
    s.brush("-6,-86 -2,-102 -3,-120 -12,-129 -21,-122 -18,-112 -11,-114 -13,-120", 2.4, CREAM)
    for x, y, angle in ((-3, -98, -150), (-2, -104, -50), (-2, -116, -55), (-5, -91, -160)):
        leaf(s, x, y, 10, angle, CREAM, 0.9)
    for x, y in spline("4,-139 -16,-142 -31,-132 -33,-116 -25,-96 -12,-77", 3):
        s.dot(x, y, 1.1, CREAM)


def _bird(s: Sketch) -> None:
    with s.at(22, -146):
        s.line("M-1,0v-5M2,0v-5", INK, 0.8)
        s.brush("-4,-10 -11,-14 -18,-21", [5, 4, 2], TEAL)
        bird = "M-8,-13C-3,-12 0,-14 2,-18C5,-23 12,-20 11,-14C11,-2 -5,-1 -8,-13Z"
        s.shape(bird, s.linear(0, -20, 4, -4, "#ffdc72", CORAL), outline=WINE, width=0.6)
        leaf(s, 4, -11, 12, 186, TEAL)
        s.shape("M11,-17l4.6,3.4l-5,0Z", WINE)
        s.dot(7.4, -16.4, 0.9, INK)


def _watering(s: Sketch) -> None:
    s.glow(80, -24, 40, "#ffd469", 0.95)
    for fan in (-2, -1, 0, 1, 2):
        for x, y in spline([(85, -76), (83 + fan * 4, -60), (81 + fan * 6.5, -42)], 2)[1:]:
            drop = f"M{x:.1f},{y + s.between(-6, 0):.1f}c2.6,4 1.6,5.6 0,5.6s-2.6,-1.6 0,-5.6Z"
            s.shape(drop, s.pick([SKY, "#7fc4dc"]), outline=BLUE, width=0.4)
    s.brush("80,3 82,-10 80,-22", [2, 1.6], TEAL)
    leaf(s, 81, -4, 12, -36, SAGE)
    leaf(s, 81, -7, 11, -156, TEAL)
    flower(s, 80, -24, 10.5, CORAL)
    flower(s, 80, -24, 7, "#ffe27a", WHITE)
    spark(s, 62, -30, 3.4, GOLD)
    spark(s, 96, -34, 2.6, GOLD)
