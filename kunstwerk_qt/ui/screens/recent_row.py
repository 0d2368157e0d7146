"""A row in the title screen's list of recent games."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, box, pen, text, text_width
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.files.recent import RecentGame

NAME, DETAILS = theme.Type(15, least_scale=0.9), theme.sans(13)


class RecentRow(Button):
    """A button with the name and details of a game that can be taken up again."""

    def __init__(self, rect: QRectF, game: RecentGame) -> None:
        super().__init__(rect, lambda: f"{game.name()}, {game.details()}")
        self.game = game

    def tip(self, point: QPointF) -> str:
        return self.game.name() if self.game.autosaved else str(self.game.path)

    def draw(self, painter: QPainter) -> None:
        box(painter, self.rect, 8, theme.DUSK.lighter(125 if self.hovered else 100))
        line, details = self.rect.adjusted(12, 0, -12, 0), self.game.details()
        if self.game.calls:
            box(painter, self.rect, 8, None, pen(theme.GOLD, 2))
        text(
            painter,
            line,
            details,
            DETAILS,
            theme.PALE_GOLD if self.game.calls else theme.MIST,
            RIGHT,
        )
        line.adjust(0, 0, -text_width(details, DETAILS) - 12, 0)
        text(painter, line, self.game.name(), NAME, theme.CREAM, LEFT)
