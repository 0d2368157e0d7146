"""The deal's number, and a quiet word on whether this game counts for the records."""

from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.aids import undo_is_an_aid
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import RIGHT, text
from kunstwerk_qt.ui.language import translate
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.sight import Sight
from kunstwerk_qt.ui.wording import solo


class DealNote(Item):
    def __init__(self, model: GameModel) -> None:
        super().__init__(layout.HAND_NOTE)
        self._model = model
        model.changed.connect(self.repaint)

    def display(self, sight: Sight) -> None:
        # While a card is held, the tray says here what a drop would do.
        self.setVisible(not (sight.attention.held or self._model.is_lesson))

    def words(self) -> str:
        model, parts = self._model, [solo.deal_name(self._model.game.setup)]
        if model.recorded:
            parts.append(translate("Solo", "Already in the records"))
        elif model.aids:
            parts.append(solo.aided(model.aids))
        elif model.ranked and undo_is_an_aid(model.game):
            parts.append(translate("Solo", "An undo would give up best scores and achievements"))
        return " · ".join(parts)

    def draw(self, painter: QPainter) -> None:
        text(painter, self.rect, self.words(), theme.sans(12), theme.MIST, RIGHT)
