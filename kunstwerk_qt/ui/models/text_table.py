"""A read-only table whose rows are worded only when a view shows them."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from kunstwerk_qt.ui.models.index import ROOT, Index

DISPLAY = Qt.ItemDataRole.DisplayRole


class TextTable(QAbstractTableModel):
    def __init__(self, columns: dict[str, Callable[[Any], str]], parent: QObject) -> None:
        """Each column is its heading, and what it says about a row."""
        super().__init__(parent)
        self._columns = list(columns.items())
        self.rows: Sequence[Any] = ()

    def show_rows(self, rows: Sequence[Any]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> object:
        wanted = role == DISPLAY and orientation == Qt.Orientation.Horizontal
        return self._columns[section][0] if wanted else None

    def data(self, index: Index, role: int = DISPLAY) -> object:
        if role != DISPLAY or not index.isValid():
            return None
        return self._columns[index.column()][1](self.rows[index.row()])
