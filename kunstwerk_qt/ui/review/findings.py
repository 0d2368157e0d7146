"""The report's cards: a decision, and a painting in hindsight."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.players.advice.review import Decision, PaintingReview
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.events import CardTaken, Event, PaintingFinished
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import card_rect, card_units, draw_card
from kunstwerk_qt.ui.art.drawing import LEFT, box, grown, paragraph, pen, text
from kunstwerk_qt.ui.art.painting import draw_framed
from kunstwerk_qt.ui.review.chart import GOOD, draw_rank
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording import descriptions, play, review
from kunstwerk_qt.wording.language import current_titles, translate

SIDE_WIDTH = 102  # The width of the chip that shows one move's figure.


class ReportCard(Item):
    """A paper card about one step of the game. A click opens that move on the table."""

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
    """A card that compares a costly move with the master's.

    With no `rank`, it compares a good move with the obvious one.
    """

    def __init__(self, rect: QRectF, rank: int | None, decision: Decision) -> None:
        super().__init__(rect, decision.number)
        self.decision, self._rank = decision, rank

    def lines(self) -> list[str]:
        decision = self.decision
        return [
            review.cost(decision) if self._rank else review.praise(decision),
            play.log_line(decision.step),
            review.preference(decision) if self._rank else review.passed_over(decision),
            review.why(decision),
        ]

    def measure(self) -> str:
        """Returns the name of the measure by which the two moves are compared, if there is one."""
        advantage = self.decision.advantage
        return review.measure(self.decision.step.before, advantage) if advantage else ""

    def tip(self, point: QPointF) -> str:
        return "\n".join([*review.breakdown(self.decision), super().tip(point)])

    def words(self) -> str:
        sides = ", ".join(" ".join(side) for side in review.sides(self.decision))
        return descriptions.sentences(*self.lines(), f"{self.measure()}: {sides}")

    def draw(self, painter: QPainter) -> None:
        self.draw_sheet(painter)
        decision, (left, top) = self.decision, (self.rect.left(), self.rect.top())
        step, names = decision.step, decision.step.before.setup.names
        other = decision.gain.worse if decision.gain else decision.advice.move
        events = step.event, turns.apply(step.before, other)[1]
        for x, event, (caption, _) in zip((14, 88), events, review.sides(decision), strict=True):
            _draw_move(painter, card_rect(left + x, top + 8, 54), event, caption)
        title, *lines = self.lines()
        line = QRectF(left + 164, top + 5, self.rect.width() - 174, 25)
        draw_rank(painter, QPointF(line.left() + 11, line.center().y()), self._rank)
        text(painter, line.adjusted(30, 0, 0, 0), title, theme.serif(19, True), theme.INK, LEFT)
        line = QRectF(line.left(), line.bottom() + 2, line.width(), 20)
        for words in lines:
            style = theme.sans(14, bold=words is lines[-1])
            text(painter, line, words, style, theme.INK, LEFT, names)
            line.translate(0, line.height())
        self._draw_measure(painter, QRectF(line.left(), line.top() + 3, line.width(), 23))

    def _draw_measure(self, painter: QPainter, row: QRectF) -> None:
        label, names = (
            row.adjusted(0, 0, -2 * SIDE_WIDTH - 10, 0),
            self.decision.step.before.setup.names,
        )
        text(painter, label, self.measure(), theme.sans(14), theme.SOFT_INK, LEFT, names)
        for index, side in enumerate(review.sides(self.decision)):
            better = bool(index) == bool(self._rank)
            left = row.right() - (2 - index) * (SIDE_WIDTH + 4) + 4
            chip = QRectF(left, row.top(), SIDE_WIDTH, row.height())
            box(painter, chip, row.height() / 2, GOOD if better else theme.LINEN)
            ink = theme.CREAM if better else theme.INK
            text(painter, chip.adjusted(7, 0, -7, 0), " ".join(side), theme.sans(13, True), ink)


class PaintingCard(ReportCard):
    """A card that shows a painting, beside the best from the same hand if that earns more."""

    def __init__(self, rect: QRectF, painting_review: PaintingReview) -> None:
        super().__init__(rect, painting_review.number)
        self.painting_review = painting_review

    def words(self) -> str:
        title = current_titles().of(self.painting_review.painting)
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
    below = QRectF(rect.left() - 8, rect.bottom() + 5, rect.width() + 16, 14)
    text(painter, below, caption, theme.sans(13, bold=True), theme.INK)
