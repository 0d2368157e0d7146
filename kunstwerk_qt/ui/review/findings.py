"""The report's cards: a costly decision, and a painting in hindsight. A click opens that move."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.players.review import Decision, PaintingReview
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.events import CardTaken, Event, PaintingFinished
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import card_rect, card_units, draw_card
from kunstwerk_qt.ui.art.drawing import LEFT, box, grown, paragraph, pen, text, with_short_names
from kunstwerk_qt.ui.art.painting import draw_framed
from kunstwerk_qt.ui.review.chart import draw_rank
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.services.language import current_titles, translate
from kunstwerk_qt.ui.wording import descriptions, play, review


class ReportCard(Item):
    chosen = Signal(int)  # The step's number.

    def __init__(self, rect: QRectF, number: int) -> None:
        super().__init__(rect)
        self.number = number
        self.make_clickable()
        self.hover_changed.connect(self.repaint)
        self.clicked.connect(lambda: self.chosen.emit(number))

    def tip(self, point: QPointF) -> str:
        return translate("Review", "Show this move on the table")

    def draw_sheet(self, painter: QPainter) -> None:
        box(painter, self.rect, 10, theme.PAPER, pen(theme.GOLD, 4) if self.hovered else None)


class DecisionCard(ReportCard):
    def __init__(self, rect: QRectF, rank: int, decision: Decision) -> None:
        super().__init__(rect, decision.number)
        self.decision, self._rank = decision, rank

    def words(self) -> str:
        decision = self.decision
        return descriptions.sentences(
            review.cost(decision),
            play.log_line(decision.step),
            review.preference(decision),
            review.why(decision),
        )

    def draw(self, painter: QPainter) -> None:
        self.draw_sheet(painter)
        step, advised = self.decision.step, self.decision.advice
        left, top = self.rect.left(), self.rect.top()
        other = turns.apply(step.before, advised.move)[1]
        for x, event, caption in (
            (left + 14, step.event, translate("Review", "Played")),
            (left + 106, other, translate("Review", "Master")),
        ):
            _draw_move(painter, card_rect(x, top + 10, 76), event, caption)
        line = QRectF(left + 200, top + 12, self.rect.width() - 212, 26)
        draw_rank(painter, QPointF(line.left() + 11, line.center().y()), self._rank)
        title = review.cost(self.decision)
        text(painter, line.adjusted(30, 0, 0, 0), title, theme.serif(20, True), theme.INK, LEFT)
        for offset, height, words, ink in (
            (32, 38, play.log_line(step), theme.INK),
            (70, 38, review.preference(self.decision), theme.INK),
            (108, 36, review.why(self.decision), theme.SOFT_INK),
        ):
            rect = QRectF(line.left(), line.top() + offset, line.width(), height)
            style = theme.sans(15 if ink is theme.INK else 14)
            short = with_short_names(words, step.before.setup.names, style, 1.4 * rect.width())
            paragraph(painter, rect, short, style, ink, LEFT)


class PaintingCard(ReportCard):
    def __init__(self, rect: QRectF, painting_review: PaintingReview) -> None:
        super().__init__(rect, painting_review.number)
        self.painting_review = painting_review

    def words(self) -> str:
        title = current_titles().title(self.painting_review.painting.stack)
        return descriptions.sentences(title, review.painting_review(self.painting_review))

    def draw(self, painter: QPainter) -> None:
        self.draw_sheet(painter)
        _, painting, richer = self.painting_review
        shown = [painting, richer] if richer else [painting]
        for index, own in enumerate(shown):
            left = self.rect.center().x() + (index - len(shown) / 2) * 96 + 10
            event, caption = PaintingFinished(0, own), f"{own.points:+}"
            _draw_move(painter, card_rect(left, self.rect.top() + 12, 76), event, caption)
        words = QRectF(self.rect.left() + 8, self.rect.bottom() - 42, self.rect.width() - 16, 38)
        ink = theme.WINE if richer else theme.INK
        paragraph(painter, words, review.painting_review(self.painting_review), theme.sans(13), ink)


def _draw_move(painter: QPainter, rect: QRectF, event: Event, caption: str) -> None:
    if isinstance(event, CardTaken):
        box(painter, grown(rect, 1), 5, theme.CREAM, pen(theme.SOFT_INK, 0.8))
        with card_units(painter, rect):
            draw_card(painter, event.card, current_titles())
    else:
        draw_framed(painter, rect, event.painting, current_titles())
    below = QRectF(rect.left() - 6, rect.bottom() + 7, rect.width() + 12, 14)
    text(painter, below, caption, theme.sans(13, bold=True), theme.INK)
