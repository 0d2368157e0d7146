"""The paper panels of the practice screen."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import card_rect, card_units, draw_card
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, box, paragraph, placed, shadow, text
from kunstwerk_qt.ui.art.painting import draw_framed
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.practice.trainer import Trainer
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import current_titles, translate
from kunstwerk_qt.wording.learning import studies

HAND = "fox", "owl", "sunflower", "kite", "moon"
PICTURE_WIDTH, BUTTON_WIDTH = 176, 230


class StudiesPanel(Item):
    """A hand of cards beside a painting, with the player's rating in the studies below."""

    def __init__(self, rect: QRectF, trainer: Trainer) -> None:
        super().__init__(rect, overhang=12)
        self._trainer = trainer
        trainer.changed.connect(self.repaint)

    def lines(self) -> tuple[str, str, str, str]:
        record = self._trainer.record
        return (
            translate("Studies", "Studies"),
            translate(
                "Studies",
                "Short positions with an exact answer: find the best stack, or the best card."
                " They grow with you.",
            ),
            translate("Studies", "Your rating {rating}").format(rating=round(record.rating)),
            studies.tally(record),
        )

    def words(self) -> str:
        return sentences(*self.lines())

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 12, 6)
        box(painter, self.rect, 12, theme.PAPER)
        picture = QRectF(self.rect.left() + 10, self.rect.top() + 10, self.rect.width() - 20, 290)
        _draw_hand(painter, picture)
        title, about, rating, tally = self.lines()
        line = QRectF(picture.left() + 14, picture.bottom() + 10, picture.width() - 28, 44)
        half = line.width() / 2
        text(painter, line.adjusted(0, 0, -half, 0), title, theme.serif(34), theme.INK, LEFT)
        text(
            painter, line.adjusted(half, 0, 0, 0), rating, theme.serif(26, True), theme.PLUM, RIGHT
        )
        line.setRect(line.left(), line.bottom() + 4, line.width(), 62)
        paragraph(painter, line, about, theme.sans(17), theme.INK, LEFT)
        line.setRect(line.left(), line.bottom() + 4, line.width(), 26)
        text(painter, line, tally, theme.sans(16, bold=True), theme.PLUM, LEFT)


class OfferPanel(Item):
    """A picture, a few words and a button, for another way to improve."""

    def __init__(
        self,
        rect: QRectF,
        picture: Callable[[QPainter, QRectF], None],
        lines: Callable[[], tuple[str, str, str]],
    ) -> None:
        """`lines` gives the heading, the words below it, and the button's label."""
        super().__init__(rect, overhang=12)
        self._picture, self.lines = picture, lines
        place = QRectF(rect.right() - BUTTON_WIDTH - 12, rect.bottom() - 48, BUTTON_WIDTH, 38)
        self.button = Button(place, lambda: lines()[2], parent=self)

    def words(self) -> str:
        return sentences(*self.lines()[:2])

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 12, 6)
        box(painter, self.rect, 12, theme.PAPER)
        picture = self.rect.adjusted(10, 10, PICTURE_WIDTH + 10 - self.rect.width(), -10)
        self._picture(painter, picture)
        heading, about, _ = self.lines()
        line = QRectF(
            picture.right() + 16, picture.top(), self.rect.width() - PICTURE_WIDTH - 40, 34
        )
        text(painter, line, heading, theme.serif(26), theme.INK, LEFT)
        line.setRect(line.left(), line.bottom() + 2, line.width(), 74)
        paragraph(painter, line, about, theme.sans(16), theme.INK, LEFT, from_top=True)


def _draw_hand(painter: QPainter, rect: QRectF) -> None:
    draw_vignette(painter, rect, 8, "night")
    by_id = {card.id: card for card in components().cards}
    cards = [by_id[name] for name in HAND]
    for place, card in enumerate(cards, -2):
        with placed(painter, QPointF(rect.left() + 196, rect.top() + 560)):
            painter.rotate(place * 7)
            with card_units(painter, card_rect(-54, -516, 108)):
                draw_card(painter, card, current_titles(), on_paper=True)
    painting = Painting((cards[4], cards[2], cards[0]), "meadow", ())
    draw_framed(
        painter, card_rect(rect.right() - 156, rect.top() + 30, 134), painting, current_titles()
    )
