"""A sly young woman who takes the card you need, and the magpie that taught her."""

from tools.art.kit.palette import GOLD, INDIGO, INK, PLUM, TEAL, WHITE, WINE
from tools.art.kit.props import spark
from tools.art.kit.sketch import Sketch
from tools.art.portraits._face import BOTH_SIDES, Skin, eye, face, medallion, neck

SKIN = Skin("#fff0e6", "#f0cdc8", "#94546e", "#f6a8b0")
SHEEN = "#7f8cdc"

FACE = "M-33,-14C-33,-50 33,-50 33,-14C35,16 22,34 5,40Q1,41.5 -3,40C-21,34 -35,16 -33,-14Z"
BACK_HAIR = "M-44,34C-54,-18 -40,-57 0,-57C40,-57 54,-18 44,30Q0,42 -44,34Z"
FRONT_HAIR = (
    "M-24,42C-38,41 -47,34 -48,20C-52,-26 -36,-58 0,-58C36,-58 52,-26 48,16C47,28 38,36 25,37"
    "C33,20 33,-4 27,-21Q19,-27 14,-36C6,-22 -12,-17 -29,-13C-33,6 -31,26 -24,42Z"
)
STREAK = "M12,-56C-14,-52 -38,-34 -40,0Q-41,22 -33,40Q-37,18 -32,-8C-26,-30 -4,-36 12,-56Z"


def draw(s: Sketch) -> None:
    with medallion(s, "#a984d6", "#c9a8e8", "#e6c8ee"):
        s.glow(92, 90, 84, "#f6e4fa", 0.6)
        for x, y, radius in ((26, 84, 4), (152, 40, 5), (170, 68, 3), (30, 126, 3)):
            spark(s, x, y, radius)
        with s.at(89, 91, 1.02, 5):
            s.shape(BACK_HAIR, INK)
        _jumper(s)
        with s.at(89, 91, 1.02, 5):
            _head(s)
        with s.at(157, 138, 1):
            _magpie(s)


def _jumper(s: Sketch) -> None:
    neck(s, "M78,118V150H102V118Z", SKIN, 132)
    wool = s.linear(30, 150, 160, 200, "#6a4a9c", "#3a2c68")
    s.shape("M14,204C16,164 50,158 76,152H104C150,156 178,152 182,204Z", wool, 1, INK, 1.2)
    s.shape("M75,140Q90,146 105,140L107,156Q90,164 73,156Z", wool, outline=INK, width=1.1)
    for x in range(79, 104, 5):
        s.brush([(x, 145), (x - 0.3, 151), (x, 158)], 1.1, "#a98ad6", 0.6)
    s.line("M72,157Q78,172 90,176Q102,172 108,157", GOLD, 1.1)
    spark(s, 90, 180, 6, "#ffe08a")


def _head(s: Sketch) -> None:
    face(s, FACE, SKIN, (21, 14))
    for mirror in BOTH_SIDES:
        with s.at(-14 if mirror else 15, 0, 1.08, 7 if mirror else -7, mirror):
            s.glow(1, -4, 11, PLUM, 0.4, ry=6)
            look = (-3.2 if mirror else 3.2, -0.2)
            eye(s, "#2f9a96", upper=3.2, lower=3.2, look=look, radius=4.1, wing=4)
    s.brush("-6,-8 -14,-10.5 -24,-11", [2, 2.4, 0], INDIGO)
    s.brush("7,-11 14,-15.5 20,-16.5 26,-13", [1.8, 2.4, 2, 0], INDIGO)
    s.brush("3,6 5.4,12.4 3.4,14.6 -0.6,15", 1.5, SKIN.line, 0.8)
    s.shape("M-7,25Q-2,23 1.4,24Q5,21.6 12,21.6C9,31 -2,32.4 -7,25Z", "#dc6a8c")
    s.brush("-9,24 -2,26.6 7,25.2 14,19.6", 1.8, "#74234c")
    s.brush("12.8,18.2 14.6,19 15.6,20.8", 1, SKIN.line, 0.6)
    s.shape(FRONT_HAIR, s.linear(-20, -58, 20, 40, "#4e56b0", INDIGO, INK), outline=INK, width=1.2)
    s.shape(STREAK, s.linear(0, -56, 0, 40, WHITE, WHITE, "#d6d2f0"))
    for strand in ("19,-49 33,-34 40,-10", "24,-32 36,-8 37,20", "11,-43 0,-30 -16,-22"):
        s.brush(strand, 2.4, SHEEN, 0.6)


def _magpie(s: Sketch) -> None:
    s.line("M-4,12L-5,22l-4,0M3,12L3,24l-4,0", INK, 1.4)
    sheen = s.linear(8, 6, 27, -36, INK, INDIGO, TEAL, "#48b89c")
    s.brush("8,6 17,-6 24,-22 27,-36", [10, 6, 7, 7.5, 0], sheen, outline=INK)
    body = "M-12,-20C-12,-31 3,-32 5,-20C7,-13 16,-6 16,10C6,20 -13,14 -14,-4Q-14,-13 -12,-20Z"
    s.shape(body, s.linear(0, -30, 0, 10, INDIGO, INK, INK), outline=INK)
    s.shape("M-13.4,-2Q-6,-3 -2,-8L11,13C0,18 -12,12 -13.4,-2Z", WHITE)
    wing = "M-1,-11C10,-13 17,0 19,12C8,13 -3,3 -1,-11Z"
    s.shape(wing, s.linear(0, -10, 18, 14, INK, "#3f6cc8", "#3cb0b0"), outline=INK)
    s.brush("0,-11 6,-7 10,1", 5.5, WHITE)
    s.line("M-18,-19a4,4 0 1 0 0.1,0", GOLD, 1.9)
    s.dot(-18, -10.6, 2, WINE)
    s.shape("M-11,-24L-21,-19.6L-11,-18Z", "#5a5478", outline=INK)
    s.dot(-5.6, -22.4, 2.3, WHITE)
    s.dot(-6, -22.4, 1.4, INK)
