"""The bubble in which a rival speaks."""

from PySide6.QtCore import QPointF, QRectF, QTimer, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.players.rivals.remarks import Remark
from kunstwerk_qt.progress import rivals
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, paragraph, shadow, use
from kunstwerk_qt.ui.art.pieces import draw_portrait
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording.rivals import line

PORTRAIT = 54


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
        mouth = QPointF(self.rect.left() + PORTRAIT - 3, self.rect.center().y() + 6)
        bubble = self.rect.adjusted(PORTRAIT + 5, 0, 0, 0)
        shadow(painter, bubble, 12, 5)
        box(painter, bubble, 12, theme.CREAM)
        centre = QPointF(self.rect.left() + PORTRAIT / 2, self.rect.center().y())
        draw_portrait(painter, around(centre, PORTRAIT, PORTRAIT), self.remark.rival)
        use(painter, theme.CREAM)
        painter.drawPolygon([mouth, mouth + QPointF(10, -14), mouth + QPointF(10, 0)])
        words = bubble.adjusted(7, 3, -7, -3)
        paragraph(painter, words, line(self.remark), theme.serif(16), theme.INK)
