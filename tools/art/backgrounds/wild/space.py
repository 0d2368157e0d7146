"""A cratered lunar plain under a nebula."""

from tools.art.kit.geometry import oval, polygon, spline
from tools.art.kit.palette import CREAM, INK, mix
from tools.art.kit.props import dust, spark
from tools.art.kit.scenery import band, streaks
from tools.art.kit.sketch import WIDTH, Sketch

NEBULA = "-20,290 80,230 170,200 250,120 340,80 440,10"
LIMB = "-20,366 100,346 210,340 320,346 440,366"
REGOLITH, LIT, SHADOW = "#b4acc0", "#f0e4e0", "#5c5888"
CRAGS = [
    "-20,310 4,280 16,298 34,268 52,310 66,304 88,336 124,350",
    "440,290 414,306 398,286 378,324 362,316 340,340 310,350",
]
CRATERS = [
    (150, 356, 16),
    (262, 354, 12),
    (330, 372, 26),
    (70, 384, 36),
    (206, 386, 18),
    (286, 412, 14),
    (398, 428, 56),
    (140, 428, 12),
    (28, 470, 72),
    (250, 484, 30),
]


def draw(s: Sketch) -> None:
    band(s, -9, 510, s.linear(0, 0, 0, 350, "#25234f", "#32296a", "#2c3c74"))
    _nebula(s)
    _stars(s)
    _plain(s)
    for crater in CRATERS:
        _crater(s, *crater)


def _nebula(s: Sketch) -> None:
    curve = spline(NEBULA)
    for colour, offset, spread, radius in [
        ("#2fa0b4", 56, 26, 70),
        ("#a8409c", -26, 28, 76),
        ("#ec749c", 0, 16, 44),
        ("#ffd0a8", 4, 8, 24),
    ]:
        for x, y in curve:
            s.glow(
                s.around(x, spread),
                s.around(y + offset, spread),
                radius * s.between(0.6, 1.3),
                colour,
                0.24,
            )
    for _ in range(46):
        x, y = s.pick(curve)
        with s.at(s.around(x, 20), s.around(y, 34), s.between(0.5, 1.3), s.around(-32, 14)):
            s.brush(
                "-50,6 -24,-5 0,3 24,-5 50,2",
                s.between(5, 16),
                s.pick(["#f4a4c4", "#3c2c70", "#84c8dc"]),
                0.12,
            )


def _stars(s: Sketch) -> None:
    dust(s, NEBULA, 300, 26, [CREAM, "#ffd0e0"], 0.9)
    for _ in range(200):
        s.dot(s.between(0, WIDTH), s.between(0, 350), s.between(0.4, 1.3), CREAM, s.between(0.3, 1))
    for _ in range(9):
        spark(s, s.between(10, 410), s.between(10, 290), s.between(2, 4.5))


def _plain(s: Sketch) -> None:
    s.glow(210, 350, 300, "#8cc4e4", 0.5, ry=56)
    for crag in CRAGS:
        skyline = spline(crag, 2)
        s.shape(
            polygon([*skyline, (skyline[0][0], 380)]),
            s.linear(0, 270, 0, 360, "#c4b0d0", "#7c78a4"),
        )
        for x, y in skyline[2:12:4]:
            s.shape(f"M{x},{y}l-3,22l6,14l-4,30h-22l8,-36Z", SHADOW, 0.35)
    ground = polygon([*spline(LIMB), (440, 510), (-20, 510)])
    s.shape(ground, s.linear(0, 340, 0, 505, "#dcd4dc", REGOLITH, "#7c78a0"))
    streaks(s, 370, 500, 40, [LIT, SHADOW], 0.2, 6)
    for _ in range(90):
        x, y = s.between(0, WIDTH), s.between(368, 505)
        size = s.between(0.4, 1) ** 2 * (y - 330) / 36
        s.dot(x - size, y + size / 3, size * 1.6, SHADOW, 0.4, ry=size * 0.45)
        s.dot(x, y, size, mix(LIT, REGOLITH, 0.4), ry=size * 0.65)


def _crater(s: Sketch, x: float, y: float, radius: float) -> None:
    depth = radius * (0.14 + (y - 340) / 900)
    s.glow(x, y + depth * 0.7, radius * 1.6, SHADOW, 0.6, ry=depth * 2.1)
    s.dot(x, y, radius * 1.1, s.linear(x - radius, 0, x + radius, 0, REGOLITH, LIT), ry=depth * 1.2)
    bowl = oval(x, y - depth * 0.08, radius * 0.94, depth * 0.92)
    s.shape(bowl, mix(SHADOW, REGOLITH, 0.25))
    with s.inside(bowl):
        s.dot(
            x - radius * 0.26, y + depth * 0.5, radius * 0.9, mix(REGOLITH, SHADOW, 0.15), ry=depth
        )
    for _ in range(int(radius / 3)):
        side = s.between(-0.95, 0.95)
        rim = x + side * radius, y + depth * 1.15 * (1 - side * side) ** 0.5
        s.brush([rim, (rim[0] + side * radius * 0.2, rim[1] + depth * 0.6)], 1.6, INK, 0.15)
