"""The easel beside the gallery's wall."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.progress.frames import Frame
from kunstwerk_qt.storage.records.gallery import GalleryEntry
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import card_rect
from kunstwerk_qt.ui.art.drawing import LEFT, text
from kunstwerk_qt.ui.art.painting import draw_frame, draw_framed, frame_rect
from kunstwerk_qt.ui.art.pieces import draw_favourite, pin_audience_award
from kunstwerk_qt.ui.art.wood import draw_wood
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.scene.note import draw_paper
from kunstwerk_qt.ui.studio import captions, layout
from kunstwerk_qt.wording import descriptions, play
from kunstwerk_qt.wording.language import current_titles, translate

PAINTING = card_rect(layout.SIDE.center().x() - 117, 88, 234)
PLAQUE = QRectF(layout.SIDE.left() + 8, 524, layout.SIDE.width() - 16, 72)


class Easel(Item):
    """An easel that shows the wall's chosen painting larger, with its honours and a plaque."""

    def __init__(self) -> None:
        # It keeps clear of the wall, or it would be painted in each frame of a scroll.
        super().__init__(layout.SIDE.adjusted(8, 0, -8, 0), overhang=12)
        self.entry: GalleryEntry | None = None
        self.make_clickable()

    def show_entry(self, entry: GalleryEntry | None) -> None:
        if entry != self.entry:
            self.entry = entry
            self.update()

    def words(self) -> str:
        if not self.entry:
            return translate("Spoken", "The easel is empty")
        pattern = translate("Spoken", "On the easel: {painting}")
        return pattern.format(painting=descriptions.stack(self.entry.stack))

    def draw(self, painter: QPainter) -> None:
        frame, middle = frame_rect(PAINTING), self.rect.center().x()
        for x in (frame.left() + 34, middle, frame.right() - 34):
            draw_wood(painter, QRectF(x - 8, frame.bottom(), 16, 592 - frame.bottom()))
        draw_wood(painter, QRectF(middle - 8, self.rect.top(), 16, 30))
        if entry := self.entry:
            draw_framed(painter, PAINTING, entry.painting, current_titles(), entry.frame)
        else:
            draw_frame(painter, PAINTING)
            painter.fillRect(PAINTING, theme.LINEN)
        # Any frame but the gilt one reaches over the clamp and the ledge.
        if not entry or entry.frame is Frame.GILT:
            draw_wood(painter, QRectF(middle - 36, frame.top() - 7, 72, 11))
            draw_wood(
                painter, QRectF(frame.left() - 14, frame.bottom() - 1, frame.width() + 28, 12)
            )
        if entry:
            _draw_honours(painter, entry)


def _draw_honours(painter: QPainter, entry: GalleryEntry) -> None:
    if entry.audience_award:
        pin_audience_award(painter, PAINTING)
    if entry.favourite:
        draw_favourite(painter, PAINTING.topLeft() - QPointF(2, 2), 42)
    draw_paper(painter, PLAQUE)
    line = QRectF(PLAQUE.left() + 16, PLAQUE.top() + 10, PLAQUE.width() - 32, 26)
    byline = play.by(entry.painter)
    text(painter, line, byline, theme.serif(20), theme.INK, names=(entry.painter,))
    line.translate(0, 25)
    used = captions.draw_earnings(painter, line.adjusted(104, 0, 0, 0), entry, 17)
    line.adjust(0, 0, -used - 4, 0)
    text(painter, line, captions.day(entry), theme.sans(15), theme.SOFT_INK, LEFT)
