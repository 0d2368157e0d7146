"""Shows the achievements that a game has brought."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, paragraph, text
from kunstwerk_qt.ui.art.medal import draw_medal
from kunstwerk_qt.ui.models.record_status import RecordStatus
from kunstwerk_qt.ui.scene.item import FocusStop, Item
from kunstwerk_qt.wording.achievements import achievement
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import listed, translate

TITLE, WIDEST = 128, 240
IN_ONE_ROW, IN_TWO_ROWS = 4, 10  # Any more medals than that go without their names.


class HonoursRow(Item):
    """A row of medals in the final scoring, one for each achievement just earned."""

    def __init__(self, rect: QRectF, names: tuple[str, ...], status: RecordStatus) -> None:
        super().__init__(rect)
        self._names, self._status = names, status
        status.changed.connect(self.repaint)

    def earned(self) -> dict[str, list[str]]:
        """Returns, by achievement, the names of those who have just earned it."""
        earners: dict[str, list[str]] = {}
        for seat, honours in (self._status.honours or {}).items():
            for name in honours.achievements:
                earners.setdefault(name, []).append(self._names[seat])
        return earners

    def title(self) -> str:
        return translate("Results", "%n new achievement(s)", "", len(self.earned()))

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
        title = QRectF(
            self.rect.left() + 12, self.rect.top() + 2, TITLE - 16, self.rect.height() - 4
        )
        paragraph(painter, title, self.title(), theme.serif(17), theme.PALE_GOLD, LEFT)
        names = self._names
        for name, cell in self._cells():
            draw_medal(painter, QRectF(cell.left(), cell.top(), cell.height(), cell.height()), name)
            line, words = cell.adjusted(cell.height() + 6, 0, -5, 0), achievement(name).name
            if len(earned) <= IN_ONE_ROW:
                line.adjust(0, 2, 0, -cell.height() / 2)
                text(painter, line, words, theme.serif(17, True), theme.CREAM, LEFT)
                line.translate(0, line.height() - 2)
                text(painter, line, listed(earned[name]), theme.sans(13), theme.MIST, LEFT, names)
            elif len(earned) <= IN_TWO_ROWS:
                text(painter, line, words, theme.sans(13), theme.CREAM, LEFT)

    def _cells(self) -> Iterator[tuple[str, QRectF]]:
        earned, room = self.earned(), self.rect.adjusted(TITLE, 4, -8, -4)
        rows = 2 if IN_ONE_ROW < len(earned) <= IN_TWO_ROWS else 1
        width = min(WIDEST, room.width() / max(1, math.ceil(len(earned) / rows)))
        if len(earned) > IN_TWO_ROWS:
            width = min(width, (room.width() - room.height()) / (len(earned) - 1))
        height = room.height() / rows
        for index, name in enumerate(earned):
            column, row = divmod(index, rows)
            yield (
                name,
                QRectF(room.left() + column * width, room.top() + row * height, width, height),
            )

    def _lines(self, name: str) -> tuple[str, str, str]:
        heading = translate("Records", "Achievement for {name}").format(
            name=listed(self.earned()[name])
        )
        return heading, achievement(name).name, achievement(name).task
