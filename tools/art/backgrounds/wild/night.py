"""Northern lights over dark hills."""

from tools.art.kit.geometry import spline
from tools.art.kit.palette import BLUE, CREAM, INDIGO, PLUM
from tools.art.kit.props import dust, spark
from tools.art.kit.scenery import band, pine, ridge, streaks
from tools.art.kit.sketch import HORIZON, WIDTH, Sketch


def draw(s: Sketch) -> None:
    band(s, -9, 400, s.linear(0, 0, 0, HORIZON, "#232a62", "#35508c", "#4f8fa8", "#b0d6c0"))
    s.glow(60, 80, 190, "#8a55a0", 0.55)
    streaks(s, 0, 300, 30, [BLUE, PLUM, INDIGO], 0.25, 18)
    _aurora(s, "-20,250 90,196 200,214 310,130 440,100", "#8fe8c4")
    _aurora(s, "100,140 220,110 300,50 430,20", "#c79ad8")
    _stars(s)
    _land(s)


def _aurora(s: Sketch, hem: str, colour: str) -> None:
    for x, y in spline(hem, 26):
        height = s.between(30, 62)
        s.glow(x, y - height / 2, s.between(9, 18), colour, 0.2, ry=height)
        s.glow(x, y, 13, colour, 0.16)


def _stars(s: Sketch) -> None:
    for _ in range(190):
        s.dot(s.between(0, WIDTH), s.between(0, 290), s.between(0.4, 1.2), CREAM, s.between(0.3, 1))
    for _ in range(7):
        spark(s, s.between(10, 410), s.between(10, 250), s.between(2, 4))


def _land(s: Sketch) -> None:
    ridge(s, 346, 76, "#5573a8", "#9cc4c4", fade=40, peaks=10, roughness=2)
    for x, y in ridge(s, 362, 36, "#3c5690", "#7aa2bb", fade=50):
        if abs(x - WIDTH / 2) > 70:
            pine(s, x + s.between(-3, 3), y + 6, s.between(12, 34), "#334a80")
    band(s, 372, 560, s.linear(0, 372, 0, 500, ("#8fb4c8", 0), ("#86aac6", 1, 0.2), "#46568f"))
    ridge(s, 410, 30, "#a9c6d8", "#6f8cb8", fade=50, peaks=4)
    ridge(s, 462, 36, "#8fa8cf", "#4c5c98", fade=60, peaks=4)
    dust(s, "0,430 210,420 420,440", 90, 30, [CREAM], 1)
