"""A hummingbird sips an idea from a flower whose bloom is a light bulb."""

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
    TEAL,
    WHITE,
    WINE,
    mix,
)
from tools.art.kit.props import dust, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.AIR

EMERALD, MAGENTA, VIOLET, BRONZE = "#2fa888", "#d9407c", "#7a5cb8", "#a8613a"
SHEEN = (MINT, "#d4e880", "#5fc8d8")

BODY = (
    "M22,-30C16,-42 0,-45 -10,-35C-16,-29 -16,-21 -22,-14C-36,0 -42,22 -44,44"
    "C-26,38 0,26 7,2C9,-8 10,-18 22,-25Z"
)
BREAST = "M14,-14C-4,-16 -10,-4 -14,8C-18,22 -30,34 -44,46L20,46Z"
THROAT = "M24,-27C12,-26 4,-26 -5,-22C-7,-14 -2,-6 10,-3L24,-10Z"
BULB = "M-11,0C-11,-16 -31,-26 -31,-48C-31,-88 31,-88 31,-48C31,-26 11,-16 11,0Z"
FILAMENT = (
    "M-12,-46C-4,-44 -2,-58 -7,-58C-12,-58 -8,-44 0,-48C6,-52 4,-61 0,-61"
    "C-4,-61 -6,-52 0,-48C8,-44 12,-58 7,-58C2,-58 4,-44 12,-46"
)
PETAL = "M0,0C6,-14 24,-17 34,-8C38,-5 42,-4 46,-5C40,10 16,14 0,0Z"
# The petals round the socket: turn, scale, and colour at the tip.
PETALS = ((-42, 1, MAGENTA), (-6, 0.95, ROSE), (36, 0.66, "#fbc6c0"))


def draw(s: Sketch) -> None:
    with s.at(214, 236):
        s.glow(62, -40, 92, "#ffe080", 0.85)
        _stem(s)
        with s.at(58, 16, turn=6):
            _petals(s)
            _bulb(s)
            _socket(s)
        with s.at(-38, -16, 1.05, 9):
            _bird(s)
        dust(s, "30,-30 4,-60 24,-92", 26, 6)
        spark(s, 39, -39, 5, WHITE)
        spark(s, 14, -88, 4, GOLD)


def _stem(s: Sketch) -> None:
    green = s.linear(0, 20, 0, 110, SAGE, TEAL)
    s.brush(
        "57,24 54,58 40,88 18,101 2,97 -4,85 2,76 11,77 13,85",
        [5, 4.4, 3.4, 2.2, 1],
        green,
        outline=TEAL,
    )
    for x, y, scale, turn, mirror in (
        (49, 74, 1.05, -6, False),
        (48, 74, 0.75, 24, True),
        (34, 94, 0.7, 14, False),
    ):
        with s.at(x, y, scale, turn, mirror):
            s.shape(PETAL, s.linear(0, 4, 44, -10, TEAL, SAGE, "#c4d68c"), outline=TEAL, width=0.7)
            s.line("M2,0Q20,-4 42,-3M12,-2l8,-7M21,-3l8,-5M12,-2l9,7M22,-3l8,6", CREAM, 0.7, 0.6)


def _petals(s: Sketch) -> None:
    for turn, scale, tip in PETALS:
        for side in (-1, 1):
            with s.at(side * 3, 14, scale, side * turn, mirror=side < 0):
                s.shape(PETAL, s.linear(0, 0, 44, -4, PLUM, MAGENTA, tip), outline=WINE, width=0.7)
                s.line("M6,-1Q20,-9 34,-5M6,0Q22,-2 38,-1M8,2Q20,6 30,4", CREAM, 0.6, 0.55)


def _bulb(s: Sketch) -> None:
    for ray, turn in enumerate(range(-54, 100, 18)):
        with s.at(0, -48, turn=turn):
            s.brush([(0, -37), (0, -43), (0, -50 if ray % 2 else -59)], 2.6, GOLD)
    s.shape(BULB, s.radial("#fffdf0", "#ffeda0", "#fac858"), outline="#c9802c", width=1.2)
    s.glow(0, -52, 20, "#ffb040", 0.7)
    s.line("M-3,0L-4,-22L-12,-46M3,0L4,-22L12,-46", BRONZE, 0.9)
    s.line(FILAMENT, CORAL, 1.4)
    s.shape("M-5,0V-18Q0,-25 5,-18V0Z", WHITE, 0.6, "#d9a860", 0.6)
    s.brush("-25,-44 -22,-62 -8,-73", 4.5, WHITE, 0.9)
    s.brush("26,-50 21,-32 11,-18", 3, CORAL, 0.3)


def _socket(s: Sketch) -> None:
    brass = s.linear(-12, 0, 12, 0, "#d99a3c", "#ffe9a8", BRONZE)
    s.shape("M-12,-2Q0,1 12,-2V13L6,20H-6L-12,13Z", brass, outline=BRONZE)
    s.line("M-12,4l24,-2M-12,9l24,-2M-11,14l23,-2", "#7a4230", 1.3, 0.8)
    s.shape("M-14,13L-6,18L0,14L6,18L14,13Q10,27 0,29Q-10,27 -14,13Z", SAGE, outline=TEAL)


def _bird(s: Sketch) -> None:
    _wing(s, -15, -14, 0.9, 36, INDIGO)
    _tail(s)
    s.brush("20,-28 44,-32 69,-33", [4.6, 2.6, 0.9], INK)
    s.line("M-12,26l2,7l4,1M-18,29l1,7l4,1", INK, 1.2)
    s.shape(BODY, s.linear(10, -42, -44, 40, "#8fd890", EMERALD, TEAL, "#3f5fa8"))
    with s.inside(BODY):
        _sequins(s)
        s.shape(BREAST, s.linear(4, -10, -26, 40, WHITE, CREAM, "#c9b0d8"))
        for _ in range(22):
            with s.at(s.between(-22, 6), s.between(2, 32)):
                s.brush("2,-4 0,0 -3,4", 1, PLUM, 0.3)
        s.shape(THROAT, s.linear(18, -26, 0, -6, CORAL, MAGENTA, PLUM))
        for x, y in ((8, -22), (3, -21), (-2, -19), (6, -17), (1, -15), (5, -11), (0, -11)):
            s.line(f"M{x - 2},{y}q1,3 4,1", "#ffc58f", 0.8, 0.9)
    s.line(BODY, "#1f5560", 0.9, 0.8)
    s.brush("8,-32 1,-31 -7,-27", 4.4, TEAL)
    s.dot(1.4, -32.6, 1.3, CREAM)
    s.dot(5.6, -32, 2.8, INK)
    s.dot(6.5, -33, 0.9, WHITE)
    _wing(s, -19, -4, 1, 0, VIOLET)


def _sequins(s: Sketch) -> None:
    for row in range(20):
        for column in range(15):
            x, y = -44 + column * 4.6 + row % 2 * 2.3, -44 + row * 4.4
            s.line(f"M{x:.1f},{y:.1f}q1,3.4 4,1", s.pick(SHEEN), 0.8, s.between(0.2, 0.8))


def _feather(s: Sketch, length: float, root: str, tip: str) -> None:
    with s.at(0, 0, length / 60):
        vane = s.linear(0, 0, 60, 0, root, tip)
        s.shape("M0,-2C20,-5 48,-6 60,1C52,7 20,5 0,2Z", vane, outline=INDIGO, width=0.6)
        s.line("M8,0Q34,-1 54,1", CREAM, 0.6, 0.5)


def _wing(s: Sketch, x: float, y: float, scale: float, turn: float, colour: str) -> None:
    with s.at(x, y, scale, turn):
        for quill in range(9):
            with s.at(0, 0, turn=-186 + quill * 8.6):
                _feather(s, 34 + quill * 7.2, colour, mix("#ffd0b8", "#f08cb4", quill / 8))
        for length, tip in ((34, "#5fc8d8"), (21, "#a9e08c")):
            for covert in range(9):
                with s.at(0, 0, turn=-186 + covert * 8.8):
                    _feather(s, length * (0.62 + covert * 0.07), EMERALD, tip)


def _tail(s: Sketch) -> None:
    plume = s.linear(0, 40, 0, 104, TEAL, VIOLET, MAGENTA)
    for streamer in ("-38,36 -48,62 -44,86 -26,102", "-40,36 -58,60 -64,82 -56,102"):
        s.brush(streamer, [4, 3, 3, 8, 0], plume, outline=INDIGO)
    for turn in (146, 80, 130, 96, 113):
        with s.at(-38, 34, turn=turn):
            _feather(s, 38, TEAL, "#9f86d8")
