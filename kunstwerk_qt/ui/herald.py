"""Announces achievements over whichever scene is on stage, without taking the mouse."""

from collections import deque

from PySide6.QtCore import QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, SMOOTH, box, paragraph, pen, text
from kunstwerk_qt.ui.art.medal import draw_medal
from kunstwerk_qt.ui.language import translate
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.stage import Stage
from kunstwerk_qt.ui.scene.stage_scene import STAGE
from kunstwerk_qt.ui.wording.achievements import achievement

# It lies over the log, the one part of the table that nobody needs at that moment.
SIZE = QSizeF(204, 112)


class Herald(QWidget):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self.waiting: deque[tuple[str, str]] = deque()
        self._timer = QTimer(self, interval=durations.ACHIEVEMENT)
        self._timer.timeout.connect(self._next)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        stage.resized.connect(self._place)

    def announce(self, player: str, achievement_id: str) -> None:
        self.waiting.append((player, achievement_id))
        self._stage.narrator.say(f"{_heading(player)}: {achievement(achievement_id).name}")
        if not self._timer.isActive():
            self._place()
            self.show()
            self._timer.start()

    def dismiss(self) -> None:
        self.waiting.clear()
        self._timer.stop()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        player, achievement_id = self.waiting[0]
        wording = achievement(achievement_id)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.scale(self.width() / SIZE.width(), self.height() / SIZE.height())
            box(painter, QRectF(2, 2, 200, 108), 10, theme.INK, pen(theme.GOLD, 2))
            draw_medal(painter, QRectF(9, 9, 52, 52), achievement_id)
            text(
                painter, QRectF(68, 8, 128, 16), _heading(player), theme.sans(12), theme.MIST, LEFT
            )
            name = theme.serif(17, bold=True)
            paragraph(painter, QRectF(68, 23, 126, 42), wording.name, name, theme.PALE_GOLD, LEFT)
            paragraph(painter, QRectF(10, 65, 186, 40), wording.task, theme.sans(12), theme.CREAM)

    def _next(self) -> None:
        self.waiting.popleft()
        if self.waiting:
            self.update()
        else:
            self.dismiss()

    def _place(self) -> None:
        rect = QRectF(STAGE.topLeft(), SIZE)
        rect.moveBottomRight(STAGE.adjusted(0, 0, -7, -4).bottomRight())
        self.setGeometry(self._stage.mapFromScene(rect).boundingRect())


def _heading(player: str) -> str:
    return translate("Records", "Achievement for {name}").format(name=player)
