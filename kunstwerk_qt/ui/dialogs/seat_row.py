"""One seat in the new-game dialog: a name, and whether a person or a computer plays."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QComboBox, QCompleter, QHBoxLayout, QLineEdit, QWidget

from kunstwerk_qt.rules.setup import MAX_NAME_LENGTH, Level, Seat
from kunstwerk_qt.ui.services.language import translate
from kunstwerk_qt.ui.wording.advice import level_name

NARROW = QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
COMPUTER_NAMES = ("Berthe", "Frida", "Henri", "Paula", "Wassily")
PLAYERS = (None, *Level)
INTERRUPTIONS = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


class _NameField(QLineEdit):
    """At rest it shows the beginning of a long name, where Qt would show the end."""

    def fill_in(self, name: str) -> None:
        self.setText(name)
        self.setCursorPosition(0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in INTERRUPTIONS:
            self.setCursorPosition(0)


class SeatRow(QWidget):
    changed = Signal()

    def __init__(self, number: int, last: Seat, profiles: Sequence[str]) -> None:
        super().__init__()
        self._number = number
        self._other_name = ""  # A person's while a computer sits here, and the other way round.
        self._was_computer = bool(last.computer)
        self.box = QComboBox(editable=True, minimumContentsLength=12, sizeAdjustPolicy=NARROW)
        self.field = _NameField(maxLength=2 * MAX_NAME_LENGTH + 2)  # Qt counts an emoji twice.
        self.box.setLineEdit(self.field)
        self.box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        # A popup: inline completion would turn a new Ann into the known Anna.
        anyhow = Qt.CaseSensitivity.CaseInsensitive
        self.box.setCompleter(QCompleter(profiles, self.box, caseSensitivity=anyhow))
        self.box.addItems(profiles)
        self.box.setCurrentIndex(-1)
        self.field.fill_in(last.name)
        self.player = QComboBox()
        self.player.addItems([level_name(player) for player in PLAYERS])
        self.player.setCurrentIndex(PLAYERS.index(last.computer))
        self.player.setToolTip(translate("NewGame", "A person, or one of three computer painters"))
        seat = translate("NewGame", "Player {number}").format(number=number + 1)
        self.box.setAccessibleDescription(seat)
        self.field.setAccessibleName(seat)
        self.player.setAccessibleDescription(f"{seat}: {self.player.toolTip()}")

        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.box, stretch=1)
        row.addWidget(self.player)
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        self._follow_player()
        self.box.editTextChanged.connect(self.changed)
        self.player.currentIndexChanged.connect(self._follow_player)

    def seat_computer(self, level: Level) -> None:
        self.player.setCurrentIndex(PLAYERS.index(level))

    def typed(self) -> Seat:
        return Seat(self.field.text().strip(), PLAYERS[self.player.currentIndex()])

    def seat(self) -> Seat:
        typed = self.typed()
        return Seat(typed.name or self.field.placeholderText(), typed.computer)

    def _follow_player(self) -> None:
        computer = bool(self.typed().computer)
        default = translate("NewGame", "Player {number}").format(number=self._number + 1)
        self.field.setPlaceholderText(COMPUTER_NAMES[self._number] if computer else default)
        if computer != self._was_computer:
            self._was_computer, name = computer, self.field.text()
            self.field.fill_in(self._other_name)
            self._other_name = name
        self.changed.emit()
