"""A barn owl sweeps by with a lantern, and her raised wings hold the night sky."""

import math

from tools.art.kit.geometry import Point, oval, parse, polyline, spline
from tools.art.kit.palette import CREAM, GOLD, INDIGO, INK, PLUM, ROSE, SKY, WHITE, mix
from tools.art.kit.props import dust, leaf, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.SKY

TAWNY, UMBER = "#e3a55c", "#96583f"
# A wing is drawn from its shoulder. Feathers run from the body out to the longest primary.
ROOTS = spline("-6,10 -2,-12 2,-36 -2,-56 -12,-70", 3)
TIPS = spline("-52,22 -82,-4 -106,-44 -112,-94 -76,-134", 3)
LEADING_EDGE = "-10,22 3,-6 6,-40 -3,-72 -28,-104 -62,-125"
BODY = "M22,-4C0,4 -20,30 -46,50L-38,64C-14,72 18,74 44,58C62,46 70,28 64,10Z"
MANTLE = "M24,-6C0,2 -20,28 -48,52C-20,48 10,38 30,16Z"
HOOD = "M0,-28C18,-29 28,-16 28,0C27,16 16,27 2,28C-14,28 -30,20 -30,2C-30,-16 -18,-27 0,-28Z"
FACE = "M9,-11C13,-22 26,-19 26,-3C26,10 18,20 9,25C-4,21 -17,12 -17,-3C-17,-21 2,-24 9,-11Z"
CONSTELLATION = parse("-50,2 -66,-16 -58,-36 -80,-52 -72,-76 -84,-94")


def draw(s: Sketch) -> None:
    with s.at(208, 134, 0.835):
        s.glow(0, -24, 140, "#dcd4f8", 0.55, ry=112)
        with s.at(48, 10, 0.76, 14, mirror=True):
            _wing(s)
            _constellation(s)
        _tail(s)
        _leg(s, 30)
        _body(s)
        for y, angle in ((52, 172), (62, 150), (57, 160)):
            leaf(s, -28, y, 24, angle, "#f5dcc0")
        with s.at(6, 14, 1, -8):
            _wing(s)
            _moon(s)
        with s.at(46, 4, 1.08, 12):
            _head(s)
        with s.at(38, 78, 1.05, 10):
            _lantern(s)
        _leg(s, 22)
        dust(s, "24,112 -14,110 -50,96", 34, 5)


def _shaft(root: Point, tip: Point, reach: float) -> list[Point]:
    """The shaft from a root part of the way to its tip, bowed by the downstroke."""
    dx, dy = tip[0] - root[0], tip[1] - root[1]
    bows = [(along, along * (1 - along) * 0.3) for along in (0, reach / 2, reach)]
    return [(root[0] + dx * t - dy * bow, root[1] + dy * t + dx * bow) for t, bow in bows]


def _vane(shaft: list[Point], width: float) -> str:
    """A feather that widens along its shaft and ends round."""
    (x0, y0), (x1, y1), (x2, y2) = shaft
    half = width / 2 / math.dist(shaft[1], shaft[2])
    dx, dy = (x2 - x1) * half, (y2 - y1) * half
    x, y = x2 - dx * 2, y2 - dy * 2
    return (
        f"M{x0 + dy * 0.6},{y0 - dx * 0.6}Q{x1 + dy},{y1 - dx} {x + dy},{y - dx}"
        f"C{x2 + dy * 0.7 + dx * 0.6},{y2 - dx * 0.7 + dy * 0.6}"
        f" {x2 - dy * 0.7 + dx * 0.6},{y2 + dx * 0.7 + dy * 0.6} {x - dy},{y + dx}"
        f"Q{x1 - dy},{y1 + dx} {x0 - dy * 0.6},{y0 + dx * 0.6}Z"
    )


def _wing(s: Sketch) -> None:
    quills = list(zip(ROOTS, TIPS, strict=True))[::-1]
    pinions = [_vane(_shaft(root, tip, 1), 18) for root, tip in quills]
    sky = "".join(pinions)
    s.line(sky, "#f9d490", 2.2)
    for pinion, (root, tip) in zip(pinions, quills, strict=True):
        night = s.linear(*root, *tip, INK, "#2c3078", INDIGO, "#5a52b0", "#a878c0")
        s.shape(pinion, night, outline="#d4c4f0", width=0.6)
    with s.inside(sky):
        for x, y in spline("-40,6 -58,-24 -66,-60 -58,-96", 3):
            s.glow(x, y, 22, s.pick(["#4fb8d0", "#8a6ad8"]), 0.3)
        dust(s, "-44,8 -66,-22 -76,-60 -66,-102", 170, 13, [CREAM, WHITE, SKY, GOLD], 1)
    for reach, width, base, end in ((0.42, 12, UMBER, "#f5c880"), (0.26, 10, TAWNY, CREAM)):
        for root, tip in quills:
            shaft = _shaft(root, tip, reach * s.between(0.94, 1.06))
            plume = _vane(shaft, width)
            s.shape(plume, s.linear(*root, *shaft[-1], base, end), outline=UMBER, width=0.4)
            s.dot(shaft[-1][0] + 5, shaft[-1][1] + 1, 0.9, UMBER, 0.8)
    s.brush(LEADING_EDGE, [0, 22, 19, 15, 8, 1], s.linear(10, 10, -30, -100, TAWNY, "#f9d898"))
    dust(s, LEADING_EDGE, 60, 2, [UMBER, WHITE], 0.9)


def _moon(s: Sketch) -> None:
    with s.at(-66, -50, 1.1, mirror=True):
        s.glow(0, 0, 26, "#ffe9a8", 0.6)
        s.shape("M-4,-12C14,-14 16,12 -2,12Q-7,12 -10,8C4,10 8,-6 -4,-12Z", "#ffe9a8")
    for x, y, radius in ((-58, -12, 4), (-72, -86, 4.4), (-40, 8, 2.6), (-88, -42, 2.6)):
        spark(s, x, y, radius)


def _constellation(s: Sketch) -> None:
    s.line(polyline(CONSTELLATION), "#ffe6a0", 0.8, 0.8)
    for x, y in CONSTELLATION:
        spark(s, x, y, s.between(3.6, 5))


def _tail(s: Sketch) -> None:
    for turn in (92, 36, 78, 50, 64):
        with s.at(-28, 50, turn=turn):
            feather = "M-4,0C-9,22 -10,46 0,48C10,46 9,22 4,0Z"
            s.shape(feather, s.linear(0, 8, 0, 48, UMBER, TAWNY, CREAM), outline=UMBER, width=0.6)
            s.line("M-6,24q6,3 12,0M-6,32q6,3 12,0M-5,40q5,3 10,0", PLUM, 1.5, 0.45)


def _body(s: Sketch) -> None:
    s.shape(BODY, s.linear(10, 24, 24, 70, WHITE, "#fbe6c8", "#d4a4b0"), outline=UMBER)
    with s.inside(BODY):
        s.shape(MANTLE, s.linear(20, 0, -40, 52, "#f5c880", TAWNY))
        s.glow(46, 30, 30, PLUM, 0.4, ry=14)
        s.glow(34, 62, 28, GOLD, 0.7)
        for x, y in spline("58,34 28,52 -26,60", 18):
            leaf(s, s.around(x, 2), s.around(y, 5), 3.6, 145, s.pick([UMBER, TAWNY]), 0.7)


def _head(s: Sketch) -> None:
    s.shape(HOOD, s.linear(0, -28, -10, 28, "#f9d490", TAWNY, "#e9b888"))
    s.line("M-30,2C-30,-16 -18,-27 0,-28C18,-29 28,-16 28,0", UMBER, 0.8, 0.8)
    dust(s, "-22,14 -24,-6 -14,-21 8,-24", 50, 1.8, [WHITE, UMBER], 0.8)
    s.shape(FACE, s.radial(WHITE, WHITE, "#f7e2d4"), outline=UMBER, width=1.5)
    for x, size, mirror in ((18, 0.74, False), (-2, 1, True)):
        with s.at(x, -1, size, mirror=mirror):
            for turn in range(-90, 120, 21):
                with s.at(0, 0, turn=turn):
                    s.brush("6,0 9,0 12,0", 0.7, mix(TAWNY, PLUM, 0.3), 0.5)
            s.glow(-2, 1, 10, TAWNY, 0.7)
            s.glow(3, 9, 7, ROSE, 0.8)
            s.shape("M-5,3C-5,-5 4,-6 5.4,-0.6C5,4.6 -2,5 -5,3Z", INK)
        s.dot(x + 0.8, -2.2, 1.2 * size, WHITE)
    s.brush("9,-11 8,-2 9,6", 1.2, TAWNY, 0.7)
    s.shape("M9.6,4Q14,8 10,16Q6,8 9.6,4Z", "#eab098", outline=UMBER, width=0.6)


def _leg(s: Sketch, x: float) -> None:
    with s.at(x, 56):
        down = s.linear(0, -2, 0, 12, (CREAM, 0), "#fdeccc")
        s.shape("M-18,2C-14,16 0,14 8,24L13,22C8,16 12,8 6,0", down, outline=UMBER, width=0.5)
        s.line("M10,23q-2,4 1,7M10,23q4,2 3.4,6M10,23q6,-1 7,4", UMBER, 1.6)


def _lantern(s: Sketch) -> None:
    s.glow(0, 40, 52, "#ffd469", 0.85)
    s.line(oval(0, 9, 7, 7), INK, 1.3)
    glass = "M-11,26H11L8,52H-8Z"
    s.shape(glass, s.radial(WHITE, "#ffe9a0", "#f9b040"), outline=INK, width=1.2)
    s.shape("M0,33C5,40 4,46 0,46C-4,46 -5,40 0,33Z", "#f58f3c")
    s.line("M-5.5,26L-4.4,52M5.5,26L4.4,52", UMBER, 0.7)
    iron = s.linear(-12, 0, 12, 0, "#4fa8a0", INDIGO)
    s.shape("M-14,27Q-5,22 -3,15H3Q5,22 14,27ZM-10,52H10L6,57H-6Z", iron, outline=INK, width=0.7)
    for x, y, turn in ((-30, 34, -30), (28, 50, 30)):
        for wing in (-140, -40):
            leaf(s, x, y, 7, turn + wing, "#f2c8b0", fullness=0.55)
        s.dot(x, y, 1.2, UMBER)
