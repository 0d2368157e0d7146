"""Push buttons that scale with their scene."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Signal, SignalInstance
from PySide6.QtGui import QColor, QLinearGradient, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsSceneMouseEvent

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import box, paragraph, pen, text, text_width
from kunstwerk_qt.ui.scene.base_scene import SCENE_RECT, BaseScene
from kunstwerk_qt.ui.scene.item import Item


class Button(Item):
    """A labelled button that emits `triggered` when it is clicked while available."""

    triggered = Signal()

    def __init__(
        self,
        rect: QRectF,
        label: Callable[[], str],
        primary: bool = False,
        parent: QGraphicsItem | None = None,
    ) -> None:
        """The label is asked for at each repaint, so it follows the language and the game."""
        super().__init__(rect, parent)
        self.label = label
        self.tooltip: Callable[[], str] = str
        self.primary = primary
        self._available = True
        self._shown: tuple[bool, str] | None = None
        self.make_clickable()
        self.hover_changed.connect(self.repaint)
        self.clicked.connect(self._trigger)

    @property
    def available(self) -> bool:
        return self._available

    def set_available(self, available: bool) -> None:
        """Sets whether it acts. Unlike a disabled item, it keeps `clicked`, to say why not."""
        self._available = available
        if (available, self.label()) != self._shown:
            self._shown = available, self.label()
            self.update()

    def tip(self, point: QPointF) -> str:
        return self.tooltip()

    def aim_at(self, point: QPointF) -> object:
        return self._available, self.label()

    def words(self) -> str:
        """Returns the label, or the tooltip if the button shows only a sign."""
        label = " ".join(self.label().split())
        return label if any(map(str.isalnum, label)) else self.tooltip()

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        # The second half of a double click must not spend the next player's turn.
        if not self.primary:
            super().mouseDoubleClickEvent(event)

    def draw(self, painter: QPainter) -> None:
        radius = min(10, self.rect.height() / 3)
        if not self._available:
            box(painter, self.rect, radius, theme.DUSK, pen(theme.faded(theme.MIST, 0.2)))
            ink = theme.HAZE
        elif self.primary:
            gold = QLinearGradient(self.rect.topLeft(), self.rect.bottomLeft())
            gold.setColorAt(0, theme.GOLD.lighter(130 if self.hovered else 114))
            gold.setColorAt(1, theme.GOLD.lighter(110 if self.hovered else 100))
            box(painter, self.rect, radius, gold, pen(theme.DARK_GOLD))
            ink = theme.INK
        else:
            fill = theme.DUSK.lighter(135 if self.hovered else 100)
            box(painter, self.rect, radius, fill, pen(theme.faded(theme.MIST, 0.7)))
            ink = theme.CREAM
        self.draw_label(painter, ink)

    def draw_label(self, painter: QPainter, ink: QColor) -> None:
        style = theme.sans(max(13, round(self.rect.height() * 0.42)), bold=self.primary)
        text(painter, self.rect.adjusted(7, 0, -7, 0), self.label(), style, ink)

    def _trigger(self) -> None:
        if self._available:
            self.triggered.emit()


class Tab(Button):
    """A rounded button in a row of tabs, filled with its colour while it is the chosen one."""

    def __init__(self, rect: QRectF, label: Callable[[], str], colour: QColor) -> None:
        super().__init__(rect, label)
        self._colour, self.chosen = colour, False

    def set_chosen(self, chosen: bool) -> None:
        self.chosen = chosen
        self.update()

    def draw(self, painter: QPainter) -> None:
        fill = self._colour if self.chosen else theme.DUSK.lighter(135 if self.hovered else 100)
        box(painter, self.rect, self.rect.height() / 2, fill, pen(self._colour))
        style, ink = theme.serif(18, self.chosen), theme.INK if self.chosen else self._colour
        text(painter, self.rect.adjusted(9, 0, -9, 0), self.label(), style, ink)


class WrappedButton(Button):
    """A button whose label wraps onto two lines of small type."""

    def draw_label(self, painter: QPainter, ink: QColor) -> None:
        paragraph(painter, self.rect.adjusted(4, 1, -4, -1), self.label(), theme.sans(12), ink)


class Link(Button):
    """A button drawn as underlined text: a quiet way on, beside the obvious one."""

    def draw(self, painter: QPainter) -> None:
        if self.hovered and self.available:
            box(painter, self.rect, 10, theme.DUSK)
        style, line = theme.sans(16), self.rect.adjusted(8, 0, -8, 0)
        text(painter, line, self.label(), style, theme.CREAM if self.available else theme.HAZE)
        if self.available:
            half = QPointF(min(line.width(), text_width(self.label(), style)) / 2, 0)
            middle = line.center() + QPointF(0, 12)
            painter.setPen(pen(theme.faded(theme.MIST, 0.55)))
            painter.drawLine(middle - half, middle + half)


def add_button_row(
    scene: BaseScene, *offers: tuple[Callable[[], str], SignalInstance]
) -> list[Button]:
    """Adds buttons along the bottom, from their labels and signals. The last is the primary one."""
    step = min(222, (SCENE_RECT.width() - 12) / len(offers))
    rect = QRectF(SCENE_RECT.center().x() - len(offers) * step / 2 + 6, 606, step - 12, 38)
    buttons: list[Button] = []
    for label, signal in offers:
        buttons.append(scene.add(Button(rect, label, primary=len(buttons) == len(offers) - 1)))
        buttons[-1].triggered.connect(signal)
        rect.translate(step, 0)
    return buttons
