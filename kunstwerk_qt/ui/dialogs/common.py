"""Message boxes and file dialogs."""

import os
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QDialog,
    QFileDialog,
    QInputDialog,
    QLineEdit,
    QMessageBox,
    QScroller,
    QWidget,
)

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.progress.aids import Stake
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.storage import disk
from kunstwerk_qt.storage.file_names import with_suffix
from kunstwerk_qt.ui.dialogs.cloth import lay_on_cloth, seal
from kunstwerk_qt.wording import solo
from kunstwerk_qt.wording.language import translate, translated

Answer = QMessageBox.StandardButton
SEAL_SIZE = 48


def warn(parent: QWidget, words: str) -> None:
    run(_MessageBox(parent, "!", words, Answer.Ok))


def report(parent: QWidget, what_failed: str, error: KunstwerkError) -> None:
    warn(parent, f"{what_failed}\n\n{translated(error.message)}")


def write_file(parent: QWidget, path: Path, data: bytes) -> bool:
    """Writes a file, and returns whether that worked. If not, a message box says why."""
    try:
        disk.write_atomically(path, data)
    except KunstwerkError as error:
        report(parent, translate("Files", "“{file}” was not saved.").format(file=path.name), error)
        return False
    return True


def ask_to_save(parent: QWidget) -> Answer:
    question = translate("Files", "Save this game first? Otherwise its latest moves are lost.")
    answers = Answer.Save | Answer.Discard | Answer.Cancel
    return Answer(run(_MessageBox(parent, "?", question, answers)))


def ask_where_to_go_on(
    parent: QWidget, later: Game, in_file: Game, cost: Stake | None
) -> Game | None:
    """Asks whether to go on with the later game or the file's. Returns it, or None on Cancel."""
    words = translate("Files", "This game was played on after the file was saved.")
    if cost:
        words += " " + translate("Files", "Going back counts as an undo.") + " " + solo.loss(cost)
    question = Question(
        parent,
        words,
        translate("Files", "Go on at move {number}").format(number=len(later.steps) + 1),
        translate("Files", "Open the file at move {number}").format(number=len(in_file.steps) + 1),
        safe=0,
    )
    answer = question.answer()
    return None if answer is None else (later, in_file)[answer]


def confirm_deletion(parent: QWidget, question: str) -> bool:
    return Question(parent, question, translate("Studio", "Delete")).answer() == 0


def ask_for_text(parent: QWidget, prompt: str, suggestion: str, most: int = 0) -> str:
    """Asks for a line of text and returns it, or "" on Cancel. `most` limits its length."""
    dialog = QInputDialog(parent)
    lay_on_cloth(dialog)
    dialog.setWindowTitle("Kunstwerk")
    dialog.setLabelText(prompt)
    dialog.setTextValue(suggestion)
    if most and (field := dialog.findChild(QLineEdit)):
        field.setMaxLength(most)
    return dialog.textValue().strip() if run(dialog) else ""


def choose_file_to_open(parent: QWidget, title: str, folder: Path, kinds: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(folder), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _chosen(dialog)


def choose_file_to_save(
    parent: QWidget, title: str, suggestion: Path, kinds: str, suffix: str
) -> Path | None:
    """Asks where to save, and returns a path with an extension, or None on Cancel.

    Qt's default suffix is not added to a name such as “Game 26.12”.
    """
    while True:
        dialog = QFileDialog(parent, title, str(suggestion.parent), kinds)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(suggestion.name)
        if not (typed := _chosen(dialog)):
            return None
        suggestion = typed.with_name(with_suffix(typed.name, suffix))
        if suggestion == typed or not os.path.lexists(suggestion):
            return suggestion
        words = translate("Files", "“{file}” already exists.").format(file=suggestion.name)
        if Question(parent, words, translate("Files", "Replace it")).answer() == 0:
            return suggestion


def run(dialog: QDialog) -> int:
    """Shows a dialog until it is answered. It can still be read until the next event loop."""
    for area in dialog.findChildren(QAbstractScrollArea):
        QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)
    result = dialog.exec()
    dialog.deleteLater()
    return result


def _chosen(dialog: QFileDialog) -> Path | None:
    return Path(dialog.selectedFiles()[0]) if run(dialog) else None


class _MessageBox(QMessageBox):
    def __init__(self, parent: QWidget, sign: str, words: str, answers: Answer) -> None:
        super().__init__(QMessageBox.Icon.NoIcon, "Kunstwerk", words, answers, parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        side = round(SEAL_SIZE * lay_on_cloth(self))
        self.setIconPixmap(seal(sign, side, self.devicePixelRatioF()))
        for button in self.buttons():
            button.setIcon(QIcon())


class Question(_MessageBox):
    """A message box that offers answers in words of its own, and Cancel.

    A standard button must never be relabelled: Qt restores its text on a change of language.
    """

    def __init__(self, parent: QWidget, words: str, *labels: str, safe: int | None = None) -> None:
        """Enter gives the `safe` answer, or else cancels."""
        super().__init__(parent, "?", words, Answer.Cancel)
        self._answers = [self.addButton(each, self.ButtonRole.ActionRole) for each in labels]
        self.setEscapeButton(Answer.Cancel)
        if safe is None:
            self.setDefaultButton(Answer.Cancel)
        else:
            self.setDefaultButton(self._answers[safe])

    def answer(self) -> int | None:
        """Asks, and returns the index of the chosen label, or None if it is cancelled."""
        run(self)
        clicked = self.clickedButton()
        return next((n for n, button in enumerate(self._answers) if button is clicked), None)
