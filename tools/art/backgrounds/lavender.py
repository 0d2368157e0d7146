"""Rows of lavender run to the horizon under a lemon sky."""

from tools.art.kit.geometry import Point, polygon
from tools.art.kit.palette import CREAM, mix
from tools.art.kit.props import cloud, house, leaf
from tools.art.kit.scenery import band, ridge, streaks
from tools.art.kit.sketch import Sketch

FIELD_TOP, VANISHING_X = 326, 250
HAZE, FURROW = "#dcc4dc", "#5c6484"
BLOOMS = ["#7c5cb4", "#9878cc", "#b498e0", "#d0b4ec"]


def draw(s: Sketch) -> None:
    band(s, -9, 510, s.linear(0, 0, 0, FIELD_TOP, "#ecdc98", "#faeeac", "#fef6cc", "#fbe4cc"))
    streaks(s, 0, 260, 30, [CREAM, "#fffbe0"], 0.4, 14)
    for bank in [(40, 130, 110, 34), (400, 200, 120, 40), (330, 56, 80, 16), (70, 244, 100, 18)]:
        cloud(s, *bank, "#fffdf0", "#dcc0dc", 0.55)
    ridge(s, 316, 66, "#bcb0d8", "#f0e0cc", fade=24, peaks=6)
    ridge(s, 328, 26, "#a8b498", "#e4d898", fade=14, peaks=5)
    _farm(s)
    _field(s)
    for corner, lean in [(0, 1), (420, -1)]:
        for _ in range(17):
            _stalk(
                s, corner + lean * s.between(-10, 36), s.between(50, 124), lean * s.between(-8, 36)
            )


def _farm(s: Sketch) -> None:
    for x, height in [(14, 52), (28, 66), (40, 40), (96, 26), (384, 24), (396, 34), (406, 22)]:
        girth = [height * 0.14, height * 0.22, height * 0.14, 0]
        s.brush([(x, FIELD_TOP + 2), (x + 1, FIELD_TOP - height)], girth, "#748f88")
    house(s, 60, FIELD_TOP + 1, 22, 17, "#f8e8cc", "#dc9c84", 8)
    house(s, 78, FIELD_TOP + 1, 17, 11, "#f0d8c0", "#dc9c84", 6)


def _along(row: float, near: float) -> Point:
    """A place in the field, from 0 at the horizon to 1 at the bottom. The rows bend a little."""
    bend = 70 * near * (1 - near) - 40 * near
    return VANISHING_X + row * (9 + 104 * near) + bend, FIELD_TOP + 190 * near


def _field(s: Sketch) -> None:
    band(s, FIELD_TOP, 510, s.linear(0, FIELD_TOP, 0, 500, "#c0b4c4", "#8c9484", FURROW))
    depths = [(step / 44) ** 2 for step in range(47)]
    bloom = s.linear(0, FIELD_TOP, 0, 500, "#c4a8dc", BLOOMS[1], BLOOMS[0])
    for row in range(-28, 21):
        flanks = [[_along(row + side, near) for near in depths] for side in (-0.36, 0.36)]
        s.shape(polygon(flanks[0] + flanks[1][::-1]), bloom)
    for near in depths[8:]:
        for row in range(-22, 17):
            x, y = _along(row, near)
            if -50 < x < 470:
                _bush(s, x, y, near)
    band(
        s,
        FIELD_TOP - 6,
        380,
        s.linear(0, FIELD_TOP - 6, 0, 380, (CREAM, 0), (CREAM, 0.35, 0.15), (CREAM, 0)),
    )


def _bush(s: Sketch, x: float, y: float, near: float) -> None:
    radius = 3 + 38 * near * s.between(0.8, 1.1)
    top, base = mix(HAZE, BLOOMS[2], 0.5 + near / 2.3), mix(HAZE, "#6c50a4", 0.5 + near / 2.3)
    s.dot(
        x,
        y,
        radius,
        s.linear(x + radius * 0.3, y - radius * 0.6, x - radius * 0.3, y + radius * 0.5, top, base),
        0.8,
        ry=radius * 0.55,
    )
    for _ in range(int(near * 80)):
        side, rise = s.between(-1, 1), s.between(0, 1)
        tint = BLOOMS[min(3, max(0, int(rise * 3 + side + 0.7)))]
        spot = x + side * radius * 0.9, y + radius * (0.2 - rise * 0.7 * (1 - side * side * 0.7))
        leaf(s, *spot, 3 + 8 * near, -90 + side * 46, tint, 0.85, 0.2)


def _stalk(s: Sketch, x: float, height: float, lean: float) -> None:
    s.brush(
        [(x, 510), (x + lean * 0.3, 510 - height / 2), (x + lean, 510 - height)],
        [1.8, 1],
        "#9cb498",
    )
    with s.at(x + lean, 510 - height, turn=lean * 0.7):
        for whorl in range(6):
            for angle in (-135, -45, -90):
                leaf(
                    s,
                    0,
                    -whorl * 4.4,
                    7 - whorl * 0.6,
                    angle,
                    s.pick(["#5c449c", *BLOOMS[::3]]),
                    fullness=0.42,
                )
