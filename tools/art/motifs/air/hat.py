"""Stairs wind out of a top hat to a lit keyhole, and a rabbit wonders whether to climb."""

import math
from itertools import pairwise

from tools.art.kit.geometry import Point, oval, polygon, polyline
from tools.art.kit.palette import (
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    PLUM,
    ROSE,
    TEAL,
    WHITE,
    WINE,
    mix,
)
from tools.art.kit.props import dust, spark, star
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.AIR

BRONZE, VIOLET = "#a8613a", "#7a5cb8"
STEPS, RISE = 27, 4.1

CROWN = "M-50,4C-44,26 -44,44 -49,62C-36,76 36,76 49,62C44,44 44,26 50,4Z"
BRIM = (
    "M-80,6C-72,-12 -40,-17 0,-17C40,-17 72,-12 80,6C80,16 66,12 52,15"
    "C30,22 -30,22 -52,15C-66,12 -80,16 -80,6Z"
)
NEAR_BRIM = "M-49,0A49,11 0 0 0 49,0L52,15C30,22 -30,22 -52,15Z"
PLATE = (
    "M0,-29C4,-22 17,-24 18,-11C24,-6 18,2 15,4C14,10 21,16 18,23H-18C-21,16 -14,10 -15,4"
    "C-18,2 -24,-6 -18,-11C-17,-24 -4,-22 0,-29Z"
)
KEYHOLE = "M-4,0A9,9 0 1 1 4,0L9,22H-9Z"
RABBIT_HEAD = "M-15,-4C-18,-18 -8,-28 3,-26C11,-25 15,-21 21,-17C24,-11 18,-2 8,0C0,3 -12,3 -15,-4Z"
RABBIT_EAR = "M-3,2C-11,-12 -10,-32 -1,-42C8,-32 8,-12 3,2Z"


def draw(s: Sketch) -> None:
    with s.at(210, 232):
        s.glow(30, -84, 76, "#ffe080", 0.85)
        dust(s, "70,22 92,-16 76,-56 60,-86", 44, 6, [GOLD, CREAM, VIOLET])
        dust(s, "-52,-50 -34,-80 0,-98", 24, 6, [GOLD, CREAM, VIOLET])
        with s.at(0, 38, turn=-7):
            _hat(s)
        _stairs(s)
        with s.at(32, -86):
            _keyhole(s)
        with s.at(-37, 39, 0.94, -12):
            _rabbit(s)
        with s.at(0, 38, turn=-7):
            _near_brim(s)
        for x, y, radius in ((90, -22, 6), (-34, -80, 5), (74, -66, 4)):
            star(s, x, y, radius)
        spark(s, -76, -28, 4, GOLD)


def _hat(s: Sketch) -> None:
    s.shape(CROWN, s.linear(-50, 0, 50, 0, INDIGO, VIOLET, INDIGO, INK))
    with s.inside(CROWN):
        s.brush("-28,30 -27,48 -30,70", 7, "#c9b0e8", 0.4)
        dust(s, "-40,52 0,58 40,52", 50, 7, [CREAM, GOLD], 0.9)
        constellation = [(-18, 58), (-4, 49), (10, 61), (24, 50), (36, 56)]
        s.line(polyline(constellation), "#ffe6a0", 0.5, 0.8)
        for x, y in constellation:
            spark(s, x, y, 2.8)
        satin = s.linear(-50, 0, 50, 0, WINE, "#f07a6a", WINE, PLUM)
        s.shape("M-52,10H52V28Q0,48 -52,28Z", satin, outline=GOLD, width=1.6)
        s.glow(0, 18, 62, INK, 0.6, ry=12)
    s.line(CROWN, INK, 1, 0.8)
    s.shape(BRIM, _felt(s), outline=INK)
    s.line(BRIM, GOLD, 1.3, 0.9)
    s.shape(oval(0, 0, 49, 11), s.radial("#fff0a8", "#f59a45", WINE), outline=INK)


def _felt(s: Sketch) -> str:
    return s.linear(-80, 0, 80, 0, INDIGO, "#8f70c8", "#5a4c9c", INDIGO)


def _near_brim(s: Sketch) -> None:
    s.shape(NEAR_BRIM, _felt(s))
    s.line("M-49,0A49,11 0 0 0 49,0M52,15C30,22 -30,22 -52,15", GOLD, 1.3, 0.9)
    for x, y in ((-46, 6), (-27, 10)):
        s.shape(oval(x, y, 5.6, 4.6), CREAM, outline=PLUM, width=0.7)
        s.line(f"M{x - 1.6},{y + 1}v3M{x + 1.8},{y + 1}v3", PLUM, 0.6, 0.7)


def _on_helix(step: float, share: float, lift: float = 0) -> Point:
    """A point `share` of the way from the axis to the outer edge of the stairs."""
    along = step / STEPS
    radius = (37 - 9 * along) * share
    angle = _bearing(step)
    return 8 + 26 * along + radius * math.sin(angle), 36 + radius * 0.26 * math.cos(angle) - lift


def _bearing(step: float) -> float:
    """Zero is towards the viewer, where the last step ends."""
    return (step - STEPS) * math.tau / 15


def _nearness(step: int) -> float:
    return math.cos(_bearing(step + 0.5))


def _stairs(s: Sketch) -> None:
    far_to_near = sorted(range(STEPS), key=_nearness)
    behind = [step for step in far_to_near if _nearness(step) < 0]
    for step in behind:
        _banister(s, step)
        _step(s, step)
    s.brush("7,50 21,-16 34,-68", [5, 4, 3], GOLD, outline=BRONZE)
    for step in far_to_near[len(behind) :]:
        _step(s, step)
        _banister(s, step)


def _step(s: Sketch, step: int) -> None:
    top, bottom = step * RISE, (step - 1.3) * RISE
    shade = (1 - math.cos(_bearing(step))) / 2
    corners = ((step, 0.05), (step, 1), (step + 1, 1), (step + 1, 0.05))
    edges = sorted(pairwise(corners), key=lambda edge: sum(_on_helix(*end)[1] for end in edge))
    for start, end in edges:
        side = [
            _on_helix(*start, top),
            _on_helix(*end, top),
            _on_helix(*end, bottom),
            _on_helix(*start, bottom),
        ]
        s.shape(polygon(side), mix("#7fd0c4", "#4f7fb8", shade * 0.8), outline=TEAL, width=0.5)
    tread = polygon(_on_helix(*corner, top) for corner in corners)
    s.shape(tread, mix(CREAM, ROSE, shade * 0.5), outline=PLUM, width=0.5)


def _banister(s: Sketch, step: int) -> None:
    if step > STEPS - 3:  # The way to the keyhole stays open.
        return
    for place in (step + 0.25, step + 0.75):
        baluster = [_on_helix(place, 1, step * RISE), _on_helix(place, 1, place * RISE + 10)]
        s.line(polyline(baluster), BRONZE, 0.7)
    rail = polyline(_on_helix(step + part, 1, (step + part) * RISE + 10) for part in (0, 0.5, 1))
    s.line(rail, "#d98a2c", 1.8)


def _keyhole(s: Sketch) -> None:
    s.shape(PLATE, s.linear(-18, -24, 18, 24, "#ffe28a", "#e09a3c", BRONZE), outline=BRONZE)
    with s.at(0, 1, 0.84):
        s.shape(PLATE, s.linear(0, -26, 0, 24, INDIGO, PLUM, WINE))
    with s.at(0, -2, 0.9):
        s.glow(0, 0, 22, GOLD, 0.7)
        s.shape(KEYHOLE, s.linear(0, -16, 0, 22, WHITE, "#ffe9a0"), outline=GOLD)


def _rabbit(s: Sketch) -> None:
    s.shape("M-14,-6C-16,0 -14,6 -10,10L14,18C14,8 12,0 8,-6Z", "#eadfe4", outline=PLUM)
    for x, y, turn in ((0, -23, -2), (-8, -20, -32)):
        with s.at(x, y, turn=turn):
            s.shape(RABBIT_EAR, s.linear(0, -40, 0, 0, WHITE, "#e0d0e0"), outline=PLUM)
            s.brush("0,-3 -1,-20 -1,-35", 6, ROSE)
    s.shape(RABBIT_HEAD, s.linear(6, -24, -6, 4, WHITE, CREAM, "#c9b0d4"), outline=PLUM)
    for tuft in ("-8,-14 -12,-10 -18,-9", "-6,-8 -10,-5 -17,-3", "-4,-4 -7,-1 -13,2"):
        s.brush(tuft, 1, PLUM, 0.5)
    s.glow(4, -8, 8, CORAL, 0.55)
    s.dot(7, -17, 2.3, INK, ry=2.7)
    s.dot(7.7, -18, 0.8, WHITE)
    s.dot(21, -16, 2, "#d9648c")
    s.line("M21,-14q-1,6 -7,5", PLUM, 0.8)
    s.line("M14,-12l-9,1M14,-11l-7,5", PLUM, 0.4, 0.6)
    s.shape("M2,4l-7,-4v8ZM2,4l7,-4v8Z", CORAL, outline=WINE, width=0.6)
