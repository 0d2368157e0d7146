"""The running game. Every change goes through here, and through the rules."""

from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.match.seating import objection_to_person, seat_at_table
from kunstwerk_qt.message import Message
from kunstwerk_qt.progress import career
from kunstwerk_qt.progress.aids import Aid, undo_is_an_aid
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Paint
from kunstwerk_qt.rules.state import PaintingPlace, State
from kunstwerk_qt.storage.saved_game import SavedGame

if TYPE_CHECKING:  # The title screen does without the records.
    from kunstwerk_qt.storage.records.games import Honours


class GameModel(QObject):
    advanced = Signal(object)  # The new Steps: a player's, and perhaps Vincent's.
    rewound = Signal(object)  # The person's Step that was undone.
    draft_changed = Signal()
    refused = Signal(object)  # The Message of an illegal move.
    audience_decided = Signal()
    changed = Signal()  # After anything that is worth saving.

    def __init__(self, saved: SavedGame, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._game = saved.game.after_vincent()
        self._drafts = list(saved.drafts or (Draft() for _ in saved.game.setup.seats))
        self._award_place = saved.audience_award
        self._awarded = (
            self.state.exhibition.get(saved.audience_award) if saved.audience_award else None
        )
        self._game_id, self._unknown_fields = saved.game_id, saved.unknown_fields
        self.aids = saved.aids
        self.played_here = not self.state.over  # Or else it was opened only to be looked at.
        self.recorded = False
        self.recorded_on: date | None = None  # Known only for a game that ended earlier.
        self.awaiting_records = False  # Its end is kept until the records can take it.
        self._honoured: tuple[tuple[Move, ...], dict[int, Honours] | None] = ((), None)
        self._tidy_drafts()

    @property
    def game(self) -> Game:
        return self._game

    @property
    def state(self) -> State:
        return self._game.state

    @property
    def seat(self) -> int:
        """Whose hand and easel are on the table."""
        return seat_at_table(self.state)

    @property
    def draft(self) -> Draft:
        return self._drafts[self.seat]

    @property
    def audience_award(self) -> PaintingPlace | None:
        """It outlasts an undo, if the same painting is finished again."""
        place = self._award_place
        still_there = place and self.state.over and self.state.exhibition[place] == self._awarded
        return place if still_there else None

    @property
    def honours(self) -> "dict[int, Honours] | None":
        """By seat, if the game stands at the ending that this table has recorded."""
        moves, honours = self._honoured
        return honours if moves == self._game.moves else None

    @property
    def ranked(self) -> bool:
        """Whether it can still set best scores and achievements."""
        return not (self.aids or self.recorded or self.awaiting_records)

    @property
    def can_earn_stars(self) -> bool:
        ended = self.recorded or self.awaiting_records
        return bool(self._game.setup.stage and not (ended or career.forfeits(self.aids)))

    @property
    def kept_by_records(self) -> bool:
        return self.state.over and (self.recorded or self.awaiting_records)

    def draft_of(self, seat: int) -> Draft:
        return self._drafts[seat]

    def saved(self) -> SavedGame:
        drafts = () if self.state.over else tuple(self._drafts)
        award, notes = self.audience_award, self._unknown_fields
        return SavedGame(self._game, drafts, award, self.aids, self._game_id, notes)

    def objection(self, move: Move) -> Message | None:
        """Why a person may not make this move now."""
        error = objection_to_person(self.state, move)
        return error.message if error else None

    def play(self, move: Move) -> None:
        """For a person."""
        if objection := self.objection(move):
            self.refused.emit(objection)
        else:
            self._advance(self._game.play(move).after_vincent())

    def play_for_computer(self, move: Move) -> None:
        """Repeating a move that was undone keeps the later ones for redo."""
        repeated = self._game.undone[:1] == (move,)
        self._advance(self._game.redo() if repeated else self._game.play(move).after_vincent())

    def redo(self) -> None:
        if self._game.undone:
            self._advance(self._game.redo())

    def undo(self) -> None:
        """An undone painting goes back onto the easel."""
        if not self._game.can_undo:
            return
        if undo_is_an_aid(self._game):
            self.aids |= {Aid.UNDO}
        later, self._game, self.played_here = self._game, self._game.undo(), True
        step = later.steps[len(self._game.steps)]
        if isinstance(step.move, Paint):
            painting = step.after.players[step.before.seat].paintings[-1]
            self._drafts[step.before.seat] = Draft.showing(painting.stack, painting.background)
        self._tidy_drafts()
        self.rewound.emit(step)
        self.changed.emit()

    def set_draft(self, draft: Draft) -> None:
        self._drafts[self.seat] = draft.within(self.state, self.seat)
        self.draft_changed.emit()

    def choose_background(self, background: str) -> None:
        self.set_draft(replace(self.draft, background=background))

    def give_audience_award(self, place: PaintingPlace | None) -> None:
        self._award_place, self._awarded = place, self.state.exhibition[place] if place else None
        self.audience_decided.emit()
        self.changed.emit()

    def add_aid(self, aid: Aid) -> None:
        self.aids |= {aid}
        self.changed.emit()

    def set_recorded(self, ending: Game, honours: "dict[int, Honours] | None") -> None:
        self.recorded, self.awaiting_records, self._honoured = True, False, (ending.moves, honours)
        self.changed.emit()

    def set_awaiting_records(self) -> None:
        self.awaiting_records = True
        self.changed.emit()

    def _advance(self, game: Game) -> None:
        steps, self._game = game.steps[len(self._game.steps) :], game
        self._tidy_drafts()
        self.advanced.emit(steps)
        self.changed.emit()

    def _tidy_drafts(self) -> None:
        """Only the easel in front may hold market cards."""
        state, in_front = self.state, self.seat
        self._drafts = [
            (draft if seat == in_front else draft.without_trials(state)).within(state, seat)
            for seat, draft in enumerate(self._drafts)
        ]
