"""Draws a dragon in a child's manner, to show what an own card is made from."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, grown, pen, placed, saved, shadow, use

SHEET = QColor("#fffdf7")
# Each part is a smooth outline through these points, in a picture that is 200 wide.
_WING = (-22, -8), (-52, -62), (-56, -70), (-30, -58), (-22, -72), (-8, -50), (8, -58), (8, -6)
_BODY = (
    *((-98, -14), (-78, 14), (-46, 2), (-16, -16), (16, -14), (22, -52), (50, -62), (82, -46)),
    *((84, -24), (52, -18), (44, 20), (34, 40), (44, 68), (14, 68), (12, 46), (-16, 46)),
    *((-12, 68), (-44, 68), (-40, 40), (-84, 34), (-100, -10)),
)
_FLAME = (82, -34), (96, -52), (112, -60), (104, -42), (120, -34), (102, -28), (108, -14), (90, -22)
_HORN = (30, -50), (24, -78), (26, -80), (50, -54)
_PARTS = (
    (_WING, "#b06ad0", "#6a3590"),
    (_HORN, "#f6c83c", "#b9741c"),
    (_FLAME, "#f6a02c", "#d8452e"),
    (_BODY, "#62bd52", "#25692f"),
)


def draw_doodle(painter: QPainter, centre: QPointF, width: float) -> None:
    with placed(painter, centre - QPointF(width / 24, 0), width / 220):
        for points, crayon, outline in _PARTS:
            path = _smooth(points)
            painter.fillPath(path, QColor(crayon).lighter(135))
            with saved(painter):
                painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
                painter.setPen(pen(QColor(crayon), 3.4))
                for x in range(-150, 150, 6):
                    painter.drawLine(QPointF(x + x * x % 5, 80), QPointF(x + 64 + x % 7, -84))
            painter.strokePath(path, pen(QColor(outline), 3))
        use(painter, SHEET, pen(theme.INK, 2))
        painter.drawEllipse(QPointF(52, -44), 6, 7)
        use(painter, theme.INK)
        painter.drawEllipse(QPointF(54, -43), 3, 3)
        use(painter, None, pen(theme.INK, 2))
        painter.drawArc(QRectF(52, -42, 28, 14), 200 * 16, 120 * 16)


def draw_doodle_on_paper(painter: QPainter, centre: QPointF, width: float) -> None:
    with placed(painter, centre):
        painter.rotate(-4)
        shadow(painter, sheet := around(QPointF(), width, width * 0.72), 2, 8)
        box(painter, sheet, 2, SHEET)
        draw_doodle(painter, QPointF(0, 4), width * 0.8)


def draw_doodle_on_phone(painter: QPainter, centre: QPointF, width: float) -> None:
    with placed(painter, centre):
        painter.rotate(3)
        shadow(painter, phone := around(QPointF(), width, width * 0.54), 22, 8)
        box(painter, phone, 22, theme.NIGHT, pen(theme.MIST, 2))
        box(painter, screen := grown(phone, -10).adjusted(0, 0, -46, 0), 13, SHEET)
        draw_doodle(painter, screen.center() + QPointF(0, 4), width * 0.6)
        use(painter, theme.CREAM, pen(theme.DUSK, 4))
        painter.drawEllipse(QPointF(phone.right() - 29, 0), 16, 16)


@cache
def _smooth(corners: tuple[tuple[int, int], ...]) -> QPainterPath:
    points = [QPointF(*corner) for corner in corners]
    path = QPainterPath((points[-1] + points[0]) / 2)
    for point, after in zip(points, [*points[1:], points[0]], strict=True):
        path.quadTo(point, (point + after) / 2)
    return path
