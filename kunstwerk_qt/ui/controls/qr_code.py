"""Draws a link as a QR code."""

from functools import lru_cache

import segno
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import box, saved

WHITE = QColor("#ffffff")


def draw_qr_code(painter: QPainter, square: QRectF, link: str) -> None:
    """Draws it with its quiet margin. Each module has whole pixels, which cameras read best."""
    box(painter, square, 10, WHITE)
    modules, on_device = _modules(link), painter.deviceTransform()
    pixels = on_device.mapRect(square)
    side = max(1, int(pixels.width() / modules.width())) * modules.width()
    corner = (pixels.center() - QPointF(side, side) / 2).toPoint()
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.drawImage(
            on_device.inverted()[0].mapRect(QRectF(corner.x(), corner.y(), side, side)), modules
        )


@lru_cache(maxsize=2)
def _modules(link: str) -> QImage:
    rows = [[*row] for row in segno.make_qr(link, error="m").matrix_iter()]
    image = QImage(len(rows), len(rows), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            if dark:
                image.setPixelColor(x, y, theme.INK)
    return image
