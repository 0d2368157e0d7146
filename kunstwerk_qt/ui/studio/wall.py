"""The gallery's wall, with paintings or bare."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QRadialGradient

from kunstwerk_qt.progress.frames import Frame
from kunstwerk_qt.storage.records.gallery import GalleryEntry
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, grown, pen, placed, shadow, text, use
from kunstwerk_qt.ui.art.painting import draw_frame, frame_rect
from kunstwerk_qt.ui.art.pieces import draw_favourite, pin_audience_award
from kunstwerk_qt.ui.controls.tile_view import TileView
from kunstwerk_qt.ui.models.gallery_model import GalleryModel
from kunstwerk_qt.ui.scene import stamps
from kunstwerk_qt.ui.studio import captions, layout
from kunstwerk_qt.ui.studio.page import draw_rail
from kunstwerk_qt.ui.studio.thumbnails import AREA, Thumbnails
from kunstwerk_qt.wording.language import current_titles

COLUMNS = 5
TILE = QRectF(0, 0, 180, 242)
PICTURE = AREA.translated((TILE.width() - AREA.width()) / 2, 33)
HOOK = QPointF(TILE.center().x(), 9)
LABEL = QRectF(8, 193, 164, 45)


class Wall(TileView):
    """A scrolling grid of paintings that hang on cords from picture rails, each with its label."""

    def __init__(self, model: GalleryModel) -> None:
        super().__init__(layout.MAIN, model, COLUMNS, TILE.height())
        self._model = model
        self.thumbnails = Thumbnails(self)
        self.thumbnails.drawn.connect(self.repaint)
        self.scrolling.moved.connect(self.thumbnails.forget_wishes)
        self.inspected.connect(self._inspect)

    def entry(self, row: int) -> GalleryEntry | None:
        return self._model.entry(self._model.index(row))

    def tile_words(self, row: int) -> str:
        return captions.spoken(entry) if (entry := self.entry(row)) else ""

    def draw_line(self, painter: QPainter) -> None:
        draw_rail(painter, QRectF(4, 4, self.inner.width() - 8, 8))

    def draw_tile(self, painter: QPainter, row: int) -> None:
        if not (entry := self.entry(row)):
            return
        lit = row == self.current
        stamps.stamp(
            painter,
            ("hanging", lit, entry.frame),
            TILE,
            partial(_draw_hanging, lit=lit, style=entry.frame),
        )
        if thumbnail := self.thumbnails.get(entry, painter):
            stamps.put(painter, PICTURE.topLeft(), thumbnail)
        name = (
            "label",
            current_titles().of(entry.painting),
            entry.painter,
            entry.ribbons,
            entry.points,
        )
        stamps.stamp(painter, (name, lit), grown(LABEL, 5), partial(_draw_label, entry, lit))
        if entry.audience_award:
            pin_audience_award(painter, PICTURE)
        if entry.favourite:
            draw_favourite(painter, PICTURE.topLeft(), 28)

    def _inspect(self, point: QPointF) -> None:
        if (row := self.current if self.has_keyboard() else self.row_at(point)) is not None:
            self.set_current(row)
            self.activated.emit()


def draw_bare_wall(painter: QPainter, rect: QRectF) -> None:
    """Draws a wall with three empty frames, which wait for a first game's paintings."""
    box(painter, rect, 10, theme.PANEL)
    scale = 1.5
    draw_rail(painter, QRectF(rect.left() + 14, rect.top() + 26, rect.width() - 28, 11))
    for place in (-1, 0, 1):
        left = rect.center().x() + (place - 0.5) * TILE.width() * scale
        with placed(painter, QPointF(left, rect.top() + 20), scale):
            _draw_hanging(painter, lit=True)


def _draw_hanging(painter: QPainter, lit: bool, style: Frame = Frame.GILT) -> None:
    """Draws a painting's light, cord and empty frame: all but the picture and the label."""
    light = QRadialGradient(QPointF(), 1)
    for reach, opacity in ((0, 0.9), (0.7, 0.62), (1, 0)):
        light.setColorAt(reach, theme.faded(theme.PALE_GOLD, opacity * (1 if lit else 0.16)))
    with placed(painter, PICTURE.center()):
        painter.scale(TILE.width() / 2, PICTURE.center().y())
        use(painter, light)
        painter.drawEllipse(QPointF(), 1, 1)
    frame, inwards = frame_rect(PICTURE), QPointF(24, 1)
    use(painter, None, pen(theme.LINEN, 1.1))
    painter.drawPolyline([frame.topLeft() + inwards, HOOK, frame.topRight() - QPointF(24, -1)])
    use(painter, theme.GOLD, pen(theme.DARK_GOLD))
    painter.drawEllipse(HOOK, 3.2, 3.2)
    draw_frame(painter, PICTURE, style)
    painter.fillRect(PICTURE, theme.LINEN)


def _draw_label(entry: GalleryEntry, lit: bool, painter: QPainter) -> None:
    shadow(painter, LABEL, 3, 3)
    box(painter, LABEL, 3, theme.GOLD.lighter(118) if lit else theme.PAPER)
    line = QRectF(LABEL.left() + 7, LABEL.top() + 2, LABEL.width() - 14, 20)
    title = theme.Type(16, serif=True, least_scale=0.6)
    text(painter, line, current_titles().of(entry.painting), title, theme.INK)
    line.translate(0, 21)
    used = captions.draw_earnings(painter, line.adjusted(48, 0, 0, 0), entry, 13)
    text(painter, line.adjusted(0, 0, -used - 3, 0), entry.painter, theme.sans(13), theme.INK, LEFT)
