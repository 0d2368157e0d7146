"""Who may sit at a table, and who may move."""

from collections.abc import Sequence

from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.errors import IllegalMove, InvalidSetup
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.rules.seats import Level, Seat, check_names
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.rules.state import VINCENT, State

COMPUTER_NAMES = ("Berthe", "Frida", "Henri", "Paula", "Wassily")


def allows_computers(kind: Kind) -> bool:
    """Whether the computer may take a seat in this kind of game.

    Watching it at the daily puzzle would give the deal away without making the game unranked.
    """
    return kind is not Kind.DAILY


def check_seats(seats: Sequence[Seat], kind: Kind, vincent: bool) -> None:
    """Raises InvalidSetup for seats that a table may not be set up with.

    Files and commands are freer: they may have any seats that can be played.
    """
    if vincent:
        check_names([*(seat.name for seat in seats), VINCENT])
    if not allows_computers(kind) and any(seat.computer for seat in seats):
        raise InvalidSetup(InvalidSetup.DAILY_COMPUTER)


def computer_to_act(state: State) -> Level | None:
    """Returns the level of the computer whose turn it is, or None if it is no computer's."""
    return None if state.over or state.vincents_turn else state.setup.seats[state.seat].computer


def objection(state: State, seat: int | None, move: Move) -> IllegalMove | None:
    """Returns why a seat may not make this move now, or None if it may. A watcher has no seat."""
    if seat != state.seat and not state.over:
        return IllegalMove(IllegalMove.OUT_OF_TURN, name=state.player.name)
    return turns.objection(state, move)
