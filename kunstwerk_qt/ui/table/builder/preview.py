"""What the painting on the easel would earn, row by row."""

import textwrap
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsSceneHoverEvent

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, around, box, grown, pen, shadow, text
from kunstwerk_qt.ui.art.pieces import draw_ribbon, ribbon_colours
from kunstwerk_qt.ui.art.symbol_text import symbol_line
from kunstwerk_qt.ui.scene.item import Drawing, FocusStop
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import descriptions, play
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.scoring_cards import describe
from kunstwerk_qt.wording.verdicts import award_reason

NAME_TYPE = theme.Type(13, bold=True, largest=14)  # It shares a low row with its reason.
LOW_TYPES = theme.Type(12, bold=True, largest=12), theme.Type(12, largest=12)  # For six rows.
TIP_COLUMNS = 40  # Narrow enough to fit beside the rows in the smallest window.


class RowText(NamedTuple):
    """What one row of the preview says."""

    name: str
    reason: str = ""  # With symbol marks.
    ribbons: int = 0
    points: int | None = None  # None if it earns nothing.


class PreviewRow(TableItem):
    """The base of the preview's rows: a name, a reason, and the points that the easel adds."""

    def __init__(self, rect: QRectF, number: int, snapshot: TableSnapshot) -> None:
        super().__init__(rect, snapshot, overhang=1)
        self.number = number

    def text_in(self, snapshot: TableSnapshot) -> RowText:
        raise NotImplementedError

    def rule(self) -> str:
        """Returns the rule by which this row scores, for its tooltip."""
        raise NotImplementedError

    def spoken(self) -> str:
        raise NotImplementedError

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return self.text_in(snapshot), snapshot.pointer.pointed_row == self.number

    def draw(self, painter: QPainter) -> None:
        rect, (name, reason, _, points) = self.rect, self.text_in(self.snapshot)
        if self.number == self.snapshot.pointer.pointed_row:
            box(painter, rect, 8, theme.PALE_GOLD)
        earns, low = points is not None, rect.height() < 27
        ink = theme.INK if earns else theme.SOFT_INK
        line = QRectF(rect.left() + 33, rect.top(), 216 if earns else 270, rect.height())
        name_type, reason_type = LOW_TYPES if low else (NAME_TYPE, theme.sans(12))
        rise = (5.8 if low else 7) * bool(reason)
        text(painter, line.translated(0, -rise), name, name_type, ink, LEFT)
        symbol_line(
            painter,
            line.translated(0, 5.5 if low else 6),
            reason,
            reason_type,
            theme.SOFT_INK,
            LEFT,
        )
        column = QRectF(rect.right() - 44, rect.top(), 36, rect.height())
        text(painter, column, f"{points:+}" if earns else "–", theme.sans(17, earns), ink, RIGHT)


class Preview(TableItem):
    """The sheet of rows below the easel. It reports which row is pointed at."""

    pointed_at_by_tap = True

    pointed = Signal(object)  # A row's number, or None.

    def __init__(self, snapshot: TableSnapshot, more: Sequence[type[PreviewRow]]) -> None:
        """Makes a row for each colour of ribbon, and then one of each kind in `more`."""
        super().__init__(layout.PREVIEW, snapshot, overhang=6)
        self.setAcceptHoverEvents(True)
        kinds: list[type[PreviewRow]] = [*(_RibbonRow for _ in snapshot.awards), *more]
        self._height = (self.rect.height() - 4) / len(kinds)
        self.rows = [kind(self.row_rect(row), row, snapshot) for row, kind in enumerate(kinds)]
        for row in self.rows:
            row.setParentItem(self)  # It is no part, as the rows get their snapshots in turn.

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return None

    def row_rect(self, row: int) -> QRectF:
        top = self.rect.top() + 2 + row * self._height
        return QRectF(self.rect.left() + 3, top, self.rect.width() - 6, self._height)

    def tip(self, point: QPointF) -> str:
        if (row := self._row_at(point)) is None:
            return ""
        legend = translate("Easel", "On the right: the ribbons and points that the easel would add")
        parts = self.rows[row].rule(), legend
        return "\n".join(textwrap.fill(part, TIP_COLUMNS) for part in parts)

    def stops(self) -> Iterator[FocusStop]:
        return (FocusStop(self, row.rect, row.spoken(), acts=False) for row in self.rows)

    def point_at(self, point: QPointF | None) -> None:
        self.pointed.emit(None if point is None else self._row_at(point))

    def hoverMoveEvent(self, event: QGraphicsSceneHoverEvent) -> None:
        self.point_at(event.pos())

    def _row_at(self, point: QPointF) -> int | None:
        return next((row.number for row in self.rows if row.rect.contains(point)), None)

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 10, 3)
        box(painter, self.rect, 10, theme.PAPER)
        painter.setPen(pen(theme.LINEN, 0.8))
        for rect in (row.rect for row in self.rows[1:]):
            painter.drawLine(rect.topLeft() + QPointF(8, 0), rect.topRight() - QPointF(8, 0))


class Total(TableItem):
    """A plate beside the painting with the sum of the rows, whoever owns the cards."""

    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(layout.TOTAL, snapshot)
        self.figure = _Sum(self.rect.adjusted(5, 23, -5, -5), snapshot, 1, self)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return None

    def display(self, snapshot: TableSnapshot) -> None:
        super().display(snapshot)
        self.setVisible(not snapshot.player.finished)

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 5, 2)
        box(painter, self.rect, 5, theme.PALE_GOLD, pen(theme.DARK_GOLD, 1.2))
        box(painter, grown(self.rect, -2.5), 3, None, pen(theme.faded(theme.DARK_GOLD, 0.45), 0.7))
        room = self.rect.adjusted(5, 4, -5, -34)
        text(painter, room, translate("Easel", "Total"), theme.serif(16), theme.INK)


class _Sum(TableItem):
    def label(self) -> str:
        return play.gain(self.snapshot.points)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return snapshot.points

    def draw(self, painter: QPainter) -> None:
        text(painter, self.rect, self.label(), theme.sans(25, bold=True), theme.INK)


class _RibbonRow(PreviewRow):
    def __init__(self, rect: QRectF, number: int, snapshot: TableSnapshot) -> None:
        super().__init__(rect, number, snapshot)
        self._colour = ribbon_colours(len(snapshot.awards) - 1)[number]
        centre, size = QPointF(rect.left() + 16, rect.center().y()), min(17, rect.height() * 0.6)
        draw = partial(draw_ribbon, colour=self._colour, centre=centre, size=size)
        self._ribbon = Drawing(around(centre, 24, min(28, rect.height())), draw, self, overhang=0)

    def text_in(self, snapshot: TableSnapshot) -> RowText:
        award = snapshot.awards[self.number]
        name = play.ribbon_names(snapshot.state.setup)[self.number]
        said = snapshot.easel.stack or award.at_maximum
        reason = award_reason(award, snapshot.face) if said else ""
        return RowText(name, reason, award.ribbons, award.points if award.ribbons else None)

    def rule(self) -> str:
        cards = self.snapshot.state.setup.scoring[self.number :]
        return describe(cards[0].id).line if cards else descriptions.bonus_rule()

    def spoken(self) -> str:
        name, award = self.text_in(self.snapshot).name, self.snapshot.awards[self.number]
        return descriptions.award(name, award, self.snapshot.face)

    def display(self, snapshot: TableSnapshot) -> None:
        super().display(snapshot)
        self._ribbon.setOpacity(1 if snapshot.awards[self.number].ribbons else 0.4)

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        if ribbons := self.snapshot.awards[self.number].ribbons:
            count = QRectF(self.rect.right() - 78, self.rect.center().y() - 9, 32, 18)
            box(painter, count, 9, theme.RIBBONS[self._colour])
            text(painter, count, f"{ribbons}×", theme.sans(12, bold=True), theme.PAPER)
