"""Where in a painting a motif lives."""

from enum import Enum


class Zone(Enum):
    """Where a motif belongs, with the largest solid width, height and area that still compose."""

    SKY = (320, 260, 21_000)
    AIR = (240, 230, 18_000)
    EDGE = (260, 490, 32_000)
    GROUND = (205, 260, 20_000)


class Facing(Enum):
    """Which way a motif looks or travels, as it is drawn."""

    LEFT = "left"
    RIGHT = "right"
