"""A girl who chalks on pavements and cannot wait: pigtails, freckles and a gap in her grin."""

from tools.art.kit.geometry import oval
from tools.art.kit.palette import BLUE, CORAL, CREAM, GOLD, INDIGO, ROSE, TEAL, WHITE, WINE
from tools.art.kit.props import dust
from tools.art.kit.sketch import Sketch
from tools.art.portraits._face import BOTH_SIDES, Skin, ears, eye, face, medallion, neck

SKIN = Skin("#ffe3c8", "#f7c19e", "#a8504a", "#f5806c")
GINGER, COPPER, RUST = "#f9a046", "#e8682f", "#a63d2c"

FACE = "M-38,-10C-40,-52 40,-52 38,-10C43,22 24,42 0,42C-24,42 -43,22 -38,-10Z"
HAIR = (
    "M-39,4C-54,-34 -30,-57 0,-56C30,-57 54,-34 39,4Q35,-6 34,-18L30,-14Q26,-22 24,-29"
    "Q22,-23 17,-20Q12,-27 11,-35Q7,-25 -2,-19Q-4,-25 -3,-31Q-10,-23 -20,-20Q-20,-25 -18,-30"
    "Q-25,-20 -33,-16Q-35,-5 -39,4Z"
)
PIGTAIL = (
    "M0,-5C4,-20 20,-24 34,-19Q28,-17 27,-14Q38,-12 43,-2Q38,-5 34,-4Q42,6 39,20Q37,13 32,11"
    "Q33,23 25,31Q25,23 21,19Q20,24 15,26C16,14 8,12 0,5Z"
)
GRIN = "M-17,19Q0,24 18,17C15,38 -12,39 -17,19Z"
FRECKLES = ((10, 9), (15, 12), (20, 9.5), (24, 13), (28, 9), (29, 15), (5, 6))


def draw(s: Sketch) -> None:
    with medallion(s, "#58aee8", "#8fd0f4", "#c9ecf7"):
        _doodles(s)
        _dungarees(s)
        with s.at(100, 101, 1.04, -7):
            _head(s)
        _fist_with_chalk(s)


def _doodles(s: Sketch) -> None:
    with s.at(70, 30):
        s.line(oval(0, 0, 6, 6), "#fff3a8", 2)
        for ray in range(9):
            with s.at(0, 0, turn=ray * 40):
                s.line("M10,0h4", "#fff3a8", 1.8)
    s.line("M128,37C108,27 120,16 127,25C135,16 144,28 128,37Z", WHITE, 1.8, 0.85)
    for radius, colour in ((26, ROSE), (21, "#fff3a8"), (16, WHITE)):
        s.line(oval(34, 162, radius, radius), colour, 3, 0.9)


def _dungarees(s: Sketch) -> None:
    shirt = "M42,204C42,164 66,152 101,151C136,152 160,164 160,204Z"
    s.shape(shirt, s.linear(50, 150, 150, 200, "#ffeb9a", GOLD), outline=RUST, width=1.2)
    with s.inside(shirt):
        for y in (164, 175, 186):
            s.line(f"M40,{y + 4}Q100,{y - 8} 162,{y + 4}", CREAM, 4, 0.9)
    neck(s, "M91,136L89,153Q102,167 115,153L113,136Z", SKIN, 144)
    s.brush("87,152 102,162 117,152", [3, 4, 3], CORAL)
    denim = s.linear(0, 152, 0, 200, BLUE, INDIGO)
    s.shape("M77,174Q102,177 127,174L130,204H74Z", denim, outline=INDIGO)
    for top, foot in ((76, 83), (128, 121)):
        s.brush([(top, 154), ((top + foot) / 2, 165), (foot, 179)], [8, 8], denim, outline=INDIGO)
        s.dot(foot, 177, 3, GOLD)


def _head(s: Sketch) -> None:
    hair = s.linear(-20, -55, 20, 10, GINGER, COPPER)
    # One pigtail has slipped.
    for x, y, turn, mirror in ((-39, -28, 8, True), (38, -31, -14, False)):
        with s.at(x, y, 1, turn, mirror):
            s.shape(PIGTAIL, s.linear(20, -22, 20, 30, GINGER, COPPER), outline=RUST, width=1.2)
            for strand in ("5,-4 15,-13 27,-14", "6,0 20,-6 34,-4", "6,2 22,3 32,12"):
                s.brush(strand, 1.6, RUST, 0.55)
            s.brush("9,-4 20,-10 31,-9", 2, "#ffd489", 0.8)
            s.brush("10,5 21,10 26,21", 2, "#ffd489", 0.6)
            s.brush("3,-8 6,0 3,8", [4, 7, 4], TEAL if mirror else WINE)
    ears(s, 39, 7, SKIN)
    face(s, FACE, SKIN, (26, 15))
    s.shape(HAIR, hair, outline=RUST, width=1.2)
    for strand in ("2,-52 -16,-45 -32,-28", "3,-50 -6,-42 -12,-31", "7,-52 22,-45 34,-29"):
        s.brush(strand, 2.4, "#ffd489", 0.7)
    for tuft in ("3,-54 5,-63 14,-67", "3,-54 0,-62 -6,-63"):
        s.brush(tuft, [3.4, 2.4, 0], COPPER)
    for mirror in BOTH_SIDES:
        with s.at(0, 0, mirror=mirror):
            with s.at(17, -1, 1.08):
                look = (-1 if mirror else 1, -1)
                eye(s, "#4f9a58", upper=6.6, lower=4, look=look, radius=5, wing=2)
            for across, down in FRECKLES:
                spot = s.around(across, 0.6), s.around(down, 0.6)
                s.dot(*spot, s.between(0.7, 1.1), "#c0632f", 0.8)
    s.brush("-26,-12 -18,-15.5 -10,-14", 2.4, RUST)
    s.brush("10,-14 18,-16.5 26,-13", 2.4, RUST)
    s.glow(0, 9, 7, SKIN.blush, 0.6)
    s.brush("-4.5,10.5 0,13.4 4.5,10.5", 1.8, SKIN.line)
    _grin(s)
    s.glow(-29, 19, 9, WHITE, 0.8, ry=7)
    for smudge in ("-35,18 -30,15 -24,14", "-34,21 -29,18 -23,17", "-32,24 -28,21.5 -24,20.5"):
        s.brush(smudge, 2.4, "#6cb8f0", 0.7)


def _grin(s: Sketch) -> None:
    s.shape(GRIN, "#7a2444")
    with s.inside(GRIN):
        s.dot(1, 35, 10, "#f08088", ry=6)
        s.shape("M-20,15H0V26.4Q-10,26.4 -20,22ZM4.4,15H20V20Q12,25 4.4,26Z", WHITE)
        s.line("M-7,20v5M11,19v5", ROSE, 0.6)
    s.line(GRIN, WINE, 1.1)
    s.brush("-20,20.5 -18,18 -15,17", 1.3, SKIN.line)
    s.brush("21,18.5 19,16 16,15", 1.3, SKIN.line)


def _fist_with_chalk(s: Sketch) -> None:
    with s.at(154, 156, 1, 14):
        dust(s, "2,-32 8,-40 8,-50 14,-58", 46, 2.6, (WHITE, "#fff3a8"), 1.3)
        s.shape(
            "M-5,0L-4.4,-28H4.4L5,0Z", s.linear(-5, 0, 5, 0, "#fff8b8", "#f8dc50"), outline=RUST
        )
        s.shape(oval(0, -28, 4.4, 2.2), CREAM, outline=RUST, width=0.7)
        hand = "M-7,34V11C-14,6 -13,-10 -6,-11H6C14,-10 14,6 9,12L11,34Z"
        s.shape(hand, s.linear(-10, 0, 12, 0, SKIN.light, SKIN.shade), outline=SKIN.line, width=1.1)
        s.line("M-11,-4h11M-11,1.5h11M-9,7h8M9,-9Q1,-10 1,-5Q2,-1 6,1", SKIN.line, 0.9, 0.8)
