"""The small pictures on the gallery's wall."""

from collections import OrderedDict
from functools import partial

from PySide6.QtCore import QObject, QRectF, QTimer, Signal
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from kunstwerk_qt.content.own.shelf import look_of
from kunstwerk_qt.storage.records.gallery import GalleryEntry
from kunstwerk_qt.ui.art.card import card_units
from kunstwerk_qt.ui.art.painting import draw_commission_seal, draw_picture_of
from kunstwerk_qt.ui.export.poster import PICTURE_ONLY
from kunstwerk_qt.ui.scene import stamps

WIDTH = 126
AREA = QRectF(0, 0, WIDTH, WIDTH * PICTURE_ONLY.height() / PICTURE_ONLY.width())
MOST_WAITING = 40  # Older requests have scrolled out of sight.


class Thumbnails(QObject):
    """Draws thumbnails between events, one at a time, so that scrolling never waits for them."""

    drawn = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: OrderedDict[str, tuple[GalleryEntry, float, float]] = OrderedDict()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._draw_next)

    @property
    def idle(self) -> bool:
        return not self._waiting

    def get(self, entry: GalleryEntry, painter: QPainter) -> QPixmap | None:
        """Returns a thumbnail in the painter's pixels, or None while it waits to be drawn."""
        ratio = painter.device().devicePixelRatioF()
        scale = round(painter.worldTransform().m11() * ratio, 5)
        cards = [(look_of(card), card.mirrored) for card in entry.stack]
        key = repr(("thumbnail", cards, entry.background, bool(entry.commission), scale, ratio))
        pixmap = QPixmap()
        if QPixmapCache.find(key, pixmap):
            return pixmap
        self._waiting[key] = entry, scale, ratio
        if len(self._waiting) > MOST_WAITING:
            self._waiting.popitem(last=False)
        self._timer.start()
        return None

    def forget_wishes(self) -> None:
        """Drops the waiting requests. A view that has moved asks again for what it shows."""
        self._waiting.clear()

    def _draw_next(self) -> None:
        if not self._waiting:
            return
        key, (entry, scale, ratio) = self._waiting.popitem(last=False)
        pixmap = stamps.rendered(AREA, scale, partial(_draw, entry))
        pixmap.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, pixmap)
        self.drawn.emit()
        self._timer.start()


def _draw(entry: GalleryEntry, painter: QPainter) -> None:
    with card_units(painter, AREA):
        draw_picture_of(painter, entry.stack, entry.background)
        draw_commission_seal(painter, entry.painting)
