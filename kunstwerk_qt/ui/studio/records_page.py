"""One profile's history, best scores and wins."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QHBoxLayout, QHeaderView, QTreeView, QWidget

from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.storage.records.profiles import Result, bests
from kunstwerk_qt.ui.dialogs.style import heading
from kunstwerk_qt.ui.models.text_table import TextTable
from kunstwerk_qt.ui.services.language import translate
from kunstwerk_qt.ui.studio.score_chart import ScoreChart
from kunstwerk_qt.ui.wording import solo


class RecordsPage(QWidget):
    game_wanted = Signal(str)  # Its id.

    def __init__(self) -> None:
        super().__init__()
        self._results: Sequence[Result] = ()
        self.summary, self.chart, self.kind = heading("", "subheading"), ScoreChart(), QComboBox()
        self.kind.addItems([translate("Studio", "All ways to play"), *map(solo.kind_name, Kind)])
        mode, scenario = translate("Studio", "Mode"), translate("NewGame", "Scenario")
        points = translate("Studio", "Points")
        self.history = TextTable(
            {
                translate("Studio", "Date"): lambda r: solo.day(r.finished.astimezone().date()),
                mode: lambda r: solo.kind_name(r.kind),
                scenario: lambda r: _cards(r.kind, r.scenario),
                translate("Studio", "Deal"): lambda r: str(r.seed),
                points: lambda r: str(r.points),
                translate("Studio", "Notes"): _notes,
            },
            self,
        )
        self.bests = TextTable(
            {
                mode: lambda best: solo.kind_name(best[0][0]),
                scenario: lambda best: _cards(*best[0]),
                points: lambda best: str(best[1]),
            },
            self,
        )
        self.history_view = _table_view(self.history)
        self._lay_out()
        self.kind.currentIndexChanged.connect(self._follow)
        self.history_view.activated.connect(self._open)

    def show_results(self, results: Sequence[Result]) -> None:
        self._results = results
        self._follow()

    def _lay_out(self) -> None:
        top, grid = QHBoxLayout(), QGridLayout(self)
        top.addWidget(self.summary, stretch=1)
        top.addWidget(self.kind)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(16)
        grid.addLayout(top, 0, 0, 1, 2)
        grid.addWidget(self.chart, 1, 0, 1, 2)
        grid.addWidget(
            heading(translate("Studio", "History (double-click to open a game)"), "subheading"),
            2,
            0,
        )
        grid.addWidget(heading(translate("Studio", "Best scores"), "subheading"), 2, 1)
        grid.addWidget(self.history_view, 3, 0)
        grid.addWidget(_table_view(self.bests), 3, 1)
        for index, (across, down) in enumerate(((2, 2), (1, 3))):
            grid.setColumnStretch(index, across)
            grid.setRowStretch(1 + 2 * index, down)

    def _follow(self) -> None:
        kinds = [list(Kind)[self.kind.currentIndex() - 1]] if self.kind.currentIndex() else Kind
        results = [result for result in self._results if result.kind in kinds]
        games = translate("Studio", "%n game(s)", "", len(results))
        wins = translate("Studio", "%n win(s)", "", sum(result.won for result in results))
        contested = any(result.kind is Kind.GROUP for result in results)
        self.summary.setText(f"{games} · {wins}" if contested else games)
        self.chart.show_results(results)
        self.history.show_rows(results[::-1])
        self.bests.show_rows(list(bests(results).items())[::-1])

    def _open(self, index: QModelIndex) -> None:
        self.game_wanted.emit(self.history.rows[index.row()].game)


def _cards(kind: Kind, scenario: str | None) -> str:
    return "" if kind is Kind.DAILY else solo.scenario_name(scenario)


def _notes(result: Result) -> str:
    notes = [translate("Studio", "won") if result.won else "", solo.aid_names(result.aids)]
    return ", ".join(filter(None, notes))


def _table_view(model: TextTable) -> QTreeView:
    view = QTreeView(rootIsDecorated=False, uniformRowHeights=True)
    view.setModel(model)
    view.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    view.header().setResizeContentsPrecision(30)
    return view
