"""A snowman sleeps through the midday heat in a deckchair, on his own patch of sand."""

from itertools import pairwise

from tools.art.kit.geometry import blob, oval, spline
from tools.art.kit.palette import (
    BLUE,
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
from tools.art.kit.props import dust, flower, grass, leaf, spark
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.GROUND

SAND = "M-100,9C-84,-4 -50,-9 -10,-7C30,-10 80,-6 100,8C80,20 30,18 0,21C-40,19 -80,19 -100,9Z"
SLING = "M-86,-112L-54,-128C-40,-80 0,-52 62,-46L38,-30C-10,-4 -70,-24 -86,-112Z"
NEAR_STRUTS = (
    "-66,-84 -73,6",
    "-86,-112 -54,-128",
    "38,-30 62,-46",
    "42,-31 -40,8",
    "-87,-114 10,10",
)
TWIG = "#8a5448"
FROST = "#7f84c0"


def draw(s: Sketch) -> None:
    with s.at(210, FEET, 0.94):
        _sand(s)
        with s.at(-2, -172, turn=-13):
            _parasol(s)
        _deckchair(s)
        _body(s)
        with s.at(-40, -110, turn=-22):
            _head(s)
        _drink(s)
        _pail(s)


def _sand(s: Sketch) -> None:
    s.glow(0, 13, 120, INK, 0.4, ry=17)
    grass(s, -84, 3, 8, 10, 34, [SAGE, TEAL, "#a9c97f"])
    s.shape(SAND, s.linear(0, -8, 0, 22, "#ffe8b0", "#f6c47c", "#cf8c78"), outline="#b87868")
    s.glow(-8, 2, 66, PLUM, 0.5, ry=8)
    dust(s, "-84,9 0,12 84,9", 70, 2.4, [WHITE, "#b87850"], 0.9)
    s.shape(blob("14,8 22,3 42,3 50,8 32,12"), SKY, outline=BLUE, width=0.6)
    s.brush("22,7 32,6 42,7", 1.3, WHITE)
    for y in (-14, -4):
        s.shape(f"M31,{y - 4}c3,4.4 2,6 0,6s-3,-1.6 0,-6Z", SKY, outline=BLUE, width=0.5)
    flower(s, -56, 11, 8, CORAL, CREAM)


def _parasol(s: Sketch) -> None:
    s.brush("0,-46 0,172", [2.6, 3], "#e9c090", outline=TWIG)
    s.glow(0, 8, 70, "#ffd469", 0.6, ry=34)
    ribs = ((-76, 6), (-58, 9), (-32, 11), (0, 12), (32, 11), (58, 9), (76, 6))
    for panel, ((left, low), (right, next_low)) in enumerate(pairwise(ribs)):
        cloth = (
            f"M0,-36Q{left * 0.82},-34 {left},{low}"
            f"Q{(left + right) / 2},{low - 8} {right},{next_low}"
            f"Q{right * 0.82},-34 0,-36Z"
        )
        colours = (("#ffd868", "#f58f48"), ("#fffdf2", "#fcdcb4"))[panel % 2]
        s.shape(cloth, s.linear(0, -36, 0, 12, *colours), outline="#c0603c", width=0.8)
        for x, y in spline([(left, low), ((left + right) / 2, low - 4), (right, next_low)], 3):
            s.dot(x, y - 4, 0.9, WINE, 0.8)
        # Icicles for a fringe: the shade is colder than it looks.
        for share in (0.05, 0.35, 0.7):
            x, y = left + (right - left) * share, low - 12 * share * (1 - share)
            s.brush([(x, y), (x - 2, y + s.between(7, 14))], [3.4, 0], "#dcf0f8", outline=BLUE)
    s.shape(oval(0, -46, 3, 3), CORAL, outline=WINE)


def _deckchair(s: Sketch) -> None:
    for strut in ("-54,-128 56,-3", "62,-46 -46,-4"):
        s.brush(strut, [4, 4], "#b87858", outline=TWIG)
    s.shape(SLING, CREAM)
    with s.inside(SLING):
        for stripe in range(4):
            k = stripe * 2 / 6.6
            course = (
                f"M{-84 + k * 32},{-114 - k * 16}C{-68 + k * 28},{-26 - k * 54}"
                f" {-10 + k * 10},{-7 - k * 45} {40 + k * 24},{-32 - k * 16}"
            )
            s.line(course, "#2f94a4", 5.6)
        s.glow(-30, -66, 46, INDIGO, 0.4)
    s.line(SLING, TEAL, 0.9)
    for strut in NEAR_STRUTS:
        s.brush(strut, [4.4, 4.4], "#e9b47c", outline=TWIG)
    for x, y in ((-66, -84), (-5, -9), (-73, 5)):
        s.dot(x, y, 1.3, WINE)


def _snowball(s: Sketch, outline: str, x: float, y: float, radius: float) -> None:
    ball = blob(outline)
    snow = s.linear(
        x + radius * 0.4,
        y - radius,
        x - radius * 0.4,
        y + radius,
        WHITE,
        WHITE,
        "#dce0f4",
        "#aeb0e0",
    )
    s.shape(ball, snow, outline=FROST)
    with s.inside(ball):
        dust(
            s,
            [
                (x - radius, y),
                (x - radius * 0.3, y + radius * 0.7),
                (x + radius * 0.7, y + radius * 0.6),
            ],
            24,
            3,
            [WHITE, SKY],
            1.2,
        )


def _body(s: Sketch) -> None:
    for leg, x, y, turn in (
        ("26,-58 48,-70 68,-62", 70, -62, 8),
        ("26,-46 50,-52 76,-48", 78, -48, 22),
    ):
        s.brush(leg, [4.4, 3.6, 3], TWIG)
        with s.at(x, y, turn=turn):
            s.shape(blob("0,7 -3,0 -4,-12 1,-17 5,-12 3,0"), "#ee7a8c", outline=WINE)
            s.line("M-3,-2L0,-11L3,-2", CREAM, 1.4)
    _snowball(s, "-30,-52 -20,-74 4,-81 28,-70 35,-48 20,-31 -8,-29", 2, -54, 30)
    _snowball(s, "-50,-78 -42,-97 -22,-102 -4,-92 0,-72 -14,-57 -36,-58", -25, -79, 24)
    for x, y in ((-12, -86), (-4, -75), (14, -68), (24, -58)):
        s.shape(blob([(x - 2.6, y), (x, y - 2.6), (x + 2.8, y), (x, y + 2.4)]), INDIGO)
    s.brush("-34,-76 -30,-56 -6,-52", [4, 3.2, 2.4], TWIG)
    s.line("M-7,-52l7,-5M-7,-52l9,0M-7,-52l6,5", TWIG, 1.7)
    wool = s.linear(0, -104, 0, -50, "#f0704c", WINE)
    s.brush("-48,-90 -54,-72 -50,-50", [8, 10, 10], wool, outline=WINE)
    s.brush("-55,-93 -36,-89 -17,-101", [8, 10, 8], wool, outline=WINE)
    s.line("M-57,-62l9,-1M-56,-57l9,-1M-54,-49v5M-50,-49v5M-46,-50l1,5", GOLD, 1.4)
    dust(s, "-52,-92 -36,-89 -20,-99", 12, 1.2, [CREAM], 1)


def _head(s: Sketch) -> None:
    _snowball(s, "-21,0 -15,-15 0,-21 15,-15 22,0 15,15 0,19 -15,14", 0, 0, 21)
    s.glow(-5, 5, 9, "#ee7a8c", 0.75)
    s.brush("-7,-4 -2,-1 3,-4", 2, INK)
    s.brush("10,-5 14,-3 18,-6", 1.8, INK)
    for x, y in spline("1,8 7,11.4 14,9", 2):
        s.dot(x, y, 1.1, INDIGO)
    s.shape(
        "M9,-2Q24,-4 39,-5Q24,3 10,5Q6,2 9,-2Z", s.linear(0, -4, 0, 5, "#ffa64c", CORAL), 1, WINE
    )
    s.line("M16,-2l1,3M23,-3l1,3", WINE, 0.6)
    with s.at(-2, -15, turn=-6):
        straw = s.linear(-20, -16, 20, 4, "#ffe291", "#dca058")
        s.shape("M-30,3C-20,-8 20,-8 31,0C20,6 -16,3 -30,3Z", straw, outline=TWIG)
        s.shape("M-15,-2C-18,-22 16,-24 15,-3Q0,1 -15,-2Z", straw, outline=TWIG)
        s.brush("-15,-5 0,-4 15,-6", [4.6, 4.6], TEAL)
        s.line("M-11,-11q11,2 22,-1M-7,-15h14", TWIG, 0.5, 0.7)
        flower(s, -9, -6, 6, ROSE, WINE)


def _drink(s: Sketch) -> None:
    s.brush("-4,-88 18,-90 44,-98", [4, 3.2, 2.4], TWIG)
    with s.at(50, -96, turn=6):
        s.glow(0, -16, 34, "#ffd469", 0.8)
        s.line("M-2,-12L-6,-36L-15,-40", TEAL, 1.7)
        s.shape(oval(11, -27, 6.4, 6.4), "#ffe27a", outline="#d98434", width=1.4)
        s.line("M6,-27h10M11,-32v10", WHITE, 0.7)
        glass = "M-11,-27H11C12,-12 6,-6 1.2,-4V6L7,9H-7L-1.2,6V-4C-6,-6 -12,-12 -11,-27Z"
        s.shape(glass, "#e6f4f4", outline=TEAL)
        s.shape("M-10,-22H10C8,0 -8,0 -10,-22Z", s.linear(0, -22, 0, -5, GOLD, "#e2486a"))
        s.shape("M-6,-23l5,-1l1,5l-5,1ZM2,-20l4,1l-1,4l-4,-1Z", WHITE, 0.8)
        leaf(s, 0, -26, 9, -74, MINT)
    s.line("M43,-98l10,-1M43,-98l9,4M42,-98l4,-6", TWIG, 1.7)
    spark(s, 76, -112, 3.4, GOLD)


def _pail(s: Sketch) -> None:
    with s.at(70, 7, turn=5):
        s.line("M4,-18l8,-14", GOLD, 2.6)
        s.shape(blob("-10,-17 -6,-24 3,-25 10,-17"), WHITE, outline=FROST)
        s.shape("M-11,-18H11L8,0Q0,3 -8,0Z", s.linear(-11, 0, 11, 0, CORAL, WINE), outline=WINE)
        s.line("M-11,-17Q0,-2 11,-17", CREAM, 1.1)
