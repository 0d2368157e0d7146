"""What the painting on the easel would earn, row by row."""

import textwrap
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsSceneHoverEvent

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, around, box, grown, pen, shadow, text
from kunstwerk_qt.ui.art.pieces import draw_ribbon, ribbon_colours
from kunstwerk_qt.ui.art.symbol_text import symbol_line
from kunstwerk_qt.ui.scene.item import Drawing, FocusStop
from kunstwerk_qt.ui.services.language import translate
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.ui.wording import descriptions, play
from kunstwerk_qt.ui.wording.scoring_cards import describe
from kunstwerk_qt.ui.wording.verdicts import award_reason, without_marks

NAME_TYPE = theme.Type(13, bold=True, largest=14)  # It shares a low row with its reason.
TIP_COLUMNS = 40  # Narrow enough to fit beside the rows in the smallest window.


class Preview(TableItem):
    pointed_at_by_tap = True

    pointed = Signal(object)  # A row's number, or None.

    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(layout.PREVIEW, snapshot, overhang=6)
        self.setAcceptHoverEvents(True)
        self.rows = [_Row(self, row) for row in range(len(snapshot.awards))]

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return None

    def row_rect(self, row: int) -> QRectF:
        height = (self.rect.height() - 6) / len(self.snapshot.awards)
        top = self.rect.top() + 3 + row * height
        return QRectF(self.rect.left() + 3, top, self.rect.width() - 6, height)

    def reason(self, row: int) -> str:
        return without_marks(self.rows[row].reason(self.snapshot))

    def tip(self, point: QPointF) -> str:
        row, scoring = self._row_at(point), self.snapshot.state.setup.scoring
        if row is None:
            return ""
        rule = describe(scoring[row].id).line if row < len(scoring) else descriptions.bonus_rule()
        legend = translate("Easel", "On the right: the ribbons and points that the easel would add")
        return "\n".join(textwrap.fill(part, TIP_COLUMNS) for part in (rule, legend))

    def stops(self) -> Iterator[FocusStop]:
        for row, name in enumerate(play.ribbon_names(self.snapshot.state.setup)):
            words = descriptions.award(name, self.snapshot.awards[row], self.snapshot.face)
            yield FocusStop(self, self.row_rect(row), words, acts=False)

    def point_at(self, point: QPointF | None) -> None:
        self.pointed.emit(None if point is None else self._row_at(point))

    def hoverMoveEvent(self, event: QGraphicsSceneHoverEvent) -> None:
        self.point_at(event.pos())

    def _row_at(self, point: QPointF) -> int | None:
        rows = range(len(self.snapshot.awards))
        return next((row for row in rows if self.row_rect(row).contains(point)), None)

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 10, 3)
        box(painter, self.rect, 10, theme.PAPER)
        painter.setPen(pen(theme.LINEN, 0.8))
        for rect in map(self.row_rect, range(1, len(self.snapshot.awards))):
            painter.drawLine(rect.topLeft() + QPointF(8, 0), rect.topRight() - QPointF(8, 0))


class Total(TableItem):
    """A plate on the easel's ledge with the sum of the rows, whoever owns the cards."""

    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(layout.TOTAL, snapshot)
        self.figure = _Sum(self.rect.adjusted(84, 2, -11, -2), snapshot, 1, self)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return None

    def display(self, snapshot: TableSnapshot) -> None:
        super().display(snapshot)
        self.setVisible(not snapshot.player.finished)

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 5, 2)
        box(painter, self.rect, 5, theme.PALE_GOLD, pen(theme.DARK_GOLD, 1.2))
        box(painter, grown(self.rect, -2.5), 3, None, pen(theme.faded(theme.DARK_GOLD, 0.45), 0.7))
        room = self.rect.adjusted(11, 0, -60, 0)
        text(painter, room, translate("Easel", "Total"), theme.serif(17), theme.INK, LEFT)


class _Sum(TableItem):
    def label(self) -> str:
        return f"{self.snapshot.points:+}" if self.snapshot.points else "0"

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return snapshot.points

    def draw(self, painter: QPainter) -> None:
        text(painter, self.rect, self.label(), theme.sans(18, bold=True), theme.INK, RIGHT)


class _Row(TableItem):
    def __init__(self, preview: Preview, row: int) -> None:
        super().__init__(preview.row_rect(row), preview.snapshot, overhang=0)
        self.setParentItem(preview)  # But not a part: the rows are given their snapshots in turn.
        self._row = row
        self._colour = ribbon_colours(len(self.snapshot.awards) - 1)[row]
        centre = QPointF(self.rect.left() + 16, self.rect.center().y())
        draw = partial(draw_ribbon, colour=self._colour, centre=centre, size=17)
        self._ribbon = Drawing(around(centre, 24, 28), draw, self, overhang=0)

    def reason(self, snapshot: TableSnapshot) -> str:
        award = snapshot.awards[self._row]
        if not (snapshot.easel.stack or award.at_maximum):
            return ""
        return award_reason(award, snapshot.face)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        award, pointed_at = snapshot.awards[self._row], snapshot.pointer.pointed_row == self._row
        return award.ribbons, award.points, self.reason(snapshot), pointed_at

    def display(self, snapshot: TableSnapshot) -> None:
        super().display(snapshot)
        self._ribbon.setOpacity(1 if snapshot.awards[self._row].ribbons else 0.4)

    def draw(self, painter: QPainter) -> None:
        rect, award, colour = self.rect, self.snapshot.awards[self._row], self._colour
        name = play.ribbon_names(self.snapshot.state.setup)[self._row]
        reason, middle = self.reason(self.snapshot), rect.center().y()
        if self._row == self.snapshot.pointer.pointed_row:
            box(painter, rect, 8, theme.PALE_GOLD)
        ink = theme.INK if award.ribbons else theme.SOFT_INK
        line = QRectF(rect.left() + 33, rect.top(), 216, rect.height())
        text(painter, line.translated(0, -7.5 if reason else 0), name, NAME_TYPE, ink, LEFT)
        symbol_line(painter, line.translated(0, 6), reason, theme.sans(12), theme.SOFT_INK, LEFT)
        if award.ribbons:
            count = QRectF(rect.right() - 78, middle - 9, 32, 18)
            box(painter, count, 9, theme.RIBBONS[colour])
            text(painter, count, f"{award.ribbons}×", theme.sans(12, bold=True), theme.PAPER)
        points = f"{award.points:+}" if award.ribbons else "–"
        column = QRectF(rect.right() - 44, rect.top(), 36, rect.height())
        text(painter, column, points, theme.sans(17, bold=bool(award.ribbons)), ink, RIGHT)
