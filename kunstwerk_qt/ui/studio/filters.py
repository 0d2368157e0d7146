"""The controls above the gallery's wall."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QPainter

from kunstwerk_qt.storage.records.gallery import Selection, SortOrder
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, pen, text
from kunstwerk_qt.ui.art.pieces import draw_favourite
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.controls.drop_down import STYLE, DropDown
from kunstwerk_qt.ui.controls.text_field import TextField
from kunstwerk_qt.ui.studio import layout
from kunstwerk_qt.ui.studio.page import StudioPage
from kunstwerk_qt.wording.language import current_language, translate


class Filters(QObject):
    """The controls that choose which paintings hang on the wall, and in which order."""

    changed = Signal()

    def __init__(self, page: StudioPage) -> None:
        super().__init__(page)
        search, painter, order, favourites, everything = layout.row(
            layout.FILTERS, 208, 180, 196, 176, 128
        )
        self.search = page.add(TextField(search, _search_name, STYLE))
        self.search.placeholder = _search_name
        self.painter: DropDown[str | None] = page.add(
            DropDown(painter, lambda: translate("Studio", "Painter"), _painter_name, [None])
        )
        self.order = page.add(
            DropDown(order, lambda: translate("Studio", "Order"), _order_name, list(SortOrder))
        )
        self.favourites = page.add(_FavouritesSwitch(favourites))
        self.show_all = page.add_button(
            everything, lambda: translate("Studio", "Show all"), self.clear
        )
        self.controls = self.search, self.painter, self.order, self.favourites, self.show_all
        for signal in (self.search.changed, self.painter.changed, self.order.changed):
            signal.connect(self.changed)
        self.favourites.triggered.connect(self.changed)

    @property
    def narrowing(self) -> bool:
        """Whether any filter is set that may hide paintings."""
        return bool(self.painter.value or self.search.text or self.favourites.on)

    def selection(self) -> Selection:
        painter, order = self.painter.value, self.order.value
        return Selection(painter, self.search.text, self.favourites.on, order, current_language())

    def offer_painters(self, names: Sequence[str]) -> None:
        self.painter.options = [None, *names]
        if self.painter.value not in names:
            self.painter.set_value(None)

    def clear(self) -> None:
        self.search.finish()
        self.search.set_text("")
        self.painter.set_value(None)
        self.favourites.set_on(False)
        self.changed.emit()


class _FavouritesSwitch(Button):
    def __init__(self, rect: QRectF) -> None:
        super().__init__(rect, lambda: translate("Studio", "Favourites only"))
        self.on = False
        self.triggered.connect(lambda: self.set_on(not self.on))

    def set_on(self, on: bool) -> None:
        self.on = on
        self.update()

    def words(self) -> str:
        if self.on:
            return translate("Studio", "Favourites only: on")
        return translate("Studio", "Favourites only: off")

    def draw_label(self, painter: QPainter, ink: QColor) -> None:
        if self.on:
            box(painter, self.rect, 10, theme.PALE_GOLD, pen(theme.GOLD, 1.5))
        draw_favourite(painter, QPointF(self.rect.left() + 20, self.rect.center().y()), 20)
        line = self.rect.adjusted(38, 0, -8, 0)
        text(painter, line, self.label(), STYLE, theme.INK if self.on else ink, LEFT)


def _search_name() -> str:
    return translate("Studio", "Find a title")


def _painter_name(name: str | None) -> str:
    return name or translate("Studio", "All painters")


def _order_name(order: SortOrder) -> str:
    return {
        SortOrder.NEWEST: translate("Studio", "Newest first"),
        SortOrder.OLDEST: translate("Studio", "Oldest first"),
        SortOrder.POINTS: translate("Studio", "Most points"),
        SortOrder.RIBBONS: translate("Studio", "Most ribbons"),
        SortOrder.TITLE: translate("Studio", "By title"),
    }[order]
