"""Who plays, and who starts."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from kunstwerk_qt.rules.seating import allows_computers
from kunstwerk_qt.rules.setup import (
    MAX_PLAYERS,
    MAX_PLAYERS_WITH_VINCENT,
    MIN_PLAYERS,
    Kind,
    Seat,
)
from kunstwerk_qt.ui.dialogs.seat_row import NARROW, SeatRow
from kunstwerk_qt.ui.dialogs.style import plain_label
from kunstwerk_qt.ui.services.language import translate


class Seating(QWidget):
    changed = Signal()

    def __init__(self, last: Sequence[Seat], profiles: Sequence[str]) -> None:
        super().__init__()
        self._alone = False
        self.counts = QButtonGroup(self)
        seats = [*last, *[Seat("")] * MAX_PLAYERS][:MAX_PLAYERS]
        self.rows = [SeatRow(number, seat, profiles) for number, seat in enumerate(seats)]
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
            button.setAccessibleName(translate("Spoken", "%n player(s)", "", count))
            button.setCheckable(True)
            self.counts.addButton(button, count)
            counts.addWidget(button)
        for row in self.rows:
            column.addWidget(row)
            row.changed.connect(self._follow)
        column.addStretch()
        column.addWidget(self.vincent)
        column.addLayout(start)
        start.addWidget(self._start_label)
        start.addWidget(self.starter, stretch=1)
        self.counts.button(max(MIN_PLAYERS, len(last))).setChecked(True)
        self.counts.idClicked.connect(self._follow)
        self._follow()

    def set_kind(self, kind: Kind) -> None:
        self._alone = kind is not Kind.GROUP
        if not allows_computers(kind):
            self.rows[0].player.setCurrentIndex(0)
        self.rows[0].player.setEnabled(allows_computers(kind))
        self._follow()

    def seats(self) -> tuple[Seat, ...]:
        return tuple(
            row.seat() for row in self.rows[: 1 if self._alone else self.counts.checkedId()]
        )

    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats())

    def seats_to_remember(self) -> tuple[Seat, ...]:
        """Default names too, or they would change with the language and split their profiles.

        A solo game keeps the rest of the group.
        """
        playing = self.seats()
        return (
            *playing,
            *(row.typed() for row in self.rows[len(playing) : self.counts.checkedId()]),
        )

    def start(self) -> int | None:
        """None if the start player is to be drawn."""
        return self.starter.currentIndex() - 1 if self.starter.currentIndex() else None

    def with_vincent(self) -> bool:
        return self.vincent.isEnabled() and self.vincent.isChecked()

    def _follow(self) -> None:
        names, chosen = self.names(), self.starter.currentIndex()
        for seat, row in enumerate(self.rows):
            row.setVisible(seat < len(names))
        for control in (*self.counts.buttons(), self.starter, self._start_label, self.vincent):
            control.setVisible(not self._alone)
        self.vincent.setEnabled(not self._alone and len(names) <= MAX_PLAYERS_WITH_VINCENT)
        self.starter.clear()
        self.starter.addItems([translate("NewGame", "Drawn by lot"), *names])
        self.starter.setCurrentIndex(chosen if 0 <= chosen <= len(names) else 0)
        self.changed.emit()
