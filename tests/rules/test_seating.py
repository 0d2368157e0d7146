from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.seating import objection_to_person, seat_at_table
from kunstwerk_qt.rules.setup import Level
from tests.support import best_played, new_game, take, with_computers

MASTER = Level.MASTER


def test_the_next_persons_cards_lie_on_the_table():
    game = with_computers(new_game(4), MASTER, None, MASTER, None)
    assert [seat_at_table(take(game, *[0] * n).state) for n in range(5)] == [1, 1, 3, 3, 1]


def test_with_no_person_the_acting_computers_cards_do():
    game = with_computers(new_game(2), MASTER, MASTER)
    assert [seat_at_table(take(game, *[0] * n).state) for n in range(3)] == [0, 1, 0]


def test_a_person_cannot_move_for_a_computer():
    game = with_computers(new_game(2), MASTER, None)
    assert str(objection_to_person(game.state, Take(0))) == "One moment: Anna is to move."
    assert objection_to_person(take(game, 0).state, Take(0)) is None


def test_undo_goes_back_to_a_persons_move_and_never_before_the_first():
    game = with_computers(best_played(3, vincent=True).up_to(9), MASTER, None, MASTER)
    assert game.undo().moves == game.moves[:5]
    assert game.undo().undone == game.moves[5:]
    first = game.undo().undo()
    assert (first.moves, first.can_undo, first.undo()) == (game.moves[:1], False, first)
