"""Message boxes and file dialogs."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QFileDialog, QInputDialog, QMessageBox, QWidget

from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.message import KunstwerkError
from kunstwerk_qt.ui.language import translate, translated

Answer = QMessageBox.StandardButton


def warn(parent: QWidget, words: str) -> None:
    run(_message_box(parent, QMessageBox.Icon.Warning, words, Answer.Ok))


def report(parent: QWidget, what_failed: str, error: KunstwerkError) -> None:
    warn(parent, f"{what_failed}\n\n{translated(error.message)}")


def write_file(parent: QWidget, path: Path, write: Callable[[Path], None]) -> bool:
    """Says why if it fails."""
    try:
        write(path)
    except KunstwerkError as error:
        report(parent, translate("Files", "“{file}” was not saved.").format(file=path.name), error)
        return False
    return True


def ask_to_save(parent: QWidget) -> Answer:
    question = translate("Files", "Save this game first? Otherwise its latest moves are lost.")
    answers = Answer.Save | Answer.Discard | Answer.Cancel
    return Answer(run(_message_box(parent, QMessageBox.Icon.Question, question, answers)))


def ask_where_to_go_on(parent: QWidget, later: Game, in_file: Game, undoes: bool) -> Game | None:
    """None if it is cancelled."""
    words = translate("Files", "This game was played on after the file was saved.")
    if undoes:
        words += " " + translate("Files", "Going back gives up best scores and achievements.")
    box = _message_box(
        parent, QMessageBox.Icon.Question, words, Answer.Yes | Answer.No | Answer.Cancel
    )
    for answer, label, game in (
        (Answer.Yes, translate("Files", "Go on at move {number}"), later),
        (Answer.No, translate("Files", "Open the file at move {number}"), in_file),
    ):
        box.button(answer).setText(label.format(number=len(game.steps) + 1))
    box.setDefaultButton(Answer.Yes)
    return {Answer.Yes: later, Answer.No: in_file}.get(Answer(run(box)))


def confirm_deletion(parent: QWidget, question: str) -> bool:
    box = _message_box(parent, QMessageBox.Icon.Warning, question, Answer.Yes | Answer.Cancel)
    box.button(Answer.Yes).setText(translate("Studio", "Delete"))
    box.setDefaultButton(Answer.Cancel)
    return run(box) == Answer.Yes


def ask_for_text(parent: QWidget, prompt: str, suggestion: str) -> str:
    """Empty if it is cancelled."""
    dialog = QInputDialog(parent)
    dialog.setWindowTitle("Kunstwerk")
    dialog.setLabelText(prompt)
    dialog.setTextValue(suggestion)
    return dialog.textValue().strip() if run(dialog) else ""


def choose_file_to_open(parent: QWidget, title: str, folder: Path, kinds: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(folder), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _chosen(dialog)


def choose_file_to_save(
    parent: QWidget, title: str, suggestion: Path, kinds: str, suffix: str
) -> Path | None:
    dialog = QFileDialog(parent, title, str(suggestion.parent), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(suggestion.name)
    return _chosen(dialog)


def run(dialog: QDialog) -> int:
    """Shows a dialog until it is answered. It can still be read until the next event loop."""
    result = dialog.exec()
    dialog.deleteLater()
    return result


def _chosen(dialog: QFileDialog) -> Path | None:
    return Path(dialog.selectedFiles()[0]) if run(dialog) else None


def _message_box(
    parent: QWidget, icon: QMessageBox.Icon, words: str, answers: Answer
) -> QMessageBox:
    box = QMessageBox(icon, "Kunstwerk", words, answers, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    for button in box.buttons():
        button.setIcon(QIcon())
    return box
