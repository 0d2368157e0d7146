"""Three koi swim up a current of air."""

from tools.art.kit.geometry import parse
from tools.art.kit.palette import CORAL, CREAM, GOLD, INK, MINT, PLUM, SKY, WHITE, WINE, mix
from tools.art.kit.props import dust
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.AIR

ORANGE = "#f58f58"
BODY = (
    "M64,3C58,-14 38,-26 14,-25C-16,-24 -36,-2 -49,21L-42,28"
    "C-26,14 -8,15 14,18C36,21 56,16 63,8L59,5Z"
)
BACK_FIN = "M26,-22C14,-42 -10,-42 -34,-26C-26,-22 -34,-12 -40,-4L-24,-4Z"
TAIL_LOBES = (
    "-42,22 -64,34 -90,30 -114,44",
    "-42,22 -56,44 -58,68 -80,88",
    "-42,22 -62,42 -88,60",
)
PATCHES = (
    "M36,-26C34,-10 46,-8 58,-10L60,-26Z",
    "M26,-28C30,-12 20,-8 16,0C10,8 2,-4 -6,-2C-14,-4 -12,-16 -16,-28Z",
    "M-24,-20C-16,-6 -14,8 -24,8C-30,10 -34,18 -48,10Z",
)
BUBBLES = ((102, -64, 4.5), (112, -82, 3), (106, -98, 2), (-8, -90, 2.6), (108, 2, 2.6))


def draw(s: Sketch) -> None:
    with s.at(210, 230, 1.08):
        _current(s)
        with s.at(-50, -74, 0.5, -6):
            _fish(s, GOLD, CORAL)
        with s.at(62, 26, 0.52, -26):
            _fish(s, ORANGE, CREAM)
        with s.at(16, -30, 1.14, -24):
            _fish(s, CREAM, "#e2482f")
        for x, y, radius in BUBBLES:
            s.dot(x, y, radius, s.radial((SKY, 0.1), (SKY, 0.3), CREAM))


def _current(s: Sketch) -> None:
    for i in range(5):
        stream = [
            (-146 + i * 9, 42 + i * 4),
            (-80, 56 + i * 5),
            (0, 26 + i * 6),
            (80, -52 + i * 7),
            (156 - i * 9, -68 + i * 6),
        ]
        s.brush(stream, s.between(2, 7), s.pick([MINT, SKY, CREAM]), 0.3)
    dust(s, "-104,52 -70,60 10,30 80,-45 106,-58", 90, 9, (CREAM, MINT, GOLD))


def _fish(s: Sketch, skin: str, patches: str) -> None:
    _tail(s, skin)
    s.shape(BACK_FIN, _fin_fill(s, skin, 0, -16, -14, -42), outline=WINE, width=0.7)
    for ray in range(6):
        s.line(f"M{16 - ray * 8},{-22 + ray * ray / 2}q-4,-9 -13,{ray - 13}", WINE, 0.6, 0.45)
    s.brush("-6,12 -12,26 -26,36", [6, 11, 0], _fin_fill(s, skin, -6, 12, -26, 36), outline=WINE)
    _body(s, skin, patches)
    _face(s)
    s.brush("32,10 24,28 4,44", [6, 17, 0], _fin_fill(s, skin, 32, 10, 4, 44), outline=WINE)
    for fan in (-3, 1, 4):
        s.brush([(32, 10), (24 + fan, 28 + fan * 0.6), (7 + fan / 2, 41)], 0.8, WINE, 0.45)


def _fin_fill(s: Sketch, skin: str, x1: float, y1: float, x2: float, y2: float) -> str:
    stops = mix(skin, CORAL, 0.7), (mix(skin, ORANGE, 0.7), 0.95), (CREAM, 0.85)
    return s.linear(x1, y1, x2, y2, *stops)


def _tail(s: Sketch, skin: str) -> None:
    fill = _fin_fill(s, skin, -42, 22, -95, 70)
    for lobe in TAIL_LOBES:
        s.brush(lobe, [6, 18, 20, 0], fill, outline=mix(skin, WINE, 0.7))
        for fan in (-4, 0, 4):
            ray = [
                (x + fan * min(i, 1.2) * 0.7, y + fan * min(i, 1.2))
                for i, (x, y) in enumerate(parse(lobe))
            ]
            s.brush(ray, 0.9, WINE, 0.45)


def _body(s: Sketch, skin: str, patches: str) -> None:
    s.shape(BODY, s.linear(0, -24, 4, 20, mix(skin, WHITE, 0.3), skin, mix(skin, PLUM, 0.35)))
    with s.inside(BODY):
        for patch in PATCHES:
            s.shape(patch, patches, 0.95)
        for column in range(13):
            for row in range(8):
                x, y = 28 - column * 6, -26 + row * 7 + column % 2 * 3.5
                s.line(f"M{x},{y}q-5,3 0,6", WINE, 0.6, 0.4)
        s.brush("44,-14 12,-19 -24,-6", 3, WHITE, 0.5)
    s.line(BODY, mix(WINE, INK, 0.4), 1, 0.85)


def _face(s: Sketch) -> None:
    s.line("M38,-12Q29,2 39,15", WINE, 0.9, 0.7)
    s.dot(50, -2, 3.8, GOLD)
    s.dot(50.4, -2, 2.5, INK)
    s.dot(51.2, -3, 0.8, WHITE)
    s.brush("61,8 60,18 52,24", 1.3, WINE, 0.9)
