"""The base class of the studio's pages, and the wooden rail that they hang things from."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.ui.art.wood import draw_wood
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.controls.tile_view import TileView
from kunstwerk_qt.ui.scene import stamps
from kunstwerk_qt.ui.scene.base_scene import AnyItem, BaseScene
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.studio import layout
from kunstwerk_qt.wording.language import translate

Words = Callable[[], str]


class StudioPage(Item):
    """A studio page, whose items show and hide with it. `reload` fills it from the records."""

    changed = Signal()  # The words of `summary` may have changed.
    new_game_wanted = Signal()

    def __init__(self, scene: BaseScene) -> None:
        super().__init__(QRectF())
        self._scene = scene
        self.setFlag(Item.GraphicsItemFlag.ItemHasNoContents)
        self.hide()
        scene.add(self)

    @property
    def tiles(self) -> TileView:
        """The view whose tiles Page Up, Page Down, Home and End move through."""
        raise NotImplementedError

    def reload(self) -> None:
        raise NotImplementedError

    def summary(self) -> str:
        """Returns a few words to show beside the studio's heading."""
        return ""

    def add(self, item: AnyItem) -> AnyItem:
        self._scene.add(item).setParentItem(self)
        return item

    def add_button(
        self, rect: QRectF, label: Words, action: Callable[[], None], primary: bool = False
    ) -> Button:
        button = self.add(Button(rect, label, primary))
        button.triggered.connect(action)
        return button

    def add_new_game(self) -> Button:
        """Adds the "New game" button, for a page that has nothing to show yet."""
        return self.add_button(
            layout.PRIMARY, lambda: translate("Title", "New game"), self.new_game_wanted.emit, True
        )


def draw_rail(painter: QPainter, rect: QRectF) -> None:
    bounds = rect.adjusted(-4, -4, 4, 5)
    stamps.stamp(painter, ("rail", rect.getRect()), bounds, lambda own: draw_wood(own, rect))
