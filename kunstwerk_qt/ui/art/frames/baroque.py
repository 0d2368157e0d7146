"""Draws the baroque frame, the museum's own: carved gold, velvet, jewels and a crown."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from kunstwerk_qt.ui.art.drawing import pen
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
    mitred,
    paint,
    repeats,
    rosette,
    shape,
    sides,
    strokes,
)

_PROFILE = (  # The colour at each reach from the picture.
    *((0, "#5e3814"), (1.4, "#fff0b8"), (3.4, "#b47c28")),  # The lip.
    *((3.8, "#3c0a1c"), (7.5, "#a51f42"), (11, "#560e26")),  # The velvet.
    *((11.4, "#a8702a"), (12.6, "#ffeaa8"), (14, "#a06a22")),
    *((15, "#54300f"), (22, "#8f5a1a"), (29, "#c08a30")),  # The hollow that the carving lies in.
    *((30, "#6b4014"), (31.6, "#ffe9a4"), (33, "#c8923a"), (34, "#5e3814")),
)
_GOLD = ("#fff3bc", "#f0c45c", "#c08428")
_LIGHT, _DEEP = QColor("#fffadc"), QColor(52, 22, 14, 200)
_SCROLL = 42  # The length of one scroll in the hollow.
_STEM = "M-27 -4 C-14 14 -2 -10 12 -10 C25 -10 26 8 15 8 C7 8 7 -2 14 -2"
_LEAVES = (
    "M-24 1 Q-22 -10 -12 -12 M-20 3 Q-14 -8 -2 -13 M-14 3 Q-4 11 7 8 M-10 1 Q-2 3 5 1"
    "M-22 3 Q-17 11 -7 10"
)
_FROND = (
    "M0 4 Q-2 -10 10 -16 Q9 -12 12 -10 Q16 -16 25 -15 Q21 -12 23 -8 Q29 -13 38 -11 Q33 -9 34 -5"
    "Q44 -9 54 -3 Q44 -3 38 1 Q22 8 0 4Z"
)
_FROND_CUTS = "M4 0 Q4 -8 8 -13 M11 -1 Q14 -9 21 -13 M20 0 Q26 -7 34 -9 M12 -10 L9 -2 M23 -8 L18 -2"
_VOLUTE = "M50 -3 C36 -4 28 6 14 1 C0 -4 -6 4 -2 10 C2 16 11 12 8 7 Q6 5 3 7"
_FLUTE = "M0 0 L-4.4 -27 C-4.6 -35 4.6 -35 4.4 -27Z"
_CROWN = (
    "M-17 0 L-24 -19 Q-17 -9 -12.4 -11 L-12 -23 Q-7 -10 -3.6 -14 L0 -25 3.6 -14"
    "Q7 -10 12 -23 L12.4 -11 Q17 -9 24 -19 L17 0Z"
)
_RUBY = ("#ff9aa4", "#d81e48", "#6e0a26")
_SAPPHIRE = ("#a8dcff", "#2c66dc", "#16247a")
_EMERALD = ("#a4f5c4", "#14a066", "#084a3a")


def draw(painter: QPainter, picture: QRectF) -> None:
    with frame_units(painter, picture) as (rect, pixels):
        cast_shadow(painter, rect)
        _draw_moulding(painter, rect)
        for side, length in sides(painter, rect):
            if pixels > FINE:
                painter.setPen(pen(QColor("#f5cf78"), 2.1))  # The tacks that hold the velvet.
                painter.drawPoints([QPointF(x, -7.4) for x in repeats(0, length, 14)[0]])
            places, step = repeats(26 if side else 60, length / 2 - 16, _SCROLL)
            for flip in (1, -1):
                for x in places:
                    with at(painter, length / 2 + flip * x, -22, 0, min(0.8, step / 50), flip):
                        _draw_scroll(painter, pixels)
            with at(painter, length / 2, 0):
                if side:
                    _draw_cartouche(painter, pixels)
                else:
                    _draw_crest(painter, pixels)
        for _ in corners(painter, rect):
            _draw_shell(painter, pixels)


def _draw_moulding(painter: QPainter, rect: QRectF) -> None:
    across = QLinearGradient(0, 0, 0, -BODY)
    across.setStops([(out / BODY, QColor(colour)) for out, colour in _PROFILE])
    for _, length in sides(painter, rect):
        paint(painter, mitred(length), across)


def _carve(painter: QPainter, path: QPainterPath, pixels: float, top: int, bottom: int) -> None:
    if pixels > MEDIUM:
        drop(painter, path, 1.6 if pixels > FINE else 1.2, _DEEP)
    paint(painter, path, blend(0, top, 0, bottom, *_GOLD), "#7a4a14" if pixels > FINE else "", 0.5)


def _draw_scroll(painter: QPainter, pixels: float) -> None:
    _carve(painter, strokes(_LEAVES, 6, 0.65), pixels, -12, 12)
    _carve(painter, strokes(_STEM, 5), pixels, -12, 12)
    if pixels > 2 * FINE:
        _carve(painter, shape("O15 0.6 3"), pixels, -3, 4)
    if pixels > FINE:
        painter.fillPath(strokes(_STEM, 1.3), _LIGHT)


def _draw_fronds(
    painter: QPainter, x: float, y: float, turn: float, size: float, pixels: float
) -> None:
    """Draws a pair of acanthus leaves, which spring from an ornament and curl over the edge."""
    for flip in (1, -1):
        with at(painter, flip * x, y, flip * turn, size, flip):
            _carve(painter, shape(_FROND), pixels, -16, 6)
            if pixels > MEDIUM:
                painter.fillPath(strokes(_FROND_CUTS, 1.2), QColor("#96601e"))
            _carve(painter, strokes(_VOLUTE, 4.6, 0.4), pixels, -12, 8)
            if pixels > FINE:
                painter.fillPath(strokes(_VOLUTE, 1.2), _LIGHT)


def _draw_shell(painter: QPainter, pixels: float) -> None:
    with at(painter, -11, -11, -45):
        _draw_fronds(painter, 24, -3, 47, 0.95, pixels)
        drop(painter, shape("O0 -16 22"), 2, _DEEP)
        for turn in (-64, 64, -48, 48, -32, 32, -16, 16, 0):
            with at(painter, 0, 0, turn, 1.22 - turn**2 / 14000):
                _carve(painter, shape(_FLUTE), pixels, -40, -2)
                if pixels > MEDIUM:
                    painter.fillPath(strokes("M0 -8 L0 -20 0 -31", 2.6, 0.8), _LIGHT)
        _draw_jewel(painter, 0, -2, 7, _SAPPHIRE, pixels)


def _draw_cartouche(painter: QPainter, pixels: float) -> None:
    _draw_fronds(painter, 10, -30, 4, 0.9, pixels)
    with at(painter, 0, -26):
        _carve(painter, rosette("M0 0 Q-10 -12 0 -21 Q10 -12 0 0Z", 8), pixels, -20, 20)
        _draw_jewel(painter, 0, 0, 8, _EMERALD, pixels)


def _draw_crest(painter: QPainter, pixels: float) -> None:
    # Gold on gold would be lost, so the crown stands before a drape.
    drape = shape("M-42 -3 C-60 -40 -28 -46 0 -46 C28 -46 60 -40 42 -3Z")
    paint(painter, drape, blend(0, -46, 0, -6, "#a51f42", "#6e1230", "#3c0a1c"), "#f0c45c", 1.4)
    _draw_fronds(painter, 43, -28, 2, 1.15, pixels)
    with at(painter, 0, -10, scale=1.3):
        _carve(painter, shape(_CROWN), pixels, -24, 2)
        _carve(painter, shape("M-19 -3 Q0 -6 19 -3 L18 5 Q0 2 -18 5Z"), pixels, -5, 5)
        pearls = shape("O-24 -20 2.5 O-12 -24.4 2.5 O0 -27 3 O12 -24.4 2.5 O24 -20 2.5")
        paint(painter, pearls, blend(0, -29, 0, -17, "#ffffff", "#f0dcd4"), "#a88a70", 0.4)
        _draw_jewel(painter, 0, -9, 3.6, _RUBY, pixels)
        for x in (-11, 11):
            _draw_jewel(painter, x, 0, 2.2, _SAPPHIRE, pixels)


def _draw_jewel(
    painter: QPainter, x: float, y: float, size: float, colours: tuple[str, ...], pixels: float
) -> None:
    with at(painter, x, y, scale=size / 7):
        _carve(painter, rosette("O0 -8.2 2.1", 12), pixels, -12, 12)
        paint(painter, shape("O0 0 7"), blend(0, -7, 0, 7, *colours), "#5e3814", 0.6)
        if pixels > MEDIUM:
            paint(painter, rosette("M0 -3.8 L-2.6 -6.4 2.6 -6.4Z", 6), QColor(255, 255, 255, 70))
            paint(painter, shape("O-2.2 -2.8 1.4"), QColor(255, 255, 255, 220))
