"""The model behind a player's list of games."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from PySide6.QtCore import QAbstractListModel, QObject, Qt

from kunstwerk_qt.storage.records import profiles
from kunstwerk_qt.storage.records.profiles import Result
from kunstwerk_qt.ui.models.index import ROOT, Index
from kunstwerk_qt.ui.services.records import RecordsService


class HistoryModel(QAbstractListModel):
    """Some of a profile's games, by id. A result is read only when a view asks for it."""

    def __init__(
        self, records: RecordsService, words: Callable[[Result], str], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._records, self._words, self._name = records, words, ""
        self.games: Sequence[str] = ()
        self._result = lru_cache(maxsize=512)(lambda game: next(iter(self.read([game])), None))

    def show_games(self, name: str, games: Sequence[str]) -> None:
        self.beginResetModel()
        self._name, self.games = name, games
        self.forget_results()
        self.endResetModel()

    def forget_results(self) -> None:
        self._result.cache_clear()

    def result(self, row: int) -> Result | None:
        return self._result(self.games[row]) if row < len(self.games) else None

    def read(self, games: Sequence[str]) -> list[Result]:
        name = self._name
        found = self._records.read(lambda db: profiles.history(db, profiles.find(db, name), games))
        return found or []

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.games)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        wanted = role == Qt.ItemDataRole.DisplayRole and index.isValid()
        return self._words(result) if wanted and (result := self.result(index.row())) else None
