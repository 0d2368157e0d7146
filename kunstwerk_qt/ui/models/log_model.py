"""The model behind the table's log."""

from PySide6.QtCore import QAbstractListModel, QObject, Qt

from kunstwerk_qt.rules.game import Step
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.models.index import ROOT, Index
from kunstwerk_qt.wording.play import log_line


class LogModel(QAbstractListModel):
    """The moves that the table has shown so far, newest first, as rows of text."""

    def __init__(self, model: GameModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._model = model
        self._steps: tuple[Step, ...] = ()

    def show_up_to(self, state: State) -> None:
        """Lists the steps up to this state. Any more would give Vincent's toss away too soon."""
        steps = self._model.game.steps
        # The state may be from an earlier view, in which the box has another order.
        afters = ((step.after.market, step.after.players) for step in steps)
        shown = next(
            (n for n, own in enumerate(afters, 1) if own == (state.market, state.players)), 0
        )
        if steps[:shown] != self._steps:
            self.beginResetModel()
            self._steps = steps[:shown]
            self.endResetModel()

    def retranslate(self) -> None:
        self.layoutAboutToBeChanged.emit()
        self.layoutChanged.emit()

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
