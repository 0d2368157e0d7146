"""Small things that many motifs share: lights, plants, and something to stand on."""

import math
from collections.abc import Sequence

from tools.art.kit.geometry import Points, polygon, spline
from tools.art.kit.palette import CREAM, GOLD, INK, MINT, PLUM, SAGE, TEAL, WINE, mix
from tools.art.kit.sketch import Sketch


def leaf(
    s: Sketch,
    x: float,
    y: float,
    length: float,
    angle: float,
    colour: str,
    opacity: float = 1,
    fullness: float = 0.3,
) -> None:
    """A leaf, petal or feather that grows from (x, y). An angle of -90 points up."""
    k = fullness
    with s.at(x, y, length / 10, angle):
        outline = f"M0,0C2,{-k * 10:.1f} 7,{-k * 9:.1f} 10,0C7,{k * 7:.1f} 3,{k * 9:.1f} 0,0Z"
        s.shape(outline, colour, opacity)


def spark(s: Sketch, x: float, y: float, radius: float, colour: str = CREAM) -> None:
    s.glow(x, y, radius * 2.6, "#ffe9a8", 0.5)
    with s.at(x, y, radius / 10):
        s.shape("M0,-12Q1.4,-1.4 9,0Q1.4,1.4 0,12Q-1.4,1.4 -9,0Q-1.4,-1.4 0,-12Z", colour)


def star(s: Sketch, x: float, y: float, radius: float, colour: str = GOLD) -> None:
    s.glow(x, y, radius * 2.8, "#ffe08a")
    tilt = s.between(0, 1)
    corners = [(tilt + i * math.pi / 5, radius * (0.48 if i % 2 else 1)) for i in range(10)]
    outline = polygon((x + math.sin(a) * r, y - math.cos(a) * r) for a, r in corners)
    s.shape(outline, colour, outline="#c9802c", width=0.6)


def dust(
    s: Sketch,
    trail: Points,
    count: int,
    spread: float,
    colours: Sequence[str] = (CREAM, GOLD),
    radius: float = 1.4,
) -> None:
    """Specks scattered along a curve."""
    curve = spline(trail, 20)
    for _ in range(count):
        x, y = s.pick(curve)
        x, y = s.around(x, spread), s.around(y, spread)
        s.dot(x, y, s.between(0.4, radius), s.pick(colours), s.between(0.6, 1))


def sprig(
    s: Sketch,
    x: float,
    y: float,
    height: float,
    lean: float,
    colour: str,
    pairs: int = 7,
    leaf_length: float = 12,
) -> None:
    stem = [(x, y), (x + lean * 0.3, y - height * 0.55), (x + lean, y - height)]
    s.brush(stem, [1.8, 1.2, 0.5], colour)
    curve = spline(stem, 20)
    for pair in range(pairs):
        along = 0.25 + 0.75 * pair / (pairs - 1)
        for side in (-1, 1):
            angle = -90 + lean / height * 70 * along + side * s.between(40, 58)
            tint = mix(colour, MINT, s.between(0, 0.35))
            leaf(s, *curve[int(along * 40)], leaf_length * (1.2 - along * 0.6), angle, tint)


def flower(
    s: Sketch, x: float, y: float, radius: float, petals: str = CREAM, heart: str = GOLD
) -> None:
    tilt = s.between(0, 70)
    for petal in range(5):
        leaf(s, x, y, radius, tilt + petal * 72, petals, fullness=0.5)
    s.dot(x, y, radius * 0.26, heart)


def grass(
    s: Sketch,
    x: float,
    y: float,
    reach: float,
    blades: int,
    height: float = 18,
    colours: Sequence[str] = (TEAL, SAGE, "#1f5560"),
) -> None:
    for _ in range(blades):
        side = s.between(-1, 1)
        left, foot = x + side * reach, y + s.between(-4, 7)
        tall = s.between(0.4, 1) * height * (1.2 - abs(side) * 0.6)
        bend = s.between(-7, 7) + side * 5
        blade = [(left, foot), (left + bend * 0.3, foot - tall * 0.6), (left + bend, foot - tall)]
        s.brush(blade, s.between(1.3, 2.6), s.pick(colours), 0.9)


def ripples(
    s: Sketch, x: float, y: float, reach: float, count: int = 14, colour: str = CREAM
) -> None:
    for _ in range(count):
        middle, level = x + s.between(-reach, reach) * 0.8, y + s.between(-3, 20)
        half = s.between(8, reach * 0.45)
        ripple = [(middle - half, level), (middle, level + 1.2), (middle + half, level)]
        s.brush(ripple, s.between(0.8, 2), colour, s.between(0.4, 0.85))


def house(
    s: Sketch,
    x: float,
    y: float,
    width: float,
    height: float,
    wall: str,
    roof: str,
    roof_height: float = 0,
) -> None:
    """A small house with lit windows, standing on (x, y)."""
    half, eaves, peak = width / 2, -height + 1, roof_height or width * 0.75
    with s.at(x, y):
        plaster = s.linear(-half, 0, half, 0, wall, wall, mix(wall, PLUM, 0.45))
        s.shape(f"M{-half},0v{-height}h{width}v{height}Z", plaster, outline=PLUM, width=0.6)
        sag_x, sag_y = width * 0.15, -height - peak * 0.45
        s.shape(
            f"M{-half - 2.5},{eaves}Q{-sag_x},{sag_y} 0,{-height - peak}"
            f"Q{sag_x},{sag_y} {half + 2.5},{eaves}Z",
            s.linear(-half, 0, half, 0, roof, mix(roof, INK, 0.35)),
            outline=INK,
            width=0.5,
        )
        for storey in range(max(1, int(height / 12))):
            top = -height + 5 + storey * 10
            for column in (-width * 0.2, width * 0.2) if width > 15 else (0,):
                s.glow(column, top + 2, 6, GOLD, 0.7)
                pane = f"M{column - 1.7},{top + 5}v-3.5a1.7,1.7 0 0 1 3.4,0v3.5Z"
                s.shape(pane, "#ffd55e", outline=WINE, width=0.6)


def cloud(
    s: Sketch,
    x: float,
    y: float,
    reach: float,
    height: float,
    lit: str,
    shade: str,
    opacity: float = 1,
) -> None:
    """Rows of overlapping lit puffs, each melting downwards."""
    for row in range(3):
        for _ in range(int(reach / 9) + 3):
            side = s.between(-1, 1) * (0.6 + row * 0.2)
            bulge = math.cos(side * 1.45) ** 2
            radius = (4 + height * 0.36 * bulge) * s.between(0.6, 1.15)
            px = x + side * reach
            py = y - height * bulge * (1 - row * 0.3) * s.between(0.6, 1) + radius * 0.8
            melting = ((lit, opacity), (mix(lit, shade, 0.55), opacity * 0.7), (shade, 0))
            fill = s.linear(px - radius * 0.2, py - radius, px, py + radius * 0.95, *melting)
            s.dot(px, py, radius * s.between(1.15, 1.7), fill, ry=radius)
    for _ in range(4):
        px, py = x + s.between(-0.5, 0.5) * reach, y + s.between(-3, 6)
        wisp = [(px - reach * 0.7, py + 1), (px, py - 1), (px + reach * 0.7, py)]
        s.brush(wisp, s.between(2, 5), lit, opacity * 0.45)


def pool(s: Sketch, x: float, y: float, reach: float) -> None:
    """A motif's own water: a pond on land, a shimmer on water."""
    for band in range(7):
        level, middle = y - 8 + band * 4.6, x + s.between(-9, 9)
        half = reach * math.sin((band + 1) / 8 * math.pi) ** 0.6 * s.between(0.85, 1.05)
        stroke = [(middle - half, level), (middle, level + 1), (middle + half, level)]
        s.brush(stroke, 10, mix("#8fd0d4", "#3f78b0", band / 6), 0.55)


def islet(s: Sketch, x: float, y: float, reach: float) -> None:
    """A motif's own ground: a hummock on land, an island on water."""
    r = reach
    with s.at(x, y):
        s.glow(0, 12, r * 1.3, INK, 0.45, ry=18)
        s.shape(
            f"M{-r},11C{-r * 0.8},-4 {-r * 0.4},-9 0,-9C{r * 0.4},-9 {r * 0.8},-3 {r},11"
            f"Q0,25 {-r},11Z",
            s.linear(0, -9, 0, 20, "#a9c97f", "#4f9070", "#245a66"),
        )
        for _ in range(46):
            spot = s.between(-0.8, 0.8) * r, s.between(2, 14)
            green = s.pick([SAGE, "#c4d68c", TEAL])
            leaf(s, *spot, s.between(4, 8), s.between(-130, -50), green, 0.7)
        for side in (-0.86, -0.7, 0.62, 0.8):
            size = s.between(4, 7.5)
            s.dot(side * r, 13, size, s.linear(0, 7, 0, 18, "#cbbfd6", "#5d5488"), ry=size * 0.62)
        for side in (-0.7, 0.1, 0.75):
            level = 21 - abs(side) * 2
            lap = [(side * r - 24, level), (side * r, level + 2), (side * r + 24, level)]
            s.brush(lap, 1.3, CREAM, 0.4)
