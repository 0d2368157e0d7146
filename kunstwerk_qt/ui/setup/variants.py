"""The set-up's page for choosing variants."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.rules.setup import Variant
from kunstwerk_qt.rules.variants import commissions, mirror
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import card_rect, card_units, draw_card
from kunstwerk_qt.ui.art.drawing import LEFT, around, box, paragraph, pen, placed, shadow, text
from kunstwerk_qt.ui.art.letter import LETTER, draw_letter
from kunstwerk_qt.ui.art.pieces import draw_token
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.controls.option_buttons import OptionButton, draw_tick
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.setup.choices import Choices
from kunstwerk_qt.ui.setup.page import SetupPage, button_rect
from kunstwerk_qt.wording import variants
from kunstwerk_qt.wording.language import current_titles, translate

FIRST, STEP = QRectF(100, 68, 528, 516), 552
PICTURE_HEIGHT = 330


class VariantsPage(SetupPage):
    """The page that shows the variants as large cards, each of which can be switched on."""

    closed = Signal()

    def __init__(self, scene: BaseScene, choices: Choices) -> None:
        super().__init__(
            scene,
            lambda: translate("Variants", "Variants"),
            lambda: translate(
                "Variants", "Variants have best scores of their own, and no rating or goal."
            ),
        )
        self.cards = {
            variant: self.add(VariantCard(FIRST.translated(STEP * n, 0), variant, choices))
            for n, variant in enumerate(Variant)
        }
        self.back = self.add(
            Button(button_rect(1004, 260), lambda: translate("Exhibition", "Done"), True)
        )
        self.back.triggered.connect(self.closed)


class VariantCard(OptionButton):
    """A large button that illustrates and explains a variant, and switches it on or off."""

    def __init__(self, rect: QRectF, variant: Variant, choices: Choices) -> None:
        super().__init__(rect, partial(variants.name, variant), lambda: variant in choices.variants)
        self._variant, self.about = variant, partial(variants.summary, variant)
        self.triggered.connect(partial(choices.toggle_variant, variant))

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 14, 2)
        box(painter, self.rect, 14, theme.PAPER)
        picture = self.rect.adjusted(10, 10, -10, 0)
        picture.setHeight(PICTURE_HEIGHT)
        {Variant.COMMISSIONS: _draw_letters, Variant.MIRROR: _draw_turning}[self._variant](
            painter, picture
        )
        line = QRectF(picture.left() + 14, picture.bottom() + 12, picture.width() - 28, 44)
        switch = around(QPointF(line.left() + 15, line.center().y()), 30, 30)
        box(painter, switch, 7, theme.GOLD if self.chosen() else theme.CREAM, pen(theme.INK, 1.4))
        if self.chosen():
            draw_tick(painter, switch.center())
        text(painter, line.adjusted(44, 0, 0, 0), self.label(), theme.serif(32), theme.INK, LEFT)
        words = QRectF(line.left(), line.bottom() + 6, line.width(), 100)
        paragraph(painter, words, self.about(), theme.sans(19), theme.INK, LEFT, from_top=True)
        self.draw_outline(painter, self.rect, 14)


def _draw_letters(painter: QPainter, picture: QRectF) -> None:
    draw_vignette(painter, picture, 9, "attic")
    for number, offset, angle in ((12, QPointF(-46, -76), -4), (1, QPointF(44, 72), 3)):
        with placed(painter, picture.center() + offset, 1.75):
            painter.rotate(angle)
            painter.translate(-LETTER.center())
            draw_letter(painter, commissions.STANDARD[number])


def _draw_turning(painter: QPainter, picture: QRectF) -> None:
    draw_vignette(painter, picture, 9, "dawn")
    card = next(card for card in components().cards if card.id == "chess")
    for shown, left in ((card, -214), (mirror.turned(card), 44)):
        with card_units(painter, card_rect(picture.center().x() + left, picture.top() + 19, 170)):
            draw_card(painter, shown, current_titles())
    draw_token(painter, picture.center(), 56)
