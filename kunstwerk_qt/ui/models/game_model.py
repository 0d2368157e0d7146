"""The running game. Every change goes through here, and through the rules."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.errors import IllegalMove
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Paint
from kunstwerk_qt.rules.state import PaintingPlace, State
from kunstwerk_qt.storage.game_file import SavedGame


class GameModel(QObject):
    advanced = Signal(object)  # The new Steps: a person's, and perhaps Vincent's.
    rewound = Signal()
    draft_changed = Signal()
    refused = Signal(object)  # The Message of an illegal move.
    changed = Signal()  # After anything that is worth saving.

    def __init__(self, saved: SavedGame, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._game = saved.game.after_vincent()
        self._drafts = list(saved.drafts or (Draft() for _ in saved.game.setup.seats))
        self._audience_award = saved.audience_award
        self._tidy_drafts()

    @property
    def game(self) -> Game:
        return self._game

    @property
    def state(self) -> State:
        return self._game.state

    @property
    def draft(self) -> Draft:
        """That of the player to act."""
        return self._drafts[self.state.seat]

    @property
    def audience_award(self) -> PaintingPlace | None:
        return self._audience_award if self.state.over else None

    def draft_of(self, seat: int) -> Draft:
        return self._drafts[seat]

    def saved(self) -> SavedGame:
        drafts = () if self.state.over else tuple(self._drafts)
        return SavedGame(self._game, drafts, self.audience_award)

    def play(self, move: Move) -> None:
        try:
            game = self._game.play(move).after_vincent()
        except IllegalMove as error:
            self.refused.emit(error.message)
        else:
            self._audience_award = None
            self._advance(game)

    def redo(self) -> None:
        if self._game.undone:
            self._advance(self._game.redo())

    def undo(self) -> None:
        """An undone painting goes back onto the easel."""
        if not self._game.steps:
            return
        later, self._game = self._game, self._game.undo()
        step = later.steps[len(self._game.steps)]
        if isinstance(step.move, Paint):
            painting = step.after.players[step.before.seat].paintings[-1]
            self._drafts[step.before.seat] = Draft(painting.stack, painting.background)
        self._tidy_drafts()
        self.rewound.emit()
        self.changed.emit()

    def set_draft(self, draft: Draft) -> None:
        self._drafts[self.state.seat] = draft.within(self.state, self.state.seat)
        self.draft_changed.emit()

    def choose_background(self, background: str) -> None:
        self.set_draft(replace(self.draft, background=background))

    def give_audience_award(self, place: PaintingPlace | None) -> None:
        self._audience_award = place
        self.changed.emit()

    def _advance(self, game: Game) -> None:
        steps, self._game = game.steps[len(self._game.steps) :], game
        self._tidy_drafts()
        self.advanced.emit(steps)
        self.changed.emit()

    def _tidy_drafts(self) -> None:
        self._drafts = [draft.within(self.state, seat) for seat, draft in enumerate(self._drafts)]
