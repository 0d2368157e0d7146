"""The table's panel for a stage of the career."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.progress import career
from kunstwerk_qt.progress.career import Stage, Star
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, box, paragraph, text
from kunstwerk_qt.ui.art.medal import draw_star
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.side import places
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import career as wording
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import translate

HEIGHTS = 20, 20, 34  # The feat may take two lines.


class StagePanel(TableItem):
    """Shows what the stage's three stars ask for, and how far the player is."""

    def __init__(self, snapshot: TableSnapshot, stage: Stage) -> None:
        super().__init__(places.goal_panel(snapshot.state.setup), snapshot)
        self._stage = stage

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return snapshot.counted.players

    def lines(self) -> list[tuple[str, str]]:
        stage, state = self._stage, self.snapshot.counted
        return [(wording.terms(stage, own), wording.progress(stage, own, state)) for own in Star]

    def words(self) -> str:
        terms = (": ".join(filter(None, line)) for line in self.lines())
        return sentences(wording.full_title(self._stage.number), *terms)

    def tip(self, point: QPointF) -> str:
        return translate("Career", "The second and third star count only with the first.")

    def draw(self, painter: QPainter) -> None:
        box(painter, self.rect, 9, theme.PANEL)
        line = QRectF(self.rect.left() + 9, self.rect.top() + 3, self.rect.width() - 18, 24)
        text(painter, line, wording.title(self._stage.number), theme.serif(17), theme.CREAM, LEFT)
        secured = career.secured(self._stage, self.snapshot.counted)
        for star, (terms, progress), height in zip(Star, self.lines(), HEIGHTS, strict=True):
            line.setRect(line.left(), line.bottom(), line.width(), height)
            draw_star(painter, QPointF(line.left() + 7, line.center().y()), 16, star in secured)
            paragraph(
                painter, line.adjusted(20, 0, -38, 0), terms, theme.sans(13), theme.CREAM, LEFT
            )
            figure = line.adjusted(line.width() - 38, 0, 0, 0)
            text(painter, figure, progress, theme.sans(13, bold=True), theme.PALE_GOLD, RIGHT)
