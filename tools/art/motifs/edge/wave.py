"""A great wave curls over, and its foam gallops off as white horses."""

import math
from itertools import pairwise

from tools.art.kit.geometry import Point, parse, spline
from tools.art.kit.palette import BLUE, CORAL, CREAM, GOLD, INDIGO, INK, MINT, SKY, TEAL, WHITE, mix
from tools.art.kit.props import dust, pool, ripples, spark
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.EDGE
SCALE = 0.82

FOAM_SHADE = "#8fb0e0"
DEEP = "#24407f"
WATER = (
    "M-12,470V312C8,250 44,204 100,200C146,198 180,226 180,262C180,286 164,300 148,296"
    "C156,280 146,258 122,258C88,258 64,296 66,344C68,410 140,446 246,452"
    "C200,470 80,474 -12,470Z"
)
BARREL = "M100,240L170,270C140,296 122,330 132,370C142,410 184,438 236,452L60,440L50,300Z"
# The currents run between these two lines, from the trough up into the curl.
BACK = "60,490 -30,450 -30,360 22,246 98,201 158,218 179,264 160,296"
HOLLOW = "246,452 130,428 68,358 78,288 112,259 138,262 151,280 148,296"
VEIL = "240,452 172,420 134,368 130,324 144,294 154,284 160,280 164,280"
CREST = "-6,298 22,250 58,216 100,204 144,212 171,240 175,272 166,290"
CLAW = (
    "M-14,-4C-4,-11 10,-16 20,-12C26,-9 27,-3 23,1C23,-6 16,-9 9,-5C19,-5 24,3 18,10"
    "C18,2 11,-2 4,1C12,2 15,10 8,16C10,8 3,3 -6,6"
)
HORSE = (
    "M-44,6C-36,-2 -26,-5 -15,-11C-10,-30 3,-47 20,-47L22,-55L26,-46C32,-42 38,-32 44,-24"
    "C47,-19 42,-14 38,-16C34,-18 33,-22 28,-23C24,-23 20,-26 19,-30C16,-22 20,-12 21,-3"
    "C22,8 14,17 2,18C-14,22 -34,20 -44,6Z"
)
TUCKED_LEG = "M4,0C14,0 26,3 35,4Q40,5 39,10L35,24L36,28L29,33L28,26L31,22L33,11C24,13 12,16 4,15"
REACHING_LEG = "M10,-6C20,-8 30,-10 39,-12Q43,-12 45,-9L55,1L60,2L61,10L54,6L52,3L40,-5L14,8Z"


def draw(s: Sketch) -> None:
    with s.at(-8, FEET * (1 - SCALE), SCALE):
        _wave(s)


def _wave(s: Sketch) -> None:
    pool(s, 116, FEET + 8, 140)
    s.glow(140, 190, 122, "#5fa8d0", 0.55, ry=96)
    dust(s, "10,220 40,150 110,116 200,150 250,220 240,300", 110, 7, (WHITE, BLUE, SKY), 2)
    _barrel(s)
    _horse(s, 60, 202, 0.86, -34)
    _horse(s, 136, 178, 1.15, -20)
    _horse(s, 208, 244, 1.1, 4)
    _water(s)
    _foam(s, CREST, 1)
    dust(s, "176,300 178,330 164,366", 60, 7, (WHITE, WHITE, BLUE), 2.2)
    for x, y, size in ((66, 462, 1.25), (150, 464, 0.85), (208, 462, 0.5)):
        _breaker(s, x, y, size)
    ripples(s, 130, FEET + 6, 120, 22)
    spark(s, 220, 150, 5, GOLD)


def _barrel(s: Sketch) -> None:
    """The far wall of the hollow, thin enough for the light to come through."""
    s.shape(BARREL, s.linear(70, 320, 190, 370, (TEAL, 0.55), ("#4fb8c0", 0.46), (MINT, 0.3)))
    for line in range(1, 9):
        s.brush(_current(line / 8, HOLLOW, VEIL), 2.2, WHITE if line % 2 else BLUE, 0.35)


def _water(s: Sketch) -> None:
    s.shape(WATER, s.linear(130, 210, 40, 460, "#5fcfc0", "#2a8fa8", "#2f5a9f", DEEP))
    with s.inside(WATER):
        s.glow(84, 244, 70, "#fff0a8", 0.65)
        s.brush(HOLLOW, [10, 26, 30, 26, 20, 8], DEEP, 0.7)
        for band in range(9):
            s.brush(_current((band + 0.5) / 9), 8, "#6fd0d0" if band % 2 else DEEP, 0.35)
        for _ in range(60):
            current = spline(_current(s.between(0, 1)), 5)
            start = int(s.between(0, 26))
            streak = current[start : start + int(s.between(7, 16))]
            s.brush(streak, s.between(0.8, 2), s.pick([WHITE, MINT, SKY, TEAL]), 0.65)
        dust(s, "60,430 22,360 44,270 110,226", 110, 14, (WHITE, MINT), 1.6)
        for x, y, turn in ((44, 396, -128), (22, 362, -100), (42, 328, -84), (50, 282, -60)):
            _fish(s, x, y, turn)
    s.line(WATER, INDIGO, 1, 0.7)


def _current(share: float, outer: str = BACK, inner: str = HOLLOW) -> list[Point]:
    return [
        (x + (inner_x - x) * share, y + (inner_y - y) * share)
        for (x, y), (inner_x, inner_y) in zip(parse(outer), parse(inner), strict=True)
    ]


def _fish(s: Sketch, x: float, y: float, turn: float) -> None:
    with s.at(x, y, turn=turn):
        s.glow(0, 0, 18, GOLD, 0.5)
        outline = "M10,0Q2,-7 -7,-1L-13,-5L-11,0L-13,5L-7,1Q2,7 10,0Z"
        s.shape(outline, s.linear(10, 0, -13, 0, "#ffe58a", GOLD, CORAL))
        s.dot(6, -0.6, 0.8, INK)


def _foam(s: Sketch, trail: str, size: float, steps: int = 2) -> None:
    """Two rows of claws, laid from the lip backwards so that each grips the one ahead."""
    stretches = list(pairwise(spline(trail, steps)))[::-1]
    for depth, scale, shade in ((0, 1, "#9fc4e8"), (9, 0.8, "#6fc8d0")):
        for (x, y), (next_x, next_y) in stretches:
            heading = math.degrees(math.atan2(next_y - y, next_x - x))
            with (
                s.at(x, y, size, heading),
                s.at(0, depth, scale * s.between(0.8, 1.15), s.between(-20, 0) + depth * 3),
            ):
                s.shape(CLAW, s.linear(-14, 0, 14, 0, (shade, 0.5), "#e4f4f5", WHITE))
                s.line(CLAW, DEEP, 0.8, 0.85)


def _horse(s: Sketch, x: float, y: float, size: float, turn: float) -> None:
    with s.at(x, y, size, turn):
        s.shape(REACHING_LEG, mix(FOAM_SHADE, WHITE, 0.25), outline=DEEP, width=1.3)
        for root_x, root_y in spline("-15,-8 -7,-29 5,-42 20,-45", 5):
            with s.at(root_x, root_y, s.between(0.7, 1.15), s.between(0, 26)):
                colour = s.pick([DEEP, BLUE, TEAL, "#3fa8b8", "#6fcfc0"])
                s.brush("3,2 -8,-4 -18,-1 -27,-5 -26,-10", [6, 7, 4, 2, 0], colour)
        s.shape(HORSE, s.linear(6, -30, -6, 22, WHITE, "#e4f0fa", FOAM_SHADE), 1, DEEP, 1.4)
        with s.inside(HORSE):
            s.brush("19,-32 14,-18 17,0", 7, FOAM_SHADE, 0.6)
            s.glow(43, -19, 10, "#9a8ab8", 0.7)
            s.glow(28, -29, 7, CORAL, 0.35)
            dust(s, "-40,10 -14,2 -2,-18", 26, 4, (BLUE,), 1.5)
        s.shape(TUCKED_LEG, s.linear(4, 0, 34, 20, (WHITE, 0), WHITE, WHITE, FOAM_SHADE))
        s.line(TUCKED_LEG, DEEP, 1.3, 0.8)
        s.brush("26,-37 29,-34.5 32,-35", 1.7, INK)
        s.dot(41.5, -22, 1, INDIGO)
        s.brush("22,-46 29,-45 33,-39", 3.8, TEAL)


def _breaker(s: Sketch, x: float, y: float, size: float) -> None:
    with s.at(x, y, size):
        swell = "M-30,8C-24,-18 -8,-34 8,-31C20,-29 22,-18 15,-14C12,-22 2,-19 3,-10C5,0 18,6 34,8Z"
        s.shape(swell, s.linear(0, -32, 0, 8, MINT, "#3f9fb0", (BLUE, 0.2)))
        s.line("M-20,2C-16,-14 -8,-24 2,-26M-11,3C-10,-8 -8,-15 -3,-21", CREAM, 0.8, 0.7)
        _foam(s, "-15,-20 -8,-27 1,-31 9,-29 15,-24", 0.5, 1)
