"""A girl sails a paper boat, under an umbrella that rains light."""

from tools.art.kit.palette import BLUE, CORAL, CREAM, GOLD, INK, PLUM, TEAL, WHITE, WINE
from tools.art.kit.props import dust, pool, ripples, star
from tools.art.kit.sketch import FEET, Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.GROUND

SKIN = "#ffdcbc"
SEAM = "#9a5430"

CANOPY = (
    "M-46,6C-42,-18 -20,-28 0,-28C20,-28 42,-18 46,6"
    "Q36,-1 25,7Q12,-1 0,8Q-12,-1 -25,7Q-36,-1 -46,6Z"
)
COAT = "M-24,-80C-30,-64 -36,-46 -46,-28L2,-20C0,-44 -4,-66 -11,-80Z"
HAIR = "M-5,-95C-8,-106 -28,-106 -27,-90C-26,-84 -22,-82 -20,-82C-20,-90 -14,-92 -12,-97Z"


def draw(s: Sketch) -> None:
    with s.at(208, FEET + 1, 1.08, -3):
        pool(s, 0, 6, 92)
        reflection = s.linear(0, 6, 0, 38, (CREAM, 0.5), (CREAM, 0))
        s.shape("M-44,6H44L58,26L0,38L-58,26Z", reflection)
        _far_side(s)
        _umbrella(s)
        _girl(s)
        _hull(s)
        s.line("M74,-42Q74,-76 88,-74v6", INK)
        star(s, 88, -61, 7)
        s.brush("-64,5 -30,4 0,8 34,4 66,7", 7, "#4f9fb8", 0.9)
        ripples(s, 0, 8, 80, 20)


def _far_side(s: Sketch) -> None:
    s.shape("M-72,-36L-20,-30L20,-30L74,-40L40,0H-40Z", "#b6a3c4")
    paper = s.linear(10, 0, 48, 0, WHITE, "#dccbd4")
    s.shape("M-2,-24L26,-62L48,-26Z", paper, outline=PLUM, width=0.7)


def _umbrella(s: Sketch) -> None:
    s.line("M4,-60L-4,-134", INK, 1.3)
    with s.at(-3, -122, turn=-7):
        for _ in range(22):
            x, y = s.between(-44, 44), s.between(12, 60)
            if not -36 < x < 12:  # The girl stays dry.
                s.brush([(x, y), (x, y + 4), (x, y + 9)], 1.4, "#ffe28a", 0.9)
        s.shape(CANOPY, s.linear(-30, -28, 30, 10, "#f5865a", "#d63f40", WINE), outline=WINE)
        s.line("M0,-28Q-20,-18 -25,7M0,-28Q20,-18 25,7M0,-34V8", INK, 0.8, 0.5)
        dust(s, "-34,-6 0,-16 34,-6", 26, 4, [CREAM], 1.5)


def _girl(s: Sketch) -> None:
    s.brush("-18,-96 -34,-86 -46,-86 -58,-76", [10, 15, 8, 0], INK)
    s.shape(COAT, s.linear(-40, -70, 0, -30, "#ffdb6a", GOLD, "#d98434"), outline=SEAM)
    s.line("M-24,-60L-32,-30M-14,-54L-14,-26", "#b5682f", 0.9, 0.6)
    _head(s)
    s.brush("-18,-75 -11,-64 1,-68", [7, 8, 6], GOLD, outline=SEAM)
    s.dot(3, -69, 3, SKIN)
    s.line("M-24,-80Q-17,-76 -10,-80", TEAL, 3.6)


def _head(s: Sketch) -> None:
    s.dot(-15, -91, 10.5, SEAM, 0.6)
    s.dot(-15, -91, 10, SKIN)
    s.shape(HAIR, INK)
    s.line("M-11,-91.5q1.6,1.6 3.4,0", INK, 0.9)
    s.line("M-9,-85.5q1.2,.6 2.2,-.4", WINE, 0.7)
    s.glow(-12, -87, 4.5, CORAL, 0.7)


def _hull(s: Sketch) -> None:
    folds = (
        ("M-76,-40L0,-20L-44,6Z", s.linear(-70, -40, -20, 0, WHITE, CREAM)),
        ("M78,-44L0,-20L44,6Z", s.linear(0, -20, 70, 0, CREAM, "#c9b5cf")),
        ("M0,-20L44,6H-44Z", s.linear(0, -20, 0, 6, CREAM, "#e0c8cc")),
    )
    for fold, paper in folds:
        s.shape(fold, paper, outline=PLUM, width=0.8)
    for rule in range(3):
        x, length = 58 - rule * 7, 36 - rule * 15
        s.line(f"M{-x},{-30 + rule * 8}l{length},{9.5 - rule * 4}", BLUE, 0.7, 0.5)
        s.line(f"M{x},{-32 + rule * 9}l{-length},{11 - rule * 4.5}", BLUE, 0.7, 0.5)
