"""Buttons that show an arrow, and are named by their tooltip."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from kunstwerk_qt.ui.art.drawing import pen, placed, use
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.wording.language import translate


class StepButton(Button):
    """An arrow that steps a replay to the next move (`way` 1) or the previous one (-1)."""

    def __init__(self, rect: QRectF, way: int) -> None:
        super().__init__(rect, str)
        self._way = way
        self.tooltip = self._name

    def draw_label(self, painter: QPainter, ink: QColor) -> None:
        tip = self.rect.center() + QPointF(4 * self._way, 0)
        use(painter, None, pen(ink, 2.5))
        painter.drawPolyline(
            [tip - QPointF(8 * self._way, 8), tip, tip - QPointF(8 * self._way, -8)]
        )

    def _name(self) -> str:
        if self._way > 0:
            return translate("Review", "Next move (right arrow)")
        return translate("Review", "Previous move (left arrow)")


class TurningArrowButton(Button):
    """A button with a bent arrow, as for undo and redo."""

    def __init__(self, rect: QRectF, name: Callable[[], str], way: int) -> None:
        """`way` is -1 for an arrow that turns to the left, and 1 for one to the right."""
        super().__init__(rect, str)
        self.tooltip, self._way = name, way

    def draw_label(self, painter: QPainter, ink: QColor) -> None:
        arrow = QPainterPath(QPointF(8, -3))
        arrow.lineTo(-3, -3)
        arrow.cubicTo(-10, -3, -10, 7, -3, 7)
        arrow.lineTo(2, 7)
        with placed(painter, self.rect.center()):
            painter.scale(self._way, 1)
            use(painter, None, pen(ink, 2))
            painter.drawPath(arrow)
            painter.drawPolyline([QPointF(3.5, -7.5), QPointF(8, -3), QPointF(3.5, 1.5)])
