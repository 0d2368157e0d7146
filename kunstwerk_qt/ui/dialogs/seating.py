"""Who plays, and who starts."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from kunstwerk_qt.rules.setup import MAX_NAME_LENGTH, MAX_PLAYERS, MIN_PLAYERS
from kunstwerk_qt.ui.language import translate


class Seating(QWidget):
    changed = Signal()

    def __init__(self, names: Sequence[str], parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.counts = QButtonGroup(self)
        row = QHBoxLayout()
        for count in range(MIN_PLAYERS, MAX_PLAYERS + 1):
            button = QToolButton()
            button.setText(str(count))
            button.setCheckable(True)
            self.counts.addButton(button, count)
            row.addWidget(button)
        self.fields = [self._name_field(seat, names) for seat in range(MAX_PLAYERS)]
        self.starter = QComboBox(minimumContentsLength=12)
        self.starter.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        label = QLabel(translate("NewGame", "&Start player"))
        label.setBuddy(self.starter)
        start = QHBoxLayout()
        start.addWidget(label)
        start.addWidget(self.starter, stretch=1)

        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row)
        for field in self.fields:
            column.addWidget(field)
        column.addLayout(start)
        self.counts.button(max(MIN_PLAYERS, len(names))).setChecked(True)
        self.counts.idClicked.connect(self._follow)
        self._follow()

    def names(self) -> tuple[str, ...]:
        fields = self.fields[: self.counts.checkedId()]
        return tuple(field.text().strip() or field.placeholderText() for field in fields)

    def typed_names(self) -> tuple[str, ...]:
        return tuple(field.text().strip() for field in self.fields[: self.counts.checkedId()])

    def start(self) -> int | None:
        """None if the start player is to be drawn."""
        return self.starter.currentIndex() - 1 if self.starter.currentIndex() else None

    def _name_field(self, seat: int, names: Sequence[str]) -> QLineEdit:
        field = QLineEdit(names[seat] if seat < len(names) else "")
        field.setMaxLength(MAX_NAME_LENGTH)
        field.setPlaceholderText(translate("NewGame", "Player {number}").format(number=seat + 1))
        policy = field.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        field.setSizePolicy(policy)
        field.textChanged.connect(self._follow)
        return field

    def _follow(self) -> None:
        names, chosen = self.names(), self.starter.currentIndex()
        for seat, field in enumerate(self.fields):
            field.setVisible(seat < len(names))
        self.starter.clear()
        self.starter.addItems([translate("NewGame", "Drawn by lot"), *names])
        self.starter.setCurrentIndex(chosen if 0 <= chosen <= len(names) else 0)
        self.changed.emit()
