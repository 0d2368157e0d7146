"""A giraffe in many scarves leans in to look, with lit birdhouses hung along its neck."""

import math

from tools.art.kit.geometry import polygon, spline
from tools.art.kit.palette import (
    BLUE,
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    MINT,
    PLUM,
    ROSE,
    SKY,
    TEAL,
    WHITE,
    WINE,
    mix,
)
from tools.art.kit.props import grass, leaf
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.EDGE
SCALE = 0.95

UMBER = "#8f4a3a"
COAT = "#fbd58a"
BODY = (
    "M-12,300C0,292 12,282 18,266C30,222 42,168 72,124C94,92 126,68 164,64L178,98"
    "C146,98 122,118 106,146C86,184 80,240 84,286C90,304 86,324 74,338"
    "C68,356 64,376 64,392C68,398 67,404 64,409C62,424 62,436 65,446L67,451H54"
    "C52,444 55,440 55,432C55,422 55,414 53,408C50,402 52,396 52,391C50,376 44,362 38,350"
    "C22,356 4,356 -12,352Z"
)
FAR_LEG = (
    "M12,340C20,360 24,376 24,391C21,398 22,403 24,408C24,424 22,436 19,448H32"
    "C31,436 31,422 34,409C37,404 38,398 35,391C38,374 44,358 48,340Z"
)
HEAD = (
    "M-18,-6C-14,-20 2,-25 14,-21C20,-22 25,-18 28,-13C38,-6 50,-2 60,0C70,2 73,12 68,17"
    "C66,19 63,19 62,20C60,26 52,26 46,23C34,20 22,24 8,23C-10,22 -22,10 -18,-6Z"
)
EAR = "M0,0C-8,-11 -24,-13 -36,-6C-28,6 -12,10 0,5Z"
CREST = "19,268 30,218 46,168 72,124 112,84 156,65"
# Middle, tilt, half width, colour and trim of each scarf, from the shoulders up.
SCARVES = (
    (52, 256, 8, 33, INDIGO, SKY),
    (56, 238, 13, 31, WINE, ROSE),
    (70, 182, 19, 28, TEAL, MINT),
    (96, 126, 36, 24, PLUM, GOLD),
    (129, 95, 54, 21, "#d63f48", CREAM),
)


def draw(s: Sketch) -> None:
    with s.at(0, FEET * (1 - SCALE), SCALE):
        _giraffe(s)


def _giraffe(s: Sketch) -> None:
    _dune(s)
    s.shape(FAR_LEG, s.linear(0, 350, 0, 450, "#b9704f", "#dba878", "#d9b49c"), outline=UMBER)
    s.shape("M19,446h13l3,8h-17Z", "#4a3358")
    _mane(s)
    _body(s)
    _scarf_ends(s)
    _birdhouse(s, 152, 98, 48, 1.15, "#8fcfc4", WINE)
    _birdhouse(s, 119, 124, 80, 1, ROSE, INDIGO)
    _birdhouse(s, 94, 186, 80, 0.85, SKY, CORAL)
    for scarf in SCARVES:
        _scarf(s, *scarf)
    with s.at(176, 82, 1.08, 22):
        _head(s)
    _bird(s, 224, 91, BLUE, mirror=True)
    _bird(s, 176, 180, CORAL)
    grass(s, 50, FEET + 2, 62, 50, 24, ("#c98a3c", "#e8c06a", "#8a9a5c", TEAL))


def _dune(s: Sketch) -> None:
    s.glow(50, FEET + 12, 96, INK, 0.4, ry=16)
    sand = s.linear(0, 444, 0, 474, "#f5d690", "#d99a62", "#94587a")
    s.shape("M-12,450C20,440 84,442 126,466C90,476 30,476 -12,472Z", sand)


def _mane(s: Sketch) -> None:
    for index, (x, y) in enumerate(spline(CREST, 22)):
        colour = s.pick([UMBER, "#b5602f", WINE])
        leaf(s, x + 2, y + 1, s.between(9, 13), -158 + index * 0.55, colour, fullness=0.22)


def _body(s: Sketch) -> None:
    s.shape(BODY, s.linear(0, 80, 0, 450, "#ffe3a0", COAT, COAT, CREAM))
    with s.inside(BODY):
        for row in range(24):
            for column in range(11):
                x, y = column * 19 + row % 2 * 9.5 - 12, 58 + row * 15.5
                _patch(s, x, y, 9 if y < 345 else 9 - (y - 335) / 11)
        s.brush("176,102 116,134 86,210 86,300 64,380 64,450", [14, 16, 20, 24, 9, 6], PLUM, 0.2)
        s.glow(10, 358, 44, PLUM, 0.45, ry=22)
        s.brush("40,300 34,324 39,352", 1.8, UMBER, 0.7)
    s.line(BODY, UMBER, 1, 0.8)
    s.shape("M54,449h12l5,9h-18Z", "#4a3358")


def _patch(s: Sketch, x: float, y: float, radius: float) -> None:
    tilt = s.between(-0.3, 0.3)
    corners = []
    for corner in range(6):
        angle, reach = tilt + corner * math.tau / 6, radius * s.between(0.66, 1.08)
        corners.append((x + math.sin(angle) * reach, y + math.cos(angle) * reach * 0.95))
    colour = mix("#e08a38", "#b04c40", s.between(0, 0.5) + y / 900)
    s.shape(polygon(corners), colour, outline=colour, width=1.6)


def _scarf(s: Sketch, x: float, y: float, tilt: float, half: float, colour: str, trim: str) -> None:
    with s.at(x, y, turn=tilt):
        wool = s.linear(-half, 0, half, 0, mix(colour, trim, 0.35), colour, mix(colour, INK, 0.3))
        for top in (-1, -11):
            wrap = (
                f"M{-half},{top}Q0,{top + 8} {half},{top - 2}q5,6 0,13"
                f"Q0,{top + 21} {-half},{top + 12}q-5,-6 0,-12Z"
            )
            s.shape(wrap, wool, outline=INK, width=0.6)
            for stitch in range(-4, 5):
                sag = top + 10 - stitch**2 * 0.25
                s.line(f"M{stitch * half / 4.8 - 1.7},{sag - 1.5}l1.7,3l1.7,-3", trim, 1)


def _scarf_ends(s: Sketch) -> None:
    ends = (
        ("116,80 98,62 74,64 52,48", "#d63f48", CREAM),
        ("78,112 58,102 38,110 16,98", PLUM, GOLD),
        ("46,172 28,166 16,180 -4,180", TEAL, MINT),
        ("44,246 36,274 44,300 36,326", WINE, ROSE),
    )
    for spine, colour, trim in ends:
        s.brush(spine, [9, 12, 14, 15], colour, outline=INK)
        curve = spline(spine, 20)
        for index in (*range(6, 54, 9), 59):
            (x, y), (next_x, next_y) = curve[index : index + 2]
            with s.at(x, y, turn=math.degrees(math.atan2(next_y - y, next_x - x))):
                if index < 59:
                    s.line("M0,-4.5l2,4.5l-2,4.5", trim, 1.8, 0.9)
                else:
                    s.line("M1,-6l7,-2M1,-3l8,-1M1,0h8M1,3l8,1M1,6l7,2", colour, 1.5)


def _birdhouse(
    s: Sketch, x: float, y: float, cord: float, size: float, wall: str, roof: str
) -> None:
    s.line(f"M{x},{y}v{cord}", UMBER, 0.9)
    with s.at(x, y + cord, size, s.between(-5, 5)):
        s.glow(0, 18, 40, "#ffd469", 0.7)
        boards = s.linear(-12, 0, 14, 20, mix(wall, WHITE, 0.3), wall, mix(wall, PLUM, 0.4))
        s.shape("M0,2L14,15L10,35H-10L-14,15Z", boards, outline=PLUM)
        s.line("M-7,10l2,25M7,10l-2,25M0,26v9", PLUM, 0.5, 0.5)
        s.shape("M0,-2Q8,10 19,14L16,18Q6,13 0,5Q-6,13 -16,18L-19,14Q-8,10 0,-2Z", roof, 1, INK)
        s.glow(0, 20, 13, GOLD, 0.9)
        s.dot(0, 20, 6.2, UMBER)
        s.dot(0, 20, 5.3, s.radial(WHITE, "#ffe58a", GOLD))
        s.line("M-13,35H25", UMBER, 2)


def _head(s: Sketch) -> None:
    for shift, colour in ((9, "#c9803f"), (-3, "#eeb060")):
        with s.at(shift, -18):
            s.brush("0,2 -4,-10 -8,-22", [9, 5, 5], colour, outline=UMBER)
            s.dot(-8.5, -23, 4.6, "#6b3a48")
    s.shape(HEAD, s.linear(0, -20, 30, 30, "#f0a850", COAT, "#ffeccb"))
    with s.inside(HEAD):
        s.glow(66, 10, 26, "#c9786a", 0.85)
        s.brush("10,-21 30,-10 56,0", 9, "#c9743a", 0.6)
        for x, y, radius in ((-10, 4, 4.5), (-2, 14, 4), (-1, 4, 2.6), (7, 19, 2.6), (-2, -15, 3)):
            _patch(s, x, y, radius)
        s.glow(22, 10, 13, CORAL, 0.5)
    s.line(HEAD, UMBER, 1, 0.8)
    with s.at(-10, -10, turn=8):
        s.shape(EAR, s.linear(-36, 0, 0, 0, CREAM, "#f0b060"), outline=UMBER)
        leaf(s, -4, 1, 25, 192, ROSE, fullness=0.2)
    s.shape("M10,-5Q17,-12 25,-2Q16,3 10,-5Z", WHITE)
    s.dot(19.5, -3.2, 3.5, INK)
    s.dot(20.6, -2.6, 0.8, WHITE)
    s.shape("M8,-5Q17,-15 26,-2Q17,-7 8,-5Z", "#c9786a")
    s.brush("8,-5 17,-5.4 26,-2", 2.2, INK)
    s.brush("9,-14 17,-16 24,-12", 1.3, UMBER)
    s.line("M10,-5q-3,0 -5,-2M13,-5.5q-3,-1 -4,-3.5", INK, 0.8)
    s.brush("56,5 60,5 63,8", 2.4, "#6b3a48")
    s.brush("63,19 52,18 42,13", 1.6, "#6b3a48")


def _bird(s: Sketch, x: float, y: float, colour: str, mirror: bool = False) -> None:
    with s.at(x, y, mirror=mirror):
        s.line("M-1,0v6M2,0v6", INK, 0.7)
        plumage = s.linear(-4, -10, 6, 2, colour, colour, CREAM)
        outline = "M-14,-7L-5,-5C-2,-6 -1,-13 4,-13C8,-13 9,-9 8,-6C8,3 -4,4 -7,-2Z"
        s.shape(outline, plumage, outline=INK, width=0.5)
        leaf(s, 2, -4, 9, 175, mix(colour, INK, 0.35))
        s.shape("M8,-10.5l4,1.5l-4,1.5Z", GOLD)
        s.dot(5.2, -9.6, 0.9, INK)
