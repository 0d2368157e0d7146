"""A drop-down button and its list."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsSceneHoverEvent, QGraphicsSceneWheelEvent

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, grown, pen, shadow, text, use
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.controls.scroll_area import MARGIN
from kunstwerk_qt.ui.controls.tile_view import TileView
from kunstwerk_qt.ui.models.worded_list import WordedList
from kunstwerk_qt.ui.scene.base_scene import SCENE_RECT, Key
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording.language import translate

T = TypeVar("T")
STYLE = theme.sans(15)
LINE = 40
MOST_LINES = 9.5  # Half a line shows that there are more.


class DropDown(Button, Generic[T]):
    """A button that shows one of several options, and unfolds them all on a click."""

    changed = Signal()  # The player has picked an option.

    def __init__(
        self, rect: QRectF, name: Callable[[], str], words: Callable[[T], str], options: Sequence[T]
    ) -> None:
        """`name` says what it is for, to a screen reader. The first option is chosen."""
        super().__init__(rect, lambda: words(self.value))
        self.options, self.value = options, options[0]
        self._name, self._words = name, words
        self.triggered.connect(self._unfold)

    def set_value(self, value: T) -> None:
        self.value = value
        self.update()

    def words(self) -> str:
        pattern = translate("Spoken", "{name}, choice: {option}")
        return pattern.format(name=self._name(), option=self.label())

    def draw_label(self, painter: QPainter, ink: QColor) -> None:
        text(painter, self.rect.adjusted(12, 0, -30, 0), self.label(), STYLE, ink, LEFT)
        tip = QPointF(self.rect.right() - 17, self.rect.center().y() + 3)
        use(painter, None, pen(ink, 2))
        painter.drawPolyline([tip + QPointF(-5, -5), tip, tip + QPointF(5, -5)])

    def _unfold(self) -> None:
        model = WordedList(self._words, self)
        options = DropDownList(self.rect, model, len(self.options))
        model.setParent(options)
        self.scene().addItem(options.veil)
        model.show_rows(self.options)
        options.set_current(self.options.index(self.value))
        options.offer_focus()
        options.picked.connect(self._pick)

    def _pick(self, row: int) -> None:
        self.set_value(self.options[row])
        self.changed.emit()


class DropDownList(TileView):
    """The options under a DropDown. It folds on a pick, on a click beside it or on Escape."""

    modal = True
    bar_colours = theme.LINEN, theme.SOFT_INK
    picked = Signal(int)

    def __init__(self, button: QRectF, model: WordedList[T], count: int) -> None:
        height = LINE * min(count, MOST_LINES) + 2 * MARGIN
        rect = QRectF(button.left(), button.bottom() + 4, max(220, button.width()), height)
        if rect.bottom() > SCENE_RECT.bottom():
            rect.moveBottom(button.top() - 4)
        super().__init__(rect, model, 1, LINE)
        self._button = button
        self.veil = _Veil()
        self.setParentItem(self.veil)
        self.veil.clicked.connect(self.fold)
        self.veil.inspected.connect(self.fold)
        self.activated.connect(lambda: self.choose(self.current))

    def boundingRect(self) -> QRectF:
        return grown(self.rect, 16)

    def choose(self, row: int) -> None:
        self.fold()
        self.picked.emit(row)

    def fold(self) -> None:
        self.veil.dispose()
        self.own_scene.focus.begin_at(self._button.center())

    def take_key(self, key: int) -> bool:
        if key == Key.Key_Escape:
            self.fold()
            return True
        self.own_scene.focus.show()
        return super().take_key(key)

    def hoverMoveEvent(self, event: QGraphicsSceneHoverEvent) -> None:
        if (row := self.row_at(event.pos())) is not None and row != self.current:
            self.set_current(row)

    def draw_ground(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 10, 10)
        box(painter, self.rect, 10, theme.PAPER)

    def draw_tile(self, painter: QPainter, row: int) -> None:
        if row == self.current:
            box(painter, grown(self.tile, -1), 7, theme.GOLD)
        line = self.tile.adjusted(10, 0, -6, 0)
        text(painter, line, self.tile_words(row), theme.sans(16), theme.INK, LEFT)


class _Veil(Item):
    """An unseen sheet that keeps the mouse from everything beneath."""

    def __init__(self) -> None:
        super().__init__(grown(SCENE_RECT, SCENE_RECT.width()))
        self.setFlag(Item.GraphicsItemFlag.ItemHasNoContents)
        self.setZValue(800)
        self.make_clickable(Qt.CursorShape.ArrowCursor)

    def wheelEvent(self, event: QGraphicsSceneWheelEvent) -> None:
        event.accept()
