"""Starts Qt and opens the window."""

import signal
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPalette, QPixmapCache
from PySide6.QtWidgets import QApplication, QToolTip

from kunstwerk_qt import __version__
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.pictures import ART
from kunstwerk_qt.ui.preferences import Preferences, settings_path
from kunstwerk_qt.ui.records_keeper import records_path
from kunstwerk_qt.ui.window import MainWindow

DESIGN_SIZE = QSize(1280, 680)
# Scaled pictures and the items' own caches share it. Qt's default would not hold one table.
PIXMAP_CACHE_KB = 128 * 1024


def run_window(file: Path | None, language: str | None) -> int:
    application = QApplication(["kunstwerk"])
    configure(application)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow(Preferences(settings_path()), records_path(), language)
    room = window.screen().availableSize()
    comfortable = DESIGN_SIZE.scaled(room * 0.85, Qt.AspectRatioMode.KeepAspectRatio)
    window.resize(comfortable.expandedTo(DESIGN_SIZE).boundedTo(room))
    window.show()
    if file:
        window.document.open(file)
    return application.exec()


def configure(application: QApplication) -> None:
    application.setApplicationName("Kunstwerk")
    application.setApplicationVersion(__version__)
    application.setWindowIcon(QIcon(str(ART / "table" / "icon.webp")))
    application.setStyle("Fusion")
    application.setPalette(_paper_palette())
    QToolTip.setPalette(_paper_palette())
    QPixmapCache.setCacheLimit(PIXMAP_CACHE_KB)


def _paper_palette() -> QPalette:
    """Dialogs match the table, under a light or a dark desktop alike."""
    role = QPalette.ColorRole
    palette = QPalette(theme.PAPER, theme.PAPER)
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), theme.INK),
        ((role.Base, role.ToolTipBase), QColor("#fffdf6")),
        ((role.PlaceholderText,), QColor("#767090")),
        ((role.Highlight, role.Accent), theme.PLUM),
        ((role.HighlightedText,), theme.CREAM),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor("#9c96a8"))
    return palette
