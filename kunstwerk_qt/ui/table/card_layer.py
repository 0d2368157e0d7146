"""The art cards on the table, and their ways on and off it."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QObject, QRectF, Signal

from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.state import Offer, State
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.card import CardItem
from kunstwerk_qt.ui.table.items.card_look import CardLook
from kunstwerk_qt.ui.table.items.market import within_reach
from kunstwerk_qt.ui.table.side import places
from kunstwerk_qt.ui.table.side.player_panel import PlayerPanel
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording.language import translate


class CardLayer(QObject):
    """Keeps one item for each card in the market and the hand, and glides it to its place.

    A card that lies on the easel keeps that place, but its motif fades there.
    """

    item_added = Signal(object)  # A CardItem.

    def __init__(self, scene: BaseScene, panels: Sequence[PlayerPanel]) -> None:
        super().__init__(scene)
        self._scene, self._panels = scene, panels
        self._state: State | None = None
        self.items: dict[Card, CardItem] = {}

    def display(self, snapshot: TableSnapshot) -> None:
        wanted, held = dict(_places(snapshot)), snapshot.pointer.held
        for card in [card for card in self.items if card not in wanted]:
            item = self.items.pop(card)
            item.description = str
            if exit_ := self._off_table(snapshot.state, card):
                item.glide_to(exit_, vanish=True)
            else:
                item.dispose()
        for card, rect in wanted.items():
            if card not in self.items:
                origin = self._off_table(self._state, card) if self._state else None
                self.items[card] = self._scene.add(
                    CardItem(card, origin or rect, self._scene.animator)
                )
                self.item_added.emit(self.items[card])
            item = self.items[card]
            if card != held and item.held and card in snapshot.draft.stack:
                item.appear_at(rect)  # To glide back would look as if the easel had refused it.
            elif card != held:
                item.glide_to(rect)
            _dress(item, snapshot)
        self._state = snapshot.counted

    def _off_table(self, state: State, card: Card) -> QRectF | None:
        """Returns where a card is while it has no item, or None if that is nowhere."""
        if card in state.box:
            return layout.small_card_at(layout.BOX.center(), layout.BOX.width() - 8)
        for player, panel in zip(state.players, self._panels, strict=True):
            if card in player.hand:
                return layout.small_card_at(panel.place.center())
        if any(offer.card == card for offer in state.discarded):
            if state.setup.vincent:
                return layout.small_card_at(places.vincents_panel(state.setup).center())
            return layout.market_slot(-2)
        return None


def _places(snapshot: TableSnapshot) -> Iterator[tuple[Card, QRectF]]:
    for position, offer in enumerate(snapshot.counted.market):
        # In a Solo Puzzle the skipped cards stay until their tokens have landed.
        lost = Offer(offer.card, offer.tokens + 1) in snapshot.state.discarded
        if lost or snapshot.state.position_of(offer.card) is not None:
            yield offer.card, layout.market_slot(position)
    for index, card in enumerate(snapshot.player.hand):
        yield card, layout.hand_slot(index)


def _dress(item: CardItem, snapshot: TableSnapshot) -> None:
    card, pointer = item.card, snapshot.pointer
    in_hand = card in snapshot.player.hand
    position = None if in_hand else snapshot.counted.position_of(card)
    laid = card in snapshot.draft.stack and card != pointer.held
    item.draggable = not snapshot.hands_off
    look = CardLook(
        tokens=0 if position is None else snapshot.counted.market[position].tokens,
        selected=card == pointer.selected,
        laid=laid and in_hand,
        on_trial=laid and not in_hand,
        at_stake=card in snapshot.at_stake,
        mark=None if in_hand else snapshot.highlights.get(card),
        lit=pointer.pointed_subject if pointer.pointed_subject in card.subjects else None,
    )
    item.set_look(look)
    item.description = partial(_description, card, position, snapshot)


def _description(card: Card, position: int | None, snapshot: TableSnapshot) -> str:
    laid = translate("Spoken", "It lies on the easel") if card in snapshot.draft.stack else ""
    if position is None:
        return descriptions.sentences(
            translate("Spoken", "In hand"), descriptions.stack([card]), laid
        )
    reach = "" if within_reach(snapshot, position) else translate("Spoken", "Out of reach")
    return descriptions.sentences(descriptions.offer(snapshot.counted, position), reach, laid)
