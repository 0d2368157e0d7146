"""Turns clicks and drags into drafts and moves."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPointF, Signal

from kunstwerk_qt.rules.cards import Card, Subject
from kunstwerk_qt.rules.draft import TOP, Draft
from kunstwerk_qt.rules.moves import Move, Paint, Take
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.table.card_layer import CardKey
from kunstwerk_qt.ui.table.items.card import CardItem
from kunstwerk_qt.ui.table.parts import TableParts
from kunstwerk_qt.ui.table.snapshot import PointerState
from kunstwerk_qt.ui.table.zones import Area, Zone, held_width_and_opacity, layer_of, zone_at


class Gestures(QObject):
    """Keeps what is selected, held and pointed at, and tells the model what the player does."""

    pointer_changed = Signal()
    objected = Signal(object)  # A Message that says why a move would be illegal.
    enlarge = Signal(object)  # A Card, a Commission, a PaintingPlace or the Draft.

    def __init__(self, model: GameModel, table: TableParts, parent: QObject) -> None:
        super().__init__(parent)
        self.pointer = PointerState()
        self._model, self._table = model, table
        self._held: CardItem | None = None
        self._zone: Zone | None = None  # Where the held card is.
        self._connect_market()
        self._connect_easel()
        for card in table.scoring:
            card.hover_changed.connect(partial(self._point_at_scoring_card, card.index))
        for panel in table.panels:
            panel.hover_changed.connect(partial(self._point_at_player, panel.seat))
            panel.enlarge.connect(self.enlarge)
        for letter in table.letters:
            letter.pointed.connect(self._point_at_subject)
            letter.enlarge.connect(self.enlarge)

    def deselect(self) -> None:
        self._set_pointer(replace(self.pointer, selected=None))

    def prepare(self, move: Move) -> None:
        """Lays out or selects a move, and leaves only the confirming click to do."""
        state = self._model.state
        if isinstance(move, Paint):
            background = move.background or self._model.draft.background
            self._set_draft(Draft(state.stack_of(move.cards), background, move.mirrored))
        else:
            self._set_pointer(PointerState(selected=state.market[move.position].card))

    def take_selected(self) -> None:
        self._play(Take(self._table.market_buttons.position))

    def forget(self) -> None:
        """Lets go of everything, without a repaint: the caller shows what comes next."""
        self._held = None
        self.pointer = PointerState(
            pointed_card=self.pointer.pointed_card, pointed_row=self.pointer.pointed_row
        )

    def _connect_market(self) -> None:
        buttons = self._table.market_buttons
        buttons.take.clicked.connect(self.take_selected)
        buttons.try_out.triggered.connect(self._lay_selected)
        self._table.cards.item_added.connect(self._connect_card)

    def _connect_easel(self) -> None:
        table = self._table
        table.canvas.clicked.connect(self._click_canvas)
        table.canvas.inspected.connect(self._enlarge_draft)
        table.canvas.drag_started.connect(self._pick_up_top_card)
        self._follow_drags(table.canvas)
        table.rack.clicked.connect(self._click_rack)
        for swap in table.swaps:
            swap.triggered.connect(partial(self._swap, swap.lower))
        for button in table.mirrors:
            button.triggered.connect(partial(self._turn_over, button.layer))
        table.backgrounds.more_wanted.connect(table.background_sheet.show)
        table.backgrounds.chosen.connect(self._model.choose_background)
        table.background_sheet.chosen.connect(self._model.choose_background)
        table.preview.pointed.connect(self._point_at_row)
        table.easel_buttons.clear.triggered.connect(self._clear)

    def _connect_card(self, key: CardKey, item: CardItem) -> None:
        item.chosen.connect(partial(self._click_card, key))
        if key.in_market:
            item.hover_changed.connect(partial(self._point_at_card, key.card))
        item.pointed.connect(self._point_at_subject)
        item.pressed.connect(partial(self._prepare_for_drag, key.card))
        item.enlarge.connect(self.enlarge)
        item.drag_started.connect(partial(self._pick_up, key))
        self._follow_drags(item)

    def _follow_drags(self, source: Item) -> None:
        source.dragged.connect(self._carry)
        source.dropped.connect(self._drop)
        source.drag_cancelled.connect(self._put_back)

    def _click_card(self, key: CardKey) -> None:
        state, draft = self._model.state, self._model.draft
        if self._model.local_seats.only_watch(state, self._model.seat):
            self.enlarge.emit(key.card)
        elif key.in_market:
            self._set_pointer(replace(self.pointer, selected=key.card))
            if objection := self._model.objection(Take(state.position_of(key.card) or 0)):
                self.objected.emit(objection)
        elif key.card not in draft.stack and draft.full:
            self._set_pointer(replace(self.pointer, selected=key.card))
        elif key.card not in draft.stack:
            self._set_draft(draft.with_card(key.card))
        elif self.pointer.selected:
            self._lay_selected(draft.layers.index(key.card))
        else:
            self._set_draft(draft.without(key.card))

    def _click_canvas(self) -> None:
        if self.pointer.selected:
            self._lay_selected()
        else:
            self._enlarge_draft()

    def _click_rack(self, point: QPointF) -> None:
        self._lay_selected(layer_of(zone_at(point)))

    def _lay_selected(self, layer: int | None = None) -> None:
        if card := self.pointer.selected:
            self._set_draft(self._with(card, layer))

    def _swap(self, lower: int) -> None:
        self._set_draft(self._model.draft.swapped(lower))

    def _turn_over(self, layer: int) -> None:
        if card := self._model.draft.layers[layer]:
            self._set_draft(self._model.draft.turning(card))

    def _clear(self) -> None:
        self._set_draft(Draft(background=self._model.draft.background))

    def _enlarge_draft(self) -> None:
        if self._model.draft.background:
            self.enlarge.emit(self._model.draft)

    def _prepare_for_drag(self, card: Card) -> None:
        self._table.prepare_for(self._with(card, layer) for layer in range(TOP + 1))

    def _with(self, card: Card, layer: int | None) -> Draft:
        return self._model.draft.trying(self._model.state, card, layer)

    def _pick_up_top_card(self, point: QPointF) -> None:
        self._pick_up(CardKey(self._model.draft.stack[-1], in_market=False), point)

    def _pick_up(self, key: CardKey, point: QPointF) -> None:
        self._held, self._zone = self._table.cards.items[key], None
        self._held.lift(point)
        self._set_pointer(PointerState(held=key.card))

    def _carry(self, point: QPointF) -> None:
        if not self._held:
            return
        self._held.carry(point)
        if (zone := zone_at(point)) != self._zone:
            self._zone, card = zone, self._held.card
            self._held.resize_in_hand(*held_width_and_opacity(zone))
            self._table.canvas.hold_still()
            trying = self._draft_if_dropped(card, zone)
            self._set_pointer(PointerState(held=card, trying=trying, over_hand=zone is Area.HAND))

    def _drop(self, point: QPointF) -> None:
        if not self._held:
            return
        card, zone = self._held.card, zone_at(point)
        position = self._model.state.position_of(card)
        if position is not None and zone is Area.HAND:
            self._play(Take(position))
        else:
            self._set_draft(self._draft_if_dropped(card, zone) or self._model.draft)

    def _draft_if_dropped(self, card: Card, zone: Zone) -> Draft | None:
        state, draft = self._model.state, self._model.draft
        if zone is Area.EASEL or layer_of(zone) is not None:
            return self._with(card, layer_of(zone))
        home = Area.HAND if state.position_of(card) is None else Area.MARKET
        # Only the copy on the easel can be dragged off it, not its twin in the market.
        from_easel = self._held is self._table.cards.items.get(CardKey(card, in_market=False))
        return draft.without(card) if from_easel and zone is home else None

    def _put_back(self) -> None:
        self.forget()
        self.pointer_changed.emit()

    def _play(self, move: Move) -> None:
        if objection := self._model.objection(move):
            if self._held:
                self._put_back()
            self.objected.emit(objection)
        else:
            self._model.play(move)

    def _set_draft(self, draft: Draft) -> None:
        self.forget()
        self._model.set_draft(draft)

    def _point_at_card(self, card: Card, hovered: bool) -> None:
        self._set_pointer(replace(self.pointer, pointed_card=card if hovered else None))

    def _point_at_row(self, row: int | None) -> None:
        self._set_pointer(replace(self.pointer, pointed_row=row))

    def _point_at_subject(self, subject: Subject | None) -> None:
        self._set_pointer(replace(self.pointer, pointed_subject=subject))

    def _point_at_scoring_card(self, index: int, hovered: bool) -> None:
        self._point_at_row(index if hovered else None)

    def _point_at_player(self, seat: int, hovered: bool) -> None:
        self._set_pointer(replace(self.pointer, pointed_seat=seat if hovered else None))

    def _set_pointer(self, pointer: PointerState) -> None:
        if pointer != self.pointer:
            self.pointer = pointer
            self.pointer_changed.emit()
