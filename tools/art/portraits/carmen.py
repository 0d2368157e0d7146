"""A proud woman who loves only red: a rose by her bun, a fringed shawl and golden hoops."""

from tools.art.kit.geometry import oval, spline
from tools.art.kit.palette import CREAM, GOLD, INK, PLUM, ROSE, TEAL, WINE, mix
from tools.art.kit.props import flower, leaf
from tools.art.kit.sketch import Sketch
from tools.art.portraits._face import BOTH_SIDES, Skin, ears, eye, face, medallion, neck

SKIN = Skin("#ecb688", "#d08e66", "#80403c", "#dc5a4c")
SCARLET, CRIMSON, GARNET = "#ee3b30", "#c41f38", "#801a3a"
HAIR = "#35213c"

FACE = "M-32,-12C-33,-50 33,-50 32,-12C34,16 20,38 0,43C-20,38 -34,16 -32,-12Z"
SWEPT_HAIR = (
    "M-33,8C-50,-24 -32,-53 0,-53C32,-53 50,-24 33,8C31,-4 30,-12 26,-18C16,-22 0,-25 -8,-37"
    "C-12,-26 -22,-24 -28,-15Q-31,-6 -33,8Z"
)
PETAL = "M0,0C-14,-4 -16,-19 -7,-22Q-3,-25 0,-23Q5,-26 9,-21C17,-17 13,-4 0,0Z"


def draw(s: Sketch) -> None:
    with medallion(s, "#ffd3a0", "#fcb57c", "#f39268"):
        s.glow(100, 88, 86, CREAM, 0.6)
        for x, y, turn in ((30, 78, 20), (24, 116, 110), (42, 134, 40), (174, 104, 130)):
            leaf(s, x, y, 12, turn, SCARLET, 0.75, 0.5)
        _shawl(s)
        with s.at(98, 92, 1.06, -6):
            _head(s)


def _shawl(s: Sketch) -> None:
    chest = "M87,120C89,140 88,148 66,156L100,204L136,156C114,148 113,140 114,120Z"
    neck(s, chest, SKIN, 136)
    for bead in range(-5, 6):
        s.shape(oval(101 + bead * 3.5, 160 - bead**2 * 0.46, 2, 2), CRIMSON)
    s.shape("M60,176Q86,164 101,173Q116,164 142,176V204H60Z", GARNET)
    silk = s.linear(40, 146, 150, 200, SCARLET, "#dc2a34", CRIMSON)
    for mirror in BOTH_SIDES:
        with s.at(101, 0, mirror=mirror):
            s.shape("M80,204C78,166 56,152 26,147Q24,172 0,184V204Z", CRIMSON, 1, GARNET, 1.2)
            hem = "0,186 22,180 46,171 68,160"
            for x, y in spline(hem, 7):
                s.brush([(x, y - 1), (x + 0.6, y + 5), (x, y + 10)], [1.3, 1.1, 0.4], GOLD)
            s.shape(
                "M0,182Q20,168 20,146Q21,142 26,143C42,147 58,151 68,160Q40,176 0,187Z",
                silk,
                1,
                GARNET,
                1.2,
            )
            s.brush("30,149 24,168 8,181", 2.4, GARNET, 0.5)
            flower(s, 42, 160, 6.5, GARNET, GOLD)
    s.shape(oval(101, 184, 6, 5), silk, outline=GARNET, width=1.2)


def _head(s: Sketch) -> None:
    gloss = s.linear(-30, -60, 30, 0, mix(HAIR, PLUM, 0.45), HAIR)
    s.shape(oval(-4, -56, 22, 17), gloss, outline=INK, width=1.2)
    for coil in ("-21,-54 -14,-66 2,-69", "-12,-54 -4,-63 11,-62"):
        s.brush(coil, 2, "#a9749c", 0.6)
    ears(s, 32, 6, SKIN, 0.85)
    face(s, FACE, SKIN, (22, 15))
    s.shape(SWEPT_HAIR, gloss, outline=INK, width=1.2)
    for strand in ("-11,-45 -25,-35 -35,-16", "-5,-44 8,-34 28,-27", "-4,-49 10,-45 22,-38"):
        s.brush(strand, 2.2, "#a9749c", 0.6)
    s.brush("-29,-12 -30,2 -27,11 -22.5,10 -24,6.5", [3, 2.6, 2, 1.5, 0.6], HAIR)
    for mirror in BOTH_SIDES:
        with s.at(0, 0, mirror=mirror):
            s.line(oval(36, 22, 8, 10), "#a8641f", 3.4, 0.8)
            s.line(oval(36, 22, 8, 10), "#ffd45e", 2)
            with s.at(14.5, -1, 1, -5):
                s.glow(1, -4.5, 11, WINE, 0.5, ry=6)
                eye(s, "#7a4326", upper=4, lower=3.2, look=(0, -0.6), wing=4.5)
            s.brush("6,-11 14,-14.5 21,-15.5 27,-11", [2.4, 3, 2.4, 0], HAIR)
    s.brush("3,0 4,8 5.6,13", 1.4, SKIN.line, 0.45)
    s.brush("-5,14 -2.6,15.6 0,17 2.6,15.6 5.4,14", 1.7, SKIN.line, 0.9)
    s.shape("M-11,25.4Q0,26 11.6,24.4C7,35 -6,35.4 -11,25.4Z", SCARLET)
    s.shape("M-11,25.4Q-4,20 0,23Q4,19.6 11.6,24.4Q0,29.6 -11,25.4Z", CRIMSON)
    s.brush("-13,24.6 -6,26.6 0,27.4 7,26 13.6,23.4", 1.3, GARNET)
    s.brush("-4,29.6 0,30.4 3,29.8", 1.4, ROSE, 0.9)
    s.dot(17, 21, 1, HAIR)
    with s.at(39, -34, 0.95):
        _rose(s)


def _rose(s: Sketch) -> None:
    for turn in (-78, 62):
        leaf(s, 0, 0, 34, turn, TEAL, fullness=0.3)
    for size, count, rim in ((1.05, 6, SCARLET), (0.74, 5, "#f8543e"), (0.46, 4, SCARLET)):
        for petal in range(count):
            with s.at(0, 0, size, petal * 360 / count + size * 100):
                fill = s.linear(0, -4, 0, -23, GARNET, CRIMSON, rim)
                s.shape(PETAL, fill, outline=GARNET, width=0.8 / size)
    s.brush("0,0 2,-1 2,2 -2,3 -4,-1 0,-4.5 4,-4", 1.6, "#ff9070")
