"""Follows a game for the records: notes its deal, spots achievements, and records its end."""

from datetime import UTC, datetime

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.rules import achievements
from kunstwerk_qt.rules.achievements import Marks
from kunstwerk_qt.rules.aids import Aid
from kunstwerk_qt.storage.records import games, profiles
from kunstwerk_qt.storage.records.database import Connection
from kunstwerk_qt.storage.records.games import Honours
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.records_keeper import RecordsKeeper


class Recorder(QObject):
    achieved = Signal(str, str)  # A player's name and an achievement's id.
    achieved_at_end = Signal(str, str)  # Telling it now would give the result away.

    def __init__(self, model: GameModel, records: RecordsKeeper) -> None:
        super().__init__(model)
        self._model, self._records = model, records
        self._id, self._setup = model.saved().identity, model.game.setup
        self._seated = False
        self._announced: set[tuple[int, str]] = set()
        self._marks = records.read(self._look_up) or {}
        self._spot_achievements(announce=False)
        model.advanced.connect(self._follow)
        model.audience_decided.connect(self._keep_audience_award)

    def _look_up(self, db: Connection) -> dict[int, dict[str, Marks]]:
        if games.is_recorded(db, self._id):
            self._model.set_recorded(None)
        elif not self._model.state.over and games.is_known_deal(db, self._setup, self._id):
            self._model.add_aid(Aid.RETRY)
        seated = games.seated_profiles(db, self._setup, self._id)
        return {seat: profiles.marks(db, profile) for seat, profile in seated.items()}

    def _follow(self) -> None:
        model = self._model
        if model.recorded:
            return
        self._spot_achievements(announce=True)
        if model.state.over:
            honours: list[dict[int, Honours] | None] = []
            now = datetime.now(UTC)
            if self._records.write(lambda db: honours.append(games.record(db, model.saved(), now))):
                model.set_recorded(*honours)
        elif not self._seated:
            self._seated = True
            self._records.write(lambda db: games.sit_down(db, self._setup, self._id))

    def _spot_achievements(self, announce: bool) -> None:
        if self._model.aids:
            return
        for seat, marks in self._marks.items():
            play = achievements.Play(self._model.game, seat, self._id)
            for name in achievements.earned(achievements.advanced(marks, play)):
                if name in achievements.earned(marks) or (seat, name) in self._announced:
                    continue
                self._announced.add((seat, name))
                if announce:
                    signal = self.achieved_at_end if self._model.state.over else self.achieved
                    signal.emit(self._setup.seats[seat].name, name)

    def _keep_audience_award(self) -> None:
        self._records.write(lambda db: games.keep_audience_award(db, self._model.saved()))
