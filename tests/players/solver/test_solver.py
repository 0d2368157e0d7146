from dataclasses import replace
from functools import reduce

import pytest

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.players.solver.puzzle import solve
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.rules.setup import Mode
from tests.players.solver.plain_solver import best_by_the_rules, best_score
from tests.support import BOTH, WITH_VARIANTS, best_played, in_words, new_game, play_randomly, take


def puzzle(seed, cards=4, **plan):
    return new_game(1, seed, (None,) * cards, mode=Mode.PUZZLE, **plan)


def assert_reaches(game, points):
    solution = solve(game.state)
    end = reduce(Game.play, solution.moves, game).state
    assert (solution.points, end.points(0), end.over) == (points, points, True)


@pytest.mark.parametrize(("seed", "cards"), [(1, 4), (2, 3), (3, 2)])
def test_a_whole_deal_equals_the_plain_search(seed, cards):
    game = puzzle(seed, cards)
    assert_reaches(game, best_score(game.state))


@pytest.mark.parametrize("seed", range(24))
def test_any_position_equals_the_plain_search_that_may_paint_early(seed):
    game = play_randomly(puzzle(seed), seed, moves=2 + seed % 12)
    assert_reaches(game, best_score(game.state, paints_early=True))


@pytest.mark.parametrize("seed", range(3))
def test_the_last_painting_equals_a_search_through_the_rules(seed):
    game = best_played(1, seed, mode=Mode.PUZZLE).up_to(10)
    assert_reaches(game, best_by_the_rules(game.state))


@pytest.mark.parametrize("points", [(9, 0, 4), (999, 998, 0, 5, 999, 1), (0,)])
def test_tables_from_a_file_may_fall_and_be_of_any_length(points):
    setup = puzzle(5).setup
    scoring = tuple(ScoringCard(card, points) for card in ("repetition", "space", "symmetry"))
    game = play_randomly(Game(replace(setup, scoring=scoring)), 1, moves=2)
    assert_reaches(game, best_score(game.state, paints_early=True))


@pytest.mark.parametrize("variants", WITH_VARIANTS, ids=in_words)
@pytest.mark.parametrize("seed", range(8))
def test_with_variants_any_position_equals_the_plain_search(seed, variants):
    game = play_randomly(puzzle(seed, variants=variants), seed, moves=3 + seed)
    assert_reaches(game, best_score(game.state, paints_early=True))


@pytest.mark.parametrize("variants", WITH_VARIANTS, ids=in_words)
def test_with_variants_the_last_painting_equals_a_search_through_the_rules(variants):
    game = best_played(1, 1, mode=Mode.PUZZLE, variants=variants).up_to(11)
    assert_reaches(game, best_by_the_rules(game.state))


def test_a_file_may_have_few_commissions_of_which_the_left_one_pays_less():
    setup = puzzle(2, variants=BOTH).setup
    first, second = setup.commissions[:2]
    pile = replace(first, wants=first.wants[:1], points=1), replace(second, points=999)
    game = take(Game(replace(setup, commissions=pile)), 1, 0, 2)
    assert_reaches(game, best_score(game.state, paints_early=True))


def test_a_finished_puzzle_has_nothing_left_to_play():
    state = best_played(1, mode=Mode.PUZZLE).state
    assert (solve(state).points, solve(state).moves) == (state.points(0), ())


def test_only_a_puzzle_is_solved():
    with pytest.raises(KunstwerkError, match="Only a Solo Puzzle"):
        solve(new_game(1, vincent=True).state)
