"""A village rings its bell on an overhanging cliff, whose waterfall is the strings of a harp."""

from tools.art.kit.geometry import spline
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
from tools.art.kit.props import dust, house, leaf, pool, ripples, spark
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.EDGE
SCALE = 0.8

BRASS = "#a8613a"
ROCK = (
    "M-9,130C30,114 70,118 104,130C140,144 190,150 246,140L258,146L252,160L238,174"
    "C214,192 190,184 166,170C142,156 116,152 100,170L92,190L80,200L82,226L70,240L74,268"
    "L62,284L66,322L60,340L72,366L70,392L84,408L86,432L104,448L108,464Q50,472 -9,468Z"
)
TURF = "-6,128 50,119 104,130 150,142 200,145 254,141"
NECK = "96,178 114,160 140,159 168,173 198,184 224,181 246,166"
SOUNDBOARD = "94,446 134,378 176,300 212,230 240,176"
SPILL = (
    "M108,131C124,136 150,144 176,145L214,146Q222,160 222,181C180,190 156,158 128,157"
    "Q112,158 102,170Q102,144 108,131Z"
)
# Sunlit faces of the rock, and the ledges that carry a house.
FACETS = (
    "M48,130L90,134L86,176L70,196L56,186Z",
    "M6,140L34,132L38,196L24,226L10,208Z",
    "M52,236L72,242L62,284L64,320L46,306Z",
    "M4,312L26,318L30,366L14,392L4,376Z",
    "M48,396L70,394L82,410L84,440L58,448Z",
)
LEDGES = ((54, 226, CORAL), (28, 300, TEAL), (46, 384, WINE))
STAIRS = ((62, 452, 14, 420), (14, 420, 40, 388), (40, 346, 14, 304), (34, 274, 60, 232))
DOVE = (
    "M13,-2L10,-1C6,6 -4,6 -8,4L-16,6L-15,0L-5,0C-10,-5 -13,-10 -13,-16"
    "C-4,-14 1,-9 3,-3Q8,-7 13,-2Z"
)
STRINGS = 11


def draw(s: Sketch) -> None:
    with s.at(-7, FEET * (1 - SCALE), SCALE):
        _cliff(s)


def _cliff(s: Sketch) -> None:
    pool(s, 88, FEET + 4, 90)
    _strings(s)
    _village(s)
    _rock(s)
    _dwellings(s)
    _spill(s)
    _frame(s)
    _doves(s)
    _greenery(s)
    ripples(s, 110, FEET + 4, 56, 14)
    dust(s, "70,464 100,452 136,460", 170, 4, (WHITE, WHITE, SKY), 2.6)
    for x, y in ((226, 268), (198, 322), (250, 224)):
        spark(s, x, y, 4, GOLD)


def _strings(s: Sketch) -> None:
    neck, board = spline(NECK, 30), spline(SOUNDBOARD, 40)
    for string in range(STRINGS):
        x = 104 + string * 11.5
        top = min(neck, key=lambda point: abs(point[0] - x))[1]
        foot = min(board, key=lambda point: abs(point[0] - x))[1]
        fall = [(x, top), (x + 0.6, (top + foot) / 2), (x, foot)]
        veil = s.linear(0, top, 0, foot, ("#4fb0cc", 0.9), (SKY, 0.35), (WHITE, 0.6))
        s.brush(fall, [7, 4, 6], veil)
        s.brush(fall, [2.8, 2.2, 2], BLUE, 0.8)
        s.brush(fall, [1.8, 1.1, 1.2], WHITE)
        for _ in range(4):
            s.dot(x + s.between(-5, 5), s.between(top, foot), 1, s.pick([WHITE, MINT]), ry=2)
        dust(s, [(x - 4, foot - 8), (x, foot - 16)], 16, 2.6, (WHITE, WHITE, SKY), 2.2)


def _rock(s: Sketch) -> None:
    s.shape(ROCK, s.linear(90, 120, -20, 440, "#f0b48c", "#c47f88", "#85609a", "#4a4a8c"))
    with s.inside(ROCK):
        for level in range(134, 470, 13):
            seam = [(-9, level + s.between(-3, 3)), (46, level - 5), (110, level + 4)]
            s.brush(seam, s.between(2, 7), s.pick([ROSE, PLUM, "#f5c9a0", INDIGO]), 0.35)
        for _ in range(54):
            with s.at(s.between(0, 90), s.between(140, 460), s.between(0.6, 1.3)):
                s.shape("M0,0l9,-2l2,12l-5,9l-4,-7Z", s.pick([INK, PLUM, ROSE]), 0.25)
                s.line("M-4,1L9,-2", CREAM, 0.7, 0.45)
        for x in range(96, 256, 11):
            s.line(f"M{x},120l3,{s.between(14, 34):.0f}l-3,8l2,20", PLUM, 0.9, 0.4)
        for facet in FACETS:
            s.shape(facet, "#ffd0a8", 0.35)
        s.brush("244,168 196,182 130,154 92,180 68,260 64,360 98,450", 14, PLUM, 0.45)
    s.line(ROCK, "#4a3358", 1, 0.8)
    for x, y in ((22, 190), (66, 168), (16, 250), (16, 372), (30, 452)):
        s.glow(x, y - 4, 14, GOLD, 0.8)
        s.shape(f"M{x - 3.5},{y}v-7a3.5,4 0 0 1 7,0v7Z", "#ffe58a", outline=INK)


def _dwellings(s: Sketch) -> None:
    for x, y, top_x, top_y in STAIRS:
        steps = f"v{(top_y - y) / 7:.1f}h{(top_x - x) / 7:.1f}" * 7
        s.shape(f"M{x},{y}{steps}v6L{x},{y + 4}Z", "#f5d4b8", outline=PLUM, width=0.6)
    for x, y, roof in LEDGES:
        s.shape(f"M{x - 19},{y}h38l-8,8l-12,9l-10,-9Z", "#4a3358", 0.55)
        house(s, x, y, 20, 17, CREAM, roof, 12)
        s.brush([(x - 21, y + 1), (x, y + 1), (x + 21, y + 1)], 5, SAGE)


def _frame(s: Sketch) -> None:
    gilt = s.linear(60, 440, 216, 170, "#c9803f", GOLD, "#ffe29a", GOLD)
    s.brush(SOUNDBOARD, [20, 17, 12, 8, 7], gilt, outline=BRASS)
    s.brush([(x - 4, y - 3) for x, y in spline(SOUNDBOARD, 1)], [7, 6, 3, 1], "#7fc8d8")
    for x, y in spline(SOUNDBOARD, 5)[1:-4]:
        for angle in (-90, -24):
            leaf(s, x + 2, y + 1, 3 + y / 90, angle, WINE, 0.7)
    s.brush(NECK, [6, 7, 6], s.linear(0, 150, 0, 188, "#ffe29a", GOLD, "#d9903c"), outline=BRASS)
    for colour, width in ((BRASS, 6.4), (GOLD, 4.6)):
        s.line("M238,178C246,160 266,162 265,176C264,186 252,186 253,177", colour, width)
    for x, y in spline(NECK, 3)[1:-1]:
        s.dot(x, y, 1.5, WINE)


def _village(s: Sketch) -> None:
    for x, y, height in ((86, 126, 44), (228, 144, 26), (238, 144, 18), (12, 126, 34)):
        s.brush([(x, y), (x, y - height / 2), (x + 1, y - height)], [7, 11, 7, 0], TEAL)
    house(s, 52, 122, 20, 36, ROSE, INDIGO)
    house(s, 104, 134, 20, 38, "#ffd98f", WINE)
    with s.at(142, 144):
        _belfry(s)
    house(s, 34, 124, 22, 20, CREAM, CORAL)
    house(s, 72, 124, 22, 24, CREAM, CORAL)
    house(s, 120, 140, 20, 20, ROSE, CORAL)
    house(s, 168, 148, 22, 28, CREAM, TEAL)
    house(s, 208, 148, 17, 24, ROSE, PLUM)
    house(s, 190, 148, 19, 18, "#ffd98f", CORAL)


def _belfry(s: Sketch) -> None:
    plaster = s.linear(-13, 0, 13, 0, WHITE, CREAM, "#c9a4bc")
    s.shape("M-13,0L-12,-78H12L13,0Z", plaster, outline=PLUM)
    dome = "M-15,-78C-20,-92 -3,-94 0,-110C3,-94 20,-92 15,-78Z"
    s.shape(dome, s.linear(-14, 0, 14, 0, MINT, TEAL, INDIGO), outline=INK)
    s.shape("M-8,-50v-16a8,8 0 0 1 16,0v16Z", "#4a3358")
    s.line("M-14,-48H14M-15,-78H15", CORAL, 2.2)
    s.glow(2, -60, 28, GOLD, 0.7)
    with s.at(0, -70, turn=-22):
        s.dot(0, 15, 1.8, CREAM)
        s.shape("M0,0C-6,0 -4,9 -8,14H8C4,9 6,0 0,0Z", "#ffd45e", outline=BRASS)
    s.shape("M-2.5,-28v-7a2.5,3 0 0 1 5,0v7ZM-4,0v-12a4,5 0 0 1 8,0V0Z", GOLD, outline=WINE)


def _doves(s: Sketch) -> None:
    """The same bird again and again, each time smaller, like the peal that startled it."""
    dust(s, "158,84 190,76 230,60 268,56", 40, 4, [GOLD])
    for x, y, size in ((188, 80, 1.2), (222, 62, 0.9), (248, 66, 0.65), (266, 52, 0.45)):
        with s.at(x, y, size, -14):
            s.shape(DOVE, s.linear(0, -10, 0, 6, WHITE, CREAM, ROSE), outline=PLUM, width=0.7)
            s.dot(8, -2, 0.7, INK)


def _spill(s: Sketch) -> None:
    """The stream pours over the brow of the rock before it parts into strings."""
    s.shape(SPILL, s.linear(0, 122, 0, 180, "#c4ece4", "#5fb8d0", BLUE), outline=BLUE)
    with s.inside(SPILL):
        for x in range(102, 222, 4):
            top = 112 + x / 8 + s.between(0, 14)
            streak = [(x - 2, top), (x + 1, top + 12), (x + 2, top + s.between(24, 40))]
            s.brush(streak, s.between(1, 2.6), s.pick([WHITE, WHITE, TEAL]), 0.7)


def _greenery(s: Sketch) -> None:
    s.brush(TURF, [7, 8, 7, 4], SAGE)
    greens = [SAGE, TEAL, "#a9c97f"]
    for x, y in spline(TURF, 26):
        leaf(s, x, y + s.between(-2, 3), s.between(4, 9), s.between(0, 360), s.pick(greens), 1, 0.5)
    for x, top, length in (
        (8, 128, 50),
        (42, 124, 40),
        (74, 228, 34),
        (62, 316, 30),
        (244, 144, 18),
    ):
        for drop in range(0, length, 2):
            spot = x + s.between(-2, 2), top + drop
            leaf(s, *spot, 8 - drop / length * 4, s.between(0, 180), s.pick(greens), 1, 0.5)
