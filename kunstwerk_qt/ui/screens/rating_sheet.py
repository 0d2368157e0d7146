"""The end of a solo game: the rating table, or the scenario's goal in its place."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules import solo
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, box, pen, shadow, text, use
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.services.language import translate
from kunstwerk_qt.ui.wording import descriptions
from kunstwerk_qt.ui.wording import solo as wording

ROW_HEIGHT = 52


class RatingSheet(Item):
    def __init__(self, rect: QRectF, state: State) -> None:
        super().__init__(rect, overhang=12)
        self._setup = state.setup
        self.points = 0

    def show_points(self, points: int) -> None:
        """The mark climbs as the colours are counted."""
        self.points = points
        self.update()

    def marked(self) -> str | None:
        return solo.rung_for(self.points).rating if solo.is_rated(self._setup) else None

    def lines(self) -> list[str]:
        return wording.prospects(self._setup, self.points)

    def words(self) -> str:
        rating = self.marked()
        return descriptions.sentences(wording.rating_name(rating) if rating else "", *self.lines())

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 12, 6)
        box(painter, self.rect, 12, theme.PAPER)
        line = QRectF(self.rect.left() + 24, self.rect.top() + 14, self.rect.width() - 48, 46)
        if solo.is_rated(self._setup):
            text(painter, line, translate("Solo", "Rating table"), theme.serif(28), theme.INK)
            self._draw_table(painter, line.translated(0, 56))
        else:
            title = wording.scenario_name(self._setup.scenario)
            text(painter, line, title, theme.serif(28), theme.INK)
            self._draw_goal(painter)
        for index, sentence in enumerate(self.lines()):
            line.moveTop(self.rect.top() + 400 + 38 * index)
            text(painter, line, sentence, theme.sans(20, bold=not index), theme.INK)

    def _draw_table(self, painter: QPainter, row: QRectF) -> None:
        for rating, least in reversed(solo.RATINGS.items()):
            own, above = rating == self.marked(), solo.next_rung(least)
            fill = theme.GOLD if own else theme.faded(theme.LINEN, 0.5)
            box(painter, row, 9, fill, pen(theme.DARK_GOLD, 2) if own else None)
            inner = row.adjusted(18, 0, -18, 0)
            text(painter, inner, wording.rating_name(rating), theme.serif(23, own), theme.INK, LEFT)
            span = f"{least}–{above.least - 1}" if above else f"{least}+"
            text(painter, inner, span, theme.sans(18, own), theme.INK, RIGHT)
            row.translate(0, ROW_HEIGHT)

    def _draw_goal(self, painter: QPainter) -> None:
        goal = self._setup.goal or 1
        ring = QRectF(self.rect.center().x() - 125, self.rect.top() + 100, 250, 250)
        use(painter, None, pen(theme.LINEN, 22))
        painter.drawEllipse(ring)
        painter.setPen(pen(theme.GOLD, 22))
        painter.drawArc(ring, 90 * 16, -round(360 * 16 * min(1, self.points / goal)))
        score = f"{self.points} / {self._setup.goal}"
        text(painter, ring.adjusted(26, 0, -26, 0), score, theme.serif(52), theme.INK)
