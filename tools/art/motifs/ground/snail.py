"""A snail lights its way home with a lantern, though its shell is the cottage."""

import math

from tools.art.kit.geometry import Point, oval, polygon, polyline, spline
from tools.art.kit.palette import (
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    MINT,
    PLUM,
    ROSE,
    SAGE,
    TEAL,
    WHITE,
    WINE,
    mix,
)
from tools.art.kit.props import dust, flower, grass, islet, leaf, spark, sprig
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.GROUND

BODY = (
    "M-99,-8C-82,-6 -70,-20 -52,-32L20,-44C36,-44 36,-62 37,-80C38,-100 49,-111 63,-109"
    "C76,-107 84,-97 81,-86C79,-77 70,-74 68,-63C66,-48 72,-32 67,-16C65,-9 71,-5 73,0"
    "Q62,6 50,2Q38,7 24,3Q10,8 -4,3Q-18,7 -32,2Q-46,6 -60,2C-78,4 -92,0 -99,-8Z"
)
ROOF = (
    "M-82,-88C-58,-100 -44,-128 -37,-152C-33,-166 -24,-176 -10,-176C-20,-168 -19,-156 -14,-146"
    "C-4,-124 10,-108 31,-102C22,-93 6,-99 -22,-98C-48,-97 -66,-82 -82,-88Z"
)
SMOKE = "-55,-156 -62,-172 -54,-190 -36,-200 -22,-214 -28,-229 -41,-227 -39,-217"
TIMBER = "#7d3f4c"


def draw(s: Sketch) -> None:
    with s.at(210, FEET, 0.915):
        islet(s, 0, 2, 99)
        sprig(s, -78, 0, 62, -12, TEAL)
        sprig(s, 80, 4, 44, 10, TEAL, 5, 10)
        _feelers(s)
        _body(s)
        _shell(s)
        _door(s)
        _window(s, -25, -59, 10)
        _window(s, 9, -81, 6)
        _window(s, -58, -56, 5)
        _chimney(s)
        _roof(s)
        _lantern(s)
        grass(s, 0, 8, 84, 36, 11)
        for x in (-70, -48, -8, 34, 62):
            flower(s, x, s.between(7, 13), s.between(4, 6), s.pick([CREAM, ROSE]))


def _feelers(s: Sketch) -> None:
    skin = s.linear(0, -160, 0, -104, "#7fb9ae", "#d3e8c0")
    s.brush("53,-102 50,-124 41,-144", [8, 4, 3], skin, outline=TEAL)
    s.brush("64,-102 63,-132 69,-159 82,-167 90,-159", [8, 4.5, 3.4, 3], skin, outline=TEAL)
    for x, y in ((40, -146), (90, -159)):
        s.shape(oval(x, y, 3.8, 3.8), "#bfe0c0", outline=TEAL)


def _body(s: Sketch) -> None:
    s.shape(BODY, s.linear(70, -100, -20, 20, "#f0f0c4", "#a9d6b8", "#6fa9b0", "#7a7fb4"))
    with s.inside(BODY):
        s.brush("76,-76 64,-54 64,-20 44,-3 -20,0 -96,-4", [10, 13, 12, 9, 3], CREAM, 0.75)
        s.brush("42,-92 39,-60 28,-32 0,-16 -60,-22", [0, 8, 14, 10], INDIGO, 0.2)
        dust(s, "47,-56 40,-26 0,-13 -70,-12", 110, 4, ["#5fa0a8", CREAM, MINT], 1.5)
        for x in range(-72, 62, 7):
            s.brush([(x + 2, -5), (x, -1), (x - 1, 5)], 1.1, TEAL, 0.5)
        s.glow(62, -85, 11, CORAL, 0.65)
    s.line(BODY, TEAL, 1, 0.85)
    s.brush("59,-96 65,-92.5 71,-96", 2.2, INK)
    s.line("M61,-94l-2,2.4M64,-93l-1,2.8", INK, 0.7)
    s.brush("69,-85 74,-82.5 80,-85", 1.4, WINE)
    s.brush("37,-67 51,-62 68,-64", [6, 8, 6], "#d4504a", outline=WINE)
    for angle in (62, 112):
        leaf(s, 62, -62, 17, angle, s.pick([WINE, "#d4504a"]))
    dust(s, "40,-66 51,-62 66,-64", 9, 1, [CREAM], 0.9)


def _spiral(turns: float, share: float = 1) -> Point:
    """A point on the shell's seam, `turns` inwards from its mouth."""
    angle, radius = 0.92 - turns * math.tau, 63 * 0.6**turns * share
    return -25 + math.cos(angle) * radius, -60 + math.sin(angle) * radius * 0.92


def _shell(s: Sketch) -> None:
    rim = polygon(_spiral(step / 48) for step in range(49))
    s.shape(rim, s.linear(10, -100, -50, -20, "#ffe4a8", "#f6b070", "#dd7a70"))
    with s.inside(rim):
        for rib in range(58):
            turns = rib / 22
            stripe = [_spiral(turns, 1), _spiral(turns + 0.012, 0.8), _spiral(turns, 0.6)]
            s.brush(stripe, [7 * 0.6**turns, 4.5 * 0.6**turns, 1], (CORAL, CREAM)[rib % 2], 0.5)
        s.brush([_spiral(step / 16, 0.96) for step in range(44)], [9, 7, 5, 2], WINE, 0.25)
        s.brush([_spiral(step / 16, 0.69) for step in range(34)], [4, 3, 1], CREAM, 0.6)
        s.glow(-26, -98, 62, PLUM, 0.7, ry=16)
    s.line(polyline(_spiral(step / 48) for step in range(150)), TIMBER, 1.4, 0.9)
    s.brush([_spiral(1), _spiral(-0.01, 0.8), _spiral(0)], [3, 5, 3], CREAM, outline=TIMBER)


def _door(s: Sketch) -> None:
    with s.at(18, -33, 0.9):
        s.glow(0, -12, 24, GOLD, 0.7)
        s.shape("M-10,0V-18a10,11 0 0 1 20,0V0Z", CREAM, outline=TIMBER)
        s.shape("M-7,0V-18a7,8 0 0 1 14,0V0Z", s.linear(0, -26, 0, 0, "#4fa8a0", INDIGO))
        s.line("M-2.5,-12V0M2.5,-12V0", INK, 0.6, 0.6)
        s.shape(oval(0, -18, 3.4, 3.4), "#ffe27a", outline=INK, width=0.6)
        s.dot(4.6, -9, 1.1, GOLD)
        s.line("M-11,1H11", TIMBER, 2.6)
        s.line("M-5,2q1,16 5,32M5,2q1,16 5,32M-4,8h9M-4,14h10M-3,20h10M-2,26h10", TIMBER, 1.2)


def _window(s: Sketch, x: float, y: float, radius: float) -> None:
    with s.at(x, y, radius / 10):
        s.glow(0, 0, 26, "#ffd469", 0.8)
        s.dot(0, 0, 12, TIMBER)
        s.dot(0, 0, 9.6, s.radial("#fffbe0", "#ffe27a", "#f7a844"))
        s.line("M-10,0H10M0,-10V10", TIMBER, 1.4)
        for offset in range(-10, 11, 4):
            leaf(s, offset * 0.7, 13, 8, 90 - offset * 9, s.pick([SAGE, TEAL]), fullness=0.45)
        for offset in (-8, 0, 8):
            flower(s, offset, 11, 4, s.pick([WINE, WHITE]))


def _chimney(s: Sketch) -> None:
    s.brush(SMOKE, [5, 13, 15, 10, 5, 1], s.linear(0, -156, 0, -230, "#b9a6d2", "#e8d6e6"), 0.85)
    s.brush(SMOKE, [1, 4, 4, 2, 0], WHITE, 0.7)
    s.brush("-46,-178 -34,-190 -14,-194 -6,-204", 3, "#c9b4da", 0.8)
    brick = s.linear(-62, 0, -46, 0, "#e98a68", WINE)
    s.shape("M-57,-108L-62,-150L-49,-152L-43,-120Z", brick, outline=TIMBER)
    s.line("M-60,-142l12,-2M-59,-135l12,-2M-58,-128l12,-2M-54,-143l1,7M-51,-136l1,7", CREAM, 0.6)
    s.shape("M-64,-149l-1,-6l18,-3l1,6Z", "#f6d6b8", outline=TIMBER)


def _roof(s: Sketch) -> None:
    s.shape(ROOF, INDIGO)
    with s.inside(ROOF):
        for row in range(12):
            for column in range(-7, 8):
                x = column * 9 + row % 2 * 4.5
                tile = mix(s.pick([TEAL, "#3f93a0", "#62b0a8"]), INDIGO, min(1, abs(x - 16) / 70))
                with s.at(x - 24, -101 - row * 7 - x * 0.11 + x * x / 700, turn=-x * 0.4 - 6):
                    s.shape("M-4.5,-7V1a4.5,4.5 0 0 0 9,0V-7Z", tile, outline=INK, width=0.5)
    s.line(ROOF, INK, 0.9, 0.7)
    eaves = "-82,-88 -66,-87 -44,-95 -20,-98 12,-97 31,-102"
    s.brush(eaves, [2, 4, 4, 2], "#f6d6b8", outline=TIMBER)
    for x, y in spline("-76,-87 -66,-86 -72,-72 -69,-60", 5):
        leaf(s, x, y, s.between(5, 8), s.between(0, 200), s.pick([SAGE, TEAL]), fullness=0.45)
    s.glow(-23, -120, 20, "#ffd469", 0.7)
    s.shape("M-31,-109v-14l7,-8l8,7v14Z", CREAM, outline=TIMBER)
    s.shape("M-28,-112v-8a4.5,5 0 0 1 9,0v8Z", "#ffd55e", outline=TIMBER)
    s.line("M-23.5,-125v13M-28,-118h9", TIMBER, 0.8)
    s.line("M-34,-121l10,-12l11,11", WINE, 2.6)


def _lantern(s: Sketch) -> None:
    with s.at(90, -133):
        s.glow(0, 0, 42, "#ffd469", 0.85)
        s.line("M0,-23V-14", TIMBER, 1)
        glass = s.radial("#fffef0", "#ffe27a", "#f7a844")
        s.shape("M-8,-8H8L6,10H-6Z", glass, outline=TIMBER, width=1.2)
        s.line("M-3,-8l0.6,18M3,-8l-0.6,18", TIMBER, 0.6, 0.7)
        s.shape("M-10,-7Q-3,-11 0,-17Q3,-11 10,-7ZM-7,9H7L3,13H-3Z", WINE)
    spark(s, 90, -104, 3.4, GOLD)
    spark(s, 54, -170, 2.8, GOLD)
