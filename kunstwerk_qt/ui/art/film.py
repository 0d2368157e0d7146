"""The clear film that a card is printed on: its shadow, its sheen and its cut edge."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import box, grown, pen

SHADOW_REACH = 16  # In card units, like every length in this module.
LIGHT, TINT = QColor("#ffffff"), QColor("#eaf6ff")
# Each pair is a place on the diagonal and its opacity. Crisp streaks read as a reflection.
_SHEEN = (
    *((0, 0.34), (0.13, 0.15), (0.134, 0.44), (0.2, 0.32), (0.204, 0.13)),
    *((0.226, 0.13), (0.23, 0.38), (0.246, 0.34), (0.25, 0.12), (0.6, 0.07)),
    *((0.8, 0.1), (0.804, 0.3), (0.87, 0.2), (0.874, 0.1), (1, 0.2)),
)
_GLINT = ((0, 1), (0.3, 0.75), (0.55, 0.4), (0.8, 0.6), (1, 0.9))


def draw_film(painter: QPainter, rect: QRectF, corner: float) -> None:
    """Draws the film's sheen. It goes under the print, which so keeps its full colour."""
    sheen = QLinearGradient(rect.topLeft(), rect.topLeft() + QPointF(560, 620))
    for offset, opacity in _SHEEN:
        sheen.setColorAt(offset, theme.faded(TINT, opacity))
    box(painter, rect, corner, sheen)


def draw_film_shadow(painter: QPainter, rect: QRectF, corner: float) -> None:
    """Draws the shadow of the film's edge alone, since light passes through the rest."""
    for width in (16, 10, 5):
        box(painter, rect.translated(3, 6), corner, None, pen(theme.faded(theme.INK, 0.07), width))


def draw_film_edge(painter: QPainter, rect: QRectF, corner: float) -> None:
    """Draws the cut edge, dark outside and bright inside, so that it shows on any ground."""
    box(painter, grown(rect, -1), corner, None, pen(theme.faded(theme.INK, 0.5), 3))
    glint = QLinearGradient(rect.topLeft(), rect.bottomRight())
    for offset, opacity in _GLINT:
        glint.setColorAt(offset, theme.faded(LIGHT, opacity))
    box(painter, grown(rect, -4.5), corner - 3.5, None, QPen(glint, 4.5))
