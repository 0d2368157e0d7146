"""A violet cave of crystals and stalactites, lit by a glowing pool."""

import math

from tools.art.kit.geometry import blob, polygon, polyline, spline
from tools.art.kit.palette import CREAM, WHITE, mix
from tools.art.kit.props import dust, ripples, spark
from tools.art.kit.scenery import band, streaks
from tools.art.kit.sketch import Sketch

DEPTH, ROCK, GLOW = "#c0a8e4", "#46357c", "#a4f0e8"
POOL = "84,380 140,370 170,358 260,358 346,384 300,398 322,414 240,428 180,414 104,414 126,394"
VAULT = (
    "-1,0 -0.94,0.25 -0.98,0.5 -0.8,0.78 -0.42,0.96 0.05,1"
    " 0.5,0.93 0.84,0.72 0.92,0.45 1.02,0.2 1,0"
)


def draw(s: Sketch) -> None:
    band(s, -9, 510, s.linear(0, 120, 0, 360, "#b89ce0", "#bcace8", "#b4d8ec"))
    for half, height, near in [
        (96, 176, 0.16),
        (134, 240, 0.36),
        (172, 302, 0.62),
        (212, 362, 0.95),
    ]:
        _vault(s, half, height, near)
    _floor(s)
    for x, y, size, lean, colour in [
        (70, 374, 0.55, 10, "#b498e4"),
        (346, 372, 0.65, -10, "#9cc4ec"),
        (-2, 250, 0.7, 62, "#b48ce0"),
        (424, 196, 0.6, -74, "#d898dc"),
        (14, 446, 1.45, 12, "#c490e4"),
        (412, 462, 1.25, -14, "#dc9cdc"),
        (46, 500, 0.65, 16, "#94d4ec"),
        (376, 504, 0.5, -8, "#b498ec"),
    ]:
        _cluster(s, x, y, size, lean, colour)
    dust(s, "60,140 210,260 360,140", 110, 60, [GLOW, "#f0d0f8"], 1.1)


def _vault(s: Sketch, half: float, height: float, near: float) -> None:
    drift = s.between(-10, 10)
    arch = [
        (210 + drift + x * half + s.between(-2, 2), 366 - y * height + s.between(-2, 2))
        for x, y in spline(VAULT, 6)
    ]
    stone = mix(DEPTH, ROCK, near)
    fill = s.linear(
        0, 366 - height, 0, 370, stone, mix(stone, "#a060b0", 0.25), mix(stone, "#7fb4dc", 0.35)
    )
    s.line(polyline(arch), GLOW, 4, 0.12)
    s.shape(polygon([(-20, 380), *arch, (440, 380), (440, -20), (-20, -20)]), fill)
    for x, y in arch[13:49:2]:
        length = s.between(0.35, 1) ** 2 * (44 + 100 * near * (0.25 + abs(x - 210) / half))
        _dripstone(s, x, y - 9, length + 12, fill)
    for x, _ in (arch[0], arch[-1]):
        for _ in range(4):
            _dripstone(s, s.around(x, 12), 372, -s.between(20, 50 + near * 70), fill)
    for x, y in arch[::2]:
        out = math.copysign(s.between(10, 34), x - 210)
        s.brush([(x + out, y - 36), (x + out + 2, y - 14), (x + out, y + 10)], 3, DEPTH, 0.16)


def _dripstone(s: Sketch, x: float, y: float, length: float, fill: str) -> None:
    girth = 9 + abs(length) * 0.24
    spine = [(x, y), (x + s.between(-1.5, 1.5), y + length / 2), (x, y + length)]
    s.brush(spine, [girth * 1.3, girth * 0.7, girth * 0.55, girth * 0.25, 0.5], fill)
    s.brush([(px + 1, py) for px, py in spine], girth * 0.16, "#d8c8f8", 0.3)


def _floor(s: Sketch) -> None:
    band(s, 350, 510, s.linear(0, 350, 0, 500, ("#8484c8", 0), ("#8078c0", 1, 0.12), "#5c4894"))
    streaks(s, 400, 500, 46, [ROCK, DEPTH], 0.4, 7)
    s.glow(212, 386, 230, GLOW, 0.5, ry=90)
    with s.at(0, -3):
        s.shape(blob(POOL), ROCK, 0.35)
    s.shape(blob(POOL), s.radial("#d4f8f0", "#a0dce4", "#80acdc"))
    ripples(s, 212, 382, 90, 16, WHITE)
    s.glow(212, 340, 150, GLOW, 0.35, ry=110)
    for x, y in spline(POOL, 3)[13:]:
        size = s.between(4, 12)
        s.dot(x, y + 3, size, s.linear(0, y - 2, 0, y + 7, "#a8b8e4", "#6a5ca8"), ry=size * 0.36)


def _cluster(s: Sketch, x: float, y: float, size: float, lean: float, colour: str) -> None:
    s.glow(x, y - 24 * size, 80 * size, colour, 0.5)
    with s.at(x, y, size, lean):
        for turn, height in [
            (-20, 62),
            (22, 68),
            (0, 92),
            (-44, 40),
            (48, 44),
            (12, 36),
            (-16, 24),
        ]:
            with s.at(turn * 0.25, 0, turn=turn + s.between(-4, 4)):
                _crystal(s, height * s.between(0.85, 1.1), colour)
        s.shape(blob("-30,6 -14,-4 10,-5 30,5 0,11"), mix(ROCK, colour, 0.2))
        spark(s, s.between(-12, 12), -60, 3.4, CREAM)


def _crystal(s: Sketch, height: float, colour: str) -> None:
    half = 4 + height * 0.06
    neck = half * 1.7 - height
    face = s.linear(0, -height, 0, 0, mix(colour, WHITE, 0.45), colour, mix(colour, ROCK, 0.55))
    s.shape(f"M{-half * 0.7},0L{-half},{neck}L0,{-height}L{half},{neck}L{half * 0.7},0Z", face)
    s.shape(f"M2,0V{neck + 3}L0,{-height}L{half},{neck}L{half * 0.7},0Z", ROCK, 0.3)
    s.line(f"M{-half},{neck}L2,{neck + 3}L0,{-height}M2,{neck + 3}V-6", WHITE, 0.6, 0.55)
