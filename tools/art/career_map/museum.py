"""The Great Museum at starry dusk, the brightest thing in the darkest corner."""

from functools import partial

from kunstwerk_qt.ui.art.career_map import STOPS
from tools.art.career_map import props
from tools.art.career_map.props import EDGE, LAMPLIGHT, Piece, arch, box, row, solid, window
from tools.art.career_map.road import scatter
from tools.art.kit.geometry import blob, polygon, spline
from tools.art.kit.palette import CREAM, GOLD, INDIGO, WHITE, WINE
from tools.art.kit.props import dust, spark, star
from tools.art.kit.sketch import Sketch

MARBLE = "#ffecc8"
NIGHT, LILAC = ("#5c9ca8", "#283c70"), ("#c8a0d8", "#54488c")
LAKE = "468,172 490,154 580,146 690,160 688,204 650,222 596,226 548,218 516,200 486,192"
DOORS = STOPS[-1][0], STOPS[-1][1] - 18  # Just clear of the last marker.


def ground(s: Sketch) -> None:
    park = polygon([*spline("300,150 420,142 540,138 680,132 900,130"), (900, 340), (300, 340)])
    s.shape(park, s.linear(380, 0, 880, 0, "#8c6cb0", "#505ca4", "#3c5c98", "#344488"))
    s.glow(640, 296, 260, "#489090", 0.8, ry=56)
    s.glow(742, 170, 170, "#f0b890", 0.55, ry=80)
    for x, y in scatter(s, (470, 220, 880, 300), 150):
        s.dot(x, y, s.between(0.6, 1.3), s.pick(["#a8c8e8", "#d8b8e8", "#78b8b0"]), 0.8)
    _lake(s)
    with s.at(*DOORS):
        _stair(s)


def pieces(s: Sketch) -> list[Piece]:
    tree, cypress = partial(props.tree, foliage=NIGHT), partial(props.cypress, foliage=NIGHT)
    lilac = partial(props.tree, foliage=LILAC, fruit="#ffe9a8")
    hedge = partial(props.bush, foliage=NIGHT, blooms=["#d8c8f8", CREAM])
    return [
        (*DOORS, 1, _museum),
        *row("458,196 522,236 610,244 692,238 792,238", 1, props.lantern),
        *row("446,244 522,282 610,290 698,288 782,280", 1, props.lantern),
        *row("428,150 446,146 466,148 492,143 590,140 606,142", 0.6, tree),
        *row("456,150 480,146 506,141 574,140", 0.55, cypress),
        *row("620,146 866,146 878,154 826,216 844,222", 1, cypress),
        *row("868,230 820,258 862,286 806,292", 1.15, tree),
        *row("846,258 834,290 880,268 408,158", 1, lilac),
        *row("536,300 590,298 616,298 684,298 712,299 776,299", 1.15, hedge),
        *row("822,302 846,302 872,302 812,182 832,180 856,180 474,190 500,204", 1.15, hedge),
        (540, 196, 1, _swan),
        (520, 300, 1, _garden_wall),
        (590, 210, 0.8, _swan),
        (700, 270, 1, _fireflies),
    ]


def _lake(s: Sketch) -> None:
    """Draws the lake, which mirrors the sky, so the afterglow is on its far side."""
    water = blob(LAKE)
    s.shape(water, s.linear(0, 146, 0, 228, "#fcc8c0", "#c8a0d8", "#8890dc", "#6088d0"))
    with s.inside(water):
        for trunk in (492, 506, 574, 590, 606):
            s.glow(trunk, 152, 9, INDIGO, 0.35, ry=18)
        s.glow(660, 180, 60, "#ffc098", 0.7, ry=40)
        for opening in range(628, 700, 16):  # The terrace's lit arches.
            for level in range(175, 204, 4):
                middle = s.around(opening, 1.2)
                s.line(f"M{middle - 3:.1f},{level}h6", "#fff0b0", 1.8, (208 - level) / 36)
        for _ in range(44):
            x, y, half = s.between(470, 670), s.between(150, 226), s.between(6, 20)
            tint = LAMPLIGHT if x > 620 else s.pick(["#f8d8e0", "#88a0dc"])
            s.brush([(x - half, y), (x, y + 0.5), (x + half, y)], 1.4, tint, 0.55)
        with s.at(574, 186, 0.17, 194, mirror=True):
            s.glow(0, 0, 190, "#ffe9a8", 0.5)
            s.shape("M24,-64C-66,-74 -100,40 -10,66Q40,74 63,28C0,60 -44,-20 24,-64Z", "#fff2bc")
    s.line(water, "#c8b8dc", 1.8, 0.8)
    for x, y in ((512, 182), (556, 210), (600, 190), (622, 216), (636, 204)):
        spark(s, x, y, 2.4)


def _stair(s: Sketch) -> None:
    s.shape("M-122,-4H122L130,14H-130Z", "#e0bcb0", outline=EDGE, width=0.6)
    props.wall(s, "-130,14 0,14 130,14", 20, "#b898b8", "#ffcc78")
    props.balustrade(s, "-130,14 0,14 130,14", MARBLE)
    for step in reversed(range(14)):
        y, half = 10 + step * 5.6, 32 + step**2 * 0.14
        edge = f"M{-half:.1f},{y:.1f}Q0,{y + step * 0.9:.1f} {half:.1f},{y:.1f}"
        back = f"Q0,{y + 6 + step * 0.9:.1f} {-half:.1f},{y + 6:.1f}Z"
        s.shape(f"{edge}v6{back}", s.linear(-half, 0, half, 0, "#c8a0b0", "#fcdcb0", "#c8a0b0"))
        s.line(edge, "#fff8e0", 2.2)
    s.shape("M-9,0H9L14,94Q0,96 -14,94Z", s.linear(0, 0, 0, 94, "#f07858", WINE), 0.85)
    for side in (False, True):
        with s.at(0, 0, mirror=side):
            s.brush("33,10 37,40 46,66 59,86", [4, 5, 6], MARBLE, outline=EDGE)
            for x, y in ((34, 14), (41, 52)):
                s.glow(x, y - 4, 12, GOLD, 0.8)
                s.dot(x, y - 4, 3, "#fffbe0")


def _museum(s: Sketch) -> None:
    # Gold alone would turn grey on the indigo sky, so a rose glow lies beneath it.
    s.glow(0, -60, 175, "#e878c0", 0.6, ry=105)
    s.glow(0, -66, 115, "#ffb878", 0.8, ry=80)
    for side in (False, True):
        with s.at(0, 0, mirror=side):
            _wing(s)
    _dome(s, 0, -78, 0.96)
    solid(s, box(0, -50, 66, 29), MARBLE, 33, 0.35)
    for x in range(-27, 28, 9):
        window(s, x, -65, 4.4, 10, LAMPLIGHT)
    s.shape(box(0, -77, 70, 3), CREAM, outline=EDGE, width=0.5)
    s.shape(box(0, 0, 88, 46), s.linear(0, -46, 0, 0, "#b86860", "#f8b060"))
    s.glow(0, -14, 42, "#fff0a8", 1)
    s.shape(arch(0, 0, 21, 34), s.linear(0, -34, 0, 0, "#ffe488", WHITE), outline=WINE, width=1.2)
    s.line("M0,0V-23M-10,-23H10M0,-23l-6,-7M0,-23l6,-7M0,-23v-10", "#d08c38", 0.8)
    for x in (-41, -29, -17, 17, 29, 41):
        with s.at(x, 0):
            solid(s, box(0, 0, 6, 42), "#fff8e4", 3, 0.3)
            for y in (0, -39):
                s.shape(box(0, y, 8.6, 3), CREAM, outline=EDGE, width=0.5)
    solid(s, box(0, -42, 94, 6), MARBLE, 47, 0.15)
    solid(s, "M-51,-48L0,-69L51,-48Z", "#fff8e4", 50, 0.15)
    s.shape("M-36,-50.5L0,-65L36,-50.5Z", "#e0a078")
    star(s, 0, -56.5, 5, "#fff0a8")


def _wing(s: Sketch) -> None:
    s.shape("M40,-38l4,-10H96V-38Z", "#5c78b0", outline=EDGE, width=0.6)
    s.shape(box(68, 0, 56, 38), s.linear(44, 0, 96, 0, "#d8a8a4", "#f4d4b8"), outline=EDGE)
    s.line("M46,-37H92M46,-3H92", CREAM, 2)
    for x in (54, 68, 82):
        window(s, x, -8, 8, 22, LAMPLIGHT)
    _dome(s, 103, -47, 0.4)
    with s.at(103, 0):
        solid(s, box(0, 1, 27, 47), MARBLE, 14, 0.3)
        s.shape(box(0, -44, 31, 3.4), CREAM, outline=EDGE, width=0.5)
        window(s, 0, -8, 12, 28, LAMPLIGHT)


def _dome(s: Sketch, x: float, y: float, scale: float) -> None:
    with s.at(x, y, scale):
        s.glow(0, -18, 56, "#ffc080", 0.7)
        gilding = s.linear(-26, -26, 32, 0, "#fff8d0", "#ffd460", "#e08c40")
        s.shape("M-32,0C-33,-44 33,-44 32,0Z", gilding, outline="#a86030")
        for rib in (-22, -9, 9, 22):
            s.line(f"M{rib},0Q{rib},-24 {rib / 7:.1f},-33", "#c07834", 0.8, 0.7)
        solid(s, arch(0, -32, 9, 12), MARBLE, 5)
        s.shape(arch(0, -33, 3.6, 7), GOLD)
        spark(s, 0, -47, 4.4)


def _garden_wall(s: Sketch) -> None:
    """Draws the wall between the museum's night and the harbour's day."""
    crest = "0,0 70,-1 200,1 370,3"
    props.wall(s, crest, 10, "#b0a4d0")
    for x in range(0, 370, 44):
        solid(s, box(x, 10 + x / 150, 6, 15), "#d8cce4", 400)
        s.dot(x, x / 150 - 7, 2.4, MARBLE)


def _swan(s: Sketch) -> None:
    s.dot(0, 3, 8, WHITE, 0.25, ry=2.4)
    s.shape("M-9,-6Q-4,-3 -3,-6Q3,-6 6,-2Q6,1 2,1H-4Q-8,-1 -9,-6Z", WHITE)
    s.line("M5,-1C8,-5 2,-9 5,-11Q7,-12 8,-10", WHITE, 1.8)
    s.line("M8.4,-10l1.6,1.4", "#f08840", 1.2)


def _fireflies(s: Sketch) -> None:
    dust(s, "-200,16 -100,22 0,18 110,0 150,-60", 50, 9, ["#ffe9a8"], 1.1)
