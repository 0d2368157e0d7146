"""A serene old ink master before a pale moon, among the grey ribbons that he loves."""

from tools.art.kit.geometry import oval
from tools.art.kit.palette import CREAM, INDIGO, INK, WHITE
from tools.art.kit.props import leaf
from tools.art.kit.sketch import Sketch
from tools.art.portraits._face import BOTH_SIDES, Skin, ears, face, medallion, neck

SKIN = Skin("#f3d2aa", "#dbab84", "#8a5850", "#e8967c")
SILVER, PEWTER, SLATE, MIST = "#d5d8e2", "#858aa4", "#566484", "#e4e8ea"

FACE = "M-31,-14C-33,-55 33,-55 31,-14C34,14 24,40 0,42C-24,40 -34,14 -31,-14Z"
HAIR = (
    "M-32,2C-42,-28 -28,-51 0,-51C28,-51 42,-28 32,2C28,-8 28,-18 25,-27C20,-38 8,-37 0,-36"
    "C-8,-37 -20,-38 -25,-27C-28,-18 -28,-8 -32,2Z"
)
BEARD = (
    "M-16,25Q-11,36 0,34Q11,36 16,25C21,50 6,66 8,90C1,84 -1,80 -2,74L-5,80C-8,64 -21,50 -16,25Z"
)


def draw(s: Sketch) -> None:
    with medallion(s, "#8c97ac", "#b9c2cc", MIST):
        _night(s)
        _robe(s)
        with s.at(98, 95, 1.06, 3):
            _head(s)


def _night(s: Sketch) -> None:
    s.glow(146, 60, 54, CREAM, 0.7)
    s.dot(146, 60, 26, s.linear(130, 36, 160, 86, "#fffdf0", "#f6eccc"))
    hills = (
        "M0,128Q14,120 26,98Q34,94 44,114L100,140L150,122Q164,100 172,106Q184,124 200,126V170H0Z"
    )
    s.shape(hills, s.linear(0, 96, 0, 156, (SLATE, 0.75), (SLATE, 0)))
    for ribbon in ("126,84 152,77 174,82 198,74", "0,136 22,130 44,134 70,128"):
        s.brush(ribbon, 6, MIST, 0.85)
    s.brush("4,108 16,80 31,56 48,38", [2.4, 1.8, 1.2, 0.5], SLATE)
    for x, y, turn in ((21, 71, 10), (21, 71, 48), (33, 53, 0), (33, 53, 38), (46, 40, -8)):
        leaf(s, x, y, 19, turn, SLATE, 0.8, 0.17)


def _robe(s: Sketch) -> None:
    cloth = s.linear(40, 146, 160, 200, "#7f96b8", "#46587f")
    s.shape("M22,204C26,164 54,152 82,140H114C142,152 172,164 176,204Z", cloth, 1, INDIGO, 1.2)
    neck(s, "M83,122V146L98,168L113,146V122Z", SKIN, 134)
    # The wearer's left lapel lies on top: the other way round is for the dead.
    for lapel, shift in (("82,139 91,163 120,200", -3), ("115,139 102,168 64,208", 3)):
        s.brush(lapel, [9, 14, 14], CREAM, outline=PEWTER)
        with s.at(shift, 2):
            s.brush(lapel, [6, 12, 12], "#3c4a72", outline=INDIGO)
    for fold in ("54,162 58,178 56,196", "142,161 138,178 140,196"):
        s.brush(fold, 2.2, INDIGO, 0.45)


def _head(s: Sketch) -> None:
    silver = s.linear(-20, -70, 30, 0, WHITE, SILVER, "#a9aec2")
    s.brush("-22,-56 0,-61 24,-67", [1.6, 2.6, 3], "#7a5040")
    s.brush("23,-66.8 28,-68 37,-71.5", [3, 5.4, 0], INK)  # His hairpin is a brush.
    s.shape("M-6,-49C-18,-60 -10,-73 0,-73C10,-73 18,-60 6,-49Z", silver, 1, SLATE, 1.2)
    s.line("M-3,-54Q-8,-63 -3,-70M3,-54Q7,-62 3,-70", PEWTER, 0.8, 0.7)
    ears(s, 32, 4, SKIN, 1.05)
    face(s, FACE, SKIN, (21, 12))
    s.shape(HAIR, silver, outline=SLATE, width=1.1)
    s.shape(oval(0, -52, 8, 2.6), INDIGO)
    for wrinkle in ("-14,-25 0,-27 14,-25", "-10,-20 0,-21.4 10,-20"):
        s.brush(wrinkle, 1, SKIN.line, 0.4)
    s.brush("3,-2 4,6 6,12", 1.3, SKIN.line, 0.4)
    s.brush("-6,11 -5,14.6 0,16.4 5,14.6 6.4,11", 1.6, SKIN.line, 0.85)
    s.shape(BEARD, s.linear(0, 32, 0, 92, WHITE, WHITE, SILVER), outline=PEWTER, width=1)
    for hair in ("-8,39 -7,54 -3,73", "0,38 1,58 4,82", "8,39 8,50 5,64"):
        s.brush(hair, 1, PEWTER, 0.55)
    s.brush("-10,25.6 -5,28.8 0,29.6 5,28.8 10,25.6", 2, SKIN.line)
    for mirror in BOTH_SIDES:
        with s.at(0, 0, mirror=mirror):
            for strand in ("4,-48 8,-44 11,-38", "8,-48 22,-41 32,-20"):
                s.brush(strand, 1, PEWTER, 0.7)
            s.brush("7,1 11,-1.4 17,-1.4 22,2", 2.4, INK)
            s.brush("10,5 15,6 20,5", 0.9, SKIN.line, 0.45)
            s.line("M24,1l3.4,-0.8M23.6,3.6l3,1.6", SKIN.line, 0.7, 0.5)
            s.brush("9,12 13,15 16,19", 1, SKIN.line, 0.45)
            s.brush("6,-10 14,-12.4 23,-10 29,-3", [2.6, 4.8, 4, 0], WHITE, outline=PEWTER)
            s.brush("0.6,20 8,20.6 16,24 22,32", [3, 5.4, 5, 0], WHITE, outline=PEWTER)
