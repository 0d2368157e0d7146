"""The panels that measure a solo game."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.progress import medals
from kunstwerk_qt.rules import solo
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, around, box, pen, text
from kunstwerk_qt.ui.art.medal import draw_metal, metal_of
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.side import places
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording import solo as wording
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.with_qt import daily, dates


class GoalPanel(TableItem):
    """Shows a player alone how far it is to the next rating and to the scenario's goal."""

    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(places.goal_panel(snapshot.state.setup), snapshot)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return snapshot.counted.points(0), snapshot.points

    def title(self) -> str:
        setup = self.snapshot.state.setup
        return wording.scenario_name(setup.scenario) if setup.scenario else dates.occasion(setup)

    def steps(self) -> set[int]:
        """Returns the scores that have a notch."""
        setup = self.snapshot.state.setup
        ratings = {*solo.RATINGS.values()} if solo.is_rated(setup) else set()
        return (ratings | {setup.goal or 0}) - {0}

    def lines(self) -> list[str]:
        return wording.prospects(self.snapshot.state.setup, self.snapshot.counted.points(0))

    def words(self) -> str:
        return descriptions.sentences(*self.lines())

    def tip(self, point: QPointF) -> str:
        return translate(
            "Solo",
            "The bar shows your points and, paler, what the easel would add.\n"
            "Each notch is a rating, and a tall one is the scenario’s goal.",
        )

    def draw(self, painter: QPainter) -> None:
        box(painter, self.rect, 9, theme.PANEL)
        line = QRectF(self.rect.left() + 9, self.rect.top() + 4, self.rect.width() - 18, 22)
        text(painter, line, self.title(), theme.serif(17), theme.CREAM, LEFT)
        self._draw_bar(painter, QRectF(line.left(), line.bottom() + 5, line.width(), 9))
        for index, sentence in enumerate(self.lines()):
            text(
                painter,
                line.translated(0, 41 + 17 * index),
                sentence,
                theme.sans(13),
                theme.CREAM,
                LEFT,
            )

    def _x_of(self, points: int, bar: QRectF) -> float:
        return bar.left() + bar.width() * min(1, points / (max(self.steps(), default=0) + 5))

    def _draw_bar(self, painter: QPainter, bar: QRectF) -> None:
        """Draws the points so far, what the easel would add, and a notch for each step."""
        setup, points = self.snapshot.state.setup, self.snapshot.counted.points(0)
        expected = points + self.snapshot.points
        box(painter, bar, 4.5, theme.NIGHT)
        for value, fill in ((expected, theme.faded(theme.GOLD, 0.4)), (points, theme.GOLD)):
            box(
                painter,
                QRectF(bar.left(), bar.top(), self._x_of(value, bar) - bar.left(), 9),
                4.5,
                fill,
            )
        for step in self.steps():
            x, reach = self._x_of(step, bar), 3 if step == setup.goal else 0
            painter.setPen(pen(theme.CREAM, 2.5 if reach else 1))
            painter.drawLine(QPointF(x, bar.top() - reach), QPointF(x, bar.bottom() + reach))


class MedalPanel(GoalPanel):
    """Shows in a daily puzzle how far it is to the next medal, once the optimum is known."""

    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(snapshot)
        self._possible: int | None = None
        self._ranked = True

    def show_terms(self, possible: int | None, ranked: bool) -> None:
        if (possible, ranked) != (self._possible, self._ranked):
            self._possible, self._ranked = possible, ranked
            self.update()

    def steps(self) -> set[int]:
        possible = self._possible
        return set() if possible is None else {medals.least_for(m, possible) for m in medals.Medal}

    def lines(self) -> list[str]:
        if self._possible is None:
            return []
        points = self.snapshot.counted.points(0)
        if self._ranked:
            return [daily.next_medal(points, self._possible)]
        return [translate("Daily", "%n point(s) are possible", "", self._possible)]

    def tip(self, point: QPointF) -> str:
        return translate(
            "Solo",
            "The bar shows your points and, paler, what the easel would add.\n"
            "The notches are bronze, silver and gold.",
        )

    def _draw_bar(self, painter: QPainter, bar: QRectF) -> None:
        if self._possible is None:
            box(painter, bar, 4.5, theme.NIGHT)
            return
        super()._draw_bar(painter, bar)
        for medal in medals.Medal if self._ranked else ():
            x = self._x_of(medals.least_for(medal, self._possible), bar)
            draw_metal(painter, around(QPointF(x, bar.center().y()), 14, 14), metal_of(medal))
