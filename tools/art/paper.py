"""The noise that all layers share, as if they were painted on one sheet.

Sizes are in card units, so every resolution looks alike.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QPen

from tools.art.kit.sketch import HEIGHT, WIDTH
from tools.art.pixels import Pixels, blank, painting_on, to_array


@dataclass(frozen=True)
class Paper:
    wobble_x: Pixels
    wobble_y: Pixels
    wash: Pixels
    hue_drift: Pixels
    grain: Pixels
    bloom: Pixels
    relief: Pixels
    dabs: Pixels  # Per brush dab: its offset in x and y, and its density.


@cache
def paper(scale: float) -> Paper:
    # The legacy generator is the one whose stream numpy promises never to change.
    chance = np.random.RandomState(7)

    def noise(size: float) -> Pixels:
        values = chance.standard_normal((int(HEIGHT / size) + 3, int(WIDTH / size) + 3))
        for length in (HEIGHT, WIDTH):
            positions = np.linspace(0, len(values) - 1.001, round(length * scale))
            cells = positions.astype(int)
            share = (positions - cells)[:, None]
            share = share * share * (3 - 2 * share)
            values = (values[cells] * (1 - share) + values[cells + 1] * share).T
        return np.ascontiguousarray(values / values.std(), np.float32)

    def clouds(size: float) -> Pixels:
        octaves = ((1, 1), (2.1, 0.55), (4.3, 0.3), (9, 0.17), (19, 0.09))
        return sum(weight * noise(size / finer) for finer, weight in octaves) / 1.2

    tooth = noise(2.1) + 0.7 * noise(4.2)
    relief = np.roll(tooth, (1, 1), (0, 1)) - tooth
    return Paper(
        wobble_x=0.85 * noise(15) + 0.3 * noise(2.4),
        wobble_y=0.85 * noise(15) + 0.3 * noise(2.4),
        wash=clouds(46),
        hue_drift=np.dstack([clouds(70) for _ in range(3)]),
        grain=0.7 * noise(1.1) + 0.6 * noise(2.3),
        bloom=_tide_lines(clouds(80)),
        relief=relief / relief.std(),
        dabs=_dabs(chance, scale),
    )


def _tide_lines(wetness: Pixels) -> Pixels:
    """Returns the lines of pigment that gather where a wet patch ends."""
    depths = [(wetness - level).clip(0) for level in (-0.5, 0.7)]
    return sum((np.exp(-depth * 6) - 0.3) * np.tanh(depth * 40) for depth in depths)


def _dabs(chance: np.random.RandomState, scale: float) -> Pixels:
    image = blank(WIDTH * scale, HEIGHT * scale)
    image.fill(QColor(128, 128, 128))
    with painting_on(image) as painter:
        painter.scale(scale, scale)
        for _ in range(2600):
            x, y = chance.uniform(-20, WIDTH + 20), chance.uniform(-9, HEIGHT + 9)
            angle = -0.3 + 0.4 * np.sin(x / 90 + y / 70) + chance.normal(0, 0.16)
            dx, dy = chance.uniform(9, 26) * np.array([np.cos(angle), np.sin(angle)])
            shift_x, shift_y, density = (int(v) for v in chance.normal(128, 48, 3).clip(0, 255))
            for bristle in range(-3, 4):
                load = int(np.clip(density + chance.normal(0, 22), 0, 255))
                colour = QColor(shift_x, shift_y, load, 215)
                painter.setPen(QPen(colour, 1.5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
                back, forth = chance.uniform(0.65, 1, 2)
                row = y + bristle * 1.2
                painter.drawLine(
                    QLineF(x - back * dx, row - back * dy, x + forth * dx, row + forth * dy)
                )
    return (to_array(image)[..., :3] - 0.5) * 6
