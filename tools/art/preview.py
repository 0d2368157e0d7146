"""One motif, background or portrait straight from its source, for whoever is drawing it."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage

from tools.art.kit.sketch import PICTURE_HEIGHT, WIDTH
from tools.art.layers import BACKGROUND_SCALE, load_motif, names, paint_background, paint_portrait
from tools.art.pixels import blank, painting_on

PICTURE = QRect(0, 0, WIDTH, PICTURE_HEIGHT)


def preview(name: str, folder: Path) -> Path:
    if name in names("portraits"):
        image = paint_portrait(name)
    else:
        image = _background(name) if name in names("backgrounds") else _motif(name)
    file = folder / f"{name}.png"
    image.save(str(file))
    return file


@cache
def _background(name: str) -> QImage:
    return paint_background(name).copy(QRect(PICTURE.topLeft(), PICTURE.size() * BACKGROUND_SCALE))


def _motif(name: str) -> QImage:
    """Draws a motif enlarged on bare card, then in place on a light and a dark background."""
    motif = load_motif(name)
    print(*motif.complaints() or [f"{name}: fits {motif.zone.name}"], sep="\n")
    painted, side = motif.paint(), 2 * PICTURE_HEIGHT
    image = blank(side + WIDTH, side)
    image.fill(QColor("#efe9dc"))
    with painting_on(image) as painter:
        size = painted.size().toSizeF().scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio)
        corner = QPointF(side - size.width(), side - size.height()) / 2
        painter.drawImage(QRectF(corner, size), painted)
        for row, background in enumerate(("dawn", "night")):
            painter.resetTransform()
            painter.translate(side, row * PICTURE_HEIGHT)
            painter.setClipRect(PICTURE)
            for area, layer in ((PICTURE, _background(background)), (motif.extent, painted)):
                smooth = Qt.TransformationMode.SmoothTransformation
                painter.drawImage(area, layer.scaled(area.size(), mode=smooth))
    return image
