"""The controller's side of hosted tables. It loads the rest only for somebody who has one."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.ui.files.recent import RecentGame
from kunstwerk_qt.ui.files.table_folder import TableFolder
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.ui.shell.tables.front import Front

if TYPE_CHECKING:
    from kunstwerk_qt.ui.shell.tables.hosted_tables import HostedTables


class Gateway(QObject):
    """Lists the waiting tables, and makes the HostedTables when they are first asked for."""

    def __init__(
        self, folder: Path, front: Front, records: RecordsService, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.folder, self._front, self._records = TableFolder(folder), front, records
        records.renamed.connect(self._follow_profile)

    @cached_property
    def hosted(self) -> "HostedTables":
        from kunstwerk_qt.ui.shell.tables.hosted_tables import HostedTables

        return HostedTables(self.folder, self._front, self)

    def among(self, games: list[RecentGame]) -> list[RecentGame]:
        """Returns the games that can be continued, with the waiting tables."""
        if not (paths := self.folder.waiting()):
            return games
        from kunstwerk_qt.ui.files import tickets

        return tickets.among(games, [tickets.WaitingTable(p, self._records, True) for p in paths])

    def look_out_from(self, title: BaseScene, games: list[RecentGame]) -> None:
        """Keeps the title screen's tables up to date, from its first frame to its end."""
        if any(game.hosted for game in games):
            QTimer.singleShot(durations.STAGGER, title, partial(self._post_lookout, title, games))

    def join(self) -> None:
        self.hosted.join()

    def may_leave(self) -> bool:
        return "hosted" not in vars(self) or self.hosted.may_leave()

    def leave(self) -> None:
        if "hosted" in vars(self):
            self.hosted.leave()

    def shut_down(self) -> None:
        if "hosted" in vars(self):
            self.hosted.shut_down()

    def _follow_profile(self, old: str, new: str) -> None:
        if "hosted" in vars(self) and (visit := self.hosted.visit):
            visit.ticket.follow_profile(old, new)
            visit.save()
        if self.folder.waiting():
            from kunstwerk_qt.ui.files import tickets

            tickets.follow_profile(old, new, self.folder)

    def _post_lookout(self, title: BaseScene, games: list[RecentGame]) -> None:
        from kunstwerk_qt.ui.remote.lookout import Lookout

        lookout = Lookout(games, title)
        lookout.changed.connect(title.retranslate)
        lookout.called.connect(self._call)

    def _call(self) -> None:
        context = self._front.context()
        QApplication.alert(context.window)
        context.view.sounded.emit(Effect.TURN)
