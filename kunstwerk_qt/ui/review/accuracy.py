"""The report's figure for accuracy."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.storage.records.details import in_percent
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, pen, text
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.learning import review

BAR_WIDTH = 110


class Accuracy(Item):
    """A percentage and a bar that show how close a player came to the master's way of playing."""

    def __init__(self, rect: QRectF) -> None:
        super().__init__(rect)
        self.share = 0.0

    def show_share(self, share: float | None) -> None:
        """Shows an accuracy from 0 to 1. None hides the item."""
        self.share = share or 0
        self.setVisible(share is not None)
        self.update()

    def words(self) -> str:
        return review.accuracy(in_percent(self.share))

    def tip(self, point: QPointF) -> str:
        return translate(
            "Review",
            "The final score, as a share of that score plus all that the moves cost or left to"
            " others.",
        )

    def draw(self, painter: QPainter) -> None:
        box(painter, self.rect, self.rect.height() / 2, theme.PANEL)
        label = self.rect.adjusted(16, 0, -BAR_WIDTH - 22, 0)
        text(painter, label, self.words(), theme.sans(17, bold=True), theme.CREAM, LEFT)
        bar = QRectF(label.right() + 8, self.rect.center().y() - 5, BAR_WIDTH, 10)
        box(painter, bar, 5, theme.NIGHT, pen(theme.faded(theme.MIST, 0.3)))
        bar.setWidth(BAR_WIDTH * self.share)
        box(painter, bar, 5, theme.GOLD)
