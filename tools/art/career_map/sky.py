"""The sky runs from a golden evening over the hill to the first stars over the museum."""

from tools.art.kit.geometry import polygon, spline
from tools.art.kit.palette import CREAM, PLUM
from tools.art.kit.props import cloud, dust, spark
from tools.art.kit.sketch import Sketch
from tools.art.motifs.sky import airship

# Far to near: a skyline, and its colours from left to right.
RANGES = [
    (
        "-20,120 40,106 110,118 300,104 370,92 420,108 470,94 520,112 580,98 650,112 800,92 900,84",
        ("#f4b08c", "#d890a4", "#8c70b0", "#5c58a0"),
    ),
    (
        "-20,134 60,128 200,130 350,118 410,126 460,118 540,132 610,120 760,124 900,108",
        ("#e09c80", "#b078a0", "#5c589c", "#404488"),
    ),
]


def draw(s: Sketch) -> None:
    colours = "#ffcc78", "#f8b488", "#d888a4", "#6c5ca8", "#343c84", "#262c68"
    s.shape("M-9,-9H890V560H-9Z", s.linear(30, 130, 800, -70, *colours))
    s.glow(470, 124, 300, "#ffb8a4", 0.85, ry=76)
    for _ in range(34):
        x, y, half = s.between(0, 880), s.between(4, 100), s.between(40, 100)
        colour = s.pick([CREAM, "#f49890"] if x < 400 else ["#9c84c8", "#4868b0"])
        s.brush([(x - half, y + 4), (x, y - 1), (x + half, y - 3)], s.between(3, 9), colour, 0.18)
    s.glow(66, 98, 130, "#fff0b8", 0.95, ry=90)
    s.dot(66, 96, 23, s.linear(0, 72, 0, 118, "#fffdf0", "#ffeeb0"))
    cloud(s, 14, 78, 46, 17, "#fff4d8", "#f4a088", 0.8)
    cloud(s, 136, 72, 44, 15, "#fff0d4", "#f09c90", 0.75)
    cloud(s, 290, 62, 52, 22, "#ffe0c8", "#d884a4", 0.7)
    cloud(s, 480, 88, 60, 16, "#f8c4c8", "#9470b4", 0.55)
    cloud(s, 850, 74, 56, 18, "#a890cc", "#484890", 0.5)
    dust(s, "470,30 600,50 720,30 880,40", 190, 30, [CREAM, "#ffe9a8"], 1.1)
    for x, y in ((452, 56), (520, 62), (636, 20), (662, 52), (692, 18), (796, 34), (862, 40)):
        spark(s, x, y, s.between(2.6, 4.4))
    s.brush("868,8 848,13 828,22", [0, 1, 2], CREAM, 0.7)
    spark(s, 827, 22.5, 4)
    with s.at(574, 70, 0.23, -14):
        s.glow(-6, 0, 190, "#ffe9a8", 0.5)
        s.shape("M24,-64C-66,-74 -100,40 -10,66Q40,74 63,28C0,60 -44,-20 24,-64Z", "#fff2bc")
    for skyline, tints in RANGES:
        outline = polygon([*spline(skyline), (900, 220), (-20, 220)])
        s.shape(outline, s.linear(0, 0, 880, 0, *tints))


def travellers(s: Sketch) -> None:
    with s.at(312, 4, 0.3):
        airship.draw(s)
    for x, y in ((104, 84), (116, 92), (126, 82), (256, 30), (268, 24)):
        bird(s, x, y, PLUM)


def bird(s: Sketch, x: float, y: float, colour: str) -> None:
    with s.at(x, y, s.between(0.45, 0.6), s.between(-15, 15)):
        s.brush("-10,-3 -4,-4 0,1 5,-5 11,-5", 3.2, colour)
