"""Writes all paintings of a game as files, for the command line."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.storage import disk
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.export.encoding import png
from kunstwerk_qt.ui.export.poster import exhibits, poster
from kunstwerk_qt.wording import startup
from kunstwerk_qt.wording.with_qt.translators import Translators


def export_paintings(
    saved: SavedGame, folder: Path, language: str | None, swatches: bool
) -> Iterator[Path]:
    """Writes each painting into `folder` as a new PNG file, and yields its path."""
    _application = QGuiApplication.instance() or QGuiApplication([])
    if not theme.can_write():
        raise KunstwerkError(startup.NO_FONT)
    translators = Translators()
    translators.switch_to(language)
    try:
        disk.make_folder(folder)
        for exhibit in exhibits(saved).values():
            yield disk.write_new(folder, exhibit.file_stem, ".png", png(poster(exhibit, swatches)))
    finally:
        translators.remove()
