"""The first screen: a painting that chance has made, and the way into a game."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.chance import shuffled
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.storage.catalogue import components
from kunstwerk_qt.storage.titles import titles
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import card_rect, card_units, draw_card
from kunstwerk_qt.ui.art.drawing import paragraph, saved, shadow, text
from kunstwerk_qt.ui.art.painting import draw_framed
from kunstwerk_qt.ui.language import current_titles, translate
from kunstwerk_qt.ui.scene.button import Button
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.scene.stage import StageScene
from kunstwerk_qt.ui.wording.solo import kind_name

PAINTING = card_rect(180, 50, 324)
WORDS = QRectF(600, 40, 560, 190)
FAN = QRectF(660, 236, 440, 240)


class TitleScene(StageScene):
    def __init__(self, seed: int, speed: float, parent: QObject | None = None) -> None:
        super().__init__(speed, parent)
        painting = _showpiece(seed)
        self.add(Drawing(PAINTING, partial(_draw_painting, painting), overhang=40))
        self.add(Drawing(WORDS, _draw_words))
        self.add(Drawing(FAN, partial(_draw_fan, painting.stack), overhang=20))
        self.new = self.add(
            Button(QRectF(660, 502, 440, 50), lambda: translate("Title", "New game"), primary=True)
        )
        self.daily, self.open, self.studio = (
            self.add(Button(QRectF(660 + 150 * index, 564, 140, 38), label))
            for index, label in enumerate(
                (
                    lambda: kind_name(Kind.DAILY),
                    lambda: translate("Title", "Open a game"),
                    lambda: translate("Studio", "Studio"),
                )
            )
        )


def _showpiece(seed: int) -> Painting:
    """With an adjective and a noun, so that it has a whole title."""
    cards = shuffled(components().cards, seed, "title")
    adjective = next(card for card in cards if titles("en").is_adjective(card))
    nouns = [card for card in cards if not titles("en").is_adjective(card)]
    background = shuffled(components().backgrounds, seed, "title")[0]
    return Painting((adjective, *nouns[:2]), background, awards=())


def _draw_painting(painting: Painting, painter: QPainter) -> None:
    draw_framed(painter, PAINTING, painting, current_titles())


def _draw_words(painter: QPainter) -> None:
    text(painter, WORDS.adjusted(0, 0, 0, -70), "Kunstwerk", theme.serif(96), theme.PALE_GOLD)
    line = translate("Title", "Three clear cards make one painting.\nThree paintings make a game.")
    paragraph(painter, WORDS.adjusted(0, 116, 0, 0), line, theme.serif(22), theme.CREAM)


def _draw_fan(cards: Sequence[Card], painter: QPainter) -> None:
    rect = card_rect(-60, -700, 120)
    for index, card in enumerate(cards):
        with saved(painter):
            painter.translate(QPointF(FAN.center().x(), FAN.top() + 712))
            painter.rotate((index - 1) * 10.5)
            shadow(painter, rect, 7, 8)
            with card_units(painter, rect):
                draw_card(painter, card, current_titles(), on_paper=True)
