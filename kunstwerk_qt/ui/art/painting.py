"""Draws a stack of cards on a background, and its frame."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from kunstwerk_qt.content.composition import poses_of
from kunstwerk_qt.content.deck import background_shown_for
from kunstwerk_qt.content.titles import Titles
from kunstwerk_qt.progress.frames import Frame
from kunstwerk_qt.rules.cards import Card, visible_face
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import (
    CARD,
    PICTURE,
    card_units,
    draw_motif,
    draw_swatches,
    draw_title,
)
from kunstwerk_qt.ui.art.drawing import grown, pen, saved, shadow, use
from kunstwerk_qt.ui.art.pictures import draw_picture
from kunstwerk_qt.ui.art.subjects import draw_seal

FRAME_SHARE, ORNAMENT_SHARE = 0.052, 0.125  # Of the picture's width.
# From the outside in: how far out each moulding reaches, and its lit and shaded colour.
_MOULDINGS = (
    (1, "#6b452c", "#3a241c"),
    (0.9, "#f3dc9c", "#a87838"),
    (0.7, "#9a6c30", "#dcb86c"),
    (0.5, "#c79a4c", "#b98a40"),
    (0.3, "#fae9b4", "#b0843c"),
    (0.08, "#4a2f20", "#6b452c"),
)


def draw_background(painter: QPainter, name: str) -> None:
    if not draw_picture(painter, f"backgrounds/{background_shown_for(name)}", CARD):
        haze = QLinearGradient(PICTURE.topLeft(), PICTURE.bottomLeft())
        haze.setColorAt(0, QColor("#a9cde0"))
        haze.setColorAt(1, QColor("#f3dfc4"))
        painter.fillRect(CARD, theme.PAPER)
        painter.fillRect(PICTURE, haze)


def draw_painting(painter: QPainter, painting: Painting, words: Titles) -> None:
    """Draws a painting's picture, title and visible swatches, in card units."""
    draw_picture_of(painter, painting.stack, painting.background)
    if painting.stack:
        draw_title(painter, words.of(painting))
    draw_swatches(painter, visible_face(painting.stack))
    draw_commission_seal(painter, painting)


def draw_picture_of(
    painter: QPainter,
    stack: Sequence[Card],
    background: str,
) -> None:
    """Draws only a stack's background and motifs, in card units."""
    poses = poses_of(stack)
    draw_background(painter, background)
    with saved(painter):
        painter.setClipRect(CARD, Qt.ClipOperation.IntersectClip)
        for card in stack:
            draw_motif(painter, card, poses[card.id])


def draw_commission_seal(painter: QPainter, painting: Painting) -> None:
    """Draws the seal, if a commission was won, where a painter would sign. In card units."""
    if painting.commission:
        draw_seal(painter, QPointF(372, 446), 72)


def draw_framed(
    painter: QPainter, rect: QRectF, painting: Painting, words: Titles, frame: Frame = Frame.GILT
) -> None:
    """Draws a painting that fills `rect`, with its frame around that."""
    draw_frame(painter, rect, frame)
    with card_units(painter, rect):
        draw_painting(painter, painting, words)


def frame_rect(picture: QRectF) -> QRectF:
    """Returns the outer edge of the gilt frame around a picture."""
    return grown(picture, picture.width() * FRAME_SHARE)


def draw_frame(painter: QPainter, picture: QRectF, frame: Frame = Frame.GILT) -> None:
    if frame is Frame.GILT:
        _draw_gilt_frame(painter, picture)
    else:
        from kunstwerk_qt.ui.art.frames.earned import DRAWINGS  # Late, for a quick launch.

        DRAWINGS[frame](painter, picture)


def frame_reach(picture: QRectF, frame: Frame) -> float:
    """Returns how far a frame stands out from the picture, with its ornaments."""
    return picture.width() * (FRAME_SHARE if frame is Frame.GILT else ORNAMENT_SHARE)


def _draw_gilt_frame(painter: QPainter, picture: QRectF) -> None:
    width = picture.width() * FRAME_SHARE
    shadow(painter, frame_rect(picture), 0, width * 0.7)
    for reach, lit, shaded in _MOULDINGS:
        ring = grown(picture, width * reach)
        gilding = QLinearGradient(ring.topLeft(), ring.bottomRight())
        gilding.setColorAt(0, QColor(lit))
        gilding.setColorAt(1, QColor(shaded))
        use(painter, gilding)
        painter.drawRect(ring)
    if width > 8:  # Smaller beads would only blur.
        _draw_beads(painter, grown(picture, width * 0.5), width * 0.13)


def _draw_beads(painter: QPainter, ring: QRectF, radius: float) -> None:
    """Draws a ring of beads as the round dots of a dashed pen, which takes one call a side."""
    for colour, offset in ((QColor("#7d5526"), radius * 0.3), (QColor("#f5dfa0"), 0)):
        rect = ring.translated(offset, offset)
        corners = [rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()]
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            length, beads = (end - start).manhattanLength(), pen(colour, 2 * radius)
            spacing = length / round(length / (radius * 3))
            beads.setDashPattern([0.001, spacing / beads.widthF() - 0.001])
            painter.setPen(beads)
            painter.drawLine(start, end)
