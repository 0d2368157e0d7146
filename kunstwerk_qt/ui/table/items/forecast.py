"""What the best arrangement with a market card would earn, on a label above that card."""

from PySide6.QtCore import QPointF, QTimer, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, around, box, pen, text, text_width, use
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import advice, descriptions

WITH, WITHOUT = theme.Type(13, bold=True, largest=15), theme.Type(13, largest=15)
PADDING, GAP, POINT = 11, 9, 6


class ForecastLabel(TableItem):
    """The label above the considered market card.

    It lets the mouse through, and tells a screen reader whatever it newly shows.
    """

    spoken = Signal(str)

    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(layout.FORECAST, snapshot, overhang=POINT + 2)
        # It speaks after a pause, or the card's own name would cut it short.
        self._rested = QTimer(self, singleShot=True, interval=durations.PAUSE)
        self._rested.timeout.connect(self._speak)
        self.hide()

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return snapshot.forecast and (snapshot.considered, snapshot.forecast)

    def display(self, snapshot: TableSnapshot) -> None:
        news = self.depends_on(snapshot) != self.depends_on(self.snapshot)
        super().display(snapshot)
        self.setVisible(snapshot.forecast is not None)
        self.setZValue(layout.Z.OVER_FOCUS if snapshot.pointer.pointed_card else layout.Z.CONTROL)
        if not snapshot.forecast:
            self._rested.stop()
        elif news:
            self._rested.start()

    def lines(self) -> tuple[str, str]:
        """Returns the forecast's words with the card, and without it."""
        found = self.snapshot.forecast
        return (advice.forecast(found), advice.forecast_without(found)) if found else ("", "")

    def draw(self, painter: QPainter) -> None:
        (first, second), row = self.lines(), self.rect
        middle = layout.market_slot(self.snapshot.considered or 0).center().x()
        indent = text_width(first, WITH) + GAP * bool(second)
        width = min(row.width(), indent + text_width(second, WITHOUT) + 2 * PADDING)
        label = around(QPointF(middle, row.center().y()), width, row.height())
        label.moveLeft(max(row.left(), min(label.left(), row.right() - width)))
        box(painter, label, row.height() / 2, theme.INK, pen(theme.GOLD, 1.5))
        use(painter, theme.GOLD)
        foot = QPointF(middle, row.bottom())
        painter.drawPolygon([foot + QPointF(x, y) for x, y in ((-7, 0), (7, 0), (0, POINT))])
        line = label.adjusted(PADDING, 0, 1 - PADDING, 0)
        text(painter, line, first, WITH, theme.PALE_GOLD, LEFT)
        text(painter, line.adjusted(indent, 0, 0, 0), second, WITHOUT, theme.MIST, LEFT)

    def _speak(self) -> None:
        self.spoken.emit(descriptions.sentences(", ".join(filter(None, self.lines()))))
