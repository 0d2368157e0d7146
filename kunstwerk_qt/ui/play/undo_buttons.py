"""Undo and redo on the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from kunstwerk_qt.ui.art.drawing import pen, placed, use
from kunstwerk_qt.ui.play.commands import Command
from kunstwerk_qt.ui.play.open_game import OpenGame
from kunstwerk_qt.ui.scene.button import Button
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.wording.language import translate


class UndoButtons(QObject):
    """They run the menu's commands, so they are available and ask exactly when the menu does."""

    def __init__(self, game: OpenGame) -> None:
        super().__init__(game)
        self._game = game
        self.undo = _ArrowButton(layout.UNDO, lambda: translate("Play", "Undo move"), -1)
        self.redo = _ArrowButton(layout.REDO, lambda: translate("Play", "Redo move"), 1)
        self._buttons = {Command.UNDO: self.undo, Command.REDO: self.redo}
        for command, button in self._buttons.items():
            game.table.add(button, layout.Z.CONTROL).triggered.connect(partial(game.run, command))
        game.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        available = self._game.available_commands()
        for command, button in self._buttons.items():
            button.set_available(command in available)


class _ArrowButton(Button):
    def __init__(self, rect: QRectF, name: Callable[[], str], way: int) -> None:
        """`way` is -1 for an arrow that turns to the left, and 1 for one to the right."""
        super().__init__(rect, str)
        self.hint, self._way = name, way

    def draw_label(self, painter: QPainter, ink: QColor) -> None:
        arrow = QPainterPath(QPointF(8, -3))
        arrow.lineTo(-3, -3)
        arrow.cubicTo(-10, -3, -10, 7, -3, 7)
        arrow.lineTo(2, 7)
        with placed(painter, self.rect.center()):
            painter.scale(self._way, 1)
            use(painter, None, pen(ink, 2))
            painter.drawPath(arrow)
            painter.drawPolyline([QPointF(3.5, -7.5), QPointF(8, -3), QPointF(3.5, 1.5)])
