"""A dandy in a top hat and a lavish cravat, who laughs while his coins fly away."""

from tools.art.kit.geometry import oval
from tools.art.kit.palette import CREAM, GOLD, INK, PLUM, ROSE, WHITE, WINE
from tools.art.kit.props import flower, spark
from tools.art.kit.sketch import Sketch
from tools.art.portraits._face import BOTH_SIDES, Skin, ears, eye, face, medallion, neck

SKIN = Skin("#9e6648", "#734234", "#46222c", "#b8543f")
HAIR, VELVET, BRASS = "#271a30", "#a23c88", "#b9782a"

FACE = "M-32,-26Q0,-36 31,-36C35,0 33,18 24,31Q13,45 0,45Q-13,45 -24,31C-33,18 -35,0 -32,-30Z"
CURLS = "M-34,0Q-41,-3 -39,-10Q-43,-16 -38,-22L30,-36Q39,-35 38,-27Q44,-22 40,-15Q43,-8 35,-2Z"
SMILE = "M-15,22.5Q0,26 17,20.5C12,35 -10,36 -15,22.5Z"


def draw(s: Sketch) -> None:
    with medallion(s, "#14a3ac", "#3ccbc4", "#8ae6cf"):
        s.glow(100, 104, 80, "#d6fbe0", 0.6)
        _coins(s)
        _coat(s)
        with s.at(99, 102, 1.03, 5):
            _head(s)
            with s.at(-1, -27, 1, -11):
                _hat(s)


def _coins(s: Sketch) -> None:
    for x, y, width, turn in (
        (30, 98, 7, 0),
        (40, 128, 4, 30),
        (168, 96, 5, -30),
        (164, 128, 7, 0),
    ):
        with s.at(x, y, turn=turn):
            s.shape(oval(0, 0, width, 7), s.linear(-6, -6, 6, 6, "#ffe9a8", GOLD), outline=BRASS)
            s.line(oval(0, 0, width * 0.6, 4.4), BRASS, 0.7, 0.7)
    for x, y in ((20, 118), (36, 56), (180, 114)):
        spark(s, x, y, 4)


def _coat(s: Sketch) -> None:
    coat = "M24,204C24,164 56,154 82,148H114C142,154 176,164 176,204Z"
    s.shape(coat, s.linear(40, 150, 160, 200, VELVET, "#5f2c78"), outline=INK, width=1.2)
    neck(s, "M84,130V158H112V130Z", SKIN, 146)
    for mirror in BOTH_SIDES:
        with s.at(98, 0, mirror=mirror):
            lapel = "M18,146L32,144L42,162L33,166L40,173L14,204H0Z"
            s.shape(lapel, s.linear(0, 144, 0, 200, "#ffd96e", "#e09a30"), outline=WINE)
            s.shape("M0,153L23,134L21,154L0,164Z", WHITE, outline=PLUM)
    lace = s.linear(80, 150, 120, 200, WHITE, CREAM, "#f0c8cc")
    for y, size in ((179, 0.8), (169, 1), (158, 1.15)):
        with s.at(98, y, size):
            frill = "M-5,0Q-17,5 -19,13Q-15,18 -10,15Q-6,21 0,17Q6,21 10,15Q15,18 19,13Q17,5 5,0Z"
            s.shape(frill, s.linear(0, 0, 0, 18, "#f0c8cc", WHITE), outline=PLUM)
            s.line("M-4,4L-10,15M0,5V17M4,4L10,15", PLUM, 0.7, 0.4)
    s.shape("M80,148Q98,156 116,148Q117,160 98,164Q79,160 80,148Z", lace, outline=PLUM)
    s.shape(oval(98, 162, 4, 5), "#e0304c", outline=GOLD, width=2)
    flower(s, 149, 168, 8, ROSE)


def _head(s: Sketch) -> None:
    s.shape(CURLS, HAIR)
    ears(s, 33, 3, SKIN)
    face(s, FACE, SKIN, (23, 12))
    # Lights model a dark face better than shadows do.
    for x, y, radius in ((-20, 9, 10), (20, 8, 8), (-4, -14, 14), (0, 9, 6)):
        s.glow(x, y, radius, "#dca070", 0.55)
    s.brush("-32,-24 -31,-8 -29,6", [6, 5, 2], HAIR)
    s.brush("31,-34 31,-8 29,6", [6, 5, 2], HAIR)
    with s.at(-14, -2, 1, mirror=True):
        eye(s, "#6b3a22", upper=3.6, lower=2.6, look=(0, -0.6))
    with s.at(14, -2.5):
        eye(s, "#6b3a22", upper=5.6, lower=2.8, look=(0, -1.2))
    s.brush("-6,-9.5 -15,-11.5 -24,-9", [2.6, 3.4, 0.6], HAIR)
    s.brush("6,-13 12,-19.5 19,-20.5 25,-14", [2.4, 3.4, 3, 0.4], HAIR)
    s.brush("-6,8 -8,12 -4,13.6 0,15 4,13.6 8,12 6,8", 1.8, SKIN.line, 0.9)
    s.shape("M-16,22Q0,22.6 18,20C14,39 -11,39.6 -16,22Z", "#7c3e34")
    s.shape(SMILE, "#4f1c30")
    with s.inside(SMILE):
        s.shape("M-20,18H20V22Q0,36 -20,24Z", WHITE)
    s.brush("-4,34 0.5,34.4 5,33.6", 1.2, "#dc9080", 0.8)
    for mirror in BOTH_SIDES:
        with s.at(0, 0, mirror=mirror):
            curl = "0.8,17.6 9,19.4 19,18.4 26,14 26,9 22,8.6 21.6,12"
            s.brush(curl, [2.4, 3.4, 2.6, 2, 1.7, 1.4, 0.7], HAIR)
    s.shape("M-4,40Q0,41 4,40Q3,46 0,49Q-3,46 -4,40Z", HAIR)


def _hat(s: Sketch) -> None:
    plume = "26,-8 40,-26 54,-31 66,-22 68,-8"
    s.brush(plume, [3, 14, 17, 12, 0], s.linear(26, -30, 68, -8, WHITE, CREAM, ROSE), outline=PLUM)
    for barb in ("40,-25 45,-20 46,-16", "49,-30 54,-26 55,-22", "58,-28 61,-22 61,-17"):
        s.brush(barb, 1.2, PLUM, 0.45)
    s.brush(plume, 1.3, PLUM, 0.55)
    silk = s.linear(-34, 0, 34, 0, VELVET, "#7a3484", "#4c2868")
    s.shape("M-30,0Q-28,-28 -34,-47Q0,-58 34,-47Q28,-28 30,0Z", silk, outline=INK, width=1.3)
    s.brush("-24,-46 -21,-34 -20,-19", 5, ROSE, 0.5)
    s.shape("M-29.6,-16Q0,-11 29.6,-16L30,0H-30Z", s.linear(-30, 0, 30, 0, "#ffe08a", "#e09a30"))
    brim = "M-50,-10C-38,-1 -20,-4 0,-4C20,-4 38,-1 50,-10C52,6 24,5 0,5C-24,5 -52,6 -50,-10Z"
    s.shape(brim, silk, outline=INK, width=1.3)
