"""Puts a dialog on the table's cloth, with the table's type and buttons."""

import re
from string import Template

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QDialog, QWidget

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import SMOOTH, box, grown, pen, text, use
from kunstwerk_qt.ui.art.pieces import draw_cloth
from kunstwerk_qt.ui.dialogs.style import zoom_beside

_RULES = Template("""
QWidget { $body }
QLabel, QCheckBox { color: $CREAM; }
QLabel#title { $title color: $PALE_GOLD; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QCheckBox::indicator {
    width: 16px; height: 16px; background: $DUSK; border: 2px solid $HAZE; border-radius: 5px;
}
QCheckBox::indicator:checked { background: $GOLD; }
QCheckBox::indicator:focus { border-color: $FOCUS; }
QCheckBox:focus { text-decoration: underline; }
QPushButton {
    min-height: 32px; padding: 0 20px; outline: none;
    color: $CREAM; background: $DUSK; border: 1px solid $HAZE; border-radius: 10px;
}
QPushButton:hover { background: $LIT; }
QPushButton:default { color: $INK; background: $GOLD; border-color: $DARK_GOLD; }
QPushButton:default:hover { background: $PALE_GOLD; }
QPushButton:focus { min-height: 28px; padding: 0 18px; border: 3px solid $FOCUS; }
QLineEdit {
    min-height: 32px; min-width: 280px; padding: 0 6px;
    background: $CREAM; border: 2px solid $GOLD; border-radius: 7px;
}
QTextBrowser, QListView { padding: 6px; background: $PAPER; border: none; border-radius: 10px; }
QListView { outline: none; }
QListView::item { padding: 6px 8px; color: $INK; border-radius: 7px; }
QListView::item:hover { background: $PALE_GOLD; }
QListView#topics { $topics background: $PANEL; }
QListView#topics::item { padding: 4px 8px; color: $CREAM; }
QListView#topics::item:hover { background: $LIT; }
QListView::item:selected, QListView#topics::item:selected { color: $INK; background: $GOLD; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { min-width: 30px; min-height: 30px; background: #7d84a8; border-radius: 4px; }
QScrollBar::handle:vertical { min-width: 0; }
QScrollBar::handle:horizontal { min-height: 0; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
""")
_TYPES = {"body": theme.sans(15), "title": theme.serif(30), "topics": theme.serif(18)}
_COLOURS = {
    "CREAM": theme.CREAM,
    "DARK_GOLD": theme.DARK_GOLD,
    "DUSK": theme.DUSK,
    "FOCUS": theme.FOCUS,
    "GOLD": theme.GOLD,
    "HAZE": theme.HAZE,
    "INK": theme.INK,
    "LIT": theme.DUSK.lighter(135),
    "PALE_GOLD": theme.PALE_GOLD,
    "PANEL": theme.PANEL,
    "PAPER": theme.PAPER,
}


def lay_on_cloth(dialog: QDialog) -> float:
    """Styles a dialog like the table, and returns its zoom, which follows the main window."""
    zoom = zoom_beside(main_window(dialog))
    rules = _RULES.substitute(
        {name: colour.name() for name, colour in _COLOURS.items()},
        **{name: _font_rule(style) for name, style in _TYPES.items()},
    )
    dialog.setStyleSheet(re.sub(r"\d+(?=px)", lambda size: str(round(int(size[0]) * zoom)), rules))
    _Cloth(dialog)
    return zoom


def main_window(widget: QWidget) -> QWidget:
    parent = widget.parentWidget()
    return main_window(parent) if parent else widget


def seal(sign: str, side: int, ratio: float) -> QPixmap:
    """Returns a gold disc with one character, in place of the style's icon for a message."""
    pixmap = QPixmap(round(side * ratio), round(side * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    disc = grown(QRectF(0, 0, side, side), -2)
    with QPainter(pixmap) as painter:
        painter.setRenderHints(SMOOTH)
        use(painter, theme.GOLD, pen(theme.DARK_GOLD, side / 24))
        painter.drawEllipse(disc)
        text(painter, disc, sign, theme.serif(side * 2 // 3, bold=True), theme.INK)
    return pixmap


def _font_rule(style: theme.Type) -> str:
    font = style.font()
    families = ", ".join(f'"{family}"' for family in font.families())
    slant = "italic" if font.italic() else "normal"
    return f"font-family: {families}; font-size: {style.pixels}px; font-style: {slant};"


class _Cloth(QObject):
    """Paints its dialog's background, for as long as the dialog lives."""

    def __init__(self, dialog: QDialog) -> None:
        super().__init__(dialog)
        dialog.installEventFilter(self)

    def eventFilter(self, dialog: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint and isinstance(dialog, QDialog):
            with QPainter(dialog) as painter:
                draw_cloth(painter, whole := QRectF(dialog.rect()))
                box(painter, whole, 0, None, pen(theme.DARK_GOLD, 4))  # Cloth lies behind it too.
        return False
