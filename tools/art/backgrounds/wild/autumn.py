"""An avenue of russet trees drops its leaves on the path."""

from tools.art.kit.palette import CREAM, mix
from tools.art.kit.props import leaf
from tools.art.kit.scenery import band, ridge
from tools.art.kit.sketch import HORIZON, WIDTH, Sketch

HAZE, BARK = "#ecdcc4", "#907484"
MIST = "#d4d0dc"
FOLIAGE = ["#b87870", "#c88468", "#d4986c", "#dca874", "#e4b87c"]
PATH = "M204,342C190,380 110,440 40,510H390C320,440 232,380 216,342Z"
LIMBS = [
    ("0,4 2,-70 -3,-150 4,-240 -4,-340", [27, 18, 16, 11, 4]),
    ("0,-150 16,-214 40,-270 62,-316", [11, 8, 5, 1]),
    ("0,-120 -26,-190 -60,-270", [10, 7, 2]),
    ("24,-226 30,-290 50,-350", [6, 4, 1]),
    ("0,-36 -8,-8 -26,7", [14, 13, 0]),
    ("2,-36 9,-8 28,6", [14, 13, 0]),
]
BOUGHS = [
    (-60, -260),
    (-24, -320),
    (16, -350),
    (34, -300),
    (0, -250),
    (-50, -204),
    (44, -384),
    (-10, -390),
    (22, -212),
]


def draw(s: Sketch) -> None:
    band(s, -9, 510, s.linear(0, 0, 0, HORIZON, "#90b4c0", "#c8d4cc", "#fbe8bc"))
    ridge(s, HORIZON, 50, "#dcb8a0", HAZE, fade=20, peaks=16, roughness=3)
    band(s, 342, 510, s.linear(0, 342, 0, 500, "#ecd8b4", "#cca87c", "#a07074"))
    s.shape(PATH, s.linear(0, 342, 0, 500, "#fdf0cc", "#ecd4b0", "#ccac9c"), 0.85)
    for size in (0.15, 0.23, 0.35, 0.52, 0.76, 1.1):
        for side in (-1, 1):
            with s.at(
                210 + side * 182 * size,
                338 + 96 * size,
                size * s.between(0.95, 1.08),
                mirror=side > 0,
            ):
                _tree(s, min(1, size * 0.85 + 0.1))
        if size < 0.6:
            s.glow(210, 300, 150, "#fff0c8", 0.3)
    for _ in range(420):
        near, x = s.between(0.1, 1), s.between(0, WIDTH)
        if abs(x - 210) > s.between(-60, 150) * near:
            tint = mix(HAZE, s.pick(FOLIAGE), 0.5 + near / 2)
            leaf(
                s,
                x,
                348 + 158 * near,
                2 + 9 * near,
                s.pick([0, 180]) + s.around(0, 24),
                tint,
                0.55,
                0.36,
            )
    for _ in range(14):
        leaf(
            s,
            s.between(0, WIDTH),
            s.between(90, 380),
            s.between(4, 8),
            s.between(0, 360),
            s.pick(FOLIAGE[1:]),
            0.8,
            0.45,
        )
    mist = s.linear(0, 0, 0, 510, (MIST, 0.1), (MIST, 0.16), (HAZE, 0.32, 0.68), (MIST, 0.08))
    band(s, -9, 510, mist)


def _tree(s: Sketch, near: float) -> None:
    bark = mix(HAZE, BARK, near)
    s.brush("-20,2 60,14 170,24", [16, 14, 0], BARK, 0.16)
    for x, y in BOUGHS:
        s.glow(x, y, 66, mix(HAZE, FOLIAGE[1], near), 1, ry=56)
    _crown(s, FOLIAGE[:3], near, 60, 0)
    timber = s.linear(-10, 0, 12, 0, bark, bark, mix(bark, "#d8a070", 0.4))
    for limb, girth in LIMBS:
        s.brush(limb, girth, timber)
    for _ in range(14):
        with s.at(s.between(-6, 6), s.between(-190, -20)):
            s.brush("0,-16 1,0 0,16", 1.2, CREAM, 0.2)
    _crown(s, FOLIAGE[1:], near, 46, -10)


def _crown(s: Sketch, colours: list[str], near: float, leaves: int, lift: float) -> None:
    for x, y in BOUGHS:
        for _ in range(leaves):
            tint = mix(HAZE, s.pick(colours), near * 0.8 + 0.2)
            leaf(
                s,
                s.around(x, 16),
                s.around(y + lift, 14),
                s.between(10, 15) / near**0.4,
                s.between(0, 360),
                tint,
                0.5,
                0.45,
            )
