"""The model of a table on which a move is an answer."""

from dataclasses import replace

from PySide6.QtCore import Signal

from kunstwerk_qt.match.local_seats import LocalSeats
from kunstwerk_qt.message import QT_TRANSLATE_NOOP, Message
from kunstwerk_qt.players.advice.study import StudyKind
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Paint, untitled
from kunstwerk_qt.rules.seats import Assistance
from kunstwerk_qt.ui.models.game_model import GameModel

ONLY_TAKE = Message(QT_TRANSLATE_NOOP("Message", "Answer by taking a card from the market."))
ONLY_PAINT = Message(QT_TRANSLATE_NOOP("Message", "Answer with three cards from your hand."))
ANSWERED = Message(QT_TRANSLATE_NOOP("Message", "This one is answered."))


class Exercise(GameModel):
    """A game model that stays in its position, without help, and passes each move on."""

    answered = Signal(object)  # A legal Move.

    def __init__(self, game: Game, kind: StudyKind | None) -> None:
        """With a `kind`, it accepts only such moves."""
        unaided = (replace(own, switched_off=frozenset(Assistance)) for own in game.setup.seats)
        position = game.with_setup(replace(game.setup, seats=tuple(unaided)))
        super().__init__(position, LocalSeats((game.state.seat,)), (), None)
        self.kind, self.done = kind, False

    def objection(self, move: Move) -> Message | None:
        if self.done:
            return ANSWERED
        if self.kind is (StudyKind.TAKE if isinstance(move, Paint) else StudyKind.STACK):
            return ONLY_TAKE if self.kind is StudyKind.TAKE else ONLY_PAINT
        return super().objection(move)

    def play(self, move: Move) -> None:
        if objection := self.objection(move):
            self.refused.emit(objection)
        else:
            self.answered.emit(untitled(move))

    def set_draft(self, draft: Draft) -> None:
        """Takes a draft. After the answer its cards stay, since the hand is then out of sight."""
        if self.done and set(draft.stack) != set(self.draft.stack):
            draft = self.draft
        elif self.kind is StudyKind.STACK:
            draft = draft.without_trials(self.state)
        super().set_draft(draft)
