"""A fox in a scarf makes a wish, and its tail gives off stars."""

from tools.art.kit.palette import CORAL, CREAM, GOLD, INK, PLUM, TEAL, WHITE, WINE
from tools.art.kit.props import dust, flower, grass, islet, spark, sprig, star
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.GROUND

TAIL = (
    "M-26,-2C-72,4 -102,-32 -90,-74C-84,-96 -66,-106 -70,-134"
    "C-40,-114 -34,-86 -46,-62C-52,-46 -44,-32 -28,-30Z"
)
BODY = (
    "M-32,0C-54,-22 -42,-62 -16,-84C-8,-92 -8,-104 -11,-114C-16,-128 -8,-142 4,-147"
    "C14,-151 24,-149 32,-147C42,-146 52,-151 61,-154C64,-146 52,-132 42,-125"
    "C34,-118 34,-110 37,-100C43,-82 38,-66 28,-54C22,-40 20,-20 12,0Z"
)
BIB = (
    "M64,-151C48,-140 32,-134 18,-134C8,-132 4,-126 -2,-122L10,-119L4,-112L15,-108"
    "C10,-90 12,-70 24,-48L60,-50Z"
)


def draw(s: Sketch) -> None:
    with s.at(210, FEET):
        islet(s, -8, 0, 92)
        sprig(s, -72, 2, 62, -22, TEAL)
        sprig(s, 52, 2, 58, 22, TEAL)
        _tail(s)
        _far_side(s)
        _body(s)
        _face(s)
        _scarf(s)
        star(s, 78, -178, 7)
        grass(s, -8, 2, 70, 44, 14)
        for x in (-62, -40, 40, 62, -18):
            flower(s, x, s.between(-6, 8), s.between(4, 6))


def _tail(s: Sketch) -> None:
    s.shape(TAIL, s.linear(-40, 0, -80, -100, WINE, CORAL, "#f59a45"))
    with s.inside(TAIL):
        tip = "M-100,-70l14,-12l3,10l9,-16l5,13l8,-15l6,12l5,-12l14,6V-140H-100Z"
        s.shape(tip, s.linear(0, -70, 0, -130, "#ffe2bd", WHITE))
        for _ in range(40):
            with s.at(s.between(-92, -50), s.between(-66, -8)):
                s.brush("7,9 1,1 0,-10", 1.2, s.pick([GOLD, WINE]), 0.45)
    s.line(TAIL, WINE, 0.9, 0.6)
    dust(s, "-68,-132 -76,-156 -58,-184", 40, 6)
    spark(s, -76, -152, 5)
    spark(s, -58, -182, 3.5)


def _far_side(s: Sketch) -> None:
    ear = "M4,-142C2,-156 4,-168 10,-178C20,-168 26,-156 26,-144Z"
    s.shape(ear, s.linear(0, -178, 0, -145, INK, WINE))
    s.brush("27,-62 29,-30 30,-2", [14, 9, 7], s.linear(0, -60, 0, -10, WINE, INK))
    s.dot(33, -2, 7, INK, ry=3.4)


def _body(s: Sketch) -> None:
    s.shape(BODY, s.linear(20, -140, -30, 0, "#f9a64c", CORAL, "#b53f48"))
    with s.inside(BODY):
        s.shape(BIB, s.linear(0, -140, 0, -50, "#fffdf2", CREAM, "#e9bfb4"))
        for _ in range(55):
            with s.at(s.between(-38, 8), s.between(-88, -12)):
                s.brush("3,-6 0,0 -1,7", 1.1, s.pick([GOLD, WINE]), 0.4)
        for _ in range(12):
            with s.at(s.between(20, 34), s.between(-92, -64)):
                s.brush("0,-5 1,0 0,6", 0.9, PLUM, 0.3)
        s.brush("-26,-52 -4,-46 4,-24 -6,-4", 2.4, WINE, 0.7)
        s.glow(24, -129, 10, CORAL, 0.45)
    s.line(BODY, WINE, 0.9, 0.7)
    s.brush("10,-66 15,-32 17,-2", [15, 10, 7], s.linear(0, -66, 0, -12, (CORAL, 0), WINE, INK))
    s.dot(20, -1, 7.5, INK, ry=3.4)
    s.dot(-2, -1, 12, INK, ry=3.8)


def _face(s: Sketch) -> None:
    ear = "M-10,-128C-22,-142 -26,-160 -22,-176C-8,-170 6,-158 11,-145Z"
    s.shape(ear, s.linear(-22, -176, 0, -136, INK, CORAL, "#f58f48"))
    s.shape("M-7,-136C-15,-146 -18,-156 -17,-164C-9,-158 -2,-151 1,-144Z", "#ffdcc4", 0.9)
    s.dot(61, -152, 3.3, INK)
    s.brush("17,-139 24,-137 31,-142", 2.3, INK)
    s.brush("57,-144 46,-135 37,-132", 1, INK, 0.7)


def _scarf(s: Sketch) -> None:
    s.brush("-6,-102 -20,-112 -30,-130 -46,-140", [8, 11, 10, 7], TEAL)
    s.line("M-46,-143l-5,-2M-47,-140l-6,-1M-47,-137l-5,1", GOLD, 1.2)
    s.brush("-11,-106 12,-99 38,-104", [11, 13, 9], s.linear(0, -112, 0, -94, "#4fa8a0", TEAL))
    dust(s, "-6,-104 12,-99 34,-103", 14, 1.6, [CREAM], 1)
