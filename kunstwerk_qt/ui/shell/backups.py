"""“Back up…” and “Restore…”, with their questions and messages."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from PySide6.QtWidgets import QWidget

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.storage import backup, disk
from kunstwerk_qt.storage.backup import SUFFIX, Backup, Holdings
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.dialogs.common import Question
from kunstwerk_qt.ui.files.autosave_folder import AutosaveFolder
from kunstwerk_qt.ui.services import today
from kunstwerk_qt.ui.services.paths import UserPaths
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.wording.language import listed, translate, translated
from kunstwerk_qt.wording.with_qt import dates
from kunstwerk_qt.wording.with_qt.translators import in_alphabet

NAMES_LISTED = 6


@dataclass(frozen=True)
class Backups:
    """Writes all that the game stores for a user to one file, or restores it from there."""

    paths: UserPaths
    preferences: Preferences
    records: RecordsService
    autosaves: AutosaveFolder
    window: QWidget

    def back_up(self) -> bool:
        """Asks for a file and writes a backup to it. Returns whether one was written."""
        title = translate("Backup", "Back up records, unfinished games, own cards and settings")
        usual = disk.free_path(self.preferences.games_folder, _dated("Kunstwerk"), SUFFIX)
        if not (path := common.choose_file_to_save(self.window, title, usual, _kinds(), SUFFIX)):
            return False
        try:
            disk.write_atomically(path, self._everything())
        except KunstwerkError as error:
            common.report(self.window, translate("Backup", "No backup was made."), error)
            return False
        return True

    def restore(self, close_game: Callable[[], bool], show_anew: Callable[[], None]) -> None:
        """Asks for a backup and restores it, once it is checked and the present state is kept."""
        title, folder = translate("Backup", "Restore a backup"), self.preferences.games_folder
        if not (path := common.choose_file_to_open(self.window, title, folder, _kinds())):
            return
        nothing = translate("Backup", "Nothing was restored.")
        try:
            chosen, holdings = backup.load(path)
            if not (self._agrees(chosen, holdings) and close_game()):
                return
            if self.autosaves.is_any_open():
                reason = translate("Backup", "Close the game in the other window first.")
                common.warn(self.window, f"{nothing}\n\n{reason}")
                return
            disk.make_folder(self.paths.backups)
            name = _dated(translate("Backup", "Before restoring"))
            kept = disk.write_new(self.paths.backups, name, SUFFIX, self._everything())
        except KunstwerkError as error:
            common.report(self.window, nothing, error)
            return
        failure = self._replace_with(chosen)
        show_anew()
        self._tell_outcome(failure, kept)

    def _everything(self) -> bytes:
        games, settings = backup.games_in(self.paths.data), self.preferences.portable()
        records, drawings = self.records.database.content(), backup.drawings_in(self.paths.data)
        return backup.to_bytes(Backup(datetime.now(UTC), records, settings, games, drawings))

    def _agrees(self, chosen: Backup, holdings: Holdings) -> bool:
        names = in_alphabet(holdings.profiles)
        if len(names) > NAMES_LISTED:
            more = translate("Backup", "%n more", "", len(names) - NAMES_LISTED + 1)
            names[NAMES_LISTED - 1 :] = [more]
        games = translate("Studio", "%n game(s)", "", holdings.games)
        question = translate("Backup", "Restore the backup of {day}?")
        paragraphs = (
            question.format(day=dates.day(chosen.made.astimezone().date())),
            f"{listed(names)}: {games}" if names else games,
            translate(
                "Backup",
                "It replaces the records, unfinished games, own cards and settings on this"
                " computer. A copy of those is kept.",
            ),
        )
        label = translate("Backup", "Restore")
        return Question(self.window, "\n\n".join(paragraphs), label).answer() == 0

    def _replace_with(self, chosen: Backup) -> KunstwerkError | None:
        try:
            backup.replace_drawings(self.paths.data, chosen.drawings)
            self.records.database.replace(chosen.records)
            backup.replace_games(self.paths.data, chosen.games)
            self.preferences.restore(chosen.settings)
        except KunstwerkError as error:
            return error
        finally:
            self.records.take_up_backlog()
        return None

    def _tell_outcome(self, failure: KunstwerkError | None, kept: Path) -> None:
        outcome = translate("Backup", "The backup is restored.")
        if failure:
            outcome = translate("Backup", "The backup could not be restored in full.")
            outcome += f" {translated(failure.message)}"
        where = translate("Backup", "What was here before is kept as:")
        common.warn(self.window, f"{outcome}\n\n{where}\n{kept}")


def _dated(name: str) -> str:
    return f"{name} {today.current().isoformat()}"


def _kinds() -> str:
    return translate("Backup", "Kunstwerk backups (*.kunstwerk-backup);;All files (*)")
