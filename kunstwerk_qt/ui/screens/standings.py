"""The players' rows in the final scoring, which overtake each other as the colours are counted."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QLinearGradient, QPainter

from kunstwerk_qt.rules import outcome
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, around, box, pen, text, use
from kunstwerk_qt.ui.art.hanging import hang_three
from kunstwerk_qt.ui.art.medal import METALS
from kunstwerk_qt.ui.art.painting import draw_framed
from kunstwerk_qt.ui.art.pieces import draw_portrait, source_colours
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing, Item
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording.language import current_titles, translate

GAP, HEAD, TALLEST = 8, 76, 260
SMALLEST_WALL = 70  # With less room, a row shows no paintings.


class StandingRow(Item):
    """One player's place, name and points. A click on it puts their paintings on the wall."""

    def __init__(self, rect: QRectF, state: State, seat: int) -> None:
        super().__init__(rect)
        self.seat, self._state = seat, state
        self.shown_points = 0.0  # It is animated towards the points counted so far.
        self.place: int | None = None
        self.featured = False
        self._most = max(1, *map(state.points, range(len(state.players))))
        self._head = QRectF(rect.left(), rect.top(), rect.width(), rect.height())
        if rect.height() >= HEAD + SMALLEST_WALL:
            self._head.setHeight(HEAD)
            self._wall = rect.adjusted(60, HEAD - 8, -16, -4)
            self._paintings = Drawing(self._wall, self._draw_paintings, self, overhang=6)
        self.make_clickable()
        self.hover_changed.connect(self.repaint)

    @property
    def crowned(self) -> bool:
        return self.place == 1

    def show_points(self, points: float) -> None:
        self.shown_points = points
        self.update()

    def tip(self, point: QPointF) -> str:
        return "\n".join(descriptions.standing(self._state, self.seat)) if self.place else ""

    def words(self) -> str:
        place = (
            translate("Results", "Place {number}").format(number=self.place) if self.place else ""
        )
        return descriptions.sentences(place, *descriptions.standing(self._state, self.seat))

    def draw(self, painter: QPainter) -> None:
        colour = theme.seat_colour(self._state.setup.seats, self.seat)
        fill = theme.PLUM.darker(135) if self.crowned else theme.PANEL
        outline = (
            pen(colour, 3) if self.featured else pen(theme.MIST, 1.5) if self.hovered else None
        )
        box(painter, self.rect, 12, fill, outline)
        middle = self._head.center().y()
        self._draw_place(painter, QPointF(self.rect.left() + 34, middle))
        line = QRectF(self.rect.left() + 68, middle - 30, self.rect.width() - 160, 34)
        name = self._state.players[self.seat].name
        indent = 0
        if rival := self._state.setup.seats[self.seat].rival:
            draw_portrait(painter, QRectF(line.left(), line.top() - 1, 36, 36), rival)
            indent = 42
        style = theme.serif(25, self.crowned)
        text(painter, line.adjusted(indent, 0, 0, 0), name, style, colour, LEFT)
        self._draw_bar(painter, QRectF(line.left(), middle + 9, line.width(), 12))
        total = QRectF(line.right() + 8, middle - 24, 68, 48)
        text(
            painter, total, str(round(self.shown_points)), theme.sans(36, True), theme.CREAM, RIGHT
        )

    def _draw_place(self, painter: QPainter, centre: QPointF) -> None:
        disc = around(centre, 44, 44)
        if not self.place:
            use(painter, theme.faded(theme.NIGHT, 0.3), pen(theme.faded(theme.MIST, 0.5), 1, True))
            painter.drawEllipse(disc)
            return
        metal = METALS[-self.place] if self.place <= len(METALS) else theme.PAPER
        shine = QLinearGradient(disc.topLeft(), disc.bottomRight())
        shine.setColorAt(0, metal.lighter(135))
        shine.setColorAt(1, metal)
        use(painter, shine, pen(metal.darker(160), 2))
        painter.drawEllipse(disc)
        text(painter, disc, str(self.place), theme.sans(24, bold=True), theme.INK)

    def _draw_bar(self, painter: QPainter, track: QRectF) -> None:
        box(painter, track, 6, theme.faded(theme.NIGHT, 0.45))
        by_colour = self._state.points_by_source(self.seat)
        for index, colour in reversed(list(enumerate(source_colours(self._state.setup)))):
            points = min(self.shown_points, sum(by_colour[: index + 1]))
            if by_colour[index] and points > sum(by_colour[:index]):
                part = track.adjusted(0, 0, track.width() * (points / self._most - 1), 0)
                box(painter, part, 6, colour.lighter(135), pen(theme.NIGHT, 1))

    def _draw_paintings(self, painter: QPainter) -> None:
        paintings = self._state.players[self.seat].paintings
        for rect, painting in zip(hang_three(self._wall), paintings, strict=True):
            draw_framed(painter, rect, painting, current_titles())


class Standings:
    """Keeps a row for each player, in the order of the points counted so far."""

    def __init__(self, scene: BaseScene, area: QRectF, state: State) -> None:
        self._animator, self._state = scene.animator, state
        players = len(state.players)
        self._step = min(TALLEST, (area.height() + GAP) / players)
        first = QRectF(area.left(), area.top(), area.width(), self._step - GAP)
        self.rows = [scene.add(StandingRow(first, state, seat)) for seat in range(players)]
        self.order = list(self.rows)
        for rank, row in enumerate(self.order):
            row.setY(rank * self._step)

    def count(self, colours: int) -> None:
        """Ranks the rows by the first `colours` colours. Whoever draws level stays behind."""
        points = {row: sum(self._state.points_by_source(row.seat)[:colours]) for row in self.rows}
        self.order.sort(key=lambda row: -points[row])
        for row in self.rows:
            self._move(row, points[row])

    def give_places(self) -> None:
        places = outcome.places(self._state)
        self.order.sort(key=lambda row: places[row.seat])
        for row in self.rows:
            row.place = places[row.seat]
            self._move(row, self._state.points(row.seat))

    def feature(self, seat: int) -> None:
        """Outlines the row of the seat whose paintings are on the wall."""
        for row in self.rows:
            row.featured = row.seat == seat
            row.update()

    def _move(self, row: StandingRow, points: int) -> None:
        start, top, goal = row.shown_points, row.y(), self.order.index(row) * self._step

        def step(share: float) -> None:
            row.show_points(start + (points - start) * share)
            row.setY(top + (goal - top) * share)

        row.setZValue(-self.order.index(row))
        self._animator.tween(row, durations.OVERTAKE, step)
