"""Draws thumbnails between events, one at a time, so that scrolling never waits for a screenful."""

from collections import OrderedDict

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFontMetricsF, QPainter, QPixmap, QPixmapCache

from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.storage.records.gallery import Entry
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import card_rect
from kunstwerk_qt.ui.art.drawing import SMOOTH, around, text
from kunstwerk_qt.ui.art.painting import draw_framed
from kunstwerk_qt.ui.art.pieces import draw_ribbon, ribbon_colours
from kunstwerk_qt.ui.services.language import current_language, current_titles
from kunstwerk_qt.ui.wording import solo

AREA = QRectF(0, 0, 180, 332)
PICTURE = card_rect(20, 16, 140)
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
        look = current_language(), theme.lettering(), ratio
        key = f"gallery/{entry.game}/{entry.id}/{look}/{entry.painter}"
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
        QPixmapCache.insert(key, _thumbnail(entry, ratio))
        self.drawn.emit()
        self._timer.start()


def _thumbnail(entry: Entry, ratio: float) -> QPixmap:
    pixmap = QPixmap((AREA.size() * ratio).toSize())
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHints(SMOOTH)
        painting = Painting(entry.stack, entry.background, awards=())
        draw_framed(painter, PICTURE, painting, current_titles())
        _draw_label(painter, entry)
    return pixmap


def _draw_label(painter: QPainter, entry: Entry) -> None:
    line = QRectF(0, PICTURE.bottom() + 12, AREA.width(), 20)
    text(painter, line, current_titles().title(entry.stack), theme.serif(16), theme.CREAM)
    name = QFontMetricsF(theme.sans(12).font()).elidedText(
        entry.painter, Qt.TextElideMode.ElideRight, 100
    )
    byline = f"{name} · {solo.day(entry.finished.astimezone().date())}"
    text(painter, line.translated(0, 19), byline, theme.sans(12), theme.MIST)
    counts = zip(ribbon_colours(len(entry.ribbons) - 1), entry.ribbons, strict=True)
    ribbons = [colour for colour, count in counts for _ in range(count)]
    step = min(16, 136 / max(1, len(ribbons)))
    centre = line.center() + QPointF(-(step * len(ribbons) + 30) / 2, 41)
    for index, colour in enumerate(ribbons):
        draw_ribbon(painter, colour, centre + QPointF(step * (index + 0.5), 0), 14)
    points = around(centre + QPointF(step * len(ribbons) + 16, 0), 30, 18)
    text(painter, points, f"{entry.points:+}", theme.sans(13, bold=True), theme.CREAM)
