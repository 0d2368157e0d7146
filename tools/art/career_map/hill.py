"""The Patrons' Hill on a golden evening."""

from functools import partial

from tools.art.career_map import props
from tools.art.career_map.props import (
    EDGE,
    LAMPLIGHT,
    Piece,
    arch,
    box,
    row,
    shadow,
    solid,
    window,
)
from tools.art.career_map.road import scatter
from tools.art.kit.geometry import oval, polygon, spline
from tools.art.kit.palette import CORAL, CREAM, GOLD, PLUM, ROSE, TEAL, mix
from tools.art.kit.props import dust, leaf
from tools.art.kit.sketch import Sketch

STONE, TILES = "#fcd8a4", "#d8603c"
OLIVE, AMBER = ("#dcd068", "#587c4c"), ("#ffd868", "#d06840")
MAUVE = ("#e8a098", "#6c4c8c")
ROSES = ["#dc3c5c", "#f87890", "#ffc8c8"]
# Far to near: the brow of each slope, and its colours from the sunny side to the shady one.
SLOPES = [
    (
        "-20,156 50,144 130,122 210,110 290,120 350,148 410,176 450,230 470,360",
        ("#ffdc80", "#fcc468", "#f0987c", "#8c68a8"),
    ),
    (
        "-20,196 60,176 160,172 280,168 370,190 430,226 470,280 510,360",
        ("#f8d470", "#ecd478", "#f4ac78", "#9c70ac"),
    ),
    (
        "-20,262 80,270 200,280 320,270 410,266 480,288 540,330 550,370",
        ("#fcc060", "#fcd474", "#f4c878", "#a8c884"),
    ),
]


def ground(s: Sketch) -> None:
    for brow, colours in SLOPES:
        line = spline(brow)
        s.shape(polygon([*line, (-20, 380)]), s.linear(60, 0, line[-1][0], 0, *colours))
        s.brush(line[:36:4], 4, "#fff4c0", 0.6)
    for lawn, reach in (((214, 254), 130), ((30, 240), 60), ((360, 262), 70), ((210, 170), 110)):
        s.glow(*lawn, reach, "#84b060", 0.7, ry=reach * 0.28)
    for x, y in scatter(s, (0, 176, 410, 340), 330):
        tint = s.pick(["#fff0a8", "#8c9448", "#e09848"])
        for angle in (-115, -70):
            leaf(s, x, y, s.between(3, 5), angle, tint, 0.7, 0.2)
    _lavender(s)
    props.wall(s, "118,140 170,148 240,149 312,140", 17, STONE, "#a05c68")
    props.balustrade(s, "118,140 170,148 240,149 312,140", CREAM)
    props.wall(s, "-10,314 80,322 200,334 320,334 410,342", 20, STONE, "#a05c68")
    props.balustrade(s, "-10,314 80,322 200,334 320,334 410,342", CREAM)
    props.wall(s, "312,260 360,265 408,262", 8, STONE)
    _garden(s)
    for trail in ("100,236 130,280 170,284", "270,282 300,220 330,212", "400,290 450,288 480,300"):
        dust(s, trail, 34, 5, [CORAL, CREAM, "#e84c6c"], 1.4)


def pieces(s: Sketch) -> list[Piece]:
    roses = partial(props.bush, foliage=("#b0c868", "#4c8454"), blooms=ROSES)
    return [
        (214, 138, 1.12, partial(_villa, plaster="#ffe4b0", tower=20)),
        (362, 260, 0.8, partial(_villa, plaster="#f8b4a0", tower=-20)),
        (28, 298, 0.55, partial(_villa, plaster="#fff0d4", tower=0)),
        (218, 262, 1, _pavilion),
        (352, 160, 1, partial(_paintbrush, paint="#e84c6c")),
        (374, 166, 0.72, partial(_paintbrush, paint="#48a8b0")),
        *row("134,136 148,138 282,138 296,136 108,152 322,152", 1.05, props.cypress),
        *row("310,256 414,266 426,272 14,262 28,256 120,266 132,270", 0.95, props.cypress),
        *row("496,310 512,315", 0.8, props.cypress),
        *row("44,250 10,150 104,250", 0.95, partial(props.tree, foliage=AMBER)),
        *row("96,140 384,222 470,296", 0.8, partial(props.tree, foliage=OLIVE, fruit=CORAL)),
        *row("410,366 398,368", 1.05, props.cypress),
        *row("486,304 318,168", 1, roses),
        *row("448,270 388,166", 0.8, partial(props.tree, foliage=MAUVE)),
        *row("156,256 170,244 188,236 248,236 266,244 282,254 292,268 146,268", 1.05, roses),
        *row("172,172 190,175 236,175 254,172 356,278 376,282 396,286 60,312 250,329", 0.95, roses),
        *row("18,310 276,329 372,332", 0.95, roses),
        *row("213,178 262,290", 0.9, props.person),
    ]


def _lavender(s: Sketch) -> None:
    for step in range(5):
        drop = step * 10
        furrow = [(-8, 170 + drop * 1.2), (34, 160 + drop * 1.1), (98 - step * 8, 152 + drop)]
        s.brush(furrow, [8, 7, 6, 3], "#9868b8", 0.85)
        for x, y in spline(furrow, 26):
            tint = s.pick(["#d8b0ec", "#b488dc", "#8058b0"])
            leaf(s, x, y + s.between(-1, 2), s.between(4, 7), s.between(-120, -60), tint, 0.9, 0.22)


def _garden(s: Sketch) -> None:
    s.shape(oval(218, 257, 70, 25), "#88b05c", outline="#38684c", width=2.4)
    s.dot(218, 259, 36, "#f8dca8", ry=13)
    s.line("M218,266V298M152,258H284", "#f8dca8", 5)
    for x, y in ((174, 269), (198, 276), (240, 276), (262, 269), (172, 250), (264, 250)):
        s.dot(x, y, 12, "#487c50", ry=4.6)
        for _ in range(14):
            s.dot(x + s.between(-10, 10), y + s.between(-4.4, 2), 1.7, s.pick(ROSES))


def _villa(s: Sketch, plaster: str, tower: float) -> None:
    shadow(s, 50)
    _block(s, tower, 15, 58, plaster)
    window(s, tower, -46, 7, 9, LAMPLIGHT)
    for x in (-34, 34):
        _block(s, x, 28, 20, plaster)
        for column in (-7, 2) if x < 0 else (-2, 7):
            window(s, x + column, -4, 5.4, 11, LAMPLIGHT)
    _block(s, 0, 46, 35, plaster)
    for x in (-14, 0, 14):
        s.shape(box(x, -21, 11, 9), TEAL)
        window(s, x, -21, 5, 10, LAMPLIGHT)
        s.shape(arch(x, 0, 10, 15), s.linear(0, -15, 0, 0, "#984c60", "#f8a860"), outline=CREAM)
    s.line("M-23,-18.5H23", CREAM, 1.5)
    for _ in range(26):  # A climbing rose.
        s.dot(s.around(-23, 2.4), s.between(-24, 0), 1.7, s.pick([*ROSES, "#58884c", "#58884c"]))


def _block(s: Sketch, x: float, width: float, height: float, plaster: str) -> None:
    half = width / 2 + 3
    with s.at(x, 0):
        solid(s, box(0, 0, width, height), plaster, half, 0.3)
        s.shape(box(0, 3 - height, width, 3), PLUM, 0.25)
        ridge = max(half - 11, 0)
        solid(
            s, f"M{-half},{-height}L{-ridge},{-height - 10}H{ridge}L{half},{-height}Z", TILES, half
        )
        for rib in range(-3, 4):
            tile = f"M{rib * half / 4:.1f},{-height}L{rib * ridge / 4:.1f},{-height - 10}"
            s.line(tile, "#ffc088", 0.6, 0.6)


def _pavilion(s: Sketch) -> None:
    shadow(s, 22)
    solid(s, "M-21,-3v3a21,6 0 0 0 42,0v-3Z", STONE, 21)
    s.shape(oval(0, -3, 21, 6), CREAM, outline=EDGE, width=0.5)
    s.shape(box(0, -5, 32, 22), "#e08868", 0.9)
    s.glow(0, -15, 18, LAMPLIGHT, 1)
    for x, y in ((-16, -2), (-7, 1), (7, 1), (16, -2)):
        s.shape(box(x, y, 3.4, 28), CREAM, outline=EDGE, width=0.5)
    solid(s, "M-19,-29C-19,-44 -4,-44 0,-51C4,-44 19,-44 19,-29Z", "#60b4a4", 19, 0.5)
    s.line("M-8,-28Q-8,-42 0,-49Q8,-42 8,-28", CREAM, 0.7, 0.7)
    solid(s, "M-20,-30Q0,-26 20,-30v4Q0,-22 -20,-26Z", CREAM, 20)
    s.dot(0, -52, 2.2, GOLD)


def _paintbrush(s: Sketch, paint: str) -> None:
    """Draws a brush that stands among the cypresses like one of them."""
    shadow(s, 7)
    solid(s, "M-1.6,0Q-4.6,-16 -3.6,-26H3.6Q4.6,-16 1.6,0Z", "#b85c3c", 4)
    solid(s, "M-3.8,-25L-4.6,-35H4.6L3.8,-25Z", GOLD, 5)
    tuft = "M-4.6,-35C-15,-48 -3,-56 3,-70C4,-58 15,-48 4.6,-35Z"
    fill = s.linear(0, -35, 0, -62, CREAM, mix(paint, ROSE, 0.3), paint, paint)
    s.shape(tuft, fill, outline=EDGE, width=0.6)
    s.line("M-2,-36Q-6,-46 -1,-56M2,-36Q5,-44 3,-52", CREAM, 0.7, 0.6)
    for angle in (-150, -30):
        leaf(s, 0, -9, 10, angle, "#58884c")
