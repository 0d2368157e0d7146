"""A hare in goggles rides a comet, with ears and scarf streaming."""

from tools.art.kit.geometry import oval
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
from tools.art.kit.props import dust, spark, star
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.SKY

FUR, UMBER = "#d09a66", "#74423f"
TAIL = (
    "M4,-35C-60,-44 -130,-14 -226,-44C-196,-20 -170,-16 -150,-12C-176,-6 -204,-6 -232,-12"
    "C-196,10 -160,12 -134,14C-152,22 -172,26 -196,26C-120,46 -60,32 4,35Z"
)
CORE = oval(0, 0, 35, 35)
BODY = (
    "M-38,-34C-50,-52 -36,-74 -12,-78C0,-80 8,-84 14,-92L34,-78C32,-62 20,-52 6,-44"
    "C-6,-34 -26,-26 -38,-34Z"
)
HEAD = (
    "M10,-94C12,-108 28,-112 40,-105C48,-101 57,-94 58,-88C57,-80 46,-76 34,-76"
    "C20,-75 9,-82 10,-94Z"
)
EAR = "M0,3C-14,12 -44,12 -66,-4C-44,-12 -16,-10 0,-4Z"
HIND_LEG = (
    "M-32,-56C-20,-66 0,-56 3,-42C4,-34 -4,-26 -12,-19C-4,-17 8,-15 11,-10"
    "C11,-5 -8,-6 -22,-10C-28,-13 -24,-22 -22,-28C-30,-31 -36,-36 -38,-42"
)


def draw(s: Sketch) -> None:
    with s.at(304, 162, 0.98, -11):
        s.glow(0, 0, 90, "#ffd469", 0.8)
        _tail(s)
        _core(s)
        with s.at(-3, 2, turn=9):
            _hare(s)


def _tail(s: Sketch) -> None:
    fading = (GOLD, "#f5905f", "#d9679a", ("#8a66c0", 0.85), ("#5fa0d0", 0.5))
    s.shape(TAIL, s.linear(0, 0, -226, 0, *fading))
    for _ in range(34):
        level, length = s.between(-32, 32), s.between(90, 230)
        streak = [
            (-6, level),
            (-length * 0.35, level * 0.95 + 1),
            (-length * 0.7, level * 0.8 + length * 0.02),
            (-length, level * 0.95 - length * 0.04),
        ]
        s.brush(streak, s.between(1, 4.5), s.pick([CREAM, GOLD, ROSE, MINT, CREAM]), 0.55)
    s.brush(
        "0,0 -60,1 -130,6", [60, 28, 0], s.linear(-20, 0, -130, 0, "#fff0a8", (CREAM, 0.2)), 0.8
    )
    dust(s, "-40,10 -130,6 -226,-6", 130, 19, [CREAM, GOLD, SKY])
    for x, y, radius in ((-96, 44, 6), (-168, -36, 5), (-206, 12, 4.5), (-146, 46, 3.5)):
        star(s, x, y, radius)
    for x, y, radius in ((-110, -8, 5), (-160, 6, 4), (-74, 18, 3.5)):
        spark(s, x, y, radius, WHITE)


def _core(s: Sketch) -> None:
    s.shape(CORE, s.linear(26, -16, -34, 14, "#fffbe6", "#ffdc70", "#f7a548"))
    with s.inside(CORE):
        for x, y, radius in ((14, 14, 7), (-12, 18, 5), (24, -6, 3.5), (2, 28, 3), (-24, 4, 3)):
            s.dot(x, y, radius, "#e08a3c", 0.55)
            s.dot(x + 1, y + 0.8, radius * 0.75, "#ffeab0", 0.8)
        dust(s, "-26,-10 -14,24 22,22", 50, 5, [CORAL], 0.7)
    s.brush("-14,-33 14,-32 35,-4 24,26 -14,33", 1.7, "#d97a38")
    s.brush("24,-34 42,-8 36,22 8,42 -24,43", 2.6, GOLD, 0.8)


def _hare(s: Sketch) -> None:
    s.brush(
        "14,-78 -12,-86 -40,-80 -64,-86 -92,-76",
        [7, 10, 9, 11],
        s.linear(10, 0, -90, 0, TEAL, "#4fb0a8"),
        outline=TEAL,
    )
    s.line("M-92,-80l-7,1M-92,-77l-7,3M-91,-73l-6,4M-82,-85l3,9M-76,-87l2,9", GOLD, 1.3)
    s.shape("M-38,-52q-8,-8 -12,-1q-9,0 -6,8q-3,8 6,8q6,4 12,-3Z", WHITE, outline=PLUM, width=0.7)
    s.brush("20,-70 32,-60 45,-62", [9, 7, 6], "#a8705a", outline=UMBER)
    s.shape(BODY, s.linear(-10, -82, 4, -34, "#e6b478", FUR, "#a86a60"))
    with s.inside(BODY):
        s.brush("32,-80 22,-56 -2,-38", 16, CREAM, 0.9)
        for _ in range(50):
            with s.at(s.between(-42, 12), s.between(-80, -44)):
                s.brush("4,-2 0,0 -4,3", 1, s.pick([CREAM, UMBER]), 0.45)
    s.line(BODY, UMBER, 0.9, 0.8)
    s.shape(HIND_LEG, s.linear(-20, -60, -6, -6, "#dfaa72", FUR, "#c08868", CREAM), outline=UMBER)
    s.line("M5,-11l5,2M3,-8.6l4,1.6", UMBER, 0.6)
    s.line("M38,-52Q30,-36 29,-18M46,-62Q42,-36 29,-18", WINE, 1.2)
    star(s, 29, -18, 4, CORAL)
    s.brush(
        "8,-70 16,-55 27,-51 38,-53",
        [13, 8, 6, 6.5],
        s.linear(8, -70, 38, -52, FUR, "#e6b478", CREAM),
    )
    s.line("M3,-64Q10,-46 38,-49.6Q44,-53 38,-56.4Q22,-52 15,-68", UMBER, 0.8, 0.8)
    s.brush("9,-83 19,-75 33,-74", [8, 10, 6], TEAL)
    _head(s)


def _head(s: Sketch) -> None:
    for x, y, turn, colour in ((24, -105, 24, "#b57a5c"), (17, -101, 5, "#e0ac74")):
        with s.at(x, y, turn=turn):
            s.shape(EAR, s.linear(0, 0, -66, 0, colour, colour, colour, INK), outline=UMBER)
            s.brush("-6,0 -28,2 -52,-2", 7, ROSE, 0.9)
    s.shape(HEAD, s.linear(28, -110, 36, -76, FUR, "#ecc08a", CREAM))
    with s.inside(HEAD):
        s.glow(34, -84, 10, CORAL, 0.55)
        s.brush("8,-93 22,-97 38,-97", [5, 5], WINE)
    s.line(HEAD, UMBER, 0.9, 0.8)
    s.shape(oval(44, -102, 3.6, 5.6), GOLD, outline=UMBER)
    s.shape(oval(36, -97, 8.4, 8), GOLD, outline=UMBER)
    s.shape(
        oval(36.4, -97, 6, 5.8), s.linear(32, -102, 40, -92, WHITE, SKY), outline=INDIGO, width=0.6
    )
    s.dot(38, -97, 2.7, INK)
    s.dot(38.8, -98, 0.9, WHITE)
    s.shape("M54,-92q5,0 4.4,4q-4,0 -4.4,-4Z", WINE)
    s.brush("56,-85 50,-82 43,-85", 1.4, UMBER)
    s.line("M50,-87Q42,-80 34,-71M51,-86Q47,-78 43,-70", CREAM, 0.6)
