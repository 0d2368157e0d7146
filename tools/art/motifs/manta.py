"""A manta ray woven like a flying carpet takes a parasol and luggage on holiday."""

import math
from collections.abc import Iterable

from tools.art.kit.geometry import Point, blob, parse, polygon, polyline, spline
from tools.art.kit.palette import (
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    MINT,
    PLUM,
    ROSE,
    TEAL,
    WHITE,
    WINE,
    mix,
)
from tools.art.kit.props import dust, flower, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.SKY

# The carpet is laid out flat, as span and length, and then lifted into the picture.
LEADING_EDGE = spline("0,64 20,62 36,48 62,36 98,22 130,-4 150,-42", 5)
TRAILING_EDGE = spline("150,-42 118,-28 82,-32 50,-50 24,-74 0,-84", 6)
HALF = LEADING_EDGE + TRAILING_EDGE[1:]


def draw(s: Sketch) -> None:
    with s.at(212, 158, 0.95):
        s.glow(4, -46, 84, "#ffe2a0", 0.65)
        _tail(s)
        _fringe(s)
        _underside(s)
        _carpet(s)
        _head(s)
        _luggage(s)
        dust(s, "-60,-44 -104,-50 -136,-72", 40, 7)
        for x, y, radius in ((-112, -40, 4), (100, -104, 4), (112, 34, 3.5)):
            spark(s, x, y, radius, GOLD)


def _lift(span: float, length: float) -> Point:
    wingbeat = 30 * (abs(span) / 150) ** 3.5 - 9 * math.sin(abs(span) / 150 * math.pi) ** 2
    back = 7 * math.exp(-((span / 34) ** 2))
    return span * 0.92 + (length + 42) * 0.5 - 21, length * 0.6 - span * 0.27 - wingbeat - back


def _lifted(flat: Iterable[Point]) -> list[Point]:
    return [_lift(*point) for point in flat]


def _ring(size: float) -> list[Point]:
    """The outline, shrunk towards the middle of the back."""
    whole = HALF + [(-span, length) for span, length in reversed(HALF[1:-1])]
    return _lifted((span * size**0.9, length * size - 2 * (1 - size)) for span, length in whole)


def _tail(s: Sketch) -> None:
    s.brush("-36,-50 -58,-70 -88,-72 -112,-86 -128,-82", [9, 3.6, 2.4, 1.4], INDIGO, outline=GOLD)
    with s.at(-127, -83, 1.5, 50):
        _tassel(s)


def _tassel(s: Sketch) -> None:
    s.shape("M0,0C-3,3 -2,7 -4,11Q0,13 4,11C2,7 3,3 0,0Z", GOLD, outline=WINE, width=0.5)
    s.line("M-1,6l-.6,5M1,6l.6,5M-2,4h4", WINE, 0.5, 0.8)


def _fringe(s: Sketch) -> None:
    for side in (-1, 1):
        for span, length in spline(TRAILING_EDGE[1:], 2):
            thread = [(side * span + s.around(0, 0.5), length - step * 6) for step in range(3)]
            s.brush(_lifted(thread), [2, 1.6, 0.5], s.pick([GOLD, "#dc8c3c"]))
        with s.at(*_lift(side * 150, -42), 1.3, 14):
            _tassel(s)


def _underside(s: Sketch) -> None:
    edge = [(-span, length) for span, length in reversed(LEADING_EDGE[1:])] + LEADING_EDGE
    top = _lifted(edge)
    belly = [
        (x, y + 4 * (1 - abs(span) / 150) + 11 * math.exp(-((span / 42) ** 2)))
        for (x, y), (span, _) in zip(top, edge, strict=True)
    ]
    s.shape(polygon(top + belly[::-1]), s.linear(0, 10, 10, 60, CREAM, "#efc9c4"), outline=PLUM)


def _carpet(s: Sketch) -> None:
    s.shape(polygon(_ring(1)), s.linear(-120, 40, 120, -60, INDIGO, TEAL, "#3f9fa8"), outline=INK)
    field = s.linear(-90, 40, 90, -40, "#8f3462", "#c93f50", CORAL)
    s.shape(polygon(_ring(0.76)), field)
    for size, width in ((0.95, 1), (0.77, 1.8)):
        s.line(polygon(_ring(size)), GOLD, width)
    last: Point = (math.inf, math.inf)
    for spot in spline(_ring(0.86), 6):
        if math.dist(spot, last) > 8:
            flower(s, *spot, 3, s.pick([CREAM, ROSE]), GOLD)
            last = spot
    for spot in _ring(0.69):
        s.dot(*spot, 0.8, CREAM)
    for side in (-1, 1):
        for span, length, radius in ((62, -2, 17), (92, -7, 8)):
            _rosette(s, side * span, length, radius, (GOLD, TEAL, CREAM, WINE))
        for span, length in ((40, 20), (38, -26), (20, -44), (16, 34)):
            _rosette(s, side * span, length, 5, (CREAM, TEAL))
    _rosette(s, 0, 0, 36, (GOLD, INDIGO, MINT, TEAL))
    with s.inside(polygon(_ring(1))):
        s.glow(-84, 40, 44, INK, 0.3)
        s.glow(96, -40, 44, CREAM, 0.3)


def _rosette(s: Sketch, span: float, length: float, radius: float, dyes: tuple[str, ...]) -> None:
    for index, dye in enumerate(dyes):
        rim = []
        for step in range(64):
            angle = step * math.tau / 64
            reach = radius * (1 - index / len(dyes)) ** 0.7 * (1 - 0.25 * abs(math.sin(angle * 4)))
            rim.append((span + reach * math.cos(angle), length + reach * math.sin(angle)))
        s.shape(polygon(_lifted(rim)), dye)


def _head(s: Sketch) -> None:
    s.brush(_lifted(parse("-22,70 -8,79 10,73")), 2.4, WINE)
    brow = _lifted(parse("-34,52 -24,38 0,33 24,38 34,52 22,64 0,67 -22,64"))
    s.shape(blob(brow), s.linear(14, 10, 24, 40, "#3f9fa8", "#7fd0c0"))
    s.line(polyline(spline(brow[:5])), GOLD, 1.6)
    for side in (1, -1):
        horn = _lifted((side * x, y) for x, y in parse("25,54 30,70 28,86 16,96"))
        fill = s.linear(*horn[0], *horn[-1], "#6fc6bc", "#3f9fa8", INDIGO)
        s.brush(horn, [11, 12, 9, 1], fill)
        s.line(polyline(spline(horn)[8:-2]), GOLD, 0.8)
        with s.at(*_lift(side * 20, 52), turn=-16):
            s.glow(side * 5, 5, 7, ROSE, 0.9)
            s.brush("-5,-2 -2.4,0.8 2.4,0.8 5,-2", 2, INK)


def _luggage(s: Sketch) -> None:
    s.glow(-4, -4, 44, INK, 0.55, ry=12)
    with s.at(16, -8, 1.04, 16):
        _parasol(s)
    for x, y, width, height, turn, leather in (
        (-18, -8, 48, 23, -7, "#f0b060"),
        (-20, -31, 38, 18, -12, "#5fb0b0"),
        (-22, -49, 25, 14, -3, ROSE),
    ):
        with s.at(x, y, 1, turn):
            _suitcase(s, width / 2, height, leather)
    s.shape("M24,-5a8,8 0 1 1 .1,0Z", CREAM, outline=PLUM)
    s.shape("M24,-21Q12,-14 24,-5Q20,-13 24,-21ZM24,-21Q27,-13 24,-5C34,-7 34,-19 24,-21Z", CORAL)


def _suitcase(s: Sketch, half: float, height: float, leather: str) -> None:
    box = (
        f"M{-half},-3V{3 - height}q0,-3 3,-3H{half - 3}q3,0 3,3V-3q0,3 -3,3H{3 - half}q-3,0 -3,-3Z"
    )
    lit, shade = mix(leather, CREAM, 0.4), mix(leather, PLUM, 0.4)
    s.shape(box, s.linear(0, -height, 4, 0, lit, leather, shade), outline=INK, width=0.7)
    s.line(f"M{-half},{-height * 0.7}H{half}", INK, 0.6, 0.6)
    s.line(f"M-4,{-height}v-3h8v3", "#8a4438", 1.6)
    s.shape(f"M-5,{-height * 0.5}l9,-1.5l1,{height * 0.35}l-9,1.5Z", CREAM, outline=WINE, width=0.4)
    for x in (-half * 0.58, half * 0.58):
        s.line(f"M{x},-1V{1 - height}", "#8a4438", 2.4)
        s.line(f"M{x},{-height * 0.7}v2", GOLD, 2)
    s.dot(-half * 0.82, -height * 0.28, half * 0.13, CREAM)


def _parasol(s: Sketch) -> None:
    s.brush("0,0 0,-50 0,-106", [2.4, 2, 1.6], "#e9b878", outline=PLUM)
    with s.at(0, -72):
        for panel in range(8):
            left, right = -44 + panel * 11, -33 + panel * 11
            hem_left, hem_right = (6 * (1 - (x / 44) ** 2) for x in (left, right))
            gore = (
                f"M0,-29Q{left * 0.85},-26 {left},{hem_left}"
                f"C{left},{hem_left + 8} {right},{hem_right + 8} {right},{hem_right}"
                f"Q{right * 0.85},-26 0,-29Z"
            )
            cloth = (WHITE, CREAM, "#f5cfb4") if panel % 2 else ("#ffdf78", GOLD, CORAL)
            s.shape(gore, s.linear(0, -29, 0, 14, *cloth), outline=WINE, width=0.6)
            s.dot(left + 5.5, (hem_left + hem_right) / 2 + 9, 1.4, CORAL)
        s.brush("0,-35 -8,-38 -14,-35 -22,-38", [6, 4, 0], TEAL)
