"""A frog king takes his bath in the lily pond, in a claw-foot tub, with his nose in the air."""

from tools.art.kit.geometry import oval, spline
from tools.art.kit.palette import (
    CREAM,
    GOLD,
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
from tools.art.kit.props import dust, flower, leaf, pool, ripples, spark
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.GROUND

TUB = (
    "M-88,-88C-66,-88 -56,-64 -10,-62C30,-60 62,-62 84,-70C78,-42 70,-15 40,-14H-36"
    "C-70,-14 -76,-56 -88,-88Z"
)
RIM = "-92,-88 -74,-85 -48,-69 -10,-62 44,-62 88,-71"
BODY = "M-64,-112C-76,-92 -70,-66 -56,-52H18C20,-82 6,-104 -10,-116Z"
HEAD = (
    "M-30,14C-35,-2 -30,-12 -24,-18C-26,-38 0,-42 3,-22C18,-20 36,-15 44,-6C48,-1 45,4 39,8"
    "C35,26 14,36 -6,34C-18,32 -27,24 -30,14Z"
)
CROWN = "M-13,0L-19,-23L-8,-13L0,-28L8,-13L19,-23L13,0Q0,4 -13,0Z"
SKIN_EDGE = "#2f6458"
GILT_EDGE = "#9a5430"


def draw(s: Sketch) -> None:
    with s.at(210, FEET, 0.94):
        pool(s, 0, 2, 96)
        ripples(s, 0, 2, 78, 10)
        _sceptre(s)
        _leg(s)
        _body(s)
        with s.at(-36, -128, turn=-27):
            _head(s)
        _foam(s)
        _tub(s)
        for x, y, radius in ((60, -64, 7), (68, -62, 5), (63, -55, 4.4), (65, -48, 2.6)):
            _suds(s, x, y, radius)
        _arm(s)
        for x, y, reach in ((-76, 8, 21), (10, 14, 17), (76, 9, 22)):
            _pad(s, x, y, reach)
        _lily(s, -77, 7, 18)
        _lily(s, 76, 8, 15)
        for x, y, radius in (
            (-88, -118, 7),
            (-95, -134, 3),
            (90, -96, 5),
            (66, -172, 9),
            (82, -196, 5),
            (58, -208, 3.4),
            (2, -196, 4),
        ):
            _bubble(s, x, y, radius)


def _skin(s: Sketch, top: float, bottom: float) -> str:
    return s.linear(0, top, 0, bottom, "#c4dc78", "#7fb860", "#3f9070")


def _toes(s: Sketch, x: float, y: float, turn: float, scale: float) -> None:
    with s.at(x, y, scale, turn):
        s.shape("M0,0L15,-9Q12,-3 19,0Q12,3 15,9Z", "#d8e08c", outline=SKIN_EDGE, width=0.5)
        for tip in ((15, -9), (19, 0), (15, 9)):
            s.brush([(-4, 0), (8, tip[1] * 0.35), tip], [6, 3, 2], "#7fb860")
            s.shape(oval(*tip, 2.3, 2.3), "#f6c070", outline=SKIN_EDGE, width=0.5)


def _sceptre(s: Sketch) -> None:
    s.brush("-6,-92 14,-92 26,-110", [12, 9, 7], _skin(s, -150, -66), outline=SKIN_EDGE)
    s.brush("24,-94 29,-122 32,-152", [2, 2.6, 2.4], TEAL)
    s.glow(32, -160, 34, "#ffd469", 0.8)
    _lily(s, 32, -150, 19)
    _toes(s, 25, -109, -56, 0.75)


def _leg(s: Sketch) -> None:
    leg = (
        "M14,-60C20,-80 32,-98 44,-98C52,-98 60,-94 66,-96L72,-110L78,-107"
        "C76,-98 74,-87 66,-86C58,-85 52,-84 48,-82C46,-72 44,-66 40,-58Z"
    )
    s.shape(leg, _skin(s, -160, -56), outline=SKIN_EDGE)
    with s.inside(leg):
        dust(s, "26,-76 42,-94 62,-92", 16, 2.4, [TEAL], 2)
    _toes(s, 75, -107, -66, 1.25)


def _body(s: Sketch) -> None:
    s.shape(BODY, _skin(s, -160, -66), outline=SKIN_EDGE)
    with s.inside(BODY):
        s.dot(-4, -76, 30, s.linear(0, -110, 0, -56, "#e6c88c", "#fff2c4"), ry=38)
        for y in (-92, -84, -76):
            s.brush([(-26, y), (-6, y + 2), (14, y - 3)], 1, "#c9934a", 0.6)
    s.brush("-52,-100 -32,-88 -12,-89 -6,-108", [3, 5, 4], WINE)
    s.shape(oval(-14, -84, 5.4, 5.4), GOLD, outline=GILT_EDGE)
    s.dot(-14, -84, 2.2, WINE)


def _head(s: Sketch) -> None:
    s.shape(oval(15, -24, 10, 11), "#8fbc68", outline=SKIN_EDGE)
    s.shape("M14,-27H24.6Q24,-21 19,-21Q15,-22 14,-27Z", "#ffe291", outline=SKIN_EDGE, width=0.6)
    s.dot(21, -25.4, 2.6, INK, ry=2.2)
    s.brush("12,-27 18,-26.6 26,-27.4", 2, INK)
    with s.at(-14, -32, turn=-8):
        s.glow(0, -14, 34, GOLD, 0.6)
        s.dot(0, -11, 12, WINE, ry=10)
        s.shape(CROWN, s.linear(-16, -24, 14, 2, "#fff0a8", GOLD, "#d98434"), outline=GILT_EDGE)
        for x, y in ((-19, -24), (0, -29), (19, -24)):
            s.shape(oval(x, y, 2.4, 2.4), CREAM, outline=GILT_EDGE, width=0.6)
        for x, colour in ((-8, TEAL), (0, WINE), (8, TEAL)):
            s.dot(x, -8, 2, colour, ry=2.6)
    s.shape(HEAD, _skin(s, -36, 40))
    with s.inside(HEAD):
        throat = "M48,-1C30,6 4,-2 -12,12C-16,22 -12,32 -6,40H48Z"
        s.shape(throat, s.linear(20, 0, 10, 36, "#fff8d8", "#f3dc9c"))
        s.brush("-2,22 14,24 30,15", 1.3, "#c9934a", 0.7)
        dust(s, "-24,-8 -26,6 -20,22", 16, 3, [TEAL], 2.2)
        dust(s, "8,-16 22,-14 32,-10", 10, 2, [CREAM, SAGE], 1)
        s.glow(-14, 0, 12, "#ff9c9c", 0.9)
    s.line(HEAD, SKIN_EDGE, 1, 0.85)
    s.brush("46,-1 28,2 6,3 -10,11", [1.4, 2.4, 2.2, 1], SKIN_EDGE)
    s.brush("-13,7 -11,11 -7,14", 1.4, SKIN_EDGE)
    s.dot(36, -7, 1.5, SKIN_EDGE, ry=1)
    s.shape(oval(-10, -22, 9, 8.6), "#ffe291", outline=SKIN_EDGE)
    s.dot(-7, -20, 4.2, INK, ry=3.2)
    s.shape("M-19.4,-21a9.4,10 0 0 1 18.8,0Z", "#a9c97f", outline=SKIN_EDGE)
    s.brush("-21,-21.6 -10,-20.6 1,-21.6", 2.2, INK)


def _foam(s: Sketch) -> None:
    for x, y in spline("-80,-88 -58,-76 -30,-66 4,-68 34,-66 58,-69 76,-73", 3):
        _suds(s, x, y - s.between(0, 4), s.between(5, 10))
        for _ in range(2):
            _suds(s, x + s.between(-5, 5), y - s.between(0, 10), s.between(2, 4.4))


def _suds(s: Sketch, x: float, y: float, radius: float) -> None:
    shade = s.pick(["#b4bce4", SKY, "#e6bcd8"])
    suds = s.linear(x, y - radius, x, y + radius, WHITE, WHITE, shade)
    s.shape(oval(x, y, radius, radius), suds, outline="#a9acd8", width=0.5)


def _tub(s: Sketch) -> None:
    s.shape(TUB, s.linear(-30, -76, -16, -8, "#fbd0c4", "#ee98a0", "#b05c8c"), outline=WINE)
    with s.inside(TUB):
        s.glow(80, -40, 40, PLUM, 0.5)
        s.brush("-74,-70 -66,-44 -50,-26", 5, WHITE, 0.55)
        for side in (-1, 1):
            for step, (x, y) in enumerate(
                spline([(6, -36), (6 + side * 24, -33), (6 + side * 50, -44)], 4)
            ):
                for fan in (-36, 36):
                    leaf(s, x, y, 10 - step * 0.5, 90 - side * (84 + step * 4) + fan, CREAM, 0.9)
        s.line("M-64,-24Q0,-14 68,-24", GOLD, 1.6)
    s.shape(oval(6, -37, 11, 12), TEAL, outline=GOLD, width=2.6)
    flower(s, 6, -37, 8)
    s.brush(RIM, [5, 7, 7, 5], CREAM, outline=PLUM)
    for x in (-44, 46):
        with s.at(x, -20, mirror=x < 0):
            claw = "M-10,-2C-8,-12 10,-14 11,-3C12,4 6,8 8,14C16,14 18,22 13,23H1C-4,18 2,8 -10,-2Z"
            s.shape(claw, s.linear(0, -12, 0, 24, "#ffe291", GOLD, "#c9803c"), outline=GILT_EDGE)
            s.line("M-4,-6l6,10M2,-8l2,11M7,-6l-1,9M5,18v5M9,18l1,5", GILT_EDGE, 0.7)


def _arm(s: Sketch) -> None:
    arm = (
        "M-52,-96C-62,-96 -72,-84 -72,-74C-70,-64 -54,-62 -42,-56L-38,-63"
        "C-46,-68 -54,-72 -58,-76C-50,-80 -44,-86 -44,-90"
    )
    s.shape(arm, _skin(s, -104, -16), outline=SKIN_EDGE)
    _toes(s, -41, -60, 52, 0.9)


def _pad(s: Sketch, x: float, y: float, reach: float) -> None:
    with s.at(x, y, reach / 20):
        pad = "M0,0L10,6C-26,11 -28,-7 0,-6C18,-7 25,0 17,4Z"
        s.shape(pad, s.linear(0, -6, 0, 7, "#a9c97f", "#3f8a68"), outline=TEAL)


def _lily(s: Sketch, x: float, y: float, size: float) -> None:
    for angles, colour in (
        ((-150, -112, -68, -30), "#dc608c"),
        ((-172, -8, -130, -50, -90), ROSE),
        ((-108, -72), CREAM),
    ):
        for angle in angles:
            length = size * (0.7 if colour == CREAM else 1)
            leaf(s, x, y, length, angle, mix(colour, CREAM, s.between(0, 0.3)), fullness=0.34)
    s.dot(x, y - 2, size * 0.16, GOLD)


def _bubble(s: Sketch, x: float, y: float, radius: float) -> None:
    film = s.radial((SKY, 0.1), (MINT, 0.25), (ROSE, 0.7))
    s.shape(oval(x, y, radius, radius), film, outline="#8f90c8", width=0.6)
    spark(s, x - radius * 0.35, y - radius * 0.35, radius * 0.32, WHITE)
