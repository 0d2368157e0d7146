"""All unfinished games, for when there are more than a menu holds."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QAbstractListModel, QObject, QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListView, QVBoxLayout, QWidget

from kunstwerk_qt.ui.dialogs.cloth import lay_on_cloth
from kunstwerk_qt.ui.dialogs.screen_room import room_on_screen
from kunstwerk_qt.ui.dialogs.style import heading
from kunstwerk_qt.ui.files.recent import RecentGame
from kunstwerk_qt.ui.models.index import ROOT, Index
from kunstwerk_qt.wording.direction import left_to_right
from kunstwerk_qt.wording.language import translate

SIZE = QSize(720, 440)
Role = QDialogButtonBox.ButtonRole


class _Games(QAbstractListModel):
    """The list's model. A game's file is read only when its row comes into view."""

    def __init__(self, games: Sequence[RecentGame], parent: QObject) -> None:
        super().__init__(parent)
        self.games = list(games)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.games)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role != Qt.ItemDataRole.DisplayRole or not index.isValid():
            return None
        game = self.games[index.row()]
        return left_to_right(f"{game.name()} ({game.details()})")

    def remove(self, row: int) -> None:
        self.beginRemoveRows(ROOT, row, row)
        del self.games[row]
        self.endRemoveRows()


class UnfinishedGames(QDialog):
    """A dialog that lists the unfinished games. Accepting it means going on with `chosen()`."""

    def __init__(
        self,
        games: Sequence[RecentGame],
        delete: Callable[[RecentGame, QWidget], bool],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Files", "Unfinished games"))
        zoom = lay_on_cloth(self)
        self._model, self._delete = _Games(games, self), delete
        self.view = QListView(uniformItemSizes=True)
        self.view.setAccessibleName(self.windowTitle())
        self.view.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.setModel(self._model)
        self.view.setCurrentIndex(self._model.index(0))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.buttons()[0].setIcon(QIcon())
        self.go_on = buttons.addButton(translate("Title", "Continue"), Role.AcceptRole)
        self.delete = buttons.addButton(translate("Studio", "Delete…"), Role.ActionRole)
        column = QVBoxLayout(self)
        for widget in (heading(self.windowTitle()), self.view, buttons):
            column.addWidget(widget)
        self.go_on.setDefault(True)
        self.resize((SIZE * zoom).boundedTo(parent.size()).boundedTo(room_on_screen(parent)))

        self.view.doubleClicked.connect(self.accept)
        self.delete.clicked.connect(self._delete_chosen)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)

    def chosen(self) -> RecentGame:
        return self._model.games[self.view.currentIndex().row()]

    def _delete_chosen(self) -> None:
        if self._delete(self.chosen(), self):
            self._model.remove(self.view.currentIndex().row())
        if not self._model.games:
            self.reject()
