"""The tutorial's game."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.match.local_seats import LocalSeats
from kunstwerk_qt.message import QT_TRANSLATE_NOOP, Message
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Paint, Take
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.tutorial import script

NOT_YET = Message(QT_TRANSLATE_NOOP("Message", "Not yet: the note on the right says what is next."))
ONLY_TRY = Message(QT_TRANSLATE_NOOP("Message", "Only try this one: click “Try it out”."))


class Lesson(GameModel):
    """A game model that accepts only what the present task asks for, so that nobody gets lost."""

    progressed = Signal()

    def __init__(
        self,
        course: script.Course,
        view: Game,
        seats: LocalSeats,
        drafts: Sequence[Draft],
        parent: QObject,
    ) -> None:
        super().__init__(view, seats, drafts, parent)
        self.tasks, self.cards, self.number = course.tasks, course.cards, 0

    @property
    def task(self) -> script.Task:
        return self.tasks[self.number]

    @property
    def at_end(self) -> bool:
        return self.number == len(self.tasks) - 1

    def go_on(self) -> None:
        self.number += 1
        self.progressed.emit()

    def objection(self, move: Move) -> Message | None:
        if isinstance(move, Take) and self._is_to_be_tried(move.position):
            return ONLY_TRY
        plain = replace(move, background=None, title=None) if isinstance(move, Paint) else move
        return None if plain == self.task.move else NOT_YET

    def play(self, move: Move) -> None:
        asked_for = not self.objection(move)
        super().play(move)
        if asked_for:
            self.go_on()

    def set_draft(self, draft: Draft) -> None:
        same_stack = draft.stack == self.draft.stack
        if same_stack and self._extras(draft) == self._extras(self.draft):
            super().set_draft(draft)
        elif same_stack and self._has_wanted_extra(draft):
            super().set_draft(draft)
            self.go_on()
        elif not same_stack and self._is_asked_for(draft):
            stack = sorted(draft.stack, key=lambda card: self.task.stack.index(card.id))
            layers = (*stack, *[None] * (CARDS_PER_PAINTING - len(stack)))
            super().set_draft(replace(draft, layers=layers))
            self.go_on()
        else:
            super().set_draft(self.draft)
            self.refused.emit(NOT_YET)

    def _extras(self, draft: Draft) -> tuple[str | None, str | None]:
        """Returns what counts besides the stack: the turned card, and a commission's background."""
        return draft.mirrored, draft.background if self.game.setup.commissions else None

    def _has_wanted_extra(self, draft: Draft) -> bool:
        wanted = self.task.mirrored, self.task.background
        return any(wanted) and self._extras(draft) == wanted

    def _is_to_be_tried(self, position: int) -> bool:
        return self.task.stack[-1:] == (self.state.market[position].card.id,)

    def _is_asked_for(self, draft: Draft) -> bool:
        """Whether the draft has the stack that the task asks for.

        A new card may be dropped on any layer: it comes to lie as the next task's words expect.
        """
        ids, wanted = tuple(card.id for card in draft.stack), self.task.stack
        added = len(ids) > len(self.draft.stack)
        return bool(wanted) and (set(ids) == set(wanted) if added else ids == wanted)
