"""A paint tin tips over and spills a rainbow that has not dried yet."""

import math

from tools.art.kit.geometry import Point, oval, polygon, spline
from tools.art.kit.palette import BLUE, CREAM, GOLD, INDIGO, INK, PLUM, SKY, TEAL, WHITE, WINE, mix
from tools.art.kit.props import cloud, dust, flower, leaf, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.SKY

PAINTS = ("#e8647a", "#f79a5c", "#fbd673", "#8fc79a", "#68a9d6", "#9a78c2")
OUTER = spline("110,120 156,72 218,48 282,62 328,108 347,160 348,190", 10)
INNER = spline("137,156 176,116 218,99 256,108 282,134 292,166 293,190", 10)
TIN = "M-31,-28V32C-26,44 26,44 31,32V-28A31,12 0 0 1 -31,-28Z"
# The place along the bow, the paint and the length of each run.
RUNS = ((9, 5, 18), (15, 4, 46), (20, 5, 16), (25, 2, 66), (30, 5, 26), (35, 4, 22))
FALLS = (22, 48, 30, 58, 20, 38)


def draw(s: Sketch) -> None:
    with s.at(20, 10, 0.91):
        _spill(s)


def _spill(s: Sketch) -> None:
    s.glow(232, 120, 112, "#ffe9a8", 0.45)
    cloud(s, 108, 194, 54, 30, WHITE, "#b79ad0")
    with s.at(114, 146, 1, 52):
        s.shape(oval(0, -28, 32, 12), INDIGO)
        s.line(oval(0, -28, 32, 12), "#c9d2e6", 3)
    _bow(s)
    with s.at(114, 146, 1, 52):
        _tin(s)
        _lip(s)
    cloud(s, 108, 198, 46, 20, CREAM, "#c9a0cc")
    with s.at(98, 56, 0.95, -52):
        _paintbrush(s)
    for x, y, turn, paint in ((140, 62, 150, 0), (160, 44, 200, 2), (86, 88, 40, 4)):
        with s.at(x, y, 0.9, turn):
            _drop(s, PAINTS[paint])
    dust(s, "120,70 170,40 250,36 320,72", 46, 6, PAINTS, 1.8)
    for x, y, radius in ((236, 60, 5), (318, 124, 4), (268, 196, 4)):
        spark(s, x, y, radius)


def _across(step: int, share: float) -> Point:
    (outer_x, outer_y), (inner_x, inner_y) = OUTER[step], INNER[step]
    share += 0.03 * math.sin(step * 0.3 + share * 9) * math.sin(share * math.pi)
    return outer_x + (inner_x - outer_x) * share, outer_y + (inner_y - outer_y) * share


def _bow(s: Sketch) -> None:
    steps = range(len(OUTER))
    for index, paint in enumerate(PAINTS):
        top, bottom = index / 6, (index + 1) / 6
        x, y = _across(-1, (index + 0.5) / 6)
        _run(s, x, y - 1, FALLS[index], paint, 9.6)
        rim = [_across(i, top) for i in steps] + [_across(i, bottom) for i in reversed(steps)]
        s.shape(polygon(rim), s.linear(130, 0, 300, 0, paint, mix(paint, CREAM, 0.28), paint))
        for _ in range(9):
            start, share = int(s.between(0, 44)), s.between(top + 0.02, bottom - 0.02)
            streak = [_across(start + i * 4, share) for i in range(5)]
            tint = mix(paint, s.pick([WHITE, CREAM]), 0.6)
            s.brush(streak, s.between(0.7, 1.8), tint, 0.55)
    s.brush(OUTER[::3], 1.3, WINE, 0.8)
    s.brush(INNER[::3], 1.3, INDIGO, 0.8)
    for step, index, length in RUNS:
        x, y = _across(step, (index + 0.6) / 6)
        _run(s, x, y, length + (5 - index) * 8, PAINTS[index], 7)
    s.brush([_across(i, 0.08) for i in range(8, 30, 3)], 3, WHITE, 0.7)


def _run(s: Sketch, x: float, y: float, length: float, paint: str, width: float) -> None:
    half = width / 2
    with s.at(x, y):
        run = (
            f"M{-half},0C{-half},8 -1.4,6 -1.4,{length - 9}C-1.4,{length - 6} -6,{length} 0,"
            f"{length + 1}C6,{length} 1.4,{length - 6} 1.4,{length - 9}C1.4,6 {half},8 {half},0Z"
        )
        s.shape(run, s.linear(0, 0, 0, length, paint, paint, mix(paint, PLUM, 0.15)))
        s.dot(0, 0, half, paint, ry=3)
        s.dot(-1, length - 2.5, 0.8, WHITE, 0.8, ry=1.4)
    with s.at(x, y + length + s.between(11, 17), s.between(0.65, 1)):
        _drop(s, paint)


def _drop(s: Sketch, paint: str) -> None:
    drop = "M0,-8C1,-4 4,-1 4,2A4,4 0 0 1 -4,2C-4,-1 -1,-4 0,-8Z"
    s.shape(drop, paint, outline=mix(paint, PLUM, 0.6), width=0.5)
    s.dot(-1.4, 1.6, 0.9, WHITE, 0.85, ry=1.6)


def _tin(s: Sketch) -> None:
    s.shape(TIN, s.linear(-31, 0, 31, 0, SKY, WHITE, "#a9b4d4", "#6f6aa4"))
    with s.inside(TIN):
        label = "M-32,-12Q0,4 32,-12V24Q0,40 -32,24Z"
        s.shape(label, s.linear(-31, 0, 31, 0, TEAL, "#5fb8ac", TEAL, INDIGO))
        s.line("M-32,-9Q0,7 32,-9M-32,21Q0,37 32,21", GOLD, 1.3)
        s.line("M-32,29Q0,45 32,29", INDIGO, 0.8, 0.6)
        for side in (-1, 1):
            for x, y in ((9, 15), (16, 13), (22, 11)):
                leaf(s, side * x, y, 8, -90 + side * 60, CREAM, 0.8)
                leaf(s, side * x, y, 8, -90 + side * 140, CREAM, 0.6)
        flower(s, 0, 14, 11, GOLD, WINE)
        s.brush("-19,-16 -19,10 -19,36", 4, WHITE, 0.45)
    s.line(TIN, INK, 1, 0.75)


def _lip(s: Sketch) -> None:
    s.line("M-32,-28a32,12 0 0 0 64,0", INDIGO, 4.6)
    s.line("M-32,-28a32,12 0 0 0 64,0", "#e6ecf5", 3)
    for x, y, paint in ((24, -20, 5), (15, -17, 2), (6, -16, 0)):
        s.brush([(x, y), (x + 4, y + 4), (x + 11, y + 9)], [6, 3, 3.6], PAINTS[paint])
        s.dot(x + 11, y + 9, 2.3, PAINTS[paint])
    s.line("M-32,-14C-66,-8 -62,30 -31,20", INDIGO, 2.2)
    s.line("M-32,-14C-66,-8 -62,30 -31,20", SKY, 0.9)
    s.brush("-53,-1 -56,7 -53,16", [5, 6.5, 5], "#d98a48", outline=WINE)
    s.dot(-31, -14, 2.6, GOLD)


def _paintbrush(s: Sketch) -> None:
    handle = "M-10,4C-10,-6 -3,-4 -3,-14C-3,-24 -9,-42 0,-44C9,-42 3,-24 3,-14C3,-4 10,-6 10,4Z"
    s.shape(handle, s.linear(-8, 0, 9, 0, "#f5c27a", "#d9784a", WINE), outline=WINE)
    s.dot(0, -37, 1.6, PLUM)
    bristles = "M-10,12C-14,22 -11,32 -7,40L-4,35L0,42L4,36L8,41L10,35L15,37C11,28 13,20 10,12Z"
    s.shape(bristles, "#f5dcae", outline=PLUM)
    with s.inside(bristles):
        for index, paint in enumerate(PAINTS):
            x = -10 + index * 4.3
            s.brush([(x, s.between(18, 24)), (x, 30), (x + 3, 44)], [1, 5, 6], paint)
            s.line(f"M{x + 1},12v12", PLUM, 0.5, 0.5)
    s.shape("M-11,3H11V13H-11Z", s.linear(-11, 0, 11, 0, SKY, WHITE, BLUE), outline=INDIGO)
    s.line("M-11,6H11M-11,10H11", INDIGO, 0.5, 0.6)
