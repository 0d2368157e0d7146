"""A great pear flies as an airship, steered by a mouse, with a caterpillar as stowaway."""

from tools.art.kit.geometry import Points, oval, polyline, spline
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
    TEAL,
    WHITE,
    WINE,
)
from tools.art.kit.props import dust, flower
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Facing, Zone

ZONE = Zone.SKY
FACING = Facing.LEFT

WOOD, ROPE = "#7a4230", "#96603f"
PEAR = (
    "M-98,2C-104,-26 -82,-57 -44,-57C-8,-57 6,-36 34,-33C56,-31 84,-38 91,-16"
    "C97,6 74,15 52,20C24,27 10,57 -36,58C-76,59 -102,32 -98,2Z"
)
LEAF = "M0,0C6,-17 34,-21 58,-3C40,14 12,16 0,0Z"
HULL = (
    "M-76,88C-66,100 -50,102 -24,102C0,102 12,100 24,92C24,112 10,126 -24,126"
    "C-54,126 -70,114 -76,88Z"
)
SEAMS = (
    "M-58,-56C-80,-30 -80,30 -56,56",
    "M-22,-54C-38,-24 -38,30 -18,56",
    "M18,-37C8,-16 8,18 20,38",
)


def draw(s: Sketch) -> None:
    with s.at(186, 106, 0.97, -5):
        _rigging(s)
        _stalk(s)
        _pear(s)
        _stowaway(s)
        _pennants(s, "-92,26 -88,62 -76,88", 4)
        _pennants(s, "24,93 62,74 98,36 112,-16", 9)
        _propeller(s)
        with s.at(-36, 100, 1.1):
            _captain(s)
        _gondola(s)


def _rigging(s: Sketch) -> None:
    s.line(
        "M-56,54L-66,98M-56,54L-30,102M-18,54L-30,102M-18,54L6,100M20,36L6,100M20,36L22,94",
        ROPE,
        0.9,
    )
    s.line("M-42,-56v-24", WOOD, 1.3)
    s.brush("-42,-76 -28,-79 -14,-73 4,-77", [8, 6, 0], s.linear(-42, 0, 0, 0, WINE, CORAL))
    s.dot(-42, -81, 1.8, GOLD)


def _stalk(s: Sketch) -> None:
    for scale, turn in ((1, -52), (0.8, 38)):
        with s.at(106, -15, scale, turn):
            s.shape(LEAF, s.linear(10, -14, 40, 14, "#a9c97f", SAGE, TEAL), outline=TEAL)
            s.brush("0,0 26,-4 54,-3", [1.8, 0.3], CREAM, 0.8)
            for x in range(8, 44, 8):
                s.line(f"M{x + 8},-11L{x},-3L{x + 9},5", MINT, 0.7, 0.7)
    s.brush(
        "86,-11 106,-15 128,-24", [7, 4.5, 6.5], s.linear(86, 0, 128, 0, WOOD, ROPE), outline=INK
    )
    flower(s, 106, -15, 8, ROSE)


def _pear(s: Sketch) -> None:
    s.shape("M-96,-4l-11,-3l5,6l-7,4l8,2l-4,6l10,-4Z", WOOD)
    s.shape(PEAR, s.linear(-30, -58, -14, 60, "#eef0a0", "#cbd267", "#8fb060", "#4f8470"))
    with s.inside(PEAR):
        s.glow(-52, -6, 70, "#ffd45e", 0.9)
        s.glow(-62, 16, 54, CORAL, 0.8)
        s.glow(82, -4, 44, SAGE, 0.7)
        s.glow(-26, 66, 70, PLUM, 0.5, ry=28)
        dust(s, "-84,0 -40,14 20,0 80,-10", 260, 20, [ROPE, CREAM, "#9a9a48"], 0.9)
        s.brush("-88,-18 -72,-41 -44,-49 -14,-41", 7, WHITE, 0.6)
        s.brush("30,-26 54,-26 78,-25", 4, WHITE, 0.5)
        for seam in SEAMS:
            s.line(seam, WOOD, 3, 0.6)
            s.line(seam, "#ffe9bd", 1.7)
        with s.at(44, -3, turn=-14):
            s.shape("M-9,-8h18v16h-18Z", ROSE, outline=WINE, width=0.6)
            s.line("M-4,-10v4M4,-10v4M-4,6v4M4,6v4M-11,-3h4M-11,3h4M7,-3h4M7,3h4", WINE, 0.7)
    s.line(PEAR, "#55683f", 1, 0.85)


def _stowaway(s: Sketch) -> None:
    for x, y, radius in ((-53, 2, 8), (-11, 0, 9)):
        s.glow(x, y, 24, "#ffe9a8", 0.8)
        s.shape(oval(x, y, radius + 2.2, radius + 2.2), "#d9a050", outline=WOOD)
        s.shape(oval(x, y, radius, radius), s.radial("#fffbe0", "#ffc850"), outline=WOOD)
    s.line("M-61,2h16M-53,-6v16", WOOD, 0.9)
    for x, y in ((-10, 4), (-10, -1), (-11, -6), (-14, -11)):
        s.shape(oval(x, y, 4.6, 4), "#5fb5a0", outline=TEAL, width=0.6)
    s.line("M-20,-19l-3,-6M-16,-20l1,-6", WINE, 0.8)
    s.shape(oval(-18, -15, 5.6, 5), "#f58f58", outline=WINE, width=0.6)
    s.dot(-20, -16, 0.9, INK)


def _pennants(s: Sketch, cord: Points, count: int) -> None:
    curve = spline(cord, 30)
    s.line(polyline(curve), ROPE, 0.8)
    step = len(curve) // (count + 1)
    for flag in range(count):
        (x, y), (far_x, far_y) = curve[flag * step + 3], curve[(flag + 1) * step + 1]
        side = 9 if x > 0 else -11
        tip = (x + far_x) / 2 + side, (y + far_y) / 2 + 8
        colour = (CORAL, GOLD, TEAL, ROSE)[flag % 4]
        s.shape(polyline([(x, y), tip, (far_x, far_y), (x, y)]), colour, outline=PLUM, width=0.5)


def _propeller(s: Sketch) -> None:
    s.line("M14,112h26", WOOD, 2.2)
    s.shape(oval(39, 112, 7, 21), CREAM, 0.35)
    for turn in (12, 192):
        with s.at(39, 112, turn=turn):
            s.shape("M0,0C-8,-12 -4,-21 0,-21C5,-21 5,-10 0,0Z", CORAL, outline=WINE, width=0.7)
    s.dot(39, 112, 2.8, GOLD)
    s.brush("50,108 72,112 92,104 90,94 81,98 92,113 120,108", 1.6, "#9fb4d8", 0.8)
    s.brush("50,120 70,123 96,121", 1.3, "#9fb4d8", 0.7)


def _captain(s: Sketch) -> None:
    fur = "#d8c4cc"
    s.shape("M-7,2C-7,-8 -5,-14 1,-15C8,-13 10,-6 10,2Z", INDIGO, outline=INK, width=0.6)
    s.shape("M-13,-18C-6,-26 7,-28 7,-19C6,-12 -6,-13 -13,-18Z", fur, outline=PLUM, width=0.7)
    s.shape(oval(6, -27, 5.4, 5.8), fur, outline=PLUM, width=0.7)
    s.dot(5.6, -26.6, 3.3, ROSE)
    s.dot(-13, -18, 1.4, WINE)
    s.dot(-4, -20.5, 1.1, INK)
    s.brush("-4,-13 6,-13 13,-16 20,-13", [3, 4, 1], CORAL)
    s.brush("2,-9 -5,-6 -12,-8", [4, 3], INDIGO)
    with s.at(-19, -9, turn=-14):
        s.shape("M-10,-6l5,1l5,-1l5,1v10l-5,-1l-5,1l-5,-1Z", CREAM, outline=ROPE, width=0.6)
        s.shape("M-8,2Q-9,-4 -4,-3Q1,-4 2,1Q-3,4 -8,2Z", MINT)
        for x, y in ((-7, 1), (-4, -1), (-1, 0), (2, -3)):
            s.dot(x, y, 0.6, WINE)


def _gondola(s: Sketch) -> None:
    s.shape("M-8,104v-11h16v11Z", TEAL, outline=INK, width=0.6)
    s.shape("M-5,93v-7h11v7Z", "#eab566", outline=WOOD, width=0.6)
    s.shape(HULL, s.linear(0, 96, 0, 126, "#e6804f", WINE, PLUM), outline=INK)
    with s.inside(HULL):
        for y in (103, 111):
            s.line(f"M-78,{y - 6}C-50,{y + 14} 0,{y + 14} 26,{y}", INK, 0.6, 0.4)
    s.brush("-78,82 -73,93 -54,101 -14,102 12,98 26,90", [2, 4, 4, 2], GOLD, outline=WOOD)
    for x in (-46, -32, -18, -4):
        s.glow(x, 111, 9, GOLD, 0.8)
        s.shape(oval(x, 111, 2.8, 2.8), "#fff0a8", outline=WOOD, width=0.7)
