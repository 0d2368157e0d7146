"""A framed painting on a wall."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import box, grown, pen
from kunstwerk_qt.ui.art.painting import draw_framed, frame_rect
from kunstwerk_qt.ui.art.pieces import pin_audience_award
from kunstwerk_qt.ui.models.audience import Audience
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording.language import current_titles


class PaintingItem(Item):
    """A finished painting that can be chosen or enlarged, and wears any audience award."""

    chosen = Signal(object)  # Its PaintingPlace.
    enlarge = Signal(object)  # Its PaintingPlace.

    def __init__(
        self, rect: QRectF, model: GameModel, audience: Audience, place: PaintingPlace
    ) -> None:
        super().__init__(rect, overhang=rect.width() * 0.2)
        self.place = place
        self._audience, self._painter = audience, model.state.players[place.seat].name
        self._model, self._painting = model, model.state.exhibition[place]
        self.make_clickable()
        self.hover_changed.connect(self.repaint)
        self.clicked.connect(lambda: self.chosen.emit(place))
        self.inspected.connect(lambda: self.enlarge.emit(place))
        audience.decided.connect(self.repaint)
        model.retitled.connect(self._follow_title)

    def _follow_title(self) -> None:
        self._painting = self._model.state.exhibition.get(self.place, self._painting)
        self.update()

    def tip(self, point: QPointF) -> str:
        return current_titles().of(self._painting)

    def words(self) -> str:
        return descriptions.painting(self._painting, self._painter)

    def draw(self, painter: QPainter) -> None:
        draw_framed(painter, self.rect, self._painting, current_titles())
        if self.hovered:
            box(painter, grown(frame_rect(self.rect), 1.5), 1, None, pen(theme.CREAM, 2))
        if self._audience.award == self.place:
            pin_audience_award(painter, self.rect)
