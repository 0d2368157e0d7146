"""What each scoring card has earned a player who is alone."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.state import State
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, box, divided, pen, text
from kunstwerk_qt.ui.finale.score_pad import draw_source
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording import descriptions, play
from kunstwerk_qt.wording.language import translate

NARROW = 144


class Tally(Item):
    """A row of labels below the paintings, which are filled in as the colours are counted."""

    def __init__(self, rect: QRectF, state: State) -> None:
        super().__init__(rect)
        self._state, self._counted, self._current = state, 0, -1

    def show_count(self, colours: int, ongoing: bool) -> None:
        """Reveals the points of the first `colours` colours. While `ongoing`, the last is lit."""
        self._counted, self._current = colours, colours - 1 if ongoing else -1
        self.update()

    def words(self) -> str:
        return descriptions.sentences(*descriptions.standing(self._state, 0))

    def draw(self, painter: QPainter) -> None:
        setup, player = self._state.setup, self._state.players[0]
        names, points = play.source_names(setup), self._state.points_by_source(0)
        seals = translate("Variants", "%n seal(s)", "", len(player.commissions))
        counts = [*map(descriptions.ribbons, player.ribbons), seals]
        for index, card in enumerate(divided(self.rect, 6, *[1] * len(names))):
            current = index == self._current
            fill = theme.PALE_GOLD if current else theme.PAPER
            box(painter, card, 8, fill, pen(theme.GOLD, 3) if current else None)
            draw_source(painter, setup, index, QPointF(card.left() + 19, card.center().y()), 22)
            line = QRectF(card.left() + 37, card.top() + 4, card.width() - 75, 20)
            number, heading = card.adjusted(card.width() - 38, 0, -8, 0), line
            if card.width() < NARROW:  # The name takes the whole width, and the points go below it.
                number, heading = number.adjusted(6, 19, 0, -2), line.adjusted(0, 0, 33, 0)
            text(painter, heading, names[index], theme.sans(14, bold=True), theme.INK, LEFT)
            text(
                painter, line.translated(0, 18), counts[index], theme.sans(12), theme.SOFT_INK, LEFT
            )
            earned = str(points[index]) if index < self._counted else "?"
            text(painter, number, earned, theme.sans(22, bold=True), theme.INK, RIGHT)
