"""Connects an open game with the records."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from sqlite3 import Connection

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.progress import achievements
from kunstwerk_qt.progress.achievements import Marks
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.errors import InvalidSetup
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage.records import details, games, profiles, sittings
from kunstwerk_qt.storage.records.backlog import BacklogEntry, Occasion
from kunstwerk_qt.storage.records.folding import plain_name
from kunstwerk_qt.storage.records.games import Honours
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.models.bound_match import BoundMatch
from kunstwerk_qt.ui.models.reference_game import ReferenceGame
from kunstwerk_qt.ui.services.records import RecordsService


class Recorder(QObject):
    """Follows a game for the records: notes its deal, spots achievements, and records its end."""

    achieved = Signal(str, str)  # A player's name and an achievement's id.

    def __init__(
        self,
        match: BoundMatch,
        records: RecordsService,
        renamed: Mapping[str, str],
        parent: QObject,
    ) -> None:
        """`renamed` has today's names of those whom a hosted table knows by an earlier one."""
        super().__init__(parent)
        self._match, self._status, self._records = match, match.status, records
        self._id, self._setup = match.saved().identity, match.game.setup
        self._seated = self._ended = False
        self._announced: set[tuple[int, str]] = set()
        self._seat_the_renamed(renamed)
        # It holds each seat's marks and earned achievements, or None until the records are read.
        self._progress = records.read(self._look_up)
        self._spot_achievements(announce=False)
        match.model.advanced.connect(self._follow)
        match.audience.decided.connect(self._keep_audience_award)
        match.titled.connect(self._keep_title)
        records.entered.connect(self._note_entry)
        records.renamed.connect(self._follow_name)
        if match.game.state.over and match.status.played_here and not match.status.recorded:
            self._record()  # It was autosaved at its end, when nothing else could keep it.
        elif self._setup.hosted and match.status.played_here and match.audience.award:
            self._keep_audience_award()  # The others may have decided it meanwhile.

    def keep_optimum(self, reference: ReferenceGame) -> None:
        """Stores a puzzle's optimum in the records once `reference` has found it."""

        def keep() -> None:
            points = reference.points if reference.is_optimum else None
            if points is not None and (self._status.recorded or self._ended):
                self._records.write_soon(lambda db: details.set_optimum(db, self._id, points))

        reference.changed.connect(keep)
        self._status.changed.connect(keep)  # A daily puzzle is solved before it is recorded.

    def _look_up(self, db: Connection) -> dict[int, tuple[dict[str, Marks], set[str]]]:
        if not (finished := games.finished_at(db, self._id)):
            self._note_known_deal(db)
        elif not self._records.awaits_end_of(self._id):
            self._status.recorded_on = finished.astimezone().date()
            self._status.set_recorded(self._match.game, None)
        return {
            seat: (profiles.marks(db, profile), profiles.earned(db, profile))
            for seat, profile in sittings.seated_profiles(db, self._setup, self._id).items()
        }

    def _note_known_deal(self, db: Connection) -> None:
        if self._status.played_here and sittings.is_known_deal(db, self._setup, self._id):
            self._status.add_aid(Aid.RETRY)

    def _follow_name(self, old: str, new: str) -> None:
        """Follows a profile's new name. Before the first move, only that ties a seat to it."""
        local = self._match.model.local_seats.numbers
        seats = (
            replace(seat, name=new) if plain_name(seat.name) == old and number in local else seat
            for number, seat in enumerate(self._setup.seats)
        )
        with suppress(InvalidSetup):  # The profile is deleted, or has taken a computer's name.
            self._setup = replace(self._setup, seats=tuple(seats))

    def _follow(self) -> None:
        if self._progress is None and not self._ended:
            self._progress = self._records.read(self._look_up)
        if self._status.recorded or self._ended:  # It may end again, with new titles.
            for place, painting in self._match.game.state.exhibition.items():
                if painting.title:
                    self._keep_title(place)
            return
        over = self._match.game.state.over
        if over or not self._seated:  # Another window may have shown the deal meanwhile.
            self._records.read(self._note_known_deal, quietly=True)
        self._spot_achievements(announce=not over)  # The finale shows those of the last move.
        if not self._seated:
            self._sit_down()
        if over:
            self._record()

    def _seat_the_renamed(self, renamed: Mapping[str, str]) -> None:
        """Ties these seats to their profiles at once, as the game may arrive at its end."""
        here = {seat: self._setup.names[seat] for seat in self._match.model.local_seats.numbers}
        if today := {seat: renamed[name] for seat, name in here.items() if name in renamed}:
            self._setup = sittings.with_names(self._setup, today)
            self._sit_down()

    def _sit_down(self) -> None:
        self._seated, begun = True, SavedGame(Game(self._setup), game_id=self._id)
        entry = BacklogEntry(Occasion.FIRST_MOVE, begun, datetime.now(UTC))
        self._records.enter(entry, quietly=True)

    def _record(self) -> None:
        self._ended = True
        if self._enter(Occasion.END) and not self._status.recorded:
            self._status.set_awaiting_records()

    def _keep_audience_award(self) -> None:
        if self._status.recorded or self._ended:
            self._enter(Occasion.AUDIENCE_AWARD)

    def _keep_title(self, place: PaintingPlace) -> None:
        if (self._status.recorded or self._ended) and self._match.game.state.over:
            self._enter(Occasion.TITLE, place)

    def _follow_title(self, titled: SavedGame, place: PaintingPlace) -> None:
        """Takes over a title that one of this game's paintings was given in the gallery."""
        painting = titled.game.state.exhibition[place]
        own = self._match.game.state.exhibition.get(place)
        if own and own.is_like(painting):
            self._match.give_title(place, painting.title)

    def _enter(self, occasion: Occasion, titled: PaintingPlace | None = None) -> bool:
        entry = BacklogEntry(occasion, self._match.saved(), datetime.now(UTC), titled)
        return self._records.enter(entry)

    def _note_entry(self, entry: BacklogEntry, honours: dict[int, Honours] | None) -> None:
        if entry.saved.identity != self._id:
            return
        if entry.titled:
            self._follow_title(entry.saved, entry.titled)
        elif entry.occasion is not Occasion.FIRST_MOVE and not self._status.recorded:
            self._status.set_recorded(entry.saved.game, honours)

    def _spot_achievements(self, announce: bool) -> None:
        for seat, (marks, held) in (self._progress or {}).items():
            if self._status.aids_of(seat):
                continue
            play = achievements.Play(self._match.game, seat, self._id)
            for name in achievements.earned(achievements.advanced(marks, play)):
                if name in held or (seat, name) in self._announced:
                    continue
                self._announced.add((seat, name))
                if announce:
                    self.achieved.emit(self._setup.seats[seat].name, name)
