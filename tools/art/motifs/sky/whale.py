"""A whale swims through the sky with a town on its back and a constellation on its flank."""

from tools.art.kit.geometry import parse, polyline
from tools.art.kit.palette import (
    CORAL,
    CREAM,
    INDIGO,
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
from tools.art.kit.props import dust, house, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Facing, Zone

ZONE = Zone.SKY
FACING = Facing.LEFT

BODY = (
    "M0,60C-2,27 40,10 95,12C150,14 190,42 232,46C256,48 270,34 276,14C262,10 248,-4 248,-22"
    "C262,-12 278,-14 286,-2C294,-16 312,-16 324,-28C326,-4 310,12 292,17"
    "C290,60 258,98 200,114C140,132 60,128 22,96C8,84 1,72 0,60Z"
)
BELLY = "M-2,62C30,78 62,82 84,74C110,100 200,108 275,66L260,140L0,140Z"
NEAR_FIN = "M108,88C114,120 142,150 182,158C176,132 160,102 140,86"
FAR_FIN = "M70,110C72,128 84,144 102,150C102,136 100,124 96,112Z"
CONSTELLATION = parse("128,54 152,66 172,56 196,74 222,66 248,62")


def draw(s: Sketch) -> None:
    with s.at(76, 104, 0.83, -5):
        _town(s)
        s.shape(FAR_FIN, INDIGO)
        _body(s)
        s.shape(NEAR_FIN, s.linear(115, 84, 175, 158, "#38508f", "#4f7fb8", SKY), outline=INK)
        s.brush("114,104 138,136 178,156", 3, CREAM, 0.7)
        _face(s)
        s.line(polyline(CONSTELLATION), "#ffe6a0", 0.6, 0.8)
        for x, y in CONSTELLATION:
            spark(s, x, y, s.between(3, 4.6))
        _hedge(s)
        dust(s, "300,25 300,75 262,118 210,140", 55, 6)


def _town(s: Sketch) -> None:
    for x, y, height in ((44, 24, 24), (166, 32, 26), (177, 36, 18), (112, 12, 44)):
        s.brush([(x, y), (x, y - height / 2), (x + 1, y - height)], [7, 10, 6, 0], TEAL)
    house(s, 100, 16, 14, 50, CREAM, TEAL, 24)
    house(s, 78, 16, 20, 30, ROSE, INDIGO)
    house(s, 124, 21, 20, 32, "#ffd98f", WINE)
    house(s, 58, 22, 17, 19, CREAM, CORAL)
    house(s, 148, 30, 19, 22, CREAM, CORAL)
    house(s, 101, 20, 22, 17, CREAM, CORAL)
    s.line("M100,-58v-9", INK, 0.7)
    s.brush("100,-66 107,-68 117,-64", [5, 3, 0], CORAL)


def _body(s: Sketch) -> None:
    s.shape(BODY, s.linear(110, 5, 130, 115, "#6fb0cc", "#3f6aa8", "#343a7c"))
    with s.inside(BODY):
        s.glow(285, 0, 70, "#b47bb5", 0.8)
        s.glow(25, 40, 60, MINT, 0.55)
        s.shape(BELLY, s.linear(0, 70, 0, 128, CREAM, "#f7d9c4", "#c795b0"))
        for row in range(7):
            throat = [(4 + row * 3, 70 + row * 4.5), (60, 85 + row * 6)]
            belly = [(130, 101 + row * 4.3), (225 - row * 7, 97 + row * 4)]
            s.brush([*throat, *belly], 1.3, PLUM, 0.5)
        for _ in range(120):
            x = s.between(15, 275)
            s.dot(x, s.between(14, 46) + x * 0.1, s.between(0.6, 2.4), SKY, s.between(0.15, 0.5))
        s.brush("8,44 45,22 110,17 190,39 240,50", 5, CREAM, 0.45)
    s.line(BODY, INK, 1, 0.6)


def _face(s: Sketch) -> None:
    s.brush("0,62 36,76 70,78 88,71", 2.2, INK, 0.85)
    s.glow(92, 70, 15, ROSE, 0.8)
    s.dot(93, 58, 6, CREAM, ry=4.4)
    s.dot(92, 58.4, 3.4, INK)
    s.dot(91, 57.4, 1, WHITE)
    s.brush("85,58 92,53.6 101,58", 2.2, INK)
    s.brush("84,52 92,48 102,52", 1.2, SKY, 0.7)


def _hedge(s: Sketch) -> None:
    for x in range(44, 178, 5):
        back = 13 + ((x - 90) / 30) ** 2 * (1.9 if x > 90 else 3.4)
        s.dot(x, back + s.between(-1, 2), s.between(2.5, 5), s.pick([SAGE, TEAL, "#a9c97f"]))
