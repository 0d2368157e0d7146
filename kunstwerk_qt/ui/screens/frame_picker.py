"""Lets the player choose a painting's frame."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.progress.frames import STARS_NEEDED, Frame
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import box, pen, rounded, text
from kunstwerk_qt.ui.art.medal import draw_star
from kunstwerk_qt.ui.art.painting import draw_frame
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.wording import career
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import translate

PICTURE = QRectF(28, 28, 200, 236)  # Measured from a sample's top left corner.


class FramePicker(QObject):
    """A row of buttons, each with a frame's corner. Those not earned show the stars they take."""

    picked = Signal(object)  # A Frame.

    def __init__(
        self, scene: BaseScene, row: QRectF, earned: Collection[Frame], chosen: Frame
    ) -> None:
        super().__init__(scene)
        step, self._scene = row.width() / len(Frame), scene
        self.buttons: dict[Frame, _Sample] = {}
        for number, frame in enumerate(Frame):
            cell = QRectF(row.left() + number * step, row.top(), step - 4, row.height())
            button = self.buttons[frame] = scene.add(_Sample(cell, frame, frame is chosen))
            button.set_available(frame in earned or frame is chosen)
            button.clicked.connect(partial(self._pick, frame))

    def _pick(self, frame: Frame, _: object) -> None:
        if not self.buttons[frame].available:
            self._scene.announce(self.buttons[frame].tooltip)
            return
        for own, button in self.buttons.items():
            button.chosen = own is frame
            button.update()
        self.picked.emit(frame)


class _Sample(Button):
    def __init__(self, rect: QRectF, frame: Frame, chosen: bool) -> None:
        super().__init__(rect, self._name)
        self._frame, self.chosen = frame, chosen
        self.tooltip = self.words

    def words(self) -> str:
        terms = "" if self.available else career.frame_terms(self._frame)
        return sentences(self._name(), translate("Spoken", "chosen") if self.chosen else "", terms)

    def draw(self, painter: QPainter) -> None:
        outline = pen(theme.GOLD, 3) if self.chosen else pen(theme.MIST) if self.hovered else None
        box(painter, self.rect, 8, theme.PANEL)
        picture = PICTURE.translated(self.rect.topLeft())
        with rounded(painter, self.rect, 8):
            painter.setOpacity(1 if self.available else 0.5)
            draw_frame(painter, picture, self._frame)
            painter.setOpacity(1)
            painter.fillRect(picture, theme.LINEN if self.available else theme.NIGHT)
        box(painter, self.rect, 8, None, outline)
        if not self.available:
            seen = picture.intersected(self.rect)
            draw_star(painter, seen.adjusted(0, 4, 0, -26).center(), 20, True)
            needed = str(STARS_NEEDED[self._frame])
            text(painter, seen.adjusted(0, 26, 0, 0), needed, theme.sans(15, True), theme.CREAM)

    def _name(self) -> str:
        return translate("Career", "Frame: {name}").format(name=career.frame_name(self._frame))
