"""The landscapes under the market and the hand. They run on from card to card, which is what
shows that the cards are clear. Their horizons lie where the cards' own do.
"""

from tools.art.kit.palette import CREAM, ROSE, mix
from tools.art.kit.props import cloud, spark
from tools.art.kit.scenery import band, pine, ridge, streaks
from tools.art.kit.sketch import WIDTH, Sketch

LINEN = "#ebe0c8"


def mat(s: Sketch) -> None:
    """A pale morning, which fades into bare linen for the prices."""
    band(s, -9, 160, s.linear(0, 0, 0, 66, "#6fa6d2", "#9ccadf", "#dfe4d2", "#ffe0b0"))
    streaks(s, 0, 50, 26, [CREAM, "#84b2dc", "#f3d4cc"], 0.3, 4)
    for x, y, reach in ((20, 40, 40), (90, 26, 30), (160, 44, 42), (232, 24, 34), (304, 42, 44)):
        cloud(s, x, y, reach, reach * 0.4, "#fffcf2", "#c4cfe6", 0.7)
    _hills(s, 66, 24, "#94a0d0", "#e0d2d8", 22)
    _hills(s, 72, 14, "#7cb0bc", "#dfe6cc", 15)
    for x, y in _hills(s, 86, 16, "#94c094", "#e4e6b8", 9)[::2]:
        if s.between(0, 1) < 0.35:
            pine(s, x, y + 1.5, s.between(3, 6), "#7fae98")
    _hills(s, 101, 16, "#d9cf8c", "#ecdfb8", 7)
    _hills(s, 117, 14, "#d2bc94", "#e6d8b8", 6)
    for _ in range(260):
        s.dot(s.between(0, WIDTH), s.between(92, 124), s.between(0.25, 0.6), s.pick([CREAM, ROSE]))
    band(s, 114, 160, s.linear(0, 114, 0, 127, (LINEN, 0), LINEN))
    streaks(s, 128, 146, 12, [CREAM, "#dcc8ac"], 0.3, 4)


def tray(s: Sketch) -> None:
    """Draws a dusk that is darker than any motif, most of all where words stand at its edges."""
    sky = (("#262a50", 1, 0), ("#2a305c", 1, 0.2), ("#3a4a7c", 1, 0.6), ("#86788f", 1, 1))
    band(s, -9, 160, s.linear(0, 0, 0, 78, *sky))
    streaks(s, 26, 66, 24, ["#5c6498", "#34507c", "#947c9c"], 0.25, 4)
    for _ in range(150):
        s.dot(s.between(0, WIDTH), s.between(19, 56), s.between(0.15, 0.45), CREAM, 0.7)
    for x in range(24, WIDTH, 52):
        spark(s, x + s.between(-12, 12), s.between(22, 42), s.between(0.7, 1.2))
    for x, y, reach in ((76, 58, 40), (216, 54, 46), (330, 62, 34)):
        cloud(s, x, y, reach, reach * 0.3, "#c8a8b8", "#5c6490", 0.22)
    _hills(s, 80, 22, "#3c4878", "#566488", 20)
    for foot, crest in ((94, "#304468"), (110, "#293a5c"), (128, "#252e52")):
        for x, y in _hills(s, foot, 17, crest, mix(crest, "#7488a8", 0.2), 8):
            if s.between(0, 1) < 0.3:
                pine(s, x, y + 1.5, s.between(3, 7), crest)


def _hills(
    s: Sketch, foot: float, height: float, crest: str, haze: str, peaks: int
) -> list[tuple[float, float]]:
    return ridge(s, foot, height, crest, haze, fade=70, peaks=peaks, roughness=0.2)
