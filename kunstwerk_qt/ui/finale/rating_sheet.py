"""The sheet that ends a solo game outside the career."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules import solo
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, box, pen, shadow, text, use
from kunstwerk_qt.ui.finale.deal_measure import draw_master, draw_medals
from kunstwerk_qt.ui.models.reference_game import ReferenceGame
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording import solo as wording
from kunstwerk_qt.wording.language import translate

ROW_HEIGHT, LINE_HEIGHT = 43, 26
MEASURE_HEIGHT = 138


class RatingSheet(Item):
    """Shows a solo score on the rating table or against a goal, and what the deal allowed."""

    def __init__(self, rect: QRectF, state: State, reference: ReferenceGame) -> None:
        super().__init__(rect, overhang=12)
        self._setup, self._reference = state.setup, reference
        self.points = 0
        reference.changed.connect(self.repaint)

    @property
    def possible(self) -> int | None:
        """The best score that a puzzle allows. None in other games, and until it is found."""
        return self._reference.points if self._reference.is_optimum else None

    def show_points(self, points: int) -> None:
        """Shows the points counted so far, so that the mark climbs with each colour."""
        self.points = points
        self.update()

    def highlighted(self) -> str | None:
        """Returns the rating that the points so far earn, or None if the game has no ratings."""
        return solo.rung_for(self.points).rating if solo.is_rated(self._setup) else None

    def out_of_reach(self) -> list[str]:
        return solo.out_of_reach(self.possible) if self.possible is not None else []

    def lines(self) -> list[str]:
        """Returns sentences on how far it is to the next rating and to the goal."""
        return wording.prospects(self._setup, self.points, self.possible)

    def measure(self) -> str:
        """Returns the line on the optimum or the master's score, or on the search for it."""
        reference = self._reference
        if reference.points is None:
            return wording.looking_for(reference.is_optimum) if reference.running else ""
        if reference.is_optimum:
            return wording.share_of_optimum(self.points, reference.points)
        return wording.masters_score(reference.points)

    def words(self) -> str:
        rating = self.highlighted()
        name = wording.rating_name(rating) if rating else ""
        return descriptions.sentences(name, *self.lines(), self.measure())

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 12, 6)
        box(painter, self.rect, 12, theme.PAPER)
        line = QRectF(self.rect.left() + 24, self.rect.top() + 10, self.rect.width() - 48, 44)
        text(painter, line, self._title(), theme.serif(28), theme.INK)
        if solo.is_rated(self._setup):
            self._draw_table(painter, QRectF(line.left(), line.bottom() + 6, line.width(), 38))
        else:
            self._draw_ring(painter)
        lines, rule = self.lines(), self.rect.bottom() - MEASURE_HEIGHT - 8
        line.setHeight(LINE_HEIGHT)
        for index, sentence in enumerate(lines):
            line.moveTop(rule - 33 + LINE_HEIGHT * (index - len(lines) / 2))
            text(painter, line, sentence, theme.sans(18, bold=not index), theme.INK)
        self._draw_measure(painter, QRectF(line.left(), rule, line.width(), MEASURE_HEIGHT))

    def _title(self) -> str:
        if solo.is_rated(self._setup):
            return translate("Solo", "Rating table")
        if solo.goal(self._setup) is None:
            return wording.kind_name(self._setup.kind)
        return wording.scenario_name(self._setup.scenario)

    def _draw_table(self, painter: QPainter, row: QRectF) -> None:
        for rating, least in reversed(solo.RATINGS.items()):
            own, above = rating == self.highlighted(), solo.next_rung(least)
            name, inner = wording.rating_name(rating), row.adjusted(18, 0, -18, 0)
            span = f"{least}–{above.least - 1}" if above else f"{least}+"
            ink = theme.INK
            if rating in self.out_of_reach():
                ink = theme.SOFT_INK
                box(painter, row, 9, None, pen(theme.faded(ink, 0.5), 1, dashed=True))
                note = inner.adjusted(160, 0, -60, 0)
                text(painter, note, translate("Solo", "out of reach"), theme.sans(14), ink, RIGHT)
            else:
                fill = theme.GOLD if own else theme.faded(theme.LINEN, 0.7)
                box(painter, row, 9, fill, pen(theme.DARK_GOLD, 2) if own else None)
            room = inner.adjusted(0, 0, -160 if ink is theme.SOFT_INK else -60, 0)
            text(painter, room, name, theme.serif(22, own), ink, LEFT)
            text(painter, inner, span, theme.sans(17, own), ink, RIGHT)
            row.translate(0, ROW_HEIGHT)

    def _draw_ring(self, painter: QPainter) -> None:
        """Draws a ring that fills up to the goal, or else to the reference game's score."""
        goal = solo.goal(self._setup)
        full = self._reference.points if goal is None else goal
        ring = QRectF(self.rect.center().x() - 110, self.rect.top() + 80, 220, 220)
        use(painter, None, pen(theme.LINEN, 22))
        painter.drawEllipse(ring)
        if full is not None:
            painter.setPen(pen(theme.GOLD, 22))
            share = min(1, self.points / full) if full else 1
            painter.drawArc(ring, 90 * 16, -round(360 * 16 * share))
        score = str(self.points) if goal is None else f"{self.points} / {goal}"
        text(painter, ring.adjusted(26, 0, -26, 0), score, theme.serif(48), theme.INK)

    def _draw_measure(self, painter: QPainter, area: QRectF) -> None:
        painter.setPen(pen(theme.LINEN, 2))
        painter.drawLine(area.topLeft(), area.topRight())
        if (points := self._reference.points) is None:
            text(painter, area, self.measure(), theme.sans(16), theme.SOFT_INK)
            return
        heading = QRectF(area.left(), area.top() + 6, area.width(), LINE_HEIGHT)
        text(painter, heading, self.measure(), theme.sans(17, bold=True), theme.INK)
        below = area.adjusted(0, LINE_HEIGHT + 10, 0, 0)
        if self._reference.is_optimum:
            draw_medals(painter, below, self.points, points)
        else:
            draw_master(painter, below, self._setup.seats[0].name, self.points, points)
