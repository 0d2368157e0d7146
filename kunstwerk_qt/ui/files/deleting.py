"""Deletes an unfinished game, and asks or tells whatever that needs."""

from PySide6.QtWidgets import QWidget

from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.files.autosave_folder import AutosaveFile
from kunstwerk_qt.ui.files.recent import RecentGame
from kunstwerk_qt.wording.language import translate


def ask_and_delete(game: RecentGame, parent: QWidget) -> bool:
    question = translate("Files", "Delete the unfinished game “{name}” for good?")
    agreed = common.confirm_deletion(parent, question.format(name=game.name()))
    return agreed and delete(game, parent)


def delete(game: RecentGame, parent: QWidget) -> bool:
    """Deletes the game. If another window has it, it says so and returns False."""
    if free := (autosave_file := AutosaveFile(game.path)).claim():
        autosave_file.delete()
    else:
        common.warn(parent, translate("Files", "This game is open in another window."))
    return free
