"""Shafts of light slant between tall trunks in the mist."""

from tools.art.kit.geometry import polygon, spline
from tools.art.kit.palette import CREAM, mix
from tools.art.kit.props import dust, leaf
from tools.art.kit.scenery import band, ridge
from tools.art.kit.sketch import WIDTH, Sketch

MIST, BARK, SUNLIGHT = "#bccfd0", "#54587c", "#fff4c4"
# Far to near: where the trunks stand, their feet, their girth, and how clearly they show.
STANDS = [
    ((20, 58, 96, 122, 158, 186, 232, 262, 290, 330, 372, 404), 346, 7, 0.14),
    ((38, 108, 146, 276, 318, 388), 362, 12, 0.32),
    ((76, 346), 392, 21, 0.58),
    ((14, 408), 452, 40, 0.92),
]


def draw(s: Sketch) -> None:
    band(s, -9, 510, s.linear(0, 0, 0, 345, "#6c94a8", "#a4bcc4", "#e0e4d0"))
    s.glow(150, 90, 210, SUNLIGHT, 0.65)
    band(s, 330, 510, s.linear(0, 330, 0, 500, (MIST, 0), ("#b4c8a0", 1, 0.2), "#456f6c"))
    for positions, foot, girth, near in STANDS:
        ridge(s, foot + 8, 22, mix(MIST, "#5f9070", near + 0.1), "#93b08c", fade=44, peaks=6)
        for x in positions:
            _trunk(
                s, x + s.between(-4, 4), foot + s.between(-4, 4), girth * s.between(0.8, 1.2), near
            )
        _canopy(s, near)
        if near < 0.5:
            s.glow(210, foot - 14, 300, "#e6ecd4", 0.55, ry=60)
        elif near < 0.8:
            _shafts(s)
    _bluebells(s)
    for x, lean in [(4, 1), (416, -1), (50, 0.6), (376, -0.6)]:
        for frond in range(5):
            _fern(s, x, lean * (frond * 19 - 16), abs(lean) * s.between(70, 96) - frond * 6)
    dust(s, "90,60 200,220 300,400", 90, 44, [CREAM], 1.1)


def _trunk(s: Sketch, x: float, foot: float, girth: float, near: float) -> None:
    colour, lean = mix(MIST, BARK, near), s.between(-10, 10)
    bark = s.linear(x - girth / 2, 0, x + girth / 2, 0, mix(colour, "#c9c090", 0.4), colour, colour)
    spine = [(x, foot), (x + s.between(-3, 3), foot * 0.6), (x + lean / 2, 110), (x + lean, -20)]
    for _ in range(3):
        side, y = s.pick([-1, 1]), s.between(50, 210)
        with s.at(x + lean / 3, y, 0.4 + near * 0.7, mirror=side < 0):
            s.brush("0,0 26,-16 44,-44 70,-60", [7, 4, 2.5, 0], colour)
            s.brush("26,-16 46,-18 62,-28", [3, 2, 0], colour)
    s.brush(spine, [girth * 1.1, girth * 0.9, girth * 0.8, girth * 0.7], bark)
    with s.at(x, foot, girth / 20):
        roots = "M-10,-40C-11,-12 -15,-2 -28,5Q-14,5 -7,1Q-2,9 5,2Q14,6 27,4C15,-2 11,-12 10,-40Z"
        moss = mix(colour, "#6f9c70", 0.6)
        s.shape(roots, s.linear(0, -40, 0, 5, (colour, 0), colour, moss))
    for _ in range(int(near * near * 70)):
        bx, by = s.pick(spline(spine)[2:])
        bx += s.between(-0.33, 0.33) * girth
        furrow = [(bx, by - 22), (bx + s.between(-1.5, 1.5), by), (bx, by + 22)]
        s.brush(furrow, 1.4, s.pick([MIST, "#353f60"]), 0.28)


def _canopy(s: Sketch, near: float) -> None:
    for _ in range(16):
        x = s.between(-10, 430)
        y = s.between(-10, 14 + (170 - near * 90) * (x / 210 - 1) ** 2)
        for _ in range(34):
            green = mix(MIST, s.pick(["#2f6a68", "#4f8a6c", "#7fa870"]), near * 0.8 + 0.2)
            leaf(s, s.around(x, 16), s.around(y, 7), 6 + near * 6, s.between(10, 170), green, 0.8)


def _shafts(s: Sketch) -> None:
    light = s.linear(0, 0, 0, 440, (SUNLIGHT, 0.3), (SUNLIGHT, 0.24), (SUNLIGHT, 0))
    for top, bottom, width in [(70, 130, 30), (104, 230, 46), (140, 330, 26), (170, WIDTH, 44)]:
        for half in (width / 2, width / 4):
            corners = [
                (top - half / 3, -9),
                (top + half / 3, -9),
                (bottom + half, 440),
                (bottom - half, 440),
            ]
            s.shape(polygon(corners), light)


def _bluebells(s: Sketch) -> None:
    for x, y in [(150, 408), (250, 430), (310, 412), (200, 464)]:
        s.glow(x, y, 60, SUNLIGHT, 0.5, ry=10)
    for x, y in [(70, 420), (116, 392), (330, 400), (350, 452), (96, 474), (300, 488), (170, 496)]:
        s.glow(x, y, 60, "#8c94dc", 0.6, ry=14)
        dust(
            s, [(x - 26, y), (x + 26, y)], 110, 6, ["#9ca4e8", "#c4c4f4", "#7880c8"], (y - 320) / 90
        )


def _fern(s: Sketch, x: float, lean: float, height: float) -> None:
    green = s.pick(["#35666a", "#5f9a78", "#8fb884"])
    stem = [(x, 508), (x + lean * 0.35, 508 - height * 0.65), (x + lean, 508 - height)]
    s.brush(stem, [1.8, 0.4], green)
    for index, point in enumerate(spline(stem)):
        for side in (-70, 70):
            leaf(s, *point, 15 - index * 0.75, -90 + lean * index / 18 + side, green, 0.95, 0.17)
