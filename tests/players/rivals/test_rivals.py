"""How far each style shows is measured by tools/benchmark. See docs/development/calibration.md."""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from statistics import fmean

import pytest

from kunstwerk_qt.players import levels
from kunstwerk_qt.players.rivals import remarks, styles
from kunstwerk_qt.players.rivals.remarks import Conversation, Topic
from kunstwerk_qt.players.simulation.viewpoint import Viewpoint
from kunstwerk_qt.players.tournament.games import move_of
from kunstwerk_qt.progress import rivals
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.seats import Level, Rival
from tests.played import proof
from tests.support import BOTH, new_game
from tools.benchmarks.rivals import MEASURES


@cache
def against_the_baseline(rival, seed):
    """Plays a rival at the skilled level, so that the style alone makes the difference."""
    game = new_game(seed=seed, scoring=("style", "hierarchy", "proximity", "movement"))
    while not game.state.over:
        own = not game.state.seat
        game = game.play(
            styles.choose(game, Level.SKILLED, rival) if own else move_of("baseline", game)
        )
    return game


@pytest.mark.parametrize("rival", Rival)
def test_a_style_shows_in_play(rival):
    own, plain = (
        fmean(MEASURES[rival][1](against_the_baseline(who, seed)) for seed in range(6))
        for who in (rival, None)
    )
    assert own < plain if rival is Rival.PIPPA else own > plain


@pytest.mark.parametrize("rival", Rival)
def test_a_rival_makes_only_legal_moves_with_both_variants_and_alone(rival):
    game = new_game(1, vincent=True, variants=BOTH)
    while not game.state.over:
        game = game.play(styles.choose(game, Level.NOVICE, rival)).after_vincent()
    assert len(game.state.exhibition) == 3


def test_a_hint_for_a_rivals_seat_has_no_style():
    plain = new_game()
    seated = Game(
        replace(plain.setup, seats=(rivals.seat_for(Rival.AURELIO, ()), plain.setup.seats[1]))
    )
    assert levels.ranking(Viewpoint(seated, Level.SKILLED)) == levels.ranking(
        Viewpoint(plain, Level.SKILLED)
    )


@pytest.mark.parametrize("stage", [1, 6, 12])
def test_rivals_speak_now_and_then_and_never_repeat_themselves(stage):
    game = proof(stage)
    talk = Conversation(game.setup)
    assert talk.greeting().topic is Topic.GREETING
    said = [(step.before.round, remark) for step in game.steps if (remark := talk.after(step))]
    assert len(said) == len({remark for _, remark in said}) > 0
    assert all(later[0] - own[0] >= remarks.QUIET_ROUNDS for own, later in pairwise(said))
    assert remarks.last_word(game.state).topic is Topic.LOSS


def test_without_a_rival_nobody_speaks():
    game = against_the_baseline(None, 0)
    talk = Conversation(game.setup)
    assert not any([talk.greeting(), *map(talk.after, game.steps), remarks.last_word(game.state)])
