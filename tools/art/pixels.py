"""Between SVG, QImage and arrays. Arrays are premultiplied RGBA from 0 to 1."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QByteArray
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from tools.art.kit.sketch import HEIGHT, WIDTH

Pixels = NDArray[np.float32]
RGBA = QImage.Format.Format_RGBA8888_Premultiplied


def blank(width: float, height: float) -> QImage:
    image = QImage(round(width), round(height), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


@contextmanager
def painting_on(image: QImage) -> Iterator[QPainter]:
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        yield painter


def rasterise(svg: str, scale: float) -> QImage:
    image = blank(WIDTH * scale, HEIGHT * scale)
    with painting_on(image) as painter:
        QSvgRenderer(QByteArray(svg.encode())).render(painter)
    return image


def to_array(image: QImage) -> Pixels:
    image = image.convertToFormat(RGBA)
    values = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    return values.astype(np.float32) / 255


def to_image(pixels: Pixels) -> QImage:
    values = np.ascontiguousarray((pixels.clip(0, 1) * 255 + 0.5).astype(np.uint8))
    return QImage(values.data, values.shape[1], values.shape[0], RGBA).copy()


def blur(plane: Pixels, radius: float) -> Pixels:
    """Applies two box blurs in each direction, which is close to a Gaussian."""
    reach = max(1, round(radius))
    span = 2 * reach + 1
    for _ in range(4):
        sums = np.pad(plane, ((reach + 1, reach), (0, 0)), "edge").cumsum(0, dtype=np.float32)
        plane = ((sums[span:] - sums[:-span]) / span).T
    return plane
