"""The manual's illustrations. Whatever they show as earned is scored by the rules."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.rules.cards import Card, Symbol
from kunstwerk_qt.rules.conditions import bonus
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.rules.setup import Commission
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import card_rect, card_units, draw_card
from kunstwerk_qt.ui.art.drawing import around, box, grown, pen, text
from kunstwerk_qt.ui.art.painting import draw_framed
from kunstwerk_qt.ui.art.pictogram import draw_pictogram
from kunstwerk_qt.ui.art.pieces import draw_ribbon, draw_token
from kunstwerk_qt.ui.art.symbols import draw_symbol
from kunstwerk_qt.ui.help.page import Illustration
from kunstwerk_qt.ui.table.items.explanation import draw_example
from kunstwerk_qt.wording import play
from kunstwerk_qt.wording.language import current_titles
from kunstwerk_qt.wording.scoring_cards import describe

EXAMPLE = QRectF(0, 0, 178, 130)


def cards(*ids: str) -> tuple[Card, ...]:
    by_id = {card.id: card for card in components().cards}
    return tuple(by_id[card_id] for card_id in ids)


def stacking(stack: Sequence[Card], background: str, won: Commission | None = None) -> Illustration:
    """Returns a figure of the cards, from bottom to top, and the painting that they make."""

    def draw(painter: QPainter) -> None:
        for index, card in enumerate(stack):
            rect = card_rect(4 + 150 * index, 24, 116)
            _draw_card(painter, rect, card)
            sign = "=" if card is stack[-1] else "+"
            text(
                painter,
                around(rect.center() + QPointF(75, 0), 30, 30),
                sign,
                theme.sans(28),
                theme.INK,
            )
        painting = Painting(tuple(stack), background, (), won)
        draw_framed(painter, card_rect(464, 10, 130), painting, current_titles())

    return Illustration(612, 250, draw)


def market(skipped: int) -> Illustration:
    """Returns a figure of a take: tokens on the `skipped` cards, and the next one outlined."""

    def draw(painter: QPainter) -> None:
        box(painter, QRectF(0, 0, 600, 228), 12, theme.LINEN)
        for position, card in enumerate(cards("fox", "moon", "whale", "violin", "airship")):
            rect = card_rect(14 + 117 * position, 12, 104)
            _draw_card(painter, rect, card)
            if position < skipped:
                draw_token(painter, rect.topLeft() + QPointF(22, 22), 32)
            elif position == skipped:
                box(painter, grown(rect, 1), 7, None, pen(theme.PLUM, 4))
            tag = QRectF(rect.left(), rect.bottom() + 8, rect.width(), 22)
            text(painter, tag, play.price(position), theme.sans(14, bold=True), theme.INK)

    return Illustration(600, 228, draw)


def symbol(shown: Symbol) -> Illustration:
    def draw(painter: QPainter) -> None:
        box(painter, QRectF(0, 0, 52, 52), 12, theme.LINEN)
        draw_symbol(painter, shown, QPointF(26, 26), 40)

    return Illustration(52, 52, draw)


def ribbons() -> Illustration:
    def draw(painter: QPainter) -> None:
        for colour in range(len(theme.RIBBONS)):
            draw_ribbon(painter, colour, QPointF(36 + 72 * colour, 34), 44)

    return Illustration(72 * len(theme.RIBBONS), 72, draw)


def examples(card: ScoringCard) -> Illustration:
    """Returns a figure of a card's pictogram, with swatches that meet it and some that miss."""
    about = describe(card.id)

    def draw(painter: QPainter) -> None:
        draw_pictogram(painter, around(QPointF(84, 65), 150, 34), about.pictogram)
        for column, swatches in enumerate((about.hit, about.miss), 1):
            draw_example(painter, EXAMPLE.translated(190 * column - 10, 0), card.judge, swatches)

    return Illustration(550, 132, draw)


def bonus_examples() -> Illustration:
    def draw(painter: QPainter) -> None:
        for column, swatches in enumerate(("S ss - h sx", "S t - h xx")):
            draw_example(painter, EXAMPLE.translated(190 * column, 0), bonus, swatches)

    return Illustration(370, 132, draw)


def _draw_card(painter: QPainter, rect: QRectF, card: Card) -> None:
    with card_units(painter, rect):
        draw_card(painter, card, current_titles(), on_paper=True)
