"""A path winds through summer meadows and cypress hills."""

from tools.art.kit.palette import CORAL, CREAM, GOLD, MINT, SAGE, TEAL, mix
from tools.art.kit.props import cloud, flower, grass
from tools.art.kit.scenery import band, ridge, streaks
from tools.art.kit.sketch import HORIZON, WIDTH, Sketch

PATH = "236,366 206,380 240,402 190,440 214,520"


def draw(s: Sketch) -> None:
    _sky(s)
    _hills(s)
    s.brush(PATH, [1, 8, 18, 38, 70], s.linear(0, 366, 0, 500, CREAM, (CREAM, 0.15)), 0.6)
    _wildflowers(s)


def _sky(s: Sketch) -> None:
    band(s, -9, 510, s.linear(0, 0, 0, HORIZON, "#4f9fb0", "#92c9c0", "#e5e6b8", "#ffe2a0"))
    streaks(s, 0, 280, 36, [CREAM, MINT, "#5fa5b8"])
    s.glow(110, 290, 190, "#fff6cf", 0.8)
    for bank in [(330, 262, 140, 110), (250, 300, 120, 50), (30, 290, 110, 60)]:
        cloud(s, *bank, "#fffaea", "#9fc4c0", 0.6)
    for wisp in [(80, 90, 90, 18), (360, 60, 80, 14)]:
        cloud(s, *wisp, "#fffaea", "#9fc4c0", 0.25)


def _hills(s: Sketch) -> None:
    ridge(s, HORIZON, 50, "#86b4b4", "#dfe2b4", fade=40)
    band(s, 360, 510, s.linear(0, 360, 0, 500, ("#c9d08a", 0), ("#c9d08a", 1, 0.15), "#5f9678"))
    for foot, crest, haze, trees in [
        (368, "#8fb890", "#e2dc9c", 15),
        (400, "#d9c873", "#a9c184", 30),
    ]:
        for x, y in ridge(s, foot, 38, crest, haze, peaks=4):
            if s.between(40, 330) < abs(x - WIDTH / 2):
                height = trees * s.between(0.7, 1.4)
                girth = [height * 0.2, height * 0.3, height * 0.18, 0]
                s.glow(x + 5, y + 4, height * 0.4, TEAL, 0.3, ry=2.5)
                s.brush([(x, y + 4), (x + 0.5, y - height)], girth, mix(crest, TEAL, 0.62))
    ridge(s, 448, 38, "#8db774", "#5f9a7c", peaks=4)


def _wildflowers(s: Sketch) -> None:
    for _ in range(420):
        with s.at(s.between(0, WIDTH), s.between(420, 510)):
            blade = [(0, 0), (1, -4), (s.between(-3, 5), -s.between(6, 12))]
            s.brush(blade, 1.3, s.pick([TEAL, "#d9dc94", SAGE]), 0.45)
    for _ in range(140):
        y = s.between(410, 500)
        s.dot(s.between(0, WIDTH), y, (y - 380) / 62, s.pick([CREAM, CREAM, GOLD, CORAL]), 0.85)
    for corner in (10, 410):
        grass(s, corner, 502, 60, 50, 52, ["#4a8a74", SAGE, "#a9c97f"])
        for _ in range(16):
            petals = s.pick([CREAM, CREAM, "#ee8a68"])
            flower(s, s.around(corner, 30), s.between(450, 496), s.between(3, 5.5), petals)
