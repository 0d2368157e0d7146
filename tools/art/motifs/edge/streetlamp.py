"""A wrought-iron street lamp flowers as bluebells, and two moths meet in its light."""

import math

from tools.art.kit.geometry import oval, polyline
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
    mix,
)
from tools.art.kit.props import dust, flower, leaf, spark
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.EDGE
INSET = 18  # Clear of the edge, so that it can also stand mid-picture.

IRON = "#2c3f62"
PATINA = "#62b0a8"
PEDESTAL = (
    "M-18,0V-8H-15V-14C-9,-18 -10,-30 -10,-52L-13,-56V-61H-9C-15,-76 -6,-86 -5.5,-104L-4,-228H4"
    "L5.5,-104C6,-86 15,-76 9,-61H13V-56L10,-52C10,-30 9,-18 15,-14V-8H18V0Z"
)
BELL = (
    "M0,0C-13,0 -17,10 -17,24C-17,34 -20,42 -27,41Q-29,40 -29,37C-33,46 -22,52 -14,44"
    "Q-9,47 -10,54Q-3,52 0,46Q3,52 10,54Q9,47 14,44C22,52 33,46 29,37Q29,40 27,41"
    "C20,42 17,34 17,24C17,10 13,0 0,0Z"
)
FOREWING = "M1,-3C8,-18 24,-26 36,-23C36,-12 30,0 24,3C16,5 8,3 1,1Z"
HINDWING = "M1,1C12,1 24,3 24,11C24,19 15,20 15,27C15,32 18,35 14,38C9,34 10,26 7,20C3,14 1,8 1,1Z"
# Where each bell hangs, its size and its tilt.
BELLS = (
    (220, 122, 0.58, -6),
    (184, 78, 0.85, -10),
    (122, 76, 1.2, -3),
    (98, 186, 0.78, -6),
    (18, 128, 0.52, 4),
)


def draw(s: Sketch) -> None:
    with s.at(INSET, 0):
        _streetlamp(s)


def _streetlamp(s: Sketch) -> None:
    _pavement(s)
    _lamplight(s)
    for blade in ("40,440 22,380 14,326 0,300", "44,430 58,350 72,306 94,290"):
        s.brush(blade, [5, 11, 8, 0], s.linear(0, 440, 0, 290, IRON, TEAL, "#8fc48c"), 1, TEAL)
        s.brush(blade, 1.1, MINT, 0.7)
    _ironwork(s)
    _post(s)
    _bench(s)
    for bell in BELLS:
        _bell(s, *bell)
    dust(s, "128,300 160,290 204,262 222,214 190,176 150,186", 70, 3)
    _moth(s, 162, 250, 0.85, 32, MINT, TEAL)
    _moth(s, 212, 208, 0.75, -48, "#ffd0c0", WINE)
    spark(s, 172, 196, 4.5)


def _pavement(s: Sketch) -> None:
    s.glow(82, FEET + 14, 94, INK, 0.45, ry=16)
    s.shape(oval(82, 459, 89, 15), "#7f6a96")
    for row, reach in enumerate((56, 77, 77, 56)):
        for x in range(82 - reach, 83 + reach, 14):
            stone = mix("#b4a4cc", "#ffdca0", s.between(0.4, 1) * (1 - abs(x - 110) / 150))
            s.dot(x, 449 + row * 6.6, s.between(5.4, 6.8), stone, ry=2.8)
    s.glow(112, FEET + 4, 60, "#ffd469", 0.6, ry=15)


def _lamplight(s: Sketch) -> None:
    s.glow(122, 270, 74, "#ffdc80", 0.5, ry=200)
    s.glow(112, 408, 76, "#ffd469", 0.45, ry=56)
    s.glow(142, 140, 112, "#ffd060", 0.55)


def _wrought(s: Sketch, path: str, width: float) -> None:
    s.line(path, IRON, width)
    with s.at(-0.3, -0.4):
        s.line(path, PATINA, width * 0.32, 0.9)


def _scroll(s: Sketch, x: float, y: float, size: float, turn: float, mirror: bool = False) -> None:
    """A tendril that leaves (x, y) upwards and winds itself up."""
    coil = [
        (size - math.cos(step / 5) * size * 0.968**step, -math.sin(step / 5) * size * 0.968**step)
        for step in range(56)
    ]
    with s.at(x, y, 1, turn, mirror):
        _wrought(s, polyline(coil), 2.3)
        s.dot(*coil[-1], 2.2, GOLD)


def _ironwork(s: Sketch) -> None:
    _wrought(s, "M44,226C44,180 34,130 54,88C76,42 130,34 172,50", 6)
    _wrought(s, "M172,50C200,60 218,84 220,122M160,46Q182,54 184,78", 3.6)
    _wrought(s, "M96,50Q120,46 122,76M44,222C50,170 92,150 98,186M42,150C42,104 18,100 18,128", 3.4)
    for scroll in ((43, 140, 22, 8), (46, 222, 14, 10), (58, 84, 14, 34), (146, 42, 10, 60)):
        _scroll(s, *scroll)
    for x, y, size, turn in ((43, 214, 16, -6), (52, 92, 15, 22), (88, 53, 12, 54)):
        _scroll(s, x, y, size, turn, mirror=True)
    for x, y, angle in ((66, 70, -86), (106, 45, -44), (122, 43, -30), (184, 55, -22)):
        leaf(s, x, y, 21, angle, IRON)
        leaf(s, x, y, 17, angle, PATINA, fullness=0.2)


def _post(s: Sketch) -> None:
    with s.at(44, FEET):
        iron = s.linear(-12, 0, 12, 0, IRON, PATINA, TEAL, IRON, INK)
        s.shape(PEDESTAL, iron, outline=INK)
        s.line("M-5,-20V-50M0,-20V-50M5,-20V-50M0,-110V-220", INK, 0.9, 0.5)
        for level, half in ((-12, 15), (-58, 12), (-102, 7), (-168, 6), (-220, 6), (-228, 8)):
            s.line(f"M{-half},{level}H{half}", IRON, 5.4)
            s.line(f"M{-half},{level}H{half}", GOLD, 2)
        for angle in (-125, -55, -90):
            leaf(s, 0, -63, 18, angle, PATINA, 0.85, 0.22)


def _bell(s: Sketch, x: float, y: float, size: float, tilt: float) -> None:
    with s.at(x, y, size, tilt):
        s.glow(0, 42, 58, "#ffc447", 0.85)
        s.glow(0, 52, 36, "#fff6c8", 1)
        s.dot(0, 44, 21, "#ffe58a", ry=6)
        s.dot(0, 50, 8, s.radial(WHITE, "#fff6c8", GOLD))
        glass = s.linear(0, 0, 0, 54, "#4f4fb0", "#8f80d8", "#ffb45c", "#ffc850", "#f59a4c")
        s.shape(BELL, glass)
        with s.inside(BELL):
            s.glow(0, 34, 24, "#ffec90", 1, ry=28)
            s.glow(0, 35, 13, WHITE, 1, ry=17)
            s.brush("-7,5 -12,16 -12,32", 2.6, WHITE, 0.6)
        s.line("M0,0C-10,10 -6,30 -14,44M0,0C10,10 6,30 14,44M0,0V46", CORAL, 0.7, 0.6)
        s.line(BELL, PLUM, 1, 0.9)
        for angle in (30, 150, 66, 114):
            leaf(s, 0, -3, 15, angle, IRON)
        s.dot(0, -2, 2.8, GOLD)


def _moth(s: Sketch, x: float, y: float, size: float, turn: float, wing: str, edge: str) -> None:
    for mirror in (False, True):
        with s.at(x, y, size, turn, mirror):
            fill = s.linear(0, 0, 32, 6, WHITE, wing, mix(wing, edge, 0.35))
            s.shape(HINDWING, fill, outline=edge)
            s.shape(FOREWING, fill, outline=edge)
            s.brush("2,-4 16,-18 35,-23", 2.4, PLUM, 0.8)
            s.line("M3,-1L31,-15M3,0L27,-3M3,3L13,24", edge, 0.5, 0.5)
            for spot_x, spot_y in ((21, -9), (15, 10)):
                s.dot(spot_x, spot_y, 3.4, GOLD)
                s.dot(spot_x, spot_y, 1.6, edge)
            leaf(s, 0.5, -8, 13, -62, "#d99a3c", fullness=0.2)
    with s.at(x, y, size, turn):
        s.brush("0,-10 0,0 0,15", [3, 6.5, 5, 1], CREAM, outline=edge)


def _bench(s: Sketch) -> None:
    with s.at(110, FEET + 7):
        _wrought(s, "M-42,-9V-80M42,-9V-80", 3)
        for level in (-78, -68, -58, -48):
            plank = s.linear(0, level - 3, 0, level + 8, "#ffd08c", "#e88a50", WINE)
            s.shape(f"M-48,{level}q48,-5 96,0v7q-48,-5 -96,0Z", plank, outline=WINE, width=0.6)
            for x in (-42, 42):
                s.dot(x, level + 3, 1, IRON)
        for mirror in (False, True):
            with s.at(0, 0, mirror=mirror):
                _wrought(s, "M42,-80C30,-84 20,-84 12,-90C4,-96 -3,-88 3,-85", 2.2)
                _wrought(s, "M48,-28C56,-18 42,-10 52,0M46,-14Q34,-16 30,-27", 3)
        seat = s.linear(0, -38, 0, -25, "#ffe4a8", "#f5a860", WINE)
        s.shape("M-46,-38h92l7,8v5h-106v-5Z", seat, outline=WINE)
        s.line("M-49,-34h98M-53,-30h106", WINE, 0.6, 0.7)
        for mirror in (False, True):
            with s.at(0, 0, mirror=mirror):
                _wrought(s, "M45,-58C60,-60 61,-44 53,-45C49,-46 51,-51 54,-50M53,-45L50,-30", 2.6)
        s.line("M-20,-32L8,-38", TEAL, 1.6)
        leaf(s, -6, -35, 10, -60, SAGE)
        flower(s, 12, -40, 9, WHITE, ROSE)
    for x, y in ((4, 456), (14, 462)):
        s.brush([(x, y), (x + 1, y - 16), (x + 8, y - 24)], [2, 1.4, 0.6], TEAL)
        for drop in range(3):
            leaf(s, x + 7 - drop * 3, y - 24 + drop * 5, 7, 60, s.pick([BLUE, SKY]), fullness=0.5)
