from statistics import mean

from kunstwerk_qt.players import baseline
from kunstwerk_qt.rules.moves import Paint, Take
from tests.support import best_played, new_game, take


def test_with_no_stack_in_sight_it_goes_for_tokens_and_else_to_the_left():
    assert baseline.choose(new_game().state) == Take(0)
    assert baseline.choose(take(new_game(5), 3, 3, 3, 0).state) == Take(0)


def test_it_paints_only_from_a_full_hand():
    steps = [step for step in best_played().steps if isinstance(step.move, Paint)]
    assert [len(step.before.player.hand) for step in steps] == [5] * 6


def test_it_averages_about_34_points_with_vincent():
    games = (best_played(1, seed, scoring=(None,) * 4, vincent=True) for seed in range(30))
    assert 31 < mean(game.state.points(0) for game in games) < 37
