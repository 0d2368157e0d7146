"""A player's standing, large enough to be read from a sofa."""

from collections.abc import Callable, Collection
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, around, box, pen, rounded, text
from kunstwerk_qt.ui.art.pieces import draw_portrait, draw_ribbon, draw_token, ribbon_colours
from kunstwerk_qt.ui.export.poster import PICTURE_ONLY, Exhibit, draw_exhibit
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording.language import translate

HEADER, COUNTERS = 38, 28
LEAST_WALL, MOST_WALL = 44, 116


class RoomStanding(Item):
    """Shows a name, points, ribbons and tokens, and the paintings as far as there is room."""

    def __init__(
        self,
        rect: QRectF,
        seat: int,
        state: Callable[[], State],
        away: Callable[[], Collection[int]],
    ) -> None:
        super().__init__(rect)
        self._seat, self._state, self._away = seat, state, away

    def words(self) -> str:
        standing = descriptions.standing(self._state(), self._seat)
        return descriptions.sentences(*standing, self._absence())

    def draw(self, painter: QPainter) -> None:
        state, rect = self._state(), self.rect
        colour = theme.seat_colour(state.setup.seats, self._seat)
        active = state.seat == self._seat and not state.over
        box(painter, rect, 10, theme.PANEL, pen(colour, 3) if active else None)
        header = QRectF(rect.left(), rect.top(), rect.width(), HEADER)
        if active:
            with rounded(painter, rect, 10):
                painter.fillRect(header, colour)
        wall = rect.adjusted(0, HEADER + COUNTERS + 5, 0, -9)
        self._draw_header(painter, header, active, with_marks=wall.height() < LEAST_WALL)
        self._draw_counters(painter, header.bottom() + COUNTERS / 2)
        if wall.height() >= LEAST_WALL:
            self._draw_paintings(painter, wall)

    def _absence(self) -> str:
        return translate("Tables", "away") if self._seat in self._away() else ""

    def _draw_header(
        self, painter: QPainter, header: QRectF, active: bool, with_marks: bool
    ) -> None:
        state, room = self._state(), header.adjusted(11, 2, -66, 0)
        player, ink = state.players[self._seat], theme.INK if active else theme.CREAM
        if rival := state.setup.seats[self._seat].rival:
            draw_portrait(painter, QRectF(header.left() + 3, header.top(), HEADER, HEADER), rival)
            room.adjust(HEADER - 6, 0, 0, 0)
        for number in reversed(range(PAINTINGS_PER_PLAYER * with_marks)):
            mark = QRectF(room.right() - 10, room.center().y() - 9, 11, 16)
            box(painter, mark, 1, ink if number < len(player.paintings) else None, pen(ink, 1.4))
            room.adjust(0, 0, -15, 0)
        if absence := self._absence():
            text(painter, room.adjusted(room.width() - 74, 0, -4, 0), absence, theme.sans(19), ink)
            room.adjust(0, 0, -78, 0)
        colour = theme.INK if active else theme.seat_colour(state.setup.seats, self._seat)
        text(painter, room, player.name, theme.serif(28, bold=active), colour, LEFT)
        points = header.adjusted(header.width() - 62, 1, -10, 0)
        text(painter, points, str(state.points(self._seat)), theme.sans(32, True), ink, RIGHT)

    def _draw_counters(self, painter: QPainter, y: float) -> None:
        player = self._state().players[self._seat]
        colours = ribbon_colours(len(player.ribbons) - 1)
        for index, count in enumerate((*player.ribbons, player.tokens)):
            is_ribbon = index < len(colours)
            centre = QPointF(self.rect.left() + 19 + 51 * (index if is_ribbon else 5), y)
            if is_ribbon:
                draw_ribbon(painter, colours[index], centre, 19)
            else:
                draw_token(painter, centre, 23)
            figure, ink = around(centre + QPointF(26, 0), 26, 24), theme.CREAM
            text(painter, figure, str(count), theme.sans(22, bold=bool(count)), ink, LEFT)

    def _draw_paintings(self, painter: QPainter, wall: QRectF) -> None:
        height = min(wall.height(), MOST_WALL - 14)
        width = height * PICTURE_ONLY.width() / PICTURE_ONLY.height()
        paintings = self._state().players[self._seat].paintings
        for number, painting in zip_longest(range(PAINTINGS_PER_PLAYER), paintings):
            slot = around(wall.center() + QPointF((number - 1) * (width + 15), 0), width, height)
            if painting:
                draw_exhibit(painter, slot, Exhibit(painting, ""), swatches=False)
            else:
                box(painter, slot, 0, None, pen(theme.faded(theme.MIST, 0.35), 1, dashed=True))
