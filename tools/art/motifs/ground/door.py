"""A door stands open among roses with no house around it, and night spills down its steps."""

import math

from tools.art.kit.geometry import blob, oval, polyline, spline
from tools.art.kit.palette import (
    BLUE,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    PLUM,
    ROSE,
    SAGE,
    SKY,
    TEAL,
    WHITE,
    WINE,
    mix,
)
from tools.art.kit.props import dust, grass, islet, leaf, spark, star
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.GROUND

FRAME = "M-44,-36V-168a44,44 0 0 1 88,0V-36Z"
LEAF = "M-33,-38V-168C-35,-196 -72,-212 -78,-170V-26Z"
NIGHT = (
    "M-33,-38V-168a33,33 0 0 1 66,0V-42C33,-36 41,-38 42,-33V-27C44,-23 53,-26 54,-20V-14"
    "C56,-9 66,-12 67,-6C68,0 92,-2 97,7C100,15 76,14 66,18C50,24 30,18 14,19"
    "C-2,20 -20,16 -12,10C-6,6 4,6 2,0V-9C0,-14 -9,-10 -10,-15V-22C-12,-27 -21,-23 -22,-28V-33"
    "C-24,-38 -31,-34 -33,-38Z"
)
MORTAR = "#8a6488"


def draw(s: Sketch) -> None:
    with s.at(210, FEET, 0.79):
        islet(s, -8, 2, 88)
        _steps(s)
        _frame(s)
        _night(s)
        _leaf(s)
        _roses(s)
        _lamp(s)
        grass(s, -62, 6, 26, 24, 16)


def _steps(s: Sketch) -> None:
    for half, top in ((68, -12), (58, -25), (49, -38)):
        riser = f"M{-half},{top + 3}H{half}v11Q0,{top + 17} {-half},{top + 14}Z"
        s.shape(riser, s.linear(-half, 0, half, 0, "#e6c4b4", "#a88cb4"), outline=MORTAR)
        tread = f"M{-half + 4},{top - 1}H{half - 4}l6,5Q0,{top + 7} {-half - 2},{top + 4}Z"
        s.shape(tread, CREAM, outline=MORTAR)
        s.line(f"M{-half + 14},{top + 5}v9m19,-8v9", MORTAR, 0.7, 0.7)


def _frame(s: Sketch) -> None:
    s.shape(FRAME, s.linear(-44, -200, 44, -40, CREAM, "#f3d4bc", "#c4a0bc"), outline=MORTAR)
    for angle in range(-90, 91, 20):
        with s.at(0, -168, turn=angle):
            s.line("M0,-33V-44", MORTAR, 0.8, 0.8)
    for y in range(-152, -40, 16):
        s.line(f"M-44,{y}h11M33,{y}h11", MORTAR, 0.8, 0.8)


def _night(s: Sketch) -> None:
    sky = s.linear(0, -200, 0, 22, "#272560", INDIGO, "#6658b0", "#3d4a9c", "#2d2c70")
    s.shape(NIGHT, sky)
    with s.inside(NIGHT):
        s.glow(14, -92, 44, "#e88cb4", 0.65)
        s.glow(-14, -60, 36, "#5fc4cc", 0.65)
        s.glow(44, 8, 44, "#b47bd0", 0.7, ry=12)
        for course in (
            "20,-124 -8,-92 -4,-56 14,-30 32,-6 70,8",
            "-20,-60 -10,-36 10,-14 22,6 4,13",
        ):
            s.brush(course, 9, SKY, 0.2)
            s.brush(course, 1.2, CREAM, 0.5)
        for fold in ("-22,-33 10,-31 42,-33", "-10,-20 22,-18 54,-20", "2,-7 34,-5 67,-7"):
            s.brush(fold, 3, "#b4c4f4", 0.55)
        dust(s, "0,-190 0,-120 0,-50 26,-14 50,12", 190, 17, [CREAM, SKY, WHITE], 0.9)
        dust(s, "20,-124 -8,-92 -4,-56 14,-30 32,-6 80,8", 130, 4, [CREAM, GOLD], 1)
        s.glow(2, -158, 38, "#ffe9a8", 0.7)
    s.line(NIGHT, "#b4b4ec", 1, 0.85)
    moon = "M6,-176C-20,-176 -22,-140 2,-139C10,-139 16,-143 19,-150C0,-142 -9,-166 6,-176Z"
    s.shape(moon, s.linear(10, -170, -12, -142, "#fffbe6", "#ffd469"))
    for x, y, size in (
        (-18, -120, 4),
        (20, -178, 2.6),
        (20, -66, 3.6),
        (-8, -44, 3),
        (46, -10, 3),
        (12, 11, 3.4),
    ):
        spark(s, x, y, size)
    for x, y, size in (
        (14, -108, 4.6),
        (-10, -78, 3.6),
        (22, -26, 5),
        (42, 9, 6),
        (76, 6, 4.4),
        (66, -34, 4),
        (82, -18, 3),
    ):
        star(s, x, y, size, "#ffdc72")


def _leaf(s: Sketch) -> None:
    with s.at(-3.4, 0.4):
        s.shape(LEAF, "#1f5560", outline=INK)
    s.shape(LEAF, s.linear(-78, -190, -30, -40, "#9fdcc4", "#4fa8a4", TEAL), outline=INK)
    for panel in ("M-41,-112V-164C-43,-184 -66,-194 -70,-166V-109Z", "M-41,-97V-49L-70,-41V-93Z"):
        s.shape(panel, TEAL, 0.45, outline=CREAM, width=1)
    s.glow(-56, -150, 20, GOLD, 0.5)
    s.shape(oval(-56, -150, 8, 14), s.radial("#fffbe0", GOLD), outline=INK)
    s.line("M-56,-164v28M-64,-149l16,-2", WINE, 0.9)
    for angle in range(0, 360, 60):
        leaf(s, -56, -70, 10, angle + 30, CREAM, 0.75, 0.24)
    s.shape(oval(-71, -101, 3.8, 3.8), s.radial(CREAM, GOLD), outline="#9a5430")
    for y in (-160, -56):
        s.brush([(-32, y), (-46, y + 1)], [5, 1.4], GOLD, outline="#9a5430")


def _rose(s: Sketch, x: float, y: float, radius: float) -> None:
    colour = s.pick(["#e2506a", "#ee7a8c", "#f8b0a8"])
    with s.at(x, y, radius / 10, s.between(0, 360)):
        for petal in range(5):
            angle = petal * math.tau / 5
            lobe = oval(round(math.cos(angle) * 5, 1), round(math.sin(angle) * 5, 1), 5.6, 5.6)
            s.shape(lobe, mix(colour, WINE, petal * 0.07), outline=WINE, width=0.7)
        s.shape(blob("-6,0 -2,-6 5,-4 6,3 -1,6"), mix(colour, CREAM, 0.35), outline=WINE, width=0.7)
        s.line("M0,0c2,-2 3,2 0,3c-5,0 -4,-7 1,-6", WINE, 1, 0.85)


def _roses(s: Sketch) -> None:
    for trail, blooms in (
        ("58,-24 44,-62 48,-100 41,-140 44,-178 24,-208 -8,-214 -38,-202", 11),
        ("-72,2 -86,-14 -84,-40", 3),
    ):
        vine = spline(trail, 12)
        s.line(polyline(vine), mix(TEAL, PLUM, 0.4), 1.8)
        for x, y in vine:
            green = s.pick([TEAL, SAGE, "#3f8a68", "#a9c97f"])
            spot = s.around(x, 2), s.around(y, 2)
            leaf(s, *spot, s.between(9, 15), s.between(0, 360), green, fullness=0.42)
        for bloom in range(blooms):
            x, y = vine[int(((bloom + 0.6) / blooms) ** 0.8 * (len(vine) - 1))]
            _rose(s, x + s.between(-3, 4), y + s.between(-3, 3), s.between(6.4, 9.6))
    for x, y in ((72, -96), (80, -70), (-40, -14), (-28, 8)):
        leaf(s, x, y, 6, s.between(0, 360), ROSE, fullness=0.55)


def _lamp(s: Sketch) -> None:
    s.line("M48,-160C58,-178 76,-178 76,-164V-158", mix(BLUE, INK, 0.4), 1.6)
    with s.at(76, -144):
        s.glow(0, 0, 32, "#ffd469", 0.85)
        s.shape("M-6,-7C-10,0 -7,9 0,9C7,9 10,0 6,-7Z", s.radial("#fffef0", GOLD), outline=WINE)
        s.shape("M-8,-6Q-2,-9 0,-15Q2,-9 8,-6ZM-4,8H4L0,13Z", TEAL, outline=INK, width=0.5)
