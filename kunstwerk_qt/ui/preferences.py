"""The settings, as the window uses them."""

import logging
import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.storage.settings import Settings, SettingsFile

Location = QStandardPaths.StandardLocation


def settings_path() -> Path:
    folder = QStandardPaths.writableLocation(Location.GenericConfigLocation)
    return Path(folder) / "kunstwerk" / "settings.json"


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

    def remember(self, **changes: object) -> None:
        """A setting that cannot be stored still holds for this run, and play goes on."""
        try:
            self._file.change(**changes)
        except FileError as error:
            logging.getLogger(__name__).warning("The settings were not saved: %s", error)


def _existing(remembered: str | None, usual: Location) -> Path:
    folders = filter(None, (remembered, QStandardPaths.writableLocation(usual)))
    return next((Path(folder) for folder in folders if os.access(folder, os.R_OK)), Path.home())
