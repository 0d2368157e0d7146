"""A match with the models that show it, wherever its moves are judged."""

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


class BoundMatch(QObject):
    """Binds a Match to the models that show it: it passes moves in, and views out.

    The table is given only the `model`. The `game` is for files, records and undo.
    """

    changed = Signal()  # It follows anything that is worth saving, except for a draft.
    titled = Signal(object)  # The PaintingPlace of a painting that has been renamed.

    def __init__(self, saved: SavedGame, seats: LocalSeats, model_type: ModelType) -> None:
        super().__init__()
        self._match = match = Match(saved)
        self.model = model_type(match.view.game, seats, saved.drafts, self)
        self.status = RecordStatus(match, self)
        self.audience = Audience(match, self)
        self.model.move_wanted.connect(self.play)
        for signal in (self.model.changed, self.status.changed, self.audience.decided):
            signal.connect(self.changed)

    @property
    def game(self) -> Game:
        """All that this window has of the game. If it holds the match, that is the true game."""
        return self._match.saved.game

    def saved(self) -> SavedGame:
        """Returns the game with the easels, as its file has it."""
        return replace(self._match.saved, drafts=() if self.game.state.over else self.model.drafts)

    def play(self, seat: int, move: Move) -> None:
        """Makes a move that has been checked against the view."""
        raise NotImplementedError

    def give_title(self, place: PaintingPlace, title: str | None) -> None:
        if title != self.game.state.exhibition[place].title:
            self._match.give_title(place, title)
            self._hand_out_view()
            self.titled.emit(place)

    def _hand_out_view(self) -> None:
        self.model.follow(self._match.view.game)
