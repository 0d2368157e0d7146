"""A match that this window holds itself."""

from kunstwerk_qt.match.local_seats import LocalSeats
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.models.bound_match import BoundMatch, ModelType
from kunstwerk_qt.ui.models.game_model import GameModel


class LocalMatch(BoundMatch):
    """A bound match that judges its moves itself, and so can also take them back."""

    def __init__(self, saved: SavedGame, model_type: ModelType = GameModel) -> None:
        super().__init__(saved, LocalSeats.of_all_people(saved.game.setup), model_type)

    def play(self, seat: int, move: Move) -> None:
        self._match.play(seat, move)
        self._hand_out_view()

    def undo(self) -> None:
        if self.game.can_undo:
            self._match.undo()
            self.status.played_here = True
            self._hand_out_view()

    def redo(self) -> None:
        if self.game.undone:
            self._match.redo()
            self._hand_out_view()
