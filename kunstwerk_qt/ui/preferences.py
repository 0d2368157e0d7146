"""The settings, as the window uses them."""

import logging
import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.storage.settings import Settings, SettingsFile

Location = QStandardPaths.StandardLocation
RECENT_FILES = 8


class Preferences:
    def __init__(self, path: Path) -> None:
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
    def recent_files(self) -> list[Path]:
        """With those of other windows."""
        return [Path(name) for name in self._file.stored().recent_files]

    def remember_file(self, path: Path) -> None:
        recent = list(dict.fromkeys([path, *self.recent_files]))[:RECENT_FILES]
        self.remember(games_folder=str(path.parent), recent_files=tuple(map(str, recent)))

    def remember(self, **changes: object) -> None:
        """A setting that cannot be stored still holds for this run, and play goes on."""
        try:
            self._file.change(**changes)
        except FileError as error:
            logging.getLogger(__name__).warning("The settings were not saved: %s", error)


def _existing(remembered: str | None, usual: Location) -> Path:
    folders = filter(None, (remembered, QStandardPaths.writableLocation(usual)))
    readable = (
        Path(folder) for folder in folders if "\0" not in folder and os.access(folder, os.R_OK)
    )
    return next(readable, Path.home())
