"""One player's column in the final scoring."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules import outcome
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, box, grown, pen, saved, text
from kunstwerk_qt.ui.art.pieces import draw_ribbon, draw_token, ribbon_colours
from kunstwerk_qt.ui.scene.item import FocusStop, Item
from kunstwerk_qt.ui.wording import descriptions, play

NAME_HEIGHT, ROW_HEIGHT, TOTAL_HEIGHT = 38, 25, 38


class ScoreColumn(Item):
    """One player's column."""

    def __init__(self, rect: QRectF, state: State, seat: int) -> None:
        super().__init__(rect)
        self.seat = seat
        self._state, self._counted = state, 0
        self._points = state.points_by_colour(seat)
        height = ROW_HEIGHT * len(self._points) + TOTAL_HEIGHT + 6
        width = min(rect.width() - 16, 340)
        self._sheet = QRectF(
            rect.center().x() - width / 2, rect.bottom() - 8 - height, width, height
        )
        self.wall = rect.adjusted(6, NAME_HEIGHT, -6, -height - 12)

    @property
    def total(self) -> int:
        return sum(self._points[: self._counted])

    @property
    def crowned(self) -> bool:
        return self._counted > len(self._points) and self.seat in outcome.winners(self._state)

    def show_count(self, colours: int) -> None:
        """One more than there are colours also marks the winner."""
        self._counted = colours
        self.update()

    def tip(self, point: QPointF) -> str:
        lines = descriptions.standing(self._state, self.seat)
        return "\n".join(lines) if self._sheet.contains(point) else ""

    def stops(self) -> list[FocusStop]:
        words = descriptions.sentences(*descriptions.standing(self._state, self.seat))
        return [FocusStop(self, self._sheet, words, acts=False)]

    def draw(self, painter: QPainter) -> None:
        player = self._state.players[self.seat]
        box(painter, self.rect, 12, theme.PANEL)
        if self.crowned:
            box(painter, self.rect, 12, theme.PLUM.darker(135), pen(theme.GOLD, 3))
        line = QRectF(
            self.rect.left() + 12, self.rect.top() + 4, self.rect.width() - 24, NAME_HEIGHT - 4
        )
        text(painter, line, player.name, theme.serif(23, self.crowned), theme.SEATS[self.seat])
        box(painter, self._sheet, 8, theme.PAPER)
        names = play.ribbon_names(self._state.setup)
        for row, colour in enumerate(ribbon_colours(len(names) - 1)):
            self._draw_row(painter, row, names[row], colour)
        foot = self._sheet.adjusted(10, self._sheet.height() - TOTAL_HEIGHT, -12, 0)
        painter.setPen(pen(theme.SOFT_INK))
        painter.drawLine(foot.topLeft(), foot.topRight())
        draw_token(painter, QPointF(foot.left() + 8, foot.center().y()), 17)
        tokens = str(player.tokens)
        text(painter, foot.adjusted(22, 0, 0, 0), tokens, theme.sans(14), theme.SOFT_INK, LEFT)
        text(painter, foot, str(self.total), theme.sans(26, bold=True), theme.INK, RIGHT)

    def _draw_row(self, painter: QPainter, row: int, name: str, colour: int) -> None:
        sheet = self._sheet
        rect = QRectF(
            sheet.left() + 3, sheet.top() + 3 + row * ROW_HEIGHT, sheet.width() - 6, ROW_HEIGHT
        )
        if row == self._counted - 1:
            box(painter, grown(rect, -0.5), 6, theme.PALE_GOLD)
        with saved(painter):
            painter.setOpacity(1 if row < self._counted else 0.4)
            draw_ribbon(painter, colour, QPointF(rect.left() + 15, rect.center().y()), 15)
        ink = theme.INK if row < self._counted else theme.SOFT_INK
        text(painter, rect.adjusted(30, 0, -76, 0), name, theme.sans(14), ink, LEFT)
        ribbons = f"{self._state.players[self.seat].ribbons[row]}×"
        text(painter, rect.adjusted(0, 0, -48, 0), ribbons, theme.sans(14), theme.SOFT_INK, RIGHT)
        if row < self._counted:
            points = str(self._points[row])
            text(
                painter, rect.adjusted(0, 0, -9, 0), points, theme.sans(16, True), theme.INK, RIGHT
            )
