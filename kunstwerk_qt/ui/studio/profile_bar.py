"""Chooses a profile, and renames or deletes it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QPushButton, QWidget

from kunstwerk_qt.rules.setup import Seat
from kunstwerk_qt.storage.records import profiles
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.services.language import in_alphabet, translate
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.services.records import RecordsService


class ProfileBar(QWidget):
    chosen = Signal()
    edited = Signal()

    def __init__(self, records: RecordsService, preferences: Preferences) -> None:
        super().__init__()
        self._records, self._preferences = records, preferences
        self.names: list[str] = []
        self.box = QComboBox(minimumContentsLength=14)
        self.box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.rename = QPushButton(translate("Studio", "Rename…"), autoDefault=False)
        self.delete = QPushButton(translate("Studio", "Delete…"), autoDefault=False)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for control in (self.box, self.rename, self.delete):
            row.addWidget(control)
        self.box.activated.connect(self.chosen)
        self.rename.clicked.connect(self._rename)
        self.delete.clicked.connect(self._delete)
        self._reload(next(iter(preferences.values.names), ""))

    def name(self) -> str:
        return self.box.currentText()

    def _reload(self, wanted: str) -> None:
        self.names = in_alphabet(self._records.read(profiles.names) or [])
        self.box.clear()
        self.box.addItems(self.names)
        self.box.setCurrentText(wanted)
        self.setEnabled(bool(self.names))
        self.edited.emit()

    def _rename(self) -> None:
        old = self.name()
        new = common.ask_for_text(self, translate("Studio", "New name:"), old)
        if new and self._records.write(lambda db: profiles.rename(db, old, new)):
            self._replace_last_name(old, new)

    def _delete(self) -> None:
        old = self.name()
        question = translate(
            "Studio", "Delete “{name}” for good, with all scores, achievements and paintings?"
        )
        if not common.confirm_deletion(self, question.format(name=old)):
            return
        if self._records.write(lambda db: profiles.delete(db, old)):
            self._replace_last_name(old, "")

    def _replace_last_name(self, old: str, new: str) -> None:
        """Otherwise the next game would bring the old name back."""
        seats = self._preferences.values.seats
        names = (new if seat == Seat(old) else seat.name for seat in seats)
        self._preferences.remember(names=tuple(names))
        self._reload(new)
