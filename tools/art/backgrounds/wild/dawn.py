"""Sunrise over a mountain lake."""

from tools.art.kit.palette import CREAM, ROSE
from tools.art.kit.props import cloud
from tools.art.kit.scenery import band, pine, ridge, streaks
from tools.art.kit.sketch import HORIZON, WIDTH, Sketch

FAR_PINES = "#66669f"


def draw(s: Sketch) -> None:
    _sky(s)
    ridge(s, 338, 86, "#a58cc0", "#f5c2b4", fade=30, peaks=9, roughness=1.5)
    ridge(s, 346, 44, "#7f74ae", "#d3a5bb", fade=20, peaks=8, roughness=1)
    _lake(s)


def _sky(s: Sketch) -> None:
    band(s, -9, 346, s.linear(0, 0, 0, HORIZON, "#7783bd", "#b69ac6", "#f3b0a6", "#ffe0a6"))
    streaks(s, 10, 290, 36, [CREAM, ROSE, "#8f8cc8"])
    s.glow(215, 322, 190, "#fff3c4", 0.95, ry=130)
    s.dot(215, 316, 24, "#fffbe6", 0.9)
    for bank in [(30, 236, 120, 58), (400, 206, 120, 62), (90, 272, 110, 30), (350, 276, 100, 30)]:
        cloud(s, *bank, "#ffe6d2", "#d9a0bc", 0.5)
    cloud(s, 250, 70, 90, 14, "#ffe6d2", "#d9a0bc", 0.22)


def _lake(s: Sketch) -> None:
    band(s, HORIZON, 560, s.linear(0, HORIZON, 0, 510, "#fbd2ae", "#cfa3c0", "#6f84b8"))
    s.glow(215, 372, 60, "#fff6cf", 0.9, ry=80)
    for shore in (0, WIDTH):
        with s.at(shore, 349, mirror=shore > 0):
            for tree in range(18):
                x, height = tree * 6 + s.between(-2, 2), s.between(12, 34) * (1 - tree / 24)
                pine(s, x, 0, height, FAR_PINES)
                s.brush([(x, 0), (x, height * 0.4), (x, height)], [7, 5, 0], FAR_PINES, 0.25)
    streaks(s, 350, 500, 60, [CREAM, "#ffe0c0", "#7f84bb"], 0.55, 2.6)
