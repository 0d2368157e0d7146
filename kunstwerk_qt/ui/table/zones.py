"""Where a dragged card can be, and what each place does with it."""

from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF

from kunstwerk_qt.rules.draft import TOP
from kunstwerk_qt.ui.table import layout


class Area(Enum):
    """A part of the table that a card can be dragged to, other than a layer of the rack."""

    EASEL = auto()
    HAND = auto()
    MARKET = auto()
    NOWHERE = auto()


Zone = Area | int  # A number is a layer of the rack.

_HEIGHT = layout.LAYERS.height() / (TOP + 1)  # The layers' zones leave no gaps.
_ZONES: dict[Zone, QRectF] = {
    layer: QRectF(layout.EASEL.right(), layout.LAYERS.top() + (TOP - layer) * _HEIGHT, 84, _HEIGHT)
    for layer in range(TOP + 1)
}
_ZONES |= {Area.EASEL: layout.EASEL, Area.HAND: layout.HAND, Area.MARKET: layout.MAT}


def zone_at(point: QPointF) -> Zone:
    return next((zone for zone, rect in _ZONES.items() if rect.contains(point)), Area.NOWHERE)


def layer_of(zone: Zone) -> int | None:
    return None if isinstance(zone, Area) else zone


def held_width_and_opacity(zone: Zone) -> tuple[float, float]:
    if zone is Area.EASEL:  # The painting already shows the card, so this one gets out of the way.
        return layout.CARD_WIDTH * 0.6, 0.55
    return (layout.HELD_WIDTH if isinstance(zone, Area) else layout.layer_slot(0).width() * 1.1), 1
