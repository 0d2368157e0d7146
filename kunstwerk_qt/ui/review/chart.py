"""The review's chart, which both the report and the replay show."""

import math

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.players.advice.review import Decision
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, around, box, pen, text, use
from kunstwerk_qt.ui.models.review import Review
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.learning import review as words

GOOD, ERROR = theme.RIBBONS[1], theme.SWATCHES[0].lighter(125)
SMALL = theme.sans(12)
LABEL_HEIGHT = 14
RANK_RADIUS = 11
MOST_GRID_LINES = 5
# The dash pattern of each seat's line, in line widths.
DASHES: list[list[float]] = [[], [4, 2], [0.1, 1.8], [4, 2, 0.1, 2], [1.4, 2.2]]

Ranked = list[tuple[int | None, Decision]]


class Chart(Item):
    """A line chart of each player's expected final score, move by move. A click chooses a move."""

    chosen = Signal(int)  # The number of steps played.

    def __init__(self, rect: QRectF, review: Review) -> None:
        super().__init__(rect)
        self._review, self._roomy = review, rect.width() > 300
        self._plot = (
            rect.adjusted(40, 44, -116, -24) if self._roomy else rect.adjusted(26, 28, -46, -9)
        )
        self._marker: int | None = None
        self._flagged: Ranked = []
        self._mistakes: list[Decision] = []
        self.draggable = True
        self.make_clickable()
        self.clicked.connect(self._choose)
        if not self._roomy:
            self.dragged.connect(self._choose)
        review.changed.connect(self.repaint)

    def mark(self, number: int) -> None:
        """Puts the marker on the position after `number` steps."""
        self._marker = number
        self.update()

    def flag(self, decisions: Ranked, mistakes: list[Decision]) -> None:
        """Pins each decision's rank to its player's line, and marks what each mistake took off."""
        self._flagged, self._mistakes = decisions, mistakes
        self.update()

    def tip(self, point: QPointF) -> str:
        number = self._number_at(point)
        if number >= len(self._review.assessments):
            return ""
        seats, expected = self._review.game.setup.seats, self._review.assessments[number].expected
        lines = [
            f"{seat.name}: {words.about(own)}" for seat, own in zip(seats, expected, strict=True)
        ]
        return "\n".join([words.position(self._review.game, number), *lines])

    def draw(self, painter: QPainter) -> None:
        box(painter, self.rect, 10, theme.PANEL)
        heading = QRectF(self.rect.left() + 12, self.rect.top(), self.rect.width() - 24, 26)
        title = translate("Review", "Expected final score (estimate)")
        if self._roomy:
            text(painter, heading.translated(4, 8), title, theme.serif(20), theme.CREAM, LEFT)
            premise = translate("Review", "if everyone plays well from there on")
            text(
                painter, heading.adjusted(340, 9, -4, 9), premise, theme.sans(13), theme.MIST, RIGHT
            )
            self._draw_move_numbers(painter)
        else:
            text(painter, heading, title, SMALL, theme.CREAM, LEFT)
        if not self._review.assessments:
            return
        low, high, step = self._scale()
        for points in range(low, high + 1, step):
            left = self._point(0, points)
            painter.setPen(pen(theme.faded(theme.MIST, 0.2)))
            painter.drawLine(left, QPointF(self._plot.right(), left.y()))
            label = QRectF(self.rect.left() + 2, left.y() - 7, left.x() - self.rect.left() - 7, 14)
            text(painter, label, str(points), SMALL, theme.MIST, RIGHT)
        if self._marker is not None:
            painter.setPen(pen(theme.CREAM, 1.5, dashed=True))
            painter.drawLine(self._point(self._marker, low), self._point(self._marker, high))
        if self._review.optimum is not None:
            self._draw_optimum(painter, self._review.optimum)
        self._draw_lines(painter)
        for mistake in self._mistakes:
            before = self._review.assessments[mistake.number].expected[mistake.step.before.seat]
            painter.setPen(pen(ERROR, 4))
            drop = max(low, before - max(0, mistake.own_cost))
            painter.drawLine(
                self._point(mistake.number, before), self._point(mistake.number + 1, drop)
            )
        for rank, decision in self._flagged:
            expected = self._review.assessments[decision.number].expected
            point = self._point(decision.number, expected[decision.step.before.seat])
            draw_rank(painter, point - QPointF(0, RANK_RADIUS + 2), rank)

    def _draw_optimum(self, painter: QPainter, points: int) -> None:
        left, right = self._point(0, points), self._point(len(self._review.game.steps), points)
        painter.setPen(pen(theme.SEATS[1], 1.4, dashed=True))
        painter.drawLine(left, right)
        if self._roomy:
            label = translate("Review", "at most {points}").format(points=points)
            place = QRectF(right.x() - 160, right.y() - 17, 160, 14)
            text(painter, place, label, theme.sans(13), theme.SEATS[1], RIGHT)

    def _draw_move_numbers(self, painter: QPainter) -> None:
        steps = len(self._review.game.steps)
        for number in range(0, steps, 5 if steps <= 30 else 10):
            centre = QPointF(self._x(number), self._plot.bottom() + 13)
            label = translate("Review", "Move 1") if number == 0 else str(number + 1)
            text(painter, around(centre, 60, 14), label, SMALL, theme.MIST)

    def _draw_lines(self, painter: QPainter) -> None:
        """Draws each player's line, with its own dashes and a name, so as not to rely on colour."""
        assessments, seats = self._review.assessments, self._review.game.setup.seats
        last = assessments[-1].expected
        above = -math.inf
        gap = RANK_RADIUS + 3 if self._flagged else 5  # A rank may lie on a line's end.
        for rank, seat in enumerate(sorted(range(len(seats)), key=lambda seat: -last[seat])):
            line = [self._point(n, own.expected[seat]) for n, own in enumerate(assessments)]
            stroke = pen(
                theme.seat_colour(self._review.game.setup.seats, seat), 2.4 if self._roomy else 1.6
            )
            stroke.setDashPattern(DASHES[seat])
            use(painter, None, stroke)
            painter.drawPolyline(line)
            lowest = self.rect.bottom() - LABEL_HEIGHT * (len(seats) - rank - 0.4)
            above = min(lowest, max(line[-1].y(), above + LABEL_HEIGHT))
            width = self.rect.right() - self._plot.right() - gap - 4
            label = QRectF(line[-1].x() + gap, above - 7, width, 14)
            name = f"{last[seat]:.0f} {seats[seat].name}" if self._roomy else seats[seat].name
            text(
                painter,
                label,
                name,
                theme.sans(13 if self._roomy else 12),
                theme.seat_colour(self._review.game.setup.seats, seat),
                LEFT,
            )

    def _scale(self) -> tuple[int, int, int]:
        values = [points for own in self._review.assessments for points in own.expected]
        values += filter(None, [self._review.optimum])
        most_lines = min(MOST_GRID_LINES, int(self._plot.height() // 24))
        step = 5 * max(1, math.ceil((max(values) - min(values)) / max(1, most_lines) / 5))
        low = math.floor(min(values) / step) * step
        return low, max(low + step, math.ceil(max(values) / step) * step), step

    def _x(self, number: int) -> float:
        return self._plot.left() + self._plot.width() * number / len(self._review.game.steps)

    def _point(self, number: int, points: float) -> QPointF:
        low, high, _ = self._scale()
        rise = self._plot.height() * (points - low) / (high - low)
        return QPointF(self._x(number), self._plot.bottom() - rise)

    def _number_at(self, point: QPointF) -> int:
        share = (point.x() - self._plot.left()) / self._plot.width()
        return round(min(1, max(0, share)) * len(self._review.game.steps))

    def _choose(self, point: QPointF) -> None:
        self.chosen.emit(self._number_at(point))


def draw_rank(painter: QPainter, centre: QPointF, rank: int | None) -> None:
    """Draws a disc with a costly decision's rank, or with "!" for the best move, which has none."""
    disc = around(centre, 2 * RANK_RADIUS, 2 * RANK_RADIUS)
    box(painter, disc, RANK_RADIUS, theme.WINE if rank else GOOD, pen(theme.CREAM, 1.5))
    text(painter, disc, str(rank or "!"), theme.sans(13, bold=True), theme.CREAM)
