"""A violin comes into flower, and a nightingale sings on its scroll."""

import math

from tools.art.kit.geometry import oval, spline
from tools.art.kit.palette import CORAL, CREAM, GOLD, INK, PLUM, ROSE, SAGE, TEAL, WINE, mix
from tools.art.kit.props import dust, leaf, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.AIR

EBONY, UMBER = "#3d2c50", "#74343c"
BODY = (
    "M0,-58C18,-59 31,-50 31,-34C31,-26 26,-21 29,-15C17,-14 16,10 33,12C30,19 39,26 39,40"
    "C39,58 20,64 0,64C-20,64 -39,58 -39,40C-39,26 -30,19 -33,12C-16,10 -17,-14 -29,-15"
    "C-26,-21 -31,-26 -31,-34C-31,-50 -18,-59 0,-58Z"
)
VINES = (
    "-21,21 -36,20 -52,2 -50,-26 -34,-48 -8,-66 12,-80 6,-94",
    "21,21 36,34 56,24 64,0 56,-20",
    "-34,22 -50,42 -42,62 -18,72",
)
ROSES = ((-48, 10, 15, WINE), (-39, -42, 11, CORAL), (46, 32, 16, WINE), (62, 2, 10, CORAL))
BIRD = "M14,-30C8,-34 1,-31 0,-24C-2,-18 -10,-14 -16,-8C-8,0 6,1 13,-8C17,-13 18,-20 17,-25Z"


def draw(s: Sketch) -> None:
    with s.at(12, 0):
        _serenade(s)


def _serenade(s: Sketch) -> None:
    s.glow(206, 246, 112, "#ffd9a8", 0.65)
    with s.at(190, 272, 0.98, 24):
        with s.at(4, -6, 1, -66):
            _bow(s)
        _body(s)
        _neck(s)
        _strings(s)
        for vine in VINES:
            _vine(s, vine)
        for x, y, radius, dye in ROSES:
            _rose(s, x, y, radius, dye)
        for x, y in ((56, -21), (-18, 72), (12, -78), (-46, 54)):
            _rose(s, x, y, 6.5, WINE)
    with s.at(240, 153, 1.05, mirror=True):
        _nightingale(s)
    _song(s)
    for x, y in ((268, 270), (280, 296), (258, 322), (288, 246), (236, 336)):
        leaf(s, x, y, s.between(6, 9), s.between(0, 360), s.pick([ROSE, "#d9678a"]), fullness=0.55)


def _bow(s: Sketch) -> None:
    s.line("M5,-92V78", "#e9cfa8", 1.8)
    s.brush("0,-96 1.5,0 0,92", [2, 2.4, 3.2], "#b5623f", outline=UMBER)
    s.shape("M0,-97Q5,-95 6,-89H0ZM0,70H6V82H0Z", EBONY, outline=GOLD, width=0.5)


def _body(s: Sketch) -> None:
    with s.at(4.5, 2):
        s.shape(BODY, s.linear(0, -50, 0, 60, "#9a4438", "#642c50"), outline=INK)
    s.shape(BODY, s.linear(-30, -40, 36, 56, "#f0a04a", "#d9703a", "#a83f48"))
    with s.inside(BODY):
        s.glow(-6, 30, 40, "#ffd978", 0.8)
        s.glow(-6, -34, 28, "#ffd978", 0.65)
        for x in range(-36, 40, 3):
            s.brush([(x, -60), (x + s.between(-2, 2), 0), (x, 66)], 0.6, UMBER, 0.22)
        s.brush("-26,-32 -22,-46 -10,-52", 3, CREAM, 0.65)
    s.line(BODY, UMBER, 1.2)
    with s.at(0, 0.2, 0.93):
        s.line(BODY, UMBER, 0.6, 0.7)
    for mirror in (False, True):
        with s.at(0, 0, mirror=mirror):
            s.brush("9,-5 12,-6 14,8 17,23 21,23", [0.8, 1.6, 3.4, 1.6, 0.8], EBONY)
            s.dot(9, -3.6, 1.9, EBONY)
            s.dot(21, 21, 2.3, EBONY)


def _neck(s: Sketch) -> None:
    maple = s.linear(-8, 0, 10, 0, "#f5b45c", "#b5523f")
    for y, side in ((-101, -1), (-105, 1), (-110, -1), (-114, 1)):
        s.line(f"M0,{y}h{side * 9}", EBONY, 1.6)
        s.shape(oval(side * 11, y, 3, 3.3), EBONY, outline=GOLD, width=0.5)
    s.shape("M-4.5,-94V-120H4.5V-94Z", maple, outline=UMBER)
    s.line("M0,-99V-113", EBONY, 3.6)
    s.shape(oval(-2, -123, 8, 8), maple, outline=UMBER)
    s.line("M4,-116C8,-130 -8,-132 -7,-122C-6,-117 1,-119 0,-123Q-1,-126 -3,-123", UMBER, 1)
    board = s.linear(-6, 0, 6, 0, "#6f5a8a", EBONY)
    s.shape("M-4,-96H4L7,-6Q0,-4 -7,-6Z", board, outline=INK)


def _strings(s: Sketch) -> None:
    s.shape("M-7,29Q0,26 7,29C6,40 3,52 2,63H-2C-3,52 -6,40 -7,29Z", EBONY)
    s.dot(0, 41, 1.8, GOLD, ry=3)
    s.shape("M-10,15Q0,10 10,15V18H-10Z", "#ffe2b0", outline=UMBER, width=0.6)
    for string in (-1.5, -0.5, 0.5, 1.5):
        s.line(f"M{string * 1.8},-97L{string * 4},13L{string * 3},31", CREAM, 0.5, 0.95)


def _vine(s: Sketch, path: str) -> None:
    s.brush(path, [2, 2.4, 1.6, 0.8], "#3f8468")
    stem = spline(path, 6)
    for index in range(5, len(stem) - 1, 2):
        (x, y), (next_x, next_y) = stem[index : index + 2]
        heading = math.degrees(math.atan2(next_y - y, next_x - x))
        size = s.between(0.85, 1.25) * (1.2 - 0.6 * index / len(stem))
        with s.at(x, y, size, heading + (55 if index % 4 == 1 else -55)):
            green = s.linear(0, 0, 16, 0, TEAL, s.pick([SAGE, "#a9c97f"]))
            s.shape("M0,0C3,-7 11,-6 17,0C11,6 3,7 0,0Z", green, outline=TEAL, width=0.5)
            s.line("M1,0H13M5,0l3,-3M5,0l3,3", "#d4e6b0", 0.45, 0.8)


def _rose(s: Sketch, x: float, y: float, radius: float, dye: str) -> None:
    with s.at(x, y, radius / 10, s.between(0, 70)):
        for size, petals in ((1, 6), (0.74, 5), (0.5, 4), (0.28, 3)):
            fill = s.linear(0, -4, 0, -11, dye, mix(dye, ROSE, 0.75), "#ffdcd4")
            for petal in range(petals):
                with s.at(0, 0, size, petal * 360 / petals + size * 130):
                    outline = "M0,0C-9,-3 -8,-10 -2,-10Q0,-11.5 2,-10C8,-10 9,-3 0,0Z"
                    s.shape(outline, fill, outline=WINE, width=0.35 / size)


def _nightingale(s: Sketch) -> None:
    s.line("M-1,-4L-2,4M4,-4L3,4", UMBER, 1)
    s.brush("-9,-9 -22,-12 -35,-21", [8, 6, 9], s.linear(-9, 0, -35, 0, "#b5785a", CORAL), 1, UMBER)
    s.line("M-16,-10L-34,-18M-16,-12L-33,-22", UMBER, 0.5, 0.7)
    s.shape("M14,-31L23,-35L17,-28L25,-28L16,-24Z", GOLD, outline=UMBER, width=0.5)
    s.shape(BIRD, s.linear(0, -24, 13, -12, "#b5785a", "#e0b088", CREAM), outline=UMBER)
    wing = "M5,-18C0,-23 -10,-15 -20,-5C-8,-4 7,-8 5,-18Z"
    s.shape(wing, s.linear(4, -18, -18, -4, "#c4845a", PLUM), outline=UMBER, width=0.6)
    s.line("M0,-14L-14,-7M1,-11L-9,-6.6", CREAM, 0.5, 0.7)
    s.glow(11, -22, 5, CORAL, 0.7)
    s.brush("7,-27 9.6,-25.8 12,-28", 1.3, INK)


def _song(s: Sketch) -> None:
    for drop in (0, 3, 6):
        stave = [(210, 121), (186, 126 + drop), (166, 150 + drop), (134, 156 + drop * 2)]
        s.brush([*stave, (114, 176 + drop * 2)], 1, GOLD, 0.8)
    dust(s, "200,126 168,152 120,174", 26, 4)
    for x, y, turn in ((190, 134, -10), (166, 158, 8), (140, 164, -14), (120, 188, 6)):
        s.glow(x, y - 3, 13, "#ffe08a")
        with s.at(x, y, 1, turn):
            note = "M3,0C2,4 -5,4 -4,0C-3,-2 0,-3 2,-2V-14C4,-10 10,-10 7,-4Q7,-8 3,-9Z"
            s.shape(note, GOLD, outline="#b5682f", width=0.6)
    spark(s, 268, 196, 4, GOLD)
