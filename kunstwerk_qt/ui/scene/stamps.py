"""Drawings that are made once in device pixels, and copied after that.

An item's own cache is lost whenever any part of it changes, and other items cannot share it.
"""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import SMOOTH, saved
from kunstwerk_qt.wording.language import current_language

Draw = Callable[[QPainter], None]


def rendered(bounds: QRectF, scale: float, draw: Draw) -> QPixmap:
    """Returns a drawing as a pixmap. `scale` is in pixels per unit."""
    pixmap = QPixmap(math.ceil(bounds.width() * scale), math.ceil(bounds.height() * scale))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHints(SMOOTH)
        painter.scale(scale, scale)
        painter.translate(-bounds.topLeft())
        draw(painter)
    return pixmap


def rehearse(scale: float, draw: Draw) -> None:
    """Draws to no visible end, which leaves the stamps and pictures of the drawing in the cache."""
    if scale:
        rendered(QRectF(0, 0, 1 / scale, 1 / scale), scale, draw)


def stamp(painter: QPainter, name: object, bounds: QRectF, draw: Draw) -> None:
    """Copies a drawing from the cache onto whole pixels, and makes it first if need be.

    The `repr` of `name` has to tell this drawing from all others.
    """
    matrix, ratio = painter.worldTransform(), painter.device().devicePixelRatioF()
    scale = matrix.m11() * ratio
    if scale <= 0 or not math.isclose(matrix.m11(), matrix.m22()):
        draw(painter)
        return
    key = repr((name, round(scale, 5), ratio, current_language(), theme.lettering()))
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = rendered(bounds, scale, draw)
        pixmap.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, pixmap)
    put(painter, bounds.topLeft(), pixmap)


def put(painter: QPainter, place: QPointF, pixmap: QPixmap) -> None:
    """Draws a pixmap unscaled, with its upper left corner on the pixel nearest to `place`."""
    ratio = painter.device().devicePixelRatioF()
    corner = (painter.worldTransform().map(place) * ratio).toPoint()
    with saved(painter):
        painter.setWorldMatrixEnabled(False)
        painter.drawPixmap(QPointF(corner) / ratio, pixmap)
