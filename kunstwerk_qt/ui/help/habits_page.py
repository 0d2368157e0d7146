"""The manual's page of advice."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.cards import Bonus, Element, Symbol, visible_face
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import card_rect, card_units, draw_card
from kunstwerk_qt.ui.art.drawing import around, box, divided, grown, pen, text
from kunstwerk_qt.ui.art.pieces import draw_token
from kunstwerk_qt.ui.art.scoring_card import draw_point_table
from kunstwerk_qt.ui.art.strip import draw_flat_swatch
from kunstwerk_qt.ui.art.symbols import draw_symbol
from kunstwerk_qt.ui.help import figures
from kunstwerk_qt.ui.help.page import Illustration, ManualPage
from kunstwerk_qt.wording.language import current_titles, translate

PICTURE = QRectF(0, 0, 190, 84)
# The points that each habit adds to a game, as `tools/benchmark --only habits` measures them.
WORTH = {"hand": 13, "market": 9, "ahead": 7, "order": 3, "bonus": 3, "tokens": 5}


def habits(page: ManualPage) -> None:
    page.say(
        translate(
            "Rules",
            "A simple computer painter played 400 games with Vincent, once with each habit and once"
            " without. Each figure is the difference in points. The habits work together, so the"
            " figures do not add up to its score of about 34.",
        )
    )
    page.table(
        (Illustration(222, 92, partial(_draw_with_worth, draw, WORTH[name])), words)
        for name, draw, words in sorted(_habits(), key=lambda habit: -WORTH[habit[0]])
    )


def _habits() -> list[tuple[str, Callable[[QPainter], None], str]]:
    return [
        (
            "hand",
            partial(_draw_cards, (0, 2, 3)),
            translate(
                "Rules",
                "Fill your hand before you paint\nThree cards make 6 stacks, and five make 60.",
            ),
        ),
        (
            "market",
            partial(_draw_cards, (3,)),
            translate(
                "Rules",
                "Look at the whole market\nTry the dearer cards on the easel too. The free one is"
                " often not the best.",
            ),
        ),
        (
            "order",
            _draw_orders,
            translate(
                "Rules",
                "Swap the layers\nThe same three cards show other symbols in another order.",
            ),
        ),
        (
            "bonus",
            _draw_bonus,
            translate(
                "Rules",
                "Count the bonus symbols\nEach gives 2 points for every element of its kind, with"
                " no limit.",
            ),
        ),
        (
            "ahead",
            _draw_table,
            translate(
                "Rules",
                "Think of the next painting\nThe last ribbon of a colour is worth most, and the"
                " two cards that you keep begin your next stack.",
            ),
        ),
        (
            "tokens",
            _draw_tokens,
            translate(
                "Rules",
                "Spend your tokens\nThey are worth no points at the end, so do not hoard them. Pay"
                " for a card that earns more.",
            ),
        ),
    ]


def _draw_with_worth(draw: Callable[[QPainter], None], points: int, painter: QPainter) -> None:
    box(painter, PICTURE, 10, theme.LINEN)
    draw(painter)
    disc = around(PICTURE.bottomRight() + QPointF(6, -16), 46, 46)
    box(painter, disc, 23, theme.PALE_GOLD, pen(theme.DARK_GOLD, 1.5))
    text(painter, disc, f"+{points}", theme.sans(19, bold=True), theme.INK)


def _draw_cards(chosen: tuple[int, ...], painter: QPainter) -> None:
    for place, card in enumerate(figures.cards("fox", "moon", "whale", "violin", "airship")):
        rect = card_rect(6 + 36 * place, 9 if place in chosen else 18, 34)
        with card_units(painter, rect):
            draw_card(painter, card, current_titles(), on_paper=True)
        if place in chosen:
            box(painter, grown(rect, 0.5), 3, None, pen(theme.PLUM, 2))


def _draw_orders(painter: QPainter) -> None:
    stack = figures.cards("fox", "moon", "whale")
    for top, order in ((8, stack), (46, stack[::-1])):
        cells = divided(QRectF(6, top, PICTURE.width() - 24, 30), 2, 1, 1, 1, 1, 1)
        for position, swatch in enumerate(visible_face(order)):
            if swatch:
                draw_flat_swatch(painter, cells[position], position, swatch)


def _draw_bonus(painter: QPainter) -> None:
    symbols: list[Symbol] = [Bonus.SHAPE, *[Element.SHAPE] * 3]
    for place, symbol in enumerate(symbols):
        draw_symbol(painter, symbol, QPointF(26 + 31 * place + 6 * bool(place), 35), 29)
    text(painter, QRectF(142, 0, 44, 70), "= 6", theme.sans(20, bold=True), theme.INK)


def _draw_table(painter: QPainter) -> None:
    box(painter, PICTURE.adjusted(22, 16, -22, -16), 8, theme.PAPER)
    entries = ScoringCard.standard("emphasis").points
    draw_point_table(painter, around(PICTURE.center(), 140, 35), 2, entries, held=2, reached=3)


def _draw_tokens(painter: QPainter) -> None:
    for place in range(4):
        draw_token(painter, QPointF(38 + 38 * place, 42), 34)
