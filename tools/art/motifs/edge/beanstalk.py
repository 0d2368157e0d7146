"""A tiny climber sets out for the castle on top of a beanstalk whose pods are lit cabins."""

import math

from tools.art.kit.geometry import Point, polyline, spline
from tools.art.kit.palette import CORAL, CREAM, GOLD, INK, PLUM, ROSE, TEAL, WHITE, WINE, mix
from tools.art.kit.props import cloud, grass, house, islet, leaf, spark
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.EDGE
INSET = 16  # Clear of the edge, so that it can also stand mid-picture.

LIME = "#c4dc78"
GREEN = "#62a860"
PINE = "#1f5560"
BARK = "#8f4a3a"
AXIS = "52,458 40,390 50,320 38,250 52,180 88,130 132,104 160,84"
LEAF = "M0,0C-6,-14 8,-24 22,-18C34,-13 40,-4 54,-2C42,4 36,16 22,19C8,22 -6,14 0,0Z"
POD = "M-44,-18C-30,-10 -16,-13 0,-13C18,-13 34,-12 50,-26C48,4 28,19 0,19C-24,19 -42,6 -44,-18Z"
# Root, size and direction.
LEAVES = (
    (40, 410, 0.7, -150),
    (58, 418, 0.8, -14),
    (36, 300, 0.75, -140),
    (34, 214, 0.8, -128),
    (58, 158, 0.95, -122),
    (88, 122, 0.75, -104),
    (52, 232, 0.6, 4),
    (120, 124, 0.55, 62),
)


def draw(s: Sketch) -> None:
    with s.at(INSET, 0):
        _beanstalk(s)


def _beanstalk(s: Sketch) -> None:
    islet(s, 52, FEET, 50)
    for shoot in ("46,290 72,256 104,250 112,262", "84,136 130,122 174,130 186,146"):
        s.brush(shoot, [7, 4.5, 3, 2], GREEN, outline=PINE)
    for tendril in ((52, 204, 1, 0), (30, 366, 0.7, -110), (174, 130, 1.2, 4), (100, 250, 1, -20)):
        _tendril(s, *tendril)
    for blade in LEAVES:
        _leaf(s, *blade)
    _stems(s)
    _pod(s, 187, 185, 1.02, -4, WINE)
    _pod(s, 112, 296, 0.88, 3, CORAL)
    _rope_ladder(s, 112, 312, 44)
    _castle(s)
    with s.at(63, 384, 0.92):
        _climber(s)
    for x, y in ((28, 268), (72, 166), (112, 128), (140, 124), (30, 334)):
        for angle, colour in ((-130, CORAL), (-50, CORAL), (-90, ROSE)):
            leaf(s, x, y, 9, angle, colour, fullness=0.55)
        s.dot(x, y - 1, 1.5, GOLD)
    grass(s, 52, FEET + 2, 40, 30, 16)


def _stems(s: Sketch) -> None:
    """Three plaited stems: first all of each, then the stretches that lie in front."""
    axis = spline(AXIS, 14)
    strands = [_strand(axis, phase * math.tau / 3) for phase in range(3)]
    for strand in strands:
        s.brush(strand[::2], [17, 13, 11, 8, 4], mix(TEAL, GREEN, 0.25), outline=PINE)
    for phase, strand in enumerate(strands):
        for start in range(-12 - phase * 12, len(axis), 36):
            first, last = max(start, 0), min(start + 24, len(axis) - 1)
            if last - first < 4:
                continue
            stretch, width = strand[first : last + 1], 17 - (first + last) / len(axis) * 6
            fill = s.linear(*stretch[0], *stretch[-1], TEAL, GREEN, LIME, GREEN, TEAL)
            s.brush(stretch, [width * 0.6, width, width, width * 0.5], fill, outline=PINE)
            s.brush([(x - 1.5, y) for x, y in stretch[2:-1]], 1.6, CREAM, 0.55)


def _strand(axis: list[Point], phase: float) -> list[Point]:
    strand = []
    for index, (x, y) in enumerate(axis):
        along = index / len(axis)
        sway = math.sin(index * math.tau / 36 + phase) * (15 - along * 10)
        strand.append((x + sway * math.cos(along**2), y + sway * math.sin(along**2)))
    return strand


def _leaf(s: Sketch, x: float, y: float, size: float, turn: float) -> None:
    with s.at(x, y, size, turn):
        s.line("M-8,3Q2,0 12,0", GREEN, 3)
        with s.at(10, 0):
            s.shape(LEAF, s.linear(14, -20, 26, 20, LIME, GREEN, TEAL), outline=PINE)
            s.brush("0,0 24,1 52,-2", [2.2, 1.4, 0], CREAM, 0.7)
            for vein in range(4):
                reach = 15 - vein * 2.6
                for side in (-1, 1):
                    s.line(f"M{3 + vein * 9},0q3,{side * reach * 0.7} 10,{side * reach}", PINE, 0.6)


def _tendril(s: Sketch, x: float, y: float, size: float, turn: float) -> None:
    coil = [
        (34 + math.sin(step / 4) * 13 * 0.96**step, -13 + math.cos(step / 4) * 13 * 0.96**step)
        for step in range(48)
    ]
    with s.at(x, y, size, turn):
        for colour, width in ((PINE, 2.4), (LIME, 1.2)):
            s.line("M0,0C12,-8 22,2 34,0" + polyline(coil), colour, width)


def _pod(s: Sketch, x: float, y: float, size: float, tilt: float, roof: str) -> None:
    with s.at(x, y, size, tilt):
        s.glow(0, 2, 62, "#ffd469", 0.6, ry=46)
        s.line("M-42,-18L0,-39L47,-23", PINE, 0.9)
        s.shape("M14,-18v-14h6v14Z", ROSE, outline=WINE)
        s.brush("17,-33 22,-41 19,-48 27,-56", [1, 4, 3, 0], WHITE, 0.8)
        s.shape(POD, s.linear(0, -16, 4, 20, "#dce88c", GREEN, TEAL), outline=PINE)
        s.brush("-38,0 -18,14 14,15 42,-4", 1.6, LIME, 0.8)
        tiles = s.linear(0, -26, 0, -8, mix(roof, GOLD, 0.4), roof)
        eaves = "M-36,-11Q-28,-16 -25,-25Q0,-20 26,-26Q29,-17 38,-13" + "q-4,7 -9.25,.25" * 8
        s.shape(eaves + "Z", tiles, outline=WINE)
        s.line("M-28,-18" + "q3.5,4 7,0" * 8, CREAM, 0.6, 0.7)
        for column, level, radius in ((-24, 1, 5.5), (-8, 4, 7), (9, 4, 7), (26, 0, 5.5)):
            s.dot(column, level, radius + 1.2, BARK)
            s.dot(column, level, radius, s.radial("#fffbe0", "#ffe58a", GOLD))
            cross = f"M{column - radius},{level}h{radius * 2}m{-radius},{-radius}v{radius * 2}"
            s.line(cross, BARK, 0.6)
        for angle in (30, 75, 125):
            leaf(s, -45, -21, 13, angle, TEAL)


def _rope_ladder(s: Sketch, x: float, y: float, length: int) -> None:
    rungs = "".join(f"M-4,{drop}h8" for drop in range(6, length, 7))
    with s.at(x, y, turn=4):
        s.line(f"M-4,0v{length}M4,0v{length}{rungs}", "#c98a4c", 1.1)


def _castle(s: Sketch) -> None:
    s.glow(164, 62, 54, "#ffe08a", 0.7)
    cloud(s, 164, 96, 48, 22, "#f5d9e0", "#b48cc4")
    house(s, 147, 86, 13, 22, ROSE, PLUM, 15)
    house(s, 182, 86, 13, 26, CREAM, PLUM, 15)
    house(s, 164, 86, 18, 38, "#ffd98f", WINE, 20)
    cloud(s, 166, 100, 50, 18, WHITE, "#c9a8d4")
    spark(s, 208, 54, 4.5, GOLD)
    spark(s, 124, 50, 3, GOLD)


def _climber(s: Sketch) -> None:
    skin = "#ffdcbc"
    s.glow(6, -28, 30, CREAM, 0.5)
    s.brush("10,-22 -1,-24 -3,-14", [6, 5, 3.4], "#3b4283")
    s.brush("11,-22 8,-11 0,-3", [6, 5, 3.4], "#5668b0")
    s.line("M-2,-13h-5M1,-2l-5,-2", BARK, 3.2)
    s.brush("6,-38 -2,-43 -7,-51", [4.5, 4, 3], WINE)
    s.shape("M12,-40c11,-2 13,13 4,15Z", GOLD, outline=BARK)
    s.shape("M3,-41Q9,-44 13,-40L16,-20Q9,-17 3,-21Z", s.linear(3, -40, 16, -20, CORAL, WINE))
    s.brush("9,-37 3,-31 -5,-34", [4.5, 4, 3], CORAL, outline=WINE)
    s.dot(-7.5, -52, 2, skin)
    s.dot(-6, -34.5, 2, skin)
    s.dot(8, -47, 5.8, skin)
    s.shape("M4,-52Q14,-61 25,-50Q18,-53 14,-44Q11,-50 4,-52Z", "#d63f40", outline=WINE)
    s.dot(25, -49, 2, CREAM)
    s.dot(5.5, -48.5, 0.8, INK)
    s.glow(7.5, -45, 3, CORAL, 0.7)
