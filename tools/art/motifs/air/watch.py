"""A winged pocket watch is running late and loses its cogs on the way."""

import math
from itertools import pairwise

from tools.art.kit.geometry import oval, polygon, spline
from tools.art.kit.palette import (
    BLUE,
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    MINT,
    PLUM,
    SKY,
    TEAL,
    WHITE,
    WINE,
    mix,
)
from tools.art.kit.props import dust, leaf, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.AIR

BRONZE, COPPER = "#96522f", "#e08858"
WING_ARM = "0,0 3,-16 1,-32 -12,-46"
CHAIN = "298,174 313,184 320,220 308,270 264,308 206,322 162,316 134,324"
COGS = (
    (192, 280, 13, GOLD),
    (162, 288, 9, COPPER),
    (136, 270, 12, GOLD),
    (112, 292, 7, "#7fc4bc"),
    (222, 298, 6, "#7fc4bc"),
    (108, 256, 5, COPPER),
)


def draw(s: Sketch) -> None:
    s.glow(246, 230, 96, "#ffe2a0", 0.7)
    for x, y in ((112, 222), (96, 238), (124, 250), (150, 304)):
        s.brush([(x, y + 8), (x + 40, y + 5), (x + 84, y - 6)], 3, SKY, 0.6)
    _chain(s)
    with s.at(242, 196, 0.95, -12):
        _wing(s, 0.14)
    with s.at(252, 234, 1.14, 34):
        _case(s)
        _dial(s)
    with s.at(205, 222, 1.08, -42):
        _wing(s, 0)
        s.shape(oval(0, 0, 6, 6), s.radial(CREAM, GOLD), outline=BRONZE)
        s.dot(0, 0, 2.6, WINE)
    for cog in COGS:
        _cog(s, *cog)
    dust(s, "210,286 160,280 110,272", 40, 9)
    spark(s, 278, 212, 6, WHITE)
    spark(s, 268, 150, 4, GOLD)


def _chain(s: Sketch) -> None:
    links = [spline(CHAIN)[0]]
    for point in spline(CHAIN, 60):
        if math.dist(point, links[-1]) > 5.6:
            links.append(point)
    for index, ((x, y), (next_x, next_y)) in enumerate(pairwise(links)):
        with s.at(x, y, 1, math.degrees(math.atan2(next_y - y, next_x - x))):
            link = "M-1,0H7" if index % 2 else oval(3, 0, 3.8, 2.4)
            s.line(link, BRONZE, 2)
            s.line(link, "#ffd45e", 1)
    with s.at(139, 322.5, 1, -20):
        key = oval(-5, 0, 5, 5) + "M-10,0H-27v5M-22,0v4"
        s.line(key, BRONZE, 3.2)
        s.line(key, "#ffd45e", 1.9)


def _wing(s: Sketch, shade: float) -> None:
    arm = spline(WING_ARM, 3)
    tiers = ((1, SKY, "#6fb8c8", BLUE), (0.66, WHITE, MINT, "#7fc4cc"), (0.36, CREAM, WHITE, WHITE))
    for reach, *colours in tiers:
        for index, root in reversed(list(enumerate(arm))):
            along = index / (len(arm) - 1)
            length = (32 + 28 * along) * reach
            with s.at(*root, turn=166 + 72 * along):
                fill = s.linear(0, 0, length, 0, *(mix(c, INDIGO, shade) for c in colours))
                feather = f"M0,-3Q{length * 0.95},-10 {length},1Q{length * 0.7},6 0,3Z"
                s.shape(feather, fill, outline=INDIGO, width=0.5)
                s.line(f"M4,0H{length * 0.85}", WHITE, 0.5, 0.7)
    s.brush("0,2 3,-16 1,-32 -14,-50", [9, 9, 7, 1], mix(CREAM, INDIGO, shade))
    s.brush("5,0 7,-17 4,-34 -15,-53", 1.2, INDIGO, 0.8)


def _case(s: Sketch) -> None:
    gilding = s.linear(-44, -20, 46, 26, "#fff0b0", GOLD, "#dc8c3c", "#a85a48")
    s.line(oval(0, -64, 11, 9), BRONZE, 4)
    s.line(oval(0, -64, 11, 9), "#ffd45e", 2.4)
    s.shape("M-7,-44Q-3,-50 -4,-54H4Q3,-50 7,-44Z", GOLD, outline=BRONZE)
    s.shape(oval(0, -57, 7.5, 5), GOLD, outline=BRONZE)
    s.line("M-4,-61v8M0,-62v10M4,-61v8", BRONZE, 0.6)
    s.shape(oval(-2, 3, 46, 46), "#b5683f", outline=BRONZE)
    s.shape(oval(0, 0, 46, 46), gilding, outline=BRONZE)
    for step in range(28):
        with s.at(0, 0, 1, step * 360 / 28):
            leaf(s, -3, -40.5, 7, -24, BRONZE, 0.55)
            s.dot(3, -40, 0.8, CREAM)


def _dial(s: Sketch) -> None:
    face = oval(0, 0, 37, 37)
    s.shape(face, s.linear(-24, -24, 28, 28, WHITE, CREAM, "#ecc9c0"), outline=BRONZE, width=1.4)
    with s.inside(face):
        s.shape(oval(0, 0, 21, 21), s.linear(0, -21, 0, 21, INDIGO, PLUM, "#f5a07a"), outline=GOLD)
        dust(s, "-12,-6 0,-10 12,-6", 18, 3, (CREAM,), 0.8)
        s.shape("M11,-9A6,6 0 1 0 15,1A5.5,5.5 0 0 1 11,-9Z", "#ffe291")
        s.line(oval(0, 0, 33.5, 33.5), PLUM, 0.5, 0.7)
        for minute in range(60):
            with s.at(0, 0, 1, minute * 6):
                s.line("M0,-33.5v-2", PLUM, 0.5)
                if minute % 5 == 0:
                    leaf(s, 0, -32, 6 if minute % 15 else 9, 90, INDIGO if minute % 15 else WINE)
    hatch = "M8,45L4,33L10,27L9,20L19,20L24,13L31,19L42,18A46,46 0 0 1 8,45Z"
    with s.at(0, 0, 1, 38):
        s.shape(hatch, s.linear(10, 20, 30, 40, INK, PLUM), outline=BRONZE)
        s.line("M9,20l-5,-6l1,-5M31,19l1,-7", PLUM, 0.6)
        _cog(s, 16, 31, 7, COPPER)
        _cog(s, 28, 31, 9, GOLD)
    # The hands bend in the wind.
    for hand, width in (("1,6 0,-8 -1,-20", 4.6), ("4,5 -7,-8 -15,-17 -26,-19", 3.4)):
        s.brush(hand, [1.4, 1.6, width, 0], GOLD, outline=BRONZE)
    s.shape(oval(0, 0, 3, 3), CORAL, outline=GOLD)
    s.brush("-30,4 -27,-14 -14,-27", 3, WHITE, 0.6)


def _cog(s: Sketch, x: float, y: float, radius: float, metal: str) -> None:
    teeth = 6 + int(radius / 2)
    profile = ((0, 7.8), (0.15, 10), (0.45, 10), (0.6, 7.8))
    corners = [((tooth + at) * math.tau / teeth, r) for tooth in range(teeth) for at, r in profile]
    rim = polygon((r * math.cos(angle), r * math.sin(angle)) for angle, r in corners)
    with s.at(x, y, radius / 10, s.between(0, 90)):
        fill = s.linear(-8, -8, 8, 8, mix(metal, CREAM, 0.5), metal, mix(metal, PLUM, 0.3))
        # The hole winds against the rim, which leaves it open.
        s.shape(rim + oval(0, 0, 5.4, 5.4), fill, outline=BRONZE, width=0.7)
        s.line("M-5.6,0H5.6M0,-5.6V5.6", metal, 1.6)
        s.shape(oval(0, 0, 2, 2), TEAL, outline=BRONZE, width=0.5)
