"""A barn owl carries a lantern, and her spread wings hold the night sky."""

from tools.art.kit.geometry import oval, parse, polyline, spline, stroke_outline
from tools.art.kit.palette import CREAM, GOLD, INDIGO, INK, PLUM, ROSE, SKY, WHITE, mix
from tools.art.kit.props import dust, leaf, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.SKY

TAWNY, UMBER = "#e3a55c", "#96583f"
# From the outermost primary to the feather beside the body: root, bend and tip.
PINIONS = (
    "66,-46 110,-66 152,-88", "68,-42 114,-52 156,-64", "68,-38 112,-39 153,-41",
    "66,-34 106,-26 143,-19", "62,-30 96,-14 129,-1", "56,-28 84,-6 111,13",
    "48,-24 71,0 92,22", "40,-20 57,4 73,28", "30,-16 43,8 54,31", "20,-10 29,10 35,32",
)  # fmt: skip
FEATHER_WIDTHS = (16, 21, 22, 21, 16, 2)
LEADING_EDGE = "12,-4 34,-22 54,-50 84,-63 126,-81"
BODY = "M-20,-14C-30,8 -22,38 -8,54H8C22,38 30,8 20,-14Z"
HOOD = "M0,-28C18,-28 28,-16 27,0C26,16 14,26 0,27C-14,26 -26,16 -27,0C-28,-16 -18,-28 0,-28Z"
FACE = "M0,-12C6,-23 22,-20 22,-3C22,11 10,19 0,24C-10,19 -22,11 -22,-3C-22,-20 -6,-23 0,-12Z"
CONSTELLATION = parse("52,4 70,-12 88,-8 102,-28 124,-34 134,-54")


def draw(s: Sketch) -> None:
    with s.at(210, 126, 0.91):
        with s.at(0, 0, turn=-7):
            _tail(s)
            for mirror in (False, True):
                with s.at(0, 0, turn=3 if mirror else 0, mirror=mirror):
                    _wing(s)
                    if mirror:
                        _moon(s)
                    else:
                        _constellation(s)
            _body(s)
            with s.at(0, -24, turn=13):
                _head(s)
        with s.at(8, 68):
            _lantern(s)
            _feet(s)


def _wing(s: Sketch) -> None:
    night = s.linear(50, -46, 116, 14, "#232a62", INDIGO, "#6a5aa8", "#d08fb0")
    for pinion in PINIONS:
        s.shape(stroke_outline(pinion, FEATHER_WIDTHS), night, outline="#b9b4e6", width=0.7)
    sky = "".join(stroke_outline(pinion, FEATHER_WIDTHS) for pinion in PINIONS)
    with s.inside(sky):
        s.glow(70, -20, 54, "#232a62", 0.9, ry=36)
        for x, y in spline("36,14 76,-6 110,-36 140,-66", 3):
            s.glow(x, y, 17, s.pick(["#6fc8d0", "#a98ae0"]), 0.3)
        dust(s, "30,14 80,-8 116,-36 146,-68", 150, 13, [CREAM, WHITE, SKY, GOLD], 1)
    edge = spline(LEADING_EDGE, 6)
    for reach, colours in ((19, [TAWNY, "#c98a5c"]), (12, [CREAM, "#f7d9a8"])):
        for index, (x, y) in reversed(list(enumerate(edge))):
            outwards = index / len(edge)
            angle = 80 - outwards * 98
            leaf(s, x, y, reach + s.between(-1, 2), angle, colours[index % 2], fullness=0.28)
    s.brush(LEADING_EDGE, [12, 9, 7, 1], s.linear(10, 0, 120, -70, TAWNY, "#f5cd8a"), outline=UMBER)
    dust(s, LEADING_EDGE, 30, 1.6, [UMBER, WHITE], 0.9)


def _moon(s: Sketch) -> None:
    s.glow(94, -18, 26, "#ffe9a8", 0.6)
    s.shape("M90,-30C108,-32 110,-6 92,-6Q87,-6 84,-10C98,-8 102,-24 90,-30Z", "#ffe9a8")
    for x, y, radius in ((58, 4, 3.5), (126, -40, 4), (72, -14, 2.4), (136, -62, 2.6)):
        spark(s, x, y, radius)


def _constellation(s: Sketch) -> None:
    s.line(polyline(CONSTELLATION), "#ffe6a0", 0.6, 0.8)
    for x, y in CONSTELLATION:
        spark(s, x, y, s.between(2.8, 4.2))


def _tail(s: Sketch) -> None:
    for turn in (-42, 42, -25, 25, -8, 8):
        with s.at(0, 32, turn=turn):
            feather = "M-4,0C-9,20 -9,40 0,42C9,40 9,20 4,0Z"
            s.shape(
                feather, s.linear(0, 10, 0, 42, UMBER, TAWNY, "#ffe2b0"), outline=UMBER, width=0.6
            )
            s.line("M-6,26q6,3 12,0M-5,34q5,3 10,0", PLUM, 1.4, 0.45)


def _body(s: Sketch) -> None:
    s.shape(BODY, s.linear(-26, 0, 26, 0, TAWNY, CREAM, WHITE, "#f2dcd4", "#bf94a4"), outline=UMBER)
    with s.inside(BODY):
        s.glow(0, 0, 28, PLUM, 0.4, ry=14)
        s.glow(0, 54, 28, GOLD, 0.7)
        for row, y in enumerate(range(10, 48, 6)):
            for x in range(-21 + row % 2 * 4, 24, 8):
                leaf(s, s.around(x, 1), s.around(y, 1), 3, 90, s.pick([UMBER, TAWNY]), 0.7)


def _head(s: Sketch) -> None:
    s.shape(HOOD, s.linear(-10, -28, 10, 26, "#f5c880", TAWNY, "#c98a6c"), outline=UMBER)
    dust(s, "-22,-13 -12,-23 0,-22 12,-23 22,-13", 36, 1.4, [WHITE, UMBER], 0.8)
    s.shape(FACE, s.radial(WHITE, WHITE, "#f7e2d4"), outline=UMBER, width=1.7)
    for mirror in (False, True):
        with s.at(0, 0, mirror=mirror):
            for turn in range(-80, 120, 22):
                with s.at(10, -2, turn=turn):
                    s.brush("5,0 8,0 11,0", 0.7, mix(TAWNY, PLUM, 0.3), 0.5)
            s.glow(8, -1, 9, TAWNY, 0.7)
            s.glow(13, 7, 7, ROSE, 0.7)
            s.shape("M5,1C5,-6 13,-7 14.5,-2C14,3 8,3 5,1Z", INK)
            s.brush("0.5,-11 3,-3 2,6", 0.9, TAWNY, 0.8)
    for x in (-10.6, 8.8):
        s.dot(x, -2.8, 1.1, WHITE)
    s.shape("M0,3Q4,7 0,15Q-4,7 0,3Z", "#eab098", outline=UMBER, width=0.6)


def _feet(s: Sketch) -> None:
    for mirror in (False, True):
        with s.at(0, 0, turn=-3, mirror=mirror):
            s.brush("10,-26 8,-12 4,0", [13, 8, 4], s.linear(0, -26, 0, -8, (CREAM, 0), CREAM))
            s.line("M14,-20Q11,-8 6,0M4,-18L2,-1", UMBER, 0.7, 0.7)
            s.line("M4,-1q-3,3 -2,6M4,-1q1,3 0.6,6M4,-1q4,2 3.4,6", UMBER, 1.5)


def _lantern(s: Sketch) -> None:
    s.glow(0, 40, 52, "#ffd469", 0.85)
    s.line(oval(0, 9, 7, 7), INK, 1.3)
    glass = "M-11,26H11L8,52H-8Z"
    s.shape(glass, s.radial(WHITE, "#ffe9a0", "#f9b040"), outline=INK, width=1.2)
    s.shape("M0,33C5,40 4,46 0,46C-4,46 -5,40 0,33Z", "#f58f3c")
    s.line("M-5.5,26L-4.4,52M5.5,26L4.4,52", UMBER, 0.7)
    iron = s.linear(-12, 0, 12, 0, "#4fa8a0", INDIGO)
    s.shape("M-14,27Q-5,22 -3,15H3Q5,22 14,27ZM-10,52H10L6,57H-6Z", iron, outline=INK, width=0.7)
    for x, y, turn in ((-30, 34, -30), (28, 50, 30)):
        for wing in (-140, -40):
            leaf(s, x, y, 7, turn + wing, "#f2c8b0", fullness=0.55)
        s.dot(x, y, 1.2, UMBER)
