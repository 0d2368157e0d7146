"""Gets a ticket: by opening a table, or with a link that somebody has sent."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.message import QT_TRANSLATE_NOOP, KunstwerkError, Message
from kunstwerk_qt.network import trust
from kunstwerk_qt.network.answers import OpenedTable, SeatKey
from kunstwerk_qt.network.links import KeyLink, Right
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.network.requests import NewTable, SeatClaim
from kunstwerk_qt.network.ticket import Ticket
from kunstwerk_qt.network.trust import BadAnswer
from kunstwerk_qt.ui.remote import picture_post
from kunstwerk_qt.ui.remote.calls import Body, Caller, Reply
from kunstwerk_qt.wording.language import listed

EXPECTED = QT_TRANSLATE_NOOP("Message", "The host expects {names}. Please give one of these names.")


class Entrance(QObject):
    """Asks a server for one thing at a time. Nothing is asked again by itself."""

    admitted = Signal(object)  # The Ticket.
    failed = Signal(object)  # The Message.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._caller = Caller(self)
        self._claims: dict[str, str] = {}  # If an answer is lost, the next try gets the same seat.

    def open_table(self, host: KeyLink, wish: NewTable) -> None:
        def ticket(body: bytes) -> Ticket:
            opened = trust.read(body, OpenedTable)
            return Ticket(
                address=host.address,
                table=opened.table,
                keys=dict.fromkeys(filter(None, opened.seats)),
                invitation=KeyLink.read(opened.invite).key,
                host_key=host.key,
            )

        def ask(done: Callable[[Reply], None]) -> None:
            self._caller.call("POST", f"{host.address}/api/tables", host.key, wish, done)

        def supply_pictures(reply: Reply) -> None:
            if reply.failed_with(Refusal.NO_PICTURES):
                picture_post.upload(self._caller, host, wish.pictures, ask_again)
            else:
                receive(reply)

        def ask_again(upload: Reply) -> None:
            if upload.problem:
                receive(upload)
            else:
                ask(receive)

        receive = partial(self._receive, host, ticket)
        self.hang_up()
        ask(supply_pictures)

    def sit_down(self, link: KeyLink, name: str) -> None:
        def ticket(body: bytes) -> Ticket:
            if not (seated := trust.read(body, SeatKey)).key:
                raise BadAnswer(BadAnswer.STRANGE)
            keys: dict[str, int | None] = {seated.key: seated.seat}
            return Ticket(address=link.address, table=link.table, keys=keys, invitation=link.key)

        claim = self._claims.setdefault(str(link), secrets.token_urlsafe(16))
        self._ask("POST", link, f"/{link.table}/seats", SeatClaim(name=name, claim=claim), ticket)

    def enter(self, link: KeyLink) -> None:
        """Goes in with the link's own key: to its seat or, with an invitation, to watch."""

        def ticket(body: bytes) -> Ticket:
            own, seat = Ticket(address=link.address, table=link.table), trust.read_report(body).seat
            if link.right is Right.SEAT:
                own.keys[link.key] = seat
            else:
                own.invitation = link.key
            return own

        self._ask("GET", link, f"/{link.table}", None, ticket)

    def hang_up(self) -> None:
        self._caller.hang_up()

    def _ask(
        self, method: str, link: KeyLink, path: str, body: Body, ticket: Callable[[bytes], Ticket]
    ) -> None:
        self.hang_up()
        url = f"{link.address}/api/tables{path}"
        self._caller.call(method, url, link.key, body, partial(self._receive, link, ticket))

    def _tell_who_is_expected(self, reply: Reply) -> None:
        problem = Message(Refusal.NOT_EXPECTED)
        with suppress(BadAnswer):
            if names := [own.expects for own in trust.read_report(reply.body).seats if own.expects]:
                problem = Message(EXPECTED, {"names": listed(names)})
        self.failed.emit(problem)

    def _receive(self, link: KeyLink, make_ticket: Callable[[bytes], Ticket], reply: Reply) -> None:
        if reply.failed_with(Refusal.NOT_EXPECTED):
            url = f"{link.address}/api/tables/{link.table}"
            self._caller.call("GET", url, link.key, None, self._tell_who_is_expected)
            return
        if reply.problem:
            self.failed.emit(reply.problem)
            return
        try:
            ticket = make_ticket(reply.body)
        except KunstwerkError as error:
            self.failed.emit(error.message)
        else:
            self.admitted.emit(ticket)
