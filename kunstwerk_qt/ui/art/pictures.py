"""Draws the baked pictures, each scaled once for the size in device pixels that it is shown at."""

import math
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap, QPixmapCache

from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.installation import RESOURCES
from kunstwerk_qt.rules.own_cards import is_own
from kunstwerk_qt.ui.art.drawing import rounded

ART = RESOURCES / "art"
SMALL = "small"  # The folder of reduced copies, which decode ten times faster.
PIECES = ("table/swatch", "table/token")  # Small, and needed in many sizes: they stay decoded.
# A painter's own scaling is only sharp for small factors. So pictures are kept in widths this far
# apart, and a growing card finds one ready in most frames.
WIDTH_STEP = 2 ** (1 / 4)

# Decoding takes several frames' time, and Qt lets other Python threads run meanwhile.
_decoder = ThreadPoolExecutor(max_workers=1, thread_name_prefix="decoder")
_prepared: dict[str, Future[QImage]] = {}  # The oldest request comes first.
_unsaved: dict[str, QImage] = {}
MOST_PREPARED = 12  # Enough for a hand and the market.


def motif_picture(card_id: str) -> str:
    """Returns the name of a card's picture, which lies in the folder of its motif's zone.

    A card without a picture gets a name that no file has, so `draw_picture` returns False. An own
    picture is found by its id alone.
    """
    return f"motifs/{_zones().get(card_id, 'none')}/{card_id}"


def show_unsaved(name: str, image: QImage) -> None:
    """Gives the pixels of an own picture that is still being made, in place of the last ones."""
    _unsaved.clear()
    _unsaved[name] = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def draw_picture(painter: QPainter, name: str, target: QRectF, growth: float = 1) -> bool:
    """Draws a picture, sharp up to `growth` times its size. Returns False if not installed."""
    matrix = painter.deviceTransform()
    pixels = max(1, growth * target.width() * math.hypot(matrix.m11(), matrix.m12()))
    width = math.ceil(WIDTH_STEP ** math.ceil(math.log(pixels, WIDTH_STEP)))
    key, pixmap = f"{name}@{width}", QPixmap()
    if not QPixmapCache.find(key, pixmap):
        image = QImage() if _own_id(name) else _small(name)
        if image.width() < width:
            image = _full(name)
        if image.isNull():
            return False
        if width < image.width():
            image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        pixmap = QPixmap.fromImage(image)
        QPixmapCache.insert(key, pixmap)
    painter.drawPixmap(target, pixmap, QRectF(pixmap.rect()))
    return True


def draw_rounded_picture(painter: QPainter, name: str, target: QRectF, radius: float) -> None:
    """Draws a picture with round corners. The caller's outline must cover the ragged edge."""
    with rounded(painter, target, radius):
        draw_picture(painter, name, target)


def prepare(names: Iterable[str]) -> None:
    """Has pictures decoded in the background that may soon be shown large.

    The QApplication must exist, or Qt would take the decoder for the main thread.
    """
    for name in names:
        known = name in _prepared
        _prepared[name] = _prepared.pop(name) if known else _decoder.submit(_decode, name)
        if len(_prepared) > MOST_PREPARED:
            del _prepared[next(iter(_prepared))]


@cache
def _zones() -> dict[str, str]:
    """Returns the folder of each installed motif, by the id of its card."""
    return {file.stem: file.parent.name for file in ART.glob("motifs/*/*.webp")}


def _own_id(name: str) -> str | None:
    stem = name.rpartition("/")[2]
    return stem if is_own(stem) else None


def _full(name: str) -> QImage:
    if (own := _own_id(name)) in _unsaved:
        return _unsaved[own]
    if name.startswith(PIECES):
        return _piece(name)
    if name in _prepared:
        return _prepared[name].result()
    return _motif(name) if name.startswith(("motifs/", "portraits/")) else _backdrop(name)


@lru_cache(maxsize=3)  # A painting has three motifs.
def _motif(name: str) -> QImage:
    return _decode(name)


@lru_cache(maxsize=1)  # A background takes 5 MB, and the cloth 7.
def _backdrop(name: str) -> QImage:
    return _decode(name)


@cache
def _piece(name: str) -> QImage:
    return _decode(name)


@lru_cache(maxsize=32)
def _small(name: str) -> QImage:
    return _decode(f"{SMALL}/{name}")


def _decode(name: str) -> QImage:
    own = _own_id(name)
    image = QImage(str(shelf.pixels_file(own) if own else ART / f"{name}.webp"))
    if image.hasAlphaChannel():  # Otherwise each scaling would convert it anew.
        image.convertTo(QImage.Format.Format_ARGB32_Premultiplied)
    return image
