"""Who plays, and who starts."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QCompleter,
    QHBoxLayout,
    QLineEdit,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from kunstwerk_qt.rules.setup import (
    MAX_NAME_LENGTH,
    MAX_PLAYERS,
    MAX_PLAYERS_WITH_VINCENT,
    MIN_PLAYERS,
)
from kunstwerk_qt.ui.dialogs.style import plain_label
from kunstwerk_qt.ui.language import translate

NARROW = QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon


class Seating(QWidget):
    changed = Signal()

    def __init__(self, names: Sequence[str], profiles: Sequence[str]) -> None:
        super().__init__()
        self._alone = False
        self.counts = QButtonGroup(self)
        self.fields: list[QLineEdit] = []
        self.boxes: list[QComboBox] = []
        self.vincent = QCheckBox(translate("NewGame", "&Vincent joins in"))
        self.starter = QComboBox(minimumContentsLength=8, sizeAdjustPolicy=NARROW)
        self._start_label = plain_label(translate("NewGame", "&Start player"))
        self._start_label.setBuddy(self.starter)

        column, counts, start = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(counts)
        for count in range(MIN_PLAYERS, MAX_PLAYERS + 1):
            button = QToolButton()
            button.setText(str(count))
            button.setCheckable(True)
            self.counts.addButton(button, count)
            counts.addWidget(button)
        for seat in range(MAX_PLAYERS):
            column.addWidget(
                self._name_box(seat, names[seat] if seat < len(names) else "", profiles)
            )
        column.addStretch()
        column.addWidget(self.vincent)
        column.addLayout(start)
        start.addWidget(self._start_label)
        start.addWidget(self.starter, stretch=1)
        self.counts.button(max(MIN_PLAYERS, len(names))).setChecked(True)
        self.counts.idClicked.connect(self._follow)
        self._follow()

    def set_alone(self, alone: bool) -> None:
        self._alone = alone
        self._follow()

    def names(self) -> tuple[str, ...]:
        fields = self.fields[: 1 if self._alone else self.counts.checkedId()]
        return tuple(field.text().strip() or field.placeholderText() for field in fields)

    def names_to_remember(self) -> tuple[str, ...]:
        """Default names too, or they would change with the language and split their profiles.

        A solo game keeps the rest of the group.
        """
        playing = self.names()
        resting = self.fields[len(playing) : self.counts.checkedId()]
        return (*playing, *(field.text().strip() for field in resting))

    def start(self) -> int | None:
        """None if the start player is to be drawn."""
        return self.starter.currentIndex() - 1 if self.starter.currentIndex() else None

    def with_vincent(self) -> bool:
        return self.vincent.isEnabled() and self.vincent.isChecked()

    def _name_box(self, seat: int, name: str, profiles: Sequence[str]) -> QComboBox:
        box = QComboBox(editable=True, minimumContentsLength=16, sizeAdjustPolicy=NARROW)
        field = QLineEdit(maxLength=MAX_NAME_LENGTH)
        field.setPlaceholderText(translate("NewGame", "Player {number}").format(number=seat + 1))
        box.setLineEdit(field)
        box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        # A popup: inline completion would turn a new Ann into the known Anna.
        box.setCompleter(
            QCompleter(profiles, box, caseSensitivity=Qt.CaseSensitivity.CaseInsensitive)
        )
        box.addItems(profiles)
        box.setCurrentIndex(-1)
        box.setEditText(name)
        policy = box.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        box.setSizePolicy(policy)
        box.editTextChanged.connect(self._follow)
        self.fields.append(field)
        self.boxes.append(box)
        return box

    def _follow(self) -> None:
        names, chosen = self.names(), self.starter.currentIndex()
        for seat, box in enumerate(self.boxes):
            box.setVisible(seat < len(names))
        for control in (*self.counts.buttons(), self.starter, self._start_label, self.vincent):
            control.setVisible(not self._alone)
        self.vincent.setEnabled(not self._alone and len(names) <= MAX_PLAYERS_WITH_VINCENT)
        self.starter.clear()
        self.starter.addItems([translate("NewGame", "Drawn by lot"), *names])
        self.starter.setCurrentIndex(chosen if 0 <= chosen <= len(names) else 0)
        self.changed.emit()
