"""The bubble in which a rival speaks."""

from PySide6.QtCore import QPointF, QRectF, QTimer, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.players.rivals.remarks import Remark
from kunstwerk_qt.progress import rivals
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, paragraph, text_width
from kunstwerk_qt.ui.art.pieces import draw_portrait
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording.rivals import line

PORTRAIT, STYLE = 40, theme.serif(16)


class SpeechBubble(Item):
    """A rival's remark beside their portrait. It goes by itself and never blocks the mouse."""

    spoken = Signal(str)

    def __init__(self) -> None:
        super().__init__(QRectF(), overhang=10)
        self.remark: Remark | None = None
        self._timer = QTimer(self, singleShot=True, interval=durations.NOTICE)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, remark: Remark, rect: QRectF) -> None:
        self.remark = remark
        self.set_rect(rect)
        self.show()
        self._timer.start()
        self.spoken.emit(f"{rivals.name_of(remark.rival)}: {line(remark)}")

    def draw(self, painter: QPainter) -> None:
        if not self.remark:
            return
        words, portrait = line(self.remark), QRectF(self.rect)
        portrait.setLeft(self.rect.right() - PORTRAIT)
        draw_portrait(painter, around(portrait.center(), PORTRAIT, PORTRAIT), self.remark.rival)
        bubble = self.rect.adjusted(0, 2, -PORTRAIT - 6, -2)
        bubble.setLeft(max(bubble.left(), bubble.right() - text_width(words, STYLE) - 26))
        box(painter, bubble, 12, theme.CREAM)
        mouth = QPointF(bubble.right() + 7, bubble.center().y() + 3)
        painter.drawPolygon([mouth, mouth + QPointF(-10, -9), mouth + QPointF(-10, 3)])
        paragraph(painter, bubble.adjusted(10, 0, -10, 0), words, STYLE, theme.INK)
