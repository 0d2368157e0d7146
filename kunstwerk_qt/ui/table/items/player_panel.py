"""The players' panels at the side of the table."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER
from kunstwerk_qt.rules.state import HAND_LIMIT, PaintingPlace, Player
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import CARD, card_rect, card_units, draw_card
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, around, box, pen, saved, text, text_width
from kunstwerk_qt.ui.art.painting import draw_framed
from kunstwerk_qt.ui.art.pieces import draw_portrait, draw_ribbon, draw_token, ribbon_colours
from kunstwerk_qt.ui.scene.item import FocusStop
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording.advice import level_name
from kunstwerk_qt.wording.language import current_titles, translate

HEADER, COUNTER_STEP = 25, 31


class PlayerPanel(TableItem):
    """Shows one player's score, ribbons, tokens, paintings and open hand."""

    pointed_at_by_tap = True

    enlarge = Signal(object)  # A Card or a PaintingPlace.

    def __init__(self, seat: int, snapshot: TableSnapshot) -> None:
        super().__init__(layout.player_panel(snapshot.state.setup, seat), snapshot)
        self.seat = seat
        self._roomy = self.rect.height() > 150
        self._tight = self.rect.height() < 100
        self.make_clickable(Qt.CursorShape.ArrowCursor)
        self.clicked.connect(self._enlarge)
        self.inspected.connect(self._enlarge)

    @property
    def player(self) -> Player:
        return self.snapshot.counted.players[self.seat]

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return snapshot.counted.players[self.seat], self._is_active(snapshot)

    def counter_centre(self, index: int) -> QPointF:
        """Returns the centre of a ribbon's counter, or for -1 that of the tokens, the last."""
        return self.rect.topLeft() + QPointF(
            13 + COUNTER_STEP * (index % 6), HEADER + (10 if self._tight else 13)
        )

    def painting_slot(self, number: int) -> QRectF:
        top = self.rect.top() + HEADER + (22 if self._tight else 28)
        if self._roomy:
            return card_rect(self.rect.left() + 9 + number * 38, top, 31)
        width = min(25, (self.rect.bottom() - 3 - top) * CARD.width() / CARD.height())
        return card_rect(self.rect.left() + 8 + number * 29, top, width)

    def hand_slot(self, index: int) -> QRectF:
        if self._roomy:
            return card_rect(self.rect.left() + 8 + index * 37, self.rect.bottom() - 62, 33)
        return self.painting_slot(0).translated(91 + index * 17, 0)

    def tip(self, point: QPointF) -> str:
        shown = self._thing_at(point)
        if isinstance(shown, Card):
            return current_titles().title([shown])
        if shown:
            return current_titles().title(self.player.paintings[shown.number].stack)
        return "\n".join(descriptions.standing(self.snapshot.counted, self.seat))

    def aim_at(self, point: QPointF) -> object:
        return self._thing_at(point)

    def words(self) -> str:
        hand = "; ".join(descriptions.stack([card]) for card in self.player.hand)
        return descriptions.sentences(
            *descriptions.standing(self.snapshot.counted, self.seat),
            translate("Studio", "%n painting(s)", "", len(self.player.paintings)),
            hand and "{}: {}".format(translate("Spoken", "In hand"), hand),
        )

    def stops(self) -> list[FocusStop]:
        header = QRectF(self.rect.topLeft(), QSizeF(self.rect.width(), HEADER + 26))
        return [FocusStop(self, header, self.words(), acts=False)]

    def draw(self, painter: QPainter) -> None:
        self._draw_header(painter)
        colours = ribbon_colours(len(self.player.ribbons) - 1)
        for index, count in enumerate(self.player.ribbons):
            with saved(painter):
                painter.setOpacity(1 if count else 0.55)
                draw_ribbon(painter, colours[index], self.counter_centre(index), 14)
            _draw_count(painter, self.counter_centre(index), count)
        draw_token(painter, self.counter_centre(-1), 15)
        _draw_count(painter, self.counter_centre(-1), self.player.tokens)
        empty = pen(theme.faded(theme.MIST, 0.35), 0.8, dashed=True)
        for number in range(PAINTINGS_PER_PLAYER):
            slot = self.painting_slot(number)
            if number < len(self.player.paintings):
                draw_framed(painter, slot, self.player.paintings[number], current_titles())
            else:
                box(painter, slot, 0, None, empty)
        for index in range(HAND_LIMIT if self._roomy else 0):
            box(painter, self.hand_slot(index), 2, theme.faded(theme.NIGHT, 0.25))
        for index, card in enumerate(self.player.hand):
            with card_units(painter, self.hand_slot(index)):
                draw_card(painter, card, current_titles(), on_paper=True)
            box(painter, self.hand_slot(index), 1.5, None, pen(theme.SOFT_INK, 0.7))

    def _draw_header(self, painter: QPainter) -> None:
        colour, active = self.snapshot.colour(self.seat), self._is_active(self.snapshot)
        header = QRectF(self.rect.left(), self.rect.top(), self.rect.width(), HEADER)
        box(painter, self.rect, 9, theme.PANEL, pen(colour, 2.5) if active else None)
        if active:
            with saved(painter):
                painter.setClipRect(header, Qt.ClipOperation.IntersectClip)
                box(painter, self.rect, 9, colour)
        name, ink = theme.serif(17, bold=active), theme.INK if active else colour
        room = header.adjusted(9, 1, -46, 0)
        seat = self.snapshot.state.setup.seats[self.seat]
        if seat.rival:
            draw_portrait(painter, QRectF(header.left() + 1, header.top(), 27, 27), seat.rival)
            room.adjust(23, 0, 0, 0)
        if level := seat.computer:
            tag = theme.sans(12)
            text(painter, room, level_name(level), tag, theme.INK if active else theme.MIST, RIGHT)
            room.adjust(0, 0, -text_width(level_name(level), tag) - 6, 0)
        text(painter, room, self.player.name, name, ink, LEFT)
        points, ink = self.snapshot.counted.points(self.seat), theme.INK if active else theme.CREAM
        text(painter, header.adjusted(154, 1, -9, 0), str(points), theme.sans(19, True), ink, RIGHT)

    def _is_active(self, snapshot: TableSnapshot) -> bool:
        return snapshot.actor == self.seat and not snapshot.counted.over

    def _thing_at(self, point: QPointF) -> Card | PaintingPlace | None:
        for index, card in reversed(list(enumerate(self.player.hand))):
            if self.hand_slot(index).contains(point):
                return card
        for number in range(len(self.player.paintings)):
            if self.painting_slot(number).contains(point):
                return PaintingPlace(self.seat, number)
        return None

    def _enlarge(self, point: QPointF) -> None:
        if thing := self._thing_at(point):
            self.enlarge.emit(thing)


def _draw_count(painter: QPainter, beside: QPointF, count: int) -> None:
    rect = around(beside + QPointF(16, 0), 14, 16)
    text(
        painter,
        rect,
        str(count),
        theme.sans(13, bold=bool(count)),
        theme.CREAM if count else theme.MIST,
        LEFT,
    )
