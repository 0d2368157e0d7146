"""The scenarios, each with its goal and the player's best."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from kunstwerk_qt.storage.catalogue import Scenario, scenarios
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.services.language import translate
from kunstwerk_qt.ui.wording.solo import scenario_name

NAME, GOAL, BEST = range(3)


class ScenarioList(QTreeWidget):
    def __init__(self, zoom: float) -> None:
        super().__init__()
        self.setRootIsDecorated(False)
        self.setHeaderLabels(
            [
                translate("NewGame", "Scenario"),
                translate("NewGame", "Solo goal"),
                translate("NewGame", "Best"),
            ]
        )
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        self.setMinimumSize(QSize(22 * theme.sans(14).pixels, 376) * zoom)
        self.setAccessibleName(translate("NewGame", "Scenario"))
        self.rows: dict[str | None, QTreeWidgetItem] = {}
        for scenario in (None, *scenarios()):
            goal = str(scenarios()[scenario].goal) if scenario else ""
            row = self.rows[scenario] = QTreeWidgetItem(self, [scenario_name(scenario), goal])
            for column in (GOAL, BEST):
                row.setTextAlignment(column, Qt.AlignmentFlag.AlignCenter)

    def chosen(self) -> Scenario | None:
        name = next((name for name, row in self.rows.items() if row is self.currentItem()), None)
        return scenarios()[name] if name else None

    def choose(self, scenario: str | None) -> None:
        self.setCurrentItem(self.rows[scenario])

    def show_bests(self, bests: Mapping[str | None, int], alone: bool) -> None:
        for scenario, row in self.rows.items():
            best = bests.get(scenario)
            reached = alone and scenario and best is not None and best >= scenarios()[scenario].goal
            row.setText(BEST, "" if best is None else f"{best} ✓" if reached else str(best))
