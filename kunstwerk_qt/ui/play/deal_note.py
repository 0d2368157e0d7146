"""The deal's number, and a quiet word on whether this game counts for the records."""

from PySide6.QtGui import QPainter

from kunstwerk_qt.progress.aids import undo_is_an_aid
from kunstwerk_qt.progress.career import forfeits
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import RIGHT, text
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.table_scene import TableScene
from kunstwerk_qt.wording import career, solo
from kunstwerk_qt.wording.language import translate


class DealNote(Item):
    def __init__(self, model: GameModel, table: TableScene) -> None:
        super().__init__(layout.HAND_NOTE)
        self._model, self._table = model, table
        table.shown.connect(self._make_room)
        model.changed.connect(self.repaint)

    def _make_room(self) -> None:
        # While a card is held, the tray says here what a drop would do.
        self.setVisible(not self._table.snapshot.pointer.held)

    def words(self) -> str:
        model, parts = self._model, [solo.deal_name(self._model.game.setup)]
        if model.recorded:
            if not model.state.over:  # A game that ends is recorded before the table shows it.
                parts.append(translate("Solo", "Already in the records"))
        elif model.can_earn_stars:
            if undo_is_an_aid(model.game):
                parts.append(translate("Career", "An undo would give up the stars"))
        elif model.game.setup.stage and forfeits(model.aids):
            parts.append(career.forfeited(forfeits(model.aids)))
        elif model.aids:
            parts.append(solo.aided(model.aids))
        elif model.ranked and undo_is_an_aid(model.game):
            parts.append(translate("Solo", "An undo would give up best scores and achievements"))
        return " · ".join(parts)

    def draw(self, painter: QPainter) -> None:
        text(painter, self.rect, self.words(), theme.sans(12), theme.MIST, RIGHT)
