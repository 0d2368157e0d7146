"""A sea turtle carries a lit greenhouse for a shell."""

from tools.art.kit.geometry import blob, spline
from tools.art.kit.palette import (
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    MINT,
    PLUM,
    ROSE,
    SAGE,
    SKY,
    TEAL,
    WHITE,
    WINE,
    mix,
)
from tools.art.kit.props import dust, flower, leaf, sprig
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.AIR

IRON, LIME = "#1f5560", "#c4dc98"

DOME = "M-88,12C-82,-36 -48,-66 -14,-66C22,-66 48,-34 52,10Q-16,26 -88,12Z"
HEAD = (
    "M40,6C56,6 64,-2 76,-9C88,-16 106,-14 113,-4C117,1 118,6 116,10"
    "C110,18 96,21 84,21C70,23 62,36 40,40Z"
)
BELLY = "M-82,18C-60,46 10,54 42,36Q52,26 50,12Z"
FRONT_FLIPPER = "M24,28C34,22 48,28 50,42C52,70 14,98 -30,102C-12,86 6,72 16,56C20,48 16,36 24,28Z"
FAR_FLIPPER = "M44,28C62,26 78,40 80,58C82,70 78,82 70,90C68,70 58,56 40,46Z"
HIND_FLIPPER = "M-56,28C-60,46 -84,62 -108,56C-104,44 -90,30 -76,22Z"
RIM = "-92,12 -56,21 -16,24 22,21 56,10"


def draw(s: Sketch) -> None:
    with s.at(206, 228, 0.96, -9):
        s.glow(-16, -24, 104, "#ffe08a", 0.7)
        dust(s, "-112,20 -98,74 -50,100", 36, 7, [MINT, CREAM, GOLD])
        s.shape(FAR_FLIPPER, s.linear(50, 30, 76, 88, TEAL, INDIGO), outline=IRON)
        s.brush("-80,18 -96,22 -108,20", [10, 6, 0], TEAL, outline=IRON)
        _flipper(s, HIND_FLIPPER, "-66,34 -82,45 -102,53", 4.6)
        _head(s)
        s.shape(BELLY, s.linear(0, 22, 0, 48, "#c98f78", "#f5d9a0", CREAM), outline=IRON)
        s.line("M-52,24l4,12M-28,26l2,16M-4,26v18", PLUM, 0.8, 0.5)
        _flipper(s, FRONT_FLIPPER, "36,34 35,56 12,80 -22,98", 6)
        _cupola(s)
        _greenhouse(s)
        _rim(s)
        for x, y, radius in ((114, -24, 3), (106, -38, 4.6), (113, -54, 2.6)):
            s.dot(x, y, radius, s.radial((SKY, 0.1), (SKY, 0.4), (TEAL, 0.8)))
            s.dot(x - radius / 3, y - radius / 3, radius / 4, WHITE)


def _scale(s: Sketch, x: float, y: float, size: float) -> None:
    corners = ((-1, -0.3), (-0.3, -0.9), (0.8, -0.6), (0.9, 0.4), (-0.2, 0.9))
    outline = blob([(x + dx * size * s.between(0.8, 1.1), y + dy * size) for dx, dy in corners])
    s.shape(outline, mix(TEAL, INDIGO, s.between(0, 0.6)), 0.7, LIME, 0.7)


def _flipper(s: Sketch, outline: str, spine: str, size: float) -> None:
    s.shape(outline, s.linear(20, 26, 0, 100, "#9fd0a0", "#4fa8a0", "#3f6aa8"))
    with s.inside(outline):
        curve = spline(spine, 3)
        for step, (x, y) in enumerate(curve):
            taper = 1 - 0.5 * step / len(curve)
            _scale(s, x + size * 0.9 * taper, y + size * 0.6 * taper, size * taper * 0.85)
            _scale(s, x - size * 0.8 * taper, y - size * 0.4 * taper, size * taper * 0.55)
    s.line(outline, IRON, 0.9, 0.8)


def _head(s: Sketch) -> None:
    s.shape(HEAD, s.linear(80, -14, 88, 26, "#4fa8a0", "#9fd0a0", "#fbeab8"))
    with s.inside(HEAD):
        for x, y, size in (
            (102, -11, 3.4),
            (93, -11, 4.2),
            (83, -7, 4.6),
            (74, -3, 4),
            (80, 3, 3.2),
            (66, 3, 3.2),
            (72, 7, 2.6),
            (60, 9, 2.4),
        ):
            _scale(s, x, y, size)
        s.line("M62,14q4,7 3,14M68,13q4,6 3,11M56,16q4,8 3,16", TEAL, 0.7, 0.5)
        s.glow(92, 8, 10, CORAL, 0.6)
    s.line(HEAD, IRON, 0.9, 0.8)
    s.brush("92,-2 98,1.5 105,-2", 2.2, INK)
    s.brush("117,7 108,11 100,11 96,8", 1.4, IRON)
    s.dot(112, 0, 0.8, IRON)


def _cupola(s: Sketch) -> None:
    s.shape("M-28,-62v-16h28v16Z", s.linear(0, -78, 0, -62, "#fff6c8", GOLD), outline=IRON)
    s.line("M-21,-78v14M-14,-78v14M-7,-78v14", IRON, 0.9)
    roof = s.linear(-32, 0, 4, 0, MINT, TEAL, INDIGO)
    s.shape("M-33,-77C-28,-88 -17,-86 -14,-97C-11,-86 0,-88 5,-77Z", roof, outline=IRON)
    s.line("M-14,-96v-8", IRON, 1)
    s.dot(-14, -103, 2.2, GOLD)
    s.brush("-28,-70 -42,-72 -54,-82 -68,-78 -66,-70", [1.8, 1.4, 0.6], SAGE)
    for x, y, angle in ((-38, -71, -100), (-46, -75, 160), (-53, -81, -70), (-62, -82, -130)):
        leaf(s, x, y, 10, angle, SAGE, fullness=0.45)
    flower(s, -67, -71, 6, ROSE)


def _greenhouse(s: Sketch) -> None:
    s.shape(DOME, s.linear(0, -66, 0, 20, "#bfe4cc", "#ffe9a0", "#f5a850"))
    with s.inside(DOME):
        s.glow(-14, -22, 50, "#fffbe0", 0.95)
        _plants(s)
        s.brush("-76,-8 -60,-40 -30,-59", 5, WHITE, 0.6)
        for foot in (-72, -46, -16, 14, 38):
            s.line(f"M-14,-67Q{foot * 1.04:.0f},-56 {foot},22", IRON, 1.1, 0.85)
        s.line("M-80,-44Q-14,-30 50,-44M-90,-16Q-16,2 56,-16", IRON, 1.1, 0.85)
    s.line(DOME, IRON, 2)


def _plants(s: Sketch) -> None:
    for x in range(-78, 50, 11):
        sprig(s, x, 22, s.between(24, 40), s.between(-9, 9), s.pick([SAGE, TEAL, "#8fb860"]), 5, 11)
    s.brush("-30,20 -34,-8 -31,-34", [5, 3.6, 2.6], "#a8613a")
    for angle in (150, 185, 220, 260, 305, 345, 25):
        leaf(s, -31, -34, 24, angle, s.pick([SAGE, "#3f9070"]), fullness=0.2)
    s.brush("12,20 13,0 11,-18", [3.4, 2.6, 2], "#a8613a")
    for _ in range(60):
        leaf(
            s,
            s.around(11, 6),
            s.around(-24, 5),
            8,
            s.between(0, 360),
            s.pick([SAGE, "#3f9070"]),
            fullness=0.45,
        )
    for x, y in ((4, -26), (13, -32), (19, -21), (9, -18)):
        s.dot(x, y, 2.5, "#f5852f")
    for x, y, colour in (
        (-68, 2, CORAL),
        (-56, -12, "#e2608c"),
        (-50, 8, CREAM),
        (-22, 8, CORAL),
        (-8, -6, "#e2608c"),
        (2, 10, CREAM),
        (26, 4, WINE),
        (40, 0, CORAL),
    ):
        flower(s, x, y, s.between(6, 7.5), colour)


def _rim(s: Sketch) -> None:
    s.brush(
        RIM,
        [5, 11, 12, 11, 6],
        s.linear(0, 10, 0, 30, "#f0a850", "#c9683f", WINE),
        outline="#6f3a44",
    )
    for x, y in spline(RIM, 3)[1:-1]:
        s.line(f"M{x + 1:.1f},{y - 4.5:.1f}q-3,4 -2,9", "#6f3a44", 0.9, 0.7)
        s.dot(x + 6, y - 1, 2.4, "#ffe28a", 0.7, ry=1.3)
