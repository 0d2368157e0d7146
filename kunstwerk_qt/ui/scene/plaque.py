"""The label beside a painting."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, box, grown, paragraph, pen, shadow, text
from kunstwerk_qt.ui.art.pieces import draw_ribbon, ribbon_colours
from kunstwerk_qt.ui.art.subjects import draw_seal
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording import descriptions, play, variants
from kunstwerk_qt.wording.language import current_titles

WIDTH, HEAD, ROW, FOOT = 360, 102, 34, 52


class Plaque(Item):
    """A paper label with a painting's title and painter, and what it has earned."""

    def __init__(
        self,
        left_middle: QPointF,
        painting: Painting,
        painter_name: str,
        setup: Setup | None,
        parent: QGraphicsItem | None = None,
    ) -> None:
        """Without a set-up, it is a free painting, which earns nothing."""
        self._rows = [row for row, award in enumerate(painting.awards) if award.ribbons]
        height = HEAD + ROW * (len(self._rows) + bool(painting.commission)) + FOOT * bool(setup)
        rect = QRectF(left_middle.x(), left_middle.y() - height / 2, WIDTH, height)
        super().__init__(rect, parent, overhang=18)
        self._painting, self._name, self._setup = painting, painter_name, setup

    @property
    def title_line(self) -> QRectF:
        return QRectF(self.rect.left() + 24, self.rect.top() + 22, WIDTH - 48, 40)

    def show_painting(self, painting: Painting) -> None:
        """Shows the same painting under another title."""
        self._painting = painting
        self.update()

    def ribbon_centre(self, row: int) -> QPointF:
        return self.rect.topLeft() + QPointF(42, HEAD + ROW * (self._rows.index(row) + 0.5))

    def _seal_centre(self) -> QPointF:
        return self.rect.topLeft() + QPointF(42, HEAD + ROW * (len(self._rows) + 0.5))

    def words(self) -> str:
        if not self._setup:
            return f"{current_titles().of(self._painting)} {play.by(self._name)}"
        rows = zip(play.ribbon_names(self._setup), self._painting.awards, strict=True)
        return descriptions.sentences(
            descriptions.painting(self._painting, self._name),
            *(
                descriptions.earnings(name, own.ribbons, own.points)
                for name, own in rows
                if own.ribbons
            ),
            *variants.remarks(self._painting),
        )

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 4, 10)
        box(painter, self.rect, 4, theme.PAPER)
        box(painter, grown(self.rect, -7), 2, None, pen(theme.faded(theme.DARK_GOLD, 0.6)))
        line = self.title_line
        title = current_titles().of(self._painting)
        style = theme.Type(32, serif=True, least_scale=0.5)
        paragraph(painter, line.adjusted(12, -4, -12, 2), title, style, theme.INK)
        text(painter, line.translated(0, 36), play.by(self._name), theme.serif(19), theme.SOFT_INK)
        if not self._setup:
            return
        names, colours = play.ribbon_names(self._setup), ribbon_colours(len(self._setup.scoring))
        for row in self._rows:
            award, centre = self._painting.awards[row], self.ribbon_centre(row)
            draw_ribbon(painter, colours[row], centre, 20)
            _draw_row(painter, line, centre, f"{award.ribbons}× {names[row]}", award.points)
        if won := self._painting.commission:
            draw_seal(painter, self._seal_centre(), 26)
            _draw_row(painter, line, self._seal_centre(), variants.title(won), won.points)
        line.moveBottom(self.rect.bottom() - 12)
        text(painter, line, play.points(self._painting.points), theme.sans(19, True), theme.INK)


def _draw_row(painter: QPainter, line: QRectF, beside: QPointF, words: str, points: int) -> None:
    line = line.translated(0, beside.y() - line.center().y())
    text(painter, line.adjusted(40, 0, -60, 0), words, theme.sans(17), theme.INK, LEFT)
    text(painter, line.adjusted(0, 0, -8, 0), f"{points:+}", theme.sans(17, True), theme.INK, RIGHT)
