"""What the painting on the easel would earn, row by row, and the buttons below."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsSceneHoverEvent

from kunstwerk_qt.rules.moves import Move, Take
from kunstwerk_qt.rules.scoring import Award
from kunstwerk_qt.rules.seating import objection_to_person
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, box, pen, saved, shadow, text
from kunstwerk_qt.ui.art.pieces import draw_ribbon, ribbon_colours
from kunstwerk_qt.ui.language import current_titles, translate
from kunstwerk_qt.ui.scene.button import Button
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.sight import Sight, TableItem
from kunstwerk_qt.ui.wording import play
from kunstwerk_qt.ui.wording.verdicts import award_reason


class Preview(TableItem):
    pointed = Signal(object)  # A row's number, or None.

    def __init__(self, sight: Sight) -> None:
        super().__init__(layout.PREVIEW, sight, overhang=6)
        self.setAcceptHoverEvents(True)

    def depends_on(self, sight: Sight) -> object:
        return sight.awards, sight.face, sight.attention.pointed_row

    def row_rect(self, row: int) -> QRectF:
        height = (self.rect.height() - 6) / len(self.sight.awards)
        top = self.rect.top() + 3 + row * height
        return QRectF(self.rect.left() + 3, top, self.rect.width() - 6, height)

    def reason(self, row: int) -> str:
        award = self.sight.awards[row]
        if not (self.sight.easel.stack or award.at_maximum):
            return ""
        return award_reason(award, self.sight.face)

    def hoverMoveEvent(self, event: QGraphicsSceneHoverEvent) -> None:
        rows = range(len(self.sight.awards))
        self.pointed.emit(next((r for r in rows if self.row_rect(r).contains(event.pos())), None))

    def hoverLeaveEvent(self, event: QGraphicsSceneHoverEvent) -> None:
        self.pointed.emit(None)

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 10, 3)
        box(painter, self.rect, 10, theme.PAPER)
        setup = self.sight.state.setup
        rows = zip(play.ribbon_names(setup), ribbon_colours(len(setup.scoring)), strict=True)
        for row, (name, colour) in enumerate(rows):
            self._draw_row(painter, row, name, colour, self.sight.awards[row])

    def _draw_row(self, painter: QPainter, row: int, name: str, colour: int, award: Award) -> None:
        rect, reason = self.row_rect(row), self.reason(row)
        if row == self.sight.attention.pointed_row:
            box(painter, rect, 8, theme.PALE_GOLD)
        elif row:
            painter.setPen(pen(theme.LINEN, 0.8))
            painter.drawLine(rect.topLeft() + QPointF(8, 0), rect.topRight() - QPointF(8, 0))
        middle = rect.center().y()
        with saved(painter):
            painter.setOpacity(1 if award.ribbons else 0.4)
            draw_ribbon(painter, colour, QPointF(rect.left() + 16, middle), 17)
        ink = theme.INK if award.ribbons else theme.SOFT_INK
        words = QRectF(rect.left() + 33, middle - 14, 216, 15)
        text(
            painter, words.translated(0, 0 if reason else 7), name, theme.sans(13, True), ink, LEFT
        )
        text(painter, words.translated(0, 13), reason, theme.sans(12), theme.SOFT_INK, LEFT)
        if award.ribbons:
            count = QRectF(rect.right() - 78, middle - 9, 32, 18)
            box(painter, count, 9, theme.RIBBONS[colour])
            text(painter, count, f"{award.ribbons}×", theme.sans(12, bold=True), theme.PAPER)
        points = f"{award.points:+}" if award.ribbons else "–"
        column = QRectF(rect.right() - 44, rect.top(), 36, rect.height())
        text(painter, column, points, theme.sans(17, bold=bool(award.ribbons)), ink, RIGHT)


class EaselButtons:
    def __init__(self, sight: Sight) -> None:
        self._sight = sight
        self.finish = Button(layout.finish_button(sight.state.setup), self._finish_label, True)
        self.clear = Button(layout.CLEAR, lambda: translate("Easel", "Clear"))

    def move(self) -> Move:
        """With a card on trial, the next step is to buy it."""
        state, draft = self._sight.state, self._sight.draft
        trial = draft.on_trial(state)
        position = state.position_of(trial) if trial else None
        return draft.as_move() if position is None else Take(position)

    def display(self, sight: Sight) -> None:
        self._sight = sight
        legal = not objection_to_person(sight.state, self.move())
        self.finish.set_available(not sight.in_transit and (legal or sight.state.over))
        self.clear.set_available(bool(sight.draft.stack) and not sight.hands_off)

    def _finish_label(self) -> str:
        sight = self._sight
        if sight.state.over and not sight.in_transit:
            return translate("Easel", "Final scoring")
        if trial := sight.draft.on_trial(sight.state):
            price = sight.state.position_of(trial)
            pattern = translate("Easel", "Take “{title}” for free")
            if price:
                pattern = translate("Easel", "Take “{title}” for {price}")
            return pattern.format(title=current_titles().title([trial]), price=price)
        label = translate("Easel", "Finish painting")
        total = sum(award.points for award in sight.awards)
        return f"{label}  {total:+}" if sight.easel.stack else label
