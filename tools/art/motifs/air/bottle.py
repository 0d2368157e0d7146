"""A ship escapes from its bottle on a wave, and leaves a lit home behind."""

from tools.art.kit.palette import (
    BLUE,
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    MINT,
    PLUM,
    ROSE,
    SAGE,
    SKY,
    TEAL,
    WHITE,
    WINE,
)
from tools.art.kit.props import dust, house, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.AIR

SEA, TIMBER = "#3f9fb0", "#6f3a44"
TILT = -28

GLASS = (
    "M-48,-30H4C24,-30 26,-11 40,-10H62V10H40C26,11 24,30 4,30H-48"
    "C-57,30 -58,24 -58,18Q-55,0 -58,-18C-58,-24 -57,-30 -48,-30Z"
)
WAVE = (
    "M-8,30C8,20 16,6 38,0C58,-6 80,-16 100,-6C118,4 120,28 104,36C94,40 86,32 91,24"
    "C80,22 74,36 80,48C82,56 88,62 96,69C82,73 64,68 54,56C40,40 20,34 -2,43Z"
)
CURRENTS = (
    "-4,33 20,16 52,5 86,-6 108,8 106,26",
    "-2,36 24,22 56,15 84,4 101,13 98,26",
    "0,38 28,28 58,25 78,15 92,16",
    "4,39 32,33 56,40 72,58 96,65",
    "50,31 66,36 74,50 88,61",
)
STREAMS = ("0,38 28,40 46,66 70,84 96,80", "0,40 22,44 34,66 46,88 62,98")
CURL = (
    "M-22,4C-18,-14 -8,-26 5,-24C14,-23 18,-14 12,-10C9,-16 0,-14 1,-6C2,0 10,3 22,1"
    "C10,12 -10,12 -22,4Z"
)
HULL = "M-42,-22L-24,-20L-22,-13Q4,-9 26,-16L42,-20C38,-6 30,5 18,6H-26C-36,2 -40,-10 -42,-22Z"
SAIL = "M-13,0H13C19,7 19,16 15,24Q2,18 -13,24C-8,16 -8,8 -13,0Z"


def draw(s: Sketch) -> None:
    with s.at(208, 230, 0.97):
        s.glow(44, -50, 84, "#ffd98f", 0.6)
        with s.at(-58, 65, turn=TILT):
            _bottle(s)
        with s.at(46, -5, 1.05, -11):
            _ship(s)
        _wave(s)
        with s.at(-58, 65, turn=TILT):
            _neck(s)
        _cork(s)
        for x, y, scale in ((-32, -52, 1), (-56, -32, 0.7)):
            with s.at(x, y, scale, -14):
                s.brush("-11,-2 -5,-5 0,0", 2.4, BLUE)
                s.brush("0,0 5,-6 12,-4", 2.4, BLUE)
        spark(s, 104, -84, 6, GOLD)


def _bottle(s: Sketch) -> None:
    s.shape(GLASS, MINT, 0.8)
    with s.inside(GLASS):
        with s.at(0, 0, turn=-TILT):
            _home(s)
        s.line(GLASS, MINT, 6, 0.7)
        s.brush("-50,-23 -20,-24 8,-23 26,-12", 4, WHITE, 0.75)
        s.brush("-44,24 -20,25 6,24", 2, WHITE, 0.5)
        s.brush("-50,-20 -48,0 -50,22", 2.5, WHITE, 0.4)
    s.line(GLASS, TEAL, 1.3, 0.9)


def _home(s: Sketch) -> None:
    s.shape("M-70,-46H70V16H-70Z", s.linear(0, -36, 0, 14, "#7f84c4", ROSE, "#ffe0a0"))
    s.glow(4, 8, 30, "#fff0a8", 0.9)
    s.dot(4, 8, 8, "#fffbe0")
    dust(s, "-40,-8 -10,-22 20,-24", 20, 5, [CREAM], 0.9)
    s.shape("M-60,18C-48,4 -22,2 -8,16Z", s.linear(0, 4, 0, 16, SAGE, TEAL))
    s.brush("-43,10 -43,2 -42,-8", [5, 7, 0], TEAL)
    house(s, -29, 8, 16, 13, CREAM, CORAL, 10)
    tide = "M-70,16Q-54,11 -40,15T-10,13C16,12 26,-18 60,-34V60H-70Z"
    s.shape(tide, s.linear(14, -4, -14, 48, "#6fc8c4", SEA, INDIGO))
    s.brush("-56,15 -30,16 -6,13 22,-4 52,-28", 2.2, CREAM, 0.9)
    s.brush("-50,25 -20,25 6,17 34,-8", 1.2, MINT, 0.7)
    for x, y in ((-36, 35), (-22, 31)):
        s.shape(f"M{x},{y}q4,-4 9,0q-5,4 -9,0l-3,-2.5v5Z", GOLD)


def _neck(s: Sketch) -> None:
    lip = "M57,-12Q61,-15 65,-12Q62,0 65,12Q61,15 57,12Q54,0 57,-12Z"
    s.shape(lip, s.linear(0, -13, 0, 13, "#e4f7e8", MINT, SEA), 0.9, TEAL)
    s.line("M46,-10q-3,10 0,20M49,-10q-3,10 0,20", "#c9803c", 1.6)


def _cork(s: Sketch) -> None:
    s.line("M-11,51C-4,62 -16,72 -6,80S8,82 12,88", "#c9803c", 1.2)
    with s.at(16, 94, turn=-34):
        cork = s.linear(-8, 0, 8, 0, "#f0c484", "#b5744c")
        s.shape("M-8,-8Q0,-11 8,-8L6,10Q0,12 -6,10Z", cork, outline=TIMBER, width=0.7)
        dust(s, "0,-5 0,1 0,7", 16, 2.4, [TIMBER], 0.7)


def _wave(s: Sketch) -> None:
    for stream in STREAMS:
        s.brush(stream, [3, 9, 5, 0], s.linear(10, 36, 70, 96, SEA, "#6fc8c4", (SKY, 0.7)), 0.9)
        s.brush(stream, 1.2, CREAM, 0.9)
    s.shape(WAVE, s.linear(50, -8, 74, 70, "#8fdccc", SEA, "#3f6aa8", INDIGO), outline=INDIGO)
    with s.inside(WAVE):
        for current in CURRENTS:
            s.brush(current, 5, INDIGO, 0.2)
            s.brush(current, 1.5, CREAM, 0.8)
    with s.at(92, 63, 0.95, 8):
        s.shape(CURL, s.linear(0, -24, -8, 10, MINT, SEA, "#3f5fa0"))
        s.line("M-15,3C-12,-10 -6,-17 2,-19M-8,5Q-8,-6 -3,-13", CREAM, 0.9, 0.8)
        dust(s, "-12,-16 -2,-24 10,-22 14,-12", 50, 1.3, [WHITE, WHITE, SKY], 2.3)
    crest = "14,10 40,0 70,-8 98,-6 113,12 107,31 94,30"
    dust(s, crest, 90, 2.2, [SKY], 4)
    dust(s, crest, 170, 2, [WHITE], 3)
    dust(s, "110,42 110,72 92,88 66,98", 26, 5, [SEA, SKY, WHITE], 2)


def _ship(s: Sketch) -> None:
    s.line("M-40,-22L-18,-80L10,-96L60,-30M36,-18L62,-30", TIMBER, 0.7)
    s.brush("34,-17 48,-23 62,-30", [3, 2, 1], TIMBER)
    jib = s.linear(24, -70, 50, -24, "#f59a6a", CORAL, WINE)
    s.shape("M20,-80Q46,-60 57,-31Q44,-33 32,-26Q35,-54 20,-80Z", jib, outline=WINE, width=0.7)
    _mast(s, -19, 82, ((-70, 0.72), (-50, 1.05)))
    _mast(s, 10, 98, ((-88, 0.62), (-71, 0.92), (-48, 1.25)))
    s.shape(HULL, s.linear(0, -20, 0, 6, "#d9703f", WINE, TIMBER), outline=TIMBER)
    s.brush("-39,-15 -20,-8 8,-7 38,-15", [1.6, 2.2, 1.4], GOLD)
    for x, y in ((-33, -17), (-28, -16), (-14, -4), (-3, -3.5), (8, -3.5), (19, -5.5)):
        s.dot(x, y, 1.5, "#ffe9a8")
    s.line("M-41,-22q-2,-12 -7,-9", TIMBER, 0.8)
    s.glow(-48, -27, 13, GOLD, 0.9)
    s.dot(-48, -27, 2.2, "#fff0a8", ry=3)


def _mast(s: Sketch, x: float, height: float, sails: tuple[tuple[float, float], ...]) -> None:
    s.line(f"M{x},-10V{-height}", TIMBER, 1.6)
    s.brush([(x, 3 - height), (x + 8, 1 - height), (x + 18, 3 - height)], [5, 3, 0], CORAL)
    for y, scale in sails:
        with s.at(x, y, scale):
            s.shape(
                SAIL, s.linear(16, 4, -12, 18, WHITE, "#ffe9c0", "#d9a8bc"), outline=PLUM, width=0.7
            )
            s.line("M-4,1Q2,10 -2,21M5,1Q11,10 7,21", PLUM, 0.5, 0.4)
            s.line("M-15,0H15", TIMBER, 1.2)
