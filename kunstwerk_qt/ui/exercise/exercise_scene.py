"""The table with a task."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from kunstwerk_qt.players.advice.study import StudyKind
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, paragraph, pen, text
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.exercise.answer_sheet import Answer, AnswerSheet
from kunstwerk_qt.ui.exercise.exercise import Exercise
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.prompt import NAME, instruction
from kunstwerk_qt.ui.table.side import places
from kunstwerk_qt.ui.table.table_scene import TableScene
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import translate

BACK = layout.PROMPT.adjusted(layout.PROMPT.width() - 96, 0, 0, 0)
TASK = layout.PROMPT.adjusted(4, 0, -BACK.width() - 8, 0)
TALLEST_NOTE, BRIEF_NOTE = 330, QSizeF(layout.SIDE.width(), 132)


class Brief(NamedTuple):
    """What an exercise says: the task above the table, and the rest on a note beside it."""

    task: str
    heading: str
    note: str


class ExerciseScene(TableScene):
    """A table that asks for one move, and then lays a sheet with the answer over the cards."""

    closed = Signal()
    next_wanted = Signal()

    def __init__(self, game: Game, kind: StudyKind | None, parent: QObject | None = None) -> None:
        self.exercise = Exercise(game, kind)
        super().__init__(self.exercise, None, parent)
        self.exercise.setParent(self)
        self._task = self.add(Drawing(TASK, self._draw_task, words=lambda: self.brief().task))
        self._instruction = ""
        self.back = self.add(Button(BACK, lambda: translate("Review", "Back")))
        self.sheet = self.add(AnswerSheet(game.state, self.onward), layout.Z.SHEET - 1)
        self._add_note()
        if kind is StudyKind.STACK:
            self._cover_the_market()
        self.back.triggered.connect(self.closed)
        self.sheet.next.triggered.connect(self.next_wanted)
        self.shown.connect(self._follow_instruction)
        self.presented.connect(lambda: self.spoken.emit(sentences(*self.brief())))

    def brief(self) -> Brief:
        raise NotImplementedError

    @property
    def has_roomy_note(self) -> bool:
        return self.note.rect.height() > 1.5 * BRIEF_NOTE.height()

    def onward(self) -> str:
        """Returns the label of the button that leads on from the answer."""
        raise NotImplementedError

    def conclude(self, answer: Callable[[], Answer], shown: Painting | None) -> None:
        """Shows the answer. The painting goes on the easel, where it can be rearranged."""
        self.put_cards_back()
        self.exercise.set_draft(
            Draft.showing(shown.stack, shown.background) if shown else self.exercise.draft
        )
        self.exercise.done, self.sheet.answer = True, answer
        self.notice.hide()
        for button in (
            self.give_up,
            self.parts.easel_buttons.finish,
            self.parts.easel_buttons.clear,
        ):
            button.hide()
        self.note.set_rect(
            QRectF(self.note.rect.topLeft(), self.note.rect.size().boundedTo(BRIEF_NOTE))
        )
        self.sheet.show()
        self.animator.tween(self.sheet, durations.GLIDE, self.sheet.setOpacity)
        self.animator.sound(Effect.ACHIEVEMENT if answer().good else Effect.UNVEILING)
        self.focus.begin_at(self.sheet.next.rect.center())
        self.spoken.emit(self.sheet.words())

    def put_cards_back(self) -> None:
        """Lets go of a card that was dropped or selected as an answer, since no move follows."""
        self._gestures.put_back()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        pointer, parts = self.snapshot.pointer, self.parts
        is_open = parts.background_sheet.isVisible() or any(own.turned for own in parts.scoring)
        if event.key() == Qt.Key.Key_Escape and not (pointer.held or pointer.selected or is_open):
            self.closed.emit()
        elif self.exercise.done:  # The keys for cards would press the sheet's button.
            BaseScene.keyPressEvent(self, event)
        else:
            super().keyPressEvent(event)

    def _add_note(self) -> None:
        """Lays the note over the log and, in a study, over the panels of goals and Vincent."""
        parts, setup = self.parts, self.exercise.game.setup
        rect = places.log(setup)
        covered = [parts.goal, parts.stage, parts.vincent] if self.exercise.kind else []
        for item in filter(None, covered):
            rect |= item.rect
        for hidden in filter(None, (*covered, self.log_item, parts.prompt)):
            hidden.hide()
        rect.setHeight(
            min(rect.height(), TALLEST_NOTE if self.exercise.kind else BRIEF_NOTE.height())
        )
        self.note = self.add(
            Drawing(rect, self._draw_note, words=lambda: sentences(*self.brief()[1:]))
        )
        foot = QRectF(rect.left() + 8, rect.bottom() - 40, rect.width() - 16, 32)
        self.give_up = self.add(Button(foot, lambda: translate("Studies", "Show the answer")))

    def _cover_the_market(self) -> None:
        def draw(painter: QPainter) -> None:
            box(painter, layout.MAT, 12, theme.faded(theme.NIGHT, 0.86))
            paragraph(
                painter,
                layout.MAT.adjusted(40, 0, -40, 0),
                self.brief().task,
                theme.serif(34),
                theme.PALE_GOLD,
            )

        cover = self.add(Drawing(layout.MAT, draw, words=self._task.words), layout.Z.SPOTLIGHT)
        cover.covering = True
        cover.make_clickable(Qt.CursorShape.ArrowCursor)

    def _follow_instruction(self) -> None:
        """Says what to do with a hand card that waits for its layer, and otherwise the task."""
        waiting = self.snapshot.pointer.selected in self.snapshot.player.hand
        if (words := instruction(self.snapshot) if waiting else "") != self._instruction:
            self._instruction = words
            self._task.update()

    def _draw_task(self, painter: QPainter) -> None:
        text(painter, TASK, self._instruction or self.brief().task, NAME, theme.PALE_GOLD, LEFT)

    def _draw_note(self, painter: QPainter) -> None:
        rect, (_, heading, note) = self.note.rect, self.brief()
        box(painter, rect, 10, theme.PAPER, pen(theme.GOLD, 3))
        line = QRectF(rect.left() + 12, rect.top() + 5, rect.width() - 22, 28)
        text(painter, line, heading, theme.serif(22, bold=True), theme.PLUM, LEFT)
        body = rect.adjusted(12, 36, -10, -8 if self.exercise.done else -44)
        paragraph(painter, body, note, theme.sans(15), theme.INK, LEFT, from_top=True)
