"""The coach and the spotlight, which guide a player through a lesson."""

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, grown, pen, text, use
from kunstwerk_qt.ui.art.symbol_text import symbol_paragraph
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.scene.base_scene import SCENE_RECT
from kunstwerk_qt.ui.scene.item import Drawing, Item
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.side import places
from kunstwerk_qt.ui.table.table_scene import TableScene
from kunstwerk_qt.ui.tutorial.lesson import Lesson
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import current_titles, translate
from kunstwerk_qt.wording.verdicts import with_marks, without_marks


class Coach(QObject):
    """Shows the lesson's task beside the table, and lights up what it talks about.

    Its note takes the place of the log, so it covers nothing that the lesson needs.
    """

    left = Signal()
    game_wanted = Signal()

    def __init__(self, lesson: Lesson, table: TableScene) -> None:
        super().__init__(table)
        self._lesson, self._table = lesson, table
        self.task, self._number = lesson.task, -1
        table.log_item.hide()
        table.parts.prompt.hide()
        rect, above = places.log(lesson.game.setup), layout.Z.SPOTLIGHT + 1
        self.spotlight = table.add(Spotlight(), layout.Z.SPOTLIGHT)
        self.note = table.add(Drawing(rect, self._draw_note, words=self.words), above)
        self._progress = table.add(Drawing(layout.PROMPT, self._draw_progress), above)
        foot = QRectF(rect.left() + 10, rect.bottom() - 44, rect.width() - 20, 34)
        self.next = table.add(Button(foot, self._next_label, primary=True), above)
        corner = QRectF(layout.PROMPT.right() - 190, layout.PROMPT.top(), 190, 28)
        self.leave = table.add(
            Button(corner, lambda: translate("Tutorial", "Leave the tutorial")), above
        )
        self.next.triggered.connect(self._go_on)
        self.leave.triggered.connect(self.left)
        for signal in (lesson.progressed, table.shown, table.animator.rested):
            signal.connect(self._follow)
        table.presented.connect(self._follow)  # Only then can a screen reader hear it.

    def words(self) -> str:
        return sentences(self.task.heading(), " ".join(without_marks(self._body()).split()))

    def _body(self) -> str:
        titles = {name: current_titles().title([card]) for name, card in self._lesson.cards.items()}
        return with_marks(self.task.words()).format_map(titles)

    def _follow(self) -> None:
        """Shows the lesson's present task, once the table has shown the last move."""
        waiting = self._table.snapshot.in_transit
        self.spotlight.setVisible(not waiting)
        if waiting or self._number == self._lesson.number:
            return
        self.task, self._number = self._lesson.task, self._lesson.number
        self.spotlight.light(self.task.spots, None if self.task.reading else self.task.spots[0])
        self.next.setVisible(self.task.reading)
        for item in (self.note, self._progress, self.next):
            item.update()
        self._table.spoken.emit(self.words())
        self._table.focus.begin_at(
            (self.next.rect if self.task.reading else self.task.spots[0]).center()
        )

    def _go_on(self) -> None:
        if self._lesson.at_end:
            self.game_wanted.emit()
        elif self._lesson.task.reading:
            self._lesson.go_on()

    def _next_label(self) -> str:
        if self._lesson.at_end:
            return translate("Tutorial", "Play a real game")
        return translate("Tutorial", "Next")

    def _draw_note(self, painter: QPainter) -> None:
        rect = self.note.rect
        box(painter, rect, 10, theme.PAPER, pen(theme.GOLD, 3))
        line = QRectF(rect.left() + 12, rect.top() + 8, rect.width() - 22, 34)
        text(painter, line, self.task.heading(), theme.serif(24, bold=True), theme.PLUM, LEFT)
        body = rect.adjusted(12, 48, -10, -50 if self.task.reading else -10)
        symbol_paragraph(
            painter, body, self._body(), theme.sans(16), theme.INK, LEFT, from_top=True
        )

    def _draw_progress(self, painter: QPainter) -> None:
        pattern = translate("Tutorial", "Tutorial, step {number} of {steps}")
        words = pattern.format(number=self._number + 1, steps=len(self._lesson.tasks))
        text(
            painter,
            layout.PROMPT.adjusted(4, 0, -200, 0),
            words,
            theme.serif(19),
            theme.CREAM,
            LEFT,
        )


class Spotlight(Item):
    """A veil that dims the table except for a few holes. It lets the mouse through."""

    def __init__(self) -> None:
        super().__init__(grown(SCENE_RECT, SCENE_RECT.width()))
        self.setCacheMode(QGraphicsItem.CacheMode.NoCache)
        self._holes, self._veil = QPainterPath(), QPainterPath()
        self._target: QRectF | None = None

    def light(self, spots: tuple[QRectF, ...], target: QRectF | None) -> None:
        """Cuts a hole for each spot, and outlines `target`, which is what to click or drag."""
        self._target = target
        self._holes, everything = QPainterPath(), QPainterPath()
        for spot in spots:
            hole = QPainterPath()
            hole.addRoundedRect(grown(spot, 3), 10, 10)
            self._holes |= hole
        everything.addRect(self.rect)
        self._veil = everything - self._holes
        self.update()

    def draw(self, painter: QPainter) -> None:
        painter.fillPath(self._veil, theme.faded(theme.NIGHT, 0.55))
        use(painter, None, pen(theme.GOLD, 2.5))
        painter.drawPath(self._holes)
        if self._target:
            for colour, width in ((theme.faded(theme.GOLD, 0.35), 11), (theme.GOLD, 4.5)):
                box(painter, grown(self._target, 4), 10, None, pen(colour, width))
