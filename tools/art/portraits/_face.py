"""What the portraits share. A head is drawn around the point between its eyes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tools.art.kit.geometry import oval
from tools.art.kit.palette import GOLD, INK, WHITE, mix
from tools.art.kit.sketch import Sketch, Stop

# Values of `mirror` for what is drawn once and shown on both sides.
BOTH_SIDES = (False, True)


@dataclass(frozen=True)
class Skin:
    light: str
    shade: str
    line: str
    blush: str


@contextmanager
def medallion(s: Sketch, *backdrop: Stop) -> Iterator[None]:
    """The same disc and golden rim as Vincent's."""
    disc = oval(100, 100, 94, 94)
    s.shape(disc, s.linear(0, 6, 0, 194, *backdrop))
    with s.inside(disc):
        yield
    s.line(disc, GOLD, 6)


def neck(s: Sketch, path: str, skin: Skin, chin: float) -> None:
    """It is darkest at the height of the chin, which parts it from the face."""
    shadow = mix(skin.shade, skin.line, 0.25)
    fill = s.linear(0, chin - 4, 0, chin + 22, shadow, skin.shade, skin.light)
    s.shape(path, fill, outline=skin.line, width=1.1)


def ears(s: Sketch, x: float, y: float, skin: Skin, size: float = 1) -> None:
    for mirror in BOTH_SIDES:
        with s.at(-x if mirror else x, y, size, 10 * (-1 if mirror else 1), mirror):
            fill = mix(skin.shade, skin.blush, 0.2)
            s.shape("M-3,-5C2,-13 9,-8 7,0C6,6 2,11 -3,8Z", fill, outline=skin.line, width=1.1)
            s.brush("1,-3 4,-4 4,0 1,4", 1.3, skin.line, 0.55)


def face(s: Sketch, path: str, skin: Skin, cheeks: tuple[float, float]) -> None:
    """Lit from the upper left, with a blush at `cheeks` and at its mirror image."""
    s.shape(path, s.linear(-30, -10, 40, 12, skin.light, (skin.light, 1, 0.4), skin.shade))
    x, y = cheeks
    with s.inside(path):
        for side in (-1, 1):
            s.glow(side * x, y, 16, skin.blush, 0.7, ry=13)
    s.line(path, skin.line, 1.3, 0.8)


def eye(
    s: Sketch,
    iris: str,
    *,
    upper: float,
    lower: float,
    look: tuple[float, float] = (0, 0),
    radius: float = 4.4,
    wing: float = 0,
) -> None:
    """Open by `upper` and `lower`, with its outer corner to the right, where `wing` adds lashes."""
    lid = f"M-8,1C-6,{-upper * 1.35} 5,{-upper * 1.4} 8,-0.5"
    opening = f"{lid}C5,{lower * 1.35} -4,{lower * 1.35} -8,1Z"
    s.shape(opening, "#fffaf0")
    x, y = look
    with s.inside(opening):
        s.dot(x, y, radius, s.linear(0, y - radius, 0, y + radius, mix(iris, INK, 0.7), iris))
        s.dot(x, y, radius * 0.55, INK)
    s.line(opening, INK, 0.6, 0.4)
    s.line(lid, INK, 1.7)
    if wing:
        s.brush([(2, -upper * 0.95), (7.5, -1.5), (8 + wing, -1 - wing * 0.7)], [1.6, 2.8, 0], INK)
    s.dot(x + radius * 0.3, y - radius * 0.3, radius * 0.27, WHITE)
