"""One seat in the lobby."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.network.answers import SeatReport
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, around, box, grown, pen, shadow, text
from kunstwerk_qt.ui.art.pieces import draw_portrait
from kunstwerk_qt.ui.controls.option_buttons import Pill
from kunstwerk_qt.ui.remote.visit import Visit
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording import play, solo
from kunstwerk_qt.wording.advice import level_name
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import translate

BAND, ACTIONS = 70, 186


class SeatCard(Item):
    """Says who has a seat and whether they are here. The host can hand the seat on from it."""

    def __init__(self, rect: QRectF, number: int, visit: Visit) -> None:
        super().__init__(rect, overhang=6)
        self._number, self._visit = number, visit
        upper = QRectF(rect.right() - ACTIONS - 10, rect.center().y() - 34, ACTIONS, 31)
        self.to_link = Pill(upper, self._link_label)
        self.to_computer = Pill(
            upper.translated(0, 37), lambda: translate("Tables", "Let a computer play")
        )
        for pill in (self.to_link, self.to_computer):
            pill.setParentItem(self)
            pill.about = self._name

    @property
    def seat(self) -> SeatReport:
        assert self._visit.report
        return self._visit.report.seats[self._number]

    def follow(self) -> None:
        visit = self._visit
        self.setVisible(self._number < len(visit.report.seats if visit.report else ()))
        if not self.isVisible():
            return
        seat, over = self.seat, visit.game and visit.game.game.state.over
        hosting = bool(visit.ticket.host_key) and visit.in_touch
        guests = self._number not in visit.ticket.seats and (seat.stand_in or not seat.computer)
        self.to_link.setVisible(hosting and guests and bool(seat.name))
        self.to_computer.setVisible(hosting and guests and not (seat.computer or over))
        both = self.to_link.isVisible() and self.to_computer.isVisible()
        self.to_link.setY(0 if both else 18)
        self.to_computer.setY(0 if both else -18)

    def words(self) -> str:
        return sentences(self._name(), self._line())

    def draw(self, painter: QPainter) -> None:
        seat, band = (
            self.seat,
            grown(QRectF(self.rect.left(), self.rect.top(), BAND, self.rect.height()), -6),
        )
        assert self._visit.report
        seats = [Seat("", colour=own.colour) for own in self._visit.report.seats]
        colour = theme.seat_colour(seats, self._number)
        shadow(painter, self.rect, 9, 3)
        box(painter, self.rect, 9, theme.PAPER)
        if seat.name:
            box(painter, band, 7, colour)
        else:
            box(painter, band, 7, None, pen(colour.darker(150), 2, dashed=True))
        if seat.rival:
            draw_portrait(painter, around(band.center(), BAND - 4, BAND - 4), seat.rival)
        else:
            initial = play.initial(seat.name) if seat.name else "?"
            text(
                painter,
                band,
                initial,
                theme.serif(34, True),
                theme.INK if seat.name else theme.SOFT_INK,
            )
        acts = self.to_link.isVisible() or self.to_computer.isVisible()
        width = self.rect.width() - BAND - 20 - (ACTIONS + 8) * acts
        line = QRectF(band.right() + 14, self.rect.center().y() - 32, width, 36)
        text(
            painter,
            line,
            self._name(),
            theme.serif(26),
            theme.INK if seat.name else theme.SOFT_INK,
            LEFT,
        )
        line.setRect(line.left(), line.bottom(), width, 26)
        ink = theme.WINE if seat.name and self._number in self._visit.away else theme.SOFT_INK
        text(painter, line, self._line(), theme.sans(16), ink, LEFT)

    def _name(self) -> str:
        return self.seat.name or self.seat.expects or translate("Tables", "Free seat")

    def _line(self) -> str:
        points = self.seat.head_start
        return play.side_by_side([self._whereabouts(), solo.head_start(points) if points else ""])

    def _whereabouts(self) -> str:
        seat = self.seat
        if seat.computer:
            standing_in = translate("Tables", "A computer has taken over")
            return standing_in if seat.stand_in else level_name(seat.computer, seat.strength)
        if not seat.name:
            expected = translate("Tables", "Not here yet")
            return expected if seat.expects else translate("Tables", "Waiting for a guest…")
        if self._number in self._visit.ticket.seats:
            return translate("Tables", "At this screen")
        if not self._visit.in_touch:
            return translate("Tables", "On another device")
        return translate("Tables", "✓ Here") if seat.present else translate("Tables", "Away")

    def _link_label(self) -> str:
        if self._visit.game:
            return translate("Tables", "New link")
        return translate("Tables", "Free the seat")
