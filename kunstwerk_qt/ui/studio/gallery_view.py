"""The gallery's wall."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QGestureEvent,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import SMOOTH, box, grown, paragraph, pen, placed
from kunstwerk_qt.ui.art.pieces import (
    draw_favourite,
    pin_audience_award,
)
from kunstwerk_qt.ui.models.gallery_model import GalleryModel
from kunstwerk_qt.ui.models.index import Index
from kunstwerk_qt.ui.services.language import translate
from kunstwerk_qt.ui.studio.thumbnails import AREA, PICTURE, Thumbnails
from kunstwerk_qt.ui.studio.tile_view import TileView

CELL = QSize(196, 338)
LONG_PRESS = Qt.GestureType.TapAndHoldGesture


class GalleryView(TileView):
    def __init__(self, model: GalleryModel) -> None:
        super().__init__(CELL)
        self.filtered = False
        self.thumbnails = Thumbnails(self)
        self.setModel(model)
        self.setItemDelegate(_Delegate(model, self))
        # In batches, or opening would take longer the more paintings there are.
        self.setLayoutMode(QListView.LayoutMode.Batched)
        self.setBatchSize(250)
        self.viewport().setAutoFillBackground(False)
        self.viewport().grabGesture(LONG_PRESS)
        self.thumbnails.drawn.connect(self.viewport().update)

    def viewportEvent(self, event: QEvent) -> bool:
        held = event.gesture(LONG_PRESS) if isinstance(event, QGestureEvent) else None
        if held and held.state() == Qt.GestureState.GestureFinished:
            index = self.indexAt(self.viewport().mapFromGlobal(held.hotSpot().toPoint()))
            if index.isValid():
                self.activated.emit(index)
        return super().viewportEvent(event)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.thumbnails.forget_wishes()
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.CLOTH)
            if not self.model().rowCount():
                words = translate("Studio", "Finish a game, and its paintings will hang here.")
                if self.filtered:
                    words = translate("Studio", "No painting matches.")
                paragraph(
                    painter, QRectF(self.viewport().rect()), words, theme.serif(24), theme.MIST
                )
        super().paintEvent(event)


class _Delegate(QStyledItemDelegate):
    def __init__(self, model: GalleryModel, view: GalleryView) -> None:
        super().__init__(view)
        self._model, self._view = model, view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, cell = self._model.entry(index), QRectF(option.rect)
        if not entry:
            return
        zoom = self._view.zoom
        corner = QPointF(round(cell.center().x() - zoom * AREA.width() / 2), cell.top() + 2)
        with placed(painter, corner, zoom):
            painter.setRenderHints(SMOOTH)
            if option.state & QStyle.StateFlag.State_Selected:
                halo = QRectF(-4, 2, AREA.width() + 8, CELL.height() - 6)
                box(painter, halo, 10, theme.PANEL, pen(theme.GOLD, 2))
            if thumbnail := self._view.thumbnails.get(entry, zoom * self._view.devicePixelRatioF()):
                painter.drawPixmap(0, 0, thumbnail)
            else:
                box(painter, grown(PICTURE, 7), 0, theme.DUSK)
            if entry.audience_award:
                pin_audience_award(painter, PICTURE)
            if entry.favourite:
                draw_favourite(painter, PICTURE.topLeft() + QPointF(2, 2), 28)
