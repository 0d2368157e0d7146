"""The list of moves."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QGraphicsProxyWidget,
    QListView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.models.index import Index
from kunstwerk_qt.ui.models.log_model import LogModel

WRAP = Qt.TextFlag.TextWordWrap
SCROLL_BAR_ROOM = 13
STYLE = """
QListView { background: transparent; border: none; }
QScrollBar:vertical { background: transparent; width: 7px; }
QScrollBar::handle { background: #7d84a8; border-radius: 3px; min-height: 18px; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
"""


class _WrappedLine(QStyledItemDelegate):
    """Qt's own delegate measures and paints at different widths, and then cuts words off."""

    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        room = QRect(0, 0, self._view.width() - SCROLL_BAR_ROOM, 1000)
        return QSize(
            room.width(), option.fontMetrics.boundingRect(room, WRAP, index.data()).height()
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        # Whole lines only, so that the list's end cuts through no letters.
        rect, line = QRect(option.rect), option.fontMetrics.lineSpacing()
        rect.setHeight(
            min(rect.height(), (self._view.viewport().height() - rect.top()) // line * line)
        )
        rect.setWidth(self._view.width() - SCROLL_BAR_ROOM)
        painter.setPen(index.data(Qt.ItemDataRole.ForegroundRole))
        if rect.height() > 0:
            painter.drawText(rect, WRAP, index.data())


def log_item(model: LogModel, rect: QRectF) -> QGraphicsProxyWidget:
    view = QListView()
    view.setModel(model)
    view.setStyleSheet(STYLE)
    view.setFont(theme.sans(12).font())
    view.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
    view.setItemDelegate(_WrappedLine(view))
    view.setSpacing(2)
    view.setResizeMode(QListView.ResizeMode.Adjust)
    view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    view.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
    view.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    proxy = QGraphicsProxyWidget()
    proxy.setWidget(view)
    proxy.setGeometry(rect)
    return proxy
