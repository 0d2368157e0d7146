"""The final scoring, counted colour by colour."""

from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules import outcome
from kunstwerk_qt.rules.state import PaintingPlace, State
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, box, grown, pen, saved, text
from kunstwerk_qt.ui.art.hanging import grid, hang_three
from kunstwerk_qt.ui.art.pieces import draw_ribbon, draw_token, ribbon_colours
from kunstwerk_qt.ui.language import translate
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.item import Drawing, Item
from kunstwerk_qt.ui.scene.stage import StageScene
from kunstwerk_qt.ui.screens.painting_item import PaintingItem
from kunstwerk_qt.ui.wording import play

HEADING = QRectF(30, 6, 1220, 66)
COLUMNS = QRectF(8, 76, 1264, 520)
NAME_HEIGHT, ROW_HEIGHT, TOTAL_HEIGHT = 38, 25, 38


class ResultsScene(StageScene):
    table_wanted = Signal()
    exhibition_wanted = Signal()
    vote_wanted = Signal()
    rematch_wanted = Signal()
    enlarge = Signal(object)  # A PaintingPlace.

    def __init__(self, model: GameModel, speed: float, parent: QObject | None = None) -> None:
        super().__init__(speed, parent)
        self._state = state = model.state
        self._colours = len(state.player.ribbons)
        self._counted = 0
        self._heading = self.add(Drawing(HEADING, self._draw_heading))
        players = len(state.players)
        width = min(600, COLUMNS.width() / players)
        cells = grid(COLUMNS, players, players, width, COLUMNS.height())
        self.columns = [
            self.add(Tally(cell.adjusted(4, 0, -4, 0), state, seat))
            for seat, cell in enumerate(cells)
        ]
        for column in self.columns:
            for number, rect in enumerate(hang_three(column.wall)):
                item = self.add(PaintingItem(rect, model, PaintingPlace(column.seat, number)))
                item.chosen.connect(self.enlarge)
                item.enlarge.connect(self.enlarge)
        self._add_buttons()
        self.escaped.connect(self.table_wanted)

    def count(self) -> None:
        self.animator.sequence(partial(self._count, step) for step in range(self._colours + 2))

    def heading(self) -> tuple[str, str]:
        if self._counted > self._colours:
            return play.headline(self._state), play.tie_break(self._state)
        return translate("Results", "Final scoring"), ""

    def _add_buttons(self) -> None:
        offers = [
            (lambda: translate("Results", "Back to the table"), self.table_wanted),
            (lambda: translate("Results", "Exhibition"), self.exhibition_wanted),
            (lambda: translate("Results", "Audience award"), self.vote_wanted),
            (lambda: translate("Results", "Rematch"), self.rematch_wanted),
        ]
        if not outcome.has_audience(self._state):
            del offers[2]
        self.buttons = self.add_button_row(*offers)

    def _count(self, counted: int) -> int:
        self._counted = counted
        self._heading.update()
        for column in self.columns:
            column.show_count(counted)
        return durations.COUNT

    def _draw_heading(self, painter: QPainter) -> None:
        headline, note = self.heading()
        line = HEADING.adjusted(0, 0, 0, -22 if note else 0)
        text(painter, line, headline, theme.serif(36), theme.PALE_GOLD)
        text(painter, HEADING.adjusted(0, 44, 0, 0), note, theme.sans(15), theme.CREAM)


class Tally(Item):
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

    def draw(self, painter: QPainter) -> None:
        player = self._state.players[self.seat]
        box(painter, self.rect, 12, theme.PANEL)
        if self.crowned:
            box(painter, self.rect, 12, theme.faded(theme.PLUM, 0.7), pen(theme.GOLD, 3))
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
            text(painter, rect.adjusted(30, 0, -76, 0), name, theme.sans(14), theme.INK, LEFT)
            ribbons = f"{self._state.players[self.seat].ribbons[row]}×"
            text(
                painter, rect.adjusted(0, 0, -48, 0), ribbons, theme.sans(14), theme.SOFT_INK, RIGHT
            )
        if row < self._counted:
            points = str(self._points[row])
            text(
                painter, rect.adjusted(0, 0, -9, 0), points, theme.sans(16, True), theme.INK, RIGHT
            )
