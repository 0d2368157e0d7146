"""Draws thumbnails between events, one at a time, so that scrolling never waits for a screenful."""

from collections import OrderedDict

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.storage.records.gallery import Entry
from kunstwerk_qt.ui.art.card import card_rect
from kunstwerk_qt.ui.art.drawing import SMOOTH, grown
from kunstwerk_qt.ui.art.painting import draw_framed
from kunstwerk_qt.ui.language import current_language, current_titles

MARGIN = 16  # For the frame and its shadow.
PICTURE = card_rect(MARGIN, MARGIN, 140)
AREA = grown(PICTURE, MARGIN)
MOST_WAITING = 80  # Older wishes have scrolled out of sight.


class Thumbnails(QObject):
    drawn = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: OrderedDict[str, tuple[Entry, float]] = OrderedDict()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._draw_next)

    @property
    def idle(self) -> bool:
        return not self._waiting

    def get(self, entry: Entry, ratio: float) -> QPixmap | None:
        """None until it is drawn."""
        key = f"thumbnail/{entry.game}/{entry.place}/{entry.id}/{current_language()}/{ratio}"
        pixmap = QPixmap()
        if QPixmapCache.find(key, pixmap):
            return pixmap
        self._waiting[key] = entry, ratio
        if len(self._waiting) > MOST_WAITING:
            self._waiting.popitem(last=False)
        self._timer.start()
        return None

    def forget_wishes(self) -> None:
        """The view has moved, and will ask again for what it now shows."""
        self._waiting.clear()

    def _draw_next(self) -> None:
        if not self._waiting:
            return
        key, (entry, ratio) = self._waiting.popitem(last=False)
        pixmap = QPixmap((AREA.size() * ratio).toSize())
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHints(SMOOTH)
            painting = Painting(entry.stack, entry.background, awards=())
            draw_framed(painter, PICTURE, painting, current_titles())
        QPixmapCache.insert(key, pixmap)
        self.drawn.emit()
        self._timer.start()
