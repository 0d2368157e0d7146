"""Where in a painting a motif lives."""

from enum import Enum


class Zone(Enum):
    """Each value is the largest solid extent, as width, height and area, that still composes."""

    SKY = (320, 260, 21_000)
    AIR = (240, 230, 18_000)
    EDGE = (260, 490, 32_000)
    GROUND = (205, 260, 20_000)


class Facing(Enum):
    """Which way a motif looks or travels, as it is drawn."""

    LEFT = "left"
    RIGHT = "right"
