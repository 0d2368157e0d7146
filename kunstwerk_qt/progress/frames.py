"""The picture frames that the career's stars earn."""

from enum import StrEnum


class Frame(StrEnum):
    """A style of frame for paintings. They are listed in the order in which they are earned."""

    GILT = "gilt"
    DRIFTWOOD = "driftwood"
    DELFT = "delft"
    MOSAIC = "mosaic"
    IVY = "ivy"
    STARLIGHT = "starlight"
    BAROQUE = "baroque"


STARS_NEEDED = dict(zip(Frame, (0, 3, 10, 20, 32, 46, 60), strict=True))


def earned(stars: int) -> list[Frame]:
    return [frame for frame, least in STARS_NEEDED.items() if stars >= least]
