"""How a game stands with the records."""

from datetime import date

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.content import stages
from kunstwerk_qt.match.match import Match
from kunstwerk_qt.progress import career
from kunstwerk_qt.progress.aids import Aid, Stake, stake
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.storage.records.games import Honours


class RecordStatus(QObject):
    """Tells whether a game still counts, and whether the records have it. The Recorder sets it."""

    changed = Signal()

    def __init__(self, match: Match, parent: QObject) -> None:
        super().__init__(parent)
        self._match = match
        self.played_here = not self._game.state.over  # A finished game is only looked at.
        self.recorded = False
        self.recorded_on: date | None = None  # It is known only for a game that ended earlier.
        self.awaiting_records = False  # Its end is kept until the records can take it.
        self._honoured: tuple[tuple[Move, ...], dict[int, Honours] | None] = ((), None)

    @property
    def aids(self) -> frozenset[Aid]:
        """The aids that count for all people, and so all those of a person who plays alone."""
        return self._match.saved.aids

    def aids_of(self, seat: int) -> frozenset[Aid]:
        return self._match.saved.aids_of(seat)

    @property
    def honours(self) -> dict[int, Honours] | None:
        """What each seat has earned, if the game stands at the ending that was recorded here."""
        moves, honours = self._honoured
        return honours if moves == self._game.course else None

    @property
    def passes_stage(self) -> bool:
        """Whether the game has earned a star, or was the lost attempt that opens the next."""
        honours = (self.honours or {}).get(career.SEAT)
        tried_enough = honours and honours.lost_attempts == career.ATTEMPTS_TO_PASS
        return bool(tried_enough or stages.stars_of(self._game.state, self.aids))

    @property
    def stake(self) -> Stake | None:
        """What a hint or an undo would cost now, if that is worth asking about."""
        return None if self._has_ended else stake(self._game.setup, self.aids)

    @property
    def kept_by_records(self) -> bool:
        """Whether the game is over, and needs no autosave any more."""
        return self._game.state.over and self._has_ended

    def add_aid(self, aid: Aid, seat: int | None = None) -> None:
        self._match.add_aid(aid, seat)
        self.changed.emit()

    def set_recorded(self, ending: Game, honours: dict[int, Honours] | None) -> None:
        self.recorded, self.awaiting_records, self._honoured = True, False, (ending.course, honours)
        self.changed.emit()

    def set_awaiting_records(self) -> None:
        self.awaiting_records = True
        self.changed.emit()

    @property
    def _game(self) -> Game:
        return self._match.saved.game

    @property
    def _has_ended(self) -> bool:
        """Whether the records have or await an ending of this game. Only the first counts."""
        return self.recorded or self.awaiting_records
