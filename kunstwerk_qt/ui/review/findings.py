"""The report's cards: a decision, and a painting in hindsight."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.players.advice.review import Decision, PaintingReview
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.cards import visible_face
from kunstwerk_qt.rules.events import CardTaken, Event, PaintingFinished
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import card_rect, card_units, draw_card, ring_symbol
from kunstwerk_qt.ui.art.drawing import LEFT, box, grown, paragraph, pen, text, with_short_names
from kunstwerk_qt.ui.art.painting import draw_framed
from kunstwerk_qt.ui.art.symbol_text import symbol_paragraph
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.models.review import Review
from kunstwerk_qt.ui.review.chart import draw_rank
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording.language import current_titles, translate
from kunstwerk_qt.wording.learning import review as words
from kunstwerk_qt.wording.verdicts import without_marks

AGAIN_WIDTH = 122
PLAIN, REASON = theme.Type(13, largest=13), theme.Type(14, bold=True, largest=15)  # Room is short.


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

    def __init__(self, rect: QRectF, rank: int | None, decision: Decision, review: Review) -> None:
        super().__init__(rect, decision.number)
        self.decision, self._rank, self._review = decision, rank, review
        corner = QRectF(rect.right() - AGAIN_WIDTH - 6, rect.top() + 5, AGAIN_WIDTH, 26)
        self.again = Button(corner, lambda: translate("Review", "Try it again"), parent=self)
        self.again.setVisible(bool(rank))

    def lines(self) -> list[str]:
        """Returns the heading, the two moves, the reason, and what the curve does."""
        decision, costly = self.decision, bool(self._rank)
        other = words.preference(decision) if costly else words.passed_over(decision)
        played = (
            words.took(decision.step.event) if isinstance(decision.step.event, CardTaken) else ""
        )
        return [
            words.cost(decision) if costly else words.praise(decision),
            f"{played} {other}".strip() if costly else other,
            words.why(decision),
            words.curve(decision, self._review.account_of(decision)) if costly else "",
        ]

    def tip(self, point: QPointF) -> str:
        return "\n".join([*words.breakdown(self.decision), super().tip(point)])

    def words(self) -> str:
        return descriptions.sentences(*map(without_marks, self.lines()))

    def draw(self, painter: QPainter) -> None:
        self.draw_sheet(painter)
        self._draw_moves(painter)
        title, moves, why, curve = self.lines()
        line = QRectF(self.rect.left() + 160, self.rect.top() + 5, self.rect.width() - 168, 26)
        draw_rank(painter, QPointF(line.left() + 11, line.center().y()), self._rank)
        heading = line.adjusted(30, 0, -(AGAIN_WIDTH + 8) * bool(self._rank), 0)
        text(painter, heading, title, theme.serif(19, True), theme.INK, LEFT)
        line.setRect(line.left(), line.bottom() + 1, line.width(), 19)
        names = self.decision.step.before.setup.names
        text(painter, line, moves, PLAIN, theme.INK, LEFT, names)
        line.setRect(line.left(), line.bottom(), line.width(), 52)
        why = with_short_names(why, names, REASON, 2.2 * line.width())
        symbol_paragraph(painter, line, why, REASON, theme.INK, LEFT)
        line.setRect(line.left(), line.bottom(), line.width(), 18)
        text(painter, line, curve, PLAIN, theme.SOFT_INK, LEFT)

    def _draw_moves(self, painter: QPainter) -> None:
        """Draws both moves. The symbol that decides between them is ringed."""
        decision, advantage = self.decision, self.decision.advantage
        step, other = decision.step, decision.gain.worse if decision.gain else decision.advice.move
        events = step.event, turns.apply(step.before, other)[1]
        rects = [card_rect(self.rect.left() + x, self.rect.top() + 8, 54) for x in (14, 88)]
        for rect, event, caption in zip(rects, events, words.sides(decision), strict=True):
            _draw_move(painter, rect, event, caption)
        clue = advantage.contrast.clue if advantage and advantage.contrast else None
        better = events[side := bool(self._rank)]
        cards = (better.card,) if isinstance(better, CardTaken) else better.painting.stack
        if clue and clue.spot and clue.card in cards:
            with card_units(painter, rects[side]):
                ring_symbol(painter, visible_face(cards), clue.spot)


class PaintingCard(ReportCard):
    """A card that shows a painting, beside the best from the same hand if that earns more."""

    def __init__(self, rect: QRectF, painting_review: PaintingReview) -> None:
        super().__init__(rect, painting_review.number)
        self.painting_review = painting_review

    def words(self) -> str:
        title = current_titles().of(self.painting_review.painting)
        return descriptions.sentences(title, words.painting_review(self.painting_review))

    def draw(self, painter: QPainter) -> None:
        self.draw_sheet(painter)
        _, painting, richer = self.painting_review
        shown = [painting, richer] if richer else [painting]
        for index, own in enumerate(shown):
            left = self.rect.center().x() + (index - len(shown) / 2) * 96 + 10
            event, caption = PaintingFinished(0, own), f"{own.points:+}"
            _draw_move(painter, card_rect(left, self.rect.top() + 12, 76), event, caption)
        foot = QRectF(self.rect.left() + 8, self.rect.bottom() - 42, self.rect.width() - 16, 38)
        ink = theme.WINE if richer else theme.INK
        paragraph(painter, foot, words.painting_review(self.painting_review), theme.sans(13), ink)


def _draw_move(painter: QPainter, rect: QRectF, event: Event, caption: str) -> None:
    if isinstance(event, CardTaken):
        box(painter, grown(rect, 1), 5, theme.CREAM, pen(theme.SOFT_INK, 0.8))
        with card_units(painter, rect):
            draw_card(painter, event.card, current_titles())
    else:
        draw_framed(painter, rect, event.painting, current_titles())
    below = QRectF(rect.left() - 8, rect.bottom() + 5, rect.width() + 16, 14)
    text(painter, below, caption, theme.sans(13, bold=True), theme.INK)
