"""A chandelier of pearls and raindrops hangs from a cloud, and a mouse swings on it."""

import math

from tools.art.kit.geometry import Point, oval, spline
from tools.art.kit.palette import (
    BLUE,
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    PLUM,
    ROSE,
    SKY,
    TEAL,
    WHITE,
    WINE,
    mix,
)
from tools.art.kit.props import leaf, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.SKY

BRONZE, FUR = "#9a5430", "#b9a6bd"
# From back to front: the middle, the radius, and how much candlelight each billow catches.
BILLOWS = (
    (-10, -10, 19, 0), (16, -5, 16, 0), (-34, 0, 15, 0.1), (40, 4, 13, 0.2), (-56, 9, 10, 0.3),
    (60, 11, 8, 0.4), (-14, 7, 15, 0.5), (-36, 13, 10, 0.7), (26, 12, 12, 0.8), (2, 14, 11, 1),
)  # fmt: skip
CUP = "M-9,-2Q0,1 9,-2Q7,4 2,4L0,8L-2,4Q-7,4 -9,-2Z"
DROP = "M0,0C1,5 4.4,8 4.4,12A4.4,4.4 0 0 1 -4.4,12C-4.4,8 -1,5 0,0Z"


def draw(s: Sketch) -> None:
    with s.at(210, 44, 1, 3):
        s.glow(0, 84, 122, "#ffd978", 0.65, ry=96)
        for link in range(4):
            s.line(oval(0, 14 + link * 5.5, 2.2 - link % 2, 3.6), "#d9983c", 1.3)
        for mirror in (False, True):
            with s.at(0, 0, mirror=mirror):
                _half(s)
        _stem(s)
        _swing(s)
    with s.at(210, 38):
        _cloud(s)
    for x, y, radius in ((126, 76, 4.5), (296, 84, 4), (100, 196, 3.5), (308, 204, 3)):
        spark(s, x, y, radius, GOLD)


def _cloud(s: Sketch) -> None:
    s.glow(0, 6, 86, "#a890d0", 0.6, ry=28)
    for x, y in ((-58, 16), (56, 14), (-24, 20), (28, 21)):
        s.glow(x, y, 44, "#ac90d0", 0.8, ry=7)
    for x, y, radius, warmth in BILLOWS:
        with s.at(x, y):
            _billow(s, radius, warmth)
    s.glow(0, 18, 52, "#ffd0a0", 0.9, ry=12)
    for x, y in ((-52, 22), (-36, 26), (38, 22), (54, 20)):
        _raindrop(s, x, y, 0.55)


def _billow(s: Sketch, radius: float, warmth: float) -> None:
    """Many dabs that fade at the rim, so that no edge is hard."""
    lit, shade = mix("#f5f0ff", "#ffecd8", warmth), mix("#9484cc", "#cc8cb8", warmth)
    for _ in range(44):
        angle, reach = s.between(0, math.tau), radius * s.between(0.1, 1) ** 0.5
        x, y = 1.2 * reach * math.cos(angle), 0.66 * reach * math.sin(angle)
        tint = mix(lit, shade, min(1, max(0, 0.5 + (y + x * 0.2) / radius * 0.75)))
        size = radius * s.between(0.3, 0.55)
        s.glow(x, y, size * 1.5, shade, 0.22)
        s.dot(x, y, size, s.radial((tint, 0.85, 0), (tint, 0.65, 0.7), (tint, 0, 1)))


def _half(s: Sketch) -> None:
    _pearls(s, "5,38 14,62 30,76 42,70", 1.5)
    _pearls(s, "96,108 91,138 77,148 66,140 62,120", 2)
    _pearls(s, "62,120 52,152 34,154 27,128", 2)
    _arm(s, "3,84 14,94 32,94 42,82 42,70", 3)
    _arm(s, "4,116 22,102 44,112 68,132 90,126 96,104", 4)
    _arm(s, "4,124 22,140 48,140 62,118", 4)
    _arm(s, "3,40 8,33 15,31 20,36 18,42 13,42 13,38", 2.2)
    _arm(s, "2,134 14,142 25,137 27,126", 3)
    for x, y, angle in ((26, 102, -60), (76, 133, 40), (22, 96, 50), (92, 122, 10)):
        leaf(s, x, y, 12, angle, "#dc9c3c")
    for x, y, height in ((42, 68, 19), (96, 102, 24), (62, 116, 23), (27, 124, 20)):
        _candle(s, x, y, height)
    for x, y, fall in ((104, 102, 22), (78, 150, 10), (44, 158, 5), (50, 68, 5)):
        s.line(f"M{x},{y}v{fall}", BRONZE, 0.6)
        s.dot(x, y + fall / 2, 1.7, SKY)
        _raindrop(s, x, y + fall, 1 if fall > 5 else 0.7)


def _arm(s: Sketch, path: str, width: float) -> None:
    gilding = s.linear(0, 70, 10, 146, "#ffdf78", GOLD, "#dc8c3c")
    s.brush(path, [width, width * 1.15, width * 0.6], gilding, outline=BRONZE)


def _pearls(s: Sketch, path: str, radius: float) -> None:
    last: Point = (math.inf, math.inf)
    for pearl in spline(path, 60):
        if math.dist(pearl, last) >= radius * 2:
            s.shape(oval(*pearl, radius, radius), "#fbe6e4", outline=PLUM, width=0.45)
            s.dot(pearl[0] - 0.4, pearl[1] - 0.5, radius * 0.45, WHITE)
            last = pearl


def _candle(s: Sketch, x: float, y: float, height: float) -> None:
    with s.at(x, y):
        wax = s.linear(0, -height, 0, 0, CREAM, ROSE, "#d9678a")
        s.shape(f"M-3,0V{-height}q3,2 6,0V0Z", wax, outline=WINE, width=0.6)
        s.line(f"M-2,{1.5 - height}v6M1,{2 - height}v3", CREAM, 1.7)
        s.shape(CUP, s.linear(-9, 0, 9, 0, "#ffe9a0", GOLD, "#c9802c"), outline=BRONZE, width=0.7)
        with s.at(0, -height - 1, turn=s.between(-8, 8)):
            s.glow(0, -5, 18, "#ffd55e", 0.85)
            s.shape("M0,0C-7,-2 -2,-8 0,-14C2,-8 7,-2 0,0Z", s.linear(0, 0, 0, -14, GOLD, CORAL))
            s.dot(0, -3.6, 1.6, "#fffbe0", ry=3)


def _raindrop(s: Sketch, x: float, y: float, size: float) -> None:
    with s.at(x, y, size):
        s.shape(DROP, s.linear(0, 0, 0, 17, BLUE, "#6fc0d6", "#d4f4ec"), outline=INDIGO, width=0.6)
        s.brush("-1,6 -2.4,11 -1.4,14", 1.4, WHITE)


def _stem(s: Sketch) -> None:
    gilding = s.linear(-9, 0, 9, 0, GOLD, "#fff0b0", GOLD, "#b5682f")
    s.brush("0,32 0,90 0,150", [8, 3, 4, 9, 4, 10, 4, 6, 19, 9, 2], gilding, outline=BRONZE)
    glass = s.linear(-9, 0, 9, 0, "#9fe0d4", TEAL, INDIGO)
    s.shape("M0,88C3,98 11,102 9,110C7,118 -7,118 -9,110C-11,102 -3,98 0,88Z", glass, outline=INK)
    s.brush("-2,98 -6,106 -4,112", 2, WHITE, 0.8)
    for y, half in ((36, 7), (60, 5), (84, 7), (118, 10)):
        s.shape(oval(0, y, half, 2), gilding, outline=BRONZE, width=0.6)
    for x in (-5, 0, 5):
        s.dot(x, 127, 1.7, WINE, ry=2.6)


def _swing(s: Sketch) -> None:
    with s.at(0, 148, 1, -12):
        _pearls(s, "-2,0 -13,24 -20,58", 1.3)
        _pearls(s, "2,0 12,24 15,58", 1.3)
        s.brush("-23,58 0,59 19,58", [3, 4, 3], GOLD, outline=BRONZE)
        with s.at(0, 57, 1.1):
            _mouse(s)


def _mouse(s: Sketch) -> None:
    fur = s.linear(8, -30, -8, 2, "#efe2e4", FUR)
    s.brush("-8,-2 -22,-1 -34,-6 -43,-14 -38,-20", [2.4, 1.6, 0.6], "#e0859c")
    s.brush("3,-2 12,0 19,-3", [3, 2.4, 3.4, 0], ROSE, outline=PLUM)
    s.shape("M-9,0C-14,-8 -8,-20 -2,-22C8,-20 10,-8 8,-1Q0,3 -9,0Z", fur, outline=PLUM)
    s.brush("3,-2 11,3 19,3", [3, 2.4, 3.4, 0], ROSE, outline=PLUM)
    s.shape("M-5,-5C-2,-12 8,-9 7,0Q0,2 -4,-1", fur, outline=PLUM, width=0.6)
    s.shape("M-4,-21C-10,-19 -16,-14 -23,-15Q-19,-7 -10,-5Q0,-10 5,-18Z", WINE, outline=PLUM)
    s.brush("0,-15 6,-12 10,-15", [4, 3, 2.6], "#e6d6dc", outline=PLUM)
    s.shape(oval(2, -35, 4, 5), FUR, outline=PLUM, width=0.6)
    s.shape("M-6,-25C-6,-35 6,-34 15,-28C11,-20 -4,-16 -6,-25Z", fur, outline=PLUM, width=0.7)
    s.shape(oval(-6, -32, 5.6, 6), FUR, outline=PLUM, width=0.7)
    s.dot(-5.6, -31.6, 3.6, ROSE)
    s.dot(15, -28, 1.4, WINE)
    s.dot(6, -28, 1.1, INK)
    s.glow(3, -23.5, 3.6, CORAL, 0.7)
    s.line("M12,-26l6,3M11,-25l4,5", PLUM, 0.4)
