"""A crowned crane among lotus flowers keeps a golden key."""

from tools.art.kit.palette import (
    BLUE,
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    PLUM,
    ROSE,
    SAGE,
    TEAL,
    WHITE,
    WINE,
    mix,
)
from tools.art.kit.props import leaf, pool, ripples
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Facing, Zone

ZONE = Zone.GROUND
FACING = Facing.LEFT

BRONZE = "#a8613a"

BODY = "M-30,-116C-22,-138 10,-138 30,-120C40,-110 44,-100 46,-90C22,-76 -28,-80 -30,-116Z"
FEATHER = "M0,-3C10,-6 22,-3 28,2C20,6 8,6 0,3"
HEAD = "M-42,-202C-36,-211 -24,-213 -18,-205C-13,-198 -11,-190 -11,-180C-18,-192 -26,-196 -41,-198Z"
CROWN = "M-34,-211l-2,-12l5,5l4,-8l3,8l6,-4l-3,12Z"
KEY = "M-63,-172a5,5 0 1 0 .1,0M-63,-162v22h6M-63,-146h5"
# From the outermost pair inwards: how far from upright, and the colour.
LOTUS_PETALS = ((75, "#c8507a"), (45, "#e285a0"), (20, ROSE), (0, "#ffdcd4"))


def draw(s: Sketch) -> None:
    with s.at(206, FEET + 2, 1.04):
        pool(s, 6, 2, 76)
        ripples(s, 0, 0, 66)
        for x, height, lean in ((44, 150, 14), (58, 112, 16), (-42, 74, -14), (-18, 26, -5)):
            _lotus(s, x, height, lean)
        _legs(s)
        _body(s)
        _wing(s)
        _head(s)
        _key(s)
        for x, y in ((-40, 10), (40, 12), (62, 4)):
            s.dot(x, y, 14, SAGE, ry=4)
            s.line(f"M{x},{y}l10,2", TEAL)


def _lotus(s: Sketch, x: float, height: float, lean: float) -> None:
    s.brush([(x, 4), (x + lean * 0.3, -height * 0.55), (x + lean, -height)], [2.6, 1.8, 1.2], TEAL)
    leaf(s, x + 1, -height * 0.25, 30, -60 if lean > 0 else -120, SAGE, fullness=0.16)
    with s.at(x + lean, -height, s.between(0.85, 1.1), lean):
        s.glow(0, -8, 30, "#ffd0a0", 0.5)
        for spread, colour in LOTUS_PETALS:
            for side in (-1, 1):
                leaf(s, 0, 0, 21, -90 + side * spread, colour, fullness=0.36)


def _legs(s: Sketch) -> None:
    s.line("M0,-84L3,-44L0,4M10,-84L26,-56L-6,-50l-4,8", INK, 2)
    s.dot(3, -44, 2.2, INK)


def _body(s: Sketch) -> None:
    for i in range(9):
        plume = [(18, -112 + i * 2), (42 + i * 0.5, -106 + i * 3), (58 - i * 3.4, -78 + i * 2.2)]
        s.brush(plume, [6, 11, 0], mix(INK, BLUE, s.between(0, 0.45)))
    s.shape(BODY, s.linear(-10, -136, 10, -80, WHITE, CREAM, "#b9aed2"), outline=PLUM)
    neck = "-16,-108 -32,-134 -22,-164 -16,-188 -28,-203"
    s.brush(neck, [24, 15, 9, 8, 11], s.linear(0, -120, 0, -170, CREAM, WHITE, INDIGO, INK))
    s.brush("-30,-111 -39,-134 -31,-156", 1.2, PLUM, 0.7)


def _wing(s: Sketch) -> None:
    for row in (2, 1, 0):
        for i in range(5):
            with s.at(-12 + row * 12 + i * 1.5, -126 + i * 6 + row * 4, turn=16 + i * 2):
                tint = mix(WHITE, "#cfc4e0", i * 0.12 + row * 0.1)
                s.shape(FEATHER, tint, outline="#9a8ab8", width=0.6)


def _head(s: Sketch) -> None:
    s.brush("-34,-203 -50,-199 -68,-193", [6, 3.5, 0], "#d99a3c")
    s.shape(HEAD, CREAM, outline=PLUM, width=0.7)
    s.shape("M-41,-203Q-32,-213 -23,-210Q-30,-205 -41,-203", "#d63f40")
    s.brush("-32,-203 -28.5,-200.5 -24,-203", 1.5, INK)
    s.glow(-23, -198, 4, CORAL, 0.6)
    s.shape(CROWN, GOLD, outline=BRONZE, width=0.7)


def _key(s: Sketch) -> None:
    s.line("M-63,-194v22", WINE, 0.8)
    s.glow(-63, -158, 30, "#ffe080", 0.8)
    s.line(KEY, BRONZE, 3.4)
    s.line(KEY, "#ffd45e", 2)
