"""Shows the achievements that a game has brought."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, paragraph, text
from kunstwerk_qt.ui.art.medal import draw_medal
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.models.record_status import RecordStatus
from kunstwerk_qt.ui.scene.item import FocusStop, Item
from kunstwerk_qt.wording.achievements import achievement
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import listed, translate

TITLE, ROW, COLUMNS, MOST_ROWS = 118, 46, 3, 2


class HonoursRow(Item):
    """The medals just earned, each with its name and its owners. Many take several pages."""

    def __init__(self, rect: QRectF, names: tuple[str, ...], status: RecordStatus) -> None:
        """It takes as much of `rect` as it needs, from the bottom."""
        super().__init__(rect)
        self._names, self._status, self._page = names, status, 0
        self._rows = min(MOST_ROWS, max(1, math.ceil(len(self.earned()) / COLUMNS)))
        self.set_rect(rect.adjusted(0, rect.height() - self._rows * ROW - 8, 0, 0))
        below_title = QRectF(self.rect.left() + 10, self.rect.bottom() - 30, TITLE - 20, 26)
        self.more = Button(below_title, lambda: translate("Results", "More"), parent=self)
        self.more.triggered.connect(self._turn_page)
        status.changed.connect(self._follow)
        self._follow()

    def earned(self) -> dict[str, list[str]]:
        """Returns, by achievement, the names of those who have just earned it."""
        earners: dict[str, list[str]] = {}
        for seat, honours in (self._status.honours or {}).items():
            for name in honours.achievements:
                earners.setdefault(name, []).append(self._names[seat])
        return earners

    def title(self) -> str:
        return translate("Results", "%n new achievement(s)", "", len(self.earned()))

    def whose(self, owners: list[str]) -> str:
        if len(owners) == len(self._names) > 2:
            return translate("Results", "Everybody")
        return ", ".join(owners) if len(owners) > 2 else listed(owners)

    def tip(self, point: QPointF) -> str:
        return "\n".join(
            next((self._lines(n) for n, cell in self._cells() if cell.contains(point)), ())
        )

    def stops(self) -> Iterator[FocusStop]:
        for name, cell in self._cells():
            yield FocusStop(self, cell, sentences(*self._lines(name)), acts=False)

    def draw(self, painter: QPainter) -> None:
        if not (earned := self.earned()):
            return
        box(painter, self.rect, 12, theme.PANEL)
        title = QRectF(self.rect.topLeft(), QSizeF(TITLE, self.rect.height()))
        title.adjust(10, 2, -4, -30 if self._pages > 1 else -2)
        paragraph(painter, title, self.title(), theme.serif(17), theme.PALE_GOLD, LEFT)
        for name, cell in self._cells():
            draw_medal(painter, QRectF(cell.left(), cell.top() + 1, ROW - 2, ROW - 2), name)
            line = cell.adjusted(ROW + 2, 2, -5, -ROW / 2)
            text(painter, line, achievement(name).name, theme.serif(16, True), theme.CREAM, LEFT)
            line.translate(0, line.height())
            owners = earned[name]
            whose = self.whose(owners)
            text(painter, line, whose, theme.sans(13), theme.MIST, LEFT, tuple(owners))

    @property
    def _pages(self) -> int:
        return math.ceil(len(self.earned()) / (self._rows * COLUMNS))

    def _follow(self) -> None:
        self.more.setVisible(self._pages > 1)
        self.update()

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % self._pages
        self.update()

    def _cells(self) -> Iterator[tuple[str, QRectF]]:
        room, on_a_page = self.rect.adjusted(TITLE, 4, -4, -4), self._rows * COLUMNS
        width = room.width() / COLUMNS
        for index, name in enumerate([*self.earned()][self._page * on_a_page :][:on_a_page]):
            row, column = divmod(index, COLUMNS)
            yield name, QRectF(room.left() + column * width, room.top() + row * ROW, width, ROW)

    def _lines(self, name: str) -> tuple[str, str, str]:
        heading = translate("Records", "Achievement for {name}").format(
            name=listed(self.earned()[name])
        )
        return heading, achievement(name).name, achievement(name).task
