"""A crescent moon dozes on a cloud, with stars let down on threads."""

from tools.art.kit.palette import CORAL, CREAM, INK, ROSE, WHITE, WINE
from tools.art.kit.props import cloud, dust, spark, star
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.SKY

AMBER = "#b06a38"
CRESCENT = (
    "M24,-64C-28,-74 -68,-36 -66,6C-64,50 -14,80 34,58C46,52 58,42 63,28C42,43 14,43 1,32"
    "C-2,29 -1,26 -5,23C-3,21 -3,19 -7,16C-9,12 -1,12 2,8C3,3 -11,-3 -14,-14"
    "C-17,-34 -2,-56 24,-64Z"
)
CRATERS = (
    (-48, -22, 6), (-32, -44, 4), (-54, 8, 3.5), (-36, 42, 6),
    (-8, 54, 4), (-48, 28, 2.5), (20, 52, 3), (-14, -54, 2.5),
)  # fmt: skip


def draw(s: Sketch) -> None:
    with s.at(210, 116, 1.06):
        with s.at(0, 0, 1.08, -12):
            s.glow(-10, 0, 100, "#ffe9a8", 0.65)
            _crescent(s)
            _face(s)
            s.line("M23,-63v30", "#c9934a", 0.8)
            star(s, 23, -26, 8)
        _hanging_stars(s)
        s.glow(-4, 74, 92, "#a987c0", 0.6, ry=16)
        cloud(s, -30, 72, 62, 22, WHITE, "#c9a8d4", 0.95)
        cloud(s, 40, 74, 44, 13, CREAM, ROSE, 0.9)
        for x, y, radius in ((70, -44, 5), (88, 4, 3.5), (-80, -60, 4), (50, -4, 2.6)):
            spark(s, x, y, radius)


def _crescent(s: Sketch) -> None:
    s.shape(CRESCENT, s.linear(0, -10, -68, 30, "#fffbe6", "#ffe291", "#efa63e"))
    with s.inside(CRESCENT):
        for x, y, radius in CRATERS:
            s.dot(x, y, radius, "#dd9440", 0.4)
            s.dot(x + 1, y + 0.8, radius * 0.75, "#ffeab0", 0.6)
        dust(s, "0,-62 -52,-30 -56,25 -10,62 40,52", 130, 5, ["#d98a3c"], 0.8)
    s.line(CRESCENT, AMBER, 1.1, 0.8)


def _face(s: Sketch) -> None:
    s.glow(-28, 12, 17, CORAL, 0.6)
    s.brush("-36,-8 -28,-3 -19,-7", 2.2, INK)
    s.brush("-36,-18 -27,-22 -18,-19", 1.4, AMBER)
    s.brush("-18,19 -12,23 -4,22.5", 1.8, WINE)
    for x in (-33, -29, -25):
        s.line(f"M{x},-4.5l-1.4,3.6", INK, 0.8)


def _hanging_stars(s: Sketch) -> None:
    for x, y, drop in ((-34, 60, 52), (-4, 70, 76), (26, 66, 44), (54, 50, 52)):
        s.line(f"M{x},{y}v{drop}", "#d9a860", 0.8)
        star(s, x, y + drop + 5, s.between(5.5, 8))
        s.dot(x, y + drop * 0.6, 1.6, CREAM)
