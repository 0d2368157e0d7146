"""The wall of the final scoring."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QLinearGradient, QPainter, QRadialGradient

from kunstwerk_qt.rules.state import State
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, around, box, pen, rounded, text, use
from kunstwerk_qt.ui.art.hanging import hang_three
from kunstwerk_qt.ui.art.painting import frame_rect
from kunstwerk_qt.ui.art.pieces import draw_ribbon, ribbon_colours
from kunstwerk_qt.ui.art.subjects import draw_seal
from kunstwerk_qt.ui.models.audience import Audience
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing, Item
from kunstwerk_qt.ui.screens.painting_item import PaintingItem
from kunstwerk_qt.wording import descriptions, play
from kunstwerk_qt.wording.language import translate

LAMPS, TALLY = 14, 54  # The heights above and below the paintings.
NARROW = 150


class Showcase(Item):
    """One player's paintings under spotlights, with what each colour of ribbon has earned."""

    enlarge = Signal(object)  # A PaintingPlace.

    def __init__(self, scene: BaseScene, rect: QRectF, state: State, audience: Audience) -> None:
        super().__init__(rect)
        self._state, self._animator = state, scene.animator
        self.seat, self._counted, self._current = 0, 0, -1
        self._hooks = hang_three(rect.adjusted(8, LAMPS, -8, -TALLY - 4))
        scene.add(self)
        self.paintings = {
            place: scene.add(PaintingItem(self._hooks[place.number], state, audience, place))
            for place in state.exhibition
        }
        for item in self.paintings.values():
            item.setVisible(item.place.seat == self.seat)
            item.chosen.connect(self.enlarge)
            item.enlarge.connect(self.enlarge)
        foot = rect.adjusted(8, rect.height() - TALLY, -8, -8)
        self._tally = scene.add(Drawing(foot, self._draw_tally, words=self._spoken_tally))

    def feature(self, seat: int) -> None:
        """Puts this seat's paintings on the wall."""
        if seat == self.seat:
            return
        self.seat = seat
        self._tally.update()
        for place, item in self.paintings.items():
            item.setVisible(place.seat == seat)
            if place.seat == seat:
                delay = place.number * durations.STAGGER
                self._animator.tween(item, durations.GLIDE, item.setOpacity, delay=delay)

    def show_count(self, colours: int, ongoing: bool) -> None:
        """Reveals the points of the first `colours` colours. While `ongoing`, the last is lit."""
        self._counted, self._current = colours, colours - 1 if ongoing else -1
        self._tally.update()

    def draw(self, painter: QPainter) -> None:
        wall = QLinearGradient(self.rect.topLeft(), self.rect.bottomLeft())
        wall.setColorAt(0, theme.PLUM.darker(190))
        wall.setColorAt(1, theme.PLUM.darker(135))
        box(painter, self.rect, 12, wall)
        with rounded(painter, self.rect, 12):
            for hook in self._hooks:
                _draw_lamp(painter, frame_rect(hook))

    def _spoken_tally(self) -> str:
        return descriptions.sentences(*descriptions.standing(self._state, self.seat))

    def _draw_tally(self, painter: QPainter) -> None:
        state, foot = self._state, self._tally.rect
        names, points = play.source_names(state.setup), state.points_by_source(self.seat)
        step = (foot.width() + 6) / len(names)
        for index, name in enumerate(names):
            card = QRectF(foot.left() + index * step, foot.top(), step - 6, foot.height())
            current = index == self._current
            fill = theme.PALE_GOLD if current else theme.PAPER
            box(painter, card, 8, fill, pen(theme.GOLD, 3) if current else None)
            count = self._draw_source(painter, index, QPointF(card.left() + 19, card.center().y()))
            line = QRectF(card.left() + 37, card.top() + 4, card.width() - 75, 20)
            number, heading = card.adjusted(card.width() - 38, 0, -8, 0), line
            if step < NARROW:  # The name takes the whole width, and the points go below it.
                number, heading = number.adjusted(6, 19, 0, -2), line.adjusted(0, 0, 33, 0)
            text(painter, heading, name, theme.sans(14, bold=True), theme.INK, LEFT)
            text(painter, line.translated(0, 18), count, theme.sans(12), theme.SOFT_INK, LEFT)
            earned = str(points[index]) if index < self._counted else "?"
            text(painter, number, earned, theme.sans(22, bold=True), theme.INK, RIGHT)

    def _draw_source(self, painter: QPainter, index: int, centre: QPointF) -> str:
        """Draws a ribbon, or the commissions' seal. Returns in words how many the player has."""
        player = self._state.players[self.seat]
        if index == len(player.ribbons):
            draw_seal(painter, centre, 26)
            return translate("Variants", "%n seal(s)", "", len(player.commissions))
        draw_ribbon(painter, ribbon_colours(len(player.ribbons) - 1)[index], centre, 22)
        return descriptions.ribbons(player.ribbons[index])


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
