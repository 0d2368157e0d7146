"""The Street Market in the morning."""

from functools import partial

from tools.art.career_map import props
from tools.art.career_map.props import EDGE, PAINTS, Piece, arch, box, row, shadow, solid, window
from tools.art.career_map.road import scatter
from tools.art.kit.geometry import blob, oval, polygon, polyline, spline
from tools.art.kit.palette import BLUE, CORAL, CREAM, GOLD, PLUM, ROSE, TEAL, WHITE, WINE, mix
from tools.art.kit.props import dust
from tools.art.kit.sketch import Sketch

MEADOW = "-20,346 90,346 200,356 320,352 420,350 480,336 530,312 600,304 790,308 900,308"
SQUARE = "-30,404 120,400 260,396 400,400 480,420 500,500 440,580 -30,580"
# Where each stands, its height to the eaves, its wall and its roof.
HOUSES = [
    (10, 418, 46, "#f8d488", CORAL),
    (43, 412, 36, "#f4a8a8", TEAL),
    (76, 408, 46, "#fff0d4", WINE),
    (110, 406, 32, "#a8d8c8", CORAL),
    (178, 402, 28, "#fcdc98", "#5878b8"),
    (211, 404, 36, "#f4b0a0", PLUM),
    (245, 400, 28, "#b8d0ec", CORAL),
    (338, 400, 30, "#fff0d4", TEAL),
    (371, 404, 36, "#f8c078", WINE),
]


def ground(s: Sketch) -> None:
    meadow = polygon([*spline(MEADOW), (900, 560), (-20, 560)])
    s.shape(meadow, s.linear(0, 305, 0, 430, "#80b878", "#b4d484", "#c8dc90"))
    dust(s, "280,374 420,366 520,350 660,380 740,340", 240, 16, [CREAM, GOLD, "#68a870"], 1.3)
    s.shape(blob(SQUARE), s.linear(0, 400, 40, 560, "#fce0ac", "#f8c8a0", "#e8a8a0"))
    s.glow(120, 440, 170, "#ffe8b0", 0.5, ry=50)
    for course, y in enumerate(range(406, 552, 6)):
        for x in range(course % 2 * 5, 470, 10):
            if s.between(0, 1) < 0.6:
                tint = s.pick([WHITE, "#e09070", "#c88088", "#b090b8"])
                s.dot(s.around(x, 0.8), y, s.between(3.2, 4.4), tint, 0.26, ry=2.1)
    _chalk(s)


def pieces(s: Sketch) -> list[Piece]:
    return [
        *(
            (x, y, 1, partial(_house, height=height, plaster=plaster, roof=roof))
            for x, y, height, plaster, roof in HOUSES
        ),
        (144, 403, 1, _clock_tower),
        (176, 458, 1, _fountain),
        *row("224,544", 1, _flower_tub),
        (399, 512, 1, _balloons),
        (34, 460, 1.05, partial(_stall, colour=CORAL)),
        (98, 440, 0.95, partial(_stall, colour=TEAL)),
        (240, 436, 0.85, partial(_stall, colour=WINE)),
        (304, 507, 1.05, partial(_stall, colour=BLUE)),
        (356, 513, 0.85, partial(_stall, colour=CORAL)),
        *row("278,392 404,412", 1.25, partial(props.tree, foliage=props.BLOSSOM, fruit=WHITE)),
        *row("304,384 394,380 226,372 60,368 418,384", 1, props.tree),
        *row("2,566", 1.3, partial(props.tree, fruit=CORAL)),
        *row("66,452 136,446 214,452 204,424 128,424 332,420 274,512", 1.05, props.person),
        *row("142,528 398,428", 1.05, props.easel),
        *row("78,532 208,526 8,476", 1, props.person),
        *row(scatter(s, (262, 386, 320, 400), 4), 0.9, partial(props.bush, blooms=[ROSE, CREAM])),
    ]


def bunting(s: Sketch) -> None:
    for string in (
        "-4,384 36,398 76,380",
        "76,380 110,392 144,372",
        "144,372 196,392 245,378",
        "245,378 292,392 338,376",
    ):
        curve = spline(string, 5)
        s.line(polyline(curve), EDGE, 0.6)
        for index, (x, y) in enumerate(curve[1:-1]):
            flag = f"M{x - 3:.1f},{y:.1f}h6l-3,7Z"
            s.shape(flag, PAINTS[index % 5], outline=CREAM, width=0.5)


def _house(s: Sketch, height: float, plaster: str, roof: str) -> None:
    h, peak = height, s.between(19, 25)
    shadow(s, 20)
    with s.at(0, 0, turn=s.between(-4.5, 4.5)):
        solid(s, f"M11,1L19,-3L21,{-h - 3}L13,{-h}Z", mix(plaster, PLUM, 0.35), 20)
        solid(s, box(11, -h - 10, 5, 15), "#d88870", 14)
        with s.at(11, -h - 26):
            s.brush("0,0 2,-5 -1,-10 6,-16", [1, 3, 4, 0], WHITE, 0.55)
        solid(s, f"M-12,1L-14,{-h}L-1,{-h - peak}L13,{-h}L11,1Z", plaster, 14, 0.1)
        slope = f"M-1,{-h - peak}l9,-1Q13,{-h - 10} 24,{-h - 2}L14,{-h + 2}Q4,{-h - 9} -1,"
        solid(s, f"{slope}{-h - peak}Z", roof, 22)
        s.brush([(-17, -h + 3), (-8, -h - peak * 0.42), (-0.5, -h - peak)], [3, 3.4, 3], roof)
        s.line(f"M-13,{-h + 1}H12M-12,-15H11", "#9c5c50", 1, 0.7)
        s.dot(-1, -h - 6, 2.3, "#5878a8")
        for sill in range(int(-h) + 12, -14, 13):
            for x in (-6.5, 5):
                window(s, x, sill, 5.4, 8, "#5878a8")
                dust(s, [(x - 3, sill + 1), (x + 3, sill + 1)], 6, 0.6, [CORAL, "#58a068"], 1.4)
        s.shape(arch(-5, 1, 7, 12), roof, outline=EDGE, width=0.6)
        window(s, 5, -4, 6, 7, "#5878a8")


def _clock_tower(s: Sketch) -> None:
    shadow(s, 16)
    solid(s, "M-12,0Q-8,-30 -10,-56H12Q12,-30 13,0Z", "#fce4c0", 12, 0.4)
    solid(s, "M-14,-55Q-2,-64 3,-86Q5,-64 16,-55Z", TEAL, 14)
    s.shape(oval(1, -44, 7, 7), WHITE, outline=WINE, width=1.3)
    s.line("M1,-49v5l-3.4,2", EDGE, 1)
    s.shape(arch(0.5, 0, 12, 18), "#84588c", outline=EDGE)
    s.dot(3, -86, 1.8, GOLD)


def _stall(s: Sketch, colour: str) -> None:
    shadow(s, 24)
    s.shape(box(0, -8, 38, 18), mix(colour, EDGE, 0.7), 0.75)
    s.line("M-19,0V-26M19,0V-26", "#8c5440", 1.6)
    solid(s, box(0, 0, 40, 9), "#d89860", 20)
    s.line("M-20,-3H20M-20,-6H20", "#8c5440", 0.5, 0.6)
    for x in (-12, 0, 12):
        props.canvas(s, x, s.between(-9, -7), 10)
    for stripe in range(7):
        top, hem = -17.5 + stripe * 5, -24.5 + stripe * 7
        cloth = CREAM if stripe % 2 else colour
        fill = s.linear(0, -37, 0, -19, mix(cloth, CREAM, 0.3), cloth, mix(cloth, PLUM, 0.2))
        s.shape(f"M{top},-37h5L{hem + 7},-25v2a3.5,3.2 0 0 1 -7,0v-2Z", fill, 1, EDGE, 0.4)


def _fountain(s: Sketch) -> None:
    stone = "#f4e8dc"
    shadow(s, 26)
    solid(s, "M-25,-6v6a25,8 0 0 0 50,0v-6Z", "#dcc8d0", 25, 0.45)
    s.shape(oval(0, -6, 25, 8), stone, outline=EDGE, width=0.6)
    s.dot(0, -6, 21, s.linear(0, -12, 0, 0, "#3c9cb8", "#90dcdc"), ry=5.8)
    solid(s, "M-4,-5Q0,-12 -2,-18Q-12,-18 -13,-23H13Q12,-18 2,-18Q0,-12 4,-5Z", stone, 12, 0.45)
    s.dot(0, -23, 12, "#68c4d4", ry=2.6)
    s.brush("0,-23 0,-32 0,-42", [3, 2, 3, 0], "#d8f4f8", outline="#58b0cc")
    for side in (False, True):
        with s.at(0, 0, mirror=side):
            for jet in ("0,-34 5,-41 10,-35 11,-24", "11,-23 16,-19 18,-6"):
                s.brush(jet, 2.8, "#58b8d4")
                s.brush(jet, 1.2, WHITE)


def _flower_tub(s: Sketch) -> None:
    solid(s, "M-6,0L-8,-7H8L6,0Z", TEAL, 8)
    with s.at(0, -7):
        props.bush(s, blooms=[CORAL, WHITE, GOLD])


def _balloons(s: Sketch) -> None:
    for x, y, colour in ((-3, -33, BLUE), (8, -34, GOLD), (2, -28, CORAL), (11, -26, TEAL)):
        s.line(f"M3,-8L{x},{y}", EDGE, 0.4)
        s.dot(
            x, y, 4, s.linear(x - 3, y - 4, x + 1, y + 1, mix(colour, WHITE, 0.6), colour), ry=4.6
        )
    props.person(s)


def _chalk(s: Sketch) -> None:
    s.glow(108, 536, 46, "#8c78b0", 0.5, ry=20)
    s.glow(172, 542, 44, "#8c78b0", 0.5, ry=12)
    for index, colour in enumerate(("#e85868", "#ffe060", "#68c898", "#5898dc")):
        r = 20 - index * 3.6
        s.line(f"M{108 - r},540a{r},{r * 0.7} 0 0 1 {2 * r},0", colour, 2.2, 0.8)
    s.line(oval(50, 540, 6, 3.6), CORAL, 1.6, 0.8)
    s.line("M38,540h3M59,540h3M42,535l2,1M58,535l-2,1M50,533v1M42,545l2,-1", CORAL, 1.3)
    for x, y in ((152, 542), (163, 541), (174, 544), (175, 538), (186, 541)):
        s.line(f"M{x},{y}h10l2,-5h-10Z", WHITE, 1, 0.85)
