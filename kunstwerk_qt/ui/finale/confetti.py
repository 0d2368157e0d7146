"""The confetti of the final scoring."""

import math
import random
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import saved
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.animator import Animator
from kunstwerk_qt.ui.scene.item import CacheMode, Item

PIECES, SWAY = 130, 26
PIECE = QRectF(-6, -3.5, 12, 7)


class _Piece(NamedTuple):
    x: float
    delay: float  # As a share of the whole fall.
    turns: float
    colour: QColor


class Confetti(Item):
    """Coloured paper that falls once over the scene, for the winner or a solo success."""

    def __init__(self, rect: QRectF) -> None:
        super().__init__(rect, overhang=SWAY + 10)
        chance, colours = random.Random(0), (*theme.SWATCHES, *theme.SEATS, theme.GOLD, theme.CREAM)
        self._pieces = [
            _Piece(
                chance.uniform(rect.left(), rect.right()),
                chance.uniform(0, 0.45),
                chance.uniform(1.5, 4) * chance.choice((-1, 1)),
                chance.choice(colours),
            )
            for _ in range(PIECES)
        ]
        self._share = 0.0
        self.setCacheMode(CacheMode.NoCache)
        self.hide()

    def throw(self, animator: Animator) -> None:
        self.show()
        animator.tween(
            self, durations.CONFETTI, self._fall, self.hide, curve=QEasingCurve.Type.Linear
        )

    def draw(self, painter: QPainter) -> None:
        for piece in self._pieces:
            if 0 < (fallen := (self._share - piece.delay) / 0.55) < 1:
                angle = fallen * piece.turns * math.tau
                y = self.rect.top() + self.rect.height() * fallen**1.3
                with saved(painter):
                    painter.setOpacity(min(1, 6 * (1 - fallen)))
                    painter.translate(QPointF(piece.x + SWAY * math.sin(angle / 2), y))
                    painter.rotate(math.degrees(angle) / 2)
                    painter.scale(1, math.cos(angle))
                    painter.fillRect(PIECE, piece.colour)

    def _fall(self, share: float) -> None:
        self._share = share
        self.update()
