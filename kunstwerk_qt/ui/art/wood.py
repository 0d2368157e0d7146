"""Draws the wood of easels and picture rails."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from kunstwerk_qt.ui.art.drawing import box, pen, shadow


def draw_wood(painter: QPainter, rect: QRectF) -> None:
    shadow(painter, rect, 2, 2.5)
    grain = QLinearGradient(
        rect.topLeft(), rect.bottomLeft() if rect.width() > 20 else rect.topRight()
    )
    for offset, colour in ((0, "#c8955c"), (0.35, "#a9713f"), (1, "#6f4428")):
        grain.setColorAt(offset, QColor(colour))
    box(painter, rect, 2, grain, pen(QColor("#4a2f20"), 0.8))
