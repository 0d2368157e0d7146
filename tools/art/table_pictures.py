"""The painted parts of the table. Each is drawn from the card's top left corner."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage

from kunstwerk_qt.ui.art.theme import SWATCHES
from tools.art.career_map.picture import career
from tools.art.finish import FINE, LOOSE, Brushwork
from tools.art.kit.geometry import oval, polygon
from tools.art.kit.palette import (
    BLUE,
    CORAL,
    CREAM,
    GOLD,
    INDIGO,
    INK,
    MINT,
    PLUM,
    ROSE,
    SKY,
    TEAL,
    WINE,
    mix,
)
from tools.art.kit.props import cloud, dust, leaf, spark, sprig, star
from tools.art.kit.scenery import band, streaks
from tools.art.kit.sketch import Sketch
from tools.art.layers import paint, sketch
from tools.art.panoramas import mat, tray


def swatch(colour: str, s: Sketch) -> None:
    with s.at(40.5, 76):
        s.shape(
            "M-38,-48C-39,-70 -16,-75 2,-74C24,-74 39,-69 38,-46C39,-6 38,30 37,58Q0,78 -37,58"
            "C-39,26 -38,-12 -38,-48Z",
            s.linear(0, -74, 0, 70, mix(colour, INK, 0.06), colour, mix(colour, CREAM, 0.16)),
        )
        for bristle in range(15):
            x = -32 + bristle * 4.6
            mark = [(x, s.between(-30, 0)), (x, 40), (x * 0.96, s.between(76, 82) - abs(x) * 0.2)]
            s.brush(mark, [0, 7, 7, 0], mix(colour, CREAM, s.between(0, 0.24)), 0.8)
        s.brush("-33,-30 -30,-60 -6,-69", 2.6, CREAM, 0.45)


def token(s: Sketch) -> None:
    """A gold coin with a spark of inspiration."""
    with s.at(44, 44):
        s.dot(1, 3, 40, INK, 0.35)
        rim = s.linear(-30, -34, 30, 34, "#ffe9a8", GOLD, "#cf8428")
        s.shape(oval(0, 0, 39, 39), rim, outline="#8f561c", width=2.6)
        s.dot(0, 0, 30, s.linear(-24, -26, 24, 26, "#dc9230", GOLD, "#ffd978"))
        rays = [(n * math.pi / 4, 7 if n % 2 else 25) for n in range(8)]
        flash = polygon((math.sin(angle) * r, math.cos(angle) * r) for angle, r in rays)
        s.shape(flash, "#fffbe8", outline="#b87424", width=1.4)


def box_lid(s: Sketch) -> None:
    lid = "M10,0H158Q168,0 168,10V410Q168,420 158,420H10Q0,420 0,410V10Q0,0 10,0Z"
    s.shape(lid, s.linear(0, 0, 0, 420, INDIGO, PLUM, mix(PLUM, WINE, 0.6)))
    with s.inside(lid):
        dust(s, "30,30 130,110 40,200 120,300", 130, 30)
        cloud(s, 84, 400, 110, 46, ROSE, PLUM, 0.55)
    _moon(s, 88, 92, 0.56)
    star(s, 112, 76, 9)
    for x, y, size in ((40, 36, 6), (132, 146, 5), (36, 150, 4)):
        spark(s, x, y, size)
    for side in (-1, 1):
        sprig(s, 84 + side * 6, 380, 92, side * 44, mix(GOLD, TEAL, 0.15), 6, 20)
    s.line("M18,12H150Q156,12 156,18V402Q156,408 150,408H18Q12,408 12,402V18Q12,12 18,12Z", GOLD, 3)


def cloth(s: Sketch) -> None:
    band(s, -9, 300, s.linear(0, 0, 420, 260, "#33365c", "#394468", "#34345c"))
    s.glow(230, 110, 250, "#465a80", 0.55, ry=170)
    streaks(s, 0, 260, 46, ["#4a4676", "#2f4a68", "#2a2a4e"], 0.22, 20)


def icon(s: Sketch) -> None:
    """A small framed painting: the moon over three dabs of paint."""
    frame = s.linear(0, 0, 256, 256, "#fae9b4", GOLD, "#b0843c")
    s.shape(
        "M34,8H222Q248,8 248,34V222Q248,248 222,248H34Q8,248 8,222V34Q8,8 34,8Z", frame, 1, INK, 4
    )
    picture = "M42,26H214Q230,26 230,42V214Q230,230 214,230H42Q26,230 26,214V42Q26,26 42,26Z"
    s.shape(picture, s.linear(0, 26, 0, 200, INDIGO, PLUM, ROSE), outline=INK, width=3)
    with s.inside(picture):
        _moon(s, 122, 98, 0.85)
        star(s, 172, 74, 17)
        for index, colour in enumerate(SWATCHES[::2]):
            with s.at(32 + index * 63, 172, 0.82):
                swatch(colour.name(), s)


def vincent(s: Sketch) -> None:
    """A red-bearded painter in a straw hat, under a swirling sky."""
    medallion = oval(100, 100, 94, 94)
    s.shape(medallion, s.linear(0, 0, 0, 200, INDIGO, BLUE, TEAL))
    with s.inside(medallion):
        for x, y, turn in ((36, 104, 0), (168, 112, 150), (150, 30, 80), (48, 34, 250)):
            with s.at(x, y, 1, turn):
                s.brush("0,0 7,-4 8,8 -6,12 -16,-2 -4,-18 22,-14", 4.5, SKY, 0.8)
        coat = "M24,204C28,166 62,152 100,152C138,152 172,166 176,204Z"
        s.shape(coat, s.linear(30, 150, 170, 200, MINT, TEAL), outline=INK, width=1.6)
    head = "M66,78C62,122 74,150 100,150C126,150 138,122 134,78Z"
    s.shape(head, s.linear(66, 0, 134, 0, "#ffe4c8", "#f6c49e"), outline=WINE, width=1.4)
    beard = (
        "M65,100C64,146 82,174 100,176C118,174 136,146 135,100"
        "C128,128 116,122 100,122C84,122 72,128 65,100Z"
    )
    s.shape(beard, s.linear(0, 100, 0, 176, "#f5964a", CORAL, "#b8463c"), outline=WINE, width=1.4)
    for x in range(78, 124, 7):
        s.brush([(x, 142), (x + (100 - x) * 0.1, 152), (x + (100 - x) * 0.3, 164)], 2, GOLD, 0.6)
    s.brush("89,134 100,139 111,134", 4, INK, 0.85)
    s.brush("101,98 106,114 97,117", 2.6, WINE, 0.7)
    for x in (84, 116):
        s.glow(x + (x - 100) * 0.3, 112, 12, CORAL, 0.5)
        s.brush([(x - 8, 99), (x, 104), (x + 8, 99)], 3.4, INK)
    straw = s.linear(40, 30, 160, 90, "#ffe9a8", GOLD, "#d99a3c")
    s.shape(
        "M24,84C44,56 156,56 176,84C150,94 128,84 100,84C72,84 50,94 24,84Z", straw, 1, WINE, 1.4
    )
    s.shape("M64,68C64,16 136,16 136,68Q100,60 64,68Z", straw, outline=WINE, width=1.4)
    s.brush("65,62 100,56 135,62", [9, 10, 9], WINE)
    for petal in range(12):
        leaf(s, 128, 56, 18, petal * 30, "#ffd23e" if petal % 2 else "#f5a623")
    s.dot(128, 56, 7, "#6b3a2c")
    s.line(medallion, GOLD, 6)


def _moon(s: Sketch, x: float, y: float, scale: float) -> None:
    with s.at(x, y, scale, -14):
        s.glow(-6, 0, 135, "#ffe9a8", 0.45)
        crescent = "M24,-64C-66,-74 -100,40 -10,66Q40,74 63,28C0,60 -44,-20 24,-64Z"
        s.shape(crescent, s.linear(0, -10, -68, 30, "#fffbe6", "#ffe291", "#efa63e"))


# Name, drawing, size in card units, pixels per unit.
_PARTS: list[tuple[str, Callable[[Sketch], None], tuple[int, int], int, Brushwork]] = [
    *(
        (f"swatch-{position}", partial(swatch, colour.name()), (81, 158), 3, FINE)
        for position, colour in enumerate(SWATCHES)
    ),
    ("token", token, (88, 88), 2, FINE),
    ("icon", icon, (256, 256), 1, FINE),
    ("vincent", vincent, (200, 200), 2, FINE),
    ("box", box_lid, (168, 420), 2, FINE),
    ("mat", mat, (420, 144), 4, FINE),
    ("tray", tray, (420, 142), 4, FINE),
    ("cloth", cloth, (420, 260), 4, LOOSE),
    ("career", career, (420, 262), 4, FINE),
]


def paint_table_pictures() -> dict[str, QImage]:
    return {
        name: paint(sketch(name, draw), QRect(0, 0, *size), scale, brushwork)
        for name, draw, size, scale, brushwork in _PARTS
    }
