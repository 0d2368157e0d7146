"""Sets up a game."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QLabel, QWidget

from kunstwerk_qt.rules.dealing import Plan
from kunstwerk_qt.rules.errors import InvalidSetup
from kunstwerk_qt.rules.setup import Seat, check_distinct, check_names
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.dialogs.scoring_picker import ScoringPicker
from kunstwerk_qt.ui.dialogs.seating import Seating
from kunstwerk_qt.ui.language import translate, translated
from kunstwerk_qt.ui.wording.scoring_cards import describe

STYLE = """
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QLineEdit, QComboBox, QAbstractButton, Seating QLabel, QLabel#problem { font-size: 14px; }
QLineEdit, QComboBox { min-height: 30px; padding: 0 6px; }
QPushButton, QToolButton {
    min-height: 30px; padding: 0 16px; color: #2b2547;
    background: #fffaec; border: 1px solid #b9a37e; border-radius: 7px;
}
QToolButton { min-width: 24px; }
QPushButton:hover, QToolButton:hover { background: #ffe6a3; }
QPushButton:focus, QToolButton:focus { border-color: #2b2547; }
QPushButton:default, QToolButton:checked { background: #f5b942; font-weight: bold; }
QPushButton:disabled { background: #e3d6bb; color: #7d7694; }
QLabel#problem { color: #a83450; }
"""


class NewGameDialog(QDialog):
    def __init__(self, last_names: Sequence[str], parent: QWidget | None = None) -> None:
        """With no last names it is the first game, and that one's scoring cards are offered."""
        super().__init__(parent)
        self.setWindowTitle(translate("NewGame", "New game"))
        self.setStyleSheet(STYLE)
        self.seating = Seating(last_names)
        self.scoring = ScoringPicker()
        self.problem = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.problem.setObjectName("problem")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.start = buttons.addButton(
            translate("NewGame", "Start painting"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)

        grid = QGridLayout(self)
        grid.setSizeConstraint(QGridLayout.SizeConstraint.SetFixedSize)
        grid.setContentsMargins(28, 20, 28, 20)
        grid.setHorizontalSpacing(40)
        grid.setVerticalSpacing(12)
        grid.addWidget(_heading(translate("NewGame", "Players")), 0, 0)
        grid.addWidget(_heading(translate("NewGame", "Scoring cards")), 0, 1)
        grid.addWidget(self.seating, 1, 0)
        grid.addWidget(self.scoring, 1, 1)
        grid.addWidget(self.problem, 2, 0, 1, 2)
        grid.addWidget(buttons, 3, 0, 1, 2)
        self.start.setDefault(True)

        self.seating.changed.connect(self._check)
        self.scoring.changed.connect(self._check)
        if last_names:
            self.scoring.choose_at_random()
        else:
            self.scoring.choose_first_game()
        self.seating.fields[0].setFocus()

    def plan(self) -> Plan:
        seats = tuple(map(Seat, self.seating.names()))
        return Plan(seats, self.scoring.choice(), self.seating.start())

    def _check(self) -> None:
        try:
            check_names(self.seating.names())
            check_distinct([describe(card).name for card in self.scoring.choice() if card])
        except InvalidSetup as error:
            self.problem.setText(translated(error.message))
        else:
            self.problem.clear()
        self.start.setEnabled(not self.problem.text())


def _heading(words: str) -> QLabel:
    label = QLabel(words)
    label.setFont(theme.serif(26).font())
    return label
