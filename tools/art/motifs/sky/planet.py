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
    mix,
)
from tools.art.kit.props import dust, house, spark, star
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Facing, Zone

ZONE = Zone.SKY
FACING = Facing.LEFT

RADIUS = 69
TILT = 29
GLOBE = oval(0, 0, RADIUS, RADIUS)
INNER_RAIL, OUTER_RAIL, FLATNESS = 102, 121, 0.37
BANDS = (
    (-62, 10, CREAM), (-50, 8, "#f9c078"), (-39, 11, "#fff0c8"), (-29, 6, ROSE),
    (-17, 11, "#3fb0b4"), (-6, 5, MINT), (6, 11, "#4f7fc4"), (22, 6, SKY), (40, 9, PLUM),
)  # fmt: skip
PLUME = "-60,-51 -57,-72 -44,-88 -18,-97 10,-100"


def draw(s: Sketch) -> None:
    with s.at(210, 136, 0.965):
        s.glow(0, -4, 132, "#ffe2a0", 0.6)
        with s.at(0, 0, turn=TILT):
            _track(s, 180, 360)
            with s.at(0, 0, turn=14):
                _station(s)
            _globe(s)
            _track(s, 0, 180)
        _steam(s)
        with s.at(0, 0, turn=TILT):
            for angle, colour in ((73, "#e2608c"), (96, "#f5a830")):
                with _on_track(s, angle):
                    _carriage(s, colour)
            with _on_track(s, 124):
                _engine(s)
        s.shape(oval(94, -34, 8, 8), s.linear(88, -40, 100, -26, CREAM, ROSE, PLUM), outline=PLUM)
        star(s, -80, 54, 6)
        for x, y, radius in ((84, -84, 4), (-48, 82, 4), (-104, 24, 3)):
            spark(s, x, y, radius, GOLD)


def _ring_point(radius: float, angle: float) -> Point:
    turn = math.radians(angle)
    return radius * math.cos(turn), radius * math.sin(turn) * FLATNESS


@contextmanager
def _on_track(s: Sketch, angle: float) -> Iterator[None]:
    slope = -math.degrees(math.atan(FLATNESS / math.tan(math.radians(angle))))
    with s.at(*_ring_point(OUTER_RAIL - 4, angle), 1.36, slope):
        yield


def _track(s: Sketch, start: int, end: int) -> None:
    def arc(radius: float) -> list[Point]:
        return [_ring_point(radius, angle) for angle in range(start, end + 1, 3)]

    bed = polygon(arc(OUTER_RAIL + 9) + arc(INNER_RAIL - 8)[::-1])
    s.shape(bed, s.linear(-150, 0, 150, 0, "#ffd08a", "#fff0c0", "#f9c4b0"), 0.55)
    dust(s, arc(OUTER_RAIL + 9), 70, 2, radius=1.1)
    for angle in range(start, end, 8):
        sleeper = [_ring_point(INNER_RAIL - 6, angle), _ring_point(OUTER_RAIL + 6, angle)]
        s.line(polyline(sleeper), "#c9784c", 2)
    for rail in (INNER_RAIL, OUTER_RAIL):
        s.line(polyline(arc(rail)), "#5a3f78", 2.2)
        s.line(polyline((x, y - 0.6) for x, y in arc(rail)), "#ffe08a", 0.8)


def _globe(s: Sketch) -> None:
    air = s.radial(("#8fe8dc", 0.6, 0.7), ("#8fe8dc", 0.16, 0.87), ("#8fe8dc", 0, 1))
    s.dot(0, 0, RADIUS * 1.32, air)
    s.shape(GLOBE, s.linear(-20, -60, 20, 60, "#c4ecd0", "#6fc0c0", "#4f6fb0"))
    with s.inside(GLOBE):
        for level, width, colour in BANDS:
            band = [(x, level + 9 - x * x / 420 + s.between(-1.6, 1.6)) for x in range(-72, 73, 18)]
            s.brush(band, [width * s.between(0.6, 1.3) for _ in range(5)], colour, 0.85)
            s.brush([(x, y + width * 0.6) for x, y in band], 1.1, WHITE, 0.55)
        s.dot(24, -26, 14, "#ffe2c0", ry=8)
        s.dot(24, -26, 10, CORAL, 0.75, ry=5.4)
        s.brush("24,-26 28,-27 24,-30 17,-26 25,-22 35,-26", 1.3, CREAM)
        # Crescents laid over each other round the night side off softly.
        for reach in range(50, 104, 3):
            s.shape(_night_side(reach), "#3a2c84", 0.075)
        s.glow(-24, -36, 44, "#fffbe0", 0.7)
        dust(s, "-40,56 20,52 56,10", 70, 9, [CREAM, GOLD], 0.9)
        for width in (12, 9, 6, 3):
            s.line(GLOBE, "#b9f5e6", width, 0.14)
    s.line(GLOBE, TEAL, 0.9, 0.7)


def _night_side(reach: float) -> str:
    """Everything outside a disc around the brightest spot, which is wound the other way."""
    return f"M-80,-80H80V80H-80Z{oval(-26, -28, reach, reach)}"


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
    s.shape("M-15,-5V-23H15V-5Z", s.linear(0, -34, 0, 8, CREAM, colour, colour, WINE), outline=INK)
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
    plume = spline(PLUME, 16)
    for index, (x, y) in reversed(list(enumerate(plume))):
        along = index / len(plume)
        spread = 3 + 8 * math.sin(along * 2.7)
        size = spread * s.between(0.5, 1)
        px, py = s.around(x, spread * 0.5), s.around(y, spread * 0.45)
        shade = mix("#dc6c94", "#7a64c0", min(1, along * 1.4))
        s.glow(px, py + 1, size * 2, shade, 0.4 - along * 0.2)
        fill = s.linear(
            px, py - size, px + 2, py + size, "#fff0f0", mix(shade, WHITE, 0.5), (shade, 0)
        )
        s.dot(px, py, size * 1.15, fill, 0.9 - along * 0.6, ry=size)
    dust(s, "-30,-94 10,-100 48,-96", 30, 5, (GOLD, CREAM))
