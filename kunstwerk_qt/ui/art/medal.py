"""Medals. The metal of an achievement's tells how hard it is."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from kunstwerk_qt.rules.achievements import ACHIEVEMENTS
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import PICTURE, draw_motif
from kunstwerk_qt.ui.art.composition import motifs
from kunstwerk_qt.ui.art.drawing import grown, pen, placed, saved, use

METALS = tuple(map(QColor, ("#c98550", "#b9bfd4", "#f5b942")))
SILKS = theme.RIBBONS[1], theme.RIBBONS[2], theme.RIBBONS[0]  # For each metal.
EMBLEMS = {
    "first-painting": "rainbow",
    "no-ribbon": "snowman",
    "big-spender": "chandelier",
    "winner": "frog",
    "four-ribbons": "seahorse",
    "full-table": "island",
    "windfall": "hummingbird",
    "minimalist": "moon",
    "talent": "fox",
    "hoarder": "book",
    "crowded": "hedgehog",
    "every-colour": "butterfly",
    "regular": "mushroom",
    "grey-eminence": "owl",
    "uniform": "koi",
    "thrifty": "bottle",
    "full-house": "whale",
    "photo-finish": "comet",
    "twenty-points": "violin",
    "five-scenarios": "bee",
    "daily-habit": "sun",
    "traveller": "airship",
    "all-rounder": "hat",
    "no-leftovers": "crane",
    "seven-ribbons": "stag",
    "collector": "turtle",
    "three-tables": "door",
    "vincents-equal": "firebird",
    "puzzle-genius": "chess",
    "all-scenarios": "hourglass",
    "first-commission": "snail",
    "court-painter": "octopus",
    "all-patrons": "giraffe",
    "first-turn": "manta",
    "hall-of-mirrors": "dancer",
    "turnabout": "watch",
}
BASE_GAME = 30  # Its achievements fill a row for each metal. Then each variant has one of each.


def rank_of(achievement: str) -> int:
    """Its place in `METALS`."""
    place = list(ACHIEVEMENTS).index(achievement)
    return place * len(METALS) // BASE_GAME if place < BASE_GAME else place % len(METALS)


def draw_ribbon(painter: QPainter, top: QPointF, length: float, rank: int) -> None:
    """For a medal to hang on."""
    with placed(painter, top, length / 38):
        for side, shade in ((-1, 100), (1, 122)):
            use(painter, SILKS[rank].lighter(shade), pen(theme.faded(theme.CREAM, 0.85), 0.7))
            corners = ((24, 0), (7, 0), (-8, 38), (9, 38))
            painter.drawPolygon([QPointF(side * x, y) for x, y in corners])


def draw_metal(painter: QPainter, rect: QRectF, rank: int, dullness: int = 125) -> None:
    shine = QLinearGradient(rect.topLeft(), rect.bottomRight())
    shine.setColorAt(0, METALS[rank].lighter(135))
    shine.setColorAt(1, METALS[rank].darker(dullness))
    use(painter, shine, pen(METALS[rank].darker(170)))
    painter.drawEllipse(rect)


def draw_medal(painter: QPainter, rect: QRectF, achievement: str) -> None:
    with saved(painter):
        draw_metal(painter, rect, rank_of(achievement))
        face = QPainterPath()
        face.addEllipse(grown(rect, -rect.width() * 0.08))
        painter.fillPath(face, theme.PAPER)
        painter.setClipPath(face, Qt.ClipOperation.IntersectClip)
        emblem, scale = EMBLEMS[achievement], rect.width() * 0.78 / PICTURE.width()
        with placed(painter, rect.center() - PICTURE.center() * scale, scale):
            draw_motif(painter, emblem, motifs()[emblem].alone)
