"""Keeps one item for each card that a sight shows, and lets it glide to where it belongs."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QRectF, Signal

from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.state import Offer, State
from kunstwerk_qt.ui.language import translate
from kunstwerk_qt.ui.scene.stage_scene import StageScene
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.card_item import CardItem
from kunstwerk_qt.ui.table.card_look import Look
from kunstwerk_qt.ui.table.market import within_reach
from kunstwerk_qt.ui.table.sight import Sight
from kunstwerk_qt.ui.wording import descriptions


class CardKey(NamedTuple):
    """A card on trial is on the table twice: in the market and on the easel."""

    card: Card
    in_market: bool

    @property
    def twin(self) -> "CardKey":
        return CardKey(self.card, not self.in_market)


class CardLayer(QObject):
    item_added = Signal(object, object)  # Its CardKey and its CardItem.

    def __init__(self, scene: StageScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._state: State | None = None
        self.items: dict[CardKey, CardItem] = {}

    def display(self, sight: Sight) -> None:
        held = sight.attention.held
        wanted = {key: rect for key, rect in _places(sight) if key.card != held}
        arriving = [key for key in wanted if key not in self.items]
        leaving = [key for key in self.items if key not in wanted and key.card != held]
        for key in arriving:
            twin = self.items.get(key.twin)
            origin = _off_table(self._state, key.card) if self._state else None
            self._add(key, twin.geometry() if twin else origin or wanted[key])
        for key in leaving:
            item = self.items.pop(key)
            item.description = str
            exit_ = wanted.get(key.twin) or _off_table(sight.state, key.card)
            if exit_ and key.twin not in arriving:
                item.glide_to(exit_, vanish=True)
            else:
                item.dispose()
        for key, rect in wanted.items():
            self.items[key].glide_to(rect)
        for key, item in self.items.items():
            _dress(item, key, sight)
        self._state = sight.counted

    def _add(self, key: CardKey, rect: QRectF) -> None:
        self.items[key] = self._scene.add(CardItem(key.card, rect, self._scene.animator))
        self.item_added.emit(key, self.items[key])


def _places(sight: Sight) -> Iterator[tuple[CardKey, QRectF]]:
    for position, offer in enumerate(sight.counted.market):
        # In a Solo Puzzle the skipped cards stay until their tokens have landed.
        lost = Offer(offer.card, offer.tokens + 1) in sight.state.discarded
        if lost or sight.state.position_of(offer.card) is not None:
            yield CardKey(offer.card, True), layout.market_slot(position)
    for index, card in enumerate(sight.player.hand):
        if card not in sight.easel.stack:
            yield CardKey(card, False), layout.hand_slot(index)
    for layer, stacked in enumerate(sight.easel.layers):
        if stacked:
            yield CardKey(stacked, False), layout.layer_slot(layer)


def _off_table(state: State, card: Card) -> QRectF | None:
    """Where a card is while it has no item, if that is anywhere."""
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


def _dress(item: CardItem, key: CardKey, sight: Sight) -> None:
    position = sight.counted.position_of(key.card) if key.in_market else None
    lying = position is not None and key.card != sight.attention.held
    item.draggable = not sight.hands_off
    look = Look(
        tokens=0 if position is None else sight.counted.market[position].tokens,
        selected=key.card == sight.attention.selected,
        dimmed=lying and not within_reach(sight, position or 0),
        on_trial=not key.in_market and key.card == sight.easel.on_trial(sight.state),
        at_stake=key.in_market and key.card in sight.at_stake,
        mark=sight.marks.get(key.card) if key.in_market else None,
    )
    item.set_look(look)
    item.description = partial(_description, key, sight)


def _description(key: CardKey, sight: Sight) -> str:
    card = descriptions.stack([key.card])
    if key.in_market:
        position = sight.counted.position_of(key.card)
        return card if position is None else descriptions.offer(sight.counted, position)
    if key.card in sight.easel.layers:
        place = descriptions.layer_name(sight.easel.layers.index(key.card))
    else:
        place = translate("Spoken", "In hand")
    return descriptions.sentences(place, card)
