"""The set-up's own kinds of button."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, around, box, grown, pen, text, use
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.wording.language import translate


class OptionButton(Button):
    """A button that can be the chosen one, and says so to a screen reader."""

    def __init__(
        self, rect: QRectF, label: Callable[[], str], chosen: Callable[[], bool] = bool
    ) -> None:
        super().__init__(rect, label)
        self.chosen = chosen
        self.about: Callable[[], str] = str  # What it belongs to, or what else it shows.

    def words(self) -> str:
        state = translate("Spoken", "chosen") if self.chosen() else ""
        return ", ".join(filter(None, (super().words(), state, self.about())))

    def draw_outline(self, painter: QPainter, rect: QRectF, radius: float) -> None:
        """Outlines it if chosen or hovered. A tick marks the chosen one without colour too."""
        if self.chosen():
            box(painter, grown(rect, -1), radius, None, pen(theme.GOLD, 4))
            use(painter, theme.GOLD, pen(theme.INK, 1))
            painter.drawEllipse(centre := rect.topRight() + QPointF(-15, 14), 10, 10)
            draw_tick(painter, centre)
        elif self.hovered:
            box(painter, grown(rect, -0.5), radius, None, pen(theme.CREAM, 2.5))


class Pill(OptionButton):
    """A rounded button on paper, for one of a row of options."""

    def draw(self, painter: QPainter) -> None:
        chosen, radius = self.chosen(), self.rect.height() / 2
        idle = theme.PALE_GOLD if self.hovered else theme.faded(theme.LINEN, 0.6)
        box(painter, self.rect, radius, theme.PLUM if chosen else idle)
        style = theme.sans(round(min(16, self.rect.height() * 0.52)), bold=chosen)
        ink = theme.CREAM if chosen else theme.INK
        text(painter, self.label_rect(), self.label(), style, ink)

    def label_rect(self) -> QRectF:
        return self.rect.adjusted(5, 0, -5, 0)


class Switch(Pill):
    """A pill with a box to tick, for an option on paper that is on or off."""

    def draw(self, painter: QPainter) -> None:
        on, radius = self.chosen(), self.rect.height() / 2
        box(painter, self.rect, radius, theme.PALE_GOLD if self.hovered else None)
        centre = QPointF(self.rect.left() + radius, self.rect.center().y())
        box(painter, around(centre, 18, 18), 5, theme.GOLD if on else theme.CREAM, pen(theme.INK))
        if on:
            draw_tick(painter, centre)
        line = self.rect.adjusted(radius + 13, 0, -2, 0)
        text(painter, line, self.label(), theme.sans(14), theme.INK, LEFT)


class EmptyPlace(Button):
    """A dashed outline that offers to add something."""

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """Ignores a second click, as the button has made way for what the first one added."""

    def draw(self, painter: QPainter) -> None:
        fill = theme.faded(theme.CREAM, 0.14) if self.hovered else theme.faded(theme.NIGHT, 0.22)
        box(painter, self.rect, 9, fill, pen(theme.faded(theme.MIST, 0.7), 1.2, dashed=True))
        line = self.rect.adjusted(8, 0, -8, 0)
        text(painter, line, f"+  {self.label()}", theme.sans(16), theme.CREAM)


class Cross(Button):
    """A cross on paper that takes something away. It is named by its tooltip."""

    def __init__(self, rect: QRectF, tooltip: Callable[[], str]) -> None:
        super().__init__(rect, str)
        self.tooltip = tooltip

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """Ignores a second click, as the next entry has moved up beneath the pointer."""

    def draw(self, painter: QPainter) -> None:
        box(painter, self.rect, 8, theme.PALE_GOLD if self.hovered else None)
        cross = around(self.rect.center(), 10, 10)
        painter.setPen(pen(theme.SOFT_INK, 2))
        painter.drawLine(cross.topLeft(), cross.bottomRight())
        painter.drawLine(cross.topRight(), cross.bottomLeft())


def draw_tick(painter: QPainter, centre: QPointF) -> None:
    use(painter, None, pen(theme.INK, 2.4))
    corners = ((-5, 0.5), (-1.5, 4), (5, -4))
    painter.drawPolyline(QPolygonF([centre + QPointF(x, y) for x, y in corners]))
