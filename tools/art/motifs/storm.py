"""A thundercloud is a cross, fat cat that has tangled itself in lightning like wool."""

import math

from tools.art.kit.geometry import Points, oval, parse, polyline, spline
from tools.art.kit.palette import BLUE, CREAM, GOLD, INDIGO, INK, PLUM, ROSE, SKY, WHITE, mix
from tools.art.kit.props import cloud, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Facing, Zone

ZONE = Zone.SKY
FACING = Facing.LEFT

SILVER, SLATE, THUNDER = "#c4c8e6", "#7880b4", "#453f78"
BODY = "-60,-20 -20,-42 26,-52 68,-36 86,0 70,32 10,38 -50,36 -80,14 -60,-20"
TAIL = "76,12 108,2 120,-26 108,-52 116,-72"
HEAD = (
    "M0,-31C18,-32 34,-24 39,-8C47,-8 51,0 47,6C54,12 49,23 41,22C39,31 29,33 23,30"
    "C16,38 -16,38 -23,30C-29,33 -39,31 -41,22C-49,23 -54,12 -47,6C-51,0 -47,-8 -39,-8"
    "C-34,-24 -18,-32 0,-31Z"
)
EYE = "M7,-2L27,-6C28,4 21,8 15,7C10,6 8,3 7,-2Z"
STRANDS = (
    "8,-54 20,-30 9,-26 22,0 10,4 12,42",
    "58,-42 46,-20 58,-18 44,10 56,12 46,40 70,58 52,56 58,72 30,52 12,42",
    "-14,22 8,14 10,23 36,0 39,9 66,-14 70,-4 92,-6",
    "92,-6 108,-22 110,-12 132,-30 108,-40 120,-50 98,-58",
    "12,42 -10,52 -8,42 -28,36 -56,30 -40,58 -52,62 -40,88",
)


def draw(s: Sketch) -> None:
    with s.at(198, 120, 0.95):
        s.glow(10, -4, 140, "#d9c4ee", 0.7, ry=92)
        _rain(s)
        _tail(s)
        cloud(s, 52, 38, 66, 18, SLATE, THUNDER, 0.85)
        cloud(s, -70, 36, 44, 16, SLATE, THUNDER, 0.85)
        _body(s)
        for x, turn in ((-68, 10), (-42, -8)):
            with s.at(x, 22, turn=turn):
                _paw(s)
        for strand in STRANDS:
            _lightning(s, strand)
        with s.at(-36, 102):
            _ball(s)
        with s.at(-54, -10, 0.92, -7):
            _head(s)


def _billow(s: Sketch, x: float, y: float, radius: float, depth: float) -> None:
    lit = mix(SILVER, "#6a66a4", depth)
    s.glow(x + 2, y - radius * 0.4, radius * 1.4, THUNDER, 0.4)
    fill = s.linear(x - 3, y - radius, x, y + radius, lit, (mix(lit, SLATE, 0.6), 0.8), (SLATE, 0))
    s.dot(x, y, radius * 1.15, fill, ry=radius)


def _puffs(s: Sketch, rim: Points, steps: int, low: float, high: float) -> str:
    """Paints round puffs along a curve with one shared outline, and returns their paths."""
    puffs = ""
    for x, y in spline(rim, steps):
        radius = s.between(low, high)
        puffs += oval(round(x), round(y), radius, radius * 0.9)
    s.line(puffs, INDIGO, 1.8, 0.8)
    s.shape(puffs, s.linear(0, -70, 0, 50, SILVER, SLATE, THUNDER))
    return puffs


def _tail(s: Sketch) -> None:
    with s.inside(_puffs(s, TAIL, 3, 9, 13)):
        for x, y in reversed(spline(TAIL, 2)):
            _billow(s, x + s.between(-3, 3), y, 10, max(0, (y + 70) / 130))


def _body(s: Sketch) -> None:
    rim = [(x * 0.9, y * 0.82) for x, y in parse(BODY)]
    puffs = _puffs(s, rim, 2, 13, 19)
    middle = oval(4, -2, 72, 36)
    s.shape(middle, s.linear(0, -70, 0, 50, SILVER, SLATE, THUNDER))
    with s.inside(puffs + middle):
        for row, y in enumerate(range(-38, 44, 17)):
            for x in range(-76 + row % 2 * 13, 96, 26):
                _billow(s, s.around(x, 3), s.around(y, 3), s.between(13, 19), row / 4.4)
        s.glow(10, 48, 90, PLUM, 0.7, ry=26)
        s.glow(-46, 10, 54, INK, 0.55, ry=36)


def _paw(s: Sketch) -> None:
    paw = "M-12,-8C-13,4 -14,14 -12,20C-8,28 8,28 12,20C14,14 13,4 12,-8"
    s.shape(paw, s.linear(0, -8, 0, 24, (THUNDER, 0), SLATE, "#e0dcf0"), outline=INDIGO)
    s.line("M-4,18v7M4,18v7", INDIGO, 0.9, 0.8)


def _head(s: Sketch) -> None:
    for mirror in (False, True):
        with s.at(0, 0, mirror=mirror):
            ear = "M12,-29C24,-38 40,-40 52,-35C50,-24 45,-15 37,-9Z"
            s.shape(ear, s.linear(48, -42, 22, -16, THUNDER, SLATE), outline=INDIGO)
            s.shape("M24,-27Q34,-34 45,-31Q43,-23 36,-17Z", mix(ROSE, PLUM, 0.3))
    s.shape(HEAD, s.linear(-6, -32, 4, 36, "#d4d2ec", "#9c9ccb", "#7a68a4"), outline=INDIGO)
    for mirror in (False, True):
        with s.at(0, 0, mirror=mirror):
            _half_face(s)
    s.brush("0,-30 0,-22 0,-13", [5, 3.5, 0], THUNDER, 0.7)
    s.shape("M-4,8Q0,6 4,8Q2,12 0,12.6Q-2,12 -4,8Z", "#e68a9c", outline=PLUM, width=0.6)
    s.line("M0,12.6v4M-9,23Q-6,17 0,16.6Q6,17 9,23", INK, 1.3)


def _half_face(s: Sketch) -> None:
    for x, y in ((39, 2), (40, 15), (29, 23)):
        s.glow(x, y, 10, SILVER, 0.7)
    for _ in range(34):
        with s.at(0, 6, turn=s.between(-90, 40)), s.at(s.between(20, 31), 0):
            s.brush("0,0 3,0.6 7,0", 0.9, s.pick([WHITE, THUNDER]), 0.3)
    s.glow(7, 18, 19, WHITE, 0.8, ry=15)
    s.glow(27, 14, 10, ROSE, 0.55)
    for stripe in ("11,-29 9,-23 6,-16", "41,-3 36,0 30,1", "41,8 36,8 31,7"):
        s.brush(stripe, [4, 3, 0], THUNDER, 0.6)
    s.glow(17, 1, 15, GOLD, 0.4)
    s.shape(EYE, s.linear(0, -4, 0, 7, GOLD, "#fff0a8"), outline=INK)
    s.shape("M14.6,-3.4h4.4q0,7 -2.2,8q-2.2,-1 -2.2,-8Z", INK)
    s.brush("5,-1 17,-4 30,-7", [1.5, 3, 1], INK)
    s.brush("4,-7 13,-12 25,-16", [4, 3.4, 0], THUNDER)
    for whisker in ("13,16 34,15 58,21", "13,19 32,22 52,32"):
        s.brush(whisker, [1.1, 0.9, 0.2], CREAM, 0.9)


def _lightning(s: Sketch, strand: Points) -> None:
    path = polyline(parse(strand))
    for colour, width, opacity in (
        (GOLD, 11, 0.12),
        (GOLD, 6.5, 0.22),
        ("#e8a030", 3.2, 1),
        ("#fff6c8", 1.6, 1),
    ):
        s.line(path, colour, width, opacity)


def _ball(s: Sketch) -> None:
    s.glow(0, 0, 44, "#ffd469", 0.85)
    ball = oval(0, 0, 16, 16)
    s.shape(ball, s.radial("#fffbe0", "#ffe08a", "#f5a838"), outline="#c9802c")
    with s.inside(ball):
        for turn, offsets in (
            (20, range(-16, 16, 4)),
            (-55, range(0, 17, 4)),
            (100, range(6, 17, 4)),
        ):
            with s.at(0, 0, turn=turn):
                for y in offsets:
                    winding = f"M-18,{y}Q0,{y + 8} 18,{y}"
                    s.line(winding, "#d98434", 4)
                    s.line(winding, "#ffe9a0", 2.8)
    s.shape("M13,6L32,4L27,11L52,14L20,18L24,11L11,12Z", "#ffe08a", outline="#d98434")
    for turn in (150, 205, 320):
        angle = math.radians(turn)
        spark(s, 27 * math.cos(angle), 27 * math.sin(angle), 3.5, GOLD)


def _rain(s: Sketch) -> None:
    for row, y in enumerate(range(44, 100, 17)):
        for x in range(-80 - row * 4, 96 - row * 8, 13):
            with s.at(s.around(x, 3), s.around(y, 5), s.between(0.6, 1), 12):
                s.brush("0,0 0,7 0,14", [0.2, 1, 2.2, 0.6], s.pick([BLUE, SKY, SLATE]), 0.7)
