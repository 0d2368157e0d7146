"""The settings, as the window uses them."""

import logging
import os
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Signal

from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.storage.settings import Settings, SettingsFile

Location = QStandardPaths.StandardLocation
RECENT_FILES = 8


class Preferences(QObject):
    """Holds the settings for the window, saves each change and signals it."""

    changed = Signal()
    restored = Signal()  # After a backup is restored, any setting may have changed.

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._file = SettingsFile(path)

    @property
    def values(self) -> Settings:
        return self._file.values

    @property
    def games_folder(self) -> Path:
        return _existing(self.values.games_folder, Location.DocumentsLocation)

    @property
    def pictures_folder(self) -> Path:
        return _existing(self.values.pictures_folder, Location.PicturesLocation)

    @property
    def photos_folder(self) -> Path:
        return _existing(self.values.photos_folder, Location.PicturesLocation)

    @property
    def recent_files(self) -> dict[Path, str | None]:
        """The recent files of all windows, newest first, each with its game's identity."""
        stored = self._file.stored()
        return {Path(name): stored.recent_ids.get(name) for name in stored.recent_files}

    def remember_file(self, path: Path, identity: str) -> None:
        others = {own: game for own, game in self.recent_files.items() if own != path}
        self._list_files({path: identity} | others, games_folder=str(path.parent))

    def forget_files_of(self, identity: str) -> None:
        if identity in (files := self.recent_files).values():
            self._list_files({path: game for path, game in files.items() if game != identity})

    def remember(self, **changes: object) -> None:
        """Changes settings. One that cannot be stored still holds for this run."""
        try:
            self._file.change(**changes)
        except FileError as error:
            logging.getLogger(__name__).warning("The settings were not saved: %s", error)
        self.changed.emit()

    def portable(self) -> dict[str, object]:
        return self._file.portable()

    def restore(self, portable: Mapping[str, object]) -> None:
        """Takes over a backup's settings. Raises FileError."""
        self._file.restore(portable)
        self.changed.emit()
        self.restored.emit()

    def _list_files(self, files: Mapping[Path, str | None], **changes: object) -> None:
        listed = {str(path): game for path, game in list(files.items())[:RECENT_FILES]}
        known = {name: game for name, game in listed.items() if game}
        self.remember(recent_files=tuple(listed), recent_ids=known, **changes)


def _existing(remembered: str | None, usual: Location) -> Path:
    folders = filter(None, (remembered, QStandardPaths.writableLocation(usual)))
    readable = (
        Path(folder) for folder in folders if "\0" not in folder and os.access(folder, os.R_OK)
    )
    return next(readable, Path.home())
