"""A scene's passing message."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QTimer, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import (
    around,
    box,
    paragraph,
    pen,
    shadow,
    text,
    text_width,
    with_short_names,
)
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.item import Item

STYLE = theme.sans(16)
PADDING, HEIGHT, LINE = 18, 38, 22


class Notice(Item):
    """A short message that goes by itself and never blocks the mouse."""

    spoken = Signal(str)

    def __init__(self) -> None:
        super().__init__(around(QPointF(), 690, HEIGHT).adjusted(0, 0, 0, LINE), overhang=14)
        self.message: Callable[[], str] = str
        self.names: tuple[str, ...] = ()  # They are shortened before the rest of a message is.
        self._timer = QTimer(self, singleShot=True, interval=durations.NOTICE)
        self._timer.timeout.connect(self.hide)
        self.setZValue(1000)
        self.hide()

    def announce(self, words: Callable[[], str], centre: QPointF, lasting: bool = False) -> None:
        """Shows a message for a few seconds or, if it is `lasting`, until the next click."""
        self.message = words
        self.spoken.emit(words())
        self.setPos(centre)
        self.update()
        self.show()
        if lasting:
            self._timer.stop()
        else:
            self._timer.start()

    def withdraw_lasting(self) -> None:
        if not self._timer.isActive():
            self.hide()

    def draw(self, painter: QPainter) -> None:
        words, room = self.message(), self.rect.width() - 2 * PADDING
        needed = text_width(words, STYLE)
        lines = 1 if needed <= room else 2
        bubble = around(QPointF(), min(room, needed) + 2 * PADDING, HEIGHT)
        bubble.adjust(0, 0, 0, LINE * (lines - 1))
        shadow(painter, bubble, 19, 8)
        box(painter, bubble, 19, theme.INK, pen(theme.GOLD, 1.5))
        inner = bubble.adjusted(PADDING - 1, 3, 1 - PADDING, -3)
        if lines == 1:
            text(painter, inner, words, STYLE, theme.CREAM, names=self.names)
        else:
            short = with_short_names(words, self.names, STYLE, 1.8 * room)
            paragraph(painter, inner, short, STYLE, theme.CREAM)
