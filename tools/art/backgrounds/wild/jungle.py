"""Great leaves and lianas frame the steaming depths of a jungle."""

import math

from tools.art.kit.geometry import Point, polygon, spline
from tools.art.kit.palette import CORAL, CREAM, GOLD, mix
from tools.art.kit.props import dust, leaf
from tools.art.kit.scenery import band, ridge, streaks
from tools.art.kit.sketch import WIDTH, Sketch

STEAM, DEEP, LIME = "#c0e0b4", "#17565c", "#a4cc5c"
GREENS = ["#27805c", "#3c9858", "#1f7470"]
LIANAS = [
    "-10,30 70,104 170,76 230,-10",
    "150,-10 250,62 350,84 430,20",
    "430,110 370,170 330,90 318,-10",
    "70,-10 76,90 64,170 74,250",
    "356,-10 350,120 360,230",
]


def draw(s: Sketch) -> None:
    band(s, -9, 510, s.linear(0, 0, 0, 350, "#2c7880", "#64ac98", "#a4d0b0"))
    s.glow(210, 220, 200, "#f8f4c4", 0.85, ry=230)
    for x, y, near in [(168, 240, 0.22), (262, 206, 0.26), (112, 166, 0.4), (316, 250, 0.42)]:
        _palm(s, x, y, near)
    ridge(s, 356, 50, "#78b088", STEAM, fade=30, peaks=18, roughness=3)
    band(s, 345, 510, s.linear(0, 345, 0, 500, (STEAM, 0), ("#88b894", 1, 0.2), "#2f6c6c"))
    streaks(s, 380, 500, 36, [LIME, DEEP], 0.3, 6)
    for _ in range(46):
        x, y = s.around(s.pick([80, 340]), 40), s.between(372, 505)
        green = mix("#78b094", s.pick(GREENS), (y - 350) / 190)
        for angle in range(-160, 0, 28):
            leaf(s, x, y, (y - 330) / 7, s.around(angle, 8), green, 0.8, 0.16)
    for _ in range(12):
        s.glow(s.between(60, 360), s.between(270, 380), 100, "#f0f8d4", 0.3, ry=20)
    for vine in LIANAS:
        _liana(s, vine)
    for edge in (0, WIDTH):
        with s.at(edge, 0, mirror=edge > 0):
            _thicket(s, 24 if edge else -14)
    dust(s, "110,330 210,250 310,330", 50, 50, [CREAM], 1.2)


def _palm(s: Sketch, x: float, y: float, near: float) -> None:
    colour = mix(STEAM, "#27806c", near)
    s.brush(
        [(x + (x - 210) * 0.3, 360), (x + (x - 210) * 0.22, (y + 360) / 2), (x, y)], [7, 3], colour
    )
    for turn in (-70, -36, 0, 34):
        for mirror in (False, True):
            with s.at(x, y, 0.3 + near * 0.7, s.around(-turn if mirror else turn, 7), mirror):
                _frond(s, colour)


def _frond(s: Sketch, colour: str) -> None:
    rib = "0,0 40,-18 82,-16 120,6"
    s.brush(rib, [3, 0.6], colour)
    for index, point in enumerate(spline(rib, 6)[2:]):
        length = 16 + 20 * math.sin(index / 17 * math.pi)
        for angle in (index * 4 - 78, index * 1.5 + 40):
            leaf(s, *point, length, angle, colour, fullness=0.1)


def _liana(s: Sketch, vine: str) -> None:
    curve = spline(vine, 9)
    s.brush(vine, [4, 3, 2], "#2c6458", 0.85)
    s.brush(
        [(x + 4 * math.sin(i), y + 4 * math.cos(i)) for i, (x, y) in enumerate(curve)],
        [1.4, 1],
        "#2c6458",
        0.7,
    )
    for point in curve:
        leaf(
            s,
            *point,
            s.between(7, 13),
            s.between(20, 160),
            mix(s.pick(GREENS), LIME, 0.35),
            0.9,
            0.5,
        )


def _thicket(s: Sketch, drop: float) -> None:
    for y, turn in [(60, 10), (190, -20), (290, -30), (380, -50), (410, -14)]:
        with s.at(-10, y + drop, 1.05, turn):
            _frond(s, mix("#27806c", STEAM, 0.3))
    for x, y, size, turn in [
        (-16, 330, 1.1, -62),
        (-20, 150, 0.9, -8),
        (10, -16, 1.05, 24),
        (-14, 430, 0.95, -48),
    ]:
        with s.at(x, y + max(0, drop) * (y > 0), size, s.around(turn, 6)):
            _banana_leaf(s)
    for x, y, size, turn in [
        (0, 22, 1, 52),
        (-4, 236, 0.8, 24),
        (-2, 470, 0.95, -32),
        (46, 516, 0.7, -50),
    ]:
        with s.at(x, y + drop * (y < 400), size, s.around(turn, 8)):
            _split_leaf(s)
    with s.at(30, 352 + drop * 2, turn=12):
        s.brush("-14,70 -2,20 0,-36", [3, 2, 1], "#c86850")
        for bract in range(6):
            leaf(
                s,
                0,
                14 - bract * 10,
                24 - bract * 2,
                -30 - bract % 2 * 120,
                mix(CORAL, GOLD, bract / 8),
            )


def _banana_leaf(s: Sketch) -> None:
    green = s.pick(GREENS)
    blade = "M0,0C20,-34 86,-38 126,10L100,12L92,4L92,15L62,19L54,6L52,20C30,20 10,14 0,0Z"
    s.shape(
        blade,
        s.linear(50, -26, 44, 20, mix(green, LIME, 0.65), green, DEEP),
        outline=DEEP,
        width=0.6,
    )
    rib = "0,0 44,-7 86,-4 124,9"
    with s.inside(blade):
        for x, y in spline(rib, 6):
            s.line(f"M{x + 16},{y - 24}Q{x + 4},{y - 12} {x},{y}q6,10 10,26", LIME, 0.7, 0.4)
    s.brush(rib, [3, 0.5], STEAM, 0.7)


def _split_leaf(s: Sketch) -> None:
    green = s.pick(GREENS)
    lobes = [
        ((10, 0), (-2, 18), (-16, 24)),
        ((12, 0), (10, 24), (6, 44)),
        ((22, 0), (28, 24), (34, 46)),
        ((36, 0), (46, 20), (58, 38)),
        ((50, 0), (63, 12), (77, 24)),
    ]
    fill = s.linear(10, -40, 50, 44, mix(green, LIME, 0.5), green, DEEP)
    veins: list[list[Point]] = [
        [(x, y * side) for x, y in lobe] for lobe in lobes for side in (-1, 1)
    ]
    for vein in veins:
        s.brush(vein, [14, 18, 16, 1], fill, outline=DEEP)
    s.shape(
        polygon(spline("4,0 2,-18 30,-21 62,-11 94,0") + spline("94,0 62,11 30,21 2,18 4,0")), fill
    )
    for vein in veins:
        s.brush(vein, [1.4, 0], STEAM, 0.55)
    s.brush("-20,0 90,0", [3, 0.4], STEAM, 0.65)
