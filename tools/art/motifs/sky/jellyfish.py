"""A jellyfish drifts as a balloon, with a rabbit in its basket."""

import math

from tools.art.kit.palette import CORAL, CREAM, INK, PLUM, ROSE, TEAL, WHITE, WINE
from tools.art.kit.props import dust, leaf
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.SKY

DOME = "M-60,10C-68,-36 -36,-66 0,-66C36,-66 68,-36 60,10"
HEM = "".join(
    f"Q{52.5 - scallop * 15},{26 + 6 * math.sin((scallop + 0.5) / 8 * math.pi):.0f}"
    f" {45 - scallop * 15},{10 + 7 * math.sin((scallop + 1) / 8 * math.pi):.0f}"
    for scallop in range(8)
)
BELL = f"{DOME}{HEM}Z"
EARS = "M-5,101C-12,84 -3,78 -1,99M1,99C4,78 13,84 5,101"
WICKER = "M-14,119h28M-13,125h26M-7,113l1,19M0,113v20M7,113l-1,19"


def draw(s: Sketch) -> None:
    with s.at(214, 104, 1.06, 7):
        s.glow(0, -4, 92, "#ffd0c8", 0.6)
        _tentacles(s)
        _frills(s)
        s.line("M-24,18L-14,112M24,18L14,112", PLUM, 0.9)
        _rabbit(s)
        _basket(s)
        _bell(s)
        for x, y, radius in ((-78, -30, 5), (-86, -54, 3), (72, 44, 4), (-70, 58, 3)):
            s.dot(x, y, radius, s.radial((CREAM, 0), (CREAM, 0.15), (CREAM, 0.9)))


def _tentacles(s: Sketch) -> None:
    for strand in range(12):
        root, length, phase = -48 + strand * 8.7, s.between(90, 160), s.between(0, 6)
        curve = [
            (
                root * (1 - 0.1 * math.sin(step / 2)) + math.sin(phase + step * 1.2) * step * 1.5,
                14 + length * step / 6,
            )
            for step in range(7)
        ]
        s.brush(curve, [2.4, 1.6, 0.5], s.pick([ROSE, CREAM, "#c784b8"]), 0.9)
        s.glow(*curve[-1], 7)
        s.dot(*curve[-1], 1.7, CREAM)


def _frills(s: Sketch) -> None:
    for root, length in ((-36, 108), (36, 124), (-16, 62), (14, 66)):
        curve = [
            (root + math.sin(step * 1.7 + root) * 5, 12 + length * step / 7) for step in range(8)
        ]
        s.brush(curve, [12, 12, 7, 0], s.linear(0, 10, 0, length, "#d9679a", ROSE, "#ffd9b8"), 0.9)
        s.brush([(x + 2, y) for x, y in curve], 2, CREAM, 0.7)


def _rabbit(s: Sketch) -> None:
    s.shape(EARS, CREAM, outline=PLUM, width=0.8)
    leaf(s, -3.5, 99, 11, -102, ROSE, fullness=0.14)
    leaf(s, 3.5, 99, 11, -76, ROSE, fullness=0.14)
    s.dot(0, 115, 9, TEAL)
    s.shape("M-8,106a8,7 0 1 1 16,0a8,6 0 1 1 -16,0", CREAM, outline=PLUM, width=0.8)
    for x in (-3.4, 3.4):
        s.dot(x, 105, 0.9, INK)
    s.dot(0, 107.4, 1, CORAL)


def _basket(s: Sketch) -> None:
    straw = s.linear(-15, 0, 15, 0, "#eab566", "#a8613a")
    s.shape("M-15,113h30l-3,18q-12,4 -24,0Z", straw, outline=INK)
    s.line(WICKER, "#7a4230", 0.6, 0.7)
    s.line("M-16,113h32", WINE, 3)


def _bell(s: Sketch) -> None:
    s.shape(BELL, s.linear(0, -66, 0, 26, "#9560ac", "#e67f9c", "#ffc58f"), 0.96)
    with s.inside(BELL):
        for gore in range(-3, 5, 2):
            belly, foot = gore * 21, gore * 15
            s.shape(f"M0,-68Q{belly},-52 {foot},28H{foot - 15}Q{belly - 21},-52 0,-68", CREAM, 0.27)
        s.glow(0, 2, 46, "#fff0a8", 0.95)
        s.line("M-62,-6Q0,16 62,-6", WINE, 1, 0.5)
        for bead in range(-7, 8):
            s.dot(bead * 8, -1 - bead**2 * 0.18, 1.6, CREAM)
        dust(s, "-45,-30 0,-52 45,-30", 50, 8, [CREAM])
        s.brush("-50,-16 -42,-42 -18,-58", 5, WHITE, 0.6)
    s.line(BELL, PLUM, 1, 0.8)
