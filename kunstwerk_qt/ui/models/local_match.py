"""A match that this window holds itself."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.match.local_seats import LocalSeats
from kunstwerk_qt.match.match import Match
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.models.audience import Audience
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.models.record_status import RecordStatus

ModelType = Callable[[Game, LocalSeats, Sequence[Draft], QObject], GameModel]


class LocalMatch(QObject):
    """Binds a Match to the models that show it: it passes moves in, and views out.

    The table is given only the `model`. The true game is for files, records and undo.
    """

    changed = Signal()  # It follows anything that is worth saving, except for a draft.
    titled = Signal(object)  # The PaintingPlace of a painting that has been renamed.

    def __init__(self, saved: SavedGame, model_type: ModelType = GameModel) -> None:
        super().__init__()
        self._match = match = Match(saved)
        seats = LocalSeats.of_all_people(saved.game.setup)
        self.model = model_type(match.view.game, seats, saved.drafts, self)
        self.status = RecordStatus(match, self)
        self.audience = Audience(match, self)
        self.model.move_wanted.connect(self.play)
        for signal in (self.model.changed, self.status.changed, self.audience.decided):
            signal.connect(self.changed)

    @property
    def game(self) -> Game:
        """The true game, with the order of the box and the moves that were undone."""
        return self._match.saved.game

    def saved(self) -> SavedGame:
        """Returns the true game with the easels, as its file has it."""
        return replace(self._match.saved, drafts=() if self.game.state.over else self.model.drafts)

    def play(self, seat: int, move: Move) -> None:
        """Makes a move that has been checked against the view. An illegal one raises."""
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

    def give_title(self, place: PaintingPlace, title: str | None) -> None:
        if title != self.game.state.exhibition[place].title:
            self._match.give_title(place, title)
            self._hand_out_view()
            self.titled.emit(place)

    def _hand_out_view(self) -> None:
        self.model.follow(self._match.view.game)
