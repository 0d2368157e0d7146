"""Draws medals and stars. The metal of an achievement's medal tells how hard it is."""

import cmath

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from kunstwerk_qt.progress.achievements import ACHIEVEMENTS
from kunstwerk_qt.progress.medals import Medal
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import PICTURE, draw_lone_motif
from kunstwerk_qt.ui.art.drawing import around, grown, pen, placed, saved, use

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
# The base game's achievements fill a row for each metal. Then each variant has one of each metal.
BASE_GAME = 30


def rank_of(achievement: str) -> int:
    """Returns the metal of an achievement's medal, as its place in `METALS`."""
    place = list(ACHIEVEMENTS).index(achievement)
    return place * len(METALS) // BASE_GAME if place < BASE_GAME else place % len(METALS)


def metal_of(medal: Medal) -> int:
    """Returns a medal's metal, as its place in `METALS`."""
    return list(Medal).index(medal)


def draw_band(painter: QPainter, top: QPointF, length: float, rank: int) -> None:
    """Draws the ribbon that a medal hangs on, in the silk that goes with its metal."""
    with placed(painter, top, length / 38):
        for side, shade in ((-1, 100), (1, 122)):
            use(painter, SILKS[rank].lighter(shade), pen(theme.faded(theme.CREAM, 0.85), 0.7))
            corners = ((24, 0), (7, 0), (-8, 38), (9, 38))
            painter.drawPolygon([QPointF(side * x, y) for x, y in corners])


def draw_metal(painter: QPainter, rect: QRectF, rank: int, dullness: int = 125) -> None:
    """Draws a medal's blank disc. `dullness` darkens its shaded side if it is above 100."""
    shine = QLinearGradient(rect.topLeft(), rect.bottomRight())
    shine.setColorAt(0, METALS[rank].lighter(135))
    shine.setColorAt(1, METALS[rank].darker(dullness))
    use(painter, shine, pen(METALS[rank].darker(170)))
    painter.drawEllipse(rect)


def draw_hanging_medal(painter: QPainter, top: QPointF, size: float, medal: Medal) -> None:
    rank = metal_of(medal)
    centre = top + QPointF(0, size)
    draw_band(painter, top, size * 0.7, rank)
    draw_metal(painter, around(centre, size, size), rank)
    # Dots in its middle would make a face, with the ribbon for ears.
    draw_star(painter, centre - QPointF(0, size * 0.12), size * 0.5, False, on_paper=True)
    draw_rank(painter, centre + QPointF(0, size * 0.28), size * 0.7, medal)


def draw_rank(painter: QPainter, centre: QPointF, size: float, medal: Medal) -> None:
    """Draws one, two or three dots, so that a medal is not told by its colour alone."""
    rank = metal_of(medal)
    use(painter, METALS[rank].darker(230))
    for dot in range(rank + 1):
        painter.drawEllipse(centre + QPointF((dot - rank / 2) * size / 4, 0), size / 12, size / 12)


def draw_star(
    painter: QPainter, centre: QPointF, size: float, earned: bool, on_paper: bool = False
) -> None:
    """Draws a gold star, or only its outline if it is not earned."""
    spikes = (cmath.rect(0.25 if n % 2 else 0.52, cmath.pi * (n / 5 - 0.5)) for n in range(10))
    shine = QLinearGradient(centre - QPointF(0, size / 2), centre + QPointF(0, size / 2))
    shine.setColorAt(0, theme.PALE_GOLD)
    shine.setColorAt(0.7, theme.GOLD)
    edge = theme.DARK_GOLD if earned else theme.SOFT_INK if on_paper else theme.HAZE
    use(painter, shine if earned else None, pen(edge, max(1, size / 24)))
    painter.drawPolygon([centre + QPointF(own.real, own.imag + 0.04) * size for own in spikes])


def draw_medal(painter: QPainter, rect: QRectF, achievement: str) -> None:
    with saved(painter):
        draw_metal(painter, rect, rank_of(achievement))
        face = QPainterPath()
        face.addEllipse(grown(rect, -rect.width() * 0.08))
        painter.fillPath(face, theme.PAPER)
        painter.setClipPath(face, Qt.ClipOperation.IntersectClip)
        emblem, scale = EMBLEMS[achievement], rect.width() * 0.78 / PICTURE.width()
        with placed(painter, rect.center() - PICTURE.center() * scale, scale):
            draw_lone_motif(painter, Card(emblem, ()))
