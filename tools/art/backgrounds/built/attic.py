"""A painter's attic, with daylight falling through a big window on to the boards."""

import math

from tools.art.kit.geometry import Point, polygon, polyline
from tools.art.kit.palette import BLUE, CORAL, CREAM, GOLD, PLUM, ROSE, SAGE, TEAL, mix
from tools.art.kit.props import cloud, dust, flower, leaf
from tools.art.kit.scenery import band, pine, ridge
from tools.art.kit.sketch import WIDTH, Sketch

FLOOR = 356
WOOD, DARK_WOOD, FRAME = "#b9866a", "#86586a", "#f2e2c8"
WINDOW = "M122,296V176a88,88 0 0 1 176,0V296Z"
GLAZING = (
    "M180,296V176a30,30 0 0 1 60,0V296M122,176H298M122,236H298"
    "M210,146V88M189,155L148,114M231,155L272,114"
)
PAINTS = [CORAL, BLUE, GOLD, TEAL, ROSE]


def draw(s: Sketch) -> None:
    _wallpaper(s)
    _window(s)
    _floorboards(s)
    for edge in (0, WIDTH):
        with s.at(edge, 0, mirror=edge > 0):
            _roof(s)
    _beam(s, (-9, 44), (429, 44), 15)
    _canvases(s)
    _shelf(s)
    _sunlight(s)


def _wallpaper(s: Sketch) -> None:
    band(s, -9, FLOOR, s.linear(0, 0, 0, FLOOR, "#a0aca4", "#ccd0b4", "#c4c4ac"))
    for column, x in enumerate(range(0, 430, 30)):
        s.line(f"M{x + 13},0V{FLOOR}M{x + 17},0V{FLOOR}", CREAM, 1.2, 0.28)
        for y in range(column % 2 * 17, 320, 34):
            for angle in (40, 140):
                leaf(s, x, y + 3, 8, angle, "#8a9c84", 0.6)
            flower(s, x, y, 4.2, "#c98888", FRAME)
    band(s, 314, FLOOR, s.linear(0, 314, 0, FLOOR, "#8ca8a8", "#748ca0"))
    for x in range(-4, 430, 43):
        s.line(f"M{x},323h34v22h-34Z", "#66788c", 0.9, 0.5)
    s.line("M-9,314H429", "#c8d2bc", 3)
    s.glow(210, 200, 190, "#fff0c8", 0.5)


def _window(s: Sketch) -> None:
    s.line(WINDOW, DARK_WOOD, 15, 0.35)
    s.shape(WINDOW, s.linear(0, 90, 0, 296, "#a4c8dc", "#d6e6dc", "#ffecc4"))
    with s.inside(WINDOW):
        cloud(s, 270, 220, 60, 34, CREAM, "#c4cce0", 0.6)
        cloud(s, 140, 160, 44, 16, CREAM, "#c4cce0", 0.5)
        ridge(s, 286, 40, "#a8bcc8", "#d8dcc0", fade=24, peaks=9)
        for x in (130, 142, 156, 276, 290):
            pine(s, x, 298, s.between(20, 36), "#9cb8b0")
    s.line(GLAZING, "#c4a490", 3.6, 0.7)
    s.line(GLAZING, FRAME, 2)
    s.line(WINDOW, FRAME, 8)
    s.shape("M108,296H312v8H108Z", FRAME, outline=WOOD)


def _floorboards(s: Sketch) -> None:
    band(s, FLOOR, 510, WOOD)
    for board in range(-9, 9):
        back, front = 210 + board * 25, 210 + board * 58
        tint = mix("#cf9c74", "#a8746c", s.between(0, 0.8))
        s.shape(f"M{back},{FLOOR}h25L{front + 58},510h-58Z", tint, outline=DARK_WOOD, width=0.7)
        for _ in range(5):
            across, start = s.between(0.1, 0.9), s.between(0, 0.6)
            grain = [
                (back + 25 * across + (front - back + 33 * across) * t, FLOOR + 154 * t)
                for t in (start, start + 0.4)
            ]
            s.brush(grain, 1, DARK_WOOD, 0.25)
        joint = s.between(0.1, 0.9)
        s.line(
            f"M{back + (front - back) * joint},{FLOOR + 154 * joint}h{25 + 33 * joint}",
            DARK_WOOD,
            0.8,
            0.5,
        )
    band(s, FLOOR, 400, s.linear(0, FLOOR, 0, 400, (PLUM, 0.35), (PLUM, 0)))
    for _ in range(36):
        x, size = s.around(s.pick([30, 390]), 28), s.between(1, 4)
        s.dot(x, s.between(410, 496), size, s.pick(PAINTS), 0.6, ry=size * 0.45)


def _roof(s: Sketch) -> None:
    slope = "M-9,-9H186L-9,214Z"
    s.shape(slope, s.linear(90, 100, 0, 10, "#a87c74", "#74547a"))
    with s.inside(slope):
        for y in range(0, 220, 17):
            s.line(f"M-9,{y - 30}L200,{y + 60}", "#5f4468", 0.9, 0.4)
    _beam(s, (-14, 110), (92, -14), 15)
    _beam(s, (-14, 220), (192, -14), 19)


def _beam(s: Sketch, start: Point, end: Point, girth: float) -> None:
    length = math.dist(start, end)
    with s.at(*start, turn=math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))):
        half = girth / 2
        s.shape(f"M0,0H{length}v{girth}H0Z", PLUM, 0.2)
        timber = s.linear(0, -half, 0, half, DARK_WOOD, "#a4746a", "#c4946f")
        s.shape(f"M0,{-half}H{length}v{girth}H0Z", timber, outline=DARK_WOOD)
        for _ in range(16):
            x, y = s.between(0, length), s.between(-half, half) * 0.7
            s.brush([(x - 26, y), (x, y + 1), (x + 26, y)], 1, "#6a4660", 0.4)


def _canvases(s: Sketch) -> None:
    s.glow(36, 392, 80, PLUM, 0.5, ry=14)
    s.line("M18,388L42,208L72,386M42,220L46,372", DARK_WOOD, 4)
    with s.at(42, 318, turn=2):
        s.shape("M-34,0v-76h66v76Z", FRAME, outline=DARK_WOOD)
        s.shape("M-30,-4v-68h58v68Z", s.linear(0, -72, 0, -10, "#9cbcd4", "#f6d0b0", (FRAME, 0)))
        s.shape(
            "M-30,-30L-14,-46L0,-32L10,-38L28,-26V-10H-30Z",
            s.linear(0, -46, 0, -10, "#9c8cbc", (ROSE, 0)),
        )
        s.shape("M-30,-22Q-10,-30 28,-16V-4H-30Z", s.linear(-30, -24, 20, -4, SAGE, (SAGE, 0)))
        s.dot(12, -50, 6, CREAM)
        s.line("M-39,2h76", DARK_WOOD, 4)
    for x, height, turn, colour in [
        (398, 84, 5, "#dcc4a4"),
        (380, 58, 8, "#8fa8bc"),
        (412, 44, -4, "#d89c94"),
    ]:
        s.glow(x, 384, 44, PLUM, 0.3, ry=9)
        with s.at(x, 382, turn=turn):
            stretcher = f"M-26,0v{-height}h52v{height}Z"
            s.shape(stretcher, s.linear(0, -height, 0, 0, colour, mix(colour, PLUM, 0.25)))
            s.brush(
                [(-24, -height * 0.4), (-6, -height * 0.55), (24, -height * 0.4)], 12, TEAL, 0.3
            )
            s.glow(8, -height * 0.74, 12, CREAM, 0.9)
            s.line(stretcher, DARK_WOOD, 5.6, 0.7)
            s.line(stretcher, "#dcb478", 3.6)


def _shelf(s: Sketch) -> None:
    s.line("M340,262H429M354,262l0,12l12,-12", DARK_WOOD, 3.4)
    for bristle in range(5):
        tip = (348 + bristle * 5.0, s.between(214, 226))
        s.line(polyline([(358, 256), tip]), DARK_WOOD, 1.2)
        leaf(s, *tip, 8, -106 + bristle * 8, PAINTS[bristle])
    for x, height, colour in [(358, 20, BLUE), (380, 12, GOLD), (398, 16, CORAL), (415, 11, TEAL)]:
        jar = f"M{x - 6},260q-3,{-height / 2} 1,{-height}h10q4,{height / 2} 1,{height}Z"
        s.shape(jar, mix(colour, FRAME, 0.3), outline=DARK_WOOD, width=0.6)


def _sunlight(s: Sketch) -> None:
    air = s.linear(0, 200, 0, 480, (CREAM, 0), (CREAM, 0.2), (CREAM, 0))
    s.shape("M122,200H298L372,480H100Z", air)
    for top, bottom in [(388, 422), (427, 474)]:
        for pane in range(3):
            corners = [
                (128 - (y - 388) * 0.2 + (pane + side) * (60 + (y - 388) * 0.3), y)
                for side, y in [(0, top), (0.92, top), (0.92, bottom), (0, bottom)]
            ]
            s.shape(polygon(corners), "#ffe8b0", 0.4)
    dust(s, "190,240 220,330 240,410", 60, 40, [CREAM], 1)
