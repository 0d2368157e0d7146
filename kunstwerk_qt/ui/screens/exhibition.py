"""All of a game's paintings on one wall, where the table can also pick its favourite."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.ui.export.wall import HEADING, WALL, draw_names, hooks
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.screens.painting_item import PaintingItem
from kunstwerk_qt.ui.services.language import translate
from kunstwerk_qt.ui.wording import play


class ExhibitionScene(BaseScene):
    notice_point = HEADING.center()  # The painters' names are where it usually is.

    closed = Signal()
    picture_wanted = Signal()
    pdf_wanted = Signal()
    enlarge = Signal(object)  # A PaintingPlace.

    def __init__(self, model: GameModel, voting: bool, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._model, self._voting = model, voting
        heading = self.add(Drawing(HEADING, self._draw_heading, words=self._heading))
        self.add(Drawing(WALL, partial(draw_names, state=model.state)))
        self.paintings = {
            place: self.add(PaintingItem(rect, model, place))
            for place, rect in hooks(model.state).items()
        }
        for item in self.paintings.values():
            item.chosen.connect(self._vote if voting else self.enlarge)
            item.enlarge.connect(self.enlarge)
        self.buttons = self.add_button_row(
            (lambda: translate("Exhibition", "Save as picture…"), self.picture_wanted),
            (lambda: translate("Exhibition", "Save as PDF…"), self.pdf_wanted),
            (lambda: translate("Exhibition", "Done"), self.closed),
        )
        self.escaped.connect(self.closed)
        model.changed.connect(heading.repaint)
        self.notice.visibleChanged.connect(lambda: heading.setOpacity(not self.notice.isVisible()))

    def _vote(self, place: PaintingPlace) -> None:
        self._model.give_audience_award(None if place == self._model.audience_award else place)

    def _heading(self) -> str:
        award = self._model.audience_award
        if self._voting and not award:
            return translate("Exhibition", "Which picture does the table like best? Click it.")
        return play.exhibition_heading(self._model.state, award)

    def _draw_heading(self, painter: QPainter) -> None:
        self.draw_headline(painter, HEADING, self._heading(), 30, self._model.game.setup.names)
