"""Notes on paper, for pages that have nothing to show."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import box, paragraph, pen, shadow, text
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording.language import translate


class Note(Item):
    """A paper card with a heading and a text that say why there is nothing to see."""

    def __init__(self, rect: QRectF, lines: Callable[[], tuple[str, str]]) -> None:
        """`lines` gives its heading and its text."""
        super().__init__(rect, overhang=14)
        self._lines = lines

    def words(self) -> str:
        return descriptions.sentences(*self._lines())

    def draw(self, painter: QPainter) -> None:
        draw_paper(painter, self.rect)
        heading, rest = self._lines()
        line = QRectF(self.rect.left() + 24, self.rect.top() + 18, self.rect.width() - 48, 40)
        text(painter, line, heading, theme.serif(28), theme.INK)
        paragraph(painter, self.rect.adjusted(24, 60, -24, -14), rest, theme.sans(17), theme.INK)


def unreadable() -> tuple[str, str]:
    """Returns the lines for any page whose records cannot be read."""
    return (
        translate("Records", "The records cannot be read just now"),
        translate("Records", "This page fills in by itself as soon as they can."),
    )


def draw_paper(painter: QPainter, rect: QRectF) -> None:
    """Draws paper like that of the label beside a painting."""
    shadow(painter, rect, 4, 8)
    box(painter, rect, 4, theme.PAPER)
    box(painter, rect.adjusted(6, 6, -6, -6), 2, None, pen(theme.faded(theme.DARK_GOLD, 0.6)))
