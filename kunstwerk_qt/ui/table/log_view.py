"""The list of moves."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QAbstractItemView, QGraphicsProxyWidget, QListView

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.models.log_model import LogModel

STYLE = """
QListView { background: transparent; border: none; }
QListView::item { background: transparent; }
QScrollBar:vertical { background: transparent; width: 7px; }
QScrollBar::handle { background: #7d84a8; border-radius: 3px; min-height: 18px; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
"""


def log_item(model: LogModel, rect: QRectF) -> QGraphicsProxyWidget:
    view = QListView()
    view.setModel(model)
    view.setStyleSheet(STYLE)
    view.setFont(theme.sans(12).font())
    view.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
    view.setWordWrap(True)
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
