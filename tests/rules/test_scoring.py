from dataclasses import replace

import pytest

from kunstwerk_qt.rules import outcome, solo
from kunstwerk_qt.rules.cards import visible_face
from kunstwerk_qt.rules.conditions import CONDITIONS
from kunstwerk_qt.rules.scoring import ScoringCard, appraise, points_by_colour
from tests.support import FIRST_GAME, card, face, new_game, play_randomly

SCORING = tuple(map(ScoringCard.standard, FIRST_GAME))


def test_the_point_tables():
    assert {name: condition.points for name, condition in CONDITIONS.items()} == {
        "composition": (1, 3, 9),
        "consistency": (3, 6, 10),
        "emphasis": (1, 4, 11),
        "hierarchy": (4, 9, 15),
        "movement": (3, 7, 12),
        "proportion": (2, 5, 10),
        "proximity": (2, 5, 8, 12),
        "repetition": (3, 7, 11, 16),
        "space": (2, 4, 7, 11),
        "style": (4, 10, 18),
        "symmetry": (1, 3, 6, 11),
        "uniformity": (10, 22, 36),
        "variety": (4, 8, 13),
    }


def test_an_upper_swatch_hides_all_symbols_below():
    stack = [card("low", "hh t - - -"), card("high", "S - - - x")]
    assert visible_face(stack) == face("S t - - x")


def test_ribbons_beyond_the_table_are_not_awarded():
    repetition = appraise(face("ss ss ss - -"), SCORING, (0, 3, 0, 0, 0))[1]
    assert (repetition.ribbons, repetition.points, repetition.forfeited) == (1, 5, 2)
    assert not repetition.at_maximum
    repetition = appraise(face("ss - - - -"), SCORING, (0, 4, 0, 0, 0))[1]
    assert (repetition.ribbons, repetition.points, repetition.at_maximum) == (0, 0, True)


def test_grey_ribbons_have_no_cap():
    grey = appraise(face("H H hh hh h"), SCORING, (0, 0, 0, 0, 30))[-1]
    assert (grey.ribbons, grey.points) == (10, 20)


def test_points_come_from_the_table_and_two_for_each_grey_ribbon():
    assert points_by_colour(SCORING, (2, 0, 3, 1, 4)) == (8, 0, 11, 1, 8)


def finished(*grey_and_tokens, **options):
    state = play_randomly(new_game(len(grey_and_tokens), **options)).state
    players = tuple(
        replace(player, ribbons=(0,) * len(state.setup.scoring) + (grey,), tokens=tokens)
        for player, (grey, tokens) in zip(state.players, grey_and_tokens, strict=True)
    )
    return replace(state, players=players)


@pytest.mark.parametrize(
    ("players", "winners"),
    [
        ([(5, 0), (4, 9), (1, 9)], (0,)),
        ([(5, 1), (5, 2), (1, 9)], (1,)),
        ([(5, 2), (1, 9), (5, 2)], (0, 2)),
    ],
)
def test_ties_go_to_tokens_and_then_are_shared(players, winners):
    assert outcome.winners(finished(*players)) == winners


@pytest.mark.parametrize(
    ("points", "rating"),
    [
        *[(0, "doodler"), (24, "doodler"), (25, "student"), (29, "student"), (30, "talent")],
        *[(34, "talent"), (35, "artist"), (39, "artist"), (40, "master"), (44, "master")],
        (45, "genius"),
    ],
)
def test_the_rating_table(points, rating):
    state = finished((0, 0), vincent=True)
    player = replace(state.player, ribbons=(0, 0, points % 2, 0, points // 2))
    assert solo.rating(replace(state, players=(player,))) == rating


def test_only_solo_games_with_four_scoring_cards_are_rated():
    assert solo.rating(finished((20, 0), (1, 0))) is None
    assert solo.rating(finished((20, 0), vincent=True, scoring=FIRST_GAME[:3])) is None
    assert solo.rating(new_game(1, vincent=True).state) is None
