"""A butterfly whose wings are the stained glass of a cathedral."""

import math

from tools.art.kit.geometry import oval, polygon, spline
from tools.art.kit.palette import CORAL, CREAM, GOLD, INK, PLUM, WHITE, mix
from tools.art.kit.props import dust, spark
from tools.art.kit.sketch import Sketch
from tools.art.kit.zones import Zone

ZONE = Zone.AIR

LEAD = "#3a2f66"
RUBY, AMBER, AZURE, JADE, VIOLET = "#e8507a", "#ffc64a", "#4fa8e6", "#5fd0b0", "#a878dc"
FOREWING = (
    "M3,-10C16,-48 56,-80 100,-82C114,-82 114,-68 108,-56C102,-44 103,-34 97,-24"
    "C94,-12 90,-2 80,2C54,6 24,4 3,0Z"
)
HINDWING = (
    "M3,-2C30,-4 62,-2 78,8C88,18 86,30 80,36C82,48 74,54 68,57C66,68 72,80 76,90"
    "C74,100 64,96 63,88C62,78 58,70 52,68C44,74 34,72 30,66C12,60 6,28 3,-2Z"
)
RIMS = ("92,-77 105,-74 102,-56 95,-36 88,-12 78,-3", "72,12 80,24 74,40 64,54 46,65 30,59")


def draw(s: Sketch) -> None:
    with s.at(210, 226, 0.87, 12):
        s.glow(0, -6, 140, "#ffe2a0", 0.7)
        for mirror in (False, True):
            with s.at(0, 0, mirror=mirror):
                _light(s)
                _hindwing(s)
                _forewing(s)
                for rim in RIMS:
                    for index, bead in enumerate(spline(rim, 3)):
                        s.dot(*bead, 1 if index % 2 else 1.7, CREAM if index % 2 else AMBER)
                s.brush("2,-28 8,-52 19,-70 27,-70 26,-63", [1.8, 1.2, 1.8], PLUM)
                spark(s, 25, -63, 3.6, GOLD)
        _body(s)
    for x, y, radius in ((108, 236, 4.5), (306, 280, 4), (196, 322, 3.5)):
        spark(s, x, y, radius, GOLD)


def _light(s: Sketch) -> None:
    for x, glass in ((14, AMBER), (34, RUBY), (54, AZURE)):
        beam = polygon([(x, 40), (x + 12, 40), (x * 1.5 + 18, 132), (x * 1.5 - 4, 132)])
        s.shape(beam, s.linear(0, 50, 0, 132, (glass, 0.45), (glass, 0)))
    dust(s, "8,84 36,98 60,106", 20, 6, (AMBER, RUBY, AZURE, CREAM))


def _tracery(s: Sketch, wing: str) -> None:
    s.shape(wing, s.linear(0, 0, 100, -30, LEAD, "#4a55a4", "#8a549c"))
    s.line(wing, "#e0b060", 1)


def _forewing(s: Sketch) -> None:
    _tracery(s, FOREWING)
    for turn, length, half, glass in (
        (41, 66, 6, JADE),
        (56, 56, 6.5, RUBY),
        (72, 64, 7, AZURE),
        (87, 76, 7, VIOLET),
    ):
        with s.at(5, -4, 1, turn):
            _lancet(s, length, half, glass)
    with s.at(75, -50):
        _rose_window(s, 22, AZURE, RUBY)
    for x, y, glass in ((81, -20, AMBER), (97, -70, JADE)):
        _quatrefoil(s, x, y, glass)


def _hindwing(s: Sketch) -> None:
    _tracery(s, HINDWING)
    for turn, length, half, glass in (
        (101, 66, 5.5, JADE),
        (119, 44, 5, RUBY),
        (139, 42, 5, AZURE),
        (157, 60, 6, VIOLET),
    ):
        with s.at(5, 1, 1, turn):
            _lancet(s, length, half, glass)
    with s.at(52, 39):
        _rose_window(s, 17, RUBY, JADE)
    _quatrefoil(s, 69, 89, AMBER)


def _lancet(s: Sketch, length: float, half: float, glass: str) -> None:
    spring = 15 - length
    arch = (
        f"M-1,-9L{-half},{spring}Q{-half},{5 - length} 0,{-length}"
        f"Q{half},{5 - length} {half},{spring}L1,-9Z"
    )
    s.shape(arch, s.linear(0, -9, 0, -length, CREAM, AMBER, mix(glass, WHITE, 0.25), glass))
    with s.inside(arch):
        for y in range(int(spring) + 4, -10, 8):
            pane = polygon([(0, y - 4), (4, y), (0, y + 4), (-4, y)])
            s.shape(pane, s.pick([CREAM, AMBER, glass, CORAL]), 0.75)
            s.line(f"M-8,{y - 4}L0,{y + 4}L8,{y - 4}M-8,{y + 4}L0,{y - 4}L8,{y + 4}", LEAD, 0.55)
    s.shape(oval(0, spring - 5, 2.5, 2.5), CREAM, outline=LEAD, width=0.7)
    s.line(arch, LEAD, 1.3)


def _rose_window(s: Sketch, radius: float, petals: str, rim: str) -> None:
    with s.at(0, 0, radius / 20):
        s.shape(oval(0, 0, 20, 20), LEAD)
        s.line(oval(0, 0, 20, 20), "#f5c870", 1)
        fill = s.linear(0, -4, 0, -17, CREAM, mix(petals, WHITE, 0.2), petals)
        for spoke in range(10):
            with s.at(0, 0, 1, spoke * 36):
                s.shape("M-1,-5L-3.4,-13Q-3,-17 0,-19Q3,-17 3.4,-13L1,-5Z", fill)
                s.line("M-3.4,-12L0,-14L3.4,-12", LEAD, 0.5)
                s.dot(5.3, -16.4, 1.7, rim)
        s.shape(oval(0, 0, 4.4, 4.4), s.radial(WHITE, AMBER), outline=LEAD)
        s.glow(0, 0, 27, "#fff0b0", 0.6)


def _quatrefoil(s: Sketch, x: float, y: float, glass: str) -> None:
    for lobe in range(4):
        angle = lobe * math.pi / 2 + 0.5
        s.dot(x + 2.6 * math.cos(angle), y + 2.6 * math.sin(angle), 1.9, glass)
    s.dot(x, y, 1.1, CREAM)


def _body(s: Sketch) -> None:
    velvet = s.linear(-6, 0, 6, 0, "#c78ab8", PLUM, INK)
    s.brush("0,-2 0,24 0,52", [7, 10, 8, 1], velvet, outline=INK)
    for y in range(8, 44, 6):
        s.line(f"M-3.4,{y}q3.4,2.4 6.8,0", GOLD, 1.1)
    s.dot(0, -9, 7, velvet, ry=14)
    for _ in range(44):
        x, y = s.between(-5, 5), s.between(-21, -2)
        s.brush([(x, y), (x * 1.3, y + 3), (x * 1.4, y + 6)], 1.1, s.pick([GOLD, "#c78ab8"]), 0.8)
    s.shape(oval(0, -26, 5, 5), velvet, outline=INK)
    for x in (-3.8, 3.8):
        s.dot(x, -27.5, 1.7, JADE)
