"""The photo, on which one crops and erases."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF, QTransform

from kunstwerk_qt.cutting.backdrop import PICTURE_SHARE
from kunstwerk_qt.cutting.orders import WHOLE, Box, Stroke
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import CARD
from kunstwerk_qt.ui.art.drawing import around, box, grown, pen, rounded, saved, use
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.studio.card_editor import layout
from kunstwerk_qt.ui.studio.card_editor.photo_work import PhotoWork
from kunstwerk_qt.wording.language import translate

GROUND = QColor("#8fb4c8")  # Both white and dark lines show on it.
ERASER, GRIP, SMALLEST_CROP, KEY_STEP = 11, 20, 24, 8  # In the scene's units.
SMOOTHLY = Qt.TransformationMode.SmoothTransformation
ROOM = grown(layout.PHOTO, -14)


class PhotoView(Item):
    """Shows the cut-out in its photo. A drag moves the crop's edges, crops anew, or erases."""

    def __init__(self, work: PhotoWork) -> None:
        super().__init__(layout.PHOTO)
        self._work, self.erasing = work, False
        self._path: list[QPointF] = []  # Of the drag that is under way.
        self.make_clickable(Qt.CursorShape.CrossCursor)
        self.draggable = True
        self.drag_started.connect(self._extend)
        self.dragged.connect(self._extend)
        self.dropped.connect(self._finish)
        self.drag_cancelled.connect(self._abandon)
        self.clicked.connect(self._dab)
        work.changed.connect(self.repaint)

    def set_erasing(self, erasing: bool) -> None:
        self.erasing = erasing
        self.update()

    def words(self) -> str:
        return translate(
            "OwnCards",
            "The photo. Shift with an arrow key moves the crop’s upper left corner, and Ctrl with"
            " one its lower right.",
        )

    def nudge(self, way: QPointF, upper_left: bool) -> None:
        step, none = way * KEY_STEP, QPointF()
        first, last = (step, none) if upper_left else (none, step)
        self._crop_to(self.crop.adjusted(first.x(), first.y(), last.x(), last.y()))

    @property
    def crop(self) -> QRectF:
        return self.placement().mapRect(_rect(self._work.recipe.crop))

    def placement(self) -> QTransform:
        """Returns what takes shares of the photo to the scene. For erasing, the crop fills it."""
        source, recipe = self._work.source, self._work.recipe
        turned = QTransform().rotate(90 * recipe.turns).scale(source.width(), source.height())
        shown = turned.mapRect(_rect(recipe.crop if self.erasing else WHOLE))
        scale = min(ROOM.width() / shown.width(), ROOM.height() / shown.height())
        shift = ROOM.center() - shown.center() * scale
        return turned * QTransform(scale, 0, 0, scale, shift.x(), shift.y())

    def draw(self, painter: QPainter) -> None:
        box(painter, self.rect, 10, theme.NIGHT)
        if not self._work.has_photo:
            return
        cropping = bool(self._path) and not self.erasing
        crop, recipe = self._dragged_crop() if cropping else self.crop, self._work.recipe
        with rounded(painter, self.rect, 10):
            self._draw_photo(painter, 0.3)
            with rounded(painter, _filling(crop) if recipe.background else crop, 0):
                painter.fillRect(crop, GROUND)
                if cropping or recipe.background:
                    self._draw_photo(painter, 1)
                else:
                    self._draw_cutout(painter)
        if not self.erasing:
            box(painter, crop, 0, None, pen(theme.CREAM, 1.5))
            for corner in (crop.topLeft(), crop.topRight(), crop.bottomLeft(), crop.bottomRight()):
                box(painter, around(corner, 15, 15), 4, theme.GOLD, pen(theme.INK))

    def _draw_photo(self, painter: QPainter, opacity: float) -> None:
        with saved(painter):
            painter.setOpacity(opacity)
            painter.setTransform(self.placement(), True)
            painter.drawImage(_rect(WHOLE), self._work.source)

    def _draw_cutout(self, painter: QPainter) -> None:
        work, placement = self._work, self.placement()
        if not work.transparent:  # A trace of the photo shows what has been left out.
            self._draw_photo(painter, 0.14)
        if work.cutout and not work.cut_by.background:
            place = placement.mapRect(_rect(work.cutout.box))
            turn = QTransform().rotate(90 * (work.recipe.turns - work.cut_by.turns))
            pixels = (place.size() * self.pixels_per_unit()).toSize()
            exactly = Qt.AspectRatioMode.IgnoreAspectRatio
            sharp = work.picture.transformed(turn).scaled(pixels, exactly, SMOOTHLY)
            painter.drawImage(place, sharp)
        waiting = work.recipe.strokes[len(work.cut_by.strokes) :]
        paths = [[placement.map(QPointF(*point)) for point in own.points] for own in waiting]
        use(painter, None, pen(GROUND, 2 * ERASER))
        for path in filter(None, (*paths, self._path)):
            painter.drawPolyline(QPolygonF([*path, path[-1] + QPointF(0.01, 0)]))
        if self._path:
            use(painter, None, pen(theme.INK))
            painter.drawEllipse(self._path[-1], ERASER, ERASER)

    def _dragged_crop(self) -> QRectF:
        """Returns the crop with the edges moved that the drag began at, or else a new one."""
        start, end, crop = self._path[0], self._path[-1], self.crop
        way, near = end - start, grown(crop, GRIP).contains(start)
        left, right = (abs(start.x() - x) < GRIP for x in (crop.left(), crop.right()))
        top, bottom = (abs(start.y() - y) < GRIP for y in (crop.top(), crop.bottom()))
        if near and (left or right or top or bottom):
            right, bottom = right and not left, bottom and not top
            crop.adjust(way.x() * left, way.y() * top, way.x() * right, way.y() * bottom)
        else:
            crop = QRectF(start, end)
        return crop.normalized() & self.placement().mapRect(_rect(WHOLE))

    def _crop_to(self, crop: QRectF) -> None:
        crop &= self.placement().mapRect(_rect(WHOLE))
        if min(crop.width(), crop.height()) >= SMALLEST_CROP:
            shares = self.placement().inverted()[0].mapRect(crop)
            edges = shares.left(), shares.top(), shares.right(), shares.bottom()
            self._work.change(crop=tuple(min(1, max(0, round(edge, 4))) for edge in edges))

    def _extend(self, point: QPointF) -> None:
        self._path.append(point)
        self.update()

    def _dab(self, point: QPointF) -> None:
        if self.erasing and point != self.rect.center():  # That is where Enter clicks.
            self._finish(point)

    def _finish(self, point: QPointF) -> None:
        self._path.append(point)
        if self.erasing:
            photo, back = self.placement().mapRect(_rect(WHOLE)), self.placement().inverted()[0]
            points = tuple((own.x(), own.y()) for own in map(back.map, self._path))
            stroke = Stroke(ERASER / max(photo.width(), photo.height()), points)
            self._work.change(strokes=(*self._work.recipe.strokes, stroke))
        else:
            self._crop_to(self._dragged_crop())
        self._abandon()

    def _abandon(self) -> None:
        self._path = []
        self.update()


def _filling(crop: QRectF) -> QRectF:
    """Returns the middle of a crop that fills a background."""
    aspect = CARD.height() * PICTURE_SHARE / CARD.width()
    width = min(crop.width(), crop.height() / aspect)
    return around(crop.center(), width, width * aspect)


def _rect(edges: Box) -> QRectF:
    return QRectF(QPointF(*edges[:2]), QPointF(*edges[2:]))
