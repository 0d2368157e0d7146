"""The buttons of a replay, which take the place of those on the table."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from kunstwerk_qt.ui.art.drawing import pen, use
from kunstwerk_qt.ui.scene.button import Button
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.wording.language import translate

PLAY_ON = layout.PROMPT.adjusted(layout.PROMPT.width() - 146, 0, 0, 0)


def place(left: float, width: float) -> QRectF:
    row = layout.EASEL_BUTTONS
    return QRectF(row.left() + left, row.top(), width, row.height())


class StepButton(Button):
    def __init__(self, rect: QRectF, way: int) -> None:
        super().__init__(rect, str)
        self._way = way
        self.hint = self._name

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
