"""The audience award, for the screens that show it and give it."""

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.match.match import Match
from kunstwerk_qt.rules.state import PaintingPlace


class Audience(QObject):
    """Tells which painting has a match's audience award, and when that is decided."""

    decided = Signal()

    def __init__(self, match: Match, parent: QObject) -> None:
        super().__init__(parent)
        self._match = match

    @property
    def award(self) -> PaintingPlace | None:
        return self._match.view.audience_award

    def give_award(self, place: PaintingPlace) -> None:
        self._match.give_audience_award(place)
        self.decided.emit()
