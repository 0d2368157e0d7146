"""A finished painting, framed and held up for the table to see."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import card_rect
from kunstwerk_qt.ui.art.drawing import grown
from kunstwerk_qt.ui.art.painting import draw_framed
from kunstwerk_qt.ui.scene.base_scene import SCENE_RECT
from kunstwerk_qt.ui.scene.item import Drawing, Item
from kunstwerk_qt.ui.scene.plaque import Plaque
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.wording.language import current_titles

RAISED = card_rect(290, 44, 330)


class Unveiling(Item):
    """A veil over the table, with the painting and its plaque on it. It lets the mouse through."""

    def __init__(
        self,
        painting: Painting,
        painter_name: str,
        setup: Setup,
        plaque_scale: float = 1,
        shade: float = 0.62,
    ) -> None:
        super().__init__(grown(SCENE_RECT, SCENE_RECT.width()))
        self.setCacheMode(QGraphicsItem.CacheMode.NoCache)
        self._plaque = Plaque(
            QPointF(672, RAISED.center().y()), painting, painter_name, setup, self
        )
        self._shade = shade
        self._plaque.setTransformOriginPoint(self._plaque.rect.left(), RAISED.center().y())
        self._plaque.setScale(plaque_scale)
        self._picture = Drawing(
            RAISED,
            lambda painter: draw_framed(painter, RAISED, painting, current_titles()),
            self,
            overhang=40,
        )
        self._picture.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresParentOpacity)

    def ribbon_centre(self, row: int) -> QPointF:
        return self._plaque.ribbon_centre(row)

    def above_plaque(self) -> QPointF:
        return QPointF(self._plaque.rect.center().x(), max(82, self._plaque.rect.top() - 84))

    def hides(self, point: QPointF) -> bool:
        return any(
            part.sceneBoundingRect().contains(point) for part in (self._picture, self._plaque)
        )

    def move_from(self, rect: QRectF, share: float) -> None:
        """Places the painting on its way, from `rect` at a `share` of 0 to raised at 1."""
        now = layout.between(rect, RAISED, share)
        scale = now.width() / RAISED.width()
        if share < 1:
            self._picture.start_resizing(1)
        else:
            self._picture.stop_resizing()
        self._picture.setScale(scale)
        self._picture.setPos(now.topLeft() - RAISED.topLeft() * scale)
        self.setOpacity(max(share, 0.01))

    def draw(self, painter: QPainter) -> None:
        painter.fillRect(self.rect, theme.faded(theme.NIGHT, self._shade))
