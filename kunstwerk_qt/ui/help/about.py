"""The About box."""

import platform

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QApplication, QDialog, QGridLayout, QLabel, QPushButton, QWidget

from kunstwerk_qt import __version__
from kunstwerk_qt.ui.dialogs.cloth import lay_on_cloth
from kunstwerk_qt.ui.dialogs.style import heading, plain_label
from kunstwerk_qt.wording.language import translate


class AboutBox(QDialog):
    """A dialog with the game's version, its origin and its licences."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("About", "About Kunstwerk"))
        zoom = lay_on_cloth(self)
        icon, words = QLabel(), plain_label("\n\n".join(_paragraphs()))
        icon.setPixmap(QApplication.windowIcon().pixmap(round(128 * zoom)))
        words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        words.setFixedWidth(round(560 * zoom))
        close = QPushButton(translate("CloseUp", "Close"))
        close.clicked.connect(self.accept)
        grid = QGridLayout(self)
        grid.setSizeConstraint(QGridLayout.SizeConstraint.SetFixedSize)
        grid.setContentsMargins(24, 20, 24, 16)
        grid.setHorizontalSpacing(24)
        grid.addWidget(icon, 0, 0, 2, 1, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(heading(f"Kunstwerk {__version__}"), 0, 1)
        grid.addWidget(words, 1, 1)
        grid.addWidget(close, 2, 1, Qt.AlignmentFlag.AlignRight)


def _paragraphs() -> list[str]:
    return [
        translate("About", "A board game of transparent art cards, for one to five."),
        translate(
            "About",
            "It plays by the mechanics of the board game Canvas by Jeff Chin and Andrew Nerger"
            " (Road to Infamy Games), and is not affiliated with its publisher. Its pictures,"
            " titles, deck and texts are its own. The pictures are drawn by code that AI models"
            " wrote.",
        ),
        translate(
            "About",
            "Code and pictures are under the MIT licence. It runs on Python {python} and Qt {qt};"
            " Qt and PySide6 are under the LGPL.",
        ).format(python=platform.python_version(), qt=qVersion()),
    ]
