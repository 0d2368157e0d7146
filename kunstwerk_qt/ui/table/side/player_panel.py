"""The players' panels at the side of the table."""

from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QColor, QPainter

from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER
from kunstwerk_qt.rules.state import HAND_LIMIT, PaintingPlace, Player
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import (
    LEFT,
    RIGHT,
    around,
    box,
    pen,
    rounded,
    saved,
    text,
    text_width,
)
from kunstwerk_qt.ui.art.pieces import draw_portrait, draw_ribbon, draw_token, ribbon_colours
from kunstwerk_qt.ui.art.strip import draw_emblem, draw_flat_swatch
from kunstwerk_qt.ui.export.poster import PICTURE_ONLY, Exhibit, draw_exhibit
from kunstwerk_qt.ui.scene.item import FocusStop
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.side import places
from kunstwerk_qt.ui.table.side.places import COUNTERS, HAND, HEADER
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording.advice import level_name
from kunstwerk_qt.wording.language import current_titles, translate

COUNTER_STEP, CARD_STEP, CELL = 31, 20.4, 32.4
TAG = theme.sans(12)


class PlayerPanel(TableItem):
    """Shows a player's score, and as far as it is unfolded their ribbons, paintings and hand."""

    pointed_at_by_tap = True
    enlarge = Signal(object)  # A Card or a PaintingPlace.
    asked_for = Signal(int)  # Its seat.

    def __init__(self, seat: int, opened: int, snapshot: TableSnapshot) -> None:
        self.place = places.player_panel(snapshot.state.setup, seat, opened)  # Where it rests.
        super().__init__(self.place, snapshot)
        self.seat, self.unfolded = seat, seat == opened
        self.make_clickable()
        self.clicked.connect(self._click)
        self.inspected.connect(self._enlarge)

    @property
    def player(self) -> Player:
        return self.snapshot.counted.players[self.seat]

    @property
    def shows_hand(self) -> bool:
        return self.unfolded and not self.snapshot.state.setup.solo

    @property
    def _shows_counters(self) -> bool:
        return self.place.height() > HEADER

    @property
    def _wall_height(self) -> float:
        return max(0, self.place.height() - HEADER - COUNTERS - HAND * self.shows_hand)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        away = self.seat in snapshot.local_seats.away
        level = snapshot.state.setup.seats[self.seat].computer  # It may stand in for a guest.
        return snapshot.counted.players[self.seat], self._is_active(snapshot), away, level

    def counter_centre(self, index: int) -> QPointF:
        """Returns the centre of a ribbon's counter, or for -1 that of the tokens, the last."""
        if not self._shows_counters:
            return self.place.topRight() + QPointF(-62, HEADER / 2)
        return self.place.topLeft() + QPointF(13 + COUNTER_STEP * (index % 6), HEADER + 12)

    def painting_slot(self, number: int) -> QRectF:
        """Returns where a painting hangs. On a folded panel, that is a mark beside the name."""
        if not self._wall_height:
            left = self.place.right() - (62 if self._shows_counters else 96)
            return QRectF(left + 8 * number, self.place.top() + 8, 6, 9)
        height = self._wall_height - 9
        width = height * PICTURE_ONLY.width() / PICTURE_ONLY.height()
        left = self.place.center().x() + (number - 1) * (width + 10) - width / 2
        return QRectF(left, self.place.top() + HEADER + COUNTERS + 3, width, height)

    def hand_slot(self, index: int) -> QRectF:
        top = self.place.bottom() - HAND + index * CARD_STEP
        return QRectF(self.place.left() + 5, top, self.place.width() - 10, CARD_STEP - 1.4)

    def tip(self, point: QPointF) -> str:
        shown = self._thing_at(point)
        if isinstance(shown, Card):
            return current_titles().title([shown])
        if shown:
            return current_titles().of(self.player.paintings[shown.number])
        return "\n".join(descriptions.standing(self.snapshot.counted, self.seat))

    def aim_at(self, point: QPointF) -> object:
        return self._thing_at(point)

    def words(self) -> str:
        hand = "; ".join(descriptions.stack([card]) for card in self.player.hand)
        return descriptions.sentences(
            *descriptions.standing(self.snapshot.counted, self.seat),
            self._tag(self.snapshot) * (self.seat in self.snapshot.local_seats.away),
            translate("Studio", "%n painting(s)", "", len(self.player.paintings)),
            hand and "{}: {}".format(translate("Spoken", "In hand"), hand),
        )

    def stops(self) -> list[FocusStop]:
        header = QRectF(self.place.topLeft(), QSizeF(self.place.width(), HEADER))
        return [FocusStop(self, header, self.words(), acts=not self.unfolded)]

    def draw(self, painter: QPainter) -> None:
        colour, active = self.snapshot.colour(self.seat), self._is_active(self.snapshot)
        box(painter, self.rect, 9, theme.PANEL, pen(colour, 2.5) if active else None)
        with rounded(painter, self.rect, 9):
            painter.translate(0, self.rect.top() - self.place.top())
            self._draw_header(painter, colour, active)
            if self._shows_counters:
                self._draw_ribbons(painter)
            ink = theme.INK if active else theme.CREAM
            draw_token(painter, self.counter_centre(-1), 15)
            _draw_count(
                painter,
                self.counter_centre(-1),
                self.player.tokens,
                None if self._shows_counters else ink,
            )
            self._draw_paintings(painter, ink)
            if self.shows_hand:
                self._draw_hand(painter)

    def _draw_header(self, painter: QPainter, colour: QColor, active: bool) -> None:
        header = QRectF(self.place.topLeft(), QSizeF(self.place.width(), HEADER))
        if active:
            painter.fillRect(header, colour)
        room = header.adjusted(9, 1, -40, 0)
        seat = self.snapshot.state.setup.seats[self.seat]
        if seat.rival:
            draw_portrait(painter, QRectF(header.left() + 1, header.top(), 25, 25), seat.rival)
            room.adjust(21, 0, 0, 0)
        if not self._wall_height:
            room.setRight(self.painting_slot(0).left() - 4)
        if tag := self._tag(self.snapshot):
            text(painter, room, tag, TAG, theme.INK if active else theme.MIST, RIGHT)
            room.adjust(0, 0, -text_width(tag, TAG) - 6, 0)
        ink = theme.INK if active else colour
        text(painter, room, self.player.name, theme.serif(17, bold=active), ink, LEFT)
        points, ink = self.snapshot.counted.points(self.seat), theme.INK if active else theme.CREAM
        text(painter, header.adjusted(162, 1, -9, 0), str(points), theme.sans(19, True), ink, RIGHT)

    def _draw_ribbons(self, painter: QPainter) -> None:
        colours = ribbon_colours(len(self.player.ribbons) - 1)
        for index, count in enumerate(self.player.ribbons):
            with saved(painter):
                painter.setOpacity(1 if count else 0.55)
                draw_ribbon(painter, colours[index], self.counter_centre(index), 14)
            _draw_count(painter, self.counter_centre(index), count)

    def _draw_paintings(self, painter: QPainter, ink: QColor) -> None:
        for number, painting in zip_longest(range(PAINTINGS_PER_PLAYER), self.player.paintings):
            slot = self.painting_slot(number)
            if not self._wall_height:
                box(painter, slot, 1, ink if painting else None, pen(ink, 0.8))
            elif painting:
                draw_exhibit(painter, slot, Exhibit(painting, ""), swatches=False)
            else:
                box(painter, slot, 0, None, pen(theme.faded(theme.MIST, 0.35), 0.8, dashed=True))

    def _draw_hand(self, painter: QPainter) -> None:
        for index, card in zip_longest(range(HAND_LIMIT), self.player.hand):
            row = self.hand_slot(index)
            fill = theme.faded(theme.MIST, 0.2) if card else theme.faded(theme.NIGHT, 0.2)
            box(painter, row, 5, fill)
            if not card:
                continue
            draw_emblem(painter, QRectF(row.left() + 2, row.top(), 22, row.height()), card)
            for position, swatch in enumerate(card.face):
                left = row.right() - CELL * (len(card.face) - position)
                if swatch:
                    cell = QRectF(left, row.top(), CELL - 0.6, row.height())
                    draw_flat_swatch(painter, cell, position, swatch)

    def _tag(self, snapshot: TableSnapshot) -> str:
        """Returns the word beside the name: that a guest is away, or a computer's level."""
        if self.seat in snapshot.local_seats.away:
            return translate("Tables", "away")
        seat = snapshot.state.setup.seats[self.seat]
        return (
            level_name(seat.computer, seat.strength) if seat.computer and self._wall_height else ""
        )

    def _is_active(self, snapshot: TableSnapshot) -> bool:
        return snapshot.actor == self.seat and not snapshot.counted.over

    def _thing_at(self, point: QPointF) -> Card | PaintingPlace | None:
        for index, card in enumerate(self.player.hand if self.shows_hand else ()):
            if self.hand_slot(index).contains(point):
                return card
        for number in range(len(self.player.paintings) if self._wall_height else 0):
            if self.painting_slot(number).contains(point):
                return PaintingPlace(self.seat, number)
        return None

    def _click(self, point: QPointF) -> None:
        if self._thing_at(point):
            self._enlarge(point)
        else:
            self.asked_for.emit(self.seat)

    def _enlarge(self, point: QPointF) -> None:
        if thing := self._thing_at(point):
            self.enlarge.emit(thing)


def _draw_count(painter: QPainter, beside: QPointF, count: int, ink: QColor | None = None) -> None:
    rect, ink = (
        around(beside + QPointF(16, 0), 14, 16),
        ink or (theme.CREAM if count else theme.MIST),
    )
    text(painter, rect, str(count), theme.sans(13, bold=bool(count)), ink, LEFT)
