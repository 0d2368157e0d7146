"""Tells a card set and a photo from a game, when a file is dropped or named at the start."""

from pathlib import Path

from kunstwerk_qt.storage.file_names import CARD_SET_SUFFIX, PICTURE_SUFFIXES
from kunstwerk_qt.ui.files.document import Document
from kunstwerk_qt.ui.shell.progress_screens import ProgressScreens


def open_by_name(path: Path, document: Document, screens: ProgressScreens) -> None:
    name = path.name.lower()
    if name.endswith((CARD_SET_SUFFIX, ".zip")):  # Some messengers add that to a set's name.
        screens.show_own_cards().keeper.open_file(path)
    elif name.endswith(PICTURE_SUFFIXES) or (screens.card_editor and not name.endswith(".json")):
        screens.show_own_cards().take_photo(path)
    else:
        document.open(path)
