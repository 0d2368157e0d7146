"""Turns clicks and drags into drafts and moves."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPointF, Signal

from kunstwerk_qt.rules.backgrounds import unused_backgrounds
from kunstwerk_qt.rules.cards import Card, Subject
from kunstwerk_qt.rules.draft import TOP, Draft
from kunstwerk_qt.rules.moves import Move, Paint, Take
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.table.items.card import CardItem
from kunstwerk_qt.ui.table.parts import TableParts
from kunstwerk_qt.ui.table.snapshot import PointerState
from kunstwerk_qt.ui.table.zones import (
    Area,
    Zone,
    dropped,
    held_width_and_opacity,
    zone_at,
)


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
            stack, title = state.stack_of(move.cards), self._model.draft.title
            self._set_draft(Draft(stack, background, move.mirrored, title))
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
        table.title_field.titled.connect(self._model.give_title)
        for row in table.rows:
            row.clicked.connect(partial(self._click_row, row.layer))
            row.enlarge.connect(self.enlarge)
            row.pressed.connect(partial(self._prepare_row, row.layer))
            row.drag_started.connect(partial(self._pick_up_row, row.layer))
            self._follow_drags(row)
        for swap in table.swaps:
            swap.triggered.connect(partial(self._swap, swap.lower))
        for button in table.mirrors:
            button.triggered.connect(partial(self._turn_over, button.layer))
        table.backgrounds.more_wanted.connect(self._offer_backgrounds)
        table.backgrounds.chosen.connect(self._model.choose_background)
        table.background_sheet.chosen.connect(self._model.choose_background)
        table.preview.pointed.connect(self._point_at_row)
        table.easel_buttons.clear.triggered.connect(self._clear)

    def _connect_card(self, item: CardItem) -> None:
        item.chosen.connect(partial(self._click_card, item.card))
        item.hover_changed.connect(partial(self._point_at_card, item.card))
        item.pointed.connect(self._point_at_subject)
        item.pressed.connect(partial(self._prepare_for_drag, item.card))
        item.enlarge.connect(self.enlarge)
        item.drag_started.connect(partial(self._pick_up, item.card, False))
        self._follow_drags(item)

    def _follow_drags(self, source: Item) -> None:
        source.dragged.connect(self._carry)
        source.dropped.connect(self._drop)
        source.drag_cancelled.connect(self.put_back)

    def _click_card(self, card: Card) -> None:
        state, draft = self._model.state, self._model.draft
        if self._model.local_seats.only_watch(state, self._model.seat):
            self.enlarge.emit(card)
        elif (position := state.position_of(card)) is not None:
            self._set_pointer(replace(self.pointer, selected=card))
            if objection := self._model.objection(Take(position)):
                self.objected.emit(objection)
        elif card in draft.stack:
            self._set_draft(draft.without(card))
        elif draft.full:
            self._set_pointer(replace(self.pointer, selected=card))
        else:
            self._set_draft(draft.with_card(card))

    def _click_canvas(self) -> None:
        if self.pointer.selected:
            self._lay_selected()
        else:
            self._enlarge_draft()

    def _click_row(self, layer: int, _: QPointF) -> None:
        if self.pointer.selected:
            self._lay_selected(layer)
        elif card := self._model.draft.layers[layer]:
            self._set_draft(self._model.draft.without(card))

    def _lay_selected(self, layer: int | None = None) -> None:
        if card := self.pointer.selected:
            self._set_draft(self._with(card, layer))

    def _offer_backgrounds(self) -> None:
        unused = unused_backgrounds(self._model.state)
        self._table.background_sheet.offer(unused, self._model.draft.background)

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
        self._table.prepare_for([self._with(card, layer) for layer in range(TOP + 1)])

    def _prepare_row(self, layer: int) -> None:
        if card := self._model.draft.layers[layer]:
            self._table.cards.items[card].make_stamps()
            self._prepare_for_drag(card)

    def _with(self, card: Card, layer: int | None) -> Draft:
        return self._model.draft.trying(self._model.state, card, layer)

    def _pick_up_top_card(self, point: QPointF) -> None:
        self._pick_up(self._model.draft.stack[-1], True, point)

    def _pick_up_row(self, layer: int, point: QPointF) -> None:
        if card := self._model.draft.layers[layer]:
            self._pick_up(card, True, point)

    def _pick_up(self, card: Card, from_easel: bool, point: QPointF) -> None:
        self._held, self._zone = self._table.cards.items[card], None
        self._held.lift(point, unseen=from_easel)
        self._set_pointer(PointerState(held=card, from_easel=from_easel))

    def _carry(self, point: QPointF) -> None:
        if not self._held:
            return
        self._held.carry(point)
        if (zone := zone_at(point)) != self._zone:
            self._zone, card = zone, self._held.card
            self._held.resize_in_hand(*held_width_and_opacity(zone))
            self._table.canvas.hold_still()
            trying, over_hand = self._draft_if_dropped(card, zone), zone is Area.HAND
            self._set_pointer(PointerState(None, card, self.pointer.from_easel, trying, over_hand))
        for row in self._table.rows:
            row.carry(point)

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
        return dropped(self._model.state, self._model.draft, card, zone, self.pointer.from_easel)

    def put_back(self) -> None:
        self.forget()
        self.pointer_changed.emit()

    def _play(self, move: Move) -> None:
        if objection := self._model.objection(move):
            if self._held:
                self.put_back()
            self.objected.emit(objection)
        else:
            self._model.play(move)

    def _set_draft(self, draft: Draft) -> None:
        self.forget()
        self._model.set_draft(draft)

    def _point_at_card(self, card: Card, hovered: bool) -> None:
        in_market = hovered and self._model.state.position_of(card) is not None
        self._set_pointer(replace(self.pointer, pointed_card=card if in_market else None))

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
