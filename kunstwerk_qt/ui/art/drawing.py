"""QPainter in fewer words: boxes, and plain text that always stays inside its space."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QGradient,
    QPainter,
    QPainterPath,
    QPen,
    QTextOption,
    QTransform,
)

from kunstwerk_qt.ui.art.theme import Lettering, Type, lettering
from kunstwerk_qt.wording.direction import left_to_right

LEFT, CENTRE, RIGHT = (
    Qt.AlignmentFlag.AlignLeft,
    Qt.AlignmentFlag.AlignHCenter,
    Qt.AlignmentFlag.AlignRight,
)
SMOOTH = (
    QPainter.RenderHint.Antialiasing
    | QPainter.RenderHint.TextAntialiasing
    | QPainter.RenderHint.SmoothPixmapTransform
)

ELIDE = Qt.TextElideMode.ElideRight
Fill = QColor | QBrush | QGradient | None


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


@contextmanager
def placed(painter: QPainter, origin: QPointF, scale: float = 1) -> Iterator[None]:
    """Moves the painter's origin and scales it, for the length of the block."""
    with saved(painter):
        painter.translate(origin)
        painter.scale(scale, scale)
        yield


@contextmanager
def rounded(painter: QPainter, rect: QRectF, radius: float) -> Iterator[None]:
    """Clips the painter to a rounded box, for the length of the block."""
    outline = QPainterPath()
    outline.addRoundedRect(rect, radius, radius)
    with saved(painter):
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        yield


def around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre - QPointF(width, height) / 2, QSizeF(width, height))


def grown(rect: QRectF, margin: float) -> QRectF:
    return rect.adjusted(-margin, -margin, margin, margin)


def divided(area: QRectF, gap: float, *shares: float) -> list[QRectF]:
    """Divides an area into rectangles side by side, with widths in proportion to `shares`."""
    unit = (area.width() - gap * (len(shares) - 1)) / sum(shares)
    lefts = (area.left() + unit * sum(shares[:n]) + gap * n for n in range(len(shares)))
    return [
        QRectF(left, area.top(), unit * share, area.height())
        for left, share in zip(lefts, shares, strict=True)
    ]


def pen(colour: QColor, width: float = 1, dashed: bool = False) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(colour, width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def use(painter: QPainter, fill: Fill, outline: QPen | None = None) -> None:
    """Sets the painter's brush and pen. None means no fill, or no outline."""
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else QBrush(fill))
    painter.setPen(Qt.PenStyle.NoPen if outline is None else outline)


def box(
    painter: QPainter, rect: QRectF, radius: float, fill: Fill, outline: QPen | None = None
) -> None:
    use(painter, fill, outline)
    painter.drawRoundedRect(rect, radius, radius)


def shadow(painter: QPainter, rect: QRectF, radius: float, depth: float) -> None:
    """Draws a soft shadow as layered boxes: a QGraphicsEffect costs milliseconds a frame."""
    steps = max(5, round(depth / 2))
    for step in range(1, steps + 1):
        spread = depth * step / steps
        below = grown(rect, spread).translated(0, depth * 0.4)
        box(painter, below, radius + spread, QColor(18, 12, 34, 90 // steps))


def text_width(words: str, style: Type) -> float:
    return QFontMetricsF(style.font(words)).horizontalAdvance(words)


def fitted(words: str, style: Type, width: float) -> tuple[str, float]:
    """Returns the text and the scale that fit `width`. It shrinks before it is shortened."""
    scale = min(1, width / max(1, text_width(words, style)))
    if scale >= style.shrink_limit:
        return words, scale
    metrics = QFontMetricsF(style.font(words))
    room = width / style.shrink_limit
    return metrics.elidedText(words, ELIDE, room), style.shrink_limit


def with_short_names(words: str, names: Sequence[str], style: Type, width: float) -> str:
    """Returns the words with their `names` cut to fit: the longest first, and only as needed."""
    present = sorted((name for name in names if name in words), key=len, reverse=True)
    if not present:
        return words
    # A little is left of the shrinking, so that a line with a long name is not also the smallest.
    room = width / ((1 + style.shrink_limit) / 2)
    metrics = QFontMetricsF(style.font(words))
    parts = re.split(f"({'|'.join(map(re.escape, present))})", words)  # Every second is a name.
    shown, allowed = list(parts), room
    while text_width(left_to_right("".join(shown)), style) > room and allowed > style.pixels:
        shown[1::2] = (metrics.elidedText(name, ELIDE, allowed) or "…" for name in parts[1::2])
        allowed -= style.pixels / 2
    return "".join(shown)


def text(
    painter: QPainter,
    rect: QRectF,
    words: str,
    style: Type,
    colour: QColor,
    align: Qt.AlignmentFlag = CENTRE,
    names: tuple[str, ...] = (),
) -> None:
    """Draws one line, with its capitals centred in height whatever the font's own spacing.

    If it is too long, the `names` in it are shortened, so that the rest of it stays.
    """
    if not words:
        return
    line = set_line(words, style, rect.width(), align, names, lettering())
    painter.save()
    painter.setTransform(
        line.placement * QTransform.fromTranslate(rect.left(), rect.center().y()), True
    )
    painter.setFont(line.font)
    painter.setPen(colour)
    painter.drawText(line.baseline, line.words)
    painter.restore()


class Line(NamedTuple):
    """A line of text that is fitted to its space, ready to be drawn."""

    words: str
    font: QFont
    placement: QTransform  # From the middle of its space's left edge.
    baseline: QPointF


@lru_cache(maxsize=512)
def set_line(
    words: str,
    style: Type,
    room: float,
    align: Qt.AlignmentFlag,
    names: tuple[str, ...],
    _: Lettering,
) -> Line:
    """Fits a line to its room. It is cached by lettering, as measuring is slower than drawing."""
    words, scale = fitted(left_to_right(with_short_names(words, names, style, room)), style, room)
    font = style.font(words)
    metrics = QFontMetricsF(font)
    left = (room - metrics.horizontalAdvance(words) * scale) * {LEFT: 0, CENTRE: 0.5, RIGHT: 1}[
        align
    ]
    placement = QTransform.fromTranslate(left, 0).scale(scale, scale)
    return Line(words, font, placement, QPointF(0, metrics.capHeight() / 2))


def paragraph(
    painter: QPainter,
    rect: QRectF,
    words: str,
    style: Type,
    colour: QColor,
    align: Qt.AlignmentFlag = CENTRE,
    from_top: bool = False,
) -> None:
    """Draws wrapped text, in the largest size up to the style's that fits."""
    align |= Qt.AlignmentFlag.AlignTop if from_top else Qt.AlignmentFlag.AlignVCenter
    words, wrapping = left_to_right(words), QTextOption(align)
    painter.setPen(colour)
    if not _set_fitting_font(painter, rect, words, style):  # A long name has no spaces to break at.
        wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    painter.drawText(rect, words, wrapping)


def _set_fitting_font(painter: QPainter, rect: QRectF, words: str, style: Type) -> bool:
    """Sets the largest font in which the words fit. Returns False if even the smallest fails."""
    # Without the second flag, Qt stops measuring where the rectangle ends.
    flags = Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip
    for pixels in range(style.pixels, int(style.size * style.least_scale) - 1, -1):
        painter.setFont(style.exactly(pixels).font(words))
        needed = painter.boundingRect(rect, flags, words)
        if needed.height() <= rect.height() and needed.width() <= rect.width():
            return True
    return False
