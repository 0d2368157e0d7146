"""Three geese carry off a sleeping child, bed and all."""

import math

from tools.art.kit.geometry import Point, polygon, polyline, spline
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
    TEAL,
    WHITE,
    WINE,
    mix,
)
from tools.art.kit.props import dust, flower, spark, star
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.SKY

LILAC, EDGE, SKIN, HAIR = "#b9aed8", "#6a5a9a", "#ffdcbc", "#8a4438"
PATCHES = (CORAL, CREAM, TEAL, GOLD, ROSE, BLUE, WINE, MINT)
GOOSE = (
    "M-44,-2C-32,-3 -20,-11 -4,-11C10,-11 18,-6 28,-8C36,-10 42,-16 49,-19C55,-22 61,-20 63,-15"
    "L62,-9C56,-7 52,-9 47,-6C38,0 31,2 24,7C12,18 -12,18 -26,9C-31,7 -36,5 -42,4L-39,1Z"
)
BEAK = "M62,-16.5C66,-14 70,-12 74,-10C69,-8 65,-8 60,-9Q62,-12 62,-16.5Z"
WING_ARM = "8,-2 12,-16 12,-29 3,-42"
PILLOW = "M-66,-47C-52,-48 -32,-42 -24,-22C-24,-12 -26,-6 -24,0H-68C-73,-12 -62,-30 -66,-47Z"
FACE = "M-12,-2C-12,-16 12,-16 12,-2C13,7 7,12 0,12C-7,12 -13,7 -12,-2Z"
FRINGE = (
    "M-13,6C-19,-6 -12,-17 0,-17C12,-17 18,-7 13,4C12,-2 9,-5 7,-8C4,-4 0,-4 -2,-4L-1,-7"
    "C-4,-4 -8,-3 -11,-3Z"
)
QUILT_TOP = spline("-32,-20 -16,-26 4,-22 24,-28 44,-17 62,-14", 12)
QUILT_HEM = spline("-46,24 -28,33 -6,29 14,35 36,29 58,30", 12)
COLUMNS, ROWS = 8, 4


def draw(s: Sketch) -> None:
    s.glow(170, 186, 84, "#ffe2a0", 0.6)
    _ribbon(s, "122,116 122,134 128,153 136,168", CORAL)
    _ribbon(s, "222,62 202,104 168,144 136,168", ROSE)
    _ribbon(s, "222,62 228,112 250,152 272,172", ROSE)
    _ribbon(s, "317,104 307,136 288,156 272,170", CORAL)
    with s.at(208, 214, 1, -6):
        _bed(s)
    with s.at(203, 64, 0.88, -8):
        _goose(s, ROSE, -32)
    with s.at(101, 116, 0.92, -6):
        _goose(s, CORAL, -12)
    with s.at(294, 106, 1, -12):
        _goose(s, CORAL, 4)
    dust(s, "140,236 106,232 78,208", 40, 6)
    star(s, 104, 222, 5.5)
    star(s, 80, 200, 3.8)
    spark(s, 196, 160, 4, GOLD)
    spark(s, 214, 146, 2.6, GOLD)


def _ribbon(s: Sketch, path: str, colour: str) -> None:
    s.brush(path, [3, 1.2, 3.4, 1, 2.6], mix(colour, WINE, 0.25))


def _goose(s: Sketch, collar: str, beat: float) -> None:
    with s.at(13, -5, 0.86, beat + 24):
        _wing(s, "#d9d0e8")
    for y in (8, 11):
        s.shape(f"M-22,{y}l-13,2l-9,-2l2,3l-2,4l10,-3l12,-1Z", "#f08a45", outline=WINE, width=0.4)
    s.shape(GOOSE, s.linear(0, -14, 3, 17, WHITE, CREAM, LILAC), outline=EDGE)
    for _ in range(14):
        s.line(f"M{s.between(-18, 14):.1f},{s.between(2, 9):.1f}q-4,1 0,3", EDGE, 0.5, 0.45)
    s.shape(BEAK, s.linear(60, 0, 74, 0, GOLD, CORAL), outline=WINE, width=0.5)
    s.glow(53, -11, 5, CORAL, 0.55)
    s.dot(56, -15, 1.3, INK)
    s.brush("21,-8 24,-1 23,8", [3, 4, 3], collar, outline=WINE)
    with s.at(0, 1, 1, beat):
        _wing(s, WHITE)


def _wing(s: Sketch, white: str) -> None:
    arm = spline(WING_ARM, 4)
    for reach, tip in ((1, mix(white, INDIGO, 0.62)), (0.62, mix(white, LILAC, 0.6))):
        for index, root in reversed(list(enumerate(arm))):
            along = index / (len(arm) - 1)
            length = (27 + 9 * along**2) * reach
            with s.at(*root, turn=178 + 58 * along**1.6):
                feather = f"M0,-2.5Q{length * 0.8},-6 {length},0Q{length * 0.8},4.5 0,2.5Z"
                fill = s.linear(0, 0, length, 0, white, white, tip)
                s.shape(feather, fill, outline=EDGE, width=0.5)
    s.brush("5,1 9,-15 9,-29 -2,-46", [12, 10, 8, 1], white)
    s.brush("12,-3 14,-17 12,-32 -4,-49", 1.2, EDGE, 0.8)


def _bed(s: Sketch) -> None:
    wood = s.linear(0, -50, 0, 40, "#e9a858", "#b5623f", PLUM)
    s.shape("M-68,-4H68V8H-68Z", s.linear(0, -4, 0, 8, CREAM, LILAC), outline=EDGE)
    s.shape("M-68,7H68V17Q0,12 -68,19Z", wood, outline=WINE)
    s.shape(PILLOW, s.linear(-50, -36, -60, 0, WHITE, CREAM, LILAC), outline=EDGE)
    with s.inside(PILLOW):
        for x in range(-84, -24, 7):
            s.line(f"M{x + 14},-50q-8,24 -6,52", BLUE, 1.6, 0.35)
    with s.at(-41, -26, 1, -42):
        _child(s)
    _quilt(s)
    _cat(s)
    for side, top in ((-1, -50), (1, -33)):
        x = side * 68
        post = [(x + side * 5, 38), (x, 22), (x, -12), (x, top)]
        s.brush(post, [3, 7, 5, 6, 3.5], wood, outline=WINE)
        for y in (top + 5, 6, 20):
            s.dot(x, y, 4.6, GOLD, ry=1.6)
        s.dot(x, top - 2, 4.6, s.radial(CREAM, GOLD, "#c9802c"))
        s.line(f"M{x},{top + 4}c-16,-12 -16,8 0,0c16,-12 16,8 0,0", CORAL, 1.6)
    s.brush("-69,-45 -84,-38 -96,-42 -110,-32", [1, 3.4, 1, 3, 0], CORAL)


def _child(s: Sketch) -> None:
    s.dot(0, 17, 11, BLUE, ry=8)
    for x, y in ((-13, 6), (-15, -2), (-12, -11), (13, 5), (14, -4)):
        s.dot(x, y, 4.6, HAIR)
    s.shape(FACE, SKIN, outline=HAIR, width=0.5)
    s.shape(FRINGE, s.linear(0, -17, 0, 4, "#c9703f", HAIR))
    for side in (-1, 1):
        s.glow(side * 7, 5.5, 4.5, CORAL, 0.65)
        s.line(f"M{side * 2.8},1.2q{side * 2.2},2.2 {side * 4.6},0", INK, 0.9)
    s.line("M-1.5,7.4q1.5,1.3 3,0", WINE, 0.8)


def _on_quilt(across: float, down: float) -> Point:
    index = round(across * (len(QUILT_TOP) - 1))
    (top_x, top_y), (hem_x, hem_y) = QUILT_TOP[index], QUILT_HEM[index]
    bulge = 6 * math.sin(down * math.pi)
    return top_x + (hem_x - top_x) * down + bulge, top_y + (hem_y - top_y) * down


def _quilt(s: Sketch) -> None:
    for x, y in QUILT_HEM[::3]:
        s.dot(x, y + 0.5, 3, CREAM)
        s.line(f"M{x - 3:.1f},{y + 1:.1f}a3,3 0 0 0 6,0", EDGE, 0.5)
    for column in range(COLUMNS):
        for row in range(ROWS):
            steps = [(column + i / 4) / COLUMNS for i in range(5)]
            rim = [_on_quilt(across, row / ROWS) for across in steps]
            rim += [_on_quilt(across, (row + 1) / ROWS) for across in reversed(steps)]
            colour = PATCHES[(column + row * 3) % len(PATCHES)]
            s.shape(polygon(rim), mix(colour, PLUM, row * 0.07), outline=PLUM, width=0.6)
            x, y = _on_quilt(steps[2], (row + 0.5) / ROWS)
            if (column + row) % 2:
                flower(s, x, y, 4, CORAL if colour == CREAM else CREAM)
            else:
                for dx, dy in ((-3, -3), (3, -3), (0, 0), (-3, 3), (3, 3)):
                    s.dot(x + dx, y + dy, 0.8, CREAM)
    for across in (0.3, 0.62, 0.9):
        s.brush([_on_quilt(across, down) for down in (0.2, 0.6, 1)], [0, 3, 7], INDIGO, 0.25)
    s.line(polyline(QUILT_TOP), PLUM, 0.9)
    turned_down = [_on_quilt(0, down / 4) for down in range(5)]
    s.brush(turned_down, [7, 10, 8, 5], s.linear(0, -20, 0, 26, WHITE, CREAM, LILAC), outline=EDGE)


def _cat(s: Sketch) -> None:
    with s.at(36, -21, 1, 14):
        fur = s.linear(0, -16, 0, 2, "#f9b45c", "#d9683f")
        s.shape("M-12,1C-14,-18 16,-20 17,-3Q16,3 -12,1Z", fur, outline=WINE, width=0.6)
        s.line("M1,-13l1,4M6,-13v5M11,-10l-2,4", WINE, 1.1, 0.5)
        s.shape("M-18,-4l-1,-11l5,3h4l5,-3v11C-6,3 -17,3 -18,-4Z", fur, outline=WINE, width=0.6)
        s.line("M-16,-5.5q1.4,1.4 2.8,0M-10,-5.5q1.4,1.4 2.8,0", INK, 0.7)
        s.brush("16,-3 9,2 -4,1", [4, 4.5, 2], "#ffd9a0", outline=WINE)
