"""Draws the Delft frame: glazed tiles, painted in cobalt."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from kunstwerk_qt.ui.art.drawing import box, grown, pen
from kunstwerk_qt.ui.art.frames.joinery import (
    BODY,
    FINE,
    MEDIUM,
    at,
    blend,
    cast_shadow,
    corners,
    drop,
    frame_units,
    paint,
    repeats,
    rosette,
    shape,
    strokes,
)

_COBALT, _WASH, _WHITE = QColor("#1f44a8"), QColor("#8fb0e6"), QColor("#fbfcff")
_TILE, _LINER = 30, 4
# Each picture is a pale wash, solid cobalt and brush strokes, on a tile from -15 to 15.
_BOAT = (
    "M0.6 -11 Q9 -5 9 2 L0.6 2Z M-12 7 Q0 5 12 7 Q0 15 -12 7Z",
    "M-9.5 3.2 L10.5 2.8 Q8 7.6 4 7.6 L-5 7.6 Q-8 7 -9.5 3.2Z M-1.4 -8 Q-4 -2 -8.5 1.8 L-1.4 1.8Z"
    "M0 -13 L5 -12 0 -10.6Z",
    "M0 -13 L0 0 0 5 M1 -11 Q9 -5 9 2 M-11 9 Q-6 7 -1 10 M-1 9 Q5 11.5 11 8.4",
)
_TULIP = (
    "M0 -12.5 Q6 -6 0 0 Q-6 -6 0 -12.5Z M0 11 Q-10 8 -11 -1 Q-3 2 0 11Z"
    "M0 11 Q3 2 11 -1 Q10 8 0 11Z",
    "M0 1 C-8 0 -4 -7 -7.5 -10.5 C-2 -9 -0.6 -4 0 1Z M0 1 C0.6 -4 2 -9 7.5 -10.5 C4 -7 8 0 0 1Z",
    "M0 -1 Q0.6 6 0 13 M0 11 Q-9 8 -11 -1 M0 11 Q9 8 11 -1 M-6 12 Q0 10.6 6 12",
)
_WAVE = (
    "M-12 6 C-6 4 -7 -8 2 -8 Q8 -8 8 -3 C1 -6 0 6 12 5 Q9 11 0 11 Q-9 11 -12 6Z",
    "O10.5 -6 0.9 O8 -10 0.8 O11 -1.5 0.7",
    "M-13 6 C-5 5 -8 -8 2 -8.4 C10 -8 9 0 4 -1.6 M5 -4.4 C-3 -6 -2 7 13 5"
    "M-8 8 C-3 6 -5 -2 -1 -5 M-7 11 Q-2 7 3 9.6 Q6 11 10 8.6",
)
_DAISY = (
    "O0 -8.4 3.2 O4.6 -5.7 3.2 O4.6 -0.5 3.2 O0 2.2 3.2 O-4.6 -0.5 3.2 O-4.6 -5.7 3.2",
    "O0 -3.1 2.2 M0 12 Q-7 13 -10.5 5 Q-3 5 0 12Z M0 12 Q3 5 10.5 5 Q7 13 0 12Z",
    "M0 4 Q0.6 9 0 13 M0 -6 L0 -11 M2.6 -4.6 L7 -7 M2.6 -1.6 L7 1 M0 0 L0 5"
    "M-2.6 -1.6 L-7 1 M-2.6 -4.6 L-7 -7",
)
_PICTURES = (_BOAT, _TULIP, _WAVE, _DAISY)
_GLAZES = (("#ffffff", "#f6f7f6", "#d9e0ee"), ("#fffef8", "#f3f1ea", "#d8dbe6"))
_GLOSS = "M-13.4 -13.4 L9 -13.4 Q-7 -8 -13.4 8Z"
_SPANDREL = "M-14.4 -14.4 L-9.4 -14.4 Q-10 -10 -14.4 -9.4Z"


def draw(painter: QPainter, picture: QRectF) -> None:
    with frame_units(painter, picture) as (rect, pixels):
        cast_shadow(painter, rect)
        box(painter, grown(rect, BODY), 0, QColor("#a9b2cc"))
        middle = _LINER + _TILE / 2
        for upright, length, across in (
            (False, rect.width(), rect.height()),
            (True, rect.height(), rect.width()),
        ):
            places, step = repeats(0, length, _TILE, odd=True)
            for n, along in enumerate(places):
                for out in (-middle, across + middle):
                    with at(painter, *((out, along) if upright else (along, out))):
                        width, height = (_TILE, step) if upright else (step, _TILE)
                        _draw_tile(painter, width, height, n - len(places) // 2, pixels)
        box(painter, grown(rect, _LINER), 0, _COBALT)
        box(painter, grown(rect, _LINER / 2), 0, None, pen(QColor("#6f96e0"), 0.9))
        for _ in corners(painter, rect):
            with at(painter, -22, -22):
                _draw_rosette(painter, pixels)


def _draw_tile(painter: QPainter, width: float, height: float, number: int, pixels: float) -> None:
    """Draws a tile. Its `number` counts from the middle, which makes the side symmetrical."""
    tile = QRectF(-width / 2, -height / 2, width, height)
    box(painter, grown(tile, -0.35), 1.6, blend(-12, -15, 12, 15, *_GLAZES[number % 3 == 0]))
    wash, solid, lines = _PICTURES[abs(number) % len(_PICTURES)]
    if number > 0:
        painter.scale(-1, 1)
    painter.fillPath(shape(wash), _WASH if pixels > MEDIUM else _COBALT.lighter(140))
    painter.fillPath(shape(solid), _COBALT)
    if pixels > MEDIUM:
        painter.fillPath(strokes(lines, 1.4 if pixels > FINE else 1.9), _COBALT)
        painter.scale(width / _TILE, height / _TILE)
        painter.fillPath(rosette(_SPANDREL, 4), QColor("#4a72c8"))
    if pixels > FINE:
        painter.scale(-1 if number > 0 else 1, 1)
        painter.fillPath(shape(_GLOSS), QColor(255, 255, 255, 60))


def _draw_rosette(painter: QPainter, pixels: float) -> None:
    tile = QPainterPath()
    tile.addRoundedRect(-22, -22, 44, 44, 4, 4)
    drop(painter, tile, 2)
    paint(painter, tile, blend(-22, -22, 22, 22, *_GLAZES[0]), "#8f9bc0")
    paint(
        painter, rosette("O0 -13.4 5.6 O0 -5 8", 12), blend(-18, -18, 18, 18, "#3a66cc", "#17338c")
    )
    paint(painter, rosette("M0 -4 Q-6.4 -11 0 -17 Q6.4 -11 0 -4Z", 8), _WHITE)
    paint(
        painter,
        rosette(
            "M-14.4 -14.4 Q-21 -13 -20 -20 Q-13 -21 -14.4 -14.4Z O-10.6 -19 1.1 O-19 -10.6 1.1", 4
        ),
        _COBALT,
    )
    if pixels > MEDIUM:
        paint(painter, rosette("M0 -5 Q-2.2 -10 0 -14 Q2.2 -10 0 -5Z", 8), _WASH)
        paint(painter, shape("O0 0 3.4"), _WHITE)
        paint(painter, shape("O0 0 1.8"), _COBALT)
