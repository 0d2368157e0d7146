"""Sets up a game."""

from dataclasses import replace
from datetime import date

from PySide6.QtCore import QMargins, QRegularExpression, QSignalBlocker
from PySide6.QtGui import QIcon, QRegularExpressionValidator
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from kunstwerk_qt.rules import dealing
from kunstwerk_qt.rules.chance import fresh_seed
from kunstwerk_qt.rules.errors import InvalidSetup
from kunstwerk_qt.rules.seating import check_seats
from kunstwerk_qt.rules.setup import Helper, Kind, Seat, Setup, check_distinct
from kunstwerk_qt.storage.catalogue import FIRST_GAME, components
from kunstwerk_qt.storage.records import games, profiles
from kunstwerk_qt.storage.settings import Settings
from kunstwerk_qt.ui.dialogs.scenario_list import ScenarioList
from kunstwerk_qt.ui.dialogs.scoring_picker import ScoringPicker
from kunstwerk_qt.ui.dialogs.seating import Seating
from kunstwerk_qt.ui.dialogs.style import heading, plain_label, style_sheet, zoom_beside
from kunstwerk_qt.ui.services.language import (
    in_alphabet,
    in_current_language,
    translate,
    translated,
)
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.wording import solo
from kunstwerk_qt.ui.wording.scoring_cards import describe


class NewGameDialog(QDialog):
    def __init__(
        self, settings: Settings, kind: Kind, records: RecordsService, parent: QWidget
    ) -> None:
        """With no remembered names it is the first game, and that scenario is offered."""
        super().__init__(parent)
        self.setWindowTitle(translate("NewGame", "New game"))
        self.setStyleSheet(style_sheet(zoom := zoom_beside(parent)))
        self._records, self._today, self._random_seed = records, date.today(), fresh_seed()
        self.kinds = {each: self._kind_button(each, each is kind) for each in Kind}
        self.seating = Seating(settings.seats, in_alphabet(records.read(profiles.names) or []))
        self.scenarios, self.scoring = ScenarioList(zoom), ScoringPicker(zoom)
        self.number = QLineEdit(placeholderText=translate("NewGame", "At random"))
        self.number.setValidator(
            QRegularExpressionValidator(QRegularExpression("[0-9]{0,16}"), self)
        )
        self.helpers = {
            Helper.ARRANGEMENT: QCheckBox(translate("NewGame", "Offer “Best &arrangement”")),
            Helper.HINT: QCheckBox(translate("NewGame", "Offer &hints")),
        }
        for helper, box in self.helpers.items():
            box.setChecked(helper not in settings.switched_off)
        self.kind_line, self.scenario_line = plain_label(), plain_label()
        self.note, self.problem = plain_label(), plain_label(role="problem")
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.start = self._buttons.addButton(
            translate("NewGame", "Start painting"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        self._lay_out(zoom)
        self._connect()
        self.scenarios.choose(None if settings.names else FIRST_GAME)
        self._follow_kind()
        self.start.setDefault(True)
        self.seating.rows[0].box.setFocus()

    def kind(self) -> Kind:
        return next(kind for kind, button in self.kinds.items() if button.isChecked())

    def setup(self) -> Setup:
        """Raises InvalidSetup."""
        off = frozenset(helper for helper, box in self.helpers.items() if not box.isChecked())
        return replace(self._dealt(), switched_off=off)

    def to_remember(self) -> dict[str, object]:
        seats = self.seating.seats_to_remember()
        return {
            "names": tuple(seat.name for seat in seats),
            "computers": tuple(seat.computer for seat in seats),
            "switched_off": tuple(sorted(self.setup().switched_off)),
        }

    def _dealt(self) -> Setup:
        kind, seats = self.kind(), self.seating.seats()
        vincent = kind is Kind.VINCENT or self.seating.with_vincent()
        check_seats(seats, kind, vincent)
        if kind is Kind.DAILY:
            return dealing.daily_puzzle(seats[0], components(), self._today)
        check_distinct([describe(card).name for card in self.scoring.choice() if card])
        plan = dealing.Plan(seats, self.scoring.choice(), self.seating.start(), kind.mode, vincent)
        if scenario := self.scenarios.chosen():
            plan = scenario.applied_to(plan)
        return dealing.deal(plan, components(), int(self.number.text() or self._random_seed))

    def _kind_button(self, kind: Kind, checked: bool) -> QPushButton:
        button = QPushButton(solo.kind_name(kind), autoDefault=False)
        button.setCheckable(True)
        button.setChecked(checked)
        return button

    def _lay_out(self, zoom: float) -> None:
        top, cards, bottom = QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        top.setSpacing(8)
        bottom.setSpacing(12)
        self._buttons.button(QDialogButtonBox.StandardButton.Cancel).setIcon(QIcon())
        for button in self.kinds.values():
            top.addWidget(button)
        self.scenario_line.setMinimumHeight(round(44 * zoom))
        cards.addWidget(self.scenario_line)
        cards.addWidget(self.scoring, stretch=1)
        cards.addSpacing(round(6 * zoom))
        cards.addLayout(helpers := QHBoxLayout())
        helpers.setSpacing(round(14 * zoom))
        for box in self.helpers.values():
            helpers.addWidget(box)
        label = plain_label(translate("NewGame", "&Deal number"))
        label.setWordWrap(False)
        label.setBuddy(self.number)
        self.number.setFixedWidth(round(160 * zoom))
        for widget, stretch in ((label, 0), (self.number, 0), (self.note, 1), (self.problem, 1)):
            bottom.addWidget(widget, stretch)
        bottom.addWidget(self._buttons)

        grid = QGridLayout(self)
        grid.setSizeConstraint(QGridLayout.SizeConstraint.SetFixedSize)
        grid.setContentsMargins(QMargins(24, 18, 24, 16) * zoom)
        grid.setHorizontalSpacing(round(28 * zoom))
        grid.setVerticalSpacing(round(8 * zoom))
        grid.addLayout(top, 0, 0, 1, 3)
        grid.addWidget(self.kind_line, 1, 0, 1, 3)
        grid.addWidget(heading(translate("NewGame", "Players")), 2, 0)
        grid.addWidget(heading(translate("NewGame", "Scoring cards")), 2, 1, 1, 2)
        grid.addWidget(self.seating, 3, 0)
        grid.addWidget(self.scenarios, 3, 1)
        grid.addLayout(cards, 3, 2)
        grid.addLayout(bottom, 4, 0, 1, 3)
        grid.setRowMinimumHeight(4, round(48 * zoom))

    def _connect(self) -> None:
        group = QButtonGroup(self)
        for button in self.kinds.values():
            group.addButton(button)
        group.buttonClicked.connect(self._follow_kind)
        self.scenarios.currentItemChanged.connect(self._follow_scenario)
        self.scoring.changed.connect(self._leave_scenario)
        self.seating.changed.connect(self._check)
        self.number.textChanged.connect(self._check)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)

    def _follow_kind(self) -> None:
        kind, was_daily = self.kind(), not self.number.isEnabled()
        self.kind_line.setText(solo.kind_line(kind))
        for control in (self.scenarios, self.scoring, self.number):
            control.setEnabled(kind is not Kind.DAILY)
        if kind is Kind.DAILY:
            daily = dealing.daily_puzzle(Seat("…"), components(), self._today)
            self.scoring.choose([card.id for card in daily.scoring])
            self.number.setText(str(daily.seed))
        elif was_daily:
            self.scoring.choose_at_random()
            self.number.clear()
        self.seating.set_kind(kind)

    def _follow_scenario(self) -> None:
        scenario = self.scenarios.chosen()
        with QSignalBlocker(self.scoring):
            self.scoring.choose(scenario.scoring if scenario else dealing.Plan.scoring)
        self._check()

    def _leave_scenario(self) -> None:
        """Changing a card makes it a free choice."""
        with QSignalBlocker(self.scenarios):
            self.scenarios.choose(None)
        self._check()

    def _check(self) -> None:
        known: bool | None = False
        try:
            setup = self.setup()
        except InvalidSetup as error:
            self.problem.setText(translated(error.message))
        else:
            self.problem.clear()
            known = self._records.read(lambda db: games.is_known_deal(db, setup))
        warning = translate("NewGame", "You know this deal: it sets no best score or achievement.")
        self.note.setText(warning if known else "")
        self.note.setVisible(not self.problem.text())
        self.problem.setVisible(bool(self.problem.text()))
        self.start.setEnabled(not self.problem.text())
        self._describe_scenario()

    def _describe_scenario(self) -> None:
        scenario, kind, name = self.scenarios.chosen(), self.kind(), self.seating.names()[0]
        line = translate("NewGame", "Pick each card yourself, or leave it to chance.")
        if kind is Kind.DAILY:
            line = translate("NewGame", "The cards for {day}.").format(day=solo.day(self._today))
        self.scenario_line.setText(in_current_language(scenario.line) if scenario else line)
        history = self._records.read(lambda db: profiles.history(db, profiles.find(db, name))) or []
        bests = {key[1]: best for key, best in profiles.bests(history).items() if key[0] is kind}
        self.scenarios.show_bests(bests, alone=kind is not Kind.GROUP)
