"""A cherry tree keeps watch with paper lanterns, and someone is at home in its trunk."""

import math
from collections.abc import Sequence

from tools.art.kit.palette import CORAL, CREAM, GOLD, INK, PLUM, ROSE, WINE
from tools.art.kit.props import flower, grass, islet, leaf
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.EDGE
SCALE = 0.98

BLUSH = "#ffd9d0"
LIMBS = (
    ("48,452 52,390 32,314 38,240 72,164 130,114 200,104", (40, 24, 20, 17, 12, 6, 1)),
    ("36,260 16,204 18,126", (13, 8, 2)),
    ("58,190 58,136 70,84", (9, 6, 1)),
    ("46,224 90,194 132,190 166,174", (9, 5, 3, 0)),
    ("54,420 72,448 108,458", (20, 10, 0)),
    ("46,420 28,448 0,458", (20, 10, 1)),
    ("140,111 185,124 228,120", (4, 3, 0)),
)
# Clumps of blossom, as x, y and radius.
CROWN = (
    (18, 126, 46),
    (66, 86, 48),
    (128, 82, 40),
    (184, 98, 32),
    (92, 138, 28),
    (10, 194, 30),
    (20, 66, 38),
    (226, 120, 18),
)
# Where each cord is tied, its length, and the lantern's size.
LANTERNS = (
    (96, 194, 34, 1.15),
    (142, 188, 62, 0.95),
    (190, 124, 44, 1),
    (226, 124, 22, 0.7),
    (70, 208, 86, 0.8),
)


def draw(s: Sketch) -> None:
    with s.at(0, FEET * (1 - SCALE), SCALE):
        _tree(s)


def _tree(s: Sketch) -> None:
    islet(s, 58, FEET, 78)
    _blossom(s, [PLUM, "#a85586", "#c2648c"], 170, 1)
    _wood(s)
    _blossom(s, [ROSE, "#e285a0", "#f5b5b4"], 130, 0.92)
    _blossom(s, [BLUSH, CREAM, "#fbc6c0"], 55, 0.66)
    for x, y in ((112, 186), (150, 180), (164, 172), (126, 194), (86, 194), (157, 182)):
        flower(s, x, y, s.between(5, 7.5), s.pick([ROSE, BLUSH]), WINE)
    for lantern in LANTERNS:
        _lantern(s, *lantern)
    _door(s)
    grass(s, 58, FEET + 1, 56, 36, 14)
    for _ in range(22):
        spot = s.between(70, 240), s.between(144, 350)
        leaf(s, *spot, s.between(4, 7), s.between(0, 360), s.pick([ROSE, BLUSH]), 0.9, 0.45)


def _blossom(s: Sketch, colours: Sequence[str], density: int, spread: float) -> None:
    """One layer of petals. The tighter its spread, the more it gathers towards the light."""
    for x, y, radius in CROWN:
        for _ in range(int(density * radius**2 / 1600)):
            angle, reach = s.between(0, math.tau), radius * math.sqrt(s.between(0, 1)) * spread
            px = x + reach * math.cos(angle) - (1 - spread) * 14
            py = y + reach * math.sin(angle) * 0.68 - (1 - spread) * 30
            length, turn = s.between(7, 13), s.between(0, 360)
            leaf(s, px, py, length, turn, s.pick(colours), s.between(0.7, 1), 0.48)


def _wood(s: Sketch) -> None:
    bark = s.linear(10, 0, 85, 0, "#8a5a6c", "#4a3358", INK)
    for spine, widths in LIMBS:
        s.brush(spine, widths, bark)
    for furrow in range(7):
        shift = furrow * 2.6 - 9
        foot = 48 + shift * 1.5, 448 - s.between(0, 40)
        top = 38 + shift * 0.8, 240 + s.between(0, 30)
        grain = [foot, (52 + shift, 390), (32 + shift, 314), top]
        s.brush(grain, 1.1, s.pick([ROSE, "#b98a8a", INK]), 0.5)


def _lantern(s: Sketch, x: float, y: float, cord: float, size: float) -> None:
    s.line(f"M{x},{y}v{cord}", INK, 0.7)
    with s.at(x, y + cord + 11 * size, size):
        s.glow(0, 0, 40, "#ffd469", 0.75)
        s.dot(0, 0, 11, s.radial("#fffbe0", "#ffd45e", "#ec7f3c"), ry=12)
        s.line("M0,-12C-8,-6 -8,6 0,12C8,6 8,-6 0,-12V12", CORAL, 0.6, 0.6)
        s.line("M-4,-12h8M-4,12h8", WINE, 2.4)
        s.brush("0,12 0,18 1,25", 2.6, WINE)


def _door(s: Sketch) -> None:
    s.glow(49, 432, 28)
    lamplight = s.linear(0, 420, 0, 448, "#fff0b0", GOLD)
    s.shape("M41,448v-17a8,9 0 0 1 16,0v17Z", lamplight, outline=INK)
    s.line("M49,422v26M41,434h16", WINE, 0.8)
