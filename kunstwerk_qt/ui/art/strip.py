"""Draws a card as a low row: its motif, and each swatch with its symbols side by side."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.content.composition import motif_named
from kunstwerk_qt.content.motif import Pose
from kunstwerk_qt.content.own.shelf import look_of
from kunstwerk_qt.rules.cards import Card, Face, Spot, Swatch, Symbol
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import PICTURE, draw_motif
from kunstwerk_qt.ui.art.drawing import box, divided, grown, pen, placed, saved
from kunstwerk_qt.ui.art.symbols import draw_symbol

SYMBOL_SHARE = 0.455  # Of a swatch's width, so that two symbols fit in it.


def draw_flat_swatch(
    painter: QPainter, cell: QRectF, position: int, swatch: Swatch, hidden: bool = False
) -> None:
    """Draws a swatch that fills a cell. A hidden one is dark and crossed out."""
    colour, radius = theme.SWATCHES[position], cell.height() / 4
    if hidden:
        box(painter, cell, radius, theme.NIGHT)
        box(painter, cell, radius, theme.faded(colour, 0.22))
        painter.setPen(pen(theme.faded(colour, 0.9), 1.6))
        painter.drawLine(grown(cell, -2.5).bottomLeft(), grown(cell, -2.5).topRight())
    else:
        box(painter, cell, radius, colour, pen(colour.lighter(140), 0.8))
    with saved(painter):
        painter.setOpacity(painter.opacity() * (0.55 if hidden else 1))
        for number, symbol in enumerate(swatch):
            _draw_in_cell(painter, cell, symbol, number - (len(swatch) - 1) / 2)


def draw_counted(painter: QPainter, row: QRectF, face: Face, counted: Collection[Spot]) -> None:
    """Draws a face as a row of flat swatches, in which only the counted symbols stand out."""
    for position, (cell, swatch) in enumerate(
        zip(divided(row, 2, *[1] * len(face)), face, strict=True)
    ):
        lit = any(spot.position == position for spot in counted)
        fill = theme.faded(theme.SWATCHES[position], 1 if lit else 0.22) if swatch else None
        box(painter, cell, cell.height() / 4, fill, None if swatch else pen(theme.LINEN))
        for number, symbol in enumerate(swatch):
            with saved(painter):
                painter.setOpacity(1 if Spot(position, number) in counted else 0.35)
                _draw_in_cell(painter, cell, symbol, number - (len(swatch) - 1) / 2)


def _draw_in_cell(painter: QPainter, cell: QRectF, symbol: Symbol, place: float) -> None:
    size = cell.width() * SYMBOL_SHARE
    draw_symbol(painter, symbol, cell.center() + QPointF(place * (size + 0.6), 0), size)


def draw_emblem(painter: QPainter, rect: QRectF, card: Card) -> None:
    """Draws a card's motif as large as a small rectangle allows."""
    motif = motif_named(look_of(card))
    extent = QRectF(*motif.extent) if motif else PICTURE
    scale = min(rect.width() / extent.width(), rect.height() / extent.height())
    with placed(painter, rect.center(), scale):
        painter.scale(-1 if card.mirrored else 1, 1)
        painter.translate(-extent.center())
        draw_motif(painter, card, Pose())
