"""A stag stands very still, for its antlers are a candelabra of burning candles."""

from tools.art.kit.geometry import parse, spline
from tools.art.kit.palette import CORAL, CREAM, GOLD, INDIGO, INK, ROSE, SKY, TEAL, WHITE, WINE, mix
from tools.art.kit.props import dust, leaf, spark, sprig
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.GROUND

BODY = (
    "M13,-136C12,-116 6,-102 -8,-98C-24,-94 -40,-102 -56,-99C-72,-96 -77,-80 -72,-64"
    "C-69,-54 -70,-46 -76,-37C-75,-26 -75,-14 -75,-4L-69,-4C-70,-14 -70,-26 -68,-35"
    "C-60,-44 -50,-50 -45,-60C-30,-52 -10,-50 10,-54C12,-44 15,-36 15,-29C16,-20 17,-12 16,-3"
    "L22,-3C21,-12 22,-22 23,-30C24,-40 26,-48 30,-58C44,-68 48,-84 46,-100"
    "C45,-114 41,-124 39,-136Z"
)
RUFF = (
    "M16,-128C12,-112 12,-100 17,-88L19,-93C20,-84 23,-78 27,-73L28,-79C30,-72 32,-68 35,-63"
    "L38,-74L40,-70C44,-78 46,-84 46,-90L48,-87C49,-102 43,-116 39,-130Z"
)
HEAD = (
    "M0,-21C9,-21 16,-16 16,-6C16,3 10,9 8,18C7,24 4,26 0,26C-4,26 -7,24 -8,18"
    "C-10,9 -16,3 -16,-6C-16,-16 -9,-21 0,-21Z"
)
SNOW = "M-96,10C-84,-2 -60,-8 -30,-6C0,-10 50,-10 72,-1C82,2 90,6 92,11C60,21 -60,22 -96,10Z"
BEAM = "6,-18 14,-28 32,-31 54,-30 66,-37 68,-46"
# Each tine ends under a candle of the given height.
TINES = (
    ("10,-24 13,-38 9,-52 11,-66", 19),
    ("20,-29 29,-38 32,-49 31,-61", 17),
    ("37,-31 47,-36 51,-44 50,-54", 15),
)
BRONZE = "#9a5430"


def draw(s: Sketch) -> None:
    with s.at(210, FEET):
        _snow(s)
        _far_legs(s)
        _body(s)
        with s.at(27, -134):
            s.glow(0, -66, 100, "#ffd469", 0.55, ry=70)
            for mirror in (False, True):
                with s.at(0, 0, mirror=mirror):
                    _antler(s)
                    _ear(s)
            _head(s)
        for x, y, size in ((-58, -160, 3.4), (80, -126, 3), (-46, -130, 2.2)):
            spark(s, x, y, size, GOLD)


def _snow(s: Sketch) -> None:
    s.glow(0, 13, 116, INK, 0.4, ry=17)
    for x, height, lean in ((-86, 44, -8), (58, 56, 8), (70, 40, 16), (-18, 30, -4)):
        sprig(s, x, 2, height, lean, TEAL, 6, 10)
        for along, side in ((0.4, -2), (0.55, 3), (0.72, -2), (0.86, 2)):
            s.dot(x + lean * along**2 + side, 2 - height * along, 2, WINE)
    s.shape(SNOW, s.linear(0, -8, 0, 20, WHITE, "#d9dcf0", "#9694c8"), outline="#7f7cb8")
    s.glow(24, 2, 50, GOLD, 0.4, ry=8)
    for drift in ("-80,8 -54,5 -24,9", "-10,12 20,9 46,12", "44,5 62,4 80,9"):
        s.brush(drift, 2.4, "#8f90c8", 0.55)


def _far_legs(s: Sketch) -> None:
    shade = s.linear(0, -70, 0, 0, "#4f4a90", INK)
    s.brush("-52,-70 -50,-50 -56,-35 -52,-18 -49,-4", [22, 13, 7, 4.6, 5], shade)
    s.brush("32,-68 35,-48 36,-30 35,-16 36,-4", [15, 10, 7, 4.4, 5], shade)
    for x, y in ((-49, -1), (36, -1)):
        _hoof(s, x, y)


def _hoof(s: Sketch, x: float, y: float) -> None:
    s.shape(f"M{x - 3.4},{y - 5}h6.4l3,6h-9.6Z", GOLD, outline=BRONZE, width=0.7)


def _body(s: Sketch) -> None:
    s.brush("-66,-92 -77,-93 -85,-104", [8, 11, 0], "#ebe4f0", outline=INDIGO)
    s.shape(BODY, s.linear(0, -120, -12, 0, "#a5c4e4", "#6c8cc8", "#54559e", "#3d3468"))
    with s.inside(BODY):
        s.glow(-70, -76, 34, "#b47bb5", 0.7)
        s.brush("-46,-58 -20,-52 10,-54", 13, "#e6dcee", 0.7)
        s.brush("-68,-92 -52,-97 -20,-95 2,-102 13,-124", 7, "#f3dce0", 0.5)
        s.brush("-46,-86 -41,-72 -46,-58", 2, INDIGO, 0.7)
        s.brush("6,-84 5,-68 10,-54", 2, INDIGO, 0.7)
        for _ in range(60):
            with s.at(s.between(-72, 30), s.between(-90, -52)):
                s.brush("2,-4 0,0 -3,4", 0.9, s.pick([SKY, INDIGO]), 0.45)
        dust(s, "-64,-86 -40,-88 -6,-86", 36, 5, [CREAM], 1.7)
    s.line(BODY, INDIGO, 0.9, 0.85)
    for x, y in parse("-58,-78 -30,-80 -14,-72"):
        spark(s, x, y, 3.6)
    s.shape(RUFF, s.linear(0, -116, 0, -66, "#54559e", "#b4c0e4", CREAM))
    for row in range(4):
        for x in range(20 + row * 2, 45 - row, 5):
            tuft = mix("#b4c0e4", WHITE, row / 4 + s.between(0, 0.25))
            leaf(s, x, s.between(-2, 2) - 104 + row * 8, 12, 84 + (x - 32) * 0.6, tuft, 0.8, 0.2)
    _hoof(s, -72, 1)
    _hoof(s, 19, 2)


def _antler(s: Sketch) -> None:
    gilt = s.linear(0, -18, 20, -70, "#c9803c", GOLD, "#ffdf8e")
    for start, end in ((11, 31), (31, 50), (50, 68)):
        top = -68 + start * 0.32
        for x, y in spline([(start, top), ((start + end) / 2, top + 14), (end, top + 6)], 4):
            s.dot(x, y, 0.9, "#e9a8a0")
    for tine, height in TINES:
        s.brush(tine, [5, 3.8, 2.8], gilt, outline=BRONZE)
        _candle(s, *parse(tine)[-1], height)
    s.brush(BEAM, [7, 5.6, 4.4, 2.8], gilt, outline=BRONZE)
    s.brush(BEAM, 1.3, CREAM, 0.8)
    _candle(s, *parse(BEAM)[-1], 13)
    for x, y in ((48, -28), (61, -31)):
        s.line(f"M{x},{y}v5", BRONZE, 0.6)
        s.shape(f"M{x},{y + 4}l2.4,6l-2.4,3l-2.4,-3Z", "#d8eef4", outline=INDIGO, width=0.5)


def _candle(s: Sketch, x: float, y: float, height: float) -> None:
    with s.at(x, y):
        wax = s.linear(0, -height, 0, 0, "#fffbe6", "#f6cdb8")
        s.shape(f"M-3,0V{-height}q3,1.4 6,0V0Z", wax, outline="#b0707c", width=0.7)
        s.brush([(1.6, -height + 1), (2.4, -height + 5), (2.4, -height + 9)], [2, 1.6, 2.4], WHITE)
        s.shape("M-6.5,-1H6.5Q4,4 0,4Q-4,4 -6.5,-1Z", GOLD, outline=BRONZE, width=0.7)
        with s.at(0, -height - 1):
            s.glow(0, -6, 17, "#ffd469", 0.9)
            flame = "M0,0C-6,-2 -4,-8 0.6,-15C2,-9 7,-3 0,0Z"
            s.shape(flame, s.linear(0, 0, 0, -15, "#ffe27a", "#f9a63c", CORAL))
            s.dot(0, -3.6, 1.6, "#fffef0", ry=3)
            s.line("M0,2v-3", INK, 0.7)


def _ear(s: Sketch) -> None:
    ear = "M12,-14C20,-23 32,-23 41,-18C35,-7 24,-3 14,-7Z"
    s.shape(ear, s.linear(12, 0, 41, 0, "#8fb0da", "#54559e"), outline=INDIGO)
    leaf(s, 16, -10, 20, -19, "#f3c4c0", fullness=0.24)


def _head(s: Sketch) -> None:
    s.shape(HEAD, s.linear(0, -21, 0, 26, "#c4d6e8", "#8fb0da", "#7a86c0"))
    with s.inside(HEAD):
        s.glow(0, -20, 18, "#ffe2a8", 0.8)
        s.dot(0, 23, 9, CREAM, ry=8)
        s.brush("0,-8 0,6 0,19", [0, 6, 7], "#54559e", 0.55)
        for side in (-1, 1):
            s.glow(side * 9, -3, 8, CREAM, 0.95, ry=6)
            s.glow(side * 10, 6, 6, ROSE, 0.9)
    s.line(HEAD, INDIGO, 0.9, 0.85)
    for mirror in (False, True):
        with s.at(0, 0, mirror=mirror):
            s.brush("4.5,-1.5 9,-0.4 14.5,-4.6", 2, INK)
            s.line("M10,-0.6l1,2.2M12.4,-2l1.6,1.8", INK, 0.6)
    s.shape("M-4.4,17Q0,15 4.4,17Q4,21 0,22Q-4,21 -4.4,17Z", INK)
    spark(s, 0, -12, 3.4, WHITE)
