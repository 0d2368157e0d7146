"""The records' chart by game. It draws itself, since PySide6-Essentials lacks Qt's charts."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QLinearGradient, QPainter

from kunstwerk_qt.storage.records.profiles import Result
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, around, box, pen, text, use
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.studio.result_list import day_of
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.solo import percent

SMALL = theme.sans(14)
MOST_GAMES = 60  # More dots would run into each other.


def games_to_show(games: Sequence[str], marked: str | None) -> Sequence[str]:
    """Returns the games that fit the chart: the latest, or earlier ones with the marked game."""
    later = len(games) - 1 - games.index(marked) if marked in games else 0
    start = max(0, len(games) - (later // MOST_GAMES + 1) * MOST_GAMES)
    return games[start : start + MOST_GAMES]


class ScoreChart(Item):
    """A line chart of a player's scores, game by game. A click chooses the nearest game."""

    chosen = Signal(object)  # A Result.

    def __init__(self, rect: QRectF) -> None:
        super().__init__(rect)
        self.results: Sequence[Result] = ()
        self._marked: Result | None = None
        self._plot = rect.adjusted(52, 66, -24, -36)
        self.make_clickable()
        self.clicked.connect(self._choose)

    def show_results(self, results: Sequence[Result], marked: Result | None) -> None:
        self.results, self._marked = results, marked
        self.update()

    def dots(self) -> list[QPointF]:
        step = self._plot.width() / len(self.results)
        return [
            QPointF(
                self._plot.left() + step * (number + 0.5), self._height_of(self.value_of(result))
            )
            for number, result in enumerate(self.results)
        ]

    def words(self) -> str:
        values = (self.label(self.value_of(result)) for result in self.results)
        return f"{self.heading()}: {', '.join(values)}"

    def draw(self, painter: QPainter) -> None:
        box(painter, self.rect, 10, theme.PANEL)
        line = QRectF(self.rect.left() + 16, self.rect.top() + 6, 330, 34)
        text(painter, line, self.heading(), theme.serif(22), theme.CREAM, LEFT)
        line.setCoords(line.right(), line.top(), self.rect.right() - 16, line.bottom())
        text(painter, line, self.legend(), SMALL, theme.MIST, RIGHT)
        if self.results:
            self._draw_axes(painter)
            self._draw_scores(painter)

    def heading(self) -> str:
        return translate("Studio", "Points, game by game")

    def legend(self) -> str:
        unranked = any(result.forfeits for result in self.results)
        return translate("Studio", "Hollow dots are unranked games.") if unranked else ""

    def value_of(self, result: Result) -> int:
        return result.points

    def label(self, value: int) -> str:
        return str(value)

    def _scale(self) -> range:
        points = [self.value_of(result) for result in self.results]
        step = 10 * (1 + (max(points) - min(points)) // 70)
        return range(max(0, min(points) - 1) // step * step, max(points) + step + 1, step)

    def _height_of(self, points: int) -> float:
        scale = self._scale()
        share = (points - scale[0]) / (scale[-1] - scale[0])
        return self._plot.bottom() - self._plot.height() * share

    def _draw_axes(self, painter: QPainter) -> None:
        plot = self._plot
        for value in self._scale():
            y = self._height_of(value)
            painter.setPen(pen(theme.faded(theme.MIST, 0.25)))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            label = around(QPointF(plot.left() - 28, y), 44, 14)
            text(painter, label, self.label(value), SMALL, theme.MIST, RIGHT)
        below = QRectF(plot.left(), plot.bottom() + 9, plot.width(), 18)
        first, last = day_of(self.results[0]), day_of(self.results[-1])
        text(painter, below, first, SMALL, theme.MIST, LEFT)
        text(painter, below, last if last != first else "", SMALL, theme.MIST, RIGHT)

    def _draw_scores(self, painter: QPainter) -> None:
        dots, floor = self.dots(), self._plot.bottom()
        wash = QLinearGradient(self._plot.topLeft(), self._plot.bottomLeft())
        wash.setColorAt(0, theme.faded(theme.GOLD, 0.34))
        wash.setColorAt(1, theme.faded(theme.GOLD, 0.02))
        use(painter, wash)
        painter.drawPolygon([QPointF(dots[0].x(), floor), *dots, QPointF(dots[-1].x(), floor)])
        use(painter, None, pen(theme.GOLD, 2.2))
        painter.drawPolyline(dots)
        for dot, result in zip(dots, self.results, strict=True):
            use(painter, theme.PANEL if result.forfeits else theme.GOLD, pen(theme.GOLD, 2))
            painter.drawEllipse(dot, 4, 4)
        if self._marked and self._marked in self.results:
            dot = dots[self.results.index(self._marked)]
            use(painter, None, pen(theme.CREAM, 2))
            painter.drawEllipse(dot, 9, 9)
            flag = around(dot - QPointF(0, 26), 52, 24)
            box(painter, flag, 12, theme.PAPER)
            text(
                painter,
                flag,
                self.label(self.value_of(self._marked)),
                theme.sans(15, True),
                theme.INK,
            )

    def _choose(self, point: QPointF) -> None:
        if self.results:
            distances = [abs(dot.x() - point.x()) for dot in self.dots()]
            self.chosen.emit(self.results[distances.index(min(distances))])


class AccuracyChart(ScoreChart):
    """The same chart for accuracy, which can be compared across all ways to play."""

    waiting: Sequence[Result] = ()  # The games that the master has yet to go through.

    def show_results(self, results: Sequence[Result], marked: Result | None) -> None:
        self.waiting = [own for own in results if own.accuracy is None]
        super().show_results([own for own in results if own.accuracy is not None], marked)

    def heading(self) -> str:
        return translate("Studio", "Accuracy, game by game")

    def legend(self) -> str:
        if self.waiting:
            return translate(
                "Studio", "The master is going through %n more game(s)…", "", len(self.waiting)
            )
        return super().legend()

    def value_of(self, result: Result) -> int:
        return result.accuracy or 0

    def label(self, value: int) -> str:
        return percent(value)

    def _scale(self) -> range:
        return range(min(80, min(map(self.value_of, self.results)) // 20 * 20), 101, 20)
