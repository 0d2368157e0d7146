"""A marooned astronaut fishes for stars, while a goldfish swims about in the helmet."""

from tools.art.kit.geometry import blob, oval
from tools.art.kit.palette import (
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    MINT,
    PLUM,
    SAGE,
    SKY,
    TEAL,
    WHITE,
    WINE,
)
from tools.art.kit.props import dust, leaf, spark, star
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.GROUND

ROCK = blob(
    "-86,3 -90,-10 -83,-22 -80,-37 -66,-45 -52,-55 -10,-55 10,-42"
    " 16,-26 26,-14 24,3 8,7 -8,12 -34,9 -60,12"
)
VOID = blob("-98,8 -70,-2 0,-4 66,-5 99,4 84,16 20,20 -56,19")
TORSO = "M-52,-120C-64,-102 -66,-72 -58,-56C-48,-46 -20,-48 -10,-60C-6,-80 -6,-104 -14,-120Z"
LEG = (
    "M-46,-72C-26,-78 -2,-80 10,-72C20,-64 20,-48 23,-34L4,-29C2,-38 0,-46 -4,-52"
    "C-20,-48 -44,-44 -54,-54"
)
ARM = (
    "M-48,-106C-44,-116 -30,-114 -28,-104C-27,-100 -26,-96 -24,-94L0,-98L3,-83"
    "C-10,-79 -26,-74 -35,-79C-43,-85 -50,-96 -48,-106Z"
)
FISH = "M16,0C12,-11 -4,-12 -11,-1C-5,10 11,10 16,0Z"
SEAM = "#6a5c9c"


def draw(s: Sketch) -> None:
    with s.at(210, FEET, 0.955):
        _void(s)
        _flag(s)
        _rock(s)
        _pack(s)
        _suit(s)
        with s.at(-28, -148, turn=8):
            _helmet(s)
        _rod(s)
        _arm(s)


def _void(s: Sketch) -> None:
    s.glow(0, 10, 120, "#9c8ce0", 0.6, ry=20)
    s.shape(VOID, s.linear(-90, 0, 96, 0, "#2d2c70", INDIGO, "#6658b0", INDIGO), outline="#b4b4ec")
    with s.inside(VOID):
        dust(s, "-90,10 0,14 90,5", 90, 5, [CREAM, SKY], 0.9)
        for reach in (10, 21):
            s.line(oval(68, 5, reach, reach * 0.24), SKY, 0.8, 0.7)
    for x, y, size in ((42, 10, 4.4), (86, 8, 3)):
        star(s, x, y, size)


def _flag(s: Sketch) -> None:
    s.line("M-78,-30L-88,-150", "#9a8cb8", 1.6)
    s.shape(
        "M-88,-150C-80,-156 -76,-146 -64,-152L-70,-142L-64,-136C-74,-131 -80,-138 -87,-134Z",
        CORAL,
        1,
        WINE,
    )
    spark(s, -78, -143, 3.4)


def _rock(s: Sketch) -> None:
    s.shape(ROCK, s.linear(10, -56, -60, 16, "#fff0b8", "#e9c49c", "#a88cb8", "#6f64a4"))
    with s.inside(ROCK):
        for x, y, size in (
            (-62, -26, 11),
            (-30, -10, 13),
            (-34, -36, 5),
            (-72, -3, 6),
            (2, -4, 6),
            (-12, -28, 4),
            (-52, 3, 3.4),
        ):
            with s.at(x, y, size / 10, -14):
                s.dot(0.6, 1.2, 11.4, CREAM, 0.6, ry=8.6)
                s.dot(0, 0, 10, "#7c64a0", 0.8, ry=7.4)
                s.dot(1.6, 1.8, 8, "#c4a4b8", ry=5.4)
        dust(s, "-80,-16 -40,-24 14,-14", 80, 14, [PLUM, CREAM], 0.8)
        s.glow(-26, -50, 42, PLUM, 0.6, ry=11)
    s.line(ROCK, SEAM, 1, 0.85)


def _pack(s: Sketch) -> None:
    s.shape(
        blob("-50,-122 -70,-121 -78,-104 -79,-78 -70,-66 -54,-70"),
        s.linear(-80, -120, -56, -66, "#7fc4bc", TEAL, INDIGO),
        outline=INK,
    )
    s.line("M-77,-106l16,2M-79,-82l16,2", GOLD, 2)
    s.shape(oval(-70, -93, 4, 4), CREAM, outline=INK, width=0.6)
    s.line("M-70,-93l-2,-2", WINE, 0.9)


def _boot(s: Sketch, x: float, y: float, turn: float) -> None:
    with s.at(x, y, turn=turn):
        boot = "M-10,0H10L11,8C22,8 26,14 24,20H-10Q-12,10 -10,0Z"
        s.shape(boot, s.linear(0, 0, 0, 20, "#f9a050", "#d9503f"), outline=WINE)
        s.line("M-10,20H24", INDIGO, 3.4)
        s.line("M-10,0H10", GOLD, 3.4)
        s.line("M2,7l8,-1M4,11l8,-2", CREAM, 1)


def _suit(s: Sketch) -> None:
    s.brush("-10,-68 18,-72 38,-54", [20, 18, 16], "#cfc4e0", outline=SEAM)
    s.line("M20,-79l-6,15M26,-75l-8,13", SEAM, 0.8, 0.7)
    _boot(s, 37, -55, -42)
    s.brush("-20,-108 -2,-107 14,-115", [16, 14, 12], "#cfc4e0", outline=SEAM)
    s.shape(TORSO, s.linear(-10, -110, -64, -70, WHITE, CREAM, "#c4b4d8"), outline=SEAM)
    s.shape("M-24,-114l14,-1l2,14l-14,1Z", TEAL, outline=INK, width=0.6)
    for x, colour in ((-19, GOLD), (-13, CORAL)):
        s.dot(x, -109, 1.8, colour)
    s.brush("-62,-73 -40,-70 -9,-76", [5, 5], CORAL, outline=WINE)
    s.shape(LEG, s.linear(0, -78, -6, -42, WHITE, CREAM, "#c9b8d8"), outline=SEAM)
    s.line("M-4,-52Q-4,-66 2,-75M-2,-50Q6,-62 14,-66M0,-46Q10,-54 18,-55", SEAM, 0.8, 0.7)
    s.shape("M-30,-68l14,-2l1,11l-14,2Z", SKY, outline=SEAM, width=0.6)
    s.line("M-32,-63h4M-17,-65h4M-23,-71v4M-22,-60v4", WINE, 0.7)
    _boot(s, 13.5, -32, -12)


def _helmet(s: Sketch) -> None:
    s.shape(oval(0, 27, 24, 8), GOLD, outline="#9a5430")
    s.shape(oval(0, -2, 35, 33), s.linear(20, -30, -24, 26, WHITE, CREAM, "#bcaed8"), outline=SEAM)
    visor = oval(5, -2, 27, 26)
    s.shape(visor, "#dcf0ec")
    with s.inside(visor):
        water = "M-26,-13Q-14,-20 0,-17T34,-22V30H-26Z"
        s.shape(water, s.linear(0, -20, 0, 26, "#7fd4d0", "#2f94b0", INDIGO), outline=WHITE)
        s.glow(6, 0, 24, "#fff0a8", 0.6)
        for weed in ("-10,24 -15,14 -12,6 -16,-2", "18,24 23,16 21,10", "-4,26 -6,19 -3,13"):
            s.brush(weed, 3.4, s.pick([MINT, SAGE]))
        with s.at(9, 1, 0.95, -12):
            _goldfish(s)
        for x, y, size in ((26, -9, 1.6), (23, -14, 2.2)):
            s.line(oval(x, y, size, size), WHITE, 0.7)
    s.line(visor, "#9a5430", 3.8)
    s.line(visor, GOLD, 2.4)
    s.brush("-15,-8 -10,-18 2,-23", 3, WHITE, 0.9)
    s.line("M-29,-8L-33,-42", SEAM, 1.2)
    s.glow(-33, -43, 9, CORAL, 0.6)
    s.dot(-33, -43, 2.8, CORAL)
    s.shape(oval(-30, 0, 5.4, 9), CORAL, outline=WINE)


def _goldfish(s: Sketch) -> None:
    for fin in ("-9,-1 -16,-7 -25,-8", "-9,-1 -16,4 -22,11", "5,-7 -1,-12 -8,-11"):
        s.brush(fin, [2, 7, 0], "#ff9a50", outline=CORAL)
    s.shape(FISH, s.linear(0, -9, 0, 8, "#f0602f", "#ff9a40", "#ffe291"), outline=WINE, width=0.6)
    s.line("M2,-5q-3,2 0,4q-3,2 0,4M-3,-4q-3,2 0,4", CREAM, 0.6, 0.8)
    leaf(s, 5, 3, 8, 128, CORAL)
    s.dot(10, -2, 2.2, WHITE)
    s.dot(10.4, -2, 1.3, INK)


def _rod(s: Sketch) -> None:
    s.brush(
        "8,-76 25,-120 44,-168 64,-192 88,-198", [4.4, 3.2, 2, 1.2], "#c98a50", outline="#8a5448"
    )
    s.line("M88,-198Q86,-150 78,-104", "#c9a878", 0.8)
    s.shape(oval(84, -146, 3.4, 4.4), CREAM, outline=WINE)
    s.shape("M80.6,-146a3.4,4.4 0 0 0 6.8,0Z", CORAL)
    s.glow(77, -91, 44, "#ffd469", 0.7)
    star(s, 77, -91, 15, "#ffd05a")
    s.glow(77, -91, 9, WHITE, 0.8)
    dust(s, "77,-76 74,-40 68,0", 36, 3)
    for x, y, size in ((82, -54, 3.4), (70, -26, 2.6), (16, -200, 3.4), (-6, -218, 2.4)):
        spark(s, x, y, size, GOLD)
    with s.at(23, -117, 0.92, 4):
        _glove(s)


def _glove(s: Sketch) -> None:
    """A fist around the rod, which passes through the origin."""
    leather = s.linear(0, -8, -4, 8, "#ffb868", "#ee7444")
    with s.at(0, 0, turn=14):
        hand = "M-12,-2C-8,-4 -6,-8 -1,-8L3,-7V8C-3,9 -7,9 -11,8Z"
        s.shape(hand, leather, outline=WINE, width=0.7)
        for y, reach in ((6.4, 4.4), (2.6, 5.8), (-1.2, 6.4), (-5, 5.8)):
            finger = f"M-1,{y - 2}H{reach - 2}a2,2 0 0 1 0,4H-1"
            s.shape(finger, leather, outline=WINE, width=0.55)
        s.shape("M-8,-4C-7,-9 -2,-11 2,-10C5,-9 4,-6 1,-6Q-2,-6 -3,-3", leather, 1, WINE, 0.6)
    s.brush("-12,-6 -12,0 -11.4,7", [4, 4.6, 4], GOLD, outline="#9a5430")


def _arm(s: Sketch) -> None:
    s.shape(ARM, s.linear(-24, -110, -34, -76, WHITE, CREAM, "#d0c0dc"), outline=SEAM)
    s.line("M-25,-94l-13,11M-23,-93l-7,15", SEAM, 0.8, 0.7)
    s.shape(oval(-38, -102, 5.6, 5.6), INDIGO, outline=GOLD)
    spark(s, -38, -102, 3)
    with s.at(13, -92, 1.04):
        _glove(s)
