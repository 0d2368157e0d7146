"""The gallery with its filters, and what can be done with a painting."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QModelIndex, Qt, Signal, SignalInstance
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLineEdit,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from kunstwerk_qt.storage.records.gallery import Order, Selection
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.dialogs.style import plain_label
from kunstwerk_qt.ui.models.gallery_model import GalleryModel
from kunstwerk_qt.ui.services.language import current_language, translate
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.studio.gallery_view import GalleryView


class GalleryPage(QWidget):
    enlarge = Signal(object)  # These three carry an Entry.
    export_wanted = Signal(object)
    game_wanted = Signal(object)

    def __init__(self, records: RecordsService) -> None:
        super().__init__()
        self.model = GalleryModel(records, self)
        self.view = GalleryView(self.model)
        self.search = QLineEdit(placeholderText=translate("Studio", "Find a title"))
        self.search.setClearButtonEnabled(True)
        self.search.setAccessibleName(self.search.placeholderText())
        self.view.setAccessibleName(translate("Studio", "Gallery"))
        self.painter, self.order = QComboBox(), _order_box()
        self.painter.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.favourites = QCheckBox(translate("Studio", "&Favourites only"))
        self.count = plain_label()
        self._bottom = QHBoxLayout()
        self._bottom.addWidget(self.count, stretch=1)
        self.view_large = self._button(translate("Studio", "View large"), self._emit(self.enlarge))
        self.like = self._button("", self.model.toggle_favourite)
        self.export = self._button(
            translate("Studio", "Save as picture…"), self._emit(self.export_wanted)
        )
        self.open_game = self._button(
            translate("Studio", "Open its game"), self._emit(self.game_wanted)
        )
        self.delete = self._button(translate("Studio", "Delete…"), self._delete)
        self.delete.defaultAction().setShortcut(QKeySequence.StandardKey.Delete)
        self._lay_out()

        self.search.textChanged.connect(self.refresh)
        self.favourites.toggled.connect(self.refresh)
        for box in (self.painter, self.order):
            box.activated.connect(self.refresh)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.view.activated.connect(self._emit(self.enlarge))
        self.view.selectionModel().currentChanged.connect(self._follow)
        for signal in (self.model.modelReset, self.model.dataChanged, self.model.rowsRemoved):
            signal.connect(self._follow)

    def set_painters(self, names: Sequence[str]) -> None:
        self.painter.clear()
        self.painter.addItems([translate("Studio", "All painters"), *names])
        self.refresh()

    def refresh(self) -> None:
        painter = self.painter.currentText() if self.painter.currentIndex() > 0 else None
        words, favourites = self.search.text(), self.favourites.isChecked()
        self.view.filtered = bool(painter or words or favourites)
        order = list(Order)[self.order.currentIndex()]
        self.model.select(Selection(painter, words, favourites, order, current_language()))
        self.view.setCurrentIndex(self.model.index(0))

    def _lay_out(self) -> None:
        top, column = QHBoxLayout(), QVBoxLayout(self)
        top.addWidget(self.search, stretch=1)
        for control in (self.painter, self.order, self.favourites):
            top.addWidget(control)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(top)
        column.addWidget(self.view, stretch=1)
        column.addLayout(self._bottom)

    def _button(self, words: str, act: Callable[[QModelIndex], None]) -> QToolButton:
        """Below the wall, and in its context menu."""
        action, button = QAction(words, self), QToolButton()
        action.triggered.connect(lambda: act(self.view.currentIndex()))
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.view.addAction(action)
        button.setDefaultAction(action)
        self._bottom.addWidget(button)
        return button

    def _emit(self, signal: SignalInstance) -> Callable[[QModelIndex], None]:
        def emit(index: QModelIndex) -> None:
            if entry := self.model.entry(index):
                signal.emit(entry)

        return emit

    def _delete(self, index: QModelIndex) -> None:
        question = translate(
            "Studio", "Take “{title}” out of the gallery? Its game stays in the records."
        )
        if common.confirm_deletion(self, question.format(title=index.data())):
            self.model.take_down(index)

    def _follow(self) -> None:
        entry = self.model.entry(self.view.currentIndex())
        for action in self.view.actions():
            action.setEnabled(entry is not None)
        like = translate("Studio", "Mark as favourite")
        if entry and entry.favourite:
            like = translate("Studio", "Remove from favourites")
        self.like.defaultAction().setText(like)
        self.count.setText(translate("Studio", "%n painting(s)", "", self.model.rowCount()))


def _order_box() -> QComboBox:
    names = {
        Order.NEWEST: translate("Studio", "Newest first"),
        Order.OLDEST: translate("Studio", "Oldest first"),
        Order.POINTS: translate("Studio", "Most points"),
        Order.RIBBONS: translate("Studio", "Most ribbons"),
        Order.TITLE: translate("Studio", "By title"),
    }
    box = QComboBox()
    box.addItems([names[order] for order in Order])
    return box
