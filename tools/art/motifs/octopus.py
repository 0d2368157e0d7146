"""A gentleman octopus lifts his hat and pours the tea."""

import math
from collections.abc import Sequence

from tools.art.kit.geometry import spline, stroke_outline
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
    TEAL,
    WHITE,
    WINE,
    mix,
)
from tools.art.kit.props import dust, flower, leaf, pool, ripples
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.EDGE
SCALE = 0.89

PEACH = "#f9a878"
SKIN = "#e8686a"
DUSK = "#9c4478"
CHINA_BLUE = "#3f5fa8"
HEAD = (
    "M-24,44C-22,32 -32,24 -35,10C-52,-8 -54,-44 -30,-60C-6,-76 32,-64 40,-34"
    "C44,-20 38,-8 38,4C40,20 24,30 24,44"
)
MANTLE = HEAD + "C26,54 32,60 34,66C14,78 -14,78 -34,66C-30,60 -26,54 -24,44Z"
# Each arm's spine, and the side on which its suckers lie.
FAR_ARMS = (
    ("58,236 42,290 22,350 34,406 30,446 12,454 4,442 12,434 17,441", 1),
    ("78,240 82,300 66,360 78,420 106,454 130,448 132,430 119,426 117,436", -1),
)
NEAR_ARMS = (
    ("56,228 26,244 22,280 36,306 28,326 12,324 10,311 19,310", 1),
    ("54,226 20,204 22,152 20,104 48,64 84,54 104,66 103,82 91,81 93,73", -1),
    ("88,234 130,232 154,192 170,148 206,128 236,140 236,164 223,170 218,161 224,157", 1),
    ("86,240 108,274 120,310 148,327 180,324 198,332 196,348 184,348 185,340", 1),
    ("62,238 54,292 62,346 44,402 50,448 76,462 92,450 86,437 77,441 80,448", -1),
    ("74,240 78,288 90,334 92,376 112,398 132,388 130,371 118,371 119,380", 1),
)
POT = "M-13,-17C-30,-10 -28,16 -12,20H12C28,16 30,-10 13,-17Z"
SPOUT = "M-22,10C-38,8 -32,-8 -44,-12L-41,-16C-26,-14 -30,-3 -21,-3Z"


def draw(s: Sketch) -> None:
    with s.at(0, FEET * (1 - SCALE), SCALE):
        _octopus(s)


def _octopus(s: Sketch) -> None:
    pool(s, 60, FEET + 2, 76)
    for spine, side in FAR_ARMS:
        _arm(s, spine, [18, 15, 10, 5, 1], side, far=True)
    _hat(s)
    _teapot(s)
    for spine, side in NEAR_ARMS:
        _arm(s, spine, [21, 16, 10, 5, 1], side)
    with s.at(84, 178, 0.95, 13):
        _head(s)
        _bow_tie(s)
    _cup(s)
    ripples(s, 62, FEET + 4, 60, 12)
    for x, y, radius in ((142, 126, 4), (152, 108, 2.6), (214, 268, 3.4), (222, 250, 2.2)):
        s.dot(x, y, radius, s.radial((MINT, 0.1), (MINT, 0.3), BLUE))


def _arm(s: Sketch, spine: str, widths: Sequence[float], side: int, far: bool = False) -> None:
    """An arm with its suckers along one side."""
    colours = [mix(colour, PLUM, 0.55 * far) for colour in (PEACH, SKIN, SKIN, DUSK)]
    outline = stroke_outline(spine, widths)
    s.shape(outline, s.linear(150, 60, 20, 460, *colours), outline=WINE)
    curve = spline(spine, 6)
    for index in range(3, len(curve) - 2):
        (x, y), (next_x, next_y) = curve[index : index + 2]
        width = widths[0] + (widths[-1] - widths[0]) * index / len(curve)
        with s.at(x, y, width / 10, math.degrees(math.atan2(next_y - y, next_x - x))):
            s.dot(0, side * 3.8, 2.1, mix("#ffe0c8", PLUM, 0.4 * far), ry=1.8)
            s.dot(0, side * 3.9, 0.9, SKIN)
            s.dot(s.between(-2, 2), -side * s.between(0.5, 3), s.between(0.4, 0.9), PEACH, 0.8)


def _head(s: Sketch) -> None:
    s.shape(MANTLE, s.linear(20, -60, -10, 70, "#fbbf88", "#f28a70", SKIN, SKIN))
    with s.inside(MANTLE):
        s.glow(-48, 0, 44, DUSK, 0.7, ry=70)
        for _ in range(70):
            spot = s.between(-48, 30), s.around(-44, 14)
            s.dot(*spot, s.between(0.8, 3.2), s.pick([WINE, CREAM, CORAL]), 0.3)
        s.brush("0,-59 20,-52 32,-34", 5, CREAM, 0.6)
        s.glow(-16, 14, 11, WINE, 0.45)
        s.glow(32, 14, 9, WINE, 0.45)
    s.line(HEAD, WINE, 1, 0.8)
    s.brush("-17,1 -9,5.5 -1,1", 2.6, INK)
    s.brush("16,1 23,5.5 30,1", 2.6, INK)
    s.brush("-20,-8 -11,-14 -1,-11", 3.4, CREAM)
    s.brush("15,-15 24,-19 33,-13", 3.4, CREAM)
    s.dot(23, 2, 11, WHITE, 0.3)
    for colour, width in (("#a8613a", 2.8), (GOLD, 1.5)):
        s.line("M12,2a11,11 0 1 0 22,0a11,11 0 1 0 -22,0", colour, width)
    s.line("M33,7C46,24 42,46 24,44", GOLD, 0.9)
    s.brush("2,26 8,29 14,26", 1.6, WINE)
    for mirror in (False, True):
        with s.at(8, 17, mirror=mirror):
            whisker = "M0,-1C6,-6 11,3 17,2Q22,1 22,-4C27,6 12,12 0,3Z"
            s.shape(whisker, s.linear(0, -3, 0, 9, WHITE, "#e8d4dc"), outline=PLUM, width=0.6)


def _bow_tie(s: Sketch) -> None:
    s.shape("M-25,36Q0,44 26,36L26,46Q0,55 -26,46Z", CREAM, outline=PLUM)
    for mirror in (False, True):
        with s.at(6, 48, mirror=mirror):
            silk = s.linear(0, -10, 14, 12, "#4fb8a8", TEAL, INDIGO)
            s.shape("M0,-2Q12,-13 22,-12Q26,0 22,12Q12,13 0,3Z", silk, outline=INK)
            for x, y in ((10, -3), (18, -7), (19, 1), (12, 4), (18, 8)):
                s.dot(x, y, 1.3, CREAM)
    s.dot(6, 48, 4.4, GOLD, ry=5.4)


def _hat(s: Sketch) -> None:
    with s.at(124, 90, 1, 24):
        felt = s.linear(-22, 0, 22, 0, INDIGO, "#7480c4", INDIGO, INK)
        s.shape("M-19,0Q-17,-24 -23,-44Q0,-52 23,-44Q17,-24 19,0Z", felt, outline="#9a94d4")
        s.shape("M-19,-3L-18.5,-14Q0,-10 18.5,-14L19,-3Z", GOLD)
        s.shape("M-36,-7Q-26,-1 0,-3Q26,-1 36,-7Q34,7 0,7Q-34,7 -36,-7Z", felt, outline="#9a94d4")
        leaf(s, 11, -12, 22, -60, MINT, fullness=0.2)
        flower(s, 10, -10, 7, ROSE)


def _teapot(s: Sketch) -> None:
    s.glow(176, 250, 58, "#ffd469", 0.5)
    s.brush("172,208 163,236 160,270 159,298", [3, 4, 2.6, 2.4], GOLD, outline="#c9802c")
    with s.at(212, 190, 0.95, -42):
        for colour, width in ((PLUM, 5), (CREAM, 3.4)):
            s.line("M20,-9C42,-18 42,12 20,11", colour, width)
        china = s.linear(-20, -14, 22, 20, WHITE, CREAM, "#b9aed2")
        s.shape(SPOUT, china, outline=PLUM)
        s.shape(POT, china, outline=PLUM)
        s.shape("M-13,-17Q0,-30 13,-17Z", CHINA_BLUE, outline=PLUM)
        s.dot(0, -26, 3, GOLD)
        s.line("M-14,-17H14M-12,20H12", GOLD, 2.4)
        flower(s, 0, 2, 9, CHINA_BLUE)
        for x, angle in ((9, -30), (9, 30), (-9, 150), (-9, 210)):
            leaf(s, x, 2, 11, angle, BLUE)


def _cup(s: Sketch) -> None:
    with s.at(159, 318):
        china = s.linear(-18, 0, 18, 0, WHITE, CREAM, "#b9aed2")
        for colour, width in ((PLUM, 3.6), (CREAM, 2.2)):
            s.line("M15,-18C28,-21 26,-7 11,-7", colour, width)
        s.shape("M-26,-2H26Q18,5 0,5Q-18,5 -26,-2Z", china, outline=PLUM)
        s.shape("M-18,-22H18C18,-8 12,-4 7,-2H-7C-12,-4 -18,-8 -18,-22Z", china, outline=PLUM)
        s.dot(0, -22, 18, GOLD, ry=4)
        s.dot(0, -22, 15.5, "#c9743a", ry=2.8)
        flower(s, 0, -11, 6, CHINA_BLUE)
        s.brush("10,-26 17,-38 13,-50 21,-64", 3.4, WHITE, 0.75)
        dust(s, "-6,-26 0,-30 6,-26", 10, 2, [GOLD])
