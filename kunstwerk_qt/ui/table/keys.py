"""Keys that go straight to a card or a button of the table, and press it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent

from kunstwerk_qt.rules.state import Player
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.card_layer import CardKey
from kunstwerk_qt.ui.table.furniture import Furniture

MARKET_KEYS, HAND_KEYS, SWAP_KEYS = "12345", "ASDFG", "QW"
Key, Modifier = Qt.Key, Qt.KeyboardModifier


def target(event: QKeyEvent, table: Furniture, player: Player) -> QRectF | None:
    key, buttons = event.key(), table.easel_buttons
    if event.modifiers() & Modifier.ControlModifier:
        return buttons.finish.rect if key in (Key.Key_Return, Key.Key_Enter) else None
    if event.modifiers() & (Modifier.AltModifier | Modifier.MetaModifier):
        return None
    places = {ord(name): layout.market_slot(index) for index, name in enumerate(MARKET_KEYS)}
    for name, card in zip(HAND_KEYS, player.hand, strict=False):
        if item := table.cards.items.get(CardKey(card, in_market=False)):
            places[ord(name)] = item.destination
    for name, swap in zip(SWAP_KEYS, table.swaps, strict=True):
        if swap.isVisible():
            places[ord(name)] = swap.rect
    places[Key.Key_Backspace] = buttons.clear.rect
    return places.get(key)
