"""Carries a card between the grid and the easel."""

from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.ui.art.drawing import around, shadow
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.studio.free_painting.cards import CardChoice, draw_small_card
from kunstwerk_qt.ui.studio.free_painting.easel import FreeEasel

SHEET = around(QPointF(), 84, 114)


class Carrier(Item):
    """The card under the pointer during a drag. The easel shows meanwhile what a drop would do."""

    def __init__(self, cards: CardChoice, easel: FreeEasel) -> None:
        super().__init__(SHEET, overhang=12)
        self._easel = easel
        self._card: Card | None = None
        self._from_easel = False
        self.setZValue(10)
        self.hide()
        cards.picked_up.connect(partial(self._pick_up, False))
        easel.picked_up.connect(partial(self._pick_up, True))
        for source in (cards, easel):
            source.dragged.connect(self._carry)
            source.dropped.connect(self._drop)
            source.drag_cancelled.connect(self._let_go)

    def draw(self, painter: QPainter) -> None:
        if self._card:
            shadow(painter, SHEET, 8, 6)
            draw_small_card(painter, SHEET, self._card)

    def _pick_up(self, from_easel: bool, card: Card) -> None:
        self._card, self._from_easel = card, from_easel
        self.update()

    def _outcome(self, card: Card, point: QPointF) -> Draft | None:
        taken_off = self._easel.draft.without(card) if self._from_easel else None
        return self._easel.dropped_at(card, point) or taken_off

    def _carry(self, point: QPointF) -> None:
        if self._card:
            self.setPos(point)
            self.setScale(0.55 if self._easel.rect.contains(point) else 1)
            self.show()
            self._easel.show_trial(self._outcome(self._card, point))

    def _drop(self, point: QPointF) -> None:
        if self._card and (draft := self._outcome(self._card, point)):
            self._easel.set_draft(draft)
        self._let_go()

    def _let_go(self) -> None:
        self._card = None
        self.hide()
        self._easel.show_trial(None)
