"""The lobby: who is at a table, and how others get there."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.network.links import KeyLink, Right, host_of
from kunstwerk_qt.network.ticket import Outlook
from kunstwerk_qt.rules.setup import MAX_PLAYERS
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, box, paragraph, pen, text
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.controls.drop_down import DropDown
from kunstwerk_qt.ui.lobby.invitation_card import CARD, InvitationCard
from kunstwerk_qt.ui.lobby.seat_card import SeatCard
from kunstwerk_qt.ui.remote.addresses import LOOPBACK, Address
from kunstwerk_qt.ui.remote.visit import Visit
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.wording import tables
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import translate, translated

HEADING = QRectF(16, 4, 1248, 46)
SEATS = QRectF(12, CARD.top(), 540, 540)
STEP, GAP = 106, 10
NOTE = QRectF(CARD.left(), CARD.bottom() + 8, CARD.width(), SEATS.bottom() - CARD.bottom() - 8)
ADDRESS = QRectF(HEADING.right() - 316, 10, 320, 36)


class LobbyScene(BaseScene):
    """Shows the seats and the invitation, before the game and whenever it is asked for later."""

    closed = Signal()
    call_off_wanted = Signal()
    computer_wanted = Signal(int)  # For that seat.
    link_wanted = Signal(int)
    address_chosen = Signal(str)

    def __init__(self, visit: Visit, addresses: Sequence[Address]) -> None:
        """`addresses` are those that the host can choose from."""
        super().__init__()
        self._visit = visit
        self._seat_link: tuple[str, KeyLink] | None = None  # With whose it is.
        self._names = set(visit.ticket.names)
        self._patience = QTimer(self, singleShot=True, interval=durations.NOBODY_COMES)
        self.add(Drawing(HEADING, self._draw_heading, words=self.heading))
        self.add(Drawing(SEATS, self._draw_panel))
        self.seats = [self.add(SeatCard(_row(n), n, visit)) for n in range(MAX_PLAYERS)]
        self.card = self.add(InvitationCard(self._link, self._card_lines))
        self.add(Drawing(NOTE, self._draw_note, words=lambda: sentences(*self.note())))
        self.address: DropDown[Address] | None = None
        if len(addresses) > 1:
            self._add_addresses(addresses)
        self.call_off = self.add(
            Button(QRectF(16, 606, 220, 40), lambda: translate("Tables", "Call the game off"))
        )
        self.back = self.add(Button(QRectF(1004, 606, 260, 40), self._back_label, bool(visit.game)))
        self.focus.regions = (HEADING, CARD, NOTE, *(card.rect for card in self.seats))

        for number, card in enumerate(self.seats):
            card.to_computer.triggered.connect(partial(self.computer_wanted.emit, number))
            card.to_link.triggered.connect(partial(self.link_wanted.emit, number))
        self.card.copied.connect(
            lambda: self.announce(lambda: translate("Tables", "The link is copied."))
        )
        self.card.other.triggered.connect(lambda: self.show_seat_link(None))
        self.call_off.triggered.connect(self.call_off_wanted)
        self.back.triggered.connect(self.closed)
        if visit.game:  # Before the start, a stray key must not close the table on its guests.
            self.escaped.connect(self.closed)
        self._patience.timeout.connect(self._follow)
        self._patience.start()
        visit.changed.connect(self._follow)
        self._follow()

    def show_seat_link(self, named_link: tuple[str, KeyLink] | None) -> None:
        """Shows a seat's new link in place of the invitation."""
        self._seat_link = named_link
        self._follow()

    def heading(self) -> str:
        if self._visit.gone:
            return translate("Message", "This table is no longer open to you.")
        free = sum(not seat.name for seat in self._visit.report.seats) if self._visit.report else 0
        if not (free or self._visit.game):
            return translate("Message", "Connecting to the table…")
        return tables.lobby_heading(free)

    def note(self) -> list[str]:
        """Returns a heading and its lines: what has gone wrong, what to check, or what is next."""
        visit, ticket = self._visit, self._visit.ticket
        if visit.gone:
            return [translate("Tables", "No longer open"), tables.why_gone()]
        if visit.problem:
            return [
                translated(visit.problem),
                translate("Tables", "The game keeps trying by itself."),
            ]
        if ticket.own_server and host_of(ticket.address) == LOOPBACK:
            return [
                translate("Tables", "Other devices cannot reach this table"),
                translate(
                    "Tables",
                    "Connect this computer to your home network, and choose that address above.",
                ),
            ]
        if self._is_overdue():
            return [
                translate("Tables", "Is nobody arriving?"),
                *tables.what_to_check(ticket.own_server),
            ]
        if not (ticket.keys or ticket.host_key):
            how = translate("Tables", "To play, go back to “Join a table” and take a free seat.")
            return [tables.watching(), *[how] * (not visit.game)]
        if ticket.own_server:
            return [
                translate("Tables", "The table runs on this computer"),
                translate(
                    "Tables",
                    "Your guests can play while you have it open."
                    " If you close it, it waits under Continue.",
                ),
            ]
        return [
            translate("Tables", "Your place is kept"),
            translate(
                "Tables", "You can close the game at any time. The table waits under Continue."
            ),
        ]

    def _is_overdue(self) -> bool:
        """Whether a host has waited long for a guest who has not come."""
        missing = self._visit.away and (self._seat_link or not self._visit.game)
        return bool(self._visit.ticket.host_key and missing and not self._patience.isActive())

    def _add_addresses(self, addresses: Sequence[Address]) -> None:
        def words(own: Address) -> str:
            return " · ".join(
                [own.number, own.interface or translate("Tables", "this computer only")]
            )

        field = self.add(DropDown(ADDRESS, _address_label, words, addresses))
        used = host_of(self._visit.ticket.address)
        field.set_value(next((own for own in addresses if own.number == used), addresses[0]))
        field.changed.connect(lambda: self.address_chosen.emit(field.value.number))
        self.address = field

    def _link(self) -> KeyLink | None:
        ticket = self._visit.ticket
        if self._seat_link:
            return self._seat_link[1]
        usable = ticket.invitation and not self._visit.gone
        return ticket.link(Right.INVITATION, ticket.invitation or "") if usable else None

    def _card_lines(self) -> tuple[str, str]:
        if self._seat_link:
            return translate("Tables", "The new link"), translate(
                "Tables",
                "Send it to {name} alone: whoever has it plays for that seat."
                " The old one no longer works.",
            ).format(name=self._seat_link[0])
        if self._visit.gone:
            return "Kunstwerk", ""
        if not self._link():
            return "Kunstwerk", translate(
                "Tables", "Only the host can invite others to this table."
            )
        if self._visit.game:
            return translate("Tables", "Invitation"), translate(
                "Tables",
                "This code leads each guest back to their seat. Anybody else can watch.",
            )
        return translate("Tables", "Invitation"), translate(
            "Tables",
            "Your guests scan this code with their phones, or open the link in a browser or in"
            " Kunstwerk. The game begins when every seat is taken.",
        )

    def _back_label(self) -> str:
        if self._visit.ticket.outlook is Outlook.YOUR_TURN:
            return translate("Tables", "Your turn")
        if self._visit.game:
            return translate("Results", "Back to the table")
        return (
            translate("Review", "Back")
            if self._visit.gone
            else translate("Tables", "Leave for now")
        )

    def _follow(self) -> None:
        visit = self._visit
        for card in self.seats:
            card.follow()
        for name in set(visit.ticket.names) - self._names if self._names else ():
            self._patience.start()
            self.animator.sound(Effect.TURN)
            self.spoken.emit(translate("Tables", "{name} has arrived.").format(name=name))
        self._names = set(visit.ticket.names)
        self.card.copy.setVisible(self._link() is not None)
        self.card.other.setVisible(bool(self._seat_link and visit.ticket.invitation))
        self.call_off.setVisible(bool(visit.ticket.host_key) and not visit.game)
        self.retranslate()

    def _draw_heading(self, painter: QPainter) -> None:
        line = HEADING.adjusted(0, 0, -ADDRESS.width() - 140, 0)
        text(painter, line, self.heading(), theme.serif(32), theme.PALE_GOLD, LEFT)
        if self.address:
            label = QRectF(ADDRESS.left() - 132, ADDRESS.top(), 122, ADDRESS.height())
            text(painter, label, _address_label(), theme.sans(15), theme.MIST, RIGHT)

    def _draw_panel(self, painter: QPainter) -> None:
        box(painter, SEATS, 12, theme.PANEL)
        seats = len(self._visit.report.seats) if self._visit.report else 0
        if seats < MAX_PLAYERS:
            figures = {4: ("", "snail", "", "piano", "crane"), 3: ("", "piano", "crane")}
            draw_vignette(
                painter,
                _row(seats).united(_row(MAX_PLAYERS - 1)),
                9,
                "terraces",
                figures.get(seats, ("piano", "crane")),
            )

    def _draw_note(self, painter: QPainter) -> None:
        visit, (heading, *lines) = self._visit, self.note()
        urgent = visit.problem or self._is_overdue()
        box(painter, NOTE, 12, theme.PANEL, pen(theme.GOLD, 2) if urgent else None)
        line = QRectF(NOTE.left() + 18, NOTE.top() + 8, NOTE.width() - 36, 34)
        text(painter, line, heading, theme.serif(23), theme.PALE_GOLD, LEFT)
        words = "\n".join(f"•  {own}" if len(lines) > 1 else own for own in lines)
        rest = NOTE.adjusted(18, 48, -18, -8)
        paragraph(painter, rest, words, theme.sans(17), theme.CREAM, LEFT, from_top=True)


def _row(number: int) -> QRectF:
    return QRectF(
        SEATS.left() + GAP, SEATS.top() + GAP + number * STEP, SEATS.width() - 2 * GAP, STEP - GAP
    )


def _address_label() -> str:
    return translate("Tables", "Address")
