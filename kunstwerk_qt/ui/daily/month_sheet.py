"""One month of the daily puzzle's calendar."""

import calendar
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date

from PySide6.QtCore import QLocale, QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.storage.records.dailies import Day
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, around, box, grown, pen, text
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.ui.export.daily_card import draw_points, landscape
from kunstwerk_qt.ui.scene.item import FocusStop, Item
from kunstwerk_qt.wording import play, solo
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.with_qt import dates

HEAD, WEEKDAYS, PADDING = 50, 26, 8


@dataclass(frozen=True)
class Month:
    """What the calendar shows: the chosen day, its month's results, and the days in streaks."""

    chosen: date
    today: date
    results: Mapping[date, Day] = field(default_factory=dict)
    streak_days: Collection[date] = ()

    def offers(self, day: date) -> bool:
        """Whether a day is on offer. A future one is only if played before the clock went back."""
        return day <= self.today or day in self.results


class MonthSheet(Item):
    """A grid of a month's days, each played one with its points and medal. A click chooses one."""

    chosen = Signal(object)  # A date.

    def __init__(self, rect: QRectF, month: Month) -> None:
        super().__init__(rect)
        self.month = month
        self.make_clickable()
        self.clicked.connect(self._choose)

    def show_month(self, month: Month) -> None:
        self.month = month
        self.update()

    def cells(self) -> dict[date, QRectF]:
        shown, area = (
            self.month.chosen,
            grown(self.rect, -PADDING).adjusted(0, HEAD + WEEKDAYS, 0, 0),
        )
        weeks = _calendar().monthdatescalendar(shown.year, shown.month)
        width, height = area.width() / 7, area.height() / len(weeks)
        return {
            day: QRectF(area.left() + column * width, area.top() + row * height, width, height)
            for row, week in enumerate(weeks)
            for column, day in enumerate(week)
            if day.month == shown.month
        }

    def day_at(self, point: QPointF) -> date | None:
        return next((day for day, cell in self.cells().items() if cell.contains(point)), None)

    def aim_at(self, point: QPointF) -> object:
        return self.day_at(point)

    def stops(self) -> Iterator[FocusStop]:
        for day, cell in self.cells().items():
            if self.month.offers(day):
                yield FocusStop(self, grown(cell, -5), self._spoken(day))

    def draw(self, painter: QPainter) -> None:
        box(painter, self.rect, 12, theme.PANEL)
        head = QRectF(self.rect.left(), self.rect.top() + 6, self.rect.width(), HEAD - 6)
        text(painter, head, dates.month(self.month.chosen), theme.serif(30), theme.CREAM)
        width = (self.rect.width() - 2 * PADDING) / 7
        for column, weekday in enumerate(_calendar().iterweekdays()):
            line = QRectF(
                head.left() + PADDING + column * width, head.bottom() + 6, width, WEEKDAYS
            )
            name = QLocale().standaloneDayName(weekday + 1)
            text(painter, grown(line, -3), name, theme.sans(14), theme.MIST)
        for day, cell in self.cells().items():
            self._draw_day(painter, day, grown(cell, -4))

    def _draw_day(self, painter: QPainter, day: date, tile: QRectF) -> None:
        month, result = self.month, self.month.results.get(day)
        light, ink = bool(result) or day == month.today, theme.CREAM
        if light:
            ink = theme.INK
            box(painter, tile, 8, theme.PAPER if result else theme.PALE_GOLD)
        elif month.offers(day):
            box(painter, tile, 8, theme.faded(theme.NIGHT, 0.35))
        else:
            ink = theme.MIST
            box(painter, tile, 8, None, pen(theme.faded(theme.MIST, 0.3), dashed=True))
        if result:
            draw_vignette(painter, tile.adjusted(36, 3, -3, -11), 6, landscape(day))
        corner = QRectF(tile.left() + 9, tile.top() + 4, 32, 22)
        text(painter, corner, str(day.day), theme.sans(16, day == month.today), ink, LEFT)
        if result:
            side = min(54, tile.height() - 20)
            draw_points(
                painter,
                around(tile.center() + QPointF(16, -4), side, side),
                result.points,
                result.medal,
                result.ranked,
            )
        elif day == month.today:
            word = translate("Daily", "Today")
            text(painter, tile.adjusted(6, 16, -6, 0), word, theme.serif(22, True), ink)
        if day in month.streak_days:
            box(
                painter,
                QRectF(tile.left() + 7, tile.bottom() - 8, tile.width() - 14, 4),
                2,
                theme.WINE,
            )
        if day == month.chosen:
            box(painter, tile, 8, None, pen(theme.GOLD, 4))

    def _spoken(self, day: date) -> str:
        result = self.month.results.get(day)
        return sentences(
            dates.long_day(day),
            play.points(result.points) if result else translate("Daily", "Not played yet"),
            solo.medal_name(result.medal) if result and result.medal else "",
            translate("Spoken", "chosen") if day == self.month.chosen else "",
        )

    def _choose(self, point: QPointF) -> None:
        if (day := self.day_at(point)) and self.month.offers(day):
            self.chosen.emit(day)


def _calendar() -> calendar.Calendar:
    """Returns a calendar whose weeks begin as they do in the system's country, in any language."""
    return calendar.Calendar(QLocale.system().firstDayOfWeek().value - 1)
