"""A slider on paper."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, box, pen, text, use
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording.language import translate

STEPS, KNOB = 20, 11


class Slider(Item):
    """Sets a value from 0 to 1 by a drag, a click or the arrow keys. Its ends are labelled."""

    moved = Signal(float, bool)  # The value, and whether it continues the same drag.

    def __init__(self, rect: QRectF, ends: Callable[[], tuple[str, str]]) -> None:
        super().__init__(rect)
        self._ends, self.value, self._continuing = ends, 0.5, False
        self._track = QRectF(rect.left() + KNOB, rect.top() + KNOB, rect.width() - 2 * KNOB, 6)
        self.make_clickable()
        self.draggable = True
        self.clicked.connect(self._click)
        self.drag_started.connect(self._begin)
        self.dragged.connect(self._follow)

    def show_value(self, value: float) -> None:
        self.value = value
        self.update()

    def words(self) -> str:
        pattern = translate("Spoken", "Slider from “{low}” to “{high}”: {percent}%")
        low, high = self._ends()
        return pattern.format(low=low, high=high, percent=round(100 * self.value))

    def take_key(self, key: int) -> bool:
        ways: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        if key in ways:
            self._begin()
            self._move_to(self.value + ways[key] / STEPS)
        return key in ways

    def draw(self, painter: QPainter) -> None:
        box(painter, self._track, 3, theme.LINEN.darker(112))
        knob = QPointF(
            self._track.left() + self.value * self._track.width(), self._track.center().y()
        )
        box(painter, QRectF(self._track.topLeft(), knob + QPointF(0, 3)), 3, theme.PLUM)
        use(painter, theme.GOLD, pen(theme.INK, 1.2))
        painter.drawEllipse(knob, KNOB, KNOB)
        line = self.rect.adjusted(0, 2 * KNOB + 4, -self.rect.width() / 2, 0)
        low, high = self._ends()
        text(painter, line, low, theme.sans(14), theme.SOFT_INK, LEFT)
        text(painter, line.translated(line.width(), 0), high, theme.sans(14), theme.SOFT_INK, RIGHT)

    def _begin(self) -> None:
        self._continuing = False

    def _click(self, point: QPointF) -> None:
        if point != self.rect.center():  # That is where Enter clicks.
            self._begin()
            self._follow(point)

    def _follow(self, point: QPointF) -> None:
        self._move_to((point.x() - self._track.left()) / self._track.width())

    def _move_to(self, value: float) -> None:
        if (value := round(min(1, max(0, value)) * STEPS) / STEPS) != self.value:
            continuing, self._continuing = self._continuing, True
            self.moved.emit(value, continuing)
