"""Draws the foot of the rating sheet: a puzzle's medals, or the score beside the master's."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.progress import medals
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, around, box, pen, text, use
from kunstwerk_qt.ui.art.medal import draw_band, draw_metal
from kunstwerk_qt.wording import solo as wording
from kunstwerk_qt.wording.advice import level_name


def draw_medals(painter: QPainter, area: QRectF, points: int, possible: int) -> None:
    """Draws the medals, each with the points that it takes. The earned one hangs on a ribbon."""
    earned, width = medals.medal(points, possible), area.width() / len(medals.Medal)
    for rank, medal in enumerate(medals.Medal):
        centre = QPointF(area.left() + width * (rank + 0.5), area.top() + 48)
        least, own = medals.least_for(medal, possible), medal is earned
        disc = around(centre, *(54 if own else 46,) * 2)
        if own:
            draw_band(painter, QPointF(centre.x(), area.top()), 26, rank)
        if points >= least:
            draw_metal(painter, disc, rank, dullness=90)  # It must be light to carry text.
        else:
            use(painter, None, pen(theme.faded(theme.SOFT_INK, 0.6), 1.5, dashed=True))
            painter.drawEllipse(disc)
        ink = theme.INK if points >= least else theme.SOFT_INK
        text(painter, disc.adjusted(6, 0, -6, 0), f"{least}+", theme.sans(16 + 3 * own, True), ink)
        label = around(centre + QPointF(0, 41), width - 4, 20)
        text(painter, label, wording.medal_terms(medal), theme.sans(15, own), ink)


def draw_master(painter: QPainter, area: QRectF, name: str, points: int, masters: int) -> None:
    """Draws two bars: the player's `points`, and below them the master's on the same deal."""
    row = QRectF(area.left(), area.top() + 14, area.width(), 30)
    for who, own, colour in (
        (name, points, theme.GOLD),
        (level_name(Level.MASTER), masters, theme.PLUM),
    ):
        label, track = row.adjusted(0, 0, 96 - row.width(), 0), row.adjusted(104, 7, -48, -7)
        text(painter, label, who, theme.serif(20), theme.INK, LEFT)
        box(painter, track, 8, theme.LINEN)
        if own:
            track.setWidth(max(track.height(), track.width() * own / max(points, masters)))
            box(painter, track, 8, colour, pen(colour.darker(140)))
        figure = row.adjusted(row.width() - 44, 0, 0, 0)
        text(painter, figure, str(own), theme.sans(20, bold=True), theme.INK, RIGHT)
        row.translate(0, 38)
