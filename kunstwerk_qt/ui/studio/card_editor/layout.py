"""Where things are in the card editor: the photo at the left, and the card at the right."""

from PySide6.QtCore import QRectF

HEADING = QRectF(20, 6, 300, 44)
KINDS = QRectF(548, 12, 340, 32)
PHOTO = QRectF(16, 56, 520, 424)
TOOLS = QRectF(16, 488, 520, 38)
PAPER_TOOLS = QRectF(16, 534, 520, 62)
PREVIEWS = QRectF(548, 56, 716, 356)
FORM = QRectF(548, 420, 716, 176)
WHOLE = QRectF(16, 56, 1248, 540)
BACK = QRectF(16, 606, 140, 38)
OTHER_PHOTO = QRectF(164, 606, 212, 38)
NOTE = QRectF(388, 602, 652, 46)
DONE = QRectF(1052, 606, 212, 38)
