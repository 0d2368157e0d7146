"""A lighthouse weathers a storm in a teacup."""

from tools.art.kit.palette import CREAM, GOLD, INDIGO, INK, MINT, PLUM, SKY, TEAL, WHITE, WINE
from tools.art.kit.props import dust, flower, pool, ripples, sprig
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.GROUND

COBALT = "#3f5fa8"
BEAM = "#fff0a8"

CUP = "M-64,-74Q0,-50 64,-74C64,-40 48,-18 24,-10L27,-3Q0,3 -27,-3L-24,-10C-48,-18 -64,-40 -64,-74Z"
HANDLE = "M56,-62C92,-80 98,-34 44,-24"
ROCK = "M-26,-70L-16,-92L2,-98L26,-94L38,-70Z"
TOWER = "M-10,-92L-3,-184H15L22,-92Q6,-87 -10,-92Z"
WAVE = "M-22,0C-22,-20 -10,-34 4,-32C14,-31 18,-22 12,-17C10,-24 0,-22 1,-13C2,-6 12,-2 26,0V6H-20Z"


def draw(s: Sketch) -> None:
    with s.at(210, FEET - 3):
        s.glow(2, 5, 108, INK, 0.7, ry=18)
        pool(s, 0, 4, 96)
        ripples(s, 0, 10, 80, 12)
        _beams(s)
        _saucer(s)
        _handle(s)
        _tea(s)
        _tower(s)
        _lantern(s)
        _wave(s, 44, -68, 0.8, mirror=True)
        _wave(s, -38, -66, 1.15)
        _wave(s, 0, -60, 0.7)
        _cup(s)
        _gulls(s)


def _beams(s: Sketch) -> None:
    near = s.linear(6, 0, -130, 0, (BEAM, 0.9), ("#ffe9a8", 0.3), (CREAM, 0))
    s.shape("M6,-196L-130,-231L-130,-175Z", near)
    s.shape("M6,-196L120,-226L120,-176Z", s.linear(6, 0, 120, 0, (BEAM, 0.9), (CREAM, 0)))


def _saucer(s: Sketch) -> None:
    s.dot(0, 1, 80, "#8d86b8", ry=13)
    s.dot(0, -2, 80, s.linear(-80, 0, 80, 0, WHITE, CREAM, "#c3b4d2"), ry=12)
    s.line("M-80,-2A80,12 0 0 0 80,-2", GOLD, 2)
    s.dot(4, -3, 42, PLUM, 0.3, ry=6)


def _handle(s: Sketch) -> None:
    s.line(HANDLE, PLUM, 9, 0.8)
    s.line(HANDLE, "#eadfe0", 7)
    s.line(HANDLE, GOLD, 1.5)


def _tea(s: Sketch) -> None:
    s.dot(0, -74, 64, "#cfc4dc", ry=13)
    s.dot(0, -72, 60, TEAL, ry=11)
    s.shape(ROCK, s.linear(-20, 0, 35, 0, "#8a7aa5", INK))


def _tower(s: Sketch) -> None:
    s.shape(TOWER, CREAM)
    with s.inside(TOWER):
        for y in (-112, -144, -176):
            s.shape(f"M-14,{y + 7}L26,{y - 7}v16L-14,{y + 23}Z", "#d9483f")
        rounding = s.linear(-8, 0, 22, 0, (CREAM, 0.2), (PLUM, 0), (INDIGO, 0.55))
        s.shape("M-12,-80V-190H24V-80Z", rounding)
    s.line(TOWER, INK, 0.8, 0.7)
    for y in (-122, -154):
        s.shape(f"M3,{y}v-5a2.5,3 0 0 1 5,0v5Z", INDIGO)


def _lantern(s: Sketch) -> None:
    s.glow(6, -196, 48, "#ffe080", 0.9)
    s.shape("M-2,-186v-18h16v18Z", "#fff8c8", outline=INK)
    s.line("M-8,-191h28M-8,-191v7M20,-191v7M3,-204v20M9,-204v20", INK, 0.7)
    s.line("M-8,-184h28", INK, 2.8)
    s.shape("M-6,-204Q4,-210 6,-219Q8,-210 18,-204Z", WINE)


def _wave(s: Sketch, x: float, y: float, scale: float, mirror: bool = False) -> None:
    with s.at(x, y, scale, mirror=mirror):
        s.shape(WAVE, s.linear(0, -32, 0, 2, MINT, "#3f9fb0", INDIGO), outline=INDIGO, width=0.6)
        s.line("M-16,-2C-15,-16 -8,-26 2,-27M-10,-1C-10,-10 -8,-17 -3,-22", CREAM, 0.8, 0.7)
        dust(s, "-14,-24 -2,-32 10,-29 14,-19", 46, 1.5, [WHITE], 2.3)


def _cup(s: Sketch) -> None:
    s.shape(CUP, s.linear(-64, -50, 64, -30, CREAM, WHITE, "#f1e2da", "#ab9cc4"))
    with s.inside(CUP):
        s.line("M-66,-66Q0,-42 66,-66", INDIGO, 1, 0.8)
        for side in (-1, 1):
            with s.at(side * 6, -33, turn=side * 80):
                sprig(s, 0, 0, 46, -side * 9, COBALT, 6, 10)
        flower(s, 0, -34, 13, COBALT)
        flower(s, 0, -34, 7, SKY)
        s.line("M-30,-13Q0,-5 30,-13", GOLD, 2)
    s.line(CUP, PLUM, 1, 0.8)
    s.line("M-64,-74Q0,-50 64,-74", GOLD, 3)


def _gulls(s: Sketch) -> None:
    for x, y, scale in ((-44, -146, 1), (-62, -128, 0.7), (50, -150, 0.8)):
        with s.at(x, y, scale, -10):
            for wing in ("-11,-2 -5,-5 0,0", "0,0 5,-6 12,-4"):
                s.brush(wing, 3.6, INDIGO, 0.5)
                s.brush(wing, 2.4, WHITE)
