"""The art cards on the table, and their ways on and off it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QRectF, Signal

from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.state import Offer, State
from kunstwerk_qt.rules.variants import mirror
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.card import CardItem
from kunstwerk_qt.ui.table.items.card_look import CardLook
from kunstwerk_qt.ui.table.items.market import within_reach
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording.language import translate


class CardKey(NamedTuple):
    """Names a card's item. A card on trial has two: one in the market and one on the easel."""

    card: Card
    in_market: bool

    @property
    def twin(self) -> "CardKey":
        return CardKey(self.card, not self.in_market)


class CardLayer(QObject):
    """Keeps one item for each card that a snapshot shows, and glides it to where it belongs."""

    item_added = Signal(object, object)  # Its CardKey and its CardItem.

    def __init__(self, scene: BaseScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._state: State | None = None
        self.items: dict[CardKey, CardItem] = {}

    def display(self, snapshot: TableSnapshot) -> None:
        held = snapshot.pointer.held
        wanted = {key: rect for key, rect in _places(snapshot) if key.card != held}
        arriving = [key for key in wanted if key not in self.items]
        leaving = [key for key in self.items if key not in wanted and key.card != held]
        for key in arriving:
            twin = self.items.get(key.twin)
            origin = _off_table(self._state, key.card) if self._state else None
            self._add(key, twin.geometry() if twin else origin or wanted[key])
        for key in leaving:
            item = self.items.pop(key)
            item.description = str
            exit_ = wanted.get(key.twin) or _off_table(snapshot.state, key.card)
            if exit_ and key.twin not in arriving:
                item.glide_to(exit_, vanish=True)
            else:
                item.dispose()
        for key, rect in wanted.items():
            self.items[key].glide_to(rect)
        for key, item in self.items.items():
            _dress(item, key, snapshot)
        self._state = snapshot.counted

    def _add(self, key: CardKey, rect: QRectF) -> None:
        self.items[key] = self._scene.add(CardItem(key.card, rect, self._scene.animator))
        self.item_added.emit(key, self.items[key])


def _places(snapshot: TableSnapshot) -> Iterator[tuple[CardKey, QRectF]]:
    for position, offer in enumerate(snapshot.counted.market):
        # In a Solo Puzzle the skipped cards stay until their tokens have landed.
        lost = Offer(offer.card, offer.tokens + 1) in snapshot.state.discarded
        if lost or snapshot.state.position_of(offer.card) is not None:
            yield CardKey(offer.card, True), layout.market_slot(position)
    for index, card in enumerate(snapshot.player.hand):
        if card not in snapshot.easel.stack:
            yield CardKey(card, False), layout.hand_slot(index)
    for layer, stacked in enumerate(snapshot.easel.layers):
        if stacked:
            yield CardKey(stacked, False), layout.layer_slot(layer)


def _off_table(state: State, card: Card) -> QRectF | None:
    """Returns where a card is while it has no item, or None if that is nowhere."""
    if card in state.box:
        return layout.small_card_at(layout.BOX.center(), layout.BOX.width() - 8)
    for seat, player in enumerate(state.players):
        if card in player.hand:
            return layout.small_card_at(layout.player_panel(state.setup, seat).center())
    if any(offer.card == card for offer in state.discarded):
        if state.setup.vincent:
            return layout.small_card_at(layout.vincents_panel(state.setup).center())
        return layout.market_slot(-2)
    return None


def _dress(item: CardItem, key: CardKey, snapshot: TableSnapshot) -> None:
    position = snapshot.counted.position_of(key.card) if key.in_market else None
    item.draggable = not snapshot.hands_off
    subject = snapshot.pointer.pointed_subject
    look = CardLook(
        tokens=0 if position is None else snapshot.counted.market[position].tokens,
        selected=key.card == snapshot.pointer.selected,
        on_trial=not key.in_market and snapshot.state.position_of(key.card) is not None,
        at_stake=key.in_market and key.card in snapshot.at_stake,
        mark=snapshot.highlights.get(key.card) if key.in_market else None,
        turned=not key.in_market and key.card.id == snapshot.easel.mirrored,
        lit=subject if subject in key.card.subjects else None,
    )
    item.set_look(look)
    item.description = partial(_description, key, snapshot)


def _description(key: CardKey, snapshot: TableSnapshot) -> str:
    card = descriptions.stack([key.card])
    if key.in_market:
        position = snapshot.counted.position_of(key.card)
        if position is None:
            return card
        reach = "" if within_reach(snapshot, position) else translate("Spoken", "Out of reach")
        return descriptions.sentences(descriptions.offer(snapshot.counted, position), reach)
    if key.card in snapshot.easel.layers:
        place = descriptions.layer_name(snapshot.easel.layers.index(key.card))
        if key.card.id == snapshot.easel.mirrored:
            turned = translate("Variants", "Turned over")
            card = descriptions.sentences(turned, descriptions.stack([mirror.turned(key.card)]))
    else:
        place = translate("Spoken", "In hand")
    return descriptions.sentences(place, card)
