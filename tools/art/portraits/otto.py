"""A thrifty old frame dealer in a green eyeshade, who wears one of his star tokens at the lapel."""

import math

from tools.art.kit.geometry import oval, polygon
from tools.art.kit.palette import CREAM, GOLD, INK, PLUM, WHITE, WINE
from tools.art.kit.sketch import Sketch
from tools.art.portraits._face import BOTH_SIDES, Skin, ears, eye, face, medallion

SKIN = Skin("#fcd5bc", "#eba78e", "#9c4a4c", "#ea6f6c")
BRASS, BOTTLE, GREY = "#b9782a", "#17564a", "#9088a6"

FACE = "M-42,-8C-45,-74 45,-74 42,-8C52,26 32,51 0,51C-32,51 -52,26 -42,-8Z"
TUFT = "M38,-28Q47,-33 54,-30L50,-26Q57,-24 59,-17L54,-17Q58,-11 55,-4L51,-7Q49,0 42,3Z"
VISOR = "M-41,-30Q0,-44 41,-30Q50,-24 53,-14C30,-27 -30,-27 -53,-14Q-50,-24 -41,-30Z"
MOUSTACHE = (
    "M0,16C12,9 33,16 39,41Q34,40 31,36Q30,41 27,43Q23,40 21,36Q19,40 15,41Q12,38 10,34"
    "Q6,38 3,37L0,32L-3,37Q-6,38 -10,34Q-12,38 -15,41Q-19,40 -21,36Q-23,40 -27,43"
    "Q-30,41 -31,36Q-34,40 -39,41C-33,16 -12,9 0,16Z"
)


def draw(s: Sketch) -> None:
    with medallion(s, "#4f7034", "#7d9a45", "#a9b85e"):
        s.glow(100, 84, 84, "#e2e68e", 0.6)
        _frames(s)
        _waistcoat(s)
        with s.at(100, 92, 1.03, 3):
            _head(s)
        _token(s, 138, 162)


def _frames(s: Sketch) -> None:
    """His stock hangs on the wall, all of it empty."""
    for frame in (
        "M4,108h30v32h-30Z",
        "M22,16h34v30h-34Z",
        "M167,104h28v34h-28Z",
        oval(160, 36, 14, 16),
    ):
        s.shape(frame, BOTTLE, 0.3)
        for colour, width in ((BRASS, 7), (GOLD, 5), (BRASS, 2.4), ("#ffe9a8", 1)):
            s.line(frame, colour, width, 0.8)


def _waistcoat(s: Sketch) -> None:
    shirt = "M16,204C18,152 56,134 100,134C144,134 182,152 184,204Z"
    s.shape(shirt, s.linear(30, 140, 180, 190, CREAM, "#dccfd2"), outline=PLUM, width=1.2)
    cloth = s.linear(0, 136, 0, 200, "#2b7a58", BOTTLE)
    for mirror in BOTH_SIDES:
        with s.at(100, 0, mirror=mirror):
            s.shape("M0,186L27,137Q42,139 54,147Q52,176 60,204H0Z", cloth, outline=INK, width=1.1)
            s.shape("M0,186L27,137L35,139L33,158L24,162L26,168Z", "#3f9468", outline=BOTTLE)
            s.shape("M0,148L24,134L26,142L14,158Z", WHITE, outline=GREY)
            s.shape("M0,154L16,147Q19,156 16,165L0,158Z", WINE, outline=INK)
    s.dot(100, 156, 4, "#cc4c5c")
    s.dot(100, 187, 2.4, GOLD)


def _head(s: Sketch) -> None:
    for mirror in BOTH_SIDES:
        with s.at(0, 0, mirror=mirror):
            s.shape(TUFT, s.linear(0, -30, 0, 4, WHITE, "#ddd8e6"), outline=GREY)
    ears(s, 45, 6, SKIN, 1.2)
    face(s, FACE, SKIN, (31, 16))
    s.brush("-26,-44 -18,-51 -6,-53", 4.5, WHITE, 0.75)
    for mirror in BOTH_SIDES:
        with s.at(-17 if mirror else 17, 0, mirror=mirror):
            s.dot(0, 0, 11.5, WHITE, 0.35)
            with s.at(0, 0, 0.86):
                # He keeps an eye on the token.
                eye(s, "#4f86b0", upper=4.8, lower=2.2, look=(-1.8 if mirror else 1.8, -0.3))
            s.brush("-4,5.5 1,6.4 6,4.6", 1, SKIN.line, 0.5)
            s.line(oval(0, 0, 11.5, 11.5) + "M11.5,-1L25,-5M-11.5,-1Q-14,-4 -17,-4", BRASS, 1.8)
    s.shape(VISOR, s.linear(0, -38, 0, -14, "#1c8a62", "#5fd09a"), outline=BOTTLE, width=1.2)
    s.brush("-41,-30 -21,-35.6 0,-37.4 21,-35.6 41,-30", [4, 5, 4], BOTTLE)
    s.brush("-38,-23 -24,-28 -8,-30", 2.4, WHITE, 0.55)
    for brow in ("-6,-12 -15,-15 -24,-13 -32,-8", "6,-14 15,-19 24,-18 32,-12"):
        s.brush(brow, [3, 6.5, 5, 0], WHITE, outline=GREY)
    s.brush("-10,38.5 0,43 10,38.5", 3.2, "#cf6a6c")
    s.shape(MOUSTACHE, s.linear(0, 14, 0, 44, WHITE, WHITE, "#d9d2e4"), outline=GREY, width=1.2)
    for mirror in BOTH_SIDES:
        with s.at(0, 0, mirror=mirror):
            for hair in ("5,22 8,27 10,34", "11,20 17,26 21,36", "18,19 26,26 31,36"):
                s.brush(hair, 1.2, GREY, 0.6)
    nose = "M-4,2C-5,7 -10,8 -10,14C-9,23 9,23 10,14C10,8 5,7 4,2"
    s.shape(nose, s.linear(0, 0, 0, 21, SKIN.light, "#ee8f82"))
    s.line(nose, SKIN.line, 1.1, 0.7)
    s.dot(-3, 11, 2.6, WHITE, 0.6, ry=1.8)


def _token(s: Sketch, x: float, y: float) -> None:
    s.glow(x, y, 26, "#ffe08a", 0.6)
    gilt = s.linear(x - 10, y - 10, x + 10, y + 10, "#ffe9a8", GOLD, "#d98a2c")
    s.shape(oval(x, y, 12.5, 12.5), gilt, outline=BRASS, width=1.4)
    corners = [(i * math.pi / 4, 3 if i % 2 else 10) for i in range(8)]
    star = polygon((x + math.sin(turn) * r, y - math.cos(turn) * r) for turn, r in corners)
    s.shape(star, CREAM, outline=BRASS)
