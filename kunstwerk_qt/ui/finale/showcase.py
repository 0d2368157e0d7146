"""The wall of the final scoring."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QLinearGradient, QPainter, QRadialGradient

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, pen, rounded, use
from kunstwerk_qt.ui.art.hanging import hang_three
from kunstwerk_qt.ui.art.painting import frame_rect
from kunstwerk_qt.ui.models.audience import Audience
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.screens.painting_item import PaintingItem

LAMPS, FOOT = 14, 54  # The heights above and below the paintings.


class Showcase(Item):
    """One player's paintings under spotlights."""

    enlarge = Signal(object)  # A PaintingPlace.

    def __init__(
        self, scene: BaseScene, rect: QRectF, model: GameModel, audience: Audience
    ) -> None:
        super().__init__(rect)
        self._animator = scene.animator
        self.seat = 0
        self._hooks = hang_three(rect.adjusted(8, LAMPS, -8, -FOOT - 4))
        scene.add(self)
        self.paintings = {
            place: scene.add(PaintingItem(self._hooks[place.number], model, audience, place))
            for place in model.state.exhibition
        }
        for item in self.paintings.values():
            item.setVisible(item.place.seat == self.seat)
            item.chosen.connect(self.enlarge)
            item.enlarge.connect(self.enlarge)
        self.foot = rect.adjusted(8, rect.height() - FOOT, -8, -8)

    def feature(self, seat: int) -> None:
        """Puts this seat's paintings on the wall."""
        if seat == self.seat:
            return
        self.seat = seat
        for place, item in self.paintings.items():
            item.setVisible(place.seat == seat)
            if place.seat == seat:
                delay = place.number * durations.STAGGER
                self._animator.tween(item, durations.GLIDE, item.setOpacity, delay=delay)

    def draw(self, painter: QPainter) -> None:
        wall = QLinearGradient(self.rect.topLeft(), self.rect.bottomLeft())
        wall.setColorAt(0, theme.PLUM.darker(190))
        wall.setColorAt(1, theme.PLUM.darker(135))
        box(painter, self.rect, 12, wall)
        with rounded(painter, self.rect, 12):
            for hook in self._hooks:
                _draw_lamp(painter, frame_rect(hook))


def _draw_lamp(painter: QPainter, frame: QRectF) -> None:
    """Draws a brass picture light, and its glow on the wall."""
    lamp = QPointF(frame.center().x(), frame.top() - 13)
    glow = QRadialGradient(lamp + QPointF(0, frame.width() * 0.3), frame.width() * 0.95)
    glow.setColorAt(0, theme.faded(theme.PALE_GOLD, 0.75))
    glow.setColorAt(1, theme.faded(theme.GOLD, 0))
    use(painter, glow)
    painter.drawEllipse(glow.center(), glow.radius(), glow.radius())
    painter.setPen(pen(theme.DARK_GOLD, 3))
    painter.drawLine(lamp, lamp + QPointF(0, 14))
    brass = QLinearGradient(lamp - QPointF(0, 5), lamp + QPointF(0, 5))
    brass.setColorAt(0, theme.PALE_GOLD)
    brass.setColorAt(1, theme.DARK_GOLD)
    box(painter, around(lamp, frame.width() * 0.42, 9), 4.5, brass, pen(theme.INK, 0.6))
