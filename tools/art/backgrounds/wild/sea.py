"""Turquoise swell rolls in from the open sea on to a strip of beach."""

import math

from tools.art.kit.geometry import Point, polygon, polyline, spline
from tools.art.kit.palette import CREAM, ROSE, WHITE, mix
from tools.art.kit.props import cloud, dust, leaf
from tools.art.kit.scenery import band, streaks
from tools.art.kit.sketch import Sketch

SEA_LEVEL, SWELLS = 318, 7
TIDELINE = "-20,436 30,446 80,443 130,459 190,458 240,474 310,472 370,488 440,486"
MARES_TAILS = ["-20,150 90,112 190,52 230,0", "-10,70 70,48 130,6", "250,130 350,96 440,30"]


def draw(s: Sketch) -> None:
    _sky(s)
    band(s, SEA_LEVEL, 510, s.linear(0, SEA_LEVEL, 0, 400, "#4f9cc4", "#45bcc4"))
    streaks(s, SEA_LEVEL + 3, 340, 24, [CREAM, "#3f86b8"], 0.5, 1.6)
    for row in range(SWELLS):
        _swell(s, (row + 1) / SWELLS)
    _beach(s)
    for gull in [(42, 196, 0.9), (68, 180, 0.65), (28, 170, 0.5), (388, 150, 0.6)]:
        with s.at(*gull, turn=-12):
            s.brush("-12,-1 -6,-5 0,0", 2.6, WHITE)
            s.brush("0,0 6,-6 13,-4", 2.6, WHITE)


def _sky(s: Sketch) -> None:
    band(s, -9, 330, s.linear(0, 0, 0, SEA_LEVEL, "#5c9bd6", "#8cc4e6", "#c8e8ec", "#fdeedc"))
    for tail in MARES_TAILS:
        for x, y in spline(tail, 9):
            with s.at(x, s.around(y, 6), s.between(0.5, 1.2)):
                s.brush("-40,12 0,3 34,-16", s.between(3, 9), WHITE, 0.13)
    for bank in [(400, 300, 90, 84), (20, 306, 80, 40), (300, 312, 70, 24), (130, 312, 50, 14)]:
        cloud(s, *bank, "#fffcf2", "#c4c4e2", 0.7)


def _swell(s: Sketch, near: float) -> None:
    level, height = SEA_LEVEL + 6 + 104 * near**1.6, 1 + 9 * near**1.5
    phase, length = s.between(0, 6), 16 + 26 * near
    crest = []
    for x in range(-120, 540, 4):
        angle = x / length + phase + 0.7 * math.sin(x / 70 + phase)
        lift = math.sin(angle - 0.5 * math.sin(angle))
        crest.append((float(x), level + near * (x - 210) * 0.07 - height * lift))
    deep, clear = mix("#4a9cc4", "#2aa8b4", near), mix("#7cd0d8", "#b4f0dc", near)
    water = s.linear(210, level - height, 210 - 2 * near, level + 8 + 24 * near, deep, clear)
    s.shape(polygon([*crest, (540, 510), (-120, 510)]), water)
    s.line(polyline(crest), "#d8f8ec", 0.8, 0.5)
    reach = int(7 + 14 * near)
    for index in range(reach, len(crest) - reach):
        if crest[index - 1][1] > crest[index][1] <= crest[index + 1][1]:
            _whitecap(s, crest[index - reach : index + reach], near)


def _whitecap(s: Sketch, crest: list[Point], near: float) -> None:
    s.brush(crest, 1 + 4 * near, WHITE, 0.65)
    spill = [(x, y + 3 * near) for x, y in crest[3:-3]]
    dust(s, spill, int(190 * near**2), 2.4 * near, [WHITE, "#d8f8ec"], 0.5 + near * 1.2)
    for x, y in spill[::2]:
        with s.at(x, y, near * s.between(0.6, 1.2)):
            s.brush("0,0 -4,8 -16,15", 1.6, WHITE, 0.3)


def _beach(s: Sketch) -> None:
    tide = spline(TIDELINE)
    sand = s.linear(210, 460, 202, 510, "#d9c0a2", "#fae2b4", "#f6d49e")
    s.shape(polygon([*tide, (440, 510), (-20, 510)]), sand)
    s.brush([(x, y - 7) for x, y in tide[::4]], [20, 16, 22, 16], "#c8f2e2", 0.65)
    s.brush(TIDELINE, [4, 7, 3, 8, 3, 7, 4, 6], WHITE, 0.9)
    dust(s, [(x, y - 6) for x, y in tide[::4]], 260, 4, [WHITE], 1.3)
    dust(s, "0,484 120,490 260,500", 110, 7, ["#c99a80", CREAM], 1)
    for arm in range(5):
        leaf(s, 34, 480, 9, arm * 72 + 10, "#ee9478", fullness=0.24)
    for rib in range(6):
        leaf(s, 74, 493, 9, -150 + rib * 20, mix(ROSE, CREAM, rib % 2 * 0.7))
