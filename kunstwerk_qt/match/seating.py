"""Who may sit at a table, and who may move."""

from collections.abc import Sequence

from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.errors import IllegalMove, InvalidSetup
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.rules.seats import Level, Seat, check_names
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.rules.state import VINCENT, State


def allows_computers(kind: Kind) -> bool:
    """Watching one at the daily puzzle would give the deal away without marking the game."""
    return kind is not Kind.DAILY


def check_seats(seats: Sequence[Seat], kind: Kind, vincent: bool) -> None:
    """For a table that is being set up. Files and commands may have any that can be played."""
    if vincent:
        check_names([*(seat.name for seat in seats), VINCENT])
    if not allows_computers(kind) and any(seat.computer for seat in seats):
        raise InvalidSetup(InvalidSetup.DAILY_COMPUTER)


def computer_to_act(state: State) -> Level | None:
    return None if state.over or state.vincents_turn else state.setup.seats[state.seat].computer


def objection(state: State, seat: int | None, move: Move) -> IllegalMove | None:
    """Returns why a seat may not make this move now, or None if it may. A watcher has no seat."""
    if seat != state.seat and not state.over:
        return IllegalMove(IllegalMove.OUT_OF_TURN, name=state.player.name)
    return turns.objection(state, move)
