"""The Harbour Studios on a bright day."""

from functools import partial

from tools.art.career_map import props
from tools.art.career_map.props import EDGE, Piece, arch, box, row, shadow, solid, window
from tools.art.career_map.road import scatter
from tools.art.career_map.sky import bird
from tools.art.kit.geometry import blob, polygon, polyline, spline
from tools.art.kit.palette import BLUE, CORAL, CREAM, GOLD, INDIGO, INK, TEAL, WHITE, WINE, mix
from tools.art.kit.props import dust
from tools.art.kit.sketch import Sketch

WEST_QUAY = "404,566 420,522 460,502 482,480"
EAST_QUAY = "542,480 572,497 650,488 716,460 748,416 742,366 756,332 800,320 890,318"
BASIN = "M482,484L478,436H548L542,484Z"
# Gables are 36 wide, and rise from their eaves at y=0.
STEPPED = "M-18,1V-5h4.5v-5h4.5v-5h4.5v-6h9v6h4.5v5h4.5v5h4.5V1Z"
BELL = "M-18,1V-2Q-8,-3 -8,-15Q0,-27 8,-15Q8,-3 18,-2V1Z"
POINTED = "M-20,1L0,-21L20,1Z"
WAREHOUSES = [
    (450, 438, 52, "#e8b858", BELL),
    (488, 432, 60, "#cc5c4c", STEPPED),
    (526, 432, 52, "#f8ecd4", POINTED),
    (564, 438, 60, "#4c8cb8", BELL),
    (602, 440, 46, "#e88c64", STEPPED),
    (640, 432, 42, "#50a498", POINTED),
]


def ground(s: Sketch) -> None:
    shore = [*spline(WEST_QUAY), *spline(EAST_QUAY)]
    paving = blob("430,430 540,420 660,412 720,384 770,400 740,480 560,520 410,560 414,490")
    s.shape(paving, s.linear(405, 0, 470, 0, ("#f4d4ac", 0), "#e8c8a4"))
    for x, y in scatter(s, (430, 424, 750, 500), 380):
        s.dot(x, y, s.between(2.6, 4), s.pick([WHITE, "#c09080", "#a890b0"]), 0.28, ry=1.7)
    sea = polygon([*shore, (900, 318), (900, 566)])
    s.shape(sea, s.linear(800, 310, 740, 560, "#4c90c8", "#60bcdc", "#50c0cc", "#2c88b4"))
    s.shape(BASIN, s.linear(0, 436, 0, 484, "#3c94b4", "#58c4cc"))
    with s.inside(sea):
        s.line(polyline((x + 3, y + 11) for x, y in shore), "#b0ece0", 22, 0.45)
        for _ in range(230):
            x, y, half = s.between(420, 890), s.between(320, 550), s.between(5, 16)
            ripple = [(x - half, y), (x - half / 3, y - 1.2), (x + half / 3, y + 1), (x + half, y)]
            s.brush(ripple, s.between(1, 2.2), s.pick([WHITE, "#c0f0e8", "#2c78b0"]), 0.5)
    for x, y in (*spline(EAST_QUAY, 3)[1:12], *spline(WEST_QUAY, 2)[3:6]):
        s.line(f"M{x - 1:.1f},{y - 2:.1f}v-3", INDIGO, 2.4)
    props.wall(s, "478,434 512,434 548,434", 6, "#c8a898")
    for quay in (WEST_QUAY, EAST_QUAY):
        props.wall(s, quay, 10, "#c8a494")
    s.shape("M746,408L816,420L812,429L744,418Z", "#ecd8b8", outline=EDGE, width=0.5)
    props.wall(s, "745,418 780,424 812,429", 7, "#c8a494")
    _bridge(s)


def pieces(s: Sketch) -> list[Piece]:
    return [
        *(
            (x, y, 1, partial(_warehouse, height=height, brick=brick, gable=gable))
            for x, y, height, brick, gable in WAREHOUSES
        ),
        (830, 430, 1, _lighthouse),
        (512, 470, 1, _parapet),
        (812, 516, 1, _whale),
        (478, 540, 0.85, partial(_boat, hull=WINE, sail=CREAM)),
        (778, 388, 0.8, partial(_boat, hull=INDIGO, sail="#ffd878")),
        (756, 482, 0.72, partial(_boat, hull=CORAL, sail=WHITE)),
        (864, 366, 0.5, partial(_boat, hull=WINE, sail="#ffd0c4")),
        (546, 528, 0.55, partial(_boat, hull=TEAL, sail="#f89878")),
        (800, 350, 1, _gulls),
        (672, 424, 1, _crates),
        (420, 446, 0.8, _crates),
        *row("772,419 619,452", 0.95, props.person),
        (786, 422, 0.85, props.easel),
        *row("668,402 736,340 468,362 546,372", 0.85, props.tree),
        *row(
            "652,372 734,384 578,358 662,320 560,356 718,326",
            1,
            partial(props.bush, blooms=[WHITE, GOLD]),
        ),
    ]


def _warehouse(s: Sketch, height: float, brick: str, gable: str) -> None:
    h = height
    shadow(s, 24)
    solid(s, f"M17,0l8,-5v{-h}l-8,4Z", mix(brick, EDGE, 0.4), 24)
    solid(s, f"M0,{-h - 18}l10,-3L26,{-h - 4}L17,{-h}Z", "#6868a0", 24)
    with s.at(0, -h):
        solid(s, gable, brick, 18, 0.15)
        s.line(gable, CREAM, 1.2, 0.85)
        window(s, 0, -4, 6, 9, "#48649c")
    solid(s, box(0, 0, 36, h), brick, 18, 0.15)
    s.line(f"M-18,{-h}h36M-18,-16h36", CREAM, 1.3, 0.85)
    # The studio: one window for the whole loft.
    tall = min(h - 23, 26)
    sill = -h + 4 + tall
    glass = s.linear(-10, sill - tall, 10, sill, "#e8fcfc", "#88c8e4", "#5080bc")
    s.shape(arch(0, sill, 25, tall), glass, outline=EDGE, width=2.2)
    bars = f"M-4.2,{sill}v{1 - tall}M4.2,{sill}v{1 - tall}M-12,{sill - 7}h24M-11,{sill - 14}h22"
    s.line(arch(0, sill, 25, tall) + bars, CREAM, 0.9)
    for x in (-12, -4, 4, 12) if h > 56 else ():
        window(s, x, -19, 4.4, 7, "#48649c")
    s.shape(arch(0, 0, 11, 13), mix(brick, INK, 0.6), outline=CREAM)
    for x in (-12, 12):
        window(s, x, -4, 5, 8, "#48649c")


def _bridge(s: Sketch) -> None:
    s.shape("M490,494C492,470 532,470 534,494Z", "#2878b0", 0.7)
    with s.at(512, 470):
        solid(s, "M-42,6Q0,-10 42,6V26H24C22,-1 -22,-1 -24,26H-42Z", "#e8b8a0", 42, 0.35)
        s.line("M25,25C23,-2 -23,-2 -25,25", CREAM, 2.6)


def _parapet(s: Sketch) -> None:
    for foot in ("-40,-13 0,-20 40,-13", "-42,7 0,1 42,7"):
        props.balustrade(s, foot, "#b86860")
    for x in (-42, 42):
        solid(s, box(x, 9, 5, 11), "#f0c8b0", 42)
        s.dot(x, -4, 2.4, GOLD)


def _lighthouse(s: Sketch) -> None:
    s.dot(0, 8, 38, WHITE, 0.45, ry=9)
    for x, y, r in ((-18, 2, 11), (18, 2, 13), (0, 1, 17), (-8, 8, 9), (11, 9, 8), (28, 8, 6)):
        s.dot(x, y, r, s.linear(x - 4, y - 8, x + 3, y + 7, "#e4d0c8", "#6c6098"), ry=r * 0.6)
    for y in range(0, 60, 12):
        low, high = 13 - y / 11, 13 - (y + 12) / 11
        ring = f"M{-low},{-y}Q0,{4 - y} {low},{-y}L{high},{-y - 12}H{-high}Z"
        solid(s, ring, WHITE if y % 24 else "#e04c40", 12, 0.45)
    s.shape(arch(-1, 2, 6, 10), INDIGO)
    for y in (-15, -39):
        s.shape(arch(-1, y, 3.4, 6), INDIGO)
    s.glow(0, -68, 26, "#fff0b0", 0.9)
    s.shape(box(0, -61, 12, 13), "#fff0a0", outline=EDGE)
    s.line("M-11,-60H11", INDIGO, 2.4)
    s.line("M-10,-60v-5H10v5M-3,-60v-14M3,-60v-14", INDIGO, 0.7)
    solid(s, "M-9,-73Q-6,-81 0,-83Q6,-81 9,-73Z", "#e04c40", 9)
    s.dot(0, -85, 1.8, GOLD)


def _boat(s: Sketch, hull: str, sail: str) -> None:
    s.glow(0, 3, 26, INDIGO, 0.45, ry=6)
    s.line("M0,-6V-48", "#70485c", 1.3)
    solid(s, "M1.5,-44Q16,-30 20,-11H1.5Z", sail, 20, 0.15)
    solid(s, "M-1.5,-40Q-14,-26 -19,-10L-2,-12Q-5,-26 -1.5,-40Z", WHITE, 10, 0.2)
    s.brush("0,-47 5,-48 11,-46", [4, 2.4, 0], CORAL)
    solid(s, "M-23,-10Q0,-5 21,-8Q19,0 14,2H-12Q-19,-1 -23,-10Z", hull, 22)
    s.brush("-20,-7 0,-4 19,-6", 1.6, CREAM)
    s.brush("-24,2 0,3.4 26,2", 2, WHITE, 0.85)


def _whale(s: Sketch) -> None:
    """Draws a whale that spouts paint."""
    s.glow(4, 4, 58, INDIGO, 0.4, ry=13)
    skin = s.linear(0, -30, 0, 4, "#78a8dc", "#4868b0", "#383c88")
    body = (
        "M-40,2C-44,-22 -24,-29 -6,-25C12,-22 22,-6 33,-9Q38,-12 38,-19Q28,-21 27,-31"
        "Q37,-30 40,-25Q45,-31 55,-30Q53,-20 44,-18Q45,-4 34,3Q0,8 -40,2Z"
    )
    s.shape(body, skin, outline=INK, width=0.7)
    s.shape("M-40.5,-6Q-26,0 -14,-5Q-6,0 4,5Q-20,5.5 -40,2Z", "#fce8d8")
    s.brush("-41,-7 -27,-3 -14,-6", 1.4, INK)
    s.glow(-10, -7, 6, "#ffa0a8", 0.9)
    s.dot(-15, -12, 2.5, WHITE)
    s.dot(-15.4, -12, 1.6, INK)
    s.brush("-34,-17 -22,-23 -4,-21", 2.2, WHITE, 0.5)
    dust(s, "-6,-17 8,-12 20,-5", 14, 2.6, ["#c8e4f8"], 1)
    s.brush("-48,3 -20,6 10,7 46,3", 3, WHITE, 0.9)
    for reach, rise, colour in (
        (-20, 15, CORAL),
        (20, 15, "#f490b4"),
        (-11, 25, GOLD),
        (11, 26, WHITE),
    ):
        jet = [(-18, -26), (-18 + reach * 0.35, -26 - rise * 0.9), (-18 + reach, -26 - rise)]
        s.brush(jet, [1, 2.6, 4.4, 0], colour)
        s.dot(-18 + reach * 1.2, -22 - rise, 1.7, colour)


def _crates(s: Sketch) -> None:
    shadow(s, 10)
    for x, y, colour in ((-5, 0, "#d89860"), (5, 1, BLUE), (0, -9, "#e8b870")):
        solid(s, box(x, y, 9, 9), colour, 10)
        s.line(f"M{x - 4},{y - 0.5}l8,-8m-8,0l8,8", EDGE, 0.5, 0.6)


def _gulls(s: Sketch) -> None:
    for x, y in ((4, 2), (58, 34), (68, 40), (56, 112), (-88, 146)):
        bird(s, x, y, WHITE)
