"""Rays sink through the water to a sandy floor between kelp and coral."""

import math

from tools.art.kit.geometry import blob, polygon, polyline, spline
from tools.art.kit.palette import CREAM, MINT, PLUM, mix
from tools.art.kit.props import dust, leaf
from tools.art.kit.scenery import band, ridge, streaks
from tools.art.kit.sketch import WIDTH, Sketch

WATER, LIGHT = "#3a8cb0", "#e2fbe8"
ROCKS = ["-30,400 10,384 52,402 74,440 40,462 -30,460", "-30,456 30,446 80,474 104,512 -30,520"]


def draw(s: Sketch) -> None:
    _water(s)
    _seabed(s)
    for x, height, near in [
        (92, 170, 0.2),
        (60, 270, 0.35),
        (330, 150, 0.2),
        (362, 240, 0.35),
        (36, 330, 0.7),
        (4, 400, 1),
        (392, 290, 0.7),
        (420, 370, 1),
    ]:
        _kelp(s, x, 360 + near * 50, height, near)
    for edge, branching, fan in [(0, "#f0948c", "#c890c8"), (WIDTH, "#f6b484", "#e888a4")]:
        with s.at(edge, 0, mirror=edge > 0):
            _outcrop(s, branching, fan, 1 if edge else 0.8)
    for _ in range(22):
        with s.at(s.around(310, 30), s.around(130, 15), s.between(0.5, 0.9), turn=-14):
            s.shape("M-8,0Q-2,-5 5,0L9,-3V3L5,0Q-2,5 -8,0Z", "#2f78a4", 0.4)
    for x, y in spline("70,380 84,290 66,190 86,60", 7) + spline("370,390 350,300 366,200", 6):
        s.dot(
            s.around(x, 5), y, s.between(1.2, 4), s.radial((LIGHT, 0), (LIGHT, 0.15), (LIGHT, 0.8))
        )


def _water(s: Sketch) -> None:
    band(s, -9, 510, s.linear(0, 0, 0, 360, "#7fd6d2", "#46a8c0", "#3784b4", "#3a74a8"))
    s.glow(190, -10, 220, LIGHT, 0.8, ry=130)
    for _ in range(60):
        y = s.between(0, 1) ** 2 * 64
        with s.at(s.between(0, WIDTH), y, 1.2 - y / 90):
            s.brush("-30,0 -14,3 2,-2 16,2 30,-1", s.between(1.5, 4), LIGHT, 0.45)
    for _ in range(18):
        slant, width, depth = s.between(-1, 1), s.between(6, 26), s.between(280, 450)
        top, bottom = 190 + slant * 90, 200 + slant * 290
        ray = [(top, -9), (top + width / 3, -9), (bottom + width, depth), (bottom - width, depth)]
        s.shape(polygon(ray), s.linear(0, 0, 0, depth, (LIGHT, 0.2), (LIGHT, 0.1), (LIGHT, 0)))


def _seabed(s: Sketch) -> None:
    ridge(s, 352, 90, "#33709f", WATER, fade=30, peaks=12, roughness=3)
    band(
        s,
        340,
        510,
        s.linear(0, 340, 0, 500, (WATER, 0), ("#62acb8", 1, 0.25), ("#a8ccb8", 1, 0.65), "#d2d4b0"),
    )
    streaks(s, 380, 500, 30, ["#4f94ac"], 0.25, 4)
    for _ in range(80):
        y = s.between(380, 505)
        with s.at(s.between(0, WIDTH), y, (y - 340) / 130):
            cell = [
                (math.cos(a) * s.between(14, 28), math.sin(a) * s.between(3, 7)) for a in range(6)
            ]
            s.brush(cell, 1.8, LIGHT, 0.35)


def _kelp(s: Sketch, x: float, foot: float, height: float, near: float) -> None:
    phase = s.between(0, 6)
    stalk = [(x + 9 * math.sin(phase + step * 1.2), foot - height * step / 6) for step in range(7)]
    green = mix(WATER, "#287a74", near)
    s.brush(stalk, [3.4, 2.4, 1], green)
    for index, point in enumerate(spline(stalk, 3)):
        tint = mix(green, "#a4c878", s.between(0, 0.6) * near)
        with s.at(
            *point, s.between(0.7, 1.1) * (0.5 + near / 2), s.between(-14, 14), index % 2 > 0
        ):
            s.brush("0,0 13,-12 16,-30 28,-48", 11, tint, 0.85)
            s.brush("0,0 13,-12 16,-30 28,-48", 1, MINT, 0.35 * near)


def _outcrop(s: Sketch, branching: str, fan: str, size: float) -> None:
    _coral(s, 26, 396, -84, 30 * size, fan, 5)
    s.shape(blob(ROCKS[0]), s.linear(30, 384, 10, 460, "#7f8cbc", "#44598f"))
    dust(s, "0,400 36,406 58,436", 70, 8, [MINT, fan, branching], 2)
    _coral(s, 52 * size, 462, -72, 24 / size, branching, 4)
    s.shape(blob(ROCKS[1]), s.linear(40, 446, 20, 510, "#9488bc", "#4a558f"))
    for x, height in [(6, 44), (18, 32), (29, 21)]:
        s.brush(
            [(x - 4, 476), (x - 2, 476 - height / 2), (x + 2, 476 - height)],
            [6, 10, 10],
            s.linear(0, 430, 0, 478, "#f2d08c", "#b88498"),
        )
        s.dot(x + 2, 476 - height, 5, "#fbe4ac", ry=2.6)
        s.dot(x + 2, 476 - height, 3.2, PLUM, 0.6, ry=1.4)
    for x, y, colour in [(58, 482, MINT), (26, 500, branching), (88, 502, fan)]:
        for angle in range(-175, 0, 10):
            leaf(
                s, x, y, s.between(12, 19), angle, mix(colour, CREAM, s.between(0, 0.4)), 0.9, 0.12
            )


def _coral(
    s: Sketch, x: float, y: float, angle: float, length: float, colour: str, forks: int
) -> None:
    tip = x + length * math.cos(math.radians(angle)), y + length * math.sin(math.radians(angle))
    s.line(polyline([(x, y), tip]), mix(colour, PLUM, forks * 0.06), 1.6 + forks * 0.8)
    if not forks:
        s.dot(*tip, 1.3, CREAM, 0.7)
        return
    for side in (-1, 1):
        _coral(
            s,
            *tip,
            angle + side * s.between(14, 34),
            length * s.between(0.6, 0.85),
            colour,
            forks - 1,
        )
