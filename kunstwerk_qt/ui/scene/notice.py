"""A short message that fades away by itself and never blocks the mouse."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QTimer, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, pen, shadow, text, text_width
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.item import Item

STYLE = theme.sans(16)
PADDING = 18


class Notice(Item):
    spoken = Signal(str)

    def __init__(self) -> None:
        super().__init__(around(QPointF(), 690, 38), overhang=14)
        self.message: Callable[[], str] = str
        self.names: tuple[str, ...] = ()  # They are shortened before the rest of a message is.
        self._timer = QTimer(self, singleShot=True, interval=durations.NOTICE)
        self._timer.timeout.connect(self.hide)
        self.setZValue(1000)
        self.hide()

    def announce(self, words: Callable[[], str], centre: QPointF, lasting: bool = False) -> None:
        """A lasting one stays until the next click."""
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
        width = min(self.rect.width(), text_width(self.message(), STYLE) + 2 * PADDING)
        bubble = around(self.rect.center(), width, self.rect.height())
        shadow(painter, bubble, 19, 8)
        box(painter, bubble, 19, theme.INK, pen(theme.GOLD, 1.5))
        text(
            painter,
            bubble.adjusted(PADDING - 1, 0, 1 - PADDING, 0),
            self.message(),
            STYLE,
            theme.CREAM,
            names=self.names,
        )
