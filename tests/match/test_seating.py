import pytest

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.match.seating import check_seats
from kunstwerk_qt.rules.dealing import Plan, deal
from kunstwerk_qt.rules.errors import InvalidSetup
from kunstwerk_qt.rules.seats import Level, Seat
from kunstwerk_qt.rules.setup import Kind
from tests.support import best_played, with_computers

MASTER = Level.MASTER


def test_undo_goes_back_to_a_persons_move_and_never_before_the_first():
    game = with_computers(best_played(3, vincent=True).up_to(9), MASTER, None, MASTER)
    assert game.undo().moves == game.moves[:5]
    assert game.undo().undone == game.moves[5:]
    first = game.undo().undo()
    assert (first.moves, first.can_undo, first.undo()) == (game.moves[:1], False, first)


@pytest.mark.parametrize(
    ("seat", "kind", "vincent", "reason"),
    [
        (Seat("Vincent"), Kind.VINCENT, True, "Two players are called “Vincent”"),
        (Seat("Frida", Level.MASTER), Kind.DAILY, False, "for people only"),
    ],
)
def test_a_new_table_is_refused_what_a_file_or_a_command_may_have(seat, kind, vincent, reason):
    with pytest.raises(InvalidSetup, match=reason):
        check_seats([seat], kind, vincent)
    check_seats([seat], Kind.PUZZLE, vincent=False)
    assert deal(Plan((seat,), mode=kind.mode, vincent=vincent), components(), 1).seats == (seat,)
