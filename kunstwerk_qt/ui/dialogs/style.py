"""How dialogs look."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from kunstwerk_qt.ui.art import theme

_RULES = """
QLineEdit, QComboBox { min-height: 30px; padding: 0 6px; }
QComboBox QLineEdit { min-height: 0; padding: 0; }
QPushButton, QToolButton {
    min-height: 30px; padding: 0 14px; color: #2b2547;
    background: #fffaec; border: 1px solid #b9a37e; border-radius: 7px;
}
QToolButton { min-width: 20px; }
QPushButton:hover, QToolButton:hover { background: #ffe6a3; }
QPushButton:focus, QToolButton:focus {
    border: 2px solid #2b2547; padding: 0 13px; min-height: 28px;
}
QPushButton:default, QPushButton:checked, QToolButton:checked { background: #f5b942; }
QPushButton:disabled, QToolButton:disabled { background: #ece2cb; color: #655e80; }
QLineEdit QToolButton { min-height: 0; min-width: 0; padding: 0; border: none; background: none; }
QTabBar::tab { padding: 8px 22px; color: #2b2547; border-bottom: 3px solid transparent; }
QTabBar::tab:hover { border-color: #ffe6a3; }
QTabBar::tab:selected { border-color: #f5b942; }
QTabBar::tab:focus { background: #ffe6a3; }
QLabel#problem { color: #a83450; }
"""


def style_sheet() -> str:
    sized = "QLineEdit, QComboBox, QAbstractButton, QAbstractItemView, QHeaderView, QTabBar"
    size = f"font-size: {theme.sans(14).pixels}px;"
    return f"{sized}, QLabel#plain, QLabel#problem {{ {size} }}{_RULES}"


def heading(words: str, size: int = 24) -> QLabel:
    label = QLabel(words, textFormat=Qt.TextFormat.PlainText)
    label.setFont(theme.serif(size).font())
    return label


def plain_label(words: str = "", role: str = "plain") -> QLabel:
    """Never takes a name for markup."""
    label = QLabel(words, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    label.setObjectName(role)
    return label
