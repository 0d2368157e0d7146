"""The screen that shows a game's exhibition."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.ui.controls.button import add_button_row
from kunstwerk_qt.ui.export.wall import HEADING, WALL, draw_names, hooks
from kunstwerk_qt.ui.models.audience import Audience
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.screens.painting_item import PaintingItem
from kunstwerk_qt.wording import play
from kunstwerk_qt.wording.language import translate


class ExhibitionScene(BaseScene):
    """All of a game's paintings on one wall."""

    notice_point = HEADING.center()  # In its usual place, a notice would hide the painters' names.

    closed = Signal()
    picture_wanted = Signal()
    pdf_wanted = Signal()
    enlarge = Signal(object)  # A PaintingPlace.

    def __init__(self, model: GameModel, audience: Audience, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._model, self._audience = model, audience
        heading = self.add(Drawing(HEADING, self._draw_heading, words=self.heading))
        self.add(Drawing(WALL, partial(draw_names, state=model.state)))
        self.paintings = {
            place: self.add(PaintingItem(rect, model, audience, place))
            for place, rect in hooks(model.state).items()
        }
        for item in self.paintings.values():
            item.chosen.connect(self.enlarge)
            item.enlarge.connect(self.enlarge)
        self.buttons = add_button_row(
            self,
            (lambda: translate("Exhibition", "Save as picture…"), self.picture_wanted),
            (lambda: translate("Exhibition", "Save as PDF…"), self.pdf_wanted),
            (lambda: translate("Exhibition", "Done"), self.closed),
        )
        self.escaped.connect(self.closed)
        model.retitled.connect(heading.repaint)
        self.notice.visibleChanged.connect(lambda: heading.setOpacity(not self.notice.isVisible()))

    def heading(self) -> str:
        return play.exhibition_heading(self._model.state, self._audience.award)

    def _draw_heading(self, painter: QPainter) -> None:
        self.draw_headline(painter, HEADING, self.heading(), 30, self._model.game.setup.names)
