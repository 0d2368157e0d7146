"""The strip below the review's chart, which tells error from luck."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import box, divided, text
from kunstwerk_qt.ui.models.review import Review
from kunstwerk_qt.ui.review.chart import ERROR
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.learning import review as words


class Ledger(Item):
    """Adds up a player's final score from the first estimate, their own mistakes and luck."""

    def __init__(self, rect: QRectF, review: Review) -> None:
        super().__init__(rect)
        self._review, self._seat = review, 0

    def show_seat(self, seat: int) -> None:
        self._seat = seat
        self.update()

    def entries(self) -> list[tuple[str, str]]:
        account = self._review.account(self._seat)
        return words.account_entries(account, self._review.game.setup.solo) if account else []

    def remark(self) -> str:
        account, optimum = self._review.account(self._seat), self._review.optimum
        if account and optimum is not None:
            return words.about_the_deal(account.before, optimum)
        return translate(
            "Review",
            "Red is what a mistake took off the curve. The rest is not the player’s doing.",
        )

    def words(self) -> str:
        return sentences(*map(": ".join, self.entries()), self.remark()) if self.entries() else ""

    def tip(self, point: QPointF) -> str:
        return translate("Review", "The curve counts on an average order of the cards in the box.")

    def draw(self, painter: QPainter) -> None:
        box(painter, self.rect, 10, theme.PANEL)
        row = self.rect.adjusted(8, 4, -8, -22)
        inks = theme.CREAM, ERROR.lighter(120), theme.CREAM, theme.PALE_GOLD
        for (label, figure), cell, ink in zip(
            self.entries(), divided(row, 6, 5, 5, 6, 4), inks, strict=False
        ):
            box(painter, cell, cell.height() / 2, theme.NIGHT)
            text(
                painter, cell.adjusted(8, 0, -8, 0), f"{label}  {figure}", theme.sans(14, True), ink
            )
        line = QRectF(row.left(), row.bottom() + 1, row.width(), 19)
        text(painter, line, self.remark(), theme.sans(13), theme.MIST)
