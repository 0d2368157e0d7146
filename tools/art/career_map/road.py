"""The road, which is the palest thing on the map so that the eye can follow it."""

import math
from itertools import pairwise

from kunstwerk_qt.ui.art.career_map import STOPS
from tools.art.kit.geometry import Point, spline
from tools.art.kit.palette import PLUM
from tools.art.kit.sketch import Sketch

# The bends that come before a stop, by its index.
BENDS = {
    0: [(-24, 520)],
    7: [(512, 461)],
    12: [(524, 330)],
    14: [(260, 306)],
    16: [(80, 222)],
    17: [(218, 198)],
    18: [(358, 174)],
}
# The last stop is reached by the museum's stair.
KNOTS = [p for index, stop in enumerate(STOPS[:-1]) for p in (*BENDS.get(index, []), stop)]
COURSE = spline(KNOTS, 10)


def draw(s: Sketch) -> None:
    s.brush([(x, y + 2) for x, y in KNOTS], [30, 28, 25, 22, 23], PLUM, 0.28)
    forecourt = STOPS[-2]
    s.dot(*forecourt, 47, "#c8926e", ry=17)
    s.brush(KNOTS, [26, 24, 21, 18, 19], "#c8926e")
    s.brush(KNOTS, [23.4, 21.4, 18.6, 15.8, 17], s.linear(0, 170, 0, 520, "#ffefc8", "#fff8e4"))
    s.dot(*forecourt, 45.6, "#fff1ce", ry=15.8)
    for (x, y), (next_x, next_y) in pairwise(COURSE):
        with s.at(x, y, 0.6 + y / 1100, math.degrees(math.atan2(next_y - y, next_x - x))):
            for side in (-1, 1):
                along, across = s.between(-3, 3), side * s.between(1.5, 7)
                s.dot(along, across, s.between(1.6, 3), "#e6c298", s.between(0.15, 0.5), ry=1.3)


def is_clear(x: float, y: float, margin: float) -> bool:
    return all(math.dist((x, y), point) > margin for point in COURSE)


def scatter(
    s: Sketch, box: tuple[float, float, float, float], tries: int, margin: float = 15
) -> list[Point]:
    """Returns random places between a left, top, right and bottom, except those on the road."""
    left, top, right, bottom = box
    places = [(s.between(left, right), s.between(top, bottom)) for _ in range(tries)]
    return [(x, y) for x, y in places if is_clear(x, y, margin)]
