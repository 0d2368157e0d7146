"""A mouse with a suitcase travels by dandelion."""

import math

from tools.art.kit.palette import (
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
)
from tools.art.kit.props import dust, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.AIR

FUR, FUR_LINE = "#cf9f82", "#6f4258"
LILAC = "#8f86c9"

HEAD = "M-13,-6C-17,-20 -5,-28 7,-25C14,-23 21,-23 28,-25C29,-15 19,-3 8,0C0,3 -10,2 -13,-6Z"
EAR = "M-10,-12C-26,-12 -33,-28 -23,-36C-12,-43 0,-32 -3,-20"
BELLY = "M-9,0C-20,14 -24,36 -12,45C0,52 17,46 18,30C19,18 14,6 9,-1Z"
COAT = "M-10,-1C-17,10 -23,24 -33,35C-22,43 -4,41 5,35C10,24 11,12 8,-1Z"
SUITCASE = "M-15,5H15Q18,5 18,8V25Q18,28 15,28H-15Q-18,28 -18,25V8Q-18,5 -15,5Z"
LEAF = "M0,0L8,-4L9,-9L15,-4L19,-12L25,-5L31,-13Q40,-7 46,2Q38,8 29,10L26,3L17,9L15,2L8,6L7,1Z"
# Each ring of seeds: distance from the heart, how many, and the size of a tuft.
RINGS = ((50, 30, 12), (39, 22, 11), (27, 14, 10))
STRAYS = (
    (-58, -72, -52, 1),
    (-88, -42, -74, 0.85),
    (-98, -88, -34, 0.7),
    (-66, -20, -60, 0.65),
    (92, 34, 24, 0.75),
)


def draw(s: Sketch) -> None:
    with s.at(208, 230):
        dust(s, "-30,-56 -70,-62 -108,-50", 40, 12, [GOLD, CREAM, LILAC])
        _stem(s)
        with s.at(34, -50):
            _seed_head(s)
        for x, y, turn, scale in STRAYS:
            with s.at(x, y, scale, turn):
                _stray_seed(s)
        with s.at(-28, 41, 1.08, 14):
            _mouse(s)
        spark(s, -76, -100, 3.5, GOLD)
        spark(s, 100, 4, 4, GOLD)


def _stem(s: Sketch) -> None:
    with s.at(24, 24, 0.9, 12):
        s.shape(LEAF, s.linear(0, 0, 46, 0, TEAL, SAGE, "#c4d68c"), outline=TEAL, width=0.7)
        s.brush("0,0 22,-1 44,1", 1.4, CREAM, 0.7)
    green = s.linear(0, -40, 0, 90, "#c4d68c", SAGE, TEAL)
    s.brush("34,-50 30,0 15,44 10,70 20,84 30,76 24,69", [4, 4.4, 4, 3, 1], green, outline=TEAL)


def _seed_head(s: Sketch) -> None:
    s.glow(0, 0, 92, "#ffe08a", 0.6)
    # White down needs a coloured ground of its own to show on a pale card.
    haze = (("#ffd45e", 0.95, 0), ("#f5b08e", 0.8, 0.4), ("#b493cc", 0.8, 0.7), (LILAC, 0.65, 0.88))
    s.dot(0, 0, 65, s.radial(*haze, (LILAC, 0, 1)))
    for distance, count, size in RINGS:
        for seed in range(count):
            reach = distance + s.between(-5, 5)
            with s.at(0, 0, turn=(seed + s.between(-0.2, 0.2)) * 360 / count):
                s.line(f"M0,-8V{-reach:.1f}", CREAM, 0.55, 0.7)
                _tuft(s, -reach, size, WHITE, 0.6)
    s.glow(0, 0, 30, "#fff6c0", 0.95)
    for seed in range(20):
        with s.at(0, 0, turn=seed * 18):
            s.brush([(0, -6), (0, -10), (0, -s.between(13, 19))], 2, s.pick(["#c9802c", "#e09a3c"]))
    s.dot(0, 0, 7.5, s.radial("#fffbe0", GOLD))


def _tuft(s: Sketch, y: float, size: float, colour: str, width: float) -> None:
    tips = [(math.sin(hair * 0.36) * size, -math.cos(hair * 0.36) * size) for hair in range(-3, 4)]
    hairs = "".join(
        f"M0,{y:.1f}q{dx * 0.7:.1f},{dy * 0.3:.1f} {dx:.1f},{dy:.1f}" for dx, dy in tips
    )
    s.line(hairs, colour, width, 0.9)
    s.dot(0, y, 1.1, "#ffe9a8")


def _stray_seed(s: Sketch) -> None:
    s.glow(0, -6, 20, LILAC, 0.6)
    s.line("M0,0Q1,9 0,18", LILAC, 0.9)
    _tuft(s, 0, 14, LILAC, 1.7)
    _tuft(s, 0, 14, WHITE, 0.8)
    s.brush("0,15 0,20 -1,26", 3, "#c9802c")


def _mouse(s: Sketch) -> None:
    s.brush("-12,40 -34,55 -56,62 -70,52 -66,40 -58,44", [4, 3, 2.2, 0.6], ROSE, outline="#b8647c")
    _leg(s, "8,36 9,49 2,56", "2,54 2,61 4,68")
    s.brush("4,8 21,7 34,-6", [10, 8, 6.5], "#2f6a8c", outline=INDIGO)
    s.dot(37.5, -9, 4, ROSE, ry=3.5)
    s.line("M37,-11l4,1M36,-8.5l4,1", FUR_LINE, 0.6, 0.7)
    _leg(s, "-4,38 -9,50 -18,54", "-16,53 -22,59 -24,67")
    s.shape(BELLY, s.linear(16, 14, -12, 46, CREAM, "#f0d2b4", FUR), outline=FUR_LINE)
    s.shape(COAT, s.linear(6, 0, -24, 40, "#5fb8b0", TEAL, INDIGO), outline=INDIGO)
    s.brush("-31,34 -14,38 4,33", 1.6, GOLD)
    for x, y in ((6.5, 12), (6, 19), (4, 26)):
        s.dot(x, y, 1.3, GOLD)
    s.brush("-8,2 -22,0 -36,4 -52,-3", [5, 7, 8, 6], s.linear(0, 0, -52, 0, WINE, CORAL, "#f59a45"))
    s.line("M-43,-2l1,7M-38,0v7M-52,-6l-5,-2M-53,-3l-5,-2M-54,0l-5,-1", CREAM, 1.1)
    _luggage(s)
    _head(s)
    s.brush("-12,-1 -1,3 11,0", [6, 7, 5], CORAL, outline=WINE)


def _leg(s: Sketch, shank: str, foot: str) -> None:
    s.brush(shank, [13, 7, 3.5], FUR, outline=FUR_LINE)
    s.brush(foot, [3.5, 5, 2], ROSE, outline="#b8647c")


def _luggage(s: Sketch) -> None:
    with s.at(-31, 22, 0.9, 4):
        s.line("M-6,5C-6,-3 6,-3 6,5", FUR_LINE, 2)
        s.shape(SUITCASE, s.linear(-18, 5, 18, 28, "#f59a45", "#d9553f", WINE), outline=FUR_LINE)
        s.line("M-11,5.5v22M11,5.5v22", FUR_LINE, 2.4)
        s.line("M-11,11v2M11,11v2", GOLD, 3)
        s.dot(-3, 14, 4, CREAM)
        s.dot(-3, 14, 1.8, TEAL)
        s.shape("M0,19l7,-2l1.5,6l-7,2Z", "#ffe28a")
    s.dot(-30, 20, 3.6, ROSE)
    s.brush("-3,7 -14,14 -27,18", [9, 8, 6.5], "#4fa8a0", outline=INDIGO)


def _head(s: Sketch) -> None:
    with s.at(12, -4, 0.85, 12):
        s.shape(EAR, s.linear(-20, -38, -4, -16, "#c98a8e", PLUM), outline=FUR_LINE)
    s.shape(HEAD, s.linear(-4, -26, 10, 0, FUR, "#e8c4a4", CREAM), outline=FUR_LINE)
    s.shape(EAR, FUR, outline=FUR_LINE)
    s.shape(
        "M-9,-16C-21,-16 -27,-27 -20,-33C-13,-37 -5,-30 -6,-21Z",
        s.linear(-22, -34, -6, -16, "#fbc6c0", "#d9748c"),
    )
    s.glow(6, -9, 8, CORAL, 0.6)
    s.brush("5,-17 9,-15 14,-18.5", 1.9, INK)
    s.brush("24,-15 19,-10 14,-10", 1.1, FUR_LINE)
    s.dot(28, -24.5, 2.6, "#c8507a")
    s.line("M22,-21q-2,-9 -6,-14M23,-21q2,-9 0,-16M23,-19q7,1 12,4", FUR_LINE, 0.5, 0.7)
