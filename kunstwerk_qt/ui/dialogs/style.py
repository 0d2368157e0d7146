"""What dialogs share: plain labels, and growing beside a large window as the table does."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

UNZOOMED_WIDTH, UNZOOMED_HEIGHT = 1500, 800


def zoom_beside(window: QWidget) -> float:
    """Returns the factor, at least 1, by which a dialog grows beside this window."""
    return max(1, min(window.width() / UNZOOMED_WIDTH, window.height() / UNZOOMED_HEIGHT))


def heading(words: str) -> QLabel:
    label = QLabel(words, textFormat=Qt.TextFormat.PlainText)
    label.setObjectName("title")
    return label


def plain_label(words: str) -> QLabel:
    """Returns a label that wraps, and never takes a name for markup."""
    return QLabel(words, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
