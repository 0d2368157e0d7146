"""The announcement of an achievement during a game."""

from collections import deque

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, SMOOTH, box, grown, paragraph, pen, text
from kunstwerk_qt.ui.art.medal import draw_medal
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.view import SceneView
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.wording.achievements import achievement
from kunstwerk_qt.wording.language import translate

MARGIN = 5
TASK = QRectF(10, 65, 186, 40)  # It is left out where there is no room for it.


class AchievementToast(QWidget):
    """Shows achievements one by one over whichever scene is in view, without taking the mouse."""

    def __init__(self, view: SceneView) -> None:
        super().__init__(view)
        self._view = view
        self.waiting: deque[tuple[str, str]] = deque()
        self._timer = QTimer(self, interval=durations.ACHIEVEMENT)
        self._timer.timeout.connect(self._next)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        view.rearranged.connect(self._place)

    def announce(self, player: str, achievement_id: str) -> None:
        self.waiting.append((player, achievement_id))
        self._resume()

    def _resume(self) -> None:
        if self.waiting and not self._timer.isActive():
            player, achievement_id = self.waiting[0]
            self._view.screen_reader.say(f"{_heading(player)}: {achievement(achievement_id).name}")
            self._view.sounded.emit(Effect.ACHIEVEMENT)
            self._place()
            self.show()
            self._timer.start()

    def dismiss(self) -> None:
        self.waiting.clear()
        self._pause()

    def paintEvent(self, event: QPaintEvent) -> None:
        player, achievement_id = self.waiting[0]
        wording = achievement(achievement_id)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.scale(scale := self.width() / self._room.width(), scale)
            whole = QRectF(QPointF(), self._room.size())
            box(painter, grown(whole, -2), 10, theme.INK, pen(theme.GOLD, 2))
            head = grown(whole, -MARGIN)
            if whole.contains(TASK):
                head.setBottom(TASK.top() - 4)
                paragraph(painter, TASK, wording.task, theme.sans(12), theme.CREAM)
            side = head.height()
            draw_medal(painter, QRectF(head.left(), head.top(), side, side), achievement_id)
            line = QRectF(head.left() + side + MARGIN, head.top(), head.width() - side - MARGIN, 14)
            text(painter, line, _heading(player), theme.sans(12), theme.MIST, LEFT)
            rest, style = QRectF(line.bottomLeft(), head.bottomRight()), theme.serif(17, bold=True)
            paragraph(painter, rest, wording.name, style, theme.PALE_GOLD, LEFT)

    @property
    def _room(self) -> QRectF:
        return (self._view.current() or BaseScene).spare_corner

    def _next(self) -> None:
        self.waiting.popleft()
        self._pause()
        self._resume()

    def _pause(self) -> None:
        self._timer.stop()
        self.hide()

    def _place(self) -> None:
        self.setGeometry(self._view.mapFromScene(self._room).boundingRect())


def _heading(player: str) -> str:
    return translate("Records", "Achievement for {name}").format(name=player)
