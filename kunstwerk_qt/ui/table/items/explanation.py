"""The back of a scoring card."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.cards import Element, Face
from kunstwerk_qt.rules.conditions import Verdict
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import CARD, SWATCHES, draw_swatches, swatch_rect
from kunstwerk_qt.ui.art.drawing import (
    LEFT,
    box,
    grown,
    pen,
    placed,
    shadow,
    text,
)
from kunstwerk_qt.ui.art.scoring_card import RADIUS, draw_blank, strip
from kunstwerk_qt.ui.art.symbol_text import symbol_caption, symbol_paragraph
from kunstwerk_qt.ui.art.symbols import draw_glyph
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.scoring_cards import describe, example_face
from kunstwerk_qt.wording.verdicts import element_name, reason, without_marks


class Explanation(Item):
    """A scoring card turned over and enlarged, with its explanation and two examples."""

    modal = True

    def __init__(self, index: int, card: ScoringCard) -> None:
        field = layout.scoring_field(index)
        rect = QRectF(0, field.top(), 400, 290)
        rect.moveLeft(min(max(field.center().x() - 200, 12), layout.MAT.right() - 400))
        super().__init__(rect, overhang=20)
        self._index, self._card = index, card
        self.make_clickable()
        self.hide()

    def words(self) -> str:
        return without_marks(describe(self._card.id).explanation)

    def draw(self, painter: QPainter) -> None:
        about = describe(self._card.id)
        shadow(painter, self.rect, RADIUS, 12)
        draw_blank(painter, self.rect, self._index, about.name, 34)
        inner = self.rect.adjusted(16, 0, -16, 0)
        symbol_paragraph(
            painter, strip(inner, 40, 56), about.explanation, theme.sans(15), theme.INK
        )
        for column, swatches in enumerate((about.hit, about.miss)):
            space = QRectF(inner.left() + column * 190, self.rect.top() + 100, 178, 130)
            draw_example(painter, space, self._card.judge, swatches)
        note = translate("Scoring", "Each symbol counts once per card, in the best pairing.")
        text(painter, strip(inner, 236, 20), note, theme.sans(12), theme.SOFT_INK)
        for column, element in enumerate(Element):
            entry = QRectF(inner.left() + 12 + column * 92, self.rect.top() + 260, 84, 20)
            draw_glyph(painter, element, QPointF(entry.left() + 8, entry.center().y()), 16)
            text(
                painter,
                entry.adjusted(22, 0, 0, 0),
                element_name(element),
                theme.sans(13),
                theme.INK,
                LEFT,
            )


def draw_example(
    painter: QPainter, rect: QRectF, judge: Callable[[Face], Verdict], swatches: str
) -> None:
    """Draws a row of swatches with the ribbons that `judge` gives it, and the reason."""
    face = example_face(swatches)
    verdict = judge(face)
    ribbons = len(verdict.groups)
    box(painter, rect, 8, theme.PALE_GOLD if ribbons else theme.faded(theme.LINEN, 0.6))
    heading = translate("Scoring", "No ribbon")
    if ribbons:
        heading = translate("Scoring", "%n ribbon(s)", "", ribbons)
    text(painter, strip(rect, 4, 22), heading, theme.sans(14, bold=True), theme.INK)
    scale = (rect.width() - 8) / CARD.width()
    with placed(painter, rect.topLeft() + QPointF(4, 28 - SWATCHES.top() * scale), scale):
        for position in (at for at, swatch in enumerate(face) if not swatch):
            box(
                painter,
                grown(swatch_rect(position), -6),
                22,
                None,
                pen(theme.SOFT_INK, 2, True),
            )
        draw_swatches(painter, face, verdict.spots or None)
    caption = strip(rect, 94, 34).adjusted(4, 0, -4, 0)
    symbol_caption(painter, caption, reason(verdict, face), theme.sans(13), theme.INK)
