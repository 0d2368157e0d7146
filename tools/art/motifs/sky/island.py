"""An island floats with its windmill and trailing roots, and its stream falls into nothing."""

from tools.art.kit.geometry import spline
from tools.art.kit.palette import (
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    MINT,
    PLUM,
    ROSE,
    SAGE,
    SKY,
    TEAL,
    WHITE,
    WINE,
)
from tools.art.kit.props import dust, flower, grass, house, leaf, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.SKY

TIMBER = "#6f4048"
ROCK = (
    "M-92,2C-90,18 -80,22 -76,36L-64,42C-62,54 -56,62 -50,68L-41,58C-36,76 -26,80 -22,96"
    "L-10,114C-2,102 4,96 6,84L18,76L26,84C34,72 40,62 44,52L62,44C68,30 86,24 92,2Z"
)
TURF = (
    "M-96,4C-88,-10 -62,-14 -46,-20C-24,-30 0,-26 20,-17C46,-12 84,-14 96,3"
    "C80,14 40,16 0,16C-40,17 -80,14 -96,4Z"
)
FACETS = (
    "M-68,10L-58,32L-50,68L-41,58L-44,30L-38,12Z",
    "M-10,14L-16,46L-6,72L-10,114L6,84L18,76L8,48L16,14Z",
    "M36,14L28,48L26,84L44,52L62,44L92,2Z",
)
ROOTS = (
    "-80,12 -84,36 -76,56 -82,80",
    "-54,14 -60,40 -68,62 -62,86 -68,104",
    "-26,16 -32,44 -26,66 -38,94 -34,120",
    "8,16 2,40 14,66 10,96 18,118",
    "80,10 84,30 78,50 84,68",
)
TOWER = "M-17,0C-13,-18 -11,-36 -10,-52H10C11,-36 13,-18 17,0Q0,4 -17,0Z"
FALL = "M38,6C46,2 58,4 62,10C68,30 66,80 72,132H42C46,90 46,30 38,6Z"


def draw(s: Sketch) -> None:
    with s.at(210, 140, 0.95):
        s.glow(-18, -56, 82, "#ffe9a8", 0.6)
        _rock(s)
        _roots(s)
        _orchard(s)
        house(s, 22, -12, 22, 17, CREAM, CORAL, 14)
        _meadow(s)
        with s.at(-20, -20):
            _windmill(s)
        _waterfall(s)
        for x, y, scale in ((-112, 26, 1), (108, 44, 0.75), (-98, 92, 0.5)):
            with s.at(x, y, scale):
                _crumb(s)
        for x, y, scale in ((62, -82, 0.8), (82, -68, 0.6), (-88, -72, 0.6)):
            with s.at(x, y, scale, -10):
                s.shape("M-11,-2Q-4,-7 0,0Q5,-8 12,-4Q5,-4 0,3Q-5,-3 -11,-2Z", WHITE, outline=PLUM)


def _rock(s: Sketch) -> None:
    s.shape(ROCK, s.linear(-20, 6, 4, 110, "#eab383", "#c47f7c", PLUM, INDIGO), outline=INK)
    with s.inside(ROCK):
        for y in range(22, 100, 9):
            stratum = [(x, y + s.between(-3, 3) - abs(x) * 0.07) for x in range(-96, 97, 32)]
            s.brush(stratum, s.between(1.2, 3.4), s.pick([CREAM, WINE, ROSE]), 0.3)
        for facet in FACETS:
            s.shape(facet, INDIGO, 0.3)
        for _ in range(44):
            x, y, size = s.between(-80, 70), s.between(20, 90), s.between(1.4, 4)
            s.dot(x, y, size, s.pick([ROSE, PLUM, "#f2cfa8"]), 0.55, ry=size * 0.6)
        s.glow(0, 14, 110, INK, 0.55, ry=14)
    s.glow(-12, 46, 20, GOLD, 0.9)
    s.shape("M-17,52v-8a5,5.5 0 0 1 10,0v8Z", "#ffe08a", outline=TIMBER, width=1.3)
    s.line("M-12,39v13M-17,45h10", TIMBER, 0.8)


def _roots(s: Sketch) -> None:
    for root in ROOTS:
        s.brush(root, [5, 3, 2, 0.4], s.linear(0, 14, 0, 110, TIMBER, "#b5836f"))
        for index, (x, y) in enumerate(spline(root, 3)[3:-1]):
            with s.at(x, y, s.between(0.6, 1.1), mirror=index % 2 == 0):
                s.brush("0,0 6,6 6,13 10,18", [1.5, 0.2], "#96645f")
                leaf(s, 0, 0, 7, 150, s.pick([SAGE, "#a9c97f"]))


def _orchard(s: Sketch) -> None:
    for x, y, height in ((42, -10, 40), (52, -8, 28), (78, -4, 20)):
        fill = s.linear(x - 5, 0, x + 5, 0, SAGE, "#1f5560")
        s.brush([(x, y), (x, y - height / 2), (x + 1, y - height)], [6, 11, 7, 0], fill)
    s.brush("-70,-6 -72,-20 -78,-34", [5, 3, 1.5], TIMBER)
    for lift, colours in enumerate(([PLUM, "#c2648c"], [ROSE, "#e285a0"], ["#ffd9d0", ROSE])):
        for _ in range(60 - lift * 14):
            x, y = s.around(-77, 7.5), s.around(-31 - lift * 3, 4.6)
            leaf(s, x, y, s.between(5, 8), s.between(0, 360), s.pick(colours), fullness=0.5)


def _meadow(s: Sketch) -> None:
    s.shape(TURF, s.linear(-10, -26, 0, 18, "#d3df8c", "#8fbc74", "#3f8a70"), outline=TEAL)
    s.brush("-20,-19 -12,-10 -34,-2 -40,13", [5, 6, 11], "#f7e2b0", 0.9)
    for x, y in spline("-94,4 -60,12 0,15 60,12 94,3", 22):
        green = s.pick([SAGE, TEAL, "#8fbc74"])
        leaf(s, x, y - 2, s.between(5, 11), s.between(60, 120), green, fullness=0.4)
    grass(s, -64, 0, 20, 14, 7)
    grass(s, 6, 3, 24, 14, 7)
    for x in (-84, -70, -56, -16, -4, 10, 72, 84):
        flower(s, x, s.between(-2, 7), s.between(2.4, 3.4), s.pick([CREAM, CORAL]))


def _windmill(s: Sketch) -> None:
    s.shape(TOWER, s.linear(-16, 0, 16, 0, WHITE, CREAM, "#c3a4c4"), outline=PLUM)
    s.line("M-10,-8h5M6,-14h5M-9,-20h4M4,-30h4M8,-5h4", PLUM, 0.9, 0.35)
    s.glow(0, -5, 16, GOLD, 0.8)
    s.shape("M-4,2v-9a4,4.5 0 0 1 8,0v9Z", "#ffd55e", outline=WINE)
    s.shape("M-2.4,-22v-5a2.4,2.4 0 0 1 4.8,0v5Z", "#ffd55e", outline=WINE, width=0.7)
    cap = "M-14,-50C-13,-62 -4,-64 0,-72C4,-64 13,-62 14,-50Q0,-47 -14,-50Z"
    s.shape(cap, s.linear(-12, 0, 12, 0, "#4fa8a0", INDIGO), outline=INK, width=0.6)
    for turn in range(36, 360, 90):
        with s.at(0, -55, turn=turn):
            cloth = s.linear(10, 0, 52, 10, CREAM, "#ffcfa8", CORAL)
            s.shape("M11,0H52L53,14Q30,13 11,8Z", cloth, outline=WINE, width=0.7)
            slats = "".join(f"M{x},0v{7 + x * 0.13:.1f}" for x in range(18, 52, 7))
            s.line(slats + "M11,4L52,7", TIMBER, 0.5, 0.7)
            s.line("M0,0H55", TIMBER, 1.6)
    s.shape("M-3,-55a3,3 0 1 1 0,.1Z", GOLD, outline=TIMBER)


def _waterfall(s: Sketch) -> None:
    s.brush("58,-11 40,-6 42,1 51,9", [2, 8, 13, 22], "#9fdce0")
    water = s.linear(0, 4, 0, 132, "#9fdce0", "#5fb0d0", ("#8fc4e4", 0.8), (SKY, 0))
    s.shape(FALL, water)
    for _ in range(26):
        x, top = s.between(46, 63), s.between(4, 84)
        streak = [(x, top), (x + 1.4, top + 18), (x + (x - 52) * 0.2, top + s.between(30, 46))]
        s.brush(streak, s.between(0.8, 2), s.pick([WHITE, WHITE, MINT, "#4f8fc0"]), 0.7)
    dust(s, "40,7 50,5 61,9", 26, 1.3, [WHITE], 1.7)
    dust(s, "56,92 57,116 58,130", 70, 7, [WHITE, SKY, "#6fb0cc"], 1.3)
    for x, y in ((44, 120), (70, 110), (60, 134)):
        spark(s, x, y, 3.2)


def _crumb(s: Sketch) -> None:
    stone = s.linear(0, 0, 3, 20, "#dba080", PLUM)
    s.shape("M-11,0L-7,10L-3,12L1,21L6,11L11,0Z", stone, outline=INK, width=0.6)
    s.shape("M-13,1Q0,-8 13,1Q0,5 -13,1Z", "#8fbc74", outline=TEAL, width=0.6)
    flower(s, 2, -4, 3.4, ROSE)
