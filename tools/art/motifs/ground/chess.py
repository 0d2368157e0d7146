"""A chess knight comes alive and rears, while the pawns raise their flag over a toppled king."""

from tools.art.kit.geometry import spline
from tools.art.kit.palette import CORAL, CREAM, GOLD, INDIGO, INK, PLUM, TEAL, WHITE, WINE
from tools.art.kit.props import dust, spark
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.GROUND

IVORY_SHADE = "#c4a4bc"
BRASS = "#a8613a"
KNIGHT = (
    "M-22,-26C-10,-48 -34,-70 -32,-104C-28,-138 -10,-166 18,-167L22,-182L30,-165"
    "C40,-158 50,-142 61,-131C65,-125 61,-118 56,-118L49,-123L51,-115C44,-113 42,-122 37,-125"
    "C28,-124 21,-128 18,-135C14,-120 30,-104 32,-86C35,-60 8,-50 22,-26Z"
)
PLINTH = (
    "M-35,0V-7Q-35,-12 -29,-14Q-24,-18 -28,-23Q-30,-28 -24,-29H24Q30,-28 28,-23Q24,-18 29,-14"
    "Q35,-12 35,-7V0Q0,8 -35,0Z"
)
NEAR_LEG = (
    "M12,-88C26,-90 40,-84 53,-85Q61,-85 60,-77C57,-72 56,-66 56,-61Q56,-56 50,-52L45,-57"
    "Q50,-60 50,-64L51,-75C38,-74 24,-62 10,-68"
)
FAR_LEG = (
    "M22,-98C36,-102 46,-104 56,-109Q62,-111 65,-105C68,-99 72,-96 76,-93Q79,-90 78,-85L71,-84"
    "Q70,-92 58,-100C48,-94 40,-84 28,-80Z"
)
PAWN = (
    "M-13,0V-4Q-13,-7 -9,-8Q-4,-16 -4,-25H-8Q-10,-28 -5,-29A9,9 0 1 1 5,-29Q10,-28 8,-25H4"
    "Q4,-16 9,-8Q13,-7 13,-4V0Q0,3 -13,0Z"
)
BANDANA = "M-9,-39C-6,-49 9,-48 9,-37Q14,-42 19,-39L11,-35Q15,-33 15,-28L8,-34Q0,-39 -9,-39Z"
KING = (
    "M-15,0V-5Q-15,-9 -10,-10Q-5,-26 -5,-44H-11Q-13,-48 -7,-49L-11,-64Q0,-71 11,-64L7,-49"
    "Q13,-48 11,-44H5Q5,-26 10,-10Q15,-9 15,-5V0Z"
)
# The squares left in each rank, from the back to the front.
RANKS = (range(-3, 3), range(-4, 4), range(-4, 3), range(-2, 2))


def draw(s: Sketch) -> None:
    with s.at(210, FEET, 0.91):
        _board(s)
        _flag(s)
        s.glow(-18, -14, 40, INK, 0.4, ry=7)
        with s.at(-12, -24, turn=-13):
            _knight(s)
        _pawn(s, 76, -8, 1, 6)
        _pawn(s, 48, -2, 0.9, -6)
        _pawn(s, -76, -2, 0.85, -8)
        with s.at(-50, 2, 0.95, 93):
            _king(s)
        with s.at(40, 12, turn=18):
            s.glow(0, -5, 20, GOLD, 0.7)
            s.shape("M-8,0L-11,-12L-4,-7L0,-15L4,-7L11,-12L8,0Q0,3 -8,0Z", GOLD, outline=BRASS)
            s.dot(0, -3, 1.6, WINE)


def _board(s: Sketch) -> None:
    s.glow(0, 14, 112, INK, 0.4, ry=18)
    for rank, files in enumerate(RANKS):
        back, far, near = -18 + rank * 9, 20 + rank * 1.6, 21.6 + rank * 1.6
        for file in files:
            left, right, front = file * near, (file + 1) * near, back + 9
            s.shape(f"M{left},{front}H{right}v6H{left}Z", "#7a4238", outline=INK, width=0.5)
            colours = ("#7fc4b0", "#459a94") if (file + rank) % 2 else (CREAM, "#ecc9a8")
            square = f"M{file * far},{back}h{far}L{right},{front}H{left}Z"
            s.shape(square, s.linear(0, back, 0, front, *colours), outline=PLUM, width=0.5)


def _mane(s: Sketch) -> None:
    s.glow(-30, -134, 64, "#ffc060", 0.6)
    roots = spline("-22,-64 -31,-104 -20,-140 0,-161 20,-165", 5)
    for size, colours in ((1.1, (WINE, CORAL, GOLD)), (0.75, (CORAL, GOLD, "#fff0b0"))):
        for index, (x, y) in enumerate(roots):
            reach = size * s.between(0.75, 1.1) * min(1, 0.55 + index / 12)
            with s.at(x + 3, y + 2, reach, s.between(-6, 14) + index * 1.6):
                lock = "0,0 -12,-4 -24,1 -36,-3 -41,-13"
                s.brush(lock, [8, 10, 7, 3, 0], s.linear(0, 0, -40, -6, *colours), outline=WINE)
    dust(s, "-66,-100 -62,-150 -24,-196", 36, 5, (GOLD, CORAL))
    spark(s, -58, -172, 4, GOLD)


def _knight(s: Sketch) -> None:
    _mane(s)
    s.shape(FAR_LEG, s.linear(24, 0, 76, 0, IVORY_SHADE, "#f0dcd0"), outline=PLUM)
    s.shape("M78,-87q3,5 1,11q-6,-1 -9,-4l1,-5Z", GOLD, outline=BRASS)
    s.shape(KNIGHT, s.linear(26, -120, -34, -80, WHITE, CREAM, "#f0d4bc", IVORY_SHADE))
    with s.inside(KNIGHT):
        s.brush("16,-146 11,-126 22,-102", 9, IVORY_SHADE, 0.55)
        s.brush("-8,-140 -20,-100 -9,-60 -8,-28", 3, WHITE, 0.6)
        s.glow(60, -124, 14, PLUM, 0.5)
        s.glow(33, -136, 10, CORAL, 0.4)
        s.glow(4, -26, 34, PLUM, 0.4, ry=18)
        dust(s, "-16,-130 -22,-100 -14,-60", 40, 6, [IVORY_SHADE], 1.8)
        s.line("M-33,-116Q-6,-92 30,-100", TEAL, 6)
        for x, y in spline("-28,-112 -2,-100 26,-99", 4):
            s.dot(x, y, 1.4, GOLD)
    s.line(KNIGHT + "M18,-135Q15,-143 20,-149", PLUM, 1, 0.85)
    s.shape(NEAR_LEG, s.linear(10, 0, 60, 0, (CREAM, 0), CREAM, WHITE, "#f0dcd0"))
    s.line(NEAR_LEG, PLUM, 1, 0.85)
    s.shape("M52,-53q-3,6 -10,7q-3,-4 -2,-8l5,-4Z", GOLD, outline=BRASS)
    s.shape("M30,-151Q35,-153 39,-146Q32,-144 30,-151Z", INK)
    s.dot(35, -149, 0.8, WHITE)
    s.brush("29,-156 36,-154 41,-148", 1.4, PLUM)
    s.brush("54,-132 57,-131 58,-127", 2.2, PLUM)
    for lock in ("26,-165 35,-165 42,-158 48,-159", "26,-165 34,-160 39,-154 44,-151"):
        s.brush(lock, [1, 6, 3, 0], s.linear(28, 0, 46, 0, CORAL, GOLD), outline=WINE)
    s.shape(PLINTH, s.linear(-35, 0, 35, 0, IVORY_SHADE, CREAM, WHITE, "#e8c9b8"), outline=PLUM)
    s.line("M-27,-24Q0,-19 27,-24M-33,-9Q0,-2 33,-9", GOLD, 2.4)


def _flag(s: Sketch) -> None:
    s.line("M62,-8L66,-104", BRASS, 1.8)
    banner = "M66,-102C76,-110 84,-96 100,-104L93,-90L99,-78C84,-72 76,-86 65,-78Z"
    s.shape(banner, s.linear(66, 0, 100, 0, WINE, "#ee5a44", WINE, CORAL), outline=WINE)
    s.dot(66, -106, 2.4, GOLD)
    with s.at(79, -83, 0.34):
        s.shape(PAWN, CREAM)


def _pawn(s: Sketch, x: float, y: float, size: float, tilt: float) -> None:
    with s.at(x, y, size, tilt):
        s.shape(PAWN, s.linear(-10, 0, 12, 0, WHITE, CREAM, IVORY_SHADE), outline=PLUM)
        s.line("M-11,-6Q0,-3 11,-6", GOLD, 1.4)
        s.glow(0, -27, 8, PLUM, 0.35, ry=4)
        s.shape(BANDANA, s.linear(-9, -44, 14, -34, CORAL, WINE), outline=WINE, width=0.6)
        dust(s, "-5,-41 0,-43 6,-39", 7, 1, [CREAM], 0.8)
        s.brush("-4,-9 -2,-16 -1.5,-23", 1.4, WHITE)


def _king(s: Sketch) -> None:
    s.shape(KING, s.linear(-12, 0, 12, 0, "#8f8cd4", INDIGO, INK), outline=INK)
    s.line("M-13,-6H13M-10,-46H10M0,-68V-80M-4.5,-75h9", GOLD, 2.4)
    s.brush("-7,-12 -3,-26 -3,-42", 1.6, WHITE, 0.5)
    s.line("M-9,-62l3,6l3,-7l3,7l3,-7l3,7l3,-6", GOLD, 0.9)
