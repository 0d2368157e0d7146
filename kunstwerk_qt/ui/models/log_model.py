"""The moves so far, newest first, as rows of text."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.wording.play import log_line

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class LogModel(QAbstractListModel):
    def __init__(self, model: GameModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._model = model
        self._steps = model.game.steps
        model.changed.connect(self.refresh)

    def refresh(self) -> None:
        self.beginResetModel()
        self._steps = self._model.game.steps
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._steps)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return log_line(self._steps[-1 - index.row()])
        if role == Qt.ItemDataRole.ForegroundRole:
            return theme.MIST if index.row() else theme.CREAM
        return None
