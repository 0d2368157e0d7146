"""How dialogs look. Beside a large window they grow, as the table does."""

import re
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from kunstwerk_qt.ui.art import theme

Rank = Literal["title", "heading", "subheading"]
UNZOOMED_WIDTH, UNZOOMED_HEIGHT = 1500, 800
_BODY = theme.sans(14)
_HEADINGS: dict[Rank, theme.Type] = {
    "title": theme.serif(34),
    "heading": theme.serif(24),
    "subheading": theme.serif(19),
}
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
QCheckBox::indicator { width: 14px; height: 14px; }
UnfinishedGames QListView::item { height: 28px; }
QTreeView::item { padding: 3px 8px 3px 2px; }
ScenarioList::item { height: 21px; padding: 0; }
ScenarioList::item:selected:disabled { background: transparent; color: #655e80; }
"""


def zoom_beside(window: QWidget) -> float:
    return max(1, min(window.width() / UNZOOMED_WIDTH, window.height() / UNZOOMED_HEIGHT))


def zoom_of(widget: QWidget) -> float:
    """For a widget that paints itself, within one that has the style sheet."""
    return max(1, widget.font().pixelSize() / _BODY.pixels)


def style_sheet(zoom: float) -> str:
    types = {"QWidget": _BODY} | {f"QLabel#{rank}": own for rank, own in _HEADINGS.items()}
    sizes = "".join(f"{name} {{ font-size: {own.pixels}px; }}" for name, own in types.items())
    return re.sub(r"\d+(?=px)", lambda found: str(round(int(found[0]) * zoom)), sizes + _RULES)


def heading(words: str, rank: Rank = "heading") -> QLabel:
    label = QLabel(words, textFormat=Qt.TextFormat.PlainText)
    label.setFont(_HEADINGS[rank].font())
    label.setObjectName(rank)
    return label


def plain_label(words: str = "", role: str = "plain") -> QLabel:
    """Never takes a name for markup."""
    label = QLabel(words, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    label.setObjectName(role)
    return label
