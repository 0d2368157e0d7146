"""The note on the hand's tray about the deal."""

from PySide6.QtGui import QPainter

from kunstwerk_qt.progress.aids import undo_is_an_aid
from kunstwerk_qt.progress.career import forfeits
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import RIGHT, text
from kunstwerk_qt.ui.models.local_match import LocalMatch
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.table_scene import TableScene
from kunstwerk_qt.wording import career, solo
from kunstwerk_qt.wording.language import translate


class DealNote(Item):
    """Shows the deal's number, and a quiet word on whether this game counts for the records."""

    def __init__(self, match: LocalMatch, table: TableScene) -> None:
        super().__init__(layout.HAND_NOTE)
        self._match, self._table = match, table
        table.shown.connect(self._make_room)
        match.changed.connect(self.repaint)

    def _make_room(self) -> None:
        # While a card is held, the tray says here what a drop would do.
        self.setVisible(not self._table.snapshot.pointer.held)

    def words(self) -> str:
        game, status = self._match.game, self._match.status
        parts = [solo.deal_name(game.setup)]
        if status.recorded:
            if not game.state.over:  # A game that ends is recorded before the table shows it.
                parts.append(translate("Solo", "Already in the records"))
        elif status.can_earn_stars:
            if undo_is_an_aid(game):
                parts.append(translate("Career", "An undo would give up the stars"))
        elif game.setup.stage and forfeits(status.aids):
            parts.append(career.forfeited(forfeits(status.aids)))
        elif status.aids:
            parts.append(solo.aided(status.aids))
        elif status.ranked and undo_is_an_aid(game):
            parts.append(translate("Solo", "An undo would give up best scores and achievements"))
        return " · ".join(parts)

    def draw(self, painter: QPainter) -> None:
        text(painter, self.rect, self.words(), theme.sans(12), theme.MIST, RIGHT)
