"""The base class and the layout that the set-up screen's pages share."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, text, text_width
from kunstwerk_qt.ui.scene.base_scene import SCENE_RECT, BaseScene
from kunstwerk_qt.ui.scene.item import Drawing, Item
from kunstwerk_qt.wording.descriptions import sentences

AnyItem = TypeVar("AnyItem", bound=QGraphicsItem)
HEADING = QRectF(16, 4, 1248, 46)
BODY = QRectF(12, 54, 1256, 542)
BUTTONS_TOP, BUTTON_HEIGHT = 606, 40


class SetupPage(Item):
    """A page of the set-up screen, with a heading. Its items show and hide with it."""

    regions: Sequence[QRectF] = ()  # In the order in which Tab visits them.

    def __init__(self, scene: BaseScene, title: Callable[[], str], line: Callable[[], str]) -> None:
        super().__init__(SCENE_RECT)
        self._title, self._line = title, line
        self.setFlag(self.GraphicsItemFlag.ItemHasNoContents)
        self._scene = scene
        scene.add(self)
        self.add(Drawing(HEADING, self._draw_heading, words=lambda: sentences(title(), line())))

    def add(self, item: AnyItem) -> AnyItem:
        self._scene.add(item).setParentItem(self)
        return item

    def follow(self) -> None:
        """Brings up to date what a repaint does not: which items show, and where."""

    def _draw_heading(self, painter: QPainter) -> None:
        title, style = self._title(), theme.serif(32)
        text(painter, HEADING, title, style, theme.PALE_GOLD, LEFT)
        rest = HEADING.adjusted(text_width(title, style) + 30, 4, 0, 0)
        text(painter, rest, self._line(), theme.serif(19), theme.CREAM, RIGHT)


def button_rect(left: float, width: float) -> QRectF:
    """Returns a place in the row of buttons at the foot of a page."""
    return QRectF(left, BUTTONS_TOP, width, BUTTON_HEIGHT)
