"""A grand piano left to the moss: its keys run off as a stream, and a tree splits the lid."""

import math

from tools.art.kit.geometry import Point, blob, oval, polygon, polyline, spline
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
    mix,
)
from tools.art.kit.props import dust, flower, grass, islet, leaf, ripples, spark, sprig
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.GROUND

LID = "M-76,-108L-34,-182C-14,-186 -2,-174 10,-162C24,-148 44,-152 62,-148C82,-144 84,-128 68,-120Z"
HARP = "M-80,-106L6,-93C30,-94 34,-104 56,-104C78,-103 94,-108 90,-115C87,-121 76,-122 66,-121Z"
CASE = (
    "M-80,-106L6,-93C30,-94 34,-104 56,-104C76,-103 91,-107 91,-113V-90C90,-83 76,-79 57,-80"
    "C36,-80 32,-66 6,-66L-12,-55L-96,-68V-82L-82,-92Z"
)
LEG = "M-7,0H7L5,6C11,12 6,22 4,32L2.6,52Q6,55 2,58H-2Q-6,55 -2.6,52L-4,32C-6,22 -11,12 -5,6Z"
# The two banks of the keyboard, knot for knot. The black keys stand on the far one.
FAR_BANK = "-80,-93 -46,-88 -12,-82 12,-69 19,-47 28,-26 56,-8"
NEAR_BANK = "-92,-76 -58,-71 -27,-65 -11,-55 -7,-35 -4,-15 8,4"
BARK = "#6a4450"
GREENS = (SAGE, TEAL, "#a9c97f", "#4f9070")


def draw(s: Sketch) -> None:
    with s.at(210, FEET, 0.85):
        islet(s, 0, 0, 102)
        sprig(s, 84, 2, 48, 12, TEAL, 6, 10)
        _legs(s)
        _sapling(s)
        _lid(s)
        _case(s)
        _trunk(s)
        _pond(s)
        _keys(s)
        _overgrowth(s)


def _legs(s: Sketch) -> None:
    for x, top, scale in ((72, -82, 1.36), (-78, -68, 1.2), (26, -72, 1.14)):
        with s.at(x, top, scale):
            s.shape(LEG, s.linear(-8, 0, 8, 0, "#b8586a", "#5d3060"), outline=INK, width=0.6)
            s.line("M-5,6H5M-3,51H3", GOLD, 1.3)
    s.line("M-46,-62C-56,-44 -42,-38 -46,-24M-34,-60C-24,-44 -38,-38 -34,-24", "#7a3860", 2.6)
    s.line("M-43,-60V-24M-37,-60V-24", GOLD, 0.7)
    s.line("M-49,-23h18", "#7a3860", 4.6)
    s.line("M-46,-21l-4,3M-40,-21l-4,4M-34,-21l-4,4", GOLD, 2)


def _lid(s: Sketch) -> None:
    with s.at(2.4, -2.6):
        s.shape(LID, "#d98484", outline=INK)
    s.shape(LID, s.linear(-30, -184, 10, -110, "#c85c6c", "#8f3c68", "#563470"), outline=INK)
    with s.inside(LID):
        s.glow(6, -112, 62, "#ffb860", 0.85, ry=38)
        s.line("M-64,-113L-30,-175C-8,-178 2,-156 20,-148C40,-140 80,-148 70,-128", GOLD, 0.8, 0.8)
        s.brush("-58,-116 -42,-144 -26,-170", 7, ROSE, 0.25)


def _trunk(s: Sketch) -> None:
    """The part under the lid, up to the mossy hole that it has broken."""
    s.shape(blob("14,-137 20,-143 34,-142 39,-135 28,-130"), INK, outline="#e9a880")
    bark = s.linear(20, 0, 32, 0, "#e6c49c", "#8a5a5c")
    s.brush("21,-102 25,-114 28,-128 26,-143", [13, 8, 7, 7], bark, outline=BARK)
    s.line("M14,-143l7,5M38,-142l-5,4M39,-136l9,2l5,-3M14,-136l-8,-3l-5,2", "#e9a880", 0.9)
    dust(s, "16,-142 26,-145 37,-142", 26, 1.2, GREENS, 2.6)
    dust(s, "8,-102 22,-103 38,-106", 44, 2, GREENS, 3)


def _case(s: Sketch) -> None:
    s.shape(HARP, s.linear(0, -122, 0, -94, "#c9803c", "#ffe9a0"), outline=INK)
    with s.inside(HARP):
        for x in range(-76, 20, 6):
            s.line(f"M{x},{-94 + x * 0.14:.1f}l110,-26", WINE, 0.5, 0.6)
    s.shape(CASE, s.linear(-96, 0, 92, 0, "#b8506a", "#93405f", "#56326a", "#a04c74"), outline=INK)
    s.line("M-80,-106L6,-93C30,-94 34,-104 56,-104C76,-103 91,-107 91,-113", "#e9a090", 1.8)
    s.line("M8,-71C32,-71 36,-85 57,-85C76,-84 88,-88 91,-94M-95,-71L-14,-58", GOLD, 0.9)
    s.brush("44,-95 64,-97 84,-100", 3, ROSE, 0.45)
    s.line("M60,-105L52,-148", "#e9b466", 2)
    sheet = "M-58,-102L-54,-126Q-45,-128 -39,-122Q-30,-126 -22,-121L-26,-97L-43,-99Z"
    s.shape(sheet, s.linear(-56, 0, -22, 0, WHITE, "#f0d4b0"), outline=BARK, width=0.6)
    for row in range(4):
        y = -120 + row * 4.6
        s.line(f"M{-52 - row * 0.7},{y}l10,1m5,1l11,1", PLUM, 0.5, 0.8)
        for x in (-50, -45, -35, -30):
            s.dot(x - row * 0.7, y + s.between(-0.6, 2.4), 0.9, INK)


def _sapling(s: Sketch) -> None:
    bark = s.linear(20, 0, 40, 0, "#d9b08c", "#8a5a5c")
    for limb, widths in (
        ("29,-172 14,-188 4,-204", [3, 2, 0.6]),
        ("30,-180 48,-190 64,-200", [3, 2, 0.6]),
        ("22,-102 27,-132 26,-160 32,-190 32,-224", [9, 8, 6.4, 3.6, 1]),
    ):
        s.brush(limb, widths, bark, outline=BARK)
    s.glow(34, -208, 62, "#ffe08a", 0.6, ry=46)
    for colours, count, lift in ((GREENS, 30, 0), (("#c4d68c", GOLD, "#ffe291"), 20, 4)):
        for x, y, radius in ((5, -206, 17), (33, -221, 21), (62, -202, 18)):
            for _ in range(count):
                angle, reach = s.between(0, math.tau), radius * s.between(0, 1) ** 0.5
                spot = x + math.cos(angle) * reach, y - lift + math.sin(angle) * reach * 0.55
                leaf(s, *spot, s.between(6, 10), s.between(0, 360), s.pick(colours), 0.95, 0.42)
    for x, y in ((80, -170), (-52, -176), (90, -148)):
        spark(s, x, y, 3, GOLD)


def _pond(s: Sketch) -> None:
    water = blob("-30,9 -6,-2 40,-9 74,-3 94,9 66,19 10,21")
    s.shape(water, s.linear(0, -8, 0, 22, "#a8e0dc", "#5fa8cc", BLUE), outline=TEAL)
    with s.inside(water):
        ripples(s, 34, 2, 52, 12)


def _across(near: Point, far: Point, share: float) -> Point:
    return near[0] + (far[0] - near[0]) * share, near[1] + (far[1] - near[1]) * share


def _keys(s: Sketch) -> None:
    near, far = spline(NEAR_BANK, 5), spline(FAR_BANK, 5)
    water = s.linear(0, -74, 0, 0, "#fffdf2", "#c8ecec", "#7fc4dc", "#92d0d8")
    s.shape(polygon([*near, *far[::-1]]), water)
    for bank in (near, far):
        s.line(polyline(bank), INDIGO, 0.8, 0.7)
    for key in range(1, 26):
        s.line(polyline([near[key], far[key]]), INDIGO, 0.7, min(0.8, (27 - key) / 10))
        if key % 7 not in (0, 3):
            ebony = mix(INK, BLUE, max(0, key - 16) / 10)
            s.brush([far[key], _across(near[key], far[key], 0.42)], [3, 3], ebony)
    for share in (0.12, 0.3, 0.5, 0.7, 0.88):
        start = s.pick((20, 22, 24))
        flow = [_across(*pair, share) for pair in zip(near[start::2], far[start::2], strict=True)]
        s.brush(flow, 2.2, WHITE, 0.85)
    dust(s, "6,4 32,1 58,-7", 60, 2, [WHITE, CREAM, SKY], 2.2)
    for x, y, turn, colour in (
        (68, 6, -14, WHITE),
        (42, 12, 12, INK),
        (-6, 11, -8, WHITE),
        (20, 14, -16, WHITE),
    ):
        with s.at(x, y, turn=turn):
            s.shape("M-7,-2H7V2H-7Z", colour, outline=INDIGO, width=0.6)


def _ivy(s: Sketch, trail: str) -> None:
    vine = spline(trail, 4)
    s.line(polyline(vine), "#3f7a60", 1.1)
    for index, (x, y) in enumerate(vine):
        angle = index % 2 * 150 + s.between(-30, 50)
        leaf(s, x, y, s.between(6, 10), angle, s.pick(GREENS), fullness=0.55)


def _overgrowth(s: Sketch) -> None:
    for trail in (
        "-76,2 -84,-20 -73,-38 -86,-56 -96,-76",
        "-84,-94 -79,-112 -65,-130 -57,-150",
        "72,-6 78,-30 67,-50 78,-70 84,-96 88,-114",
        "12,-98 30,-100 44,-94 46,-76 49,-62",
    ):
        _ivy(s, trail)
    for x, y in ((-80, -110), (-66, -131), (-88, -58), (32, -100), (83, -92), (72, -44), (45, -80)):
        flower(s, x, y, 5.4, s.pick([CREAM, ROSE]))
    grass(s, -62, 4, 30, 22, 18)
    for x, y, size in ((-52, 6, 7), (-41, 9, 4.6)):
        s.brush([(x, y), (x + 1, y - size * 1.4)], [3.6, 2.6], CREAM)
        with s.at(x + 1, y - size * 1.3, size / 7):
            s.shape("M-7,0C-6,-9 6,-9 7,0Z", CORAL, outline=WINE)
            s.shape(oval(-2, -3.6, 1.2, 1) + oval(3, -2.4, 1, 0.8), CREAM)
    dust(s, "-30,-182 -10,-180 8,-165", 40, 1.6, [SAGE, MINT, "#a9c97f"], 2.6)
