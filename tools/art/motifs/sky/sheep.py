"""A sleeping sheep is a cloud, with her lamb on her back and a fine rain of stars below."""

import math

from tools.art.kit.geometry import Points, spline
from tools.art.kit.palette import CORAL, CREAM, GOLD, INK, PLUM, ROSE, TEAL, WHITE, mix
from tools.art.kit.props import cloud, dust, flower, leaf, spark, star
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Facing, Zone

ZONE = Zone.SKY
FACING = Facing.LEFT

LILAC, DUSK = "#b4a2d6", "#63548f"
FLEECE = "-70,-18 -44,-34 6,-33 50,-32 76,-10 98,12 112,30 60,36 0,38 -60,38 -104,34 -84,12 -70,-18"
HEAD = (
    "M10,-18C-4,-26 -18,-18 -25,-6C-30,2 -38,9 -39,17C-39,26 -28,29 -18,26"
    "C-6,24 10,20 16,8C20,-2 18,-12 10,-18Z"
)
EAR = "M0,0C8,-8 24,-7 34,4C22,11 6,9 0,0Z"
CURL = "0,0 2,-1.6 4,1 1,4.4 -4,2.6 -4.6,-3 0,-6.4 6,-5"


def draw(s: Sketch) -> None:
    with s.at(210, 124, 0.97):
        s.glow(-6, -8, 150, "#ffe2c4", 0.5, ry=100)
        _star_rain(s)
        _wool(s, "76,-22 88,-30 99,-23 95,-11 82,-8 76,-22", 5, -34, 0)
        _ewe(s)
        _legs(s)
        with s.at(-80, -14, turn=-10):
            _bell(s)
            _head(s, "#9484bb", DUSK)
            _wool(s, "-16,-20 -8,-29 8,-29 19,-19 10,-13 -4,-15 -16,-20", 5, -36, 6)
            flower(s, 13, -18, 7, ROSE)
            flower(s, 4, -24, 4.5, "#8fb8e0")
        with s.at(16, -48):
            _lamb(s)
        for x, y, radius in ((-52, -72, 4.5), (74, -70, 3.5), (-124, -40, 3)):
            spark(s, x, y, radius, GOLD)


def _wool(s: Sketch, rim: Points, puff: float, top: float, bottom: float) -> str:
    """Fills a rim with wool that billows in uneven puffs, and returns its outline."""
    ring = spline(rim, 30)
    knots, reach = [ring[0]], puff * 2
    for point in ring:
        if math.dist(point, knots[-1]) > reach and math.dist(point, ring[-1]) > puff:
            knots.append(point)
            reach = puff * s.between(1.3, 2.9)
    outline = f"M{knots[0][0]:.1f},{knots[0][1]:.1f}"
    for start, end in zip(knots, [*knots[1:], knots[0]], strict=True):
        radius = math.dist(start, end) * 0.56
        outline += f"A{radius:.1f},{radius:.1f} 0 0 1 {end[0]:.1f},{end[1]:.1f}"
    fill = s.linear(0, top, 0, bottom, WHITE, "#fff1e0", "#f2cdd6", LILAC)
    s.shape(outline, fill, outline="#8a70ac", width=0.8)
    return outline


def _ewe(s: Sketch) -> None:
    with s.inside(_wool(s, FLEECE, 13, -44, 48)):
        for row, y in enumerate(range(-18, 46, 19)):
            for x in range(-100 + row % 2 * 16, 120, 33):
                _billow(s, s.around(x, 4), s.around(y, 4))
        s.glow(16, -32, 50, "#c98fb4", 0.5, ry=12)
        s.glow(-70, 4, 34, PLUM, 0.35)
        s.glow(10, 50, 70, GOLD, 0.5, ry=18)
    cloud(s, 0, 50, 84, 12, "#fbe6ea", LILAC, 0.9)
    cloud(s, 86, 44, 50, 20, "#fff6ee", LILAC, 0.9)
    cloud(s, -96, 48, 40, 14, "#fff6ee", LILAC, 0.9)


def _billow(s: Sketch, x: float, y: float) -> None:
    depth, radius = min(1, max(0, (y + 26) / 70)), s.between(15, 23)
    s.glow(x + 2, y - radius * 0.5, radius * 1.25, mix("#e6a9bd", "#8478c0", depth), 0.5)
    lit = mix(WHITE, "#f2d6e4", depth)
    s.dot(
        x,
        y,
        radius * 1.15,
        s.linear(x, y - radius, x, y + radius, lit, (lit, 0.75), (lit, 0)),
        ry=radius,
    )
    with s.at(x, y - 3, s.between(0.7, 1.1), s.between(0, 360)):
        s.brush(CURL, 1.4, mix("#dba0ac", "#8a70ac", depth), 0.7)


def _legs(s: Sketch) -> None:
    for x in (-26, 38):
        with s.at(x, 29):
            fill = s.linear(0, -6, -10, 14, "#9484bb", DUSK)
            s.brush("4,-6 -4,7 -18,10 -30,12", [13, 10, 7, 6.5], fill, outline=PLUM)
            s.shape("M-29,8.4l-7,1l-0.6,2.6l3,0.6l-3,1l0.6,2.4l8,-0.6Z", INK)
            s.glow(6, -9, 19, "#f2d6e4", 1)
            _billow(s, 7, -4)


def _head(s: Sketch, light: str, shade: str) -> None:
    with s.at(-10, -17, 0.75, 8, mirror=True):
        s.shape(EAR, shade, outline=PLUM)
    s.shape(HEAD, s.linear(-24, -8, 8, 26, light, shade), outline=PLUM)
    with s.inside(HEAD):
        s.glow(-33, 17, 22, "#f7dcdc", 0.85)
        s.glow(-3, 11, 13, "#ff8f9c", 0.8)
        s.brush("-12,-16 -22,-5 -33,10", 3.5, WHITE, 0.3)
    s.brush("-18,-2 -11,2 -3,-2", 2.3, INK)
    s.line("M-14,1.4l-1,2.8M-10,2v3M-6,0.6l1.2,2.6", INK, 0.7)
    s.brush("-38,13 -35,16 -30,14", 2, mix(CORAL, INK, 0.6))
    s.brush("-35,22 -28,23 -21,19", 1.3, INK, 0.8)
    with s.at(10, -8, turn=32):
        s.shape(EAR, s.linear(0, -6, 20, 10, light, shade), outline=PLUM)
        leaf(s, 5, 0, 24, 7, ROSE, fullness=0.17)


def _bell(s: Sketch) -> None:
    s.brush("20,2 14,20 -2,29", [4, 6, 4], TEAL)
    s.glow(0, 39, 22, GOLD, 0.8)
    s.dot(0, 46, 2, PLUM)
    bell = "M0,30C6,30 5,39 8,44Q0,47 -8,44C-5,39 -6,30 0,30Z"
    s.shape(bell, s.linear(-6, 0, 7, 0, "#fff0a8", GOLD, "#d98434"), outline="#a8613a")


def _lamb(s: Sketch) -> None:
    _wool(s, "28,-2 35,-5 39,2 32,6 28,-2", 2.6, -8, 10)
    coat = _wool(s, "-20,-6 -4,-16 18,-15 30,-2 24,11 0,12 -18,9 -20,-6", 4.4, -18, 20)
    with s.inside(coat):
        blanket = "M-3,-24Q10,-26 22,-22Q28,-6 23,7Q10,11 -3,7Q2,-8 -3,-24Z"
        s.shape(blanket, s.linear(0, -20, 16, 10, "#6fb0cc", "#3f5fa8"), outline=CREAM, width=1.6)
        for x, y in ((6, -11), (17, -8), (9, 1), (19, 3), (14, -16)):
            spark(s, x, y, 2.2, "#ffe08a")
    s.brush("-10,9 -20,15 -33,16", [7, 5, 4], "#d9aeb8", outline=PLUM)
    s.dot(-34, 16, 2.8, DUSK, ry=2.3)
    with s.at(-22, -5, 0.56, 8):
        _head(s, "#fff0e4", "#e6b4b8")
        _wool(s, "-14,-20 -6,-28 8,-28 17,-19 4,-15 -14,-20", 5, -34, 0)


def _star_rain(s: Sketch) -> None:
    for drop, x in enumerate(range(-88, 104, 8)):
        end = (124, 76, 102, 66, 114, 88, 70)[drop % 7] + s.between(-6, 6) - abs(x) * 0.08
        with s.at(x, end, turn=12):
            trail = s.linear(0, -28, 0, 0, (LILAC, 0.1), (GOLD, 0.9))
            s.brush("0,-28 0,-14 0,0", [0.3, 1.8], trail)
            star(s, 0, 1, s.between(2.4, 5.2))
    dust(s, "-76,78 0,92 84,78", 70, 13, radius=1.2)
