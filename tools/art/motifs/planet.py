"""A banded planet wears a railway for its ring, and a little steam train goes round it."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from tools.art.kit.geometry import Point, oval, polygon, polyline, spline
from tools.art.kit.palette import (
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    MINT,
    PLUM,
    ROSE,
    SKY,
    TEAL,
    WHITE,
    WINE,
)
from tools.art.kit.props import dust, house, spark, star
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Facing, Zone

ZONE = Zone.SKY
FACING = Facing.LEFT

RADIUS = 64
GLOBE = oval(0, 0, RADIUS, RADIUS)
INNER_RAIL, OUTER_RAIL, FLATNESS = 120, 142, 0.36
BANDS = (
    (-58, 9, CREAM), (-46, 7, "#5fb5b0"), (-35, 11, "#ffe2c0"), (-25, 5, ROSE),
    (-13, 10, "#4f9fb8"), (-2, 6, MINT), (10, 11, "#8f86c8"), (24, 6, SKY), (40, 9, PLUM),
)  # fmt: skip


def draw(s: Sketch) -> None:
    with s.at(210, 135, 0.97, -13):
        s.glow(0, 0, 116, "#bfeee0", 0.55)
        _track(s, 180, 360)
        with s.at(0, 0, turn=26):
            _station(s)
        _globe(s)
        _track(s, 0, 180)
        for angle, colour in ((66, TEAL), (82, "#e8a030"), (97, WINE)):
            with _on_track(s, angle):
                _carriage(s, colour)
        with _on_track(s, 118):
            _engine(s)
        _steam(s)
        s.shape(oval(112, -66, 8, 8), s.linear(106, -72, 118, -58, CREAM, ROSE, PLUM), outline=PLUM)
        star(s, -118, -58, 5)
        for x, y, radius in ((84, -84, 3.5), (-84, 72, 4), (96, 70, 3)):
            spark(s, x, y, radius, GOLD)


def _ring_point(radius: float, angle: float) -> Point:
    turn = math.radians(angle)
    return radius * math.cos(turn), radius * math.sin(turn) * FLATNESS


@contextmanager
def _on_track(s: Sketch, angle: float) -> Iterator[None]:
    slope = -math.degrees(math.atan(FLATNESS / math.tan(math.radians(angle))))
    with s.at(*_ring_point(OUTER_RAIL - 4, angle), 1.1, slope):
        yield


def _track(s: Sketch, start: int, end: int) -> None:
    def arc(radius: float) -> list[Point]:
        return [_ring_point(radius, angle) for angle in range(start, end + 1, 3)]

    bed = polygon(arc(OUTER_RAIL + 11) + arc(INNER_RAIL - 11)[::-1])
    s.shape(bed, s.linear(-150, 0, 150, 0, "#f5b5a8", "#ffe9b8", "#d9a8d4"), 0.66)
    dust(s, arc(OUTER_RAIL + 11), 70, 2, radius=1.1)
    for angle in range(start, end, 6):
        sleeper = [_ring_point(INNER_RAIL - 6, angle), _ring_point(OUTER_RAIL + 6, angle)]
        s.line(polyline(sleeper), "#a8665a", 2.1)
    for rail in (INNER_RAIL, OUTER_RAIL):
        s.line(polyline(arc(rail)), "#5a3f78", 2.2)
        s.line(polyline((x, y - 0.6) for x, y in arc(rail)), "#ffe08a", 0.8)


def _globe(s: Sketch) -> None:
    s.shape(GLOBE, s.linear(-20, -60, 20, 60, "#c4ecd0", "#6fc0c0", "#4f6fb0"))
    with s.inside(GLOBE):
        for level, width, colour in BANDS:
            band = [(x, level + 9 - x * x / 420 + s.between(-1.6, 1.6)) for x in range(-72, 73, 18)]
            s.brush(band, [width * s.between(0.6, 1.3) for _ in range(5)], colour, 0.85)
            s.brush([(x, y + width * 0.6) for x, y in band], 1.1, WHITE, 0.55)
        s.dot(22, -19, 14, "#ffe2c0", ry=8)
        s.dot(22, -19, 10, CORAL, 0.75, ry=5.4)
        s.brush("22,-19 26,-20 22,-23 15,-19 23,-15 33,-19", 1.3, CREAM)
        dust(s, "-50,-20 0,-10 50,-10", 80, 20, [CREAM], 0.9)
        s.shape(GLOBE, s.linear(-24, -30, 54, 40, (INDIGO, 0), (INDIGO, 0.1), (INDIGO, 0.7)))
        s.brush("-56,-18 -42,-43 -14,-58", 4.5, WHITE, 0.55)
    s.line(GLOBE, INDIGO, 1, 0.8)


def _station(s: Sketch) -> None:
    house(s, 0, -RADIUS + 2, 18, 15, CREAM, CORAL, 11)
    s.brush("-16,-60 -18,-70 -20,-82", [5, 8, 5, 0], TEAL)
    s.line("M17,-60l5,-20", INK, 1)
    s.glow(22, -81, 10, GOLD, 0.9)
    s.shape(oval(22, -81, 2.4, 2.4), "#fff0a8", outline=WINE, width=0.6)


def _wheel(s: Sketch, x: float, radius: float) -> None:
    s.shape(oval(x, -radius, radius, radius), WINE, outline=INK, width=1.2)
    for turn in (0, 60, 120):
        with s.at(x, -radius, turn=turn):
            s.line(f"M{1 - radius},0H{radius - 1}", GOLD, 0.6)


def _carriage(s: Sketch, colour: str) -> None:
    s.line("M-20,-7H16", INK, 1.4)
    s.shape("M-15,-5V-23H15V-5Z", s.linear(0, -34, 0, 8, CREAM, colour, colour, INK), outline=INK)
    s.shape("M-17,-22Q-16,-27 0,-27Q16,-27 17,-22Z", CREAM, outline=INK, width=0.7)
    s.line("M-14,-9H14", GOLD, 0.8)
    for x in (-9, 0, 9):
        s.glow(x, -16, 9, GOLD, 0.6)
        s.shape(f"M{x - 3},-12v-5a3,3 0 0 1 6,0v5Z", "#fff0a8", outline=INK, width=0.5)
    s.shape("M-2,-12q0,-2 1.4,-2.4a1.6,1.6 0 1 1 1.2,0q1.4,0.4 1.4,2.4Z", PLUM)
    for x in (-9, 9):
        _wheel(s, x, 3.4)


def _engine(s: Sketch) -> None:
    s.shape("M-22,-19L-72,-34V-4Z", s.linear(-22, 0, -72, 0, ("#ffe080", 0.9), ("#ffe080", 0)))
    s.shape("M-16,-21L-16,-28L-20,-35H-8L-11,-28V-21Z", INDIGO, outline=INK, width=0.7)
    s.line("M-20,-35H-8", GOLD, 1.8)
    s.shape("M-5,-22v-3a3.4,3.4 0 0 1 6.8,0v3Z", GOLD, outline=INK, width=0.6)
    paint = s.linear(0, -30, 0, -6, "#f9a060", "#e2482f", WINE)
    s.shape("M6,-23H-17C-24,-22 -24,-9 -17,-8H6Z", paint, outline=INK)
    s.line("M-15,-22.5v14M-7,-22.5v14M1,-22.5v14", GOLD, 1)
    s.shape("M5,-7V-31H21V-7Z", paint, outline=INK)
    s.shape("M2,-30Q12,-37 24,-30Z", INDIGO, outline=INK, width=0.7)
    s.shape("M9,-19v-5a4,4 0 0 1 8,0v5Z", "#fff0a8", outline=INK, width=0.6)
    s.shape("M22,-9H-21L-29,-1H-19V-5H22Z", INDIGO, outline=INK, width=0.6)
    for x, radius in ((-13, 3.8), (-3, 3.8), (12, 7)):
        _wheel(s, x, radius)
    s.line("M-13,-4L13,-5", CREAM, 1.1)
    s.glow(-23, -19, 13, "#ffe080", 0.9)
    s.dot(-23, -19, 2.6, "#fffbe0")


def _steam(s: Sketch) -> None:
    plume = spline("-72,-4 -76,-20 -70,-40 -76,-58 -62,-76", 7)
    for index, (x, y) in reversed(list(enumerate(plume))):
        size = (3 + 8 * math.sin(index / len(plume) * 2.6)) * s.between(0.7, 1.1)
        fill = s.linear(x, y - size, x + 3, y + size, WHITE, "#fff0ea", "#bfa4d8")
        s.dot(s.around(x, size * 0.45), y, size * 1.15, fill, 0.9, ry=size)
