"""The records' chart by scoring card."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.storage.records.totals import CardAverage
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, box, text
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.scoring_cards import describe

HEAD, TALLEST_ROW = 44, 44
NAMES, FIGURES = 150, 250  # The widths of the columns on either side of the bars.


class CardChart(Item):
    """A bar chart of a player's average points for each scoring card, with the weakest marked."""

    def __init__(self, rect: QRectF) -> None:
        super().__init__(rect)
        self.averages: Sequence[CardAverage] = ()

    def show_averages(self, averages: Sequence[CardAverage]) -> None:
        self.averages = averages
        self.update()

    def words(self) -> str:
        rows = (f"{describe(own.card).name}: {_figure(own)}" for own in self.averages)
        return sentences(_heading(), *rows, self._neglected())

    def draw(self, painter: QPainter) -> None:
        box(painter, self.rect, 10, theme.PANEL)
        line = QRectF(self.rect.left() + 16, self.rect.top() + 6, self.rect.width() - 32, 34)
        text(painter, line.adjusted(0, 0, -400, 0), _heading(), theme.serif(22), theme.CREAM, LEFT)
        note = line.adjusted(line.width() - 390, 0, 0, 0)
        text(painter, note, self._neglected(), theme.sans(15), theme.PALE_GOLD, RIGHT)
        height = min(TALLEST_ROW, (self.rect.height() - HEAD - 8) / max(1, len(self.averages)))
        for number, own in enumerate(self.averages):
            row = QRectF(
                line.left(), self.rect.top() + HEAD + number * height, line.width(), height
            )
            _draw_row(painter, row, own, weakest=own is self.averages[-1])

    def _neglected(self) -> str:
        if not self.averages:
            return ""
        pattern = translate("Studio", "You make least of {card}.")
        return pattern.format(card=describe(self.averages[-1].card).name)


def _draw_row(painter: QPainter, row: QRectF, average: CardAverage, weakest: bool) -> None:
    name = QRectF(row.left(), row.top(), NAMES - 8, row.height())
    text(painter, name, describe(average.card).name, theme.sans(15, weakest), theme.CREAM, LEFT)
    track = QRectF(row.left() + NAMES, row.center().y() - 7, row.width() - NAMES - FIGURES, 14)
    box(painter, track, 7, theme.faded(theme.NIGHT, 0.45))
    if average.points:
        track.setWidth(max(track.height(), track.width() * average.points / average.most))
        box(painter, track, 7, theme.SEATS[2] if weakest else theme.GOLD)
    figure = row.adjusted(row.width() - FIGURES + 14, 0, 0, 0)
    text(painter, figure, _figure(average), theme.sans(15), theme.CREAM, LEFT)


def _heading() -> str:
    return translate("Studio", "Average points for each scoring card")


def _figure(average: CardAverage) -> str:
    pattern = translate("Studio", "{points} of {most}, in %n game(s)", "", average.games)
    return pattern.format(
        points=QLocale().toString(average.points, "f", 1), most=round(average.most)
    )
