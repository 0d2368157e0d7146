"""A half-timbered house flies as a kite, with the washing for its tail."""

from tools.art.kit.geometry import polyline, spline
from tools.art.kit.palette import (
    BLUE,
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    PLUM,
    ROSE,
    SAGE,
    SKY,
    TEAL,
    WHITE,
    WINE,
    mix,
)
from tools.art.kit.props import dust, flower, leaf
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.AIR

OAK = "#6f3a44"

WALL = "M0,-62L52,-8Q24,32 0,80Q-24,32 -52,-8Z"
BEAMS = (
    "M-52,-8H52M-32,22H32M0,-62V-46M0,-20V22M0,58V80M-26,-34H26M-26,-34L-14,-8M26,-34"
    "L14,-8M-30,-8V22M30,-8V22M-30,-8L-41,7M30,-8L41,7M-13,22L-19,42M13,22L19,42"
)
EAVE = "0,-66 18,-44 38,-23 61,-8"
LINE = "17,32 4,56 -24,62 -54,42 -82,26 -104,8 -108,-14"
GUST = "58,2 36,0 12,8 -6,5 -13,-6 -7,-16 4,-15 7,-7 1,-3"
SHIRT = "M-9,0L-3,0Q0,3 3,0L9,0L16,9L11,13L8,9Q7,18 6,27Q-3,25 -12,27Q-8,18 -8,9L-13,12L-17,7Z"
DRESS = "M-6,0H-3Q0,5 3,0H6L5,12C9,20 10,28 8,37C0,34 -8,41 -19,33C-12,26 -7,20 -5,12Z"
TROUSERS = "M-8,0H8Q9,14 5,29L-2,28L0,10Q-3,20 -9,28L-15,24Q-8,14 -8,0Z"
SOCK = "M-3,0H3V12Q3,16 -1,17L-8,19Q-11,16 -8,14L-3,11Z"
# Each garment: its outline, its place along the line, its turn in the wind, and two colours.
WASHING = (
    (DRESS, 15, 4, CORAL, CREAM),
    (SHIRT, 24, 32, "#e4eef4", BLUE),
    (TROUSERS, 33, 32, GOLD, CORAL),
    (SOCK, 40, 40, TEAL, CREAM),
    (SOCK, 44, 52, WINE, CREAM),
)


def draw(s: Sketch) -> None:
    with s.at(220, 232):
        s.glow(46, -36, 92, "#ffd98f", 0.6)
        _wind(s)
        s.line("M40,0C58,40 74,62 92,66C112,68 106,44 92,52C80,60 84,92 106,108", "#c9934a", 0.9)
        _washing(s)
        with s.at(46, -42, 1, 21):
            _chimney(s)
            _wall(s)
            _roof(s)
            _attic(s)
            for side in (-1, 1):
                _window(s, side * 16)
                _tassel(s, side * 60)
            _door(s)


def _wind(s: Sketch) -> None:
    for x, y, scale in ((-76, -34, 1), (34, 84, 0.7)):
        with s.at(x, y, scale):
            s.brush(GUST, 3.4, SKY, 0.9)
            s.brush(GUST, 1.2, WHITE, 0.9)
            s.brush("66,12 44,8 18,17 -6,16", 2, SKY, 0.9)
    for x, y in ((-74, -52), (-52, -12), (-20, 22), (32, 80), (-92, -74), (68, 94)):
        leaf(
            s, x, y, s.between(8, 12), s.between(0, 360), s.pick([GOLD, CORAL, SAGE]), fullness=0.42
        )


def _washing(s: Sketch) -> None:
    line = spline(LINE)
    s.line(polyline(line), OAK, 1.3)
    for outline, place, turn, cloth, pattern in WASHING:
        with s.at(*line[place], 1.15, turn):
            s.shape(outline, s.linear(6, 0, -10, 34, cloth, cloth, mix(cloth, PLUM, 0.4)))
            with s.inside(outline):
                for y in range(4, 38, 5):
                    if outline == DRESS:
                        for x in range(-18 + y % 2 * 3, 12, 6):
                            s.dot(x, y, 1, pattern)
                    else:
                        s.line(f"M-18,{y}q16,2 36,-1", pattern, 1.7, 0.8)
            s.line(outline, PLUM, 0.7, 0.8)
            for x in (0,) if outline == SOCK else (-5, 5):
                s.line(f"M{x},-3.5v6", "#c9803c", 1.8)


def _chimney(s: Sketch) -> None:
    smoke = s.linear(-28, 0, -110, 0, "#b9a6d4", "#d9c4e0", (ROSE, 0.4))
    s.brush("-29,-56 -38,-66 -56,-54 -76,-46 -94,-26 -108,-26", [4, 9, 12, 8, 0], smoke, 0.9)
    s.brush("-32,-62 -42,-65 -58,-54 -76,-47", 2.4, WHITE, 0.7)
    s.shape("M-35,-24V-54H-23V-34Z", s.linear(-35, 0, -23, 0, "#e8835a", WINE), outline=OAK)
    s.line("M-35,-48h12M-35,-43h12M-35,-38h10M-29,-48v5M-31,-43v5", CREAM, 0.6, 0.6)
    s.line("M-36,-55h14", OAK, 3)


def _wall(s: Sketch) -> None:
    s.shape(WALL, s.linear(-30, -40, 26, 56, "#fffdf2", "#ffe9c0", "#e0a8ac"))
    with s.inside(WALL):
        dust(s, "-30,-16 20,-20 -10,30 0,60", 90, 14, ["#d9a080"], 0.8)
        s.line("M-54,-2L0,-56L54,-2", PLUM, 10, 0.22)
        s.line(BEAMS, "#96584c", 2.4)
    s.line(WALL, "#874a48", 2.8)
    for step in range(9):
        x, y = 36 - step * 3.6, 16 + step * 6.6
        leaf(s, x, y, 8, s.between(-40, 20), s.pick([SAGE, TEAL]), fullness=0.5)
        leaf(s, x, y, 7, s.between(150, 230), s.pick([SAGE, "#a9c97f"]), fullness=0.5)
        if step % 3 == 1:
            flower(s, x, y, 4.4, "#e2608c")
    for side in (-1, 1):
        leaf(s, 0, 79, 13, 90 + side * 76, WINE, fullness=0.5)
    s.dot(0, 79, 2.4, CORAL)


def _roof(s: Sketch) -> None:
    for mirror in (False, True):
        with s.at(0, 0, mirror=mirror):
            s.brush(EAVE, [11, 12, 7], s.linear(0, -66, 60, -8, CORAL, WINE), outline=OAK)
            for x, y in reversed(spline(EAVE, 4)[:-1]):
                with s.at(x, y, turn=-42):
                    tile = mix("#f58f58", WINE, s.between(0, 0.55))
                    s.shape("M-5,-2V4Q0,11 5,4V-2Z", tile, outline=OAK, width=0.6)
    s.dot(0, -69, 4, GOLD)


def _attic(s: Sketch) -> None:
    s.glow(0, -31, 22, GOLD, 0.8)
    s.dot(0, -31, 12, OAK)
    s.dot(0, -31, 9.6, s.radial("#fffbe0", "#ffd45e"))
    s.shape(
        "M-6,-23Q-6,-28 -4,-29L-5,-37L-1.6,-34H1.6L5,-37L4,-29Q6,-28 6,-23Q0,-20 -6,-23Z", INDIGO
    )
    for x in (-1.8, 1.8):
        s.dot(x, -31.5, 0.8, GOLD)


def _window(s: Sketch, x: float) -> None:
    with s.at(x, 6):
        s.glow(0, 0, 18, GOLD, 0.8)
        s.shape("M-6,-8l-5,-1v17l5,-1ZM6,-8l5,-1v17l-5,-1Z", "#3f9aa0", outline=TEAL, width=0.6)
        s.shape("M-6,-8H6V8H-6Z", s.linear(0, -8, 0, 8, "#fff6c0", GOLD), outline=OAK)
        s.line("M0,-8V8M-6,-2H6", OAK, 0.8)
        s.line("M-8,11H8", "#a8613a", 4)
        dust(s, "-8,8 0,8 8,8", 30, 1.1, [SAGE, CORAL, WINE], 1.9)


def _door(s: Sketch) -> None:
    s.shape(
        "M-8,54V36a8,8 0 0 1 16,0V54Z",
        s.linear(0, 28, 0, 54, "#4fa8a0", INDIGO),
        outline=OAK,
        width=1.4,
    )
    s.line("M-3,40V54M3,40V54", INK, 0.5, 0.5)
    s.dot(0, 36, 2.6, "#ffe28a")
    s.dot(5, 45, 1, GOLD)
    s.line("M-11,55H11", OAK, 2.8)


def _tassel(s: Sketch, x: float) -> None:
    with s.at(x, -7):
        s.brush("0,0 -2,12 -10,20 -11,32", [2, 4, 2, 0], "#4fa8a0")
        s.brush("0,0 -7,8 -15,13 -20,23", [2, 3.4, 2, 0], GOLD)
        s.dot(0, 0, 2.4, GOLD)
