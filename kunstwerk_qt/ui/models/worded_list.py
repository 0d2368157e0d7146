"""A list model for values of any kind."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QObject, Qt

from kunstwerk_qt.ui.models.index import ROOT, Index

T = TypeVar("T")


class WordedList(QAbstractListModel, Generic[T]):
    """A read-only list whose rows are worded only when a view asks, so in the current language."""

    def __init__(self, words: Callable[[T], str], parent: QObject) -> None:
        super().__init__(parent)
        self._words = words
        self.rows: Sequence[T] = ()

    def show_rows(self, rows: Sequence[T]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role != Qt.ItemDataRole.DisplayRole or not index.isValid():
            return None
        return self._words(self.rows[index.row()])
