"""A child on a bending ladder hangs up the stars, while the dog waits below."""

from tools.art.kit.geometry import spline
from tools.art.kit.palette import (
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    PLUM,
    ROSE,
    TEAL,
    WHITE,
    WINE,
)
from tools.art.kit.props import cloud, dust, flower, grass, islet, spark, sprig, star
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.EDGE

SKIN = "#ffdcbc"
WALNUT = "#7a4238"
LEFT_RAIL = "22,458 14,380 20,300 42,226 74,160 104,110 126,72"
RIGHT_RAIL = "62,458 52,382 56,306 75,236 103,174 129,124 147,84"
CLOUD = (
    "M44,74C58,72 62,60 78,60C80,46 96,42 106,46C112,26 146,24 156,42C168,34 186,38 190,50"
    "C204,44 218,50 222,60C234,58 242,66 252,68C236,80 216,76 200,80C170,88 150,82 124,84"
    "C96,84 74,76 44,74Z"
)
COAT = "M-7,-62C-14,-52 -22,-38 -32,-29C-20,-20 0,-20 14,-27C11,-40 11,-52 7,-62Z"
DOG = (
    "M22,0C32,-12 24,-32 10,-42C5,-47 6,-54 4,-60C2,-68 -6,-72 -12,-71L-25,-78"
    "C-30,-76 -28,-68 -22,-62C-18,-57 -14,-54 -14,-48C-19,-38 -16,-28 -13,-22L-13,-4"
    "C-19,-4 -19,1 -15,1H-6L-4,-16L0,-4C-5,-3 -4,1 0,1Z"
)
# Where each thread starts, its length, and the star's radius.
HUNG_STARS = ((192, 74, 110, 10), (212, 72, 56, 12), (232, 68, 108, 8), (70, 70, 24, 7))


def draw(s: Sketch) -> None:
    islet(s, 60, FEET, 78)
    sprig(s, 8, FEET, 56, -4, TEAL)
    for x, y, length, radius in HUNG_STARS:
        s.line(f"M{x},{y}v{length}", "#d9a860", 0.9)
        s.dot(x, y + length * 0.6, 1.6, CREAM)
        star(s, x, y + length + radius * 0.7, radius)
    s.line("M158,70V120", "#d9a860", 0.9)
    _ladder(s)
    _cloud(s)
    with s.at(62, 226, 1.22, 21):
        _child(s)
    star(s, 158, 128, 14)
    dust(s, "34,226 78,270 100,320 96,366", 60, 5)
    for x, y, radius in ((88, 286, 5), (102, 330, 4)):
        star(s, x, y, radius)
    with s.at(102, FEET + 2, 0.92):
        _dog(s)
    grass(s, 60, FEET + 4, 62, 34, 12)
    for x in (14, 40, 70, 124):
        flower(s, x, FEET + s.between(2, 10), 4.5)


def _cloud(s: Sketch) -> None:
    s.shape(CLOUD, s.linear(0, 30, 0, 86, "#f5e0ec", "#b4a4dc", "#6f68b4"), outline=PLUM, width=0.6)
    with s.inside(CLOUD):
        cloud(s, 130, 76, 70, 34, "#fff0ec", "#9a8cd0", 0.85)
        cloud(s, 196, 78, 50, 24, "#f5dcec", "#8f7cc0", 0.8)
        s.glow(172, 88, 60, GOLD, 0.6, ry=18)
    for x, y in ((72, 40), (226, 36)):
        spark(s, x, y, 4, GOLD)


def _ladder(s: Sketch) -> None:
    wood = s.linear(0, 458, 0, 80, "#b5683f", "#e0a058", "#f5cf88")
    rungs = zip(spline(LEFT_RAIL, 4)[1:], spline(RIGHT_RAIL, 4)[1:], strict=True)
    for (left, left_y), (right, right_y) in rungs:
        middle = (left + right) / 2, (left_y + right_y) / 2 + s.between(0, 1.5)
        rung = [(left - 4, left_y - 1), middle, (right + 4, right_y + 1)]
        s.brush(rung, [4, 3.4, 4], wood, outline=WALNUT)
    for rail in (LEFT_RAIL, RIGHT_RAIL):
        s.brush(rail, [7.5, 6, 4], wood, outline=WALNUT)
        s.brush(rail, 1.2, CREAM, 0.5)
        for x, y in spline(rail, 4)[1:]:
            s.dot(x, y, 0.9, WALNUT)
        # Lashings: it takes several ladders to reach the sky.
        for x, y in spline(rail, 8)[7:30:10]:
            s.line(f"M{x - 4:.1f},{y - 3:.1f}l8,1m-8,2l8,1m-8,2l8,1", s.pick([TEAL, WINE]), 1.7)


def _child(s: Sketch) -> None:
    s.brush("-4,-62 -20,-70 -34,-64 -52,-72", [5, 7, 7, 8], TEAL, outline=INK)
    s.line("M-53,-75l-4,-2M-53,-72l-5,-1M-53,-69l-4,0", GOLD, 1.1)
    for leg in ("6,-30 15,-20 10,-9", "-6,-28 -4,-14 -4,-1"):
        s.brush(leg, [7, 6, 4.5], CREAM, outline=PLUM)
        for x, y in spline(leg, 4)[2:-1]:
            s.dot(x, y, 2.6, INDIGO, ry=0.9)
    s.shape("M-7,-5h6l1,3q7,1 6,4h-13ZM8,-14l6,2v3q6,3 4,6l-12,-4Z", WINE, outline=INK)
    s.brush("3,-58 19,-66 35,-83", [8, 7, 5], "#c93f44", outline=WINE)
    s.brush("34,-82 38,-86 42,-92", [4, 4.6, 3], SKIN, outline="#c9786a")
    s.shape(COAT, s.linear(10, -60, -22, -24, "#f5865a", "#d63f40", WINE), outline=WINE)
    with s.inside(COAT):
        dust(s, "-2,-54 -14,-34 6,-32", 26, 6, [CREAM], 1.1)
        s.line("M-32,-32C-20,-23 0,-23 14,-30", GOLD, 1.6)
    _basket(s)
    s.brush("-3,-57 -14,-49 -27,-48", [8, 7, 5], "#ee6a4c", outline=WINE)
    s.dot(-29, -48, 2.8, SKIN)
    _head(s)
    s.brush("-8,-63 0,-60 9,-63", [5, 6.5, 5], TEAL)


def _head(s: Sketch) -> None:
    with s.at(1, -74, turn=-26):
        face = "M-9,-4C-8,-13 8,-13 10,-3L12.5,1L10,2.6C9,9 4,11 -1,10C-7,9 -10,3 -9,-4Z"
        s.shape(face, SKIN, outline="#c9786a", width=0.6)
        hair = "M10,-5C8,-17 -12,-16 -12,-2C-12,4 -14,7 -16,8C-8,12 -2,6 -2,-1C2,-2 4,-4 5,-7Z"
        s.shape(hair, s.linear(4, -14, -12, 8, "#8f4a3a", "#4a3358"))
        s.dot(-12, -11, 4.6, "#6b3a48")
        s.line("M-11,-6.5l3,-5", GOLD, 1.4)
        s.line("M4,-1.4q1.8,1.8 3.6,0", INK, 0.9)
        s.line("M6,5.4q1.6,1 3,0", WINE, 0.7)
        s.glow(3, 3.4, 4.5, CORAL, 0.7)


def _basket(s: Sketch) -> None:
    with s.at(-33, -26, turn=-12):
        s.glow(0, -4, 34, "#ffe08a", 0.8)
        s.line("M-13,0Q-6,-26 8,-22Q14,-18 13,0", WALNUT, 1.4)
        for x, y in ((-9, -3), (8, -3), (0, -8), (0, 0)):
            star(s, x, y, 6.5, "#ffd95e")
        wicker = s.linear(-14, 0, 14, 0, "#eab566", "#a8613a")
        s.shape("M-15,0H15Q14,17 0,17Q-14,17 -15,0Z", wicker, outline=WALNUT)
        s.line("M-14,6H14M-11,12H11M-8,0l2,16M0,0V17M8,0l-2,16", WALNUT, 0.6, 0.8)
        s.line("M-15,0H15", WALNUT, 2.4)


def _dog(s: Sketch) -> None:
    s.brush("20,-5 33,-11 36,-28", [6, 6, 0], "#c9804a", outline=WALNUT)
    s.shape(DOG, s.linear(-14, -60, 22, 0, WHITE, CREAM, "#d4b4c0"))
    with s.inside(DOG):
        s.dot(20, -28, 14, "#c9804a")
        s.dot(-2, -64, 11, "#d99a5c")
        s.glow(-14, -60, 6, CORAL, 0.5)
    s.line(DOG + "M14,-21C3,-22 0,-12 5,-4H0", WALNUT, 0.9, 0.8)
    s.shape("M-3,-67C6,-70 14,-58 12,-48C4,-46 -3,-56 -3,-67Z", WALNUT)
    s.dot(-26, -76.5, 2.7, INK)
    s.dot(-11, -66.5, 1.5, INK)
    s.line("M-24,-68q4,5 8,5", WALNUT, 0.8)
    s.line("M-14,-47Q-4,-42 7,-45", "#d63f40", 3.4)
    star(s, -12, -40, 3.6)
    s.glow(-12, -30, 8, ROSE, 0.3)
