"""The sheet that lays an answer beside the best, symbol by symbol."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from kunstwerk_qt.players.advice.contrast import points_by_source
from kunstwerk_qt.rules.cards import Card, visible_face
from kunstwerk_qt.rules.moves import Move, Paint
from kunstwerk_qt.rules.state import Painting, State
from kunstwerk_qt.rules.variants import mirror
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import card_rect, card_units, draw_card
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, box, divided, grown, pen, shadow, text
from kunstwerk_qt.ui.art.pieces import draw_ribbon, ribbon_colours
from kunstwerk_qt.ui.art.strip import draw_counted
from kunstwerk_qt.ui.art.subjects import draw_seal, draw_subject
from kunstwerk_qt.ui.art.symbol_text import symbol_paragraph
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.scene.item import FocusStop, Item
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.wording import descriptions, play
from kunstwerk_qt.wording.language import current_titles, translate
from kunstwerk_qt.wording.verdicts import without_marks

SHEET = grown(layout.MAT.united(layout.HAND), 2)
BODY = SHEET.adjusted(16, 86, -16, -54)
NEXT = QRectF(SHEET.right() - 256, SHEET.bottom() - 48, 240, 38)
NAMES, CAPTION, CARD_WIDTH, ROWS_TOP = 136, 26, 74, 166
GOOD = theme.RIBBONS[1]


class Side(NamedTuple):
    """One of the moves on the sheet. It has a painting if that is what it is judged by."""

    caption: str
    move: Move
    painting: Painting | None
    good: bool


class Answer(NamedTuple):
    """All that the sheet says."""

    heading: str
    good: bool
    why: str  # It may hold symbol marks.
    sides: Sequence[Side]
    foot: str = ""


class AnswerSheet(Item):
    """Shows one or two moves with their cards, and which symbols earn what."""

    modal = True

    def __init__(self, state: State, onward: Callable[[], str]) -> None:
        super().__init__(SHEET, overhang=14)
        self._state = state
        self.answer: Callable[[], Answer] = lambda: Answer("", False, "", ())
        self.next = Button(NEXT, onward, primary=True, parent=self)
        self.make_clickable(Qt.CursorShape.ArrowCursor)
        self.hide()

    def stops(self) -> list[FocusStop]:
        return [*super().stops(), *self.next.stops()]

    def words(self) -> str:
        answer, names = self.answer(), play.source_names(self._state.setup)
        lines = [answer.heading, without_marks(answer.why)]
        for side in answer.sides:
            lines += [side.caption, descriptions.stack(self._cards(side))]
            earned = points_by_source(side.painting) if side.painting else ()
            lines += (f"{name}: {own}" for name, own in zip(names, earned, strict=False))
        return descriptions.sentences(*lines, answer.foot)

    def draw(self, painter: QPainter) -> None:
        answer, line = self.answer(), QRectF(BODY.left(), SHEET.top() + 6, BODY.width(), 36)
        shadow(painter, SHEET, 12, 8)
        box(painter, SHEET, 12, theme.PAPER, pen(GOOD if answer.good else theme.GOLD, 3))
        text(
            painter,
            line,
            answer.heading,
            theme.serif(26, True),
            GOOD if answer.good else theme.PLUM,
        )
        line.setRect(line.left(), line.bottom(), line.width(), 40)
        symbol_paragraph(painter, line, answer.why, theme.sans(16), theme.INK)
        exact = all(side.painting for side in answer.sides)
        area = BODY.adjusted(NAMES * exact, 0, 0, 0)
        if len(answer.sides) == 1:
            area.adjust(
                area.width() / 4 - NAMES * exact / 2, 0, -area.width() / 4 - NAMES * exact / 2, 0
            )
        if exact:
            self._draw_names(painter, area.adjusted(-NAMES, 0, -area.width(), 0))
        for side, column in zip(
            answer.sides, divided(area, 10, *[1] * len(answer.sides)), strict=True
        ):
            self._draw_side(painter, column, side, exact)
        foot = QRectF(BODY.left(), NEXT.top(), NEXT.left() - BODY.left() - 10, NEXT.height())
        text(painter, foot, answer.foot, theme.sans(15, bold=True), theme.PLUM, LEFT)

    def _cards(self, side: Side) -> tuple[Card, ...]:
        if side.painting:
            return side.painting.stack
        if isinstance(move := side.move, Paint):
            return mirror.with_turned(self._state.stack_of(move.cards), move.mirrored)
        return (self._state.market[move.position].card,)

    def _rows(self, column: QRectF) -> list[QRectF]:
        count = len(self._state.points_by_source(0))
        height = min(34, (column.height() - ROWS_TOP - 4) / count)
        first = QRectF(column.left(), column.top() + ROWS_TOP, column.width(), height)
        return [first.translated(0, number * height) for number in range(count)]

    def _draw_names(self, painter: QPainter, column: QRectF) -> None:
        setup = self._state.setup
        colours = ribbon_colours(len(setup.scoring))
        for source, row in enumerate(self._rows(column)):
            centre = QPointF(row.left() + 11, row.center().y())
            if source < len(colours):
                draw_ribbon(painter, colours[source], centre, 17)
            else:
                draw_seal(painter, centre, 22)
            name = play.source_names(setup)[source]
            text(painter, row.adjusted(28, 0, -4, 0), name, theme.sans(15, True), theme.INK, LEFT)
        order = QRectF(column.left(), column.top() + ROWS_TOP - 70, column.width() - 8, 20)
        text(painter, order, _order(), theme.sans(13), theme.SOFT_INK, RIGHT)

    def _draw_side(self, painter: QPainter, column: QRectF, side: Side, exact: bool) -> None:
        box(
            painter,
            column,
            10,
            theme.faded(GOOD, 0.12) if side.good else theme.faded(theme.LINEN, 0.45),
        )
        band = QRectF(column.left(), column.top(), column.width(), CAPTION)
        box(painter, band, 10, GOOD if side.good else theme.SOFT_INK)
        band.adjust(12, 0, -12, 0)
        text(
            painter,
            band.adjusted(0, 0, -50, 0),
            side.caption,
            theme.sans(15, True),
            theme.CREAM,
            LEFT,
        )
        figure = play.gain(side.painting.points) if side.painting else ""
        text(painter, band, figure, theme.sans(18, bold=True), theme.CREAM, RIGHT)
        cards = self._cards(side)
        width = CARD_WIDTH if exact else 166 if len(cards) == 1 else 100
        top = band.bottom() + 7 if exact else column.center().y() + CAPTION / 2 - width * 0.857
        for number, card in enumerate(cards):
            left = column.center().x() + (number - len(cards) / 2) * (width + 6) + 3
            with card_units(painter, rect := card_rect(left, top, width)):
                draw_card(painter, card, current_titles(), on_paper=True)
            if exact and self._state.position_of(mirror.upright(card)) is not None:
                box(painter, grown(rect, 1), 5, None, pen(theme.GOLD, 3.5))
        if len(cards) > 1 and not exact:
            below = QRectF(column.left(), rect.bottom() + 6, column.width(), 20)
            text(painter, below, _order(), theme.sans(13), theme.SOFT_INK)
        if side.painting and exact:
            self._draw_earnings(painter, column, side.painting)

    def _draw_earnings(self, painter: QPainter, column: QRectF, painting: Painting) -> None:
        face, earned = visible_face(painting.stack), points_by_source(painting)
        for source, row in enumerate(self._rows(column)):
            symbols = row.adjusted(8, 2, -48, -2)
            if source < len(painting.awards):
                award = painting.awards[source]
                draw_counted(painter, symbols, face, award.verdict.spots if award.ribbons else ())
            elif painting.commission:
                for place, subject in enumerate(painting.commission.wants):
                    centre = QPointF(symbols.left() + 20 + 32 * place, symbols.center().y())
                    draw_subject(painter, subject, centre, symbols.height())
            points, style = f"{earned[source]:+}" if earned[source] else "–", theme.sans(17, True)
            text(painter, row.adjusted(0, 0, -12, 0), points, style, theme.INK, RIGHT)


def _order() -> str:
    return translate("Studies", "from bottom to top")
