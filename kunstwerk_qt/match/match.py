"""The one judge of moves."""

from dataclasses import replace
from functools import cached_property

from kunstwerk_qt.match.audience import AudienceAward
from kunstwerk_qt.match.seating import computer_to_act, objection
from kunstwerk_qt.match.view import view_of
from kunstwerk_qt.progress.aids import Aid, undo_is_an_aid
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage.saved_game import SavedGame


class Match:
    """Owns the true game, takes a move for a seat, and gives out the view.

    It makes Vincent's moves itself, so a player is always to act until the game is over.
    """

    def __init__(self, saved: SavedGame) -> None:
        self._saved = replace(saved, game=saved.game.after_vincent(), drafts=())
        self._award = AudienceAward.given_to(saved.audience_award, saved.game.state)

    @property
    def saved(self) -> SavedGame:
        """The true game with its secrets, for its file and the records. It has no easels."""
        return self._saved

    @cached_property
    def view(self) -> SavedGame:
        """The game without its secrets, for whoever shows it or plays in it."""
        return view_of(self._saved)

    def play(self, seat: int, move: Move) -> None:
        """Makes a seat's move and Vincent's answer, or raises IllegalMove and changes nothing."""
        game = self._saved.game
        if error := objection(game.state, seat, move):
            raise error
        if computer_to_act(game.state) and game.undone[:1] == (move,):
            self.redo()  # A computer that repeats its undone move keeps the later ones for redo.
        else:
            self._go_to(game.play(move).after_vincent())

    def undo(self) -> None:
        """Takes back a person's last move. If that hides a card that was seen, it is their aid."""
        game = self._saved.game
        if undo_is_an_aid(game):
            self.add_aid(Aid.UNDO, game.undoer)
        self._go_to(game.undo())

    def redo(self) -> None:
        self._go_to(self._saved.game.redo())

    def follow(self, saved: SavedGame) -> None:
        """Takes over the game as a server has it. The server is then the judge, and this a copy."""
        self._keep(replace(saved, drafts=()))

    def add_aid(self, aid: Aid, seat: int | None = None) -> None:
        """Marks a seat as having used an aid, or with None the whole game."""
        if seat is None:
            self._keep(replace(self._saved, aids=self._saved.aids | {aid}).with_own_aids(()))
        else:
            self._keep(self._saved.with_own_aids([(seat, aid)]))

    def give_title(self, place: PaintingPlace, title: str | None) -> None:
        """Renames a finished painting. None brings back the title of its cards."""
        self._keep(self._saved.with_title(place, title))

    def give_audience_award(self, place: PaintingPlace) -> None:
        """Gives the award to a painting of the finished game."""
        self._award = AudienceAward.given_to(place, self._saved.game.state)
        self._go_to(self._saved.game)

    def _go_to(self, game: Game) -> None:
        place = self._award.place_in(game.state) if self._award else None
        self._keep(replace(self._saved, game=game, audience_award=place))

    def _keep(self, saved: SavedGame) -> None:
        self._saved = saved
        vars(self).pop("view", None)
