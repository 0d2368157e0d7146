"""People and computers at one screen."""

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


def seat_at_table(state: State) -> int:
    """Whose hand and easel lie in front: those of the next person to act, while there is one."""
    seats = [(state.seat + step) % len(state.players) for step in range(len(state.players))]
    people = [seat for seat in seats if not state.setup.seats[seat].computer]
    painting = [seat for seat in people if not state.players[seat].finished]
    return (painting or people or seats)[0]


def is_watching(state: State, seat: int) -> bool:
    """Whether a person has nothing to do with this seat's cards."""
    return state.players[seat].finished or bool(state.setup.seats[seat].computer)


def objection_to_person(state: State, move: Move) -> IllegalMove | None:
    if computer_to_act(state):
        return IllegalMove(IllegalMove.COMPUTERS_TURN, name=state.player.name)
    return turns.objection(state, move)
