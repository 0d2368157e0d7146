"""A toadstool is a bakery, and a beetle has come for the first loaf of the day."""

from tools.art.kit.geometry import blob, oval, spline
from tools.art.kit.palette import (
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
)
from tools.art.kit.props import dust, flower, grass, islet, sprig
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.GROUND

STEM = (
    "M-38,-138C-34,-108 -46,-78 -54,-46C-60,-20 -58,-2 -44,2C-24,6 10,6 26,2"
    "C40,-2 40,-22 35,-48C28,-80 14,-106 14,-142Z"
)
CAP = (
    "M-94,-122C-98,-134 -80,-146 -68,-164C-56,-186 -38,-200 -16,-200C8,-200 26,-188 40,-170"
    "C52,-156 76,-148 74,-135C54,-146 22,-146 -10,-143C-42,-141 -74,-136 -94,-122Z"
)
GILLS = "M-93,-123C-70,-152 50,-160 73,-136C58,-116 -66,-104 -93,-123Z"
WINDOW = "M-42,-28V-76H24V-28Z"
PRETZEL = "-8,8 -2,1 4,-7 10,-8 13,-1 9,8 0,11 -9,8 -13,-1 -10,-8 -4,-7 2,1 8,8"
SPOTS = (
    (-72, -146, 7), (-50, -168, 9), (-44, -147, 4), (-26, -190, 7), (4, -184, 5),
    (24, -167, 9), (52, -151, 6), (8, -152, 4), (-84, -133, 3), (36, -150, 2.6),
)  # fmt: skip
CRUST = "#8f4a34"


def draw(s: Sketch) -> None:
    with s.at(210, FEET, 0.865):
        islet(s, 0, 2, 99)
        sprig(s, -68, 2, 74, -20, TEAL)
        _stovepipe(s)
        _gills(s)
        _stem(s)
        _cap(s)
        _window(s)
        _awning(s)
        _sign(s)
        _basket(s)
        grass(s, -10, 8, 76, 30, 10)
        with s.at(68, 4):
            _beetle(s)
        for x in (-84, -34, 8, 34):
            flower(s, x, s.between(7, 13), s.between(4, 5.5))


def _stovepipe(s: Sketch) -> None:
    s.brush("18,-180 30,-190 32,-206", [8, 8, 8], s.linear(24, 0, 37, 0, "#a5b4d8", INDIGO), 1, INK)
    s.shape("M23,-205l9,-8l9,8Z", TEAL, outline=INK)
    for steam in ("36,-214 46,-220 58,-218 68,-226 62,-234", "30,-216 30,-225 40,-230 42,-237"):
        s.brush(steam, 5, "#dcc4dc", 0.85)


def _gills(s: Sketch) -> None:
    s.shape(GILLS, s.linear(0, -146, 0, -112, "#a8607c", "#f6cba8"), outline=WINE)
    with s.inside(GILLS):
        for x, y in spline("-96,-130 -80,-114 -10,-110 58,-120 78,-140", 10):
            s.line(f"M-12,-140L{x:.1f},{y:.1f}", WINE, 0.7, 0.5)


def _stem(s: Sketch) -> None:
    s.shape(STEM, s.linear(-56, 0, 40, 0, "#f0d4b8", "#fffaea", "#f8e2c4", "#c9a0b8"))
    with s.inside(STEM):
        s.glow(-12, -138, 50, PLUM, 0.7, ry=28)
        for _ in range(30):
            with s.at(s.between(-52, 34), s.between(-120, -4)):
                s.brush("0,-7 0.6,0 0,7", 0.9, "#b98a8a", 0.4)
        for row in range(3):
            for x in range(-60 + row % 2 * 6, 44, 12):
                stone = s.pick(["#e2a890", "#d9b8b8", "#efc49c"])
                s.shape(oval(x, 1 - row * 7, 5.4, 3), stone, 0.9 - row * 0.2)
    s.line(STEM, "#9a5a6c", 1, 0.8)
    s.glow(-11, -108, 18, GOLD, 0.7)
    s.shape(oval(-11, -108, 7, 7), s.radial("#fffbe0", GOLD), outline=CRUST, width=1.8)
    s.line("M-18,-108h14M-11,-115v14", CRUST, 0.9)


def _cap(s: Sketch) -> None:
    s.shape(CAP, s.linear(-30, -200, 0, -126, "#f9935a", "#e2482f", WINE))
    with s.inside(CAP):
        s.glow(70, -140, 44, PLUM, 0.6)
        s.brush("-76,-150 -58,-178 -30,-195", 5, "#ffd9a8", 0.55)
        dust(s, "-80,-136 -30,-172 20,-172 60,-146", 70, 10, [CREAM, GOLD], 0.9)
        for x, y, size in SPOTS:
            with s.at(x, y, size / 10, (x + 12) * 0.55):
                spot = blob("-11,0 -7,-6 3,-7 11,-2 8,5 -3,7")
                s.dot(1, 2.4, 11, WINE, 0.6, ry=7)
                s.shape(spot, s.linear(0, -7, 0, 8, WHITE, "#f8dcb8"))
    s.line(CAP, WINE, 1, 0.85)
    s.glow(-14, -160, 20, GOLD, 0.7)
    s.shape("M-22,-151v-11a8,9 0 0 1 16,0v11Z", "#ffdc72", outline=CRUST, width=1.6)
    s.line("M-14,-170v19M-22,-161h16", CRUST, 0.9)
    s.brush("-26,-162 -22,-171 -14,-174 -6,-171 -2,-162", 4, TEAL)
    s.line("M-24,-150h20", CREAM, 2.2)


def _loaf(s: Sketch, x: float, y: float, scale: float, turn: float = 0, long: bool = False) -> None:
    half, height = (17, 5.5) if long else (8, 9)
    with s.at(x, y, scale, turn):
        crumb = blob(
            [(-half, -2), (-half * 0.6, -height), (half * 0.6, -height), (half, -2), (0, 0)]
        )
        s.shape(crumb, s.linear(0, -height, 0, 0, "#e9a04c", "#b8623a"), outline=CRUST, width=0.7)
        for cut in (-0.5, 0, 0.5):
            with s.at(cut * half, -height * 0.62):
                s.brush("1.8,-2.4 0,-0.4 -1.4,2.4", 1.7, CREAM)


def _window(s: Sketch) -> None:
    s.glow(-9, -48, 60, "#ffd469", 0.7)
    s.shape(WINDOW, s.radial("#fffbe0", "#ffe9a0", "#f7b858"), outline=CRUST, width=2)
    s.line("M-42,-49H24", CRUST, 1.6)
    for x in (-31, -14):
        _loaf(s, x, -50, 0.95)
    for x in (3, 15):
        s.shape(f"M{x - 3},-50l-1.6,-6h9.2l-1.6,6Z", TEAL)
        s.dot(x, -57, 5, ROSE, ry=3.2)
        s.dot(x, -61, 1.5, WINE)
    _loaf(s, -23, -29, 1, long=True)
    _loaf(s, 9, -29, 1.35)
    s.shape("M-47,-29H29l-2,5H-45Z", s.linear(0, -29, 0, -24, "#5fb0a8", TEAL), outline=INK)


def _awning(s: Sketch) -> None:
    for stripe in range(9):
        top, hem = -40 + stripe * 6.6, -57 + stripe * 10.6
        fill = (("#62b8ac", TEAL), (WHITE, "#f0dcc8"))[stripe % 2]
        cloth = (
            f"M{top:.1f},-94h6.6Q{hem + 9:.1f},-84 {hem + 10.6:.1f},-74v2a5.3,5 0 0 1 -10.6,0v-2"
            f"Q{hem - 0.4:.1f},-84 {top:.1f},-94Z"
        )
        s.shape(cloth, s.linear(0, -94, 0, -68, *fill), outline=TEAL, width=0.6)
    s.line("M-57,-75H38", INDIGO, 0.7, 0.4)
    s.line("M-41,-94H20", CRUST, 2)


def _sign(s: Sketch) -> None:
    s.line("M16,-108H74q7,0 6,-5q-2,-4 -5,0M19,-98Q40,-98 46,-108", "#6a4468", 1.6)
    s.line("M56,-108v10M72,-108v10", "#6a4468", 0.8)
    with s.at(64, -89, 1.15):
        s.glow(0, 1, 24, GOLD, 0.5)
        s.brush(PRETZEL, [3, 3.6, 5.6, 3.6, 3], s.linear(0, -9, 0, 12, GOLD, "#cf763a"), 1, CRUST)
        dust(s, "10,-4 8,8 0,11 -8,8 -12,-3", 12, 0.6, [WHITE], 0.8)


def _basket(s: Sketch) -> None:
    for x, turn in ((-72, -106), (-65, -92), (-58, -78)):
        _loaf(s, x + 2, -22, 1.1, turn, long=True)
    s.shape("M-78,-15h25l-3,20q-10,3 -19,0Z", s.linear(-78, 0, -53, 0, "#d9a566", CRUST), 1, CRUST)
    s.line("M-77,-9h23M-76,-3h21M-71,-15l1,20M-65,-15v21M-59,-15l-1,20", CREAM, 0.6, 0.6)
    s.line("M-79,-15h27", WINE, 2.6)


def _beetle(s: Sketch) -> None:
    s.line("M-2,-12l-3,6l1,6h-5M6,-12l3,6l-1,6h-5M-8,-33l-9,3l-8,-6", INK, 2)
    s.shape(oval(-27, -39, 3.4, 3.4), GOLD, outline=CRUST)
    s.shape(oval(-1, -25, 11, 16), s.linear(-12, 0, 6, 0, "#e8b890", PLUM), outline=INK)
    s.line("M-11,-28h10M-11,-23h10M-9,-18h10", PLUM, 0.8)
    wing = "M-5,-42C14,-48 24,-26 17,-7C2,-10 -6,-24 -5,-42Z"
    s.shape(wing, s.linear(0, -44, 16, -8, MINT, "#3f93b0", INDIGO), outline=INK)
    s.brush("3,-40 12,-34 15,-22", 2.4, WHITE, 0.7)
    dust(s, "2,-34 7,-24 13,-14", 9, 2, [GOLD], 1.2)
    s.line("M-10,-55q-4,-10 -12,-9M-6,-56q-1,-12 -9,-15", INK, 0.9)
    s.dot(-22, -64, 1.6, CORAL)
    s.dot(-15, -71, 1.6, CORAL)
    s.shape(oval(-6, -49, 9, 8), s.linear(-14, -54, 2, -42, "#d6c4e6", "#7c70b4"), outline=INK)
    s.line("M-12,-50q2,-3 4.4,-0.4", INK, 1.1)
    s.glow(-6, -46, 4, ROSE, 0.9)
    s.line("M-13.5,-45.6q2,1.4 4,0.4", INK, 0.7)
    s.brush("-11,-41 -4,-40 3,-44", [3, 4.4, 3], CORAL)
    with s.at(1, -55, turn=22):
        s.shape("M-4,0l-1,-10h10l-1,10Z", WINE, outline=INK, width=0.6)
        s.line("M-4,-2.6h8", GOLD, 1.6)
        s.line("M-7,0h14", INK, 1.6)
    s.line("M-3,-28l-6,7l-8,-1", INK, 2)
    s.line("M-23,-13q6,-18 12,0", CRUST, 1.1)
    s.shape("M-25,-13h16l-2,9h-12Z", "#e9b466", outline=CRUST)
