"""A firebird looks back as it leaves, and its tail falls away as autumn leaves."""

import math

from tools.art.kit.geometry import parse, polygon, spline
from tools.art.kit.palette import CORAL, CREAM, GOLD, INK, PLUM, TEAL, WINE, mix
from tools.art.kit.props import dust, leaf, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.SKY

FLAME, AMBER = "#ffdf78", "#f5923c"
AUTUMN = (GOLD, AMBER, CORAL, "#c9453f", WINE)
BODY = (
    "M-36,26C-26,6 -10,-8 10,-12C26,-16 34,-24 33,-34C33,-39 28,-42 22,-45L21,-50"
    "C24,-60 38,-63 44,-52C52,-38 48,-18 38,-2C26,20 -4,28 -32,32Z"
)
WING_ARM = "0,-2 2,-20 2,-38 -8,-52"
PLUMES = (
    "254,140 214,148 172,124 132,104 100,112",
    "254,142 214,160 168,154 128,146 96,160",
    "254,143 218,170 176,182 142,184 116,202",
    "256,144 228,178 200,202 172,216",
    "258,145 244,176 236,200 220,218",
)
HALF_MAPLE = "0,-11 2.2,-6.4 4,-7 3.2,-2 7.4,-5 7.4,-3 10.6,-3 8.6,1 9.6,2.4 5,5 5.6,7.2 0,6"
FALLING = (
    (84, 122, 1.15),
    (66, 146, 0.8),
    (78, 178, 1.3),
    (62, 208, 0.8),
    (100, 220, 1.2),
    (84, 246, 0.75),
    (132, 234, 0.9),
    (156, 228, 1.15),
    (182, 248, 0.7),
    (208, 232, 1),
    (82, 92, 0.7),
    (118, 252, 0.6),
)


def draw(s: Sketch) -> None:
    with s.at(4, 6, 0.95):
        _flight(s)


def _flight(s: Sketch) -> None:
    s.glow(280, 106, 100, "#ffcf6a", 0.7)
    dust(s, "230,180 170,200 100,180 76,130", 90, 13, (GOLD, AMBER, FLAME))
    for plume in PLUMES:
        _plume(s, plume)
    for x, y, size in FALLING:
        _maple(s, x, y, size, s.between(140, 320))
    with s.at(282, 118):
        with s.at(22, 2, 0.86, 122, mirror=True):
            _wing(s, 0.1)
        _body(s)
        with s.at(4, 4, 1.05, -18):
            _wing(s, 0)
        _head(s)
    for x, y, radius in ((352, 82, 4), (196, 100, 3.5), (276, 194, 4)):
        spark(s, x, y, radius, FLAME)


def _plume(s: Sketch, path: str) -> None:
    fill = s.linear(254, 140, 110, 190, WINE, CORAL, AMBER, GOLD)
    s.brush(path, [5, 11, 9, 3, 0.6], fill, outline=WINE)
    spine = spline(path, 8)
    for index in range(6, len(spine) - 1, 2):
        (x, y), (next_x, next_y) = spine[index : index + 2]
        heading = math.degrees(math.atan2(next_y - y, next_x - x))
        along = index / len(spine)
        for side in (-1, 1):
            angle = heading + side * (14 + 36 * along + s.between(-6, 6))
            if along < 0.55:
                leaf(s, x, y, 18, angle, mix(CORAL, GOLD, s.between(0, 0.8)), fullness=0.17)
            elif index % 4 == side + 1:
                _beech_leaf(s, x, y, s.between(0.9, 1.25), angle)
    s.brush(path, [1.6, 1.3, 0.5], FLAME)


def _beech_leaf(s: Sketch, x: float, y: float, size: float, turn: float) -> None:
    colour = s.pick(AUTUMN)
    with s.at(x, y, size, turn):
        fill = s.linear(0, 0, 16, 0, mix(colour, GOLD, 0.6), colour)
        s.shape("M1,0C3,-6 11,-5 17,0C11,5 3,6 1,0Z", fill, outline=WINE, width=0.5)
        s.line("M0,0H14M4,0l3,-3M4,0l3,3M8,0l3,-2M8,0l3,2", WINE, 0.4, 0.7)


def _maple(s: Sketch, x: float, y: float, size: float, turn: float) -> None:
    half, colour = parse(HALF_MAPLE), s.pick(AUTUMN)
    outline = polygon(half + [(-px, py) for px, py in reversed(half)])
    with s.at(x, y, size, turn):
        fill = s.linear(0, 7, 0, -8, mix(colour, FLAME, 0.7), colour)
        s.shape(outline, fill, outline=WINE, width=0.5)
        s.line("M1,12Q0,9 0,4V-7M-7,-2L0,4L7,-2", WINE, 0.55, 0.8)


def _wing(s: Sketch, shade: float) -> None:
    arm = spline(WING_ARM, 4)
    tiers = ((1, AMBER, CORAL, WINE), (0.66, GOLD, AMBER, CORAL), (0.36, FLAME, FLAME, GOLD))
    for reach, *colours in tiers:
        for index, root in reversed(list(enumerate(arm))):
            along = index / (len(arm) - 1)
            length = (32 + 28 * along) * reach
            with s.at(*root, turn=176 + 72 * along**1.3):
                fill = s.linear(0, 0, length, 0, *(mix(c, WINE, shade) for c in colours))
                feather = [(0, 0), (length * 0.4, -1.5), (length * 0.75, 0), (length, 4 * reach)]
                s.brush(feather, [4, 7, 8.5, 0], fill, outline=mix(WINE, CORAL, 1 - reach))
                if reach == 1:
                    s.dot(length * 0.78, 0.3, 2.6, FLAME, ry=1.4)
    s.brush(
        "-1,8 2,-20 1,-38 -12,-60", [12, 9, 7, 0], s.linear(0, 8, 0, -24, (CORAL, 0), AMBER, FLAME)
    )


def _body(s: Sketch) -> None:
    s.shape(BODY, s.linear(40, -50, -20, 34, FLAME, AMBER, CORAL, WINE), outline=WINE)
    with s.inside(BODY):
        s.glow(36, -8, 24, CREAM, 0.8)
        for column in range(12):
            for row in range(9):
                x, y = column * 7 - 32 + row % 2 * 3.5, row * 6 - 24
                s.line(f"M{x},{y}q-2,6 5,4", WINE, 0.55, 0.45)
    s.brush("31,-28 39,-24 48,-26", [3, 3.6, 3], TEAL)
    dust(s, "33,-27 39,-24 46,-25", 7, 0.3, (FLAME,), 0.9)


def _head(s: Sketch) -> None:
    for crest in ("34,-58 36,-72 46,-82", "37,-57 44,-68 58,-73", "41,-55 51,-61 64,-60"):
        s.brush(crest, [2.4, 1.2, 0.8], CORAL)
        _maple(s, *parse(crest)[-1], 0.62, 55)
    for x, y in ((44, -50), (46, -44), (47, -38)):
        s.brush([(x - 3, y - 3), (x + 5, y + 1), (x + 12, y)], [3, 4, 0], AMBER)
    s.shape("M23,-52Q15,-50 11,-42Q17,-45 24,-44Z", PLUM, outline=INK, width=0.5)
    s.glow(35, -45, 6, CORAL, 0.8)
    s.brush("27,-51 31,-49 36,-52", 1.7, INK)
