"""A player's scores, game by game. Qt's chart module is not part of PySide6-Essentials."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kunstwerk_qt.storage.records.profiles import Result
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import CENTRE, LEFT, RIGHT, SMOOTH, around, box, pen, text, use
from kunstwerk_qt.ui.dialogs.style import zoom_of
from kunstwerk_qt.ui.services.language import translate
from kunstwerk_qt.ui.wording import solo

SMALL = theme.sans(12)
MOST_DOTS = 150  # Beyond that they would hide the line.


class ScoreChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.results: Sequence[Result] = ()
        self.setMinimumHeight(170)

    def show_results(self, results: Sequence[Result]) -> None:
        self.results = results
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.scale(zoom := zoom_of(self), zoom)
            whole = QRectF(0, 0, self.width() / zoom, self.height() / zoom).adjusted(1, 1, -1, -1)
            box(painter, whole, 8, self.palette().base(), pen(theme.LINEN))
            if not self.results:
                words = translate("Studio", "No finished game yet.")
                text(painter, whole, words, theme.serif(20), theme.SOFT_INK)
                return
            plot = whole.adjusted(44, 16, -22, -30)
            top = max(50, -(-max(result.points for result in self.results) // 50) * 50)
            self._draw_axes(painter, plot, top)
            self._draw_scores(painter, plot, top)

    def _draw_axes(self, painter: QPainter, plot: QRectF, top: int) -> None:
        for value in range(0, top + 1, top // 5):
            y = plot.bottom() - plot.height() * value / top
            painter.setPen(pen(theme.LINEN))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            label = around(QPointF(plot.left() - 24, y), 32, 14)
            text(painter, label, str(value), SMALL, theme.SOFT_INK, RIGHT)
        below = QRectF(plot.left(), plot.bottom() + 6, plot.width(), 18)
        first, last = (solo.day(self.results[n].finished.astimezone().date()) for n in (0, -1))
        text(painter, below, first, SMALL, theme.SOFT_INK, LEFT)
        text(painter, below, last if last != first else "", SMALL, theme.SOFT_INK, RIGHT)
        if any(result.aids for result in self.results):
            legend = translate("Studio", "Hollow dots are unranked games.")
            text(painter, below, legend, SMALL, theme.SOFT_INK, CENTRE)

    def _draw_scores(self, painter: QPainter, plot: QRectF, top: int) -> None:
        step = plot.width() / len(self.results)
        dots = [
            QPointF(plot.left() + step * (n + 0.5), plot.bottom() - plot.height() * r.points / top)
            for n, r in enumerate(self.results)
        ]
        painter.setPen(pen(theme.PLUM, 1.6 if len(dots) <= MOST_DOTS else 1))
        painter.drawPolyline(dots)
        if len(dots) <= MOST_DOTS:
            for dot, result in zip(dots, self.results, strict=True):
                use(
                    painter,
                    self.palette().base() if result.aids else theme.PLUM,
                    pen(theme.PLUM, 1.6),
                )
                painter.drawEllipse(dot, 4, 4)
