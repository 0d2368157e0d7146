"""Where a dragged card can be, and what each place does with it."""

from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF

from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.draft import TOP, Draft
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.ui.table import layout


class Area(Enum):
    """A part of the table that a card can be dragged to, other than a layer's row."""

    EASEL = auto()
    HAND = auto()
    MARKET = auto()
    NOWHERE = auto()


Zone = Area | int  # A number is a layer's row.

# The layers' zones leave no gaps, and the lowest reaches a little beyond its row.
_ZONES: dict[Zone, QRectF] = {
    layer: layout.layer_slot(layer).adjusted(-4, -1, 4, 1 if layer else 24)
    for layer in range(TOP + 1)
}
_ZONES |= {Area.EASEL: layout.EASEL, Area.HAND: layout.HAND, Area.MARKET: layout.MAT}


def zone_at(point: QPointF) -> Zone:
    return next((zone for zone, rect in _ZONES.items() if rect.contains(point)), Area.NOWHERE)


def layer_of(zone: Zone) -> int | None:
    return None if isinstance(zone, Area) else zone


def dropped(state: State, draft: Draft, card: Card, zone: Zone, from_easel: bool) -> Draft | None:
    """Returns the easel as it is after a drop there, or None if the drop leaves it alone."""
    if zone is Area.EASEL or layer_of(zone) is not None:
        return draft.trying(state, card, layer_of(zone))
    home = Area.HAND if state.position_of(card) is None else Area.MARKET
    return draft.without(card) if from_easel and zone is home else None


def held_width_and_opacity(zone: Zone) -> tuple[float, float]:
    """Returns how a held card looks. It gets out of the way where the easel already shows it."""
    if zone is Area.EASEL:
        return layout.CARD_WIDTH * 0.6, 0.55
    return (layout.HELD_WIDTH, 1) if isinstance(zone, Area) else (layout.CARD_WIDTH * 0.6, 0)
