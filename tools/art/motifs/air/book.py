"""A book takes wing, and its pages peel off and spread the word as swallows."""

from tools.art.kit.geometry import spline
from tools.art.kit.palette import (
    BLUE,
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    PLUM,
    ROSE,
    TEAL,
    WINE,
    mix,
)
from tools.art.kit.props import dust, flower, leaf, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.AIR

PARCHMENT, EDGE, SWALLOW_RIM = "#f0b878", "#96505a", "#b9d4f0"
COVER = "M0,8C22,-10 50,-8 82,-22L90,28C60,42 30,36 8,54Q4,57 0,57Z"
PAGE = "M0,0C14,-26 44,-18 72,-36L81,15C52,30 20,20 0,47Z"
TURNING_PAGE = "M0,0C8,-32 34,-32 54,-52C64,-40 70,-24 70,-8C46,12 16,12 0,47Z"
SWALLOW = (
    "M22,-2C19,-8 11,-8 6,-4C-2,-3 -10,-1 -16,1C-24,0 -32,-2 -40,-5C-32,1 -27,3 -23,5"
    "C-27,8 -31,12 -36,18C-28,12 -20,9 -13,8C0,11 14,8 20,1L26,-1Z"
)
WING = "M8,-2C12,-16 -2,-32 -26,-41C-18,-32 -14,-24 -12,-18L-13,-15L-10,-12L-11,-9L-7,-6L-6,1Z"


def draw(s: Sketch) -> None:
    s.glow(204, 240, 112, "#ffc878", 0.85)
    for x, y in ((128, 190), (168, 160), (216, 150), (268, 176)):
        ray = s.linear(196, 290, x, y, ("#ffb850", 0.6), ("#ffd878", 0))
        s.brush([(196, 290), ((196 + x) / 2, (290 + y) / 2), (x, y)], [4, 16, 30], ray)
    dust(s, "192,268 178,222 216,180 290,170", 80, 13, (GOLD, CORAL, GOLD))
    with s.at(200, 288, 0.94, -8):
        _book(s)
    with s.at(128, 242, 0.72, -34):
        _loose_page(s)
    # The further a bird has flown, the less of the page is left in it.
    for x, y, size, turn, ink, dye in (
        (166, 204, 0.92, -42, 0, CORAL),
        (244, 196, 0.8, -22, 0.3, "#d94f70"),
        (298, 152, 0.82, -18, 1, INDIGO),
        (126, 156, 0.58, -58, 0.5, "#d94f70"),
        (208, 140, 0.66, -26, 1, INDIGO),
        (304, 222, 0.52, -10, 1, INDIGO),
    ):
        with s.at(x, y, size, turn):
            _swallow(s, ink, dye)
    for x, y, radius in ((196, 246, 5), (250, 146, 3.5), (304, 266, 3.5)):
        spark(s, x, y, radius, GOLD)


def _book(s: Sketch) -> None:
    s.brush("0,50 -8,58 -28,54 -48,54 -62,46", [5, 4, 6, 2, 5], TEAL, outline=INK)
    for mirror in (False, True):
        with s.at(0, 0, mirror=mirror):
            s.shape(COVER, s.linear(0, 50, 90, 0, PLUM, WINE, CORAL), outline=WINE)
            s.line("M8,51C30,33 60,39 87,26L80,-18", GOLD, 0.8)
            s.shape("M90,28l-12,5l10,-17Z", GOLD, outline=WINE, width=0.5)
            for sheet in range(4, 0, -1):
                with s.at(sheet * 0.8, sheet * 1.7):
                    s.shape(PAGE, mix(CREAM, GOLD, sheet / 6), outline=EDGE, width=0.45)
            s.shape(PAGE, s.linear(0, 0, 60, 0, PARCHMENT, "#ffe9b8", CREAM), outline=EDGE)
            _illumination(s)
    s.shape(TURNING_PAGE, s.linear(4, 30, 44, -36, "#e89868", "#ffe2a0", CREAM), outline=EDGE)
    with s.inside(TURNING_PAGE), s.at(12, 0, 1, -38):
        for row in range(5):
            _writing(s, f"{4 - row * 2},{row * 6} 26,{row * 6} {58 - row * 2},{row * 6 - 2}")
    s.glow(0, 0, 34, "#ffe08a", 0.8)


def _illumination(s: Sketch) -> None:
    for row in range(6):
        y, start = row * 5.4, 27 if row < 3 else 9
        lift = -10 if row < 3 else -4
        _writing(s, f"{start},{y + lift} 44,{y - 14} {67 + row},{y - 24}")
    s.shape("M9,-3L23,-12L24,3L9,12Z", INDIGO, outline=GOLD, width=1.4)
    flower(s, 16, 0, 5.5, GOLD, CORAL)
    for x in range(26, 74, 7):
        leaf(s, x, 27 - x * 0.19, 6, -50, s.pick([TEAL, CORAL]), 0.8)


def _writing(s: Sketch, baseline: str) -> None:
    """Words as dashes, which still look right in a mirror."""
    line, start = spline(baseline, 12), 0
    while start < len(line) - 2:
        end = start + s.pick([3, 4, 6])
        s.brush(line[start:end], [1.2, 0.8], PLUM, 0.7)
        start = end


def _loose_page(s: Sketch) -> None:
    sheet = "M-14,16C-8,4 -12,-8 -20,-18C-6,-16 6,-18 16,-26C18,-10 16,2 12,12Q0,10 -14,16Z"
    s.shape(sheet, s.linear(0, -20, 0, 16, CREAM, PARCHMENT, ROSE), outline=EDGE)
    for y in range(-11, 9, 4):
        _writing(s, f"-9,{y} 1,{y - 1} 13,{y - 4}")


def _swallow(s: Sketch, ink: float, dye: str) -> None:
    plumage = s.linear(4, 0, -16, -32, BLUE if ink > 0.5 else "#ffd878", dye)
    outline = SWALLOW_RIM if ink > 0.5 else WINE
    with s.at(2, 3, 0.85, 196, mirror=True):
        s.shape(WING, plumage, outline=outline, width=0.7)
    s.shape(SWALLOW, s.linear(20, 0, -24, 0, mix(GOLD, dye, 0.3 + 0.7 * ink), dye))
    with s.inside(SWALLOW):
        s.shape("M-16,8C-6,2 8,1 16,1L16,12H-16Z", CREAM)
        s.shape("M11,2Q15,-2 23,-1L20,10H12Z", CORAL, 0.4 + 0.6 * ink)
    s.line(SWALLOW, outline, 0.7)
    s.shape(WING, plumage, outline=outline, width=0.7)
    s.dot(17, -3, 1.1, CREAM if ink > 0.5 else INK)
    with s.inside(WING):
        if ink > 0.5:
            s.line("M4,-6Q0,-22 -18,-35M0,-5Q-3,-16 -12,-22M-3,-3l-6,-10", SWALLOW_RIM, 0.6, 0.8)
        else:
            for y in range(-30, 0, 4):
                _writing(s, f"-20,{y + 4} -6,{y} 8,{y - 2}")
