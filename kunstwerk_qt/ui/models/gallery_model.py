"""The model behind the gallery."""

from functools import lru_cache

from PySide6.QtCore import QAbstractListModel, QObject, Qt

from kunstwerk_qt.storage.records import gallery
from kunstwerk_qt.storage.records.gallery import GalleryEntry, Selection
from kunstwerk_qt.ui.models.index import ROOT, Index
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.wording.language import current_titles


class GalleryModel(QAbstractListModel):
    """A selection of the gallery's paintings. A row is read only when a view asks for it."""

    def __init__(self, records: RecordsService, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._records = records
        self._ids: list[int] = []
        self.readable = True  # Whether the records answered the last selection.
        self._entry = lru_cache(maxsize=512)(self._read)

    def select(self, selection: Selection) -> None:
        self.beginResetModel()
        ids = self._records.read(lambda db: gallery.select(db, selection))
        self._ids, self.readable = ids or [], ids is not None
        self._entry.cache_clear()
        self.endResetModel()

    def entry(self, index: Index) -> GalleryEntry | None:
        return self._entry(self._ids[index.row()]) if index.isValid() else None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._ids)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.DisplayRole and (entry := self.entry(index)):
            return current_titles().of(entry.painting)
        return None

    def toggle_favourite(self, index: Index) -> None:
        if entry := self.entry(index):
            liked = not entry.favourite
            self._records.write(lambda db: gallery.set_favourite(db, entry.id, liked))
            self.reread(index)

    def reread(self, index: Index) -> None:
        self._entry.cache_clear()
        self.dataChanged.emit(index, index)

    def take_down(self, index: Index) -> None:
        row = index.row()
        if self._records.write(lambda db: gallery.take_down(db, self._ids[row])):
            self.beginRemoveRows(ROOT, row, row)
            del self._ids[row]
            self.endRemoveRows()

    def _read(self, painting: int) -> GalleryEntry | None:
        return self._records.read(lambda db: gallery.entry(db, painting))
