"""A crooked tower of giant books, lived in from the doorstep to the observatory."""

import math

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
from tools.art.kit.props import dust, grass, leaf, spark, sprig, star
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.EDGE
SCALE = 0.91

BRASS = "#a8613a"
GILT = "#f5cf78"
OCHRE = "#d99a3c"
LAWN = "M-12,464C-8,450 10,446 60,446C110,446 130,452 136,465C110,478 14,478 -12,464Z"


def draw(s: Sketch) -> None:
    with s.at(20, FEET * (1 - SCALE), SCALE):
        _tower(s)


def _tower(s: Sketch) -> None:
    _terrace(s)
    _lying_spine(s, 56, 455, 0, 58, 40, WINE)
    _lying_pages(s, 52, 415, -2, 52, 22, TEAL)
    _standing(s, 26, 393, -3, 24, 62, INDIGO)
    _standing(s, 50, 392, -1, 23, 60, OCHRE)
    _standing(s, 80, 391, -11, 21, 60, PLUM)
    _lying_pages(s, 54, 331, 2, 52, 20, CORAL)
    _lying_spine(s, 50, 311, 3, 45, 27, TEAL)
    _lying_pages(s, 64, 285, 5, 50, 17, INDIGO)
    _standing(s, 50, 267, 6, 25, 52, WINE)
    _standing(s, 75, 270, 7, 24, 53, SAGE)
    _standing(s, 96, 272, 7, 17, 53, BLUE)
    _lying_spine(s, 86, 218, 7, 52, 25, PLUM)
    _lying_pages(s, 100, 195, 5, 48, 18, OCHRE)
    _lying_spine(s, 116, 178, 3, 58, 21, INDIGO)
    _door(s)
    with s.at(124, 157, turn=3):
        _observatory(s)
    _ladder(s, 124, 460, -10, 140)
    _ladder(s, 112, 274, 13, 86)
    _lantern(s, 170, 180)
    _ivy(s)
    for x, y, size, turn in ((212, 184, 1, -14), (222, 136, 0.75, -26), (166, 268, 0.7, 8)):
        _flying_book(s, x, y, size, turn)
    star(s, 226, 46, 8)
    dust(s, "190,70 210,60 228,42", 22, 7)
    spark(s, 204, 34, 3.5)
    sprig(s, 2, FEET + 2, 44, -2, TEAL)
    for x in (16, 104):
        grass(s, x, FEET + 3, 16, 14, 12)


def _terrace(s: Sketch) -> None:
    s.glow(60, FEET + 14, 78, INK, 0.45, ry=15)
    s.shape(LAWN, s.linear(0, 446, 0, 474, "#a9c97f", "#4f9070", "#245a66"))
    for _ in range(50):
        spot = s.between(0, 122), s.between(458, 468)
        leaf(s, *spot, s.between(4, 8), s.between(-130, -50), s.pick([SAGE, "#c4d68c", TEAL]), 0.7)
    for x, y, radius in ((58, 466, 9), (70, 471, 6)):
        s.dot(x, y, radius, s.linear(0, y - 3, 0, y + 3, "#eadce0", "#9484ac"), ry=2.6)


def _leather(s: Sketch, colour: str, x: float, y: float) -> str:
    """A rounded spine, lit at the origin's side and shaded towards (x, y)."""
    return s.linear(0, 0, x, y, colour, mix(colour, CREAM, 0.25), colour, mix(colour, INK, 0.45))


def _window(s: Sketch, x: float, y: float, size: float) -> None:
    with s.at(x, y, size):
        s.glow(0, 0, 17, "#ffd469", 0.7)
        pane = s.linear(0, -7, 0, 7, "#fffbe0", GOLD)
        s.shape("M-4.5,6v-8a4.5,5 0 0 1 9,0v8Z", pane, outline=INK)
        s.line("M0,-7V6M-4.5,0h9", BRASS, 0.7)
        s.line("M-6,6.6h12", GILT, 1.3)


def _lying_spine(
    s: Sketch, x: float, y: float, tilt: float, half: float, height: float, colour: str
) -> None:
    middle = height / 2
    with s.at(x, y - height, turn=tilt):
        spine = f"M{-half},0H{half}q5,{middle} 0,{height}H{-half}q-5,{-middle} 0,{-height}Z"
        s.shape(spine, _leather(s, colour, 0, height), outline=INK)
        for side in (-1, 1):
            for inset, width in ((6, 2.4), (10, 0.8)):
                band = f"M{side * (half - inset)},1q{side * 4},{middle - 1} 0,{height - 2}"
                s.line(band, GILT, width, 0.9)
            for angle in (-40, 0, 40):
                leaf(s, side * (half - 20), middle, 8, angle + 90 - side * 90, GILT, 0.85)
        for column in (-1, 0, 1):
            _window(s, column * half * 0.38, middle, min(1.1, height / 24))


def _lying_pages(
    s: Sketch, x: float, y: float, tilt: float, half: float, height: float, colour: str
) -> None:
    middle = height / 2
    with s.at(x, y - height, turn=tilt):
        paper = s.linear(0, 0, 0, height, "#c9a4ac", CREAM, "#f5dfc0")
        block = f"M{-half},1H{half - 2}q-7,{middle} 0,{height - 2}H{-half}Z"
        s.shape(block, paper, outline=PLUM, width=0.6)
        for level in range(5, int(height) - 2, 2):
            page = [(-half + s.between(0, 20), level), (0, level + 0.5), (half - 6, level)]
            s.brush(page, 0.7, BRASS, 0.5)
        cover = f"M{half},1.5H{-half + 2}q-10,{middle - 1.5} 0,{height - 3}H{half}"
        s.line(cover, mix(colour, INK, 0.5), 4.8)
        s.line(cover, colour, 3.4)
        ribbon = f"M{s.between(-0.4, 0.4) * half},{middle}h6q-2,10 1,18l-4,-3l-3,4q-2,-10 0,-19Z"
        s.shape(ribbon, s.pick([ROSE, CORAL, MINT]), outline=WINE, width=0.5)


def _standing(
    s: Sketch, x: float, y: float, tilt: float, width: float, height: float, colour: str
) -> None:
    half = width / 2
    with s.at(x, y, turn=tilt), s.at(-half, -height):
        spine = f"M0,1q{half},-4 {width},0V{height}H0Z"
        s.shape(spine, _leather(s, colour, width, 0), outline=INK)
        for level, weight in ((6, 2), (9.5, 0.7), (height - 8, 0.7), (height - 4.5, 2)):
            s.line(f"M1,{level}q{half - 1},-3 {width - 2},0", GILT, weight, 0.9)
        _window(s, half, height * 0.42, width / 21)
        for angle in range(0, 360, 90):
            leaf(s, half, height * 0.72, 4.5, angle, GILT)


def _door(s: Sketch) -> None:
    s.glow(56, 444, 30, GOLD, 0.8)
    lamplight = s.linear(0, 426, 0, 456, "#fffbe0", GOLD)
    s.shape("M46,455v-18a10,11 0 0 1 20,0v18Z", lamplight, outline=INK)
    s.shape("M46,455v-18q1,-7 7,-10v31Z", TEAL, outline=INK)
    s.shape("M43,455h26l4,7H39Z", "#d9c4cc", outline=PLUM)


def _observatory(s: Sketch) -> None:
    plaster = s.linear(-30, 0, 30, 0, WHITE, "#ffe6c4", "#b994b4")
    s.shape("M-30,0L-28,-32H28L30,0Z", plaster, outline=PLUM)
    for x in (-16, 0, 16):
        _window(s, x, -19, 1.05)
    dome = "M-31,-33C-34,-60 -12,-70 0,-72C12,-70 34,-60 31,-33Z"
    s.shape(dome, s.linear(-26, -66, 28, -30, MINT, "#4fa8a0", TEAL, INDIGO), outline=INK)
    s.line("M0,-72Q-24,-60 -21,-33M0,-72Q-10,-56 -8,-33M0,-72V-84", TEAL, 0.9)
    s.shape("M2,-71Q24,-62 24,-34H9Q10,-56 2,-71Z", "#ffe58a", outline=INK)
    s.glow(16, -48, 28, GOLD, 0.7)
    s.dot(0, -76, 2.8, GOLD)
    spark(s, 0, -88, 5, GOLD)
    with s.at(14, -46, turn=-37):
        brass = s.linear(0, -7, 0, 7, "#fff0b0", GOLD, BRASS)
        for start, half in ((0, 3.6), (18, 5.2), (36, 7)):
            s.shape(f"M{start},{-half}h20v{half * 2}h-20Z", brass, outline=BRASS)
            s.line(f"M{start + 18},{-half}v{half * 2}", WINE, 2)
        s.dot(57, 0, 2.6, "#cfeaf0", ry=7)
    s.line("M-33,-33H33", BRASS, 4.2)
    s.line("M-33,-33.5H33", GILT, 2.4)
    s.line("M-48,-10H48" + "".join(f"M{x},-10V0" for x in range(-48, 49, 6)), BRASS, 1)


def _ladder(s: Sketch, x: float, y: float, tilt: float, height: int) -> None:
    rungs = "".join(f"M-5,{-level}h10" for level in range(7, height, 9))
    with s.at(x, y, turn=tilt):
        for colour, width in (("#6b3a48", 2.5), ("#f0c080", 1.2)):
            s.line(f"M-5,0V{-height}M5,0V{-height}{rungs}", colour, width)


def _lantern(s: Sketch, x: float, y: float) -> None:
    with s.at(x, y):
        s.line("M0,0V26", BRASS, 0.8)
        s.glow(0, 35, 30, "#ffd469", 0.8)
        s.shape("M-6,30h12l-2,13h-8Z", "#fff0b0", outline=BRASS)
        s.shape("M-8,30L0,23L8,30ZM-5,43h10l-5,4Z", WINE)


def _ivy(s: Sketch) -> None:
    for x, top, length in ((60, 156, 44), (34, 194, 60), (6, 312, 70), (142, 196, 24)):
        for drop in range(0, length, 3):
            sway = math.sin(drop / 9) * 3
            green = s.pick([SAGE, TEAL, "#a9c97f"])
            leaf(s, x + sway, top + drop, 9 - drop / length * 4, s.between(0, 180), green, 1, 0.5)


def _flying_book(s: Sketch, x: float, y: float, size: float, turn: float) -> None:
    for mirror in (False, True):
        with s.at(x, y, size, turn, mirror):
            s.brush("0,2 9,-4 21,-3", [3.4, 3, 2.4], WINE)
            paper = s.linear(0, 0, 16, -10, "#e0c0c4", WHITE)
            s.shape("M0,0Q8,-8 20,-5L16,-13Q6,-14 0,-5Z", paper, outline=PLUM, width=0.6)
            s.shape("M0,-1Q3,-10 14,-12L9,-19Q2,-15 0,-5Z", paper, outline=PLUM, width=0.6)
