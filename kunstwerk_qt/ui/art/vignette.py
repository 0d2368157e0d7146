"""Draws a small scene from the game's own pictures, in a rectangle of any shape."""

from collections.abc import Sequence
from operator import itemgetter

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.content.motif import motifs
from kunstwerk_qt.ui.art.card import CARD, PICTURE
from kunstwerk_qt.ui.art.drawing import around, placed, rounded
from kunstwerk_qt.ui.art.painting import draw_background
from kunstwerk_qt.ui.art.pictures import draw_picture, motif_picture

HORIZON = QPointF(PICTURE.center().x(), 290)  # What stays in the middle when the rest is cut off.


def draw_vignette(
    painter: QPainter, rect: QRectF, radius: float, background: str, figures: Sequence[str] = ()
) -> None:
    """Draws a background with motifs side by side on it. An empty name keeps a place free."""
    scale = max(rect.width() / CARD.width(), rect.height() / (2 * (PICTURE.bottom() - HORIZON.y())))
    with rounded(painter, rect, radius):
        with placed(painter, rect.center() - HORIZON * scale, scale):
            draw_background(painter, background)
        step = rect.width() / max(1, len(figures))
        for index, name in filter(itemgetter(1), enumerate(figures)):
            _, _, width, height = motifs()[name].extent
            fit = min(1.3 * step / width, rect.width() / width, 0.98 * rect.height() / height)
            centre = QPointF(rect.left() + (index + 0.5) * step, rect.center().y())
            draw_picture(painter, motif_picture(name), around(centre, width * fit, height * fit))
