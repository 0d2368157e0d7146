"""Follows a game for the records: notes its deal, spots achievements, and records its end."""

from datetime import UTC, datetime
from functools import partial

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.rules import achievements
from kunstwerk_qt.rules.achievements import Marks
from kunstwerk_qt.rules.aids import Aid
from kunstwerk_qt.storage.records import details, games, profiles
from kunstwerk_qt.storage.records.backlog import Entry, Occasion
from kunstwerk_qt.storage.records.database import Connection
from kunstwerk_qt.storage.records.games import Honours
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.models.reference_game import ReferenceGame
from kunstwerk_qt.ui.services.records import RecordsService


class Recorder(QObject):
    achieved = Signal(str, str)  # A player's name and an achievement's id.

    def __init__(self, model: GameModel, records: RecordsService, parent: QObject) -> None:
        super().__init__(parent)
        self._model, self._records = model, records
        self._id, self._setup = model.saved().identity, model.game.setup
        self._seated = self._ended = False
        self._announced: set[tuple[int, str]] = set()
        # By seat: the marks, and what is earned. None until the records could be read.
        self._progress = records.read(self._look_up)
        self._spot_achievements(announce=False)
        model.advanced.connect(self._follow)
        model.audience_decided.connect(self._keep_audience_award)
        records.entered.connect(self._note_entry)
        if model.state.over and model.played_here and not model.recorded:
            self._record()  # It was autosaved at its end, when nothing else could keep it.

    def keep_optimum(self, reference: ReferenceGame) -> None:
        """If the records cannot take it now, it is worked out again when a page needs it."""

        def keep() -> None:
            if reference.is_optimum and (points := reference.points) is not None:
                self._records.write(lambda db: details.set_optimum(db, self._id, points), True)

        reference.changed.connect(keep)

    def _look_up(self, db: Connection) -> dict[int, tuple[dict[str, Marks], set[str]]]:
        model = self._model
        if finished := games.finished_at(db, self._id):
            model.recorded_on = finished.astimezone().date()
            model.set_recorded(model.game, None)
        elif model.played_here and games.is_known_deal(db, self._setup, self._id):
            model.add_aid(Aid.RETRY)
        return {
            seat: (profiles.marks(db, profile), profiles.earned(db, profile))
            for seat, profile in games.seated_profiles(db, self._setup, self._id).items()
        }

    def _follow(self) -> None:
        if self._progress is None and not self._ended:
            self._progress = self._records.read(self._look_up)
        if self._model.recorded or self._ended:
            return
        self._spot_achievements(announce=not self._model.state.over)  # The finale shows those.
        if self._model.state.over:
            self._record()
        elif not self._seated:
            sit_down = partial(games.sit_down, setup=self._setup, game_id=self._id)
            self._seated = self._records.write(sit_down, quietly=True)

    def _record(self) -> None:
        self._ended = True
        occasion = Occasion.UNCHECKED_END if self._progress is None else Occasion.END
        if self._enter(occasion) and not self._model.recorded:
            self._model.set_awaiting_records()

    def _keep_audience_award(self) -> None:
        if self._model.recorded or self._ended:
            self._enter(Occasion.AUDIENCE_AWARD)

    def _enter(self, occasion: Occasion) -> bool:
        return self._records.enter(Entry(occasion, self._model.saved(), datetime.now(UTC)))

    def _note_entry(self, entry: Entry, honours: dict[int, Honours] | None) -> None:
        if entry.saved.identity == self._id and not self._model.recorded:
            self._model.set_recorded(entry.saved.game, honours)

    def _spot_achievements(self, announce: bool) -> None:
        if self._model.aids:
            return
        for seat, (marks, held) in (self._progress or {}).items():
            play = achievements.Play(self._model.game, seat, self._id)
            for name in achievements.earned(achievements.advanced(marks, play)):
                if name in held or (seat, name) in self._announced:
                    continue
                self._announced.add((seat, name))
                if announce:
                    self.achieved.emit(self._setup.seats[seat].name, name)
