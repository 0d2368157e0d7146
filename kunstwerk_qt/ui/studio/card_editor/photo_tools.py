"""The photo with its tools."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import box, divided, grown, paragraph
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.controls.option_buttons import OptionButton, Switch
from kunstwerk_qt.ui.controls.slider import Slider
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.studio.card_editor import layout
from kunstwerk_qt.ui.studio.card_editor.photo_view import PhotoView
from kunstwerk_qt.ui.studio.card_editor.photo_work import PhotoWork
from kunstwerk_qt.wording.language import translate

SLIDER = QRectF(30, 542, 264, 48)
SWITCH = QRectF(306, 547, 222, 36)


class PhotoTools(Item):
    """The photo, the tools below it, and the paper strip with the slider and the switch."""

    def __init__(self, work: PhotoWork) -> None:
        super().__init__(layout.PAPER_TOOLS)
        self._work, self.view = work, PhotoView(work)
        crop, eraser, turn, undo = divided(layout.TOOLS, 8, 1, 1, 1, 1)
        self.crop = self._mode(crop, lambda: translate("OwnCards", "Crop"), False)
        self.eraser = self._mode(eraser, lambda: translate("OwnCards", "Eraser"), True)
        self.turn = Button(turn, lambda: translate("OwnCards", "Turn"), parent=self)
        self.undo = Button(undo, lambda: translate("OwnCards", "Undo"), parent=self)
        self.slider = Slider(SLIDER, self._slider_ends)
        self.inside = Switch(
            SWITCH,
            lambda: translate("OwnCards", "Keep the inside white"),
            lambda: work.recipe.white_inside,
        )
        for item in (self.view, self.slider, self.inside):
            item.setParentItem(self)
        self.turn.triggered.connect(lambda: work.change(turns=(work.recipe.turns + 1) % 4))
        self.undo.triggered.connect(work.undo)
        self.slider.moved.connect(lambda value, continuing: work.change(continuing, slider=value))
        self.inside.triggered.connect(lambda: work.change(white_inside=not self.inside.chosen()))
        work.changed.connect(self._follow)

    def words(self) -> str:
        if not self._work.transparent or self._work.recipe.background:
            return ""
        return translate("OwnCards", "This picture has no paper, so it is left as it is.")

    def draw(self, painter: QPainter) -> None:
        box(painter, self.rect, 10, theme.PAPER)
        paragraph(painter, grown(self.rect, -6), self.words(), theme.sans(16), theme.SOFT_INK)

    def _mode(self, rect: QRectF, label: Callable[[], str], erasing: bool) -> OptionButton:
        button = _ModeButton(rect, label, lambda: self.view.erasing == erasing)
        button.setParentItem(self)
        button.triggered.connect(lambda: self._choose(erasing))
        return button

    def _choose(self, erasing: bool) -> None:
        self.view.set_erasing(erasing)
        self.crop.update()
        self.eraser.update()

    def _slider_ends(self) -> tuple[str, str]:
        if self._work.recipe.background:
            return translate("OwnCards", "Darker"), translate("OwnCards", "Lighter")
        return translate("OwnCards", "Only bold lines"), translate("OwnCards", "Faint ones too")

    def _follow(self) -> None:
        work, background = self._work, self._work.recipe.background
        if background:
            self._choose(erasing=False)
        self.eraser.set_available(not background)
        self.undo.set_available(len(work.recipes) > 1)
        self.slider.show_value(work.recipe.slider)
        self.slider.setVisible(background or not work.transparent)
        self.inside.setVisible(not (background or work.transparent))
        self.inside.update()
        self.update()


class _ModeButton(OptionButton):
    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        if self.chosen():
            box(painter, self.rect, 10, theme.CREAM)
            self.draw_label(painter, theme.INK)
