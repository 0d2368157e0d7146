"""A stage between wine curtains, with footlights and a painted backdrop."""

from tools.art.kit.geometry import Point, polygon, spline
from tools.art.kit.palette import CREAM, GOLD, INK, PLUM, mix
from tools.art.kit.props import cloud, star
from tools.art.kit.scenery import band, ridge
from tools.art.kit.sketch import WIDTH, Sketch

VELVET, SHEEN, FOLD, BRASS = "#963854", "#d06c78", "#5c2448", "#e0ac5c"
BACK, APRON, TIE, PLEATS = 356, 484, 286, 5


def draw(s: Sketch) -> None:
    _backdrop(s)
    _boards(s)
    for edge in (0, WIDTH):
        with s.at(edge, 0, mirror=edge > 0):
            s.glow(10, 230, 130, INK, 0.5, ry=330)
            s.shape("M50,0H76L330,430H130Z", s.linear(0, 0, 0, 430, (CREAM, 0.2), (CREAM, 0)))
            _curtain(s)
    for x in (0, WIDTH, 105, 315, 210):
        _swag(s, x)
    for x in (52.5, 157.5, 262.5, 367.5):
        _tassel(s, x, 6, 26)
    _footlights(s)


def _backdrop(s: Sketch) -> None:
    band(s, -9, BACK, s.linear(0, 30, 0, BACK, "#4c7490", "#84aaac", "#e4d4ac"))
    for x, y in [(112, 176), (318, 140)]:
        s.line(f"M{x - 20},0V{y - 10}M{x + 20},0V{y - 10}", CREAM, 0.6, 0.35)
        cloud(s, x, y, 44, 24, "#e4e4d0", "#94b0b4", 0.55)
    for x, y in [(140, 84), (182, 118), (226, 76), (268, 102)]:
        s.line(f"M{x},0V{y}", CREAM, 0.6, 0.35)
        star(s, x, y, 4.5, "#ecdca4")
    ridge(s, 310, 90, "#6c8ca4", "#c8ccac", fade=34, peaks=8)
    for level, colour, shift in [(326, "#8cb4ac", 0), (338, "#74a0a4", 16), (350, "#5f8c9c", 5)]:
        scallops = "q14,-2 20,-13q2,11 12,13" * 15
        s.shape(f"M{-30 + shift},{level}{scallops}V{BACK + 2}H-30Z", colour, outline="#dce4cc")
    for x in range(20, WIDTH, 34):
        s.glow(s.around(x, 5), 120, 9, "#3c5478", 0.14, ry=240)


def _boards(s: Sketch) -> None:
    band(s, BACK, 510, "#a8745c")
    for board in range(-11, 11):
        tint = mix("#c89464", "#9c6660", s.between(0, 0.7))
        plank = f"M{210 + board * 20},{BACK}h20L{250 + board * 40},510h-40Z"
        s.shape(plank, tint, outline="#7c4c54", width=0.7)
    band(s, BACK, 410, s.linear(0, BACK, 0, 410, (FOLD, 0.45), (FOLD, 0)))
    s.glow(210, 430, 190, "#ffe4a8", 0.7, ry=60)


def _pleat(share: float) -> list[Point]:
    """A line down the curtain: 0 is at the wall and 1 is the inner hem."""
    gathered = [
        (-12 + 112 * share, -9),
        (-12 + 104 * share, 110),
        (-12 + 76 * share, 220),
        (-12 + 38 * share, TIE),
    ]
    hanging = [
        (-12 + 38 * share, TIE),
        (-12 + 54 * share, 350),
        (-12 + 66 * share, 452 - share * 10),
    ]
    return spline(gathered) + spline(hanging)


def _curtain(s: Sketch) -> None:
    s.glow(24, 448, 70, FOLD, 0.6, ry=16)
    s.shape(polygon(_pleat(0) + _pleat(1)[::-1]), s.linear(0, 0, 0, 450, "#7c2c4c", VELVET, VELVET))
    for pleat in range(PLEATS):
        s.brush(
            _pleat((pleat + 0.1) / PLEATS)[::2],
            [w * s.between(0.5, 1.5) for w in (9, 8, 3, 4, 6)],
            FOLD,
            0.4,
        )
        for width in (14, 8, 3):
            s.brush(
                _pleat((pleat + 0.6) / PLEATS)[::2],
                [0, width, width * 0.4, width * 0.5, width * 0.7],
                SHEEN,
                0.2,
            )
    s.brush(_pleat(1), [3, 3], BRASS)
    s.brush("-12,451 10,449 30,446 55,441", [7, 7], BRASS)
    s.brush([(-9, TIE - 10), (10, TIE + 1), (29, TIE)], [5, 6, 5], BRASS, outline=FOLD)
    _tassel(s, 24, TIE, 24)


def _swag(s: Sketch, x: float) -> None:
    with s.at(x, 0):
        s.glow(0, 36, 76, INK, 0.4, ry=34)
        s.shape("M-58,-9V10Q0,76 58,10V-9Z", s.linear(0, 0, 0, 44, FOLD, VELVET))
        for sag in (10, 22, 34):
            s.brush(
                [(-54, sag / 4), (-28, sag * 0.8), (0, sag), (28, sag * 0.8), (54, sag / 4)],
                5,
                SHEEN,
                0.55,
            )
        hem = "-55,13 -29,35 0,43 29,35 55,13"
        s.brush(hem, [2.4, 2.4], BRASS)
        for fx, fy in spline(hem):
            s.line(f"M{fx},{fy}v5", BRASS, 1.2)


def _tassel(s: Sketch, x: float, y: float, cord: float) -> None:
    s.line(f"M{x},{y}v{cord}", BRASS, 1.6)
    with s.at(x, y + cord):
        s.shape(
            "M0,-3C6,-3 4,3 2,4Q6,10 6,20H-6Q-6,10 -2,4C-4,3 -6,-3 0,-3Z",
            BRASS,
            outline=FOLD,
            width=0.5,
        )
        s.line("M-2,8l-1,11M2,8l1,11", FOLD, 0.6, 0.5)


def _footlights(s: Sketch) -> None:
    lamps = range(30, WIDTH, 60)
    for x in lamps:
        s.glow(x, APRON - 14, 40, GOLD, 0.6)
        s.glow(x, APRON - 11, 18, CREAM, 1)
    band(s, APRON, 510, FOLD)
    s.line(f"M-9,{APRON}H429", BRASS, 2.4)
    for x in lamps:
        with s.at(x, APRON + 2):
            s.shape(
                "M-6,0C-20,-8 -8,-15 0,-15C8,-15 20,-8 6,0Z", mix(BRASS, PLUM, 0.45), outline=BRASS
            )
            s.line("M0,0V-14M-2,0L-7,-12M2,0L7,-12", BRASS, 0.8)
