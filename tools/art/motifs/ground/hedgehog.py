"""A hedgehog tailor is his own pincushion: every spine is a pin with a glass head."""

import math

from tools.art.kit.geometry import oval, spline
from tools.art.kit.palette import (
    BLUE,
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    MINT,
    PLUM,
    ROSE,
    SAGE,
    TEAL,
    WHITE,
    WINE,
    mix,
)
from tools.art.kit.props import dust, flower, spark
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.GROUND

BACK = "M22,-124C10,-142 -20,-140 -40,-120C-62,-98 -72,-62 -64,-32C-60,-12 -44,-2 -24,-2L0,-20Z"
FRONT = (
    "M-26,-3C-36,-24 -30,-60 -18,-82C-22,-104 -12,-126 8,-128C24,-129 32,-118 42,-114"
    "C50,-111 58,-113 63,-114C64,-102 48,-88 28,-83C38,-66 42,-44 36,-24C32,-8 18,0 0,0Z"
)
WAISTCOAT = "M-22,-82L6,-82C14,-70 26,-60 37,-58L42,-30L32,-20L26,-29C10,-18 -16,-18 -36,-26Z"
CLOTH = "M-92,6C-70,-8 -30,-10 10,-9C50,-10 80,-6 100,4C80,14 50,12 24,21C-10,16 -56,22 -92,6Z"
THREAD = (
    "M60,-168C40,-166 46,-190 62,-182C76,-174 66,-146 82,-134C104,-118 100,-94 93,-76"
    "C86,-58 110,-38 83,-22"
)
GLASS = (CORAL, GOLD, "#3fa8a8", "#ee7a9c", BLUE, "#d63f50", MINT, "#a070c8")
FUR = "#8a5450"


def draw(s: Sketch) -> None:
    with s.at(210, FEET, 0.94):
        _patchwork(s)
        _back(s)
        _pins(s)
        _spool(s)
        _sewing(s)
        _front(s)
        _waistcoat(s)
        _face(s)


def _patchwork(s: Sketch) -> None:
    s.glow(0, 12, 118, INK, 0.4, ry=17)
    with s.inside(CLOTH):
        for row, top in enumerate((-12, 6)):
            for column in range(9):
                x = -116 + column * 26 - row * 13
                patch = f"M{x + 13},{top}h26l-13,18h-26Z"
                s.shape(
                    patch,
                    (ROSE, "#7fa8d4", "#f8d488", "#8fc4ac", "#c9708c")[(column + row * 2) % 5],
                )
                s.line(patch, CREAM, 0.9)
                flower(s, x + 19, top + 12 - row * 7, 3, WHITE)
        s.glow(-10, 0, 66, PLUM, 0.7, ry=9)
    s.line(CLOTH, WINE, 1.6, 0.85)


def _back(s: Sketch) -> None:
    s.shape(BACK, s.linear(0, -136, -50, -4, "#b8805c", "#7d4a5c", "#4f3460"), outline=INK)
    for x, y in spline("16,-128 -14,-130 -42,-110 -60,-72 -58,-30 -36,-8", 14):
        for depth in (1, 0.76, 0.52):
            turn = math.degrees(math.atan2(y + 56, x - 4)) + s.between(-22, -4)
            with s.at(-10 + (x + 10) * depth, -66 + (y + 66) * depth, turn=turn):
                s.brush("-6,0 3,0.6 12,0", 2.6, s.pick([FUR, "#d9a878", "#5d3a5c"]), 0.9)


def _pins(s: Sketch) -> None:
    for roots, steps, length in (
        ("14,-130 -14,-134 -42,-114 -61,-76 -63,-40 -56,-20", 4, 31),
        ("4,-126 -22,-120 -44,-94 -54,-58 -48,-24", 4, 22),
        ("-12,-112 -28,-88 -36,-58 -34,-26", 3, 17),
    ):
        for index, (x, y) in enumerate(spline(roots, steps)):
            turn = math.degrees(math.atan2(y + 46, x - 10)) + s.between(-5, 5)
            reach = length * (0.8 + index % 2 * 0.28) * (1 + max(0, -y - 80) / 130)
            with s.at(x, y, turn=turn):
                s.brush([(-4, 0), (reach, 0)], [1.2, 2.2], "#6a5c94")
                s.line(f"M0,0H{reach:.1f}", "#eeeaf4", 0.8)
                with s.at(reach, 0, s.between(0.85, 1.15), -turn):
                    _bead(s, GLASS[(index * 3 + length) % len(GLASS)])


def _bead(s: Sketch, colour: str) -> None:
    s.glow(0, 0, 10, mix(colour, CREAM, 0.4), 0.45)
    glass = s.linear(-3, -4, 3, 4, mix(colour, WHITE, 0.4), colour, mix(colour, PLUM, 0.4))
    s.shape(oval(0, 0, 4.6, 4.6), glass, outline=mix(colour, INK, 0.5), width=0.6)
    s.dot(-1.5, -1.7, 1.2, WHITE, 0.9)


def _spool(s: Sketch) -> None:
    with s.at(70, 0):
        wood = s.linear(-17, 0, 17, 0, "#f8dca8", "#c98a5c")
        s.shape(oval(0, 0, 18, 5.6), wood, outline=FUR)
        s.shape("M-13,-36V-3Q0,4 13,-3V-36Z", s.linear(-13, 0, 13, 0, "#f58558", "#d63f50", WINE))
        for y in range(-31, -2, 3):
            s.line(f"M-13,{y}q13,{s.between(3, 6):.1f} 26,-1", s.pick([ROSE, WINE]), 0.7, 0.8)
        s.shape(oval(0, -35, 18, 5.6), "#b87850", outline=FUR)
        s.shape(oval(0, -38, 18, 5.6), wood, outline=FUR)
        s.dot(0, -38, 4, FUR, ry=1.6)
    for x, y, colour in ((46, 9, GOLD), (-58, 8, TEAL)):
        s.shape(oval(x, y, 6.4, 3.8), colour, outline=INK, width=0.6)
        s.shape(oval(x - 2, y, 0.9, 0.7) + oval(x + 2, y, 0.9, 0.7), INK)


def _sewing(s: Sketch) -> None:
    s.brush("24,-68 46,-66 64,-80", [15, 11, 8], s.linear(24, 0, 64, 0, "#c9a8bc", WHITE), 1, FUR)
    s.glow(82, -134, 34, "#ffd469", 0.85)
    needle = "M62,-58L78,-132C79,-146 88,-144 85,-131Z" + oval(82, -134, 1.2, 4)
    s.shape(needle, s.linear(80, -140, 62, -60, "#ffe9a0", GOLD), outline="#9a5430", width=0.7)
    s.line(THREAD, "#e2504f", 1.4)
    s.shape(oval(66, -81, 5.6, 5), "#eab0a0", outline=FUR)
    s.line("M67,-83l4,0M67,-80l4,1", FUR, 0.6)
    spark(s, 92, -150, 4, GOLD)


def _foot(s: Sketch, x: float, y: float) -> None:
    with s.at(x, y):
        s.shape("M-8,0C-10,-10 4,-10 14,-5C20,-2 18,2 12,2Z", "#e0a094", outline=FUR)
        s.line("M10,-3l5,3M7,-1l3,3", FUR, 0.7)


def _front(s: Sketch) -> None:
    _foot(s, 24, -2)
    s.shape(FRONT, s.linear(40, -110, -30, -20, "#fff4dc", "#f6dab0", "#d09c88"))
    with s.inside(FRONT):
        s.glow(62, -110, 26, "#c98a6c", 0.8)
        s.glow(18, -97, 13, CORAL, 0.6)
        for _ in range(34):
            with s.at(s.between(-26, 36), s.between(-26, -4)):
                s.brush("1,-3 0,0 0,4", 0.9, FUR, 0.4)
    s.line(FRONT, FUR, 0.9, 0.8)
    for x, y in spline("24,-125 8,-127 -10,-118 -18,-100 -17,-84", 5):
        with s.at(x, y, turn=math.degrees(math.atan2(y + 96, x - 30))):
            s.brush("-6,0 1,0.6 9,0", 3.6, s.pick([FUR, "#b8805c"]))
    _foot(s, -8, 3)


def _waistcoat(s: Sketch) -> None:
    with s.inside(FRONT):
        s.shape(WAISTCOAT, s.linear(30, -76, -30, -24, "#6fbca4", TEAL, INDIGO), outline=INK)
        for offset in range(-26, 34, 8):
            s.line(
                f"M{offset},{max(-78, offset - 88)}q3,20 0,{54 - max(0, offset)}", MINT, 0.6, 0.5
            )
        dust(s, "-20,-34 0,-30 18,-34", 10, 3, [SAGE], 0.8)
    for y in (-52, -44, -36):
        s.shape(oval(31, y, 2.2, 2.2), GOLD, outline=FUR, width=0.5)
    for tape in ("-16,-85 2,-79 26,-83", "8,-79 17,-64 17,-42 12,-24 18,-12"):
        s.brush(tape, [6, 6], "#ffd868", outline="#9a5430")
        for x, y in spline(tape, 4)[1:-1]:
            s.line(f"M{x:.1f},{y:.1f}l2,1.4", WINE, 0.7)
    for x, y in spline("-18,-82 -25,-58 -28,-32 -24,-8", 7):
        with s.at(x, y, turn=s.between(150, 185)):
            s.brush("-5,0 3,0.6 13,0", 4, s.pick([FUR, "#b8805c", "#5d3a5c"]))
    sleeve = "M-14,-64C-12,-74 2,-72 1,-62Q-1,-56 -3,-52L3,-47L-1,-37C-16,-40 -20,-50 -14,-64Z"
    s.shape(sleeve, s.linear(0, -72, -10, -38, WHITE, "#e6c8c8"), outline=FUR)
    s.brush("-15,-59 -8,-56 -1,-57", [2.6, 2.6], WINE)
    s.shape(oval(4, -42, 5.6, 4.8), "#eab0a0", outline=FUR)
    s.line("M5,-44l4,1M5,-41l3,1.4", FUR, 0.6)


def _face(s: Sketch) -> None:
    s.shape(oval(-5, -116, 8, 9), "#f0cca4", outline=FUR)
    s.dot(-4, -115, 4.6, "#e08c8c", ry=5.6)
    s.shape(oval(62, -113, 4.6, 4.2), INK)
    s.dot(61, -114.6, 1.2, WHITE, 0.8)
    s.shape(oval(41, -118, 5, 8), WHITE, 0.35, outline="#b8702c", width=1.6)
    s.shape(oval(25, -110, 9, 9), WHITE, 0.2, outline="#b8702c", width=1.8)
    s.line("M16,-112L2,-117M33,-114q1,-3 3,-3", "#b8702c", 1.3)
    s.dot(26.4, -110, 2.8, INK, ry=3.2)
    s.dot(27.2, -111.2, 0.9, WHITE)
    s.brush("20,-113.6 26,-113 32,-110.6", 2, INK)
    s.brush("15,-124 22,-123 30,-120", 2.4, FUR)
    s.brush("33,-95 40,-95 49,-99", 1.4, INK, 0.8)
    s.line("M50,-105l9,9M52,-106l13,5", FUR, 0.5)
