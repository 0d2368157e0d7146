"""Where a user's things are kept."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from kunstwerk_qt.content.own import shelf

Location = QStandardPaths.StandardLocation


@dataclass(frozen=True)
class UserPaths:
    """The user's folders for settings and for data, and the files in them."""

    config: Path
    data: Path

    @classmethod
    def of_user(cls) -> "UserPaths":
        locations = Location.GenericConfigLocation, Location.GenericDataLocation
        return cls(
            *(Path(QStandardPaths.writableLocation(each), "kunstwerk") for each in locations)
        )

    @property
    def settings(self) -> Path:
        return self.config / "settings.json"

    @property
    def records(self) -> Path:
        return self.data / "records.sqlite3"

    @property
    def autosaves(self) -> Path:
        return self.data / "autosaves"

    @property
    def tables(self) -> Path:
        return self.data / "tables"

    @property
    def drawings(self) -> Path:
        return self.data / shelf.FOLDER

    @property
    def backups(self) -> Path:
        """The folder for what a restored backup has replaced."""
        return self.data / "backups"

    @property
    def error_log(self) -> Path:
        return self.data / "errors.log"
