"""Rows of lavender run to the horizon under a primrose sky."""

from tools.art.kit.geometry import Point, polygon
from tools.art.kit.palette import CREAM, mix
from tools.art.kit.props import cloud, leaf
from tools.art.kit.scenery import band, ridge, streaks
from tools.art.kit.sketch import Sketch

FIELD_TOP, VANISHING_X = 326, 250
HAZE, FURROW = "#dcc4dc", "#8488a4"
MIST = "#f8e4d8"
BLOOMS = ["#9480bc", "#a490c8", "#b4a0d4", "#c4b0dc"]


def draw(s: Sketch) -> None:
    band(s, -9, 510, s.linear(0, 0, 0, FIELD_TOP, "#b8b8e0", "#f0dcd8", "#faeec4", "#f8dcc8"))
    streaks(s, 0, 260, 30, [CREAM, "#fffbe0"], 0.4, 14)
    for bank in [(40, 130, 110, 34), (400, 200, 120, 40), (330, 56, 80, 16), (70, 244, 100, 18)]:
        cloud(s, *bank, "#fffdf0", "#dcc0dc", 0.55)
    ridge(s, 316, 66, "#bcb0d8", "#f0e0cc", fade=24, peaks=6)
    ridge(s, 328, 26, "#b4bcac", "#e4d898", fade=14, peaks=5)
    _farm(s)
    _field(s)
    for corner, lean in [(0, 1), (420, -1)]:
        for _ in range(9):
            _stalk(
                s, corner + lean * s.between(-10, 36), s.between(30, 84), lean * s.between(-8, 36)
            )


def _farm(s: Sketch) -> None:
    for x, height in [(14, 52), (28, 66), (40, 40), (96, 26), (384, 24), (396, 34), (406, 22)]:
        girth = [height * 0.14, height * 0.22, height * 0.14, 0]
        s.brush([(x, FIELD_TOP + 2), (x + 1, FIELD_TOP - height)], girth, "#a0acac")
    s.shape("M49,327v-17h22v6h16v11Z", "#f0dcd0")
    s.shape("M46,311l14,-9l14,9ZM71,317v-6h11l8,6Z", "#d4a8a4")
    s.line("M56,315v3M64,315v3M79,321v3", "#b8a0b8", 2.2)


def _along(row: float, near: float) -> Point:
    """A place in the field, from 0 at the horizon to 1 at the bottom. The rows bend a little."""
    bend = 70 * near * (1 - near) - 40 * near
    return VANISHING_X + row * (9 + 104 * near) + bend, FIELD_TOP + 190 * near


def _field(s: Sketch) -> None:
    band(s, FIELD_TOP, 510, s.linear(0, FIELD_TOP, 0, 500, "#c0b4c4", "#a4a8ac", FURROW))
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
    mist = s.linear(0, 270, 0, 470, (MIST, 0), (MIST, 0.5, 0.29), (HAZE, 0.2, 0.6), (HAZE, 0))
    band(s, 270, 470, mist)


def _bush(s: Sketch, x: float, y: float, near: float) -> None:
    radius = 3 + 38 * near * s.between(0.8, 1.1)
    top, base = mix(HAZE, BLOOMS[2], 0.5 + near / 2.3), mix(HAZE, "#8874b0", 0.5 + near / 2.3)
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
        leaf(s, *spot, 3 + 8 * near, -90 + side * 46, tint, 0.6, 0.2)


def _stalk(s: Sketch, x: float, height: float, lean: float) -> None:
    s.brush(
        [(x, 510), (x + lean * 0.3, 510 - height / 2), (x + lean, 510 - height)],
        [1.8, 1],
        "#a4b0b0",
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
                    s.pick(["#8470b0", *BLOOMS[::3]]),
                    fullness=0.42,
                )
