"""The baked pictures, each scaled once for the size in device pixels at which it is shown."""

import math
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap, QPixmapCache

from kunstwerk_qt.storage.folders import RESOURCES

ART = RESOURCES / "art"
SMALL = "small"  # The folder of reduced copies, which decode ten times faster.
# A painter's own scaling is only sharp for small factors. So pictures are kept in widths this far
# apart, and a growing card finds one ready in most frames.
WIDTH_STEP = 2 ** (1 / 4)


def draw_picture(painter: QPainter, name: str, target: QRectF) -> bool:
    """Returns False if no such picture is installed."""
    matrix = painter.deviceTransform()
    pixels = max(1, target.width() * math.hypot(matrix.m11(), matrix.m12()))
    width = math.ceil(WIDTH_STEP ** math.ceil(math.log(pixels, WIDTH_STEP)))
    key, pixmap = f"{name}@{width}", QPixmap()
    if not QPixmapCache.find(key, pixmap):
        image = _decoded(f"{SMALL}/{name}")
        if image.width() < width:
            image = _decoded(name)
        if image.isNull():
            return False
        if width < image.width():
            image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        pixmap = QPixmap.fromImage(image)
        QPixmapCache.insert(key, pixmap)
    painter.drawPixmap(target, pixmap, QRectF(pixmap.rect()))
    return True


@lru_cache(maxsize=16)
def _decoded(name: str) -> QImage:
    return QImage(str(ART / f"{name}.webp"))
