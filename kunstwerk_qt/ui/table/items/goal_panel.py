"""The panel that measures a solo game."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules import solo
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, pen, text
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording import solo as wording
from kunstwerk_qt.wording.language import translate


class GoalPanel(TableItem):
    """Shows a player alone how far it is to the next rating and to the scenario's goal."""

    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(layout.goal_panel(snapshot.state.setup), snapshot)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return snapshot.counted.points(0), snapshot.points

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
        setup = self.snapshot.state.setup
        box(painter, self.rect, 9, theme.PANEL)
        line = QRectF(self.rect.left() + 9, self.rect.top() + 4, self.rect.width() - 18, 22)
        title = (
            wording.scenario_name(setup.scenario)
            if setup.scenario
            else wording.kind_name(setup.kind)
        )
        text(painter, line, title, theme.serif(17), theme.CREAM, LEFT)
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

    def _draw_bar(self, painter: QPainter, bar: QRectF) -> None:
        """Draws the points so far, what the easel would add, and a notch for each step."""
        setup, points = self.snapshot.state.setup, self.snapshot.counted.points(0)
        steps = {*solo.RATINGS.values()} if solo.is_rated(setup) else set()
        steps = (steps | {setup.goal or 0}) - {0}
        unit = bar.width() / (max(steps, default=0) + 5)
        expected = points + self.snapshot.points
        box(painter, bar, 4.5, theme.NIGHT)
        for value, fill in ((expected, theme.faded(theme.GOLD, 0.4)), (points, theme.GOLD)):
            box(
                painter, QRectF(bar.left(), bar.top(), min(bar.width(), value * unit), 9), 4.5, fill
            )
        for step in steps:
            x, reach = bar.left() + step * unit, 3 if step == setup.goal else 0
            painter.setPen(pen(theme.CREAM, 2.5 if reach else 1))
            painter.drawLine(QPointF(x, bar.top() - reach), QPointF(x, bar.bottom() + reach))
