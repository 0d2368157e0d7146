"""Writes a game's file, and asks whatever that needs. None means that nothing was written."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from kunstwerk_qt.storage import disk, game_file
from kunstwerk_qt.storage.file_names import safe_stem
from kunstwerk_qt.storage.saved_game import SUFFIX, SavedGame
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.dialogs.common import Question
from kunstwerk_qt.ui.files.linked_file import LinkedFile
from kunstwerk_qt.wording.language import translate


def save_again(window: QWidget, saved: SavedGame, file: LinkedFile) -> LinkedFile | None:
    if not file.has_changed_on_disk():
        return save_to(window, saved, file.path)
    words = translate("Files", "“{file}” has changed since it was opened or saved here.")
    answer = Question(
        window,
        words.format(file=file.path.name),
        translate("Files", "Save under another name…"),
        translate("Files", "Replace it"),
        safe=0,
    ).answer()
    if answer == 0:
        return save_as(window, saved, new_path(saved, file.path.parent))
    return save_to(window, saved, file.path) if answer == 1 else None


def save_as(window: QWidget, saved: SavedGame, suggestion: Path) -> LinkedFile | None:
    title = translate("Files", "Save the game")
    path = common.choose_file_to_save(window, title, suggestion, name_filters(), SUFFIX)
    return save_to(window, saved, path) if path else None


def save_to(window: QWidget, saved: SavedGame, path: Path) -> LinkedFile | None:
    if not game_file.has_room_for_unknown_fields(saved):
        words = translate("Files", "With its notes, the file would be larger than 1 MiB.")
        if Question(window, words, translate("Files", "Save without them")).answer() is None:
            return None
    file = LinkedFile(path, game_file.to_bytes(saved), saved)
    return file if common.write_file(window, path, file.content) else None


def new_path(saved: SavedGame, folder: Path) -> Path:
    return disk.free_path(folder, safe_stem(*saved.game.setup.names), SUFFIX)


def name_filters() -> str:
    return translate("Files", "Kunstwerk games (*.json *.JSON);;All files (*)")
