"""The window with the rules and the keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QDialog, QGridLayout, QListWidget, QPushButton, QTextBrowser, QWidget

from kunstwerk_qt.ui.dialogs.cloth import lay_on_cloth
from kunstwerk_qt.ui.dialogs.screen_room import room_on_screen
from kunstwerk_qt.ui.help import (
    habits_page,
    handling_pages,
    progress_pages,
    rule_pages,
    variant_pages,
)
from kunstwerk_qt.ui.help.page import ManualPage
from kunstwerk_qt.wording.language import translate

SIZE = QSize(960, 620)  # Beside a window of the design size. It grows with the window.

Opening = Literal["rules", "advice", "keyboard"]  # Where the manual opens.


class Manual(QDialog):
    """A dialog with a list of topics beside the chosen page, which is written when turned to."""

    def __init__(
        self, shortcuts: Sequence[tuple[str, str]], opening: Opening, parent: QWidget
    ) -> None:
        """`shortcuts` are those of the menus."""
        super().__init__(parent)
        self.setWindowTitle(translate("Rules", "Rules"))
        self._zoom = lay_on_cloth(self)
        self._pages: dict[str, Callable[[ManualPage], None]] = {
            translate("Rules", "The idea"): rule_pages.overview,
            translate("Rules", "Taking a card"): rule_pages.taking,
            translate("Rules", "Painting"): rule_pages.painting,
            translate("Rules", "The symbols"): rule_pages.symbols,
            translate("Rules", "The scoring cards"): rule_pages.scoring_cards,
            translate("Rules", "Points and the end"): rule_pages.points,
            (advice := translate("Rules", "Playing well")): habits_page.habits,
            translate("Rules", "Playing alone"): rule_pages.playing_alone,
            translate("Rules", "Career and rivals"): progress_pages.career_and_daily,
            translate("Variants", "Commissions"): variant_pages.commissions_page,
            translate("Variants", "Mirror"): variant_pages.mirror_page,
            translate("Rules", "Mouse and help"): handling_pages.table,
            translate("Rules", "Keyboard"): partial(handling_pages.keyboard, shortcuts=shortcuts),
        }
        self.topics, self.text = QListWidget(), QTextBrowser()
        self.topics.setObjectName("topics")
        self.topics.setAccessibleName(translate("Rules", "Topics"))
        self.topics.addItems(list(self._pages))
        self._lay_out(parent.size().boundedTo(room_on_screen(parent)))
        self.topics.currentTextChanged.connect(self._turn_to)
        rows = {
            "rules": 0,
            "advice": [*self._pages].index(advice),
            "keyboard": len(self._pages) - 1,
        }
        self.topics.setCurrentRow(rows[opening])
        self.topics.setFocus()

    def _lay_out(self, room: QSize) -> None:
        self.topics.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        close = QPushButton(translate("CloseUp", "Close"), autoDefault=False)
        close.clicked.connect(self.reject)
        grid = QGridLayout(self)
        grid.addWidget(self.topics, 0, 0)
        grid.addWidget(self.text, 0, 1, 2, 1)
        grid.addWidget(close, 1, 0)
        self.topics.ensurePolished()  # The list has a parent by here, so this gives it its font.
        widest = max(map(self.topics.fontMetrics().horizontalAdvance, self._pages))
        self.topics.setFixedWidth(widest + round(44 * self._zoom))
        self.resize((SIZE * self._zoom).boundedTo(room))
        grid.activate()

    def _turn_to(self, title: str) -> None:
        # The browser is its parent, and so deletes it when the next document comes.
        document = QTextDocument(self.text)
        page = ManualPage(document, self._zoom, self.devicePixelRatioF(), self.text.width())
        page.heading(title, 32)
        self._pages[title](page)
        page.publish()
        self.text.setDocument(document)
        self.text.setAccessibleName(title)
