"""A towering thundercloud is a cross cat whose ball of lightning has rolled out of reach."""

import math
from itertools import pairwise

from tools.art.kit.geometry import Point, Points, oval, parse, polygon, polyline, spline
from tools.art.kit.palette import BLUE, CREAM, GOLD, INDIGO, INK, PLUM, ROSE, SKY, WHITE, mix
from tools.art.kit.props import spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.SKY

SILVER, SLATE, THUNDER, EMBER = "#f0ecfa", "#8f96cc", "#4a4688", "#ffd79a"
# Outlines run clockwise, so that their billows swell outwards.
BODY = "0,-58 50,-58 64,-30 61,0 52,24 48,48 -4,50 -50,46 -62,18 -48,-12 -20,-32"
HAUNCH = "-58,14 -44,-5 -20,-5 -4,12 -2,34 -14,48 -48,46"
RUFF = "6,-52 54,-54 65,-30 59,-6 42,12 22,-4 8,-26"
HEAD = "-29,-13 -17,-25 3,-29 22,-24 33,-9 41,9 30,23 8,29 -18,26 -40,11"
TAIL = (
    "-50,48 -82,38 -100,12 -98,-20 -88,-44 -90,-58 -100,-59 -106,-50 -114,-57 -107,-74 -88,-78"
    " -72,-64 -70,-42 -78,-16 -78,8 -66,22 -48,26"
)
BANK = "-86,56 -66,44 -20,42 40,44 70,40 88,55 56,62 0,64 -50,62"
EYE = "M-7,-0.5L8,-3.4C8,3 4,5.6 0,5.2C-4,5 -6,3 -7,-0.5Z"
BOLT = "38,52 27,70 33,72 17,88 23,90 10,106"
THREAD = "10,106 10,117 24,122 40,114 39,104 31,108 40,121 68,120"
SIDE_BOLT = "-32,56 -42,72 -37,75 -50,90 -46,93 -56,116"
FORK = "-42,72 -54,77 -56,84 -68,92"


def draw(s: Sketch) -> None:
    with s.at(216, 130, 0.925):
        s.glow(0, -14, 140, "#fbe6dc", 0.75, ry=120)
        _rain(s)
        _lightning(s)
        _tail(s)
        _bank(s)
        _body(s)
        _foreleg(s, 47, 0.35)
        _foreleg(s, 27, 0)
        _ruff(s)
        _haunch(s)
        _mist(s)
        with s.at(32, -70, 1.04, 7):
            _head(s)
        with s.at(76, 105):
            _ball(s)


def _ragged(s: Sketch, outline: Points, swell: float) -> str:
    """A closed outline that boils over in large and small billows."""
    ring, steps = parse(outline), 24
    rim = spline([ring[-1], *ring, *ring[:2]], steps)[steps : -steps - 1]
    edge: list[Point] = []
    large = small = 0.0
    pace = 1.0
    for (x, y), (next_x, next_y) in zip(rim, rim[1:] + rim[:1], strict=True):
        step = math.hypot(next_x - x, next_y - y) + 1e-6
        large, small = large + step * pace / 7, small + step * s.between(0.1, 0.7)
        if large > math.pi:
            large, pace = 0, s.between(0.7, 1.7)
        lift = swell * (math.sin(large) / pace + 0.32 * abs(math.sin(small)) - 0.6)
        edge.append((x + (next_y - y) / step * lift, y - (next_x - x) / step * lift))
    return polygon(edge)


def _vapour(s: Sketch, outline: Points, swell: float, fill: str) -> str:
    """Paints a mass of cloud under thinner veils, and returns its path."""
    for _ in range(3):
        s.shape(_ragged(s, outline, swell * 1.7), fill, 0.22)
    path = _ragged(s, outline, swell)
    s.shape(path, fill)
    return path


def _silver_lining(s: Sketch, outline: Points) -> None:
    for swell in (6, 5, 4):
        s.line(_ragged(s, outline, swell), "#fff0dc", swell * 1.3, 0.2)


def _billows(s: Sketch, crest: Points, size: float, lit: str, opacity: float = 0.7) -> None:
    """Swells along a curve, each bright at its crown and melting away below."""
    for x, y in spline(crest, 2):
        r = size * s.between(0.6, 1.4)
        with s.at(s.around(x, 3), s.around(y, 3), turn=s.between(-55, 20)):
            s.glow(0, -r * 0.7, r * 1.4, THUNDER, 0.14, ry=r)
            fill = s.linear(0, -r, 0, r * 0.6, (lit, opacity), (lit, opacity * 0.35), (lit, 0))
            _vapour(s, [(-r * 1.2, 0), (0, -r * 0.9), (r * 1.2, 0), (0, r)], 2.4, fill)


def _tail(s: Sketch) -> None:
    _silver_lining(s, TAIL)
    tail = _vapour(s, TAIL, 4.4, s.linear(-96, -80, -70, 46, "#a8a8e0", "#747cc0", THUNDER))
    with s.inside(tail):
        with s.at(0, 0, turn=-90):
            _billows(s, "62,-76 40,-80 12,-91 -16,-88", 13, SILVER, 0.55)
        _billows(s, "-92,-68 -80,-60", 11, WHITE, 0.55)
        _billows(s, "-84,26 -64,38", 11, SILVER, 0.5)
        s.glow(-106, -58, 20, EMBER, 0.9)


def _bank(s: Sketch) -> None:
    s.glow(0, 56, 128, "#8a7cc4", 0.8, ry=20)
    _vapour(s, BANK, 5, s.linear(0, 38, 0, 70, "#b9b4e6", "#6a62a8", mix(PLUM, ROSE, 0.5)))


def _body(s: Sketch) -> None:
    _silver_lining(s, BODY)
    body = _vapour(s, BODY, 4, s.linear(-20, -50, 10, 50, "#8f98d8", "#5f66ac", THUNDER))
    with s.inside(body):
        _billows(s, "4,-40 -18,-22 -42,-6", 13, SILVER)
        s.glow(0, 0, 62, "#ffa890", 1)
        s.glow(2, 0, 40, "#ffeaa8", 1)
        s.glow(4, 2, 20, WHITE, 0.9)
        _billows(s, "4,-20 -10,-8", 11, CREAM, 0.6)


def _haunch(s: Sketch) -> None:
    haunch = _vapour(s, HAUNCH, 3.4, s.linear(-34, -6, -26, 50, "#9a94d0", "#6466a8", THUNDER))
    with s.inside(haunch):
        s.glow(-6, 2, 28, "#ffbfa0", 0.85)
        _billows(s, "-46,12 -18,10", 15, "#f0e0f4")
        _billows(s, "-44,34 -20,28", 13, "#c9bcec", 0.55)
        s.glow(-4, 8, 22, EMBER, 0.7)
    with s.at(0, 46):
        paw = "M-26,-6C-14,-9 -6,-7 2,-8C14,-8 16,5 8,6H-26Z"
        s.shape(paw, s.linear(-24, 0, 12, 0, (SLATE, 0), "#bdb6e4", SILVER))
        s.line("M3,0q2,2 1,6M8,-1q2,2 1,6", THUNDER, 0.8, 0.7)


def _foreleg(s: Sketch, x: float, shade: float) -> None:
    with s.at(x, -shade * 6):
        leg = "M-15,-8C-14,14 -8,28 -8,42C-11,54 -2,55 6,55C17,55 16,43 8,41C7,26 13,10 13,-8Z"
        fur = (mix(colour, THUNDER, shade) for colour in ("#8a84c4", "#a8a4d8", WHITE))
        s.glow(-6, 30, 14, INK, 0.3, ry=26)
        s.shape(leg, s.linear(0, -2, 0, 54, (SLATE, 0), *fur))
        with s.inside(leg):
            s.glow(-14, 14, 14, EMBER, 0.8 - shade, ry=28)
            _billows(s, "2,14 0,32", 9, SILVER, 0.45 - shade / 2)
        s.line("M3,49q1,3 0,6M9,48q2,3 0,6", THUNDER, 0.8, 0.7)


def _ruff(s: Sketch) -> None:
    ruff = _vapour(s, RUFF, 4, s.linear(56, -44, 20, 10, "#a9a8dc", "#b9a4d4", "#f5b8a8"))
    with s.inside(ruff):
        s.glow(26, -12, 34, "#ffe6a8", 1)
        _billows(s, "16,-30 36,-24 58,-28", 11, WHITE)
        _billows(s, "28,-6 52,-6", 10, CREAM)
        s.glow(34, -44, 40, THUNDER, 0.85, ry=17)


def _mist(s: Sketch) -> None:
    _billows(s, "-80,56 -52,54 -22,60", 11, "#e0d4f5")
    _billows(s, "70,52 86,54", 9, "#fbe4e0")
    _billows(s, "-4,62 24,64 54,62", 7, "#fbdcd4", 0.6)
    for x in (-34, 34):
        s.glow(x, 64, 28, EMBER, 0.9, ry=10)
    for x, y in ((-92, 60), (-76, 65), (92, 58), (72, 64)):
        s.glow(x, y, 34, "#b9a8e0", 0.75, ry=5)


def _head(s: Sketch) -> None:
    s.glow(2, 28, 44, THUNDER, 0.8, ry=15)
    for x, size, mirror in ((20, 0.9, False), (-14, 1, True)):
        with s.at(x, -18, size, mirror=mirror):
            ear = "M-12,-7C-2,-16 12,-22 23,-22Q26,-22 26,-19C25,-8 21,4 14,12Z"
            s.shape(ear, s.linear(24, -24, 0, 0, "#7474b8", "#c4c2ec"))
            s.shape("M1,-5Q10,-15 21,-17Q19,-6 13,4Z", s.linear(20, -17, 6, 0, "#c98cb8", EMBER))
    head = _vapour(s, HEAD, 2.6, s.linear(-6, -30, 4, 30, "#c4c6f0", "#8c90cc", "#c9b8e0"))
    with s.inside(head):
        _billows(s, "-24,-10 -8,-20 18,-18", 9, SILVER, 0.45)
        _billows(s, "-33,10 -18,21", 9, WHITE, 0.6)
        _billows(s, "36,12 28,22", 7, WHITE, 0.6)
        for stripe in ("-6,-29 -2,-21 1,-14", "5,-30 6,-21 7,-11", "15,-28 14,-21 12,-14"):
            s.brush(stripe, 4, THUNDER, 0.24)
    with s.at(7, 1):
        _face(s)


def _face(s: Sketch) -> None:
    s.glow(1, 15, 21, CREAM, 1, ry=15)
    for x in (-5, 7):
        s.glow(x, 14, 9, WHITE, 0.9, ry=7)
    s.glow(0, 2, 6, SILVER, 0.8, ry=12)
    for x, size, mirror in ((14, 0.88, False), (-15, 1, True)):
        with s.at(x, 0, size, mirror=mirror):
            s.glow(-1, -2, 14, THUNDER, 0.6, ry=9)
            s.glow(6, 10, 9, ROSE, 0.7, ry=6)
            s.shape(EYE, s.linear(0, -3, 0, 5, GOLD, "#fff6c0"), outline=THUNDER, width=0.6)
            s.brush("-9,1.5 -5,-1 4,-2.6 12,-5", [0.6, 1.8, 1.6, 0], THUNDER)
            s.brush("-9,-4 -3,-8 7,-11", 3, THUNDER, 0.3)
        s.dot(x + 1.6, 1.2, 1.4, INK, ry=3.2)
    s.shape("M-3,8Q1,6.6 5,8Q3,11.6 1,12.2Q-1,11.6 -3,8Z", "#d9708c")
    s.line("M1,12v3M-6,19Q-2,17.6 1,15Q4,17.6 7,18.6", PLUM, 0.9, 0.9)
    for side in (-1, 1):
        for droop in (0, 5, 10):
            whisker = [(side * 10, 14 + droop / 4), (side * 27, 13 + droop)]
            s.brush([*whisker, (side * 45, 17 + droop * 1.6)], [0.5, 0.9, 0.1], CREAM, 0.9)


def _lightning(s: Sketch) -> None:
    for x, y in parse(BOLT) + parse(SIDE_BOLT):
        s.glow(x, y, 16, "#ffd469", 0.4)
    strands = [(polyline(spline(THREAD)), 1.0)]
    for zigzag, thickest, thinnest in (
        (BOLT, 4, 1),
        (SIDE_BOLT, 3, 0.3),
        (FORK, 1, 0.3),
    ):
        corners = parse(zigzag)
        for index, ends in enumerate(pairwise(corners)):
            taper = index / (len(corners) - 2)
            strands.append((polyline(ends), thickest + (thinnest - thickest) * taper))
    for colour, margin in (("#f0a838", 1.2), ("#fffbd8", 0)):
        for path, width in strands:
            s.line(path, colour, width + margin)


def _ball(s: Sketch) -> None:
    s.glow(0, 0, 44, "#ffd469", 0.75)
    ball = oval(0, 0, 17, 17)
    s.shape(ball, GOLD)
    with s.inside(ball):
        for turn, first in ((20, -20), (-55, -2), (100, 5)):
            with s.at(0, 0, turn=turn):
                for y in range(first, 17, 3):
                    winding = f"M-18,{y}Q0,{y + 9} 18,{y}"
                    s.line(winding, "#e08c38", 3.2)
                    s.line(winding, "#ffe48c", 2.2)
        s.glow(-4, -4, 15, WHITE, 0.8)
    s.line(ball, "#d98434", 0.9, 0.8)
    for x, y, radius in ((25, -14, 4.4), (-20, -20, 2.8), (27, 12, 2.6)):
        spark(s, x, y, radius, GOLD)


def _rain(s: Sketch) -> None:
    veil = s.linear(0, 56, 0, 122, (INDIGO, 0.46), ("#6a6cc0", 0.26), (SKY, 0))
    for x in range(-72, 70, 11):
        s.brush([(x, 56), (x - 6, 88), (x - 15, 122)], [s.between(10, 22), 14, 4], veil)
    for _ in range(46):
        with s.at(s.between(-88, 50), s.between(66, 108), s.between(0.5, 1), 13):
            s.brush("0,0 0,7 0,14", [0.1, 0.7, 1.6, 0.4], s.pick([BLUE, SKY, SILVER]), 0.7)
