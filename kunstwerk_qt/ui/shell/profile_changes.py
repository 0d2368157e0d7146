"""Follows up outside the records when a profile is renamed or deleted, in any window."""

from PySide6.QtCore import QObject, Qt, Signal

from kunstwerk_qt.storage.records.folding import plain_name
from kunstwerk_qt.ui.files.autosave_folder import AutosaveFile, AutosaveFolder, identity_of
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.shell.overlay import Overlay


class ProfileChanges(QObject):
    """Keeps the remembered names and the autosaves in step with the profiles."""

    # It is emitted after a change, once no overlay hides the title screen or the game. It brings
    # the ids of the unfinished games all of whose people have been deleted.
    to_be_shown = Signal(object)

    def __init__(
        self,
        records: RecordsService,
        preferences: Preferences,
        autosaves: AutosaveFolder,
        overlay: Overlay,
    ) -> None:
        super().__init__(records)
        self._preferences, self._autosaves = preferences, autosaves
        self._records, self._overlay = records, overlay
        self._abandoned: set[str] | None = None  # None while there is nothing to show.
        records.renamed.connect(self._replace_remembered_name)
        records.renamed.connect(self._delete_abandoned_games)
        # Queued, as a change may be noticed in the middle of a move.
        records.renamed.connect(self._show, Qt.ConnectionType.QueuedConnection)
        overlay.changed.connect(self._show)

    def _replace_remembered_name(self, old: str, new: str) -> None:
        """Changes the name in the settings, or the next game would bring the old one back."""

        def current(name: str) -> str:
            return new if plain_name(name) == old else name

        values = self._preferences.values
        names = tuple(seat.name if seat.computer else current(seat.name) for seat in values.seats)
        now: dict[str, object] = {"names": names, "last_painter": current(values.last_painter)}
        for field in ("declined_help", "head_starts"):
            by_name = getattr(values, field).items()
            now[field] = {current(name): choice for name, choice in by_name if current(name)}
        if any(getattr(values, field) != value for field, value in now.items()):
            self._preferences.remember(**now)

    def _delete_abandoned_games(self) -> None:
        from kunstwerk_qt.storage.records import sittings  # Late, for a quick launch.

        self._abandoned = self._records.read(sittings.abandoned_games) or set()
        for path in self._autosaves.waiting():
            if identity_of(path.name) in self._abandoned and (file := AutosaveFile(path)).claim():
                file.delete()

    def _show(self) -> None:
        if self._abandoned is not None and not self._overlay.scene:
            abandoned, self._abandoned = self._abandoned, None
            self.to_be_shown.emit(abandoned)
