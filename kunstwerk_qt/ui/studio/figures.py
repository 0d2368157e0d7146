"""Sums up a profile's games in four figures."""

from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QColor, QPainter

from kunstwerk_qt.storage.records.history import Summary
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import box, text
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.studio.result_list import day_of
from kunstwerk_qt.wording.language import translate

NONE = "–"


class Figure(NamedTuple):
    """One statistic in words: its name, its value, and a remark to go below it."""

    name: str
    value: str
    remark: str


def games(summary: Summary) -> Figure:
    name = translate("Studio", "Games")
    if not summary.first:
        return Figure(name, "0", translate("Studio", "so far"))
    since = translate("Studio", "since {day}").format(day=day_of(summary.first))
    return Figure(name, str(len(summary.games)), since)


def wins(summary: Summary) -> Figure:
    name = translate("Studio", "Wins")
    if not summary.contests:
        return Figure(name, NONE, translate("Studio", "no game against others"))
    remark = translate("Studio", "in %n game(s) against others", "", summary.contests)
    return Figure(name, str(summary.wins), remark)


def best(summary: Summary) -> Figure:
    name, top = translate("Studio", "Best score"), summary.best
    if not top:
        return Figure(name, NONE, translate("Studio", "no ranked game"))
    return Figure(name, str(top.points), translate("Studio", "on {day}").format(day=day_of(top)))


def average(summary: Summary) -> Figure:
    count, remark = len(summary.games), translate("Studio", "points in a game")
    if count > len(summary.recent):
        pattern = translate("Studio", "{points} in the last {count}")
        form = fmean(result.points for result in summary.recent)
        remark = pattern.format(points=_rounded(form), count=len(summary.recent))
    value = _rounded(summary.points / count) if count else NONE
    return Figure(translate("Studio", "Average"), value, remark)


def _rounded(points: float) -> str:
    return QLocale().toString(points, "f", 1)


FIGURES = games, wins, best, average


class FigureCard(Item):
    """A card that shows one statistic, shaped like a scoring card."""

    def __init__(self, rect: QRectF, figure: Callable[[Summary], Figure], colour: QColor) -> None:
        super().__init__(rect)
        self._figure, self._colour = figure, colour
        self._summary = Summary()

    def show_summary(self, summary: Summary) -> None:
        self._summary = summary
        self.update()

    def words(self) -> str:
        return "{}: {}, {}".format(*self._figure(self._summary))

    def draw(self, painter: QPainter) -> None:
        figure = self._figure(self._summary)
        head = QRectF(self.rect.left(), self.rect.top(), self.rect.width(), 32)
        box(painter, self.rect.adjusted(0, 4, 0, 0), 10, theme.PAPER)
        box(painter, head, 10, self._colour)
        box(painter, head.adjusted(0, 16, 0, 0), 0, self._colour)
        line = head.adjusted(10, 0, -10, 0)
        text(painter, line, figure.name, theme.serif(20, bold=True), theme.PAPER)
        text(painter, line.translated(0, 47), figure.value, theme.sans(44, True), theme.INK)
        text(painter, line.translated(0, 83), figure.remark, theme.sans(15), theme.SOFT_INK)
