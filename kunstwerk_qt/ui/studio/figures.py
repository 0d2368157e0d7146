"""A profile's games in four figures."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QColor, QPainter

from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.storage.records.profiles import Result
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import box, text
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.services.language import translate
from kunstwerk_qt.ui.studio.result_list import day_of

RECENT = 5  # The games that tell a player's form.
NONE = "–"


class Figure(NamedTuple):
    name: str
    value: str
    remark: str


def games(results: Sequence[Result]) -> Figure:
    name = translate("Studio", "Games")
    if not results:
        return Figure(name, "0", translate("Studio", "so far"))
    since = translate("Studio", "since {day}").format(day=day_of(results[0]))
    return Figure(name, str(len(results)), since)


def wins(results: Sequence[Result]) -> Figure:
    name, contests = translate("Studio", "Wins"), sum(r.kind is Kind.GROUP for r in results)
    if not contests:
        return Figure(name, NONE, translate("Studio", "no game against others"))
    remark = translate("Studio", "in %n game(s) against others", "", contests)
    return Figure(name, str(sum(result.won for result in results)), remark)


def best(results: Sequence[Result]) -> Figure:
    name, ranked = translate("Studio", "Best score"), [r for r in results if not r.aids]
    if not ranked:
        return Figure(name, NONE, translate("Studio", "no ranked game"))
    # Variants bring more points, so they count only for someone who plays nothing else.
    top = max(ranked, key=lambda result: (not result.variants, result.points))
    return Figure(name, str(top.points), translate("Studio", "on {day}").format(day=day_of(top)))


def average(results: Sequence[Result]) -> Figure:
    remark = translate("Studio", "points in a game")
    if len(results) > RECENT:
        pattern = translate("Studio", "{points} in the last {count}")
        remark = pattern.format(points=_mean(results[-RECENT:]), count=RECENT)
    return Figure(translate("Studio", "Average"), _mean(results) if results else NONE, remark)


def _mean(results: Sequence[Result]) -> str:
    return QLocale().toString(fmean(result.points for result in results), "f", 1)


FIGURES = games, wins, best, average


class FigureCard(Item):
    """Shaped like a scoring card."""

    def __init__(
        self, rect: QRectF, figure: Callable[[Sequence[Result]], Figure], colour: QColor
    ) -> None:
        super().__init__(rect)
        self._figure, self._colour = figure, colour
        self._results: Sequence[Result] = ()

    def show_results(self, results: Sequence[Result]) -> None:
        self._results = results
        self.update()

    def words(self) -> str:
        return "{}: {}, {}".format(*self._figure(self._results))

    def draw(self, painter: QPainter) -> None:
        figure = self._figure(self._results)
        head = QRectF(self.rect.left(), self.rect.top(), self.rect.width(), 32)
        box(painter, self.rect.adjusted(0, 4, 0, 0), 10, theme.PAPER)
        box(painter, head, 10, self._colour)
        box(painter, head.adjusted(0, 16, 0, 0), 0, self._colour)
        line = head.adjusted(10, 0, -10, 0)
        text(painter, line, figure.name, theme.serif(20, bold=True), theme.PAPER)
        text(painter, line.translated(0, 47), figure.value, theme.sans(44, True), theme.INK)
        text(painter, line.translated(0, 83), figure.remark, theme.sans(15), theme.SOFT_INK)
