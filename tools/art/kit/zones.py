"""Where in a painting a motif lives."""

from enum import Enum

from kunstwerk_qt.content.motif import ROOM
from kunstwerk_qt.content.own.picture import Home


class Zone(Enum):
    """Where a motif belongs, with the largest solid width, height and area that still compose."""

    SKY = ROOM[Home.SKY]
    AIR = ROOM[Home.AIR]
    EDGE = ROOM[Home.EDGE]
    GROUND = ROOM[Home.GROUND]


class Facing(Enum):
    """Which way a motif looks or travels, as it is drawn."""

    LEFT = "left"
    RIGHT = "right"
