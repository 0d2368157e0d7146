"""Where things are in the studio. Every page has a large area, and a narrow one to its right."""

from PySide6.QtCore import QRectF

from kunstwerk_qt.ui.art.drawing import divided

TOP = QRectF(0, 0, 1280, 52)
TITLE = QRectF(20, 6, 112, 44)
SUMMARY = QRectF(140, 14, 232, 36)
HEADING = TITLE.united(SUMMARY)
TOAST = QRectF(374, 1, 270, 48)
TABS = QRectF(650, 12, 614, 32)
FILTERS = QRectF(16, 56, 920, 34)
MAIN = QRectF(16, 98, 920, 498)
SIDE = QRectF(948, 56, 316, 540)
BACK = QRectF(16, 606, 140, 38)
PRIMARY = QRectF(1052, 606, 212, 38)
SECONDARY = QRectF(196, 606, 848, 38)
GAP = 8


def row(area: QRectF, *shares: float) -> list[QRectF]:
    return divided(area, GAP, *shares)
