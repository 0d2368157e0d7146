"""A carousel seahorse has escaped from its ride, pole and all."""

import math
from itertools import pairwise

from tools.art.kit.geometry import spline
from tools.art.kit.palette import (
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    MINT,
    PLUM,
    ROSE,
    SKY,
    TEAL,
    WHITE,
    WINE,
    mix,
)
from tools.art.kit.props import dust, flower, leaf, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.AIR

BRONZE, PINK, LAGOON = "#a8613a", "#e2608c", "#4fb0b0"
POLE = -20

BODY = (
    "M82,-41C76,-43 70,-46 66,-54C62,-70 46,-80 28,-74C8,-68 0,-50 0,-34"
    "C-2,-18 -14,-12 -28,-8C-52,-2 -68,18 -68,46C-68,76 -54,98 -32,98"
    "C-12,98 -2,82 -8,69C-12,60 -26,58 -31,67C-34,74 -28,80 -23,77C-27,74 -25,68 -20,69"
    "C-12,72 -16,86 -30,85C-44,84 -50,66 -44,54C-38,42 -24,46 -6,44"
    "C26,40 48,20 44,-6C42,-20 32,-28 31,-38C38,-32 48,-32 56,-35C63,-38 70,-36 76,-33"
    "C80,-28 85,-32 85,-37Q85,-41 82,-41Z"
)
BELLY = "30,-38 36,-18 37,6 18,32 -12,42 -38,46 -48,64 -38,85"
MANE = "44,-74 24,-72 8,-58 2,-40 -2,-24"
RUMP = "-42,-2 -54,8 -62,22 -66,38 -66,54 -63,70"
BLANKET = "M0,-26C8,-14 12,0 10,12C0,24 -22,28 -36,22C-42,14 -46,6 -46,0Z"
SADDLE = (
    "M2,-32C6,-26 2,-18 0,-12C2,4 -16,14 -26,4C-32,0 -44,0 -50,-14"
    "C-44,-17 -38,-12 -28,-14C-14,-16 -6,-22 -4,-30Q-1,-35 2,-32Z"
)
CANOPY = "M-30,0Q-10,-7 0,-20Q10,-7 30,0Z"


def draw(s: Sketch) -> None:
    with s.at(218, 234, turn=-9):
        s.glow(0, -30, 110, "#ffd9a8", 0.55)
        _ribbons(s)
        _pole(s, 40, 108)
        _frill(s, MANE, 20, -78, -196)
        _frill(s, RUMP, 12, -130, -220)
        _body(s)
        _face(s)
        _saddle(s)
        _pole(s, -90, -12)
        _canopy(s)
        _harness(s)
        dust(s, "10,98 50,70 72,24", 44, 7, [GOLD, ROSE, MINT], 1.8)
        spark(s, 62, 52, 5, GOLD)
        for x, y, radius in ((95, -38, 3), (100, -52, 4.6), (95, -68, 2.6)):
            s.dot(x, y, radius, s.radial((SKY, 0.1), (SKY, 0.4), (TEAL, 0.8)))


def _ribbons(s: Sketch) -> None:
    for trail, colour in (
        ("-22,-82 -46,-66 -72,-76 -96,-66 -118,-78", PINK),
        ("-22,-80 -42,-52 -70,-52 -88,-34 -112,-38", LAGOON),
        ("-22,-78 -36,-42 -62,-28 -80,-4 -102,2", GOLD),
    ):
        silk = s.linear(-20, 0, -116, 0, mix(colour, PLUM, 0.4), colour, mix(colour, CREAM, 0.3))
        s.brush(trail, [2, 6, 2, 7, 2, 6, 0], silk)


def _pole(s: Sketch, top: int, bottom: int) -> None:
    shaft = f"M{POLE - 3},{top}h6V{bottom}h-6Z"
    s.shape(shaft, s.linear(POLE - 3, 0, POLE + 3, 0, "#fff0b0", GOLD), outline=BRONZE)
    for y in range(top + 1, bottom - 4, 6):
        s.line(f"M{POLE - 3},{y + 4}q4,0 6,-4", BRONZE, 1.3, 0.8)
    s.dot(POLE, bottom, 5.6, BRONZE, ry=3.6)
    s.dot(POLE, bottom - 0.4, 4.8, GOLD, ry=2.8)


def _canopy(s: Sketch) -> None:
    with s.at(POLE, -92):
        s.glow(0, 6, 44, "#ffe080", 0.8)
        for panel in range(6):
            x, colour = -30 + panel * 10, CREAM if panel % 2 else "#d9483f"
            stripe = f"M0,-20Q{x / 3:.1f},-7 {x},0a5,6 0 0 0 10,0Q{(x + 10) / 3:.1f},-7 0,-20Z"
            s.shape(stripe, colour, outline=WINE, width=0.6)
            s.dot(x + 5, 8, 1.7, GOLD)
        s.line("M-30,0H30", GOLD, 2)
        s.dot(0, -20, 2.6, GOLD)


def _frill(s: Sketch, ridge: str, length: float, first: float, last: float) -> None:
    roots = spline(ridge, 3)
    for index, (x, y) in enumerate(roots):
        along = index / (len(roots) - 1)
        size = length / 20 * (0.8 + 0.4 * math.sin(along * math.pi))
        with s.at(x, y, size, first + (last - first) * along):
            lock = "M-2,-5C8,-2 14,-4 20,-9C20,2 10,8 -2,5Z"
            s.shape(lock, s.linear(0, 0, 20, -4, PLUM, PINK, "#ffc58f"), outline=WINE, width=0.6)


def _body(s: Sketch) -> None:
    s.shape(BODY, s.linear(50, -70, -44, 96, "#f4fbe8", "#a9e0cc", "#6fc0c4", "#7a7cc4"))
    with s.inside(BODY):
        for x, y in spline("24,-62 14,-36 18,-8 0,22 -40,24 -56,50 -48,82", 9):
            s.dot(s.around(x, 5), s.around(y, 5), s.between(0.8, 2.2), s.pick([WHITE, TEAL]), 0.4)
        s.brush(BELLY, [8, 22, 26, 16, 8, 3], s.linear(30, -30, -30, 70, CREAM, "#ffdca8", ROSE))
        ridge = spline(BELLY, 4)
        for (x, y), (next_x, next_y) in pairwise(ridge):
            with s.at(x, y, turn=math.degrees(math.atan2(next_y - y, next_x - x))):
                s.brush("-1,-12 1.5,0 -1,14", 1.3, PLUM, 0.45)
        s.line(
            "M-52,78l-8,6M-44,84l-5,10M-34,86v12M-24,85l4,11M-17,81l9,6M-15,74l9,-2",
            INDIGO,
            0.8,
            0.4,
        )
        s.glow(48, -44, 12, PINK, 0.65)
    s.line(BODY, "#35608c", 1.1, 0.9)


def _face(s: Sketch) -> None:
    s.brush("43,-57 49,-52 56,-54", 2.3, INK)
    s.line("M45,-54l-3,2M48,-52.5l-2,3.4M52,-52.5l-.6,3.4", INK, 0.7)
    s.brush("84,-34 78,-35 73,-39", 1, "#35608c")
    for turn, colour in ((-112, GOLD), (-58, GOLD), (-85, CREAM)):
        with s.at(44, -75, turn=turn):
            s.shape("M0,0C8,-7 22,-7 28,3C18,1 10,5 0,0Z", colour, outline=BRONZE, width=0.6)
    s.dot(44, -75, 3.4, WINE)


def _saddle(s: Sketch) -> None:
    s.shape(BLANKET, s.linear(0, -20, -24, 26, "#7a5cb8", INDIGO), outline=GOLD, width=2.4)
    for x, y in spline("11,14 -2,23 -20,27 -36,24", 3):
        leaf(s, x, y - 1, 7, 100, GOLD)
    dust(s, "4,0 0,13 -18,19 -34,12", 22, 1.6, [CREAM, GOLD], 1)
    s.shape(SADDLE, s.linear(-20, -20, -14, 10, "#f5865a", "#d63f40", WINE), outline=WINE)
    s.brush("-47,-12 -30,-8 -12,-13 -1,-27", 1.8, "#ffe28a")
    s.line("M-13,-4L-11,26", WINE, 2.4)
    s.line("M-11,26c-8,4 -7,11 -6,11h12c1,0 2,-7 -6,-11", BRONZE, 2.8)
    s.line("M-11,26c-8,4 -7,11 -6,11h12c1,0 2,-7 -6,-11", GOLD, 1.6)


def _harness(s: Sketch) -> None:
    s.line("M69,-48L63,-36M66,-41Q50,-30 36,-48L32,-74", WINE, 1.8)
    s.line("M66,-38C56,-8 20,-6 1,-28", WINE, 1.3)
    s.dot(66, -40, 2.4, GOLD)
    flower(s, 35, -52, 6, GOLD, WINE)
    for x, y in spline("12,-2 26,8 42,6", 4):
        leaf(s, x, y, 8, s.between(40, 140), TEAL, fullness=0.45)
    for x, y, colour in ((14, 0, CORAL), (23, 7, WHITE), (33, 9, PINK), (42, 6, CORAL)):
        flower(s, x, y, 5.6, colour)
