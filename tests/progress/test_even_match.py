import random
from statistics import fmean

import pytest

from kunstwerk_qt.progress import even_match
from kunstwerk_qt.progress.even_match import Bout, form, strength_for
from kunstwerk_qt.rules.seats import Level
from tests.support import best_played, with_seat


def played_on(strength, games, chance):
    """A step is worth 3.6 points, and a game's margin varies by 8."""
    bouts = []
    for _ in range(games):
        step = strength_for([form(bouts)])
        margin = round(chance.gauss(3.6 * (strength - step), 8))
        bouts.append(Bout(step, margin or chance.choice([-1, 1])))
    return bouts


@pytest.mark.parametrize("strength", [1, 2.5, 4, 5.5, 7, 9])
def test_a_player_of_fixed_strength_settles_at_even_odds_within_ten_games(strength):
    chance = random.Random(1)
    careers = [played_on(strength, 15, chance) for _ in range(200)]
    assert 0.4 <= fmean(bout.margin > 0 for own in careers for bout in own[9:]) <= 0.6


def test_a_win_never_lowers_the_step_and_a_loss_never_raises_it():
    chance = random.Random(2)
    bouts = [Bout(chance.randint(1, 9), chance.randint(-40, 40)) for _ in range(300)]
    for count, bout in enumerate(bouts):
        before, after = form(bouts[:count]), form(bouts[: count + 1])
        assert (after - before) * bout.margin >= 0
        assert 1 <= strength_for([after]) <= 9


def test_a_table_of_several_people_gets_their_mean():
    assert (strength_for([2, 6.4]), strength_for([])) == (4, even_match.FIRST_STRENGTH)


def test_a_bout_is_against_the_matched_computer_alone():
    game = best_played(3)
    assert even_match.bout_of(game.state, 0) is None
    state = with_seat(game, 2, computer=Level.NOVICE, strength=3).state
    assert even_match.bout_of(state, 0) == (3, state.points(0) - state.points(2))
