"""Gets people to a hosted table, from its lobby into its game, and on to the rematch."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Qt

from kunstwerk_qt.message import KunstwerkError, Message
from kunstwerk_qt.network.links import KeyLink
from kunstwerk_qt.network.requests import NewTable
from kunstwerk_qt.network.ticket import Outlook, Ticket
from kunstwerk_qt.rules.dealing import Plan
from kunstwerk_qt.storage.records import profiles
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.dialogs.common import Question
from kunstwerk_qt.ui.files import tickets
from kunstwerk_qt.ui.files.table_folder import TableFolder
from kunstwerk_qt.ui.files.tickets import TicketFile
from kunstwerk_qt.ui.lobby.host_actions import HostActions
from kunstwerk_qt.ui.lobby.join_scene import JoinScene
from kunstwerk_qt.ui.lobby.lobby_scene import LobbyScene
from kunstwerk_qt.ui.lobby.opening_scene import OpeningScene
from kunstwerk_qt.ui.play.hosted_game import HostedGame
from kunstwerk_qt.ui.play.room_game import RoomGame
from kunstwerk_qt.ui.remote import addresses
from kunstwerk_qt.ui.remote.entrance import Entrance
from kunstwerk_qt.ui.remote.outbox import Errand
from kunstwerk_qt.ui.remote.remote_match import RemoteMatch
from kunstwerk_qt.ui.remote.visit import Visit
from kunstwerk_qt.ui.shell.tables.front import Front
from kunstwerk_qt.ui.shell.tables.hosting import Hosting
from kunstwerk_qt.wording.language import listed, translate, translated
from kunstwerk_qt.wording.with_qt.translators import in_alphabet

WATCHED = (Outlook.OVER, Outlook.REMATCH, Outlook.GONE)
QUEUED = Qt.ConnectionType.QueuedConnection


class HostedTables(QObject):
    """Owns the window's visit to a hosted table, and shows the lobby or the game as it requires."""

    def __init__(self, folder: TableFolder, front: Front, parent: QObject) -> None:
        super().__init__(parent)
        self._folder, self._front, self._context = folder, front, front.context()
        self.visit: Visit | None = None
        self._game: HostedGame | None = None
        self._wants_rematch = False
        self.hosting = Hosting(folder, self._context.preferences, self)
        self.hosting.opened.connect(self._begin)
        self.hosting.moved.connect(self._follow_server)
        self.hosting.failed.connect(self._give_up)

    def host(self, plan: Plan, pictures: list[str], server_link: str) -> None:
        """Opens a table on that server, or with no link on this computer."""
        if server_link:
            self._open_on(KeyLink.read(server_link), NewTable.of(plan, pictures))
        elif self._front.vacate():
            self._folder.remember_server_link("")
            self._front.show(scene := OpeningScene(here=True))
            scene.closed.connect(self._front.show_title)
            self.hosting.open(NewTable.of(plan, pictures))

    def join(self) -> None:
        context = self._context
        known = in_alphabet(context.records.read(profiles.names) or [])
        scene = JoinScene(context.preferences.values.painter, known, self._return_by)

        def go_in(ticket: Ticket) -> None:
            if ticket.keys and scene.name.isVisible():
                context.preferences.remember(last_painter=scene.name.text.strip())
            self._enter(ticket)

        scene.entrance.admitted.connect(go_in)
        scene.closed.connect(self._front.overlay.close)
        self._front.overlay.open(scene)

    def resume(self, path: Path, address: str | None = None) -> None:
        file, window = TicketFile(path), self._context.window
        if not file.claim():
            common.warn(window, translate("Files", "This game is open in another window."))
        elif not (ticket := file.read()):
            file.release()
            common.warn(
                window, translate("Files", "“{file}” cannot be opened.").format(file=path.name)
            )
        elif self._front.vacate():
            ticket.address = address or ticket.address
            if ticket.own_server:
                self.hosting.reopen(ticket)
            self._begin(ticket, file)
        else:
            file.release()

    def may_leave(self) -> bool:
        """Asks first if leaving would end the server under guests who are playing."""
        visit = self.visit
        if not (visit and visit.report and visit.in_touch and visit.ticket.own_server):
            return True
        seats = enumerate(visit.report.seats)
        guests = [
            own.name for n, own in seats if own.name and own.present and n not in visit.ticket.seats
        ]
        if not guests or (visit.game and visit.game.game.state.over):
            return True
        words = translate(
            "Tables", "Close the table? {names} will have to wait until you continue it."
        )
        label = translate("Tables", "Close the table")
        return (
            Question(self._context.window, words.format(names=listed(guests)), label).answer() == 0
        )

    def leave(self, keep_ticket: bool = True) -> None:
        """Ends the visit and this computer's server. A watcher keeps no ticket beyond the end."""
        ticket = self.visit and self.visit.ticket
        watched = ticket and not (ticket.keys or ticket.host_key) and ticket.outlook in WATCHED
        self._end_visit(keep_ticket and not watched)
        self.hosting.stop()

    def shut_down(self) -> None:
        self.leave()
        self.hosting.server.shut_down()

    def _open_on(self, server: KeyLink, wish: NewTable) -> None:
        """Asks the server first, so that its refusal leaves the open game as it is."""

        def tell(problem: Message) -> None:
            self._front.overlay.close()
            self._warn(problem, translate("Message", "Check the server’s link under More options."))

        entrance = Entrance(scene := OpeningScene(here=False))
        entrance.admitted.connect(lambda _: self._folder.remember_server_link(str(server)))
        entrance.admitted.connect(self._enter)
        entrance.failed.connect(tell)
        scene.closed.connect(self._front.overlay.close)
        self._front.overlay.open(scene)
        entrance.open_table(server, wish)

    def _enter(self, ticket: Ticket) -> None:
        file = TicketFile(self._folder.new_ticket(ticket.table))
        if self._front.vacate():
            tickets.drop_those_replaced_by(ticket, self._folder)
            self._begin(ticket, file)
        else:  # The seat is taken, so it has to wait under Continue.
            self._front.overlay.close()
            with suppress(KunstwerkError):
                file.write(ticket)
            file.release()

    def _ask_for_rematch(self) -> None:
        visit = self.visit
        assert visit
        if not (visit.report and visit.report.rematch):
            if self._game and (held_up := self._game.model.local_seats.held_up):
                self._context.view.announce(translated(held_up))
                return
            visit.outbox.send(Errand("POST", "/rematch", visit.ticket.key))
        self._wants_rematch = True
        self._follow()

    def _return_by(self, link: KeyLink) -> bool:
        """Resumes the table that a link leads to, if the player has a seat there already."""
        if path := tickets.seated_by(link, self._folder):
            self.resume(path, link.address)
        return path is not None

    def _begin(self, ticket: Ticket, file: TicketFile | None = None) -> None:
        file = file or TicketFile(self._folder.new_ticket(ticket.table))
        visit = self.visit = Visit(ticket, file, self)
        visit.changed.connect(self._follow, QUEUED)
        visit.refused.connect(self._tell_of_refusal)
        visit.not_saved.connect(self._tell_of_unsaved_ticket, QUEUED)
        visit.save()
        self._show_anew()
        if self.hosting.server.link or not ticket.own_server:
            visit.connect_anew()

    def _end_visit(self, keep_ticket: bool) -> None:
        if self._game:
            self._game.match.keep()
            self._game.match.stop()
        if self.visit:
            self.visit.close(keep_ticket)
        self.visit, self._game, self._wants_rematch = None, None, False

    def _follow(self) -> None:
        if not (visit := self.visit):
            return
        if self._wants_rematch and visit.report and visit.report.rematch:
            ticket = visit.ticket.for_rematch(visit.report.rematch)
            game = self._game
            done = (
                game
                and game.match.status.kept_by_records
                and not game.navigator.shared_vote.under_way
            )
            self._end_visit(keep_ticket=bool(ticket.keys and not done))
            self._begin(ticket)
        elif visit.game and not self._game:
            self._show_anew()

    def _show_anew(self) -> None:
        if not (visit := self.visit):
            return
        if self._game:
            self._game.match.stop()
        self._game = None
        if not visit.game:
            self._front.show(self._lobby(visit, self._front.show_title))
            return
        kind = RoomGame if visit.ticket.host_key and not visit.ticket.keys else HostedGame
        game = self._game = kind(RemoteMatch(visit, visit.game), self._context, self)
        game.match.replaced.connect(self._show_anew, QUEUED)
        game.rematch_wanted.connect(self._ask_for_rematch)
        game.lobby_wanted.connect(self._show_seats)
        self._front.show(game)
        game.match.keep()

    def _show_seats(self) -> None:
        if self.visit:
            self._front.overlay.open(self._lobby(self.visit, self._front.overlay.close))

    def _lobby(self, visit: Visit, close: Callable[[], None]) -> LobbyScene:
        lobby = LobbyScene(visit, addresses.of_this_computer() if visit.ticket.own_server else ())
        lobby.closed.connect(close)
        lobby.address_chosen.connect(lambda host: self.hosting.move_to(host, visit.ticket))
        HostActions(visit, lobby, self._context.window).called_off.connect(self._call_off)
        return lobby

    def _call_off(self) -> None:
        self.leave(keep_ticket=False)
        self._front.show_title()

    def _follow_server(self, host: KeyLink) -> None:
        if self.visit:
            self.visit.ticket.address, self.visit.ticket.host_key = host.address, host.key
            self.visit.save()
            self.visit.connect_anew()

    def _give_up(self, problem: Message) -> None:
        self._front.show_title()
        self._warn(problem)

    def _warn(self, problem: Message, advice: str = "") -> None:
        words = translate("Tables", "The table cannot be opened.")
        common.warn(self._context.window, f"{words}\n\n{translated(problem)} {advice}".strip())

    def _tell_of_refusal(self, problem: Message) -> None:
        self._wants_rematch = False
        self._context.view.announce(translated(problem))

    def _tell_of_unsaved_ticket(self, error: KunstwerkError) -> None:
        words = translate(
            "Tables", "Your place cannot be saved. If you close the game, you will need a new link."
        )
        common.report(self._context.window, words, error)
