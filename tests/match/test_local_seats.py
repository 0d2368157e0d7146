import pytest

from kunstwerk_qt.match.local_seats import LocalSeats
from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.seats import Level
from tests.support import new_game, take, with_computers

MASTER = Level.MASTER


def in_front(seats, game, turns):
    return [seats.in_front(take(game, *[0] * n).state) for n in range(turns)]


def test_the_next_local_players_cards_lie_on_the_table():
    game = with_computers(new_game(4), MASTER, None, MASTER, None)
    assert in_front(LocalSeats.of_all_people(game.setup), game, 5) == [1, 1, 3, 3, 1]
    assert in_front(LocalSeats((3,)), game, 5) == [3] * 5


def test_with_nobody_here_the_acting_players_cards_do():
    game = with_computers(new_game(2), MASTER, MASTER)
    assert in_front(LocalSeats.of_all_people(game.setup), game, 3) == [0, 1, 0]


@pytest.mark.parametrize("first", [MASTER, None], ids=["computer", "person elsewhere"])
def test_nobody_here_can_move_for_a_seat_that_is_played_elsewhere(first):
    game, seats = with_computers(new_game(2), first, None), LocalSeats((1,))
    assert str(seats.objection(game.state, Take(0))) == "One moment: Anna is to move."
    assert seats.are_waiting(game.state) and seats.only_watch(game.state, 0)
    game = take(game, 0)
    assert not seats.have_made(game.steps[0])
    assert not (seats.objection(game.state, Take(0)) or seats.are_waiting(game.state))
