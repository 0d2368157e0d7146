"""The sheet on which a background is chosen, at the table and in the studio."""

import math
from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import PICTURE, card_units
from kunstwerk_qt.ui.art.drawing import RIGHT, box, grown, pen, saved, shadow, text
from kunstwerk_qt.ui.art.painting import draw_background
from kunstwerk_qt.ui.scene.item import FocusStop, Item
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.play import background_name
from kunstwerk_qt.wording.with_qt.translators import in_alphabet

ASPECT = PICTURE.height() / PICTURE.width()
MOST_OFFERED = 42  # A file may list any number.


def draw_thumbnail(painter: QPainter, rect: QRectF, background: str, chosen: bool) -> None:
    with saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        with card_units(painter, rect):
            draw_background(painter, background)
    if chosen:
        box(painter, grown(rect, 0.5), 2, None, pen(theme.GOLD, 2 + rect.width() / 50))


def background_label(background: str) -> str:
    return translate("Easel", "Background: {name}").format(name=background_name(background))


class BackgroundSheet(Item):
    """A sheet over the scene that offers backgrounds. Any click closes it."""

    modal = True
    chosen = Signal(str)

    def __init__(self, rect: QRectF, heading: Callable[[], str]) -> None:
        super().__init__(rect, overhang=20)
        self._heading = heading
        self._offered: Sequence[str] = ()
        self._current: str | None = None
        self.make_clickable()
        self.clicked.connect(self._choose)
        self.hide()

    def offer(self, backgrounds: Sequence[str], current: str | None) -> None:
        self._offered, self._current = backgrounds[:MOST_OFFERED], current
        self.update()
        self.show()

    def thumbnails(self) -> dict[str, QRectF]:
        names = in_alphabet(self._offered, background_name)
        columns = max(5, math.ceil(math.sqrt(len(names) * 1.25)))
        step = (self.rect.width() - 30) / columns
        width = min(step * 0.72, (step * 1.04 - 21) / ASPECT)  # A caption fits below it.
        return {
            name: QRectF(
                self.rect.left() + 15 + (index % columns + 0.14) * step,
                self.rect.top() + 50 + index // columns * step * 1.04,
                width,
                width * ASPECT - 2,
            )
            for index, name in enumerate(names)
        }

    def stops(self) -> Iterator[FocusStop]:
        for name, rect in self.thumbnails().items():
            yield FocusStop(self, rect, background_label(name))

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 12, 12)
        box(painter, self.rect, 12, theme.PAPER)
        line = QRectF(self.rect.left() + 20, self.rect.top() + 8, self.rect.width() - 40, 36)
        text(painter, line, self._heading(), theme.serif(21), theme.INK)
        text(painter, line, "×", theme.sans(26), theme.SOFT_INK, RIGHT)  # Any click closes it.
        for name, rect in self.thumbnails().items():
            draw_thumbnail(painter, rect, name, name == self._current)
            caption = QRectF(rect.left() - 14, rect.bottom() + 3, rect.width() + 28, 17)
            text(painter, caption, background_name(name), theme.sans(13), theme.INK)

    def _choose(self, point: QPointF) -> None:
        self.hide()
        for name, rect in self.thumbnails().items():
            if rect.contains(point):
                self.chosen.emit(name)
