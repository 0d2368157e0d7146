"""What the regions share. Everything stands on the origin and is lit from the left."""

import math
from collections.abc import Callable, Sequence

from tools.art.kit.geometry import Points, blob, parse, polygon, polyline, spline
from tools.art.kit.palette import BLUE, CORAL, CREAM, GOLD, INDIGO, INK, PLUM, TEAL, WINE, mix
from tools.art.kit.sketch import Sketch

Drawing = Callable[[Sketch], None]
Piece = tuple[float, float, float, Drawing]  # Where it stands, and its scale.
Foliage = tuple[str, str]  # In the light, and in the shade.
EDGE, LAMPLIGHT = "#5c3868", "#ffdf80"
GREEN, BLOSSOM = ("#c4dc78", "#38886c"), ("#ffdcd8", "#dc7498")
PAINTS = [CORAL, GOLD, TEAL, BLUE, WINE]


def row(places: Points, scale: float, draw: Drawing) -> list[Piece]:
    """Places several props of a kind, no two of quite the same size."""
    return [(x, y, scale * (1 + 0.12 * math.sin(x * 7 + y)), draw) for x, y in parse(places)]


def box(x: float, y: float, width: float, height: float) -> str:
    """A rectangle whose foot is centred on (x, y)."""
    return f"M{x - width / 2:.1f},{y:.1f}v{-height}h{width}v{height}Z"


def arch(x: float, y: float, width: float, height: float) -> str:
    r = width / 2
    return f"M{x - r:.1f},{y:.1f}v{r - height}a{r},{r} 0 0 1 {width},0v{height - r}Z"


def solid(s: Sketch, path: str, colour: str, half: float, shade: float = 0.28) -> None:
    """An outlined shape that darkens towards its right edge."""
    fill = s.linear(-half, 0, half, 0, mix(colour, CREAM, 0.25), colour, mix(colour, PLUM, shade))
    s.shape(path, fill, outline=EDGE, width=0.65)


def shadow(s: Sketch, reach: float) -> None:
    s.glow(reach * 0.35, 0.5, reach * 1.5, "#4a3070", 0.5, ry=reach * 0.3 + 1)


def window(s: Sketch, x: float, y: float, width: float, height: float, glass: str) -> None:
    if glass == LAMPLIGHT:
        s.glow(x, y - height / 2, height, GOLD, 0.55)
    s.shape(arch(x, y, width, height), glass, outline=EDGE, width=0.6)
    bars = WINE if glass == LAMPLIGHT else CREAM
    s.line(f"M{x},{y}v{-height}M{x - width / 2},{y - height / 2}h{width}", bars, 0.55, 0.7)


def tree(s: Sketch, foliage: Foliage = GREEN, fruit: str = "") -> None:
    lit, shade = foliage
    shadow(s, 11)
    s.brush("0,1 -0.6,-7 0.6,-16", [4, 2.4, 2], "#70485c")
    rim = [(n * math.tau / 10, s.between(9.6, 11.6)) for n in range(10)]
    dents = [f"{math.cos(a) * r:.1f},{math.sin(a) * r * 0.92 - 19:.1f}" for a, r in rim]
    crown = f"M{dents[-1]}" + "".join(f"A4.4,4.4 0 0 1 {dent}" for dent in dents) + "Z"
    fill = s.linear(-7, -29, 6, -9, lit, mix(lit, shade, 0.6), shade)
    s.shape(crown, fill, outline=mix(shade, INK, 0.3), width=0.5)
    for _ in range(7):
        x, y = s.between(-8, 4), s.between(-27, -16)
        s.dot(x, y, s.between(2, 3.6), lit, 0.5, ry=1.8)
    for _ in range(7 if fruit else 0):
        s.dot(s.between(-8, 8), s.between(-26, -12), 1.3, fruit)


def cypress(s: Sketch, foliage: Foliage = ("#8ca850", "#245458")) -> None:
    shadow(s, 6)
    lean = s.between(-1.5, 1.5)
    flame = f"M-2,0C-8,-8 -4,-24 {lean:.1f},-38C3,-26 8,-9 2,0Z"
    s.shape(flame, s.linear(-5, -18, 3, -16, *foliage), outline=foliage[1], width=0.5)
    s.brush("-2.4,-6 -2.6,-16 -0.8,-27", 1.3, foliage[0], 0.7)


def bush(s: Sketch, foliage: Foliage = GREEN, blooms: Sequence[str] = ()) -> None:
    shadow(s, 7)
    mound = blob("-8,0 -8,-4.5 -4.5,-6.5 -1,-9.5 4,-8 8,-4.5 8,0 0,1.4")
    s.shape(mound, s.linear(-3, -10, 2, 2, *foliage))
    for n in range(6 if blooms else 0):
        x, y = n * 2.3 - 6, s.between(-3.5, -1.5) - n % 2 * 4
        s.dot(x, y, s.between(1.3, 1.9), s.pick(blooms))


def lantern(s: Sketch) -> None:
    s.glow(0, 1, 20, "#ffd890", 0.55, ry=8)
    s.brush("0,0 0,-10 0,-20", [3, 1.4, 1.2], "#443468")
    s.glow(0, -23, 16, "#ffd070", 0.85)
    s.shape("M-2,-19L-3.4,-26H3.4L2,-19Z", "#fff6c8", outline="#b87424", width=0.6)
    s.shape("M-4.4,-26L0,-30.5L4.4,-26Z", "#5c4078")


def person(s: Sketch) -> None:
    """Draws a passer-by, who is too small for a face."""
    shadow(s, 4)
    s.line("M-1.2,0v-4M1.2,0v-4", INK, 1.1)
    solid(s, "M-3.6,-3Q-3,-11 0,-11Q3,-11 3.6,-3Z", s.pick(PAINTS), 4)
    s.dot(0, -12.6, 2.3, s.pick(["#f8cca8", "#e0a47c", "#a86c50"]))
    s.dot(0.3, -14.4, 3, s.pick([INDIGO, WINE, GOLD]), ry=1.3)


def canvas(s: Sketch, x: float, y: float, width: float) -> None:
    """A tiny landscape in a frame."""
    with s.at(x, y, width / 12):
        air, land = s.pick([("#8cc8e8", "#58a068"), ("#f8a078", PLUM), (INDIGO, TEAL)])
        s.shape(box(0, 0, 12, 10), air)
        s.shape("M-6,0V-3Q-2,-7 1,-3.5T6,-4V0Z", land)
        s.dot(2.4, -7, 1.6, "#ffe9a8")
        s.line(box(0, 0, 12, 10), "#fff0c0", 1.3)


def easel(s: Sketch) -> None:
    shadow(s, 6)
    s.line("M-5,0L0,-21L5,0M0,-21L1,-2M-7,-7H7", "#8c5440", 1.2)
    canvas(s, 0, -8, 13)


def wall(s: Sketch, crest: Points, height: float, stone: str, arches: str = "") -> None:
    """A retaining wall that hangs from a curve, either of blocks or with arches in that colour."""
    top = spline(crest, 12)
    face = polygon([*top, *((x, y + height) for x, y in reversed(top))])
    s.line(polyline((x, y + height + 1) for x, y in top), PLUM, 5, 0.2)
    fill = s.linear(top[0][0], 0, top[-1][0], 0, stone, mix(stone, PLUM, 0.22))
    s.shape(face, fill, outline=EDGE, width=0.5)
    last = top[0]
    for x, y in spline(crest, 60)[4:-4]:
        if math.dist((x, y), last) > (height * 0.8 if arches else 5):
            last = x, y
            if arches:
                s.shape(arch(x, y + height, height * 0.48, height * 0.72), arches, 0.85)
            else:
                s.shape(box(x, y + s.between(4.5, height), 4.4, 2.4), s.pick([PLUM, CREAM]), 0.28)
    s.line(polyline(top), mix(stone, CREAM, 0.7), 2)


def balustrade(s: Sketch, foot: Points, stone: str) -> None:
    curve = spline(foot, 60)
    last = (-99.0, 0.0)
    for x, y in curve:
        if math.dist((x, y), last) > 3.6:
            last = x, y
            s.line(f"M{x:.1f},{y:.1f}v-5", stone, 1.3)
    s.line(polyline((x, y - 5.4) for x, y in curve[::4]), stone, 1.7)
