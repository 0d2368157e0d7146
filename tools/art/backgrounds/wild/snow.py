"""Snow falls on high peaks that are flushed with pink."""

from itertools import pairwise

from tools.art.kit.geometry import Point, parse, polygon, spline
from tools.art.kit.palette import WHITE, mix
from tools.art.kit.scenery import band, pine, streaks
from tools.art.kit.sketch import WIDTH, Sketch

MIST = "#e6e0f0"
# Far to near: the summit, how far the mountain spreads, and how clearly it shows.
PEAKS = [
    (170, 214, 130, 0.35),
    (256, 190, 150, 0.45),
    (104, 168, 150, 0.6),
    (372, 84, 190, 0.95),
    (26, 112, 170, 1),
    (318, 250, 110, 0.7),
    (440, 200, 130, 1),
]
DRIFTS = [
    "-20,352 80,356 220,372 330,358 440,344",
    "-20,388 70,384 220,412 440,430",
    "-20,478 140,464 320,432 440,418",
]


def draw(s: Sketch) -> None:
    band(s, -9, 510, s.linear(0, 0, 0, 300, "#84b0dc", "#a8c8e8", "#d0cce8", "#f4ccd8"))
    streaks(s, 0, 220, 28, [WHITE, "#f6c8d8"], 0.25, 14)
    for peak in PEAKS:
        _peak(s, *peak)
    s.glow(210, 345, 280, "#fbecf0", 0.85, ry=60)
    _snowfield(s)
    for x, y, height in [
        (62, 388, 56),
        (36, 394, 84),
        (4, 412, 136),
        (384, 424, 66),
        (416, 430, 112),
    ]:
        _laden_fir(s, x, y, height)
    _flakes(s)


def _craggy(s: Sketch, points: list[Point], rounds: int = 3) -> list[Point]:
    for _ in range(rounds):
        broken = points[:1]
        for (x1, y1), (x2, y2) in pairwise(points):
            slip = abs(y2 - y1) * 0.16
            broken += [
                ((x1 + x2) / 2 + s.between(-slip, slip), (y1 + y2) / 2 + s.between(-slip, slip)),
                (x2, y2),
            ]
        points = broken
    return points


def _peak(s: Sketch, x: float, y: float, spread: float, clarity: float) -> None:
    foot = 370
    shoulder = y + (foot - y) * 0.45
    left = _craggy(s, [(x, y), (x - spread * 0.4, shoulder), (x - spread, foot)])
    right = _craggy(s, [(x, y), (x + spread * 0.42, shoulder), (x + spread, foot)])
    spine = _craggy(
        s, [(x, y), (x + 14, (y + shoulder) / 2), (x - 12, shoulder), (x + 20, foot)], 2
    )
    body, shade = polygon([*left[::-1], *right]), mix(MIST, "#7f9ad0", clarity)
    s.shape(body, s.linear(0, y, 0, foot, "#fff4f0", mix(MIST, "#fce0e4", clarity), MIST))
    shadow = s.linear(0, y, 0, foot, shade, mix(shade, MIST, 0.3), MIST)
    s.shape(polygon([*spine[::-1], *right]), shadow)
    with s.inside(body):
        for gx, gy in left[2:13:2]:
            depth = s.between(34, 64)
            gully = [
                (gx, gy),
                (gx + 4, gy + depth * 0.5),
                (gx - 10, gy + depth),
                (gx + 15, gy + depth * 0.55),
                (gx, gy),
            ]
            s.shape(polygon(_craggy(s, gully, 2)), shadow, 0.55)
        for gx, gy in spine[2:10]:
            ledge = [(gx + 8, gy), (gx + 20, gy + 18), (gx + s.between(30, 50), gy + 44)]
            s.brush(_craggy(s, ledge, 1), s.between(2, 5), WHITE, 0.35)


def _snowfield(s: Sketch) -> None:
    for index, drift in enumerate(DRIFTS):
        top = min(y for _, y in parse(drift))
        crest = spline(drift)
        if index == 0:
            for x, y in crest:
                for _ in range(int(abs(x - WIDTH / 2) / 65)):
                    pine(s, s.around(x, 6), y + 3, s.between(10, 28), "#9aaed4")
        snow = s.linear(0, top, 0, top + 86, "#fff6f4", "#dcdcf2", "#a4bae4")
        s.shape(polygon([*crest, (440, 510), (-20, 510)]), snow)
    streaks(s, 380, 500, 26, [WHITE, "#a4b6e0", "#f8d2dc"], 0.4, 3)


def _laden_fir(s: Sketch, x: float, y: float, height: float) -> None:
    s.glow(x + 12, y + 2, height * 0.4, "#7f94cc", 0.5, ry=7)
    pine(s, x, y, height * 0.9, "#84a0c4")
    for tier in range(9):
        reach = height * 0.25 * (1 - tier / 10)
        with s.at(x, y - height * (0.16 + tier * 0.1)):
            for side in (-1, 1, s.between(-0.4, 0.4)):
                bough = [
                    (0, 0),
                    (side * reach * 0.5, reach * 0.36 + 2),
                    (side * reach, reach * 0.5 + 4),
                ]
                s.brush([(bx, by + 3) for bx, by in bough], height * 0.07, "#7490bc")
                s.brush(bough, height * 0.05, "#f6f2fa", 0.95)


def _flakes(s: Sketch) -> None:
    for _ in range(340):
        s.dot(s.between(0, WIDTH), s.between(0, 500), s.between(0.6, 1.9), WHITE, s.between(0.5, 1))
    for _ in range(30):
        s.glow(s.between(0, WIDTH), s.between(0, 480), s.between(4, 8), WHITE, 0.85)
