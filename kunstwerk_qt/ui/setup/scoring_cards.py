"""Scoring cards to choose: on the mat, and spread out on a page of their own."""

import textwrap
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.conditions import CONDITIONS
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.rules.setup import MAX_SCORING_CARDS
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, pen, placed, rounded, text
from kunstwerk_qt.ui.art.hanging import grid
from kunstwerk_qt.ui.art.pictures import draw_picture
from kunstwerk_qt.ui.art.scoring_card import RADIUS, SIZE, draw_front, draw_point_table, table_rect
from kunstwerk_qt.ui.art.symbol_text import symbol_paragraph
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.controls.option_buttons import OptionButton
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.setup.choices import Choices
from kunstwerk_qt.ui.setup.page import BODY, SetupPage, button_rect
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.scoring_cards import describe

FACE = QRectF(QPointF(), SIZE)
NO_CARD = "no card"  # Stands for an empty field, since None means a card drawn by chance.
MAT_HEADER = 46


class ScoringCardButton(OptionButton):
    """A button that shows the scoring card that `card` gives, in the colour of `field`'s field."""

    def __init__(
        self, rect: QRectF, card: Callable[[], str | None], field: Callable[[], int]
    ) -> None:
        super().__init__(rect, lambda: _name(card()))
        self._card, self._field = card, field

    def words(self) -> str:
        card = self._card()
        whole = card in CONDITIONS and descriptions.scoring_card(ScoringCard.standard(str(card)))
        return descriptions.sentences(super().words(), whole or "")

    def draw(self, painter: QPainter) -> None:
        card, field = self._card(), self._field()
        with placed(painter, self.rect.topLeft(), self.rect.width() / FACE.width()):
            if card == NO_CARD:
                box(painter, FACE, RADIUS, theme.LINEN, pen(theme.SOFT_INK, 1, dashed=True))
                text(painter, FACE.adjusted(8, 0, -8, 0), _name(card), theme.serif(18), theme.INK)
            elif card:
                about = describe(card)
                draw_front(painter, FACE, field, about.name, about.pictogram, about.line)
                draw_point_table(painter, table_rect(FACE), field, CONDITIONS[card].points)
            else:
                draw_front(painter, FACE, field, _name(card), "", "")
                text(
                    painter, FACE.adjusted(0, 27, 0, 0), "?", theme.serif(64), theme.RIBBONS[field]
                )
        self.draw_outline(painter, self.rect, RADIUS)


class ScoringMat(Item):
    """The mat with the game's scoring cards, each above its explanation."""

    field_clicked = Signal(int)

    def __init__(self, page: SetupPage, rect: QRectF, choices: Choices) -> None:
        super().__init__(rect, page)
        self._choices = choices
        step = (rect.width() - 20) / MAX_SCORING_CARDS
        size = SIZE * ((step - 12) / SIZE.width())
        self.fields = [
            page.add(
                self._field(n, QRectF(rect.topLeft() + QPointF(16 + n * step, MAT_HEADER), size))
            )
            for n in range(MAX_SCORING_CARDS)
        ]

    def follow(self) -> None:
        for field in self.fields:
            field.set_available(not self._choices.daily)

    def draw(self, painter: QPainter) -> None:
        with rounded(painter, self.rect, 12):
            draw_picture(painter, "table/mat", self.rect)
        line = QRectF(self.rect.left() + 18, self.rect.top() + 6, self.rect.width() - 36, 36)
        text(painter, line, translate("NewGame", "Scoring cards"), theme.serif(21), theme.INK, LEFT)
        for number, field in enumerate(self.fields):
            below = QRectF(field.rect.bottomLeft(), QPointF(field.rect.right(), self.rect.bottom()))
            words = _explanation(self._card(number))
            symbol_paragraph(
                painter,
                below.adjusted(3, 10, -3, -12),
                words,
                theme.sans(14),
                theme.INK,
                from_top=True,
            )

    def _field(self, number: int, rect: QRectF) -> ScoringCardButton:
        button = ScoringCardButton(rect, partial(self._card, number), lambda: number)
        button.about = lambda: translate("Spoken", "Scoring card {number}").format(
            number=number + 1
        )
        button.tooltip = lambda: (
            "" if self._choices.daily else translate("NewGame", "Click to choose another card")
        )
        button.triggered.connect(lambda: self.field_clicked.emit(number))
        return button

    def _card(self, number: int) -> str | None:
        cards = self._choices.cards
        return cards[number] if number < len(cards) else NO_CARD


class CardsPage(SetupPage):
    """The page that spreads out all scoring cards. A click lays one on the mat's `field`."""

    closed = Signal()

    def __init__(self, scene: BaseScene, choices: Choices) -> None:
        super().__init__(
            scene, lambda: translate("NewGame", "Choose a scoring card"), self._explain
        )
        self._choices, self.field = choices, 0
        offers = (None, *CONDITIONS, NO_CARD)
        rows = 3
        columns = -(-len(offers) // rows)
        size = SIZE * min(
            (BODY.height() / rows - 14) / SIZE.height(),
            (BODY.width() / columns - 14) / SIZE.width(),
        )
        cells = grid(BODY, len(offers), columns, size.width() + 14, size.height() + 14)
        self.cards = {
            card: self._offer(card, cell.adjusted(7, 7, -7, -7))
            for card, cell in zip(offers, cells, strict=True)
        }
        self.back = self.add(Button(button_rect(16, 170), lambda: translate("Review", "Back")))
        self.back.triggered.connect(self.closed)

    def follow(self) -> None:
        self.cards[NO_CARD].setVisible(self._choices.can_clear(self.field) or self._lies(NO_CARD))

    def _offer(self, card: str | None, rect: QRectF) -> ScoringCardButton:
        button = self.add(ScoringCardButton(rect, lambda: card, partial(self._field_of, card)))
        button.chosen = partial(self._lies, card)
        button.tooltip = lambda: textwrap.fill(_explanation(card), 56)
        button.triggered.connect(partial(self._choose, card))
        return button

    def _lies(self, card: str | None) -> bool:
        return (*self._choices.cards, NO_CARD, NO_CARD)[self.field] == card

    def _field_of(self, card: str | None) -> int:
        """Returns the field whose colour a card takes. One already on the mat keeps its own."""
        cards = self._choices.cards
        return cards.index(card) if card and card in cards else min(self.field, len(cards))

    def _explain(self) -> str:
        return translate("NewGame", "A card that is already on the mat changes places.")

    def _choose(self, card: str | None) -> None:
        if card != NO_CARD:
            self._choices.set_card(self.field, card)
        elif self._choices.can_clear(self.field):
            self._choices.clear(self.field)
        self.closed.emit()


def _name(card: str | None) -> str:
    if card == NO_CARD:
        return translate("NewGame", "No card")
    return describe(card).name if card else translate("NewGame", "At random")


def _explanation(card: str | None) -> str:
    if card == NO_CARD:
        return ""
    return (
        describe(card).explanation if card else translate("NewGame", "Drawn when the game starts")
    )
