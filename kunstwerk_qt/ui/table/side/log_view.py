"""The list of moves."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QTextLayout, QTextOption
from PySide6.QtWidgets import (
    QAbstractItemView,
    QGraphicsItem,
    QGraphicsProxyWidget,
    QListView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.models.index import Index
from kunstwerk_qt.ui.models.log_model import LogModel
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording.direction import left_to_right
from kunstwerk_qt.wording.language import translate

MOVES_READ_OUT = 6
SCROLL_BAR_ROOM = 13
STYLE = """
QListView { background: transparent; border: none; }
QScrollBar:vertical { background: transparent; width: 7px; }
QScrollBar::handle { background: #7d84a8; border-radius: 3px; min-height: 18px; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
"""


class _WrappedLine(QStyledItemDelegate):
    """Wraps a line of the log. Qt's delegate measures and paints at two widths, and cuts words."""

    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._laid_out(index).boundingRect().size().toSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        layout, corner = self._laid_out(index), QPointF(option.rect.topLeft())
        painter.setPen(index.data(Qt.ItemDataRole.ForegroundRole))
        # Only whole lines are drawn, so that the list's end cuts through no letters.
        for line in map(layout.lineAt, range(layout.lineCount())):
            if corner.y() + line.rect().bottom() <= self._view.viewport().height():
                line.draw(painter, corner)

    def _laid_out(self, index: Index) -> QTextLayout:
        layout, wrapping = (
            QTextLayout(left_to_right(index.data()), self._view.font()),
            QTextOption(),
        )
        wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(wrapping)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self._view.width() - SCROLL_BAR_ROOM)
            line.setPosition(QPointF(0, line.lineNumber() * self._view.fontMetrics().lineSpacing()))
        layout.endLayout()
        return layout


class LogItem(Item):
    """The log on the table. It holds a Qt list view, which scrolls and scales with the scene."""

    def __init__(self, model: LogModel, rect: QRectF) -> None:
        super().__init__(rect)
        self._model = model
        self.view = _list_view(model)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        proxy = QGraphicsProxyWidget(self)
        proxy.setWidget(self.view)
        proxy.setGeometry(rect)
        self.retranslate()

    def retranslate(self) -> None:
        self.view.setFont(theme.sans(12).font())
        self.view.setAccessibleName(translate("Spoken", "Moves, newest first"))
        self._model.retranslate()
        self.view.viewport().update()

    def words(self) -> str:
        rows = range(min(MOVES_READ_OUT, self._model.rowCount()))
        return " ".join(self._model.index(row).data() for row in rows)


class _DraggedList(QListView):
    """A list that scrolls by dragging.

    Its scroll bar is too thin for a finger, and QScroller does not reach into a scene.
    """

    _grip = 0

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = self.verticalScrollBar().value() + event.position().toPoint().y()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self.verticalScrollBar().setValue(self._grip - event.position().toPoint().y())


def _list_view(model: LogModel) -> QListView:
    view = _DraggedList()
    view.setModel(model)
    view.setStyleSheet(STYLE)
    view.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
    view.setItemDelegate(_WrappedLine(view))
    view.setSpacing(2)
    view.setResizeMode(QListView.ResizeMode.Adjust)
    view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    view.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
    view.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return view
