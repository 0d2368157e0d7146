"""A bumblebee postman does the rounds with more parcels than it should carry."""

import math

from tools.art.kit.geometry import oval, spline
from tools.art.kit.palette import (
    BLUE,
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    PLUM,
    ROSE,
    SKY,
    TEAL,
    WHITE,
    WINE,
    mix,
)
from tools.art.kit.props import flower, leaf, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.AIR

VELVET, LEATHER = "#483660", "#8a4438"
# The lit and the shaded colour of each band of fur, and where it ends.
BANDS = (
    (-36, WHITE, "#dcc0c8"),
    (-22, "#6f5488", VELVET),
    (0, "#ffdc6a", "#e8903c"),
    (19, "#6f5488", VELVET),
    (99, "#ffdc6a", "#e8903c"),
)
HEAD = "M-16,0C-16,-16 10,-20 17,-11C20,-6 20,-2 24,2C28,6 22,17 8,19C-6,21 -16,12 -16,0Z"
WING = "M0,0C-12,-16 -20,-44 -10,-62C-2,-72 12,-62 14,-46C15,-30 8,-12 0,0Z"
VEINS = "M0,0Q-8,-30 -6,-60M0,0Q6,-28 5,-58M-5,-26L4,-32L13,-36M-7,-44L5,-46M-5,-26L-14,-36"


def draw(s: Sketch) -> None:
    s.glow(214, 204, 104, "#ffe2a0", 0.65)
    for x, y in spline("160,214 134,228 112,218 114,200 128,206 118,238 102,250", 4):
        s.dot(x, y, 1, GOLD)
    with s.at(222, 262, 1, 15):
        _parcels(s)
    with s.at(212, 202, 1, -10):
        _wing(s, 14, -28, 0.85, -4)
        for leg in ("-12,26 -18,42 -32,50", "14,24 18,38 8,46"):
            _leg(s, leg)
        _body(s)
        _wing(s, 4, -26, 0.72, -74)
        _wing(s, 8, -27, 1.05, -42)
        _satchel(s)
        _leg(s, "22,20 20,36 8,45")
        with s.at(52, 0):
            _head(s)
        _leg(s, "32,18 44,34 62,34")
        _letter(s, 76, 33, 1.1, -8)
        s.dot(63, 34, 2.8, PLUM)
    _letter(s, 150, 262, 0.85, -24)
    _letter(s, 128, 290, 0.7, 20)
    spark(s, 292, 270, 4, GOLD)
    spark(s, 156, 310, 3.5, GOLD)


def _wing(s: Sketch, x: float, y: float, size: float, turn: float) -> None:
    with s.at(x, y, size, turn):
        s.shape(WING, s.linear(0, 0, 0, -66, "#f5c9d4", WHITE, SKY), 0.82, outline=INDIGO)
        s.line(VEINS, BLUE, 0.6, 0.8)
        s.brush("-10,-40 -9,-54 -2,-62", 2.4, WHITE)


def _leg(s: Sketch, path: str) -> None:
    s.brush(path, [1, 6, 3, 2], VELVET, outline=PLUM)
    s.dot(*spline(path)[-1], 2.8, PLUM)


def _fur_colour(x: float, y: float) -> str:
    curved = x + 9 * (1 - (y / 36) ** 2)
    lit, shade = next((lit, shade) for end, lit, shade in BANDS if curved < end)
    return mix(lit, shade, min(1, max(0, (y + 22) / 54)))


def _body(s: Sketch) -> None:
    undercoat = [(_fur_colour(x, 8), 1, (x + 57) / 102) for x in range(-57, 46, 3)]
    s.shape(oval(-6, 0, 51, 34), s.linear(-57, 0, 45, 0, *undercoat), outline=PLUM)
    # From tail to head, so that each tuft lies over the one behind it.
    for column in range(-56, 44, 2):
        half = 34 * math.sqrt(max(0.02, 1 - ((column + 6) / 51) ** 2))
        tufts = int(half / 1.1) + 2
        for tuft in range(tufts):
            across = 2 * tuft / (tufts - 1) - 1
            x, y = column + 3 + s.between(-1.5, 1.5), across * half + s.between(-1, 1)
            colour = mix(_fur_colour(x - 3, y), s.pick([CREAM, PLUM]), s.between(0, 0.16))
            angle = 180 - across * 42 + s.between(-10, 10)
            leaf(s, x, y, s.between(7, 11), angle, colour, 0.85, fullness=0.15)


def _head(s: Sketch) -> None:
    for antenna in ("4,-18 14,-38 28,-44", "10,-14 24,-28 36,-28"):
        s.brush(antenna, [2, 1.3, 1.6], PLUM)
        s.dot(*spline(antenna)[-1], 2.6, GOLD)
    for angle in range(50, 300, 6):
        leaf(s, 0, 0, s.between(21, 24), angle, mix(VELVET, PLUM, s.between(0, 0.8)), fullness=0.12)
    s.shape(HEAD, s.linear(16, 6, -14, -4, "#ffeec0", "#f9c880", "#b9786a", VELVET))
    s.line("M17,-11C20,-6 20,-2 24,2C28,6 22,17 8,19", LEATHER, 0.8, 0.8)
    for _ in range(46):
        y = s.between(-12, 17)
        tint = mix(VELVET, PLUM, s.between(0, 1))
        leaf(s, s.between(-10, -3) + abs(y - 3) * 0.35, y, 8, 180 - y * 3, tint, fullness=0.13)
    s.glow(8, 9, 7, CORAL, 0.65)
    s.brush("8,-1 10.4,1 13.6,1 16,-1", 1.6, INK)
    s.line(oval(12, 0, 6.4, 6.4) + "M5.6,-1L-5,-4M18.4,-1h2", "#b5682f", 1)
    s.dot(24.6, 3.6, 2.2, PLUM)
    s.brush("14,11 18,12.4 22,11", 1.1, WINE)
    with s.at(-1, -14, 1, -8):
        s.shape("M6,-1Q22,-3 27,4Q14,6 2,3Z", INK, outline=BLUE, width=0.5)
        crown = "M-16,2L-20,-12C-10,-21 10,-23 19,-16L15,1Q0,-1 -16,2Z"
        s.shape(crown, s.linear(0, -20, 0, 2, "#6fa8dc", INDIGO), outline=INK, width=0.7)
        s.brush("-17,0 0,-2.4 15.6,-1", [4, 4], "#d9483f")
        flower(s, 7, -11, 5, GOLD, WINE)


def _satchel(s: Sketch) -> None:
    s.brush("30,-25 18,-2 -2,16", [4, 4.6, 4], "#c9583f", outline=LEATHER)
    _letter(s, -22, 12, 0.7, -30)
    _letter(s, -11, 10, 0.7, 10)
    with s.at(-14, 25, 1, 8):
        bag = "M-16,-12H16C19,0 18,12 11,13H-11C-18,12 -19,0 -16,-12Z"
        s.shape(bag, s.linear(0, -12, 0, 13, CORAL, WINE), outline=INK, width=0.7)
        s.shape("M-17,-12H17Q17,3 0,4Q-17,3 -17,-12Z", "#e8784a", outline=LEATHER)
        s.line("M-14,-9Q-13,0 0,1Q13,0 14,-9", CREAM, 0.6, 0.8)
        s.shape(oval(0, 3, 2.8, 2.8), GOLD, outline=LEATHER)


def _letter(s: Sketch, x: float, y: float, size: float, turn: float) -> None:
    with s.at(x, y, size, turn):
        s.shape("M-13,-9H13V9H-13Z", s.linear(0, -9, 0, 9, WHITE, "#f5dcc4"), outline=PLUM)
        s.line("M-13,-9L0,2L13,-9M-13,9L-4,-1M13,9L4,-1", PLUM, 0.6, 0.7)
        s.dot(0, 1.5, 2.8, WINE)


def _parcels(s: Sketch) -> None:
    s.line("M0,-20V4", "#c9803c", 1.3)
    for x, y, half, height, turn, paper in (
        (0, 44, 28, 26, -4, "#e0a868"),
        (2, 22, 21, 22, 5, "#5fb0b0"),
        (-1, 6, 13, 16, -7, ROSE),
    ):
        with s.at(x, y, 1, turn):
            _parcel(s, half, height, paper)
    s.line("M-1,4c-16,-12 -16,4 0,0c16,-12 16,4 0,0", WINE, 1.5)
    leaf(s, 18, 24, 14, -40, TEAL)
    flower(s, 25, 30, 7, CREAM)


def _parcel(s: Sketch, half: float, height: float, paper: str) -> None:
    front = f"M{-half},0Q0,-2 {half},0Q{half + 1},{height / 2} {half},{height}H{-half}Z"
    s.shape(f"M{-half},0l-6,-3v{height}l6,3Z", mix(paper, PLUM, 0.45), outline=PLUM)
    s.shape(f"M{-half},0l-6,-3h{2 * half}l6,3Z", mix(paper, CREAM, 0.55), outline=PLUM)
    s.shape(front, s.linear(0, 0, 0, height, mix(paper, CREAM, 0.3), paper), outline=PLUM)
    for x in range(int(3 - half), int(half), 6):
        for y in range(3, int(height) - 1, 6):
            s.dot(x, y, 0.9, CREAM, 0.8)
    s.line(f"M-4,-3L0,0V{height}M{half},{height / 2}H{-half}l-6,-3", WINE, 1.3)
    s.shape(f"M{half - 9},2.5h6v6h-6Z", CORAL, outline=CREAM, width=1.3)
