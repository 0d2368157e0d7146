"""The table of the final scoring: a column for each player, and a row for each source of points."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules import outcome
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, around, box, divided, pen, shadow, text
from kunstwerk_qt.ui.art.medal import METALS
from kunstwerk_qt.ui.art.pieces import draw_portrait, draw_ribbon, ribbon_colours
from kunstwerk_qt.ui.art.subjects import draw_seal
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording import descriptions, play
from kunstwerk_qt.wording.language import translate

LABELS, WIDE = 158, 110  # In a wide column, the place stands beside the name.


def draw_source(painter: QPainter, setup: Setup, index: int, centre: QPointF, size: float) -> None:
    """Draws the sign for an entry of `State.points_by_source`: a ribbon, or a commission's seal."""
    colours = ribbon_colours(len(setup.scoring))
    if index < len(colours):
        draw_ribbon(painter, colours[index], centre, size)
    else:
        draw_seal(painter, centre, size * 1.2)


class ScorePad(Item):
    """A sheet that compares the players. It fills in row by row, and then gives the places."""

    chosen = Signal(int)  # A seat, whose column was clicked.

    def __init__(self, rect: QRectF, state: State) -> None:
        super().__init__(rect, overhang=12)
        self.state, self.counted, self.ongoing, self.decided = state, 0, False, False
        self._has_head_start = any(seat.head_start for seat in state.setup.seats)
        self._sources = len(state.points_by_source(0))
        cells = divided(rect.adjusted(LABELS, 6, -6, -6), 3, *[1] * len(state.players))
        share = min(1, rect.height() / 440)
        self.head = 76 if cells[0].width() < WIDE else 62 * share
        self.foot = 68 * share
        self.columns = [ScoreColumn(cell, seat, self) for seat, cell in enumerate(cells)]

    @property
    def leader(self) -> int:
        """The seat that is ahead so far. Of several, it is the first."""
        seats = range(len(self.columns))
        return outcome.winners(self.state)[0] if self.decided else max(seats, key=self.points)

    def points(self, seat: int) -> int:
        """Returns a seat's points as far as they are counted."""
        counted = self.state.points_by_source(seat)[: self.counted]
        return self.state.setup.seats[seat].head_start + sum(counted)

    def row(self, index: int) -> QRectF:
        """Returns the row of a source of points, or for -1 that of the head starts."""
        body = self.rect.adjusted(6, 6 + self.head, -6, -6 - self.foot)
        height = body.height() / (self._sources + self._has_head_start)
        top = body.top() + (index + self._has_head_start) * height
        return QRectF(body.left(), top, body.width(), height)

    def show_count(self, sources: int, ongoing: bool, decided: bool = False) -> None:
        """Reveals the first so many rows. While the count is `ongoing`, the last of them is lit."""
        self.counted, self.ongoing, self.decided = sources, ongoing, decided
        for item in (self, *self.columns):
            item.update()

    def feature(self, seat: int) -> None:
        """Outlines the column of the seat whose paintings are on the wall."""
        for column in self.columns:
            column.featured = column.seat == seat
            column.update()

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 12, 6)
        box(painter, self.rect, 12, theme.PAPER)
        labels = dict(enumerate(play.source_names(self.state.setup)))
        if self._has_head_start:
            labels[-1] = translate("NewGame", "Head start")
        for index, label in labels.items():
            row = self.row(index)
            if self.ongoing and index == self.counted - 1 >= 0:
                box(painter, row, 8, theme.PALE_GOLD)
            painter.setPen(pen(theme.LINEN))
            painter.drawLine(row.topLeft() + QPointF(6, 0), row.topRight())
            if index >= 0:
                centre = QPointF(row.left() + 20, row.center().y())
                draw_source(painter, self.state.setup, index, centre, min(23, row.height() * 0.6))
            text(painter, _label_in(row), label, theme.sans(16), theme.INK, LEFT)
        foot = self.row(self._sources)
        foot.setHeight(self.foot)
        painter.setPen(pen(theme.INK, 1.6))
        painter.drawLine(foot.topLeft() + QPointF(6, 0), foot.topRight())
        text(
            painter, _label_in(foot), translate("Easel", "Total"), theme.serif(23), theme.INK, LEFT
        )


class ScoreColumn(Item):
    """One player's name, points and place. A click on it puts their paintings on the wall."""

    def __init__(self, rect: QRectF, seat: int, pad: ScorePad) -> None:
        super().__init__(rect, pad)
        self.seat, self._pad, self._state = seat, pad, pad.state
        self.featured = False
        self.make_clickable()
        self.hover_changed.connect(self.repaint)
        self.clicked.connect(lambda: pad.chosen.emit(seat))

    @property
    def place(self) -> int | None:
        return outcome.places(self._state)[self.seat] if self._pad.decided else None

    def figures(self) -> dict[int, int]:
        """Returns the points that it shows so far, by the pad's row."""
        shown = dict(enumerate(self._state.points_by_source(self.seat)[: self._pad.counted]))
        head_start = self._state.setup.seats[self.seat].head_start
        return shown | ({-1: head_start} if head_start else {})

    def tip(self, point: QPointF) -> str:
        return "\n".join(descriptions.standing(self._state, self.seat)) if self.place else ""

    def words(self) -> str:
        place = translate("Results", "Place {number}").format(number=self.place)
        standing = descriptions.standing(self._state, self.seat)
        return descriptions.sentences(place if self.place else "", *standing)

    def draw(self, painter: QPainter) -> None:
        colour, pad = theme.seat_colour(self._state.setup.seats, self.seat), self._pad
        head = QRectF(self.rect.left(), self.rect.top(), self.rect.width(), pad.head - 3)
        box(painter, self.rect, 9, theme.faded(colour, 0.28) if self.featured else None)
        box(painter, head, 9, colour)
        if self.featured or self.hovered:
            box(painter, self.rect, 9, None, pen(theme.INK, 2 if self.featured else 1))
        self._draw_head(painter, head)
        for index, points in self.figures().items():
            best = points == max(column.figures().get(index, 0) for column in pad.columns)
            cell = around(QPointF(head.center().x(), pad.row(index).center().y()), 60, 24)
            style, ink = theme.sans(20, best and bool(points)), theme.INK
            text(painter, cell, str(points), style, ink if best and points else theme.SOFT_INK)
        foot = QRectF(head.left(), self.rect.bottom() - pad.foot, head.width(), pad.foot)
        text(painter, foot, str(pad.points(self.seat)), theme.sans(32, True), theme.INK)

    def _draw_head(self, painter: QPainter, head: QRectF) -> None:
        seat, wide = self._state.setup.seats[self.seat], head.width() >= WIDE
        side = min(38, head.height() - 6)
        centre = QPointF(head.center().x(), head.top() + 25)
        line = QRectF(head.left() + 3, head.bottom() - 28, head.width() - 6, 26)
        if wide:
            centre = QPointF(head.left() + 6 + side / 2, head.center().y())
            line = head.adjusted(side + 10, 0, -6, 0)
        disc = around(centre, side, side)
        if self.place:
            metal = METALS[-self.place] if self.place <= len(METALS) else theme.PAPER
            box(painter, disc, side / 2, metal.lighter(118), pen(theme.INK, 1.6))
            text(painter, disc, str(self.place), theme.sans(21, bold=True), theme.INK)
        elif seat.rival:
            draw_portrait(painter, disc, seat.rival)
        else:
            box(painter, disc, side / 2, theme.CREAM)
            text(painter, disc, play.initial(seat.name), theme.serif(21, True), theme.INK)
        style = theme.serif(22 if wide else 18, self.place == 1)
        text(painter, line, seat.name, style, theme.INK)


def _label_in(row: QRectF) -> QRectF:
    return QRectF(row.left() + 40, row.top(), LABELS - 50, row.height())
