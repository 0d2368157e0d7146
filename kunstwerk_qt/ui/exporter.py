"""Saves and copies pictures at the player's request."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from kunstwerk_qt.storage import disk
from kunstwerk_qt.storage.file_names import safe_stem
from kunstwerk_qt.storage.game_file import SavedGame
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.export.encoding import catalogue_pdf, png
from kunstwerk_qt.ui.export.poster import Exhibit, poster
from kunstwerk_qt.ui.export.wall import wall_picture
from kunstwerk_qt.ui.language import translate
from kunstwerk_qt.ui.preferences import Preferences


class Exporter(QObject):
    done = Signal(str)  # A sentence that says so.

    def __init__(self, preferences: Preferences, window: QWidget, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences, self._window = preferences, window

    def copy_painting(self, exhibit: Exhibit, swatches: bool) -> None:
        QGuiApplication.clipboard().setImage(poster(exhibit, swatches))
        self.done.emit(translate("Export", "The picture is on the clipboard."))

    def save_painting(self, exhibit: Exhibit, swatches: bool) -> None:
        self._save(exhibit.file_stem, ".png", lambda: png(poster(exhibit, swatches)))

    def save_exhibition(self, saved: SavedGame) -> None:
        self._save(_exhibition_stem(saved), ".png", lambda: png(wall_picture(saved)))

    def save_catalogue(self, saved: SavedGame) -> None:
        self._save(_exhibition_stem(saved), ".pdf", lambda: catalogue_pdf(saved))

    def _save(self, stem: str, suffix: str, render: Callable[[], bytes]) -> None:
        kinds = {
            ".png": translate("Export", "PNG pictures (*.png)"),
            ".pdf": translate("Export", "PDF documents (*.pdf)"),
        }[suffix]
        suggestion = disk.free_path(self._preferences.pictures_folder, stem, suffix)
        title = translate("Export", "Export")
        path = common.choose_file_to_save(self._window, title, suggestion, kinds, suffix)
        if path and common.write_file(
            self._window, path, lambda to: disk.write_atomically(to, render())
        ):
            self._preferences.remember(pictures_folder=str(path.parent))
            self.done.emit(translate("Export", "Saved as “{file}”.").format(file=path.name))


def _exhibition_stem(saved: SavedGame) -> str:
    names = (seat.name for seat in saved.game.setup.seats)
    return safe_stem(translate("Results", "Exhibition"), *names)
