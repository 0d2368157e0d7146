"""The card with a link and its QR code."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QGuiApplication, QPainter

from kunstwerk_qt.network.links import KeyLink
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, paragraph, pen, shadow, text
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.controls.qr_code import draw_qr_code
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import translate

CARD = QRectF(562, 56, 706, 388)
CODE = QRectF(CARD.left() + 18, CARD.top() + 18, 296, 296)
HEADING = QRectF(CODE.right() + 22, CARD.top() + 16, CARD.right() - CODE.right() - 42, 46)
WORDS = QRectF(HEADING.left(), HEADING.bottom() + 6, HEADING.width(), 124)
COPY = QRectF(HEADING.left(), CODE.bottom() - 48, HEADING.width(), 48)
OTHER = QRectF(HEADING.left(), COPY.top() - 46, HEADING.width(), 36)
LINK = QRectF(CODE.left(), CODE.bottom() + 14, CARD.width() - 36, 42)


class InvitationCard(Item):
    """Shows a link to pass on, with a heading and what to do. Without one it shows a picture."""

    copied = Signal()

    def __init__(
        self, link: Callable[[], KeyLink | None], lines: Callable[[], tuple[str, str]]
    ) -> None:
        super().__init__(CARD, overhang=10)
        self.link, self._lines = link, lines
        self.copy = Button(COPY, lambda: translate("Tables", "Copy the link"), True, self)
        self.other = Button(OTHER, lambda: translate("Tables", "Show the invitation"), parent=self)
        self.copy.triggered.connect(self._copy)

    def words(self) -> str:
        return sentences(*self._lines(), str(self.link() or ""))

    def draw(self, painter: QPainter) -> None:
        shadow(painter, CARD, 12, 4)
        box(painter, CARD, 12, theme.PAPER)
        heading, words = self._lines()
        text(painter, HEADING, heading, theme.serif(32), theme.INK, LEFT)
        link = self.link()
        room = WORDS if link else WORDS.united(COPY)
        paragraph(painter, room, words, theme.sans(18), theme.INK, LEFT, from_top=True)
        if not link:
            picture = CODE.adjusted(0, 0, 0, LINK.bottom() - CODE.bottom())
            draw_vignette(painter, picture, 10, "attic", ["teacup"])
            return
        draw_qr_code(painter, CODE, str(link))
        box(painter, LINK, 7, theme.CREAM, pen(theme.LINEN))
        paragraph(painter, LINK.adjusted(8, 2, -8, -2), str(link), theme.sans(15), theme.INK)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(str(self.link()))
        self.copied.emit()
