"""The sheet that ends a daily puzzle."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.progress import medals
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, pen, shadow, text
from kunstwerk_qt.ui.art.medal import draw_band, metal_of
from kunstwerk_qt.ui.export.daily_card import draw_points
from kunstwerk_qt.ui.finale.deal_measure import draw_medals
from kunstwerk_qt.ui.models.reference_game import ReferenceGame
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording import solo as wording
from kunstwerk_qt.wording.with_qt import daily

LADDER = 112


class MedalSheet(Item):
    """Shows the day's medal large, and below it what each medal takes."""

    def __init__(self, rect: QRectF, reference: ReferenceGame, ranked: bool) -> None:
        super().__init__(rect, overhang=12)
        self._reference, self._ranked = reference, ranked
        self.points = 0
        reference.changed.connect(self.repaint)

    @property
    def possible(self) -> int | None:
        return self._reference.points

    @property
    def medal(self) -> medals.Medal | None:
        known = self._ranked and self.possible is not None
        return medals.medal(self.points, self.possible or 0) if known else None

    def show_points(self, points: int) -> None:
        self.points = points
        self.update()

    def lines(self) -> tuple[str, str, str]:
        """Returns the medal's name, the share of the possible points, and the next medal."""
        name = wording.medal_name(self.medal) if self.medal else wording.kind_name(Kind.DAILY)
        if self.possible is None:
            return name, wording.looking_for(optimum=True) if self._reference.running else "", ""
        short = daily.next_medal(self.points, self.possible, over=True)
        share = wording.share(self.points, self.possible)
        return name, share, short if self._ranked else daily.no_medal()

    def words(self) -> str:
        return descriptions.sentences(*self.lines())

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 12, 6)
        box(painter, self.rect, 12, theme.PAPER)
        disc = around(QPointF(self.rect.center().x(), self.rect.top() + 168), 190, 190)
        if medal := self.medal:
            draw_band(painter, QPointF(disc.center().x(), self.rect.top()), 96, metal_of(medal))
        draw_points(painter, disc, self.points, self.medal, self._ranked)
        name, share, ahead = self.lines()
        line = QRectF(self.rect.left() + 20, disc.bottom() + 10, self.rect.width() - 40, 50)
        text(painter, line, name, theme.serif(40), theme.INK)
        text(painter, line.translated(0, 44), share, theme.sans(18, bold=True), theme.INK)
        text(painter, line.translated(0, 71), ahead, theme.sans(17), theme.INK)
        if self.possible is not None and self._ranked:
            ladder = QRectF(line.left(), self.rect.bottom() - LADDER, line.width(), LADDER)
            painter.setPen(pen(theme.LINEN, 2))
            painter.drawLine(ladder.topLeft(), ladder.topRight())
            draw_medals(painter, ladder, self.points, self.possible)
