"""A tall wave curls over, and its foam gallops off as white horses."""

from tools.art.kit.geometry import parse, spline
from tools.art.kit.palette import BLUE, CORAL, CREAM, GOLD, INDIGO, INK, MINT, SKY, TEAL, WHITE, mix
from tools.art.kit.props import dust, pool, ripples, spark
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.EDGE
SCALE = 0.86

FOAM_SHADE = "#b4c4e6"
WATER = (
    "M-12,468V250C-6,170 30,104 96,98C150,94 190,130 186,176C184,204 160,220 140,212"
    "C124,204 126,184 140,182C140,166 120,160 102,172C64,196 48,260 52,326"
    "C54,390 80,440 136,462C90,468 30,468 -12,468Z"
)
# The currents run between these two lines, from the trough up into the curl.
BACK = "-30,468 -26,370 -14,250 22,146 96,98 166,118 185,180 152,214"
HOLLOW = "134,464 60,380 53,270 76,200 108,169 130,167 142,182 136,196"
CREST = "-6,222 22,146 60,110 104,98 152,110 182,148 182,190 158,213 136,206 136,186"
HORSE = (
    "M-44,6C-36,-2 -26,-5 -15,-11C-10,-30 3,-47 20,-47L22,-55L26,-46C32,-42 38,-32 44,-24"
    "C47,-19 42,-14 38,-16C34,-18 33,-22 28,-23C24,-23 20,-26 19,-30C16,-22 20,-12 21,-3"
    "C22,8 14,17 2,18C-14,22 -34,20 -44,6Z"
)
TUCKED_LEG = "M4,0C14,0 26,3 35,4Q40,5 39,10L35,24L36,28L29,33L28,26L31,22L33,11C24,13 12,16 4,15"
REACHING_LEG = "M10,-6C20,-8 30,-10 39,-12Q43,-12 45,-9L55,1L60,2L61,10L54,6L52,3L40,-5L14,8Z"


def draw(s: Sketch) -> None:
    with s.at(-16, FEET * (1 - SCALE), SCALE):
        _wave(s)


def _wave(s: Sketch) -> None:
    pool(s, 56, FEET + 2, 86)
    dust(s, "20,90 60,44 110,30 200,60 250,110 250,210 190,260", 70, 7, (WHITE, SKY, MINT), 1.8)
    _horse(s, 66, 100, 0.85, -30)
    _water(s)
    _foam(s, CREST, 150, 7)
    _horse(s, 138, 88, 1.08, -14)
    _horse(s, 204, 152, 1.08, 16)
    _foam(s, "20,146 50,118 86,108 120,110 152,126 166,152 182,172", 150, 6)
    dust(s, "150,218 148,250 136,290", 50, 6, (WHITE, SKY, MINT), 2)
    for x, y, size in ((42, 452, 1.2), (92, 460, 0.9), (126, 464, 0.55)):
        _breaker(s, x, y, size)
    ripples(s, 66, FEET + 6, 66, 12)
    spark(s, 210, 66, 5)
    spark(s, 112, 250, 4)


def _water(s: Sketch) -> None:
    s.shape(WATER, s.linear(130, 110, 10, 460, "#6fcfc0", "#2f93a8", "#35609f", INDIGO))
    with s.inside(WATER):
        s.glow(76, 170, 80, "#fff0a8", 0.7)
        s.brush(HOLLOW, [16, 30, 26, 22, 18, 8], INDIGO, 0.5)
        for band in range(7):
            colour = MINT if band % 2 else INDIGO
            s.brush(_current((band + 0.5) / 7), 9, colour, 0.28)
        for _ in range(60):
            current = spline(_current(s.between(0, 1)), 5)
            start = int(s.between(0, 26))
            streak = current[start : start + int(s.between(7, 16))]
            s.brush(streak, s.between(0.8, 2), s.pick([WHITE, MINT, SKY, TEAL]), 0.65)
        dust(s, "30,400 22,290 50,180 110,130", 110, 14, (WHITE, MINT), 1.6)
        for x, y, turn in ((38, 350, -98), (36, 298, -86), (43, 244, -74), (62, 192, -56)):
            _fish(s, x, y, turn)
    s.line(WATER, INDIGO, 1, 0.7)


def _current(share: float) -> list[tuple[float, float]]:
    return [
        (x + (inner_x - x) * share, y + (inner_y - y) * share)
        for (x, y), (inner_x, inner_y) in zip(parse(BACK), parse(HOLLOW), strict=True)
    ]


def _fish(s: Sketch, x: float, y: float, turn: float) -> None:
    with s.at(x, y, turn=turn):
        s.glow(0, 0, 18, GOLD, 0.5)
        outline = "M10,0Q2,-7 -7,-1L-13,-5L-11,0L-13,5L-7,1Q2,7 10,0Z"
        s.shape(outline, s.linear(10, 0, -13, 0, "#ffe58a", GOLD, CORAL))
        s.dot(6, -0.6, 0.8, INK)


def _foam(s: Sketch, trail: str, count: int, spread: float) -> None:
    curve = spline(trail, 12)
    s.brush(trail, spread * 2.4, "#e4eef5")
    for _ in range(count):
        x, y = s.pick(curve)
        with s.at(
            s.around(x, spread / 2), s.around(y, spread / 2), s.between(0.5, 1.1), x / 2 - 50
        ):
            curl = "M-9,3C-7,-6 4,-8 8,-2C10,2 6,6 3,3C6,1 3,-2 0,0C-3,2 -5,4 -9,3Z"
            s.shape(curl, s.pick([WHITE, WHITE, CREAM, "#d4e8ee"]), outline=BLUE, width=0.4)


def _horse(s: Sketch, x: float, y: float, size: float, turn: float) -> None:
    with s.at(x, y, size, turn):
        s.shape(REACHING_LEG, mix(FOAM_SHADE, WHITE, 0.45), outline=INDIGO, width=0.7)
        for root_x, root_y in spline("-15,-8 -7,-29 5,-42 20,-45", 5):
            with s.at(root_x, root_y, s.between(0.7, 1.15), s.between(0, 26)):
                colour = s.pick([WHITE, SKY, MINT, "#e4eef5"])
                s.brush("3,2 -8,-4 -18,-1 -27,-5 -26,-10", [6, 7, 4, 2, 0], colour, outline=BLUE)
        s.shape(HORSE, s.linear(6, -30, -6, 22, WHITE, "#fffaf0", FOAM_SHADE), 1, INDIGO, 0.7)
        with s.inside(HORSE):
            s.brush("19,-32 14,-18 17,0", 7, FOAM_SHADE, 0.6)
            s.glow(43, -19, 10, "#9a8ab8", 0.7)
            s.glow(28, -29, 7, CORAL, 0.35)
            dust(s, "-40,10 -14,2 -2,-18", 26, 4, (SKY,), 1.6)
        s.shape(TUCKED_LEG, s.linear(4, 0, 34, 20, (WHITE, 0), WHITE, WHITE, FOAM_SHADE))
        s.line(TUCKED_LEG, INDIGO, 0.7, 0.7)
        s.brush("26,-37 29,-34.5 32,-35", 1.7, INK)
        s.dot(41.5, -22, 1, INDIGO)
        s.brush("22,-46 29,-45 33,-39", 3.4, SKY)


def _breaker(s: Sketch, x: float, y: float, size: float) -> None:
    with s.at(x, y, size):
        swell = "M-30,8C-24,-18 -8,-34 8,-31C20,-29 22,-18 15,-14C12,-22 2,-19 3,-10C5,0 18,6 34,8Z"
        s.shape(swell, s.linear(0, -32, 0, 8, MINT, "#3f9fb0", (BLUE, 0.2)))
        s.line("M-20,2C-16,-14 -8,-24 2,-26M-11,3C-10,-8 -8,-15 -3,-21", CREAM, 0.8, 0.7)
        dust(s, "-14,-22 0,-31 14,-28 17,-17", 60, 1.6, [WHITE], 2.4)
