"""A great bear made of night scoops up stars while her cub follows."""

from tools.art.kit.geometry import parse, polyline
from tools.art.kit.palette import BLUE, CREAM, GOLD, INDIGO, INK, ROSE, SKY, WHITE
from tools.art.kit.props import dust, spark, star
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.SKY

RIM, STARLIGHT = "#7f8cdc", "#ffe6b0"
MOTHER = (
    "M-84,-26C-76,-52 -48,-58 -20,-52C0,-48 10,-60 30,-58C46,-56 54,-47 68,-47"
    "C80,-50 94,-46 101,-35C105,-30 114,-28 122,-25C125,-18 119,-11 110,-10"
    "C98,-8 92,-3 80,-3C70,-2 62,4 56,14C48,26 42,40 42,58C50,58 56,62 55,68H26"
    "C18,54 15,40 12,27C-4,33 -22,31 -38,24C-46,36 -60,42 -68,50C-70,54 -70,57 -68,60"
    "C-60,60 -56,64 -57,68H-86C-92,58 -94,46 -89,36C-84,24 -90,6 -88,-12"
    "C-96,-12 -95,-24 -84,-26Z"
)
FAR_HIND_LEG = "M-62,10C-56,30 -44,40 -42,52L-39,66H-10C-9,60 -15,57 -22,57C-22,42 -16,30 -16,14Z"
RAISED_PAW = (
    "M44,-6C58,2 64,16 72,23C82,27 94,27 102,22C106,14 116,16 116,25C115,38 102,43 90,43"
    "C80,45 70,49 62,46C50,40 42,30 36,20Z"
)
CUB = (
    "M-30,-8C-28,-24 -10,-24 2,-21C8,-20 12,-22 14,-26C16,-37 32,-40 38,-31C41,-29 45,-30 49,-30"
    "C51,-24 45,-19 39,-17C34,-12 28,-11 26,-6C25,2 26,10 29,17C35,17 37,20 36,23H21"
    "C15,18 12,13 9,8C2,11 -6,11 -12,9C-16,13 -20,15 -22,18C-17,18 -16,21 -17,23H-31"
    "C-36,14 -29,8 -30,-2C-35,-2 -35,-8 -30,-8Z"
)
PLOUGH = "-74,-22 -54,-34 -36,-28 -16,-18 -10,6 24,6 32,-24 -16,-18"
LEG_STARS = ("-54,-34 -62,6 -78,46", "24,6 31,48", "32,-24 62,-28")


def draw(s: Sketch) -> None:
    s.glow(226, 128, 150, STARLIGHT, 0.3, ry=104)
    s.glow(98, 170, 56, STARLIGHT, 0.35)
    _milky_way(s)
    with s.at(238, 131, 0.915, -5):
        _mother(s)
        _scooped_stars(s)
    with s.at(98, 180, 0.96, -4):
        _cub(s)
    star(s, 138, 128, 4.5)


def _milky_way(s: Sketch) -> None:
    for lane in range(6):
        drift = lane * 3.5
        trail = [(52 + drift * 2, 198 + drift), (150, 196 + drift), (270, 186 + drift)]
        trail.append((368 - drift * 2, 168 + drift * 1.6))
        s.brush(trail, s.between(5, 11), s.pick([SKY, "#d9b4e6", BLUE]), 0.32)
    dust(s, "70,208 150,206 270,196 352,184", 150, 5, (CREAM, GOLD, WHITE))
    for x, y in ((140, 210), (232, 208), (306, 198)):
        star(s, x, y, s.between(3, 4.6))


def _halo(s: Sketch, outline: str) -> None:
    """Starlight hugging a shape, which keeps a bear of night apart from a night sky."""
    for width in range(20, 2, -2):
        s.line(outline, STARLIGHT, width, 0.075)


def _lining(s: Sketch, outline: str, depth: int) -> None:
    for width in range(depth, 0, -1):
        s.line(outline, "#c4ecfc", width, 0.6 / depth)


def _mother(s: Sketch) -> None:
    _halo(s, MOTHER + FAR_HIND_LEG + RAISED_PAW)
    shadow = s.linear(0, 10, 0, 66, INDIGO, "#7468bc", "#d08cbc")
    s.shape(FAR_HIND_LEG, shadow, outline=RIM)
    s.shape(RAISED_PAW, s.linear(50, 0, 114, 30, INDIGO, "#7468bc", "#f0b0a8"), outline=RIM)
    s.line("M108,25q3,-2 3,-8M111,29q5,-3 5,-9M111,34q6,-2 8,-8", CREAM, 1.1)
    _ear(s, 81, -48, 7)
    s.shape(MOTHER, s.linear(0, -58, 10, 68, "#4a6cd0", "#5460c0", "#c888cc"))
    with s.inside(MOTHER):
        s.glow(-52, -16, 56, "#dc6cc0", 0.75)
        s.glow(26, -22, 52, "#3fc4d8", 0.7)
        s.glow(114, -12, 34, "#f5cfa0", 0.95)
        s.brush("-38,24 -32,2 -42,-18", [3, 3, 0], INK, 0.45)
        s.brush("12,28 8,6 12,-14", [3, 3, 0], INK, 0.45)
        s.brush("80,-3 66,-12 61,-26", [2.4, 2.4, 0], INK, 0.4)
        for _ in range(150):
            with s.at(s.between(-90, 76), s.between(-56, 62), turn=s.between(10, 40)):
                s.brush("0,-5 1,0 0,6", 1, s.pick([SKY, INK, BLUE]), 0.3)
        dust(s, "-80,20 -40,-24 20,-14 70,-26", 190, 19, (CREAM, SKY, WHITE), 0.9)
        _lining(s, MOTHER, 15)
        s.line("M47,64l3,4M42,64l2,4M-64,64l2,4M-69,64l2,4", CREAM, 0.9)
    s.line(MOTHER, RIM, 0.9)
    _ear(s, 69, -46, 8.5)
    s.shape("M116,-27.5Q121,-28 124,-25Q125,-20 121,-19Q116,-22 116,-27.5Z", INK)
    s.brush("118,-15 108,-14 100,-17", 1.2, INK, 0.8)
    s.glow(88, -19, 9, ROSE, 0.7)
    s.brush("87,-31 92,-27.5 98,-30", 2.2, INK)
    for stars in LEG_STARS:
        _constellation(s, stars, 2.6)
    _constellation(s, PLOUGH, 5)


def _ear(s: Sketch, x: float, y: float, radius: float) -> None:
    with s.at(x, y, radius / 10, -18):
        s.shape("M-8,6C-16,-14 14,-16 9,4", "#5468c4", outline=RIM, width=1.1)
        s.dot(0, -1, 4, "#b078b0", 0.8, ry=4.6)


def _constellation(s: Sketch, stars: str, radius: float) -> None:
    s.line(polyline(parse(stars)), "#ffe6a0", 0.7, 0.8)
    for x, y in parse(stars):
        spark(s, x, y, radius * s.between(0.8, 1.1))


def _scooped_stars(s: Sketch) -> None:
    s.glow(96, 16, 40, "#ffd978", 0.8)
    for x, y, radius in ((80, 20, 5.5), (104, 10, 5), (93, 18, 8.5), (125, 34, 4), (122, 48, 3)):
        star(s, x, y, radius, "#ffd85e")
    dust(s, "114,18 124,34 120,56", 26, 3)


def _cub(s: Sketch) -> None:
    _halo(s, CUB)
    s.brush("-14,2 -9,13 -8,20 0,21", [14, 10, 7, 4], "#7468bc", outline=RIM)
    s.brush("14,0 8,12 5,19 12,21", [12, 10, 7, 4], "#7468bc", outline=RIM)
    _ear(s, 26, -37, 5)
    s.shape(CUB, s.linear(0, -30, 0, 24, "#4a7cd4", "#5460c0", "#c888cc"))
    with s.inside(CUB):
        s.glow(-12, -8, 24, "#4fb8c0", 0.6)
        s.glow(46, -25, 15, "#f5cfa0", 0.9)
        dust(s, "-26,4 -6,-8 20,-6", 50, 8, (CREAM, SKY), 0.8)
        _lining(s, CUB, 8)
    s.line(CUB, RIM, 0.9)
    _ear(s, 17, -33, 6)
    s.dot(48, -29, 2.3, INK)
    s.glow(30, -21, 5.5, ROSE, 0.8)
    s.brush("29,-28 32,-26.5 35,-29", 1.6, INK)
    _constellation(s, "-22,-8 -12,-14 0,-11 12,-12 14,-2 3,0 0,-11", 2.3)
