"""Keys that go straight to a card or a button of the table, and press it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent

from kunstwerk_qt.rules.state import Player
from kunstwerk_qt.ui.scene.key_places import place_of
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.parts import TableParts

MARKET_KEYS, HAND_KEYS, SWAP_KEYS = "12345", "ASDFG", "QW"  # Keyboard places, in any layout.
MIRROR_KEYS = "ERT"
Key, Modifier = Qt.Key, Qt.KeyboardModifier


def target(event: QKeyEvent, table: TableParts, player: Player) -> QRectF | None:
    """Returns where on the table a key presses, or None if it is no such key."""
    key, buttons = event.key(), table.easel_buttons
    if event.modifiers() & Modifier.ControlModifier:
        return buttons.finish.rect if key in (Key.Key_Return, Key.Key_Enter) else None
    if event.modifiers() & (Modifier.AltModifier | Modifier.MetaModifier):
        return None
    if key == Key.Key_Backspace:
        return buttons.clear.rect
    targets = {place: layout.market_slot(index) for index, place in enumerate(MARKET_KEYS)}
    targets |= {HAND_KEYS[index]: layout.hand_slot(index) for index in range(len(player.hand))}
    for place, button in zip(SWAP_KEYS + MIRROR_KEYS, (*table.swaps, *table.mirrors), strict=False):
        if button.isVisible():
            targets[place] = button.rect
    return targets.get(place_of(event) or "")
