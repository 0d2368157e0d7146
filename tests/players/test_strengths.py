"""The nine steps of an even match."""

from dataclasses import astuple
from itertools import pairwise

import pytest

from kunstwerk_qt.match.view import view_of
from kunstwerk_qt.players import baseline, levels, strengths
from kunstwerk_qt.players.process.questions import ForMove
from kunstwerk_qt.players.process.worker import answer
from kunstwerk_qt.players.shortlist.candidates import Shortlist
from kunstwerk_qt.players.simulation.viewpoint import Viewpoint
from kunstwerk_qt.players.tournament.games import play_deal
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.rules.seats import STRENGTHS, Level
from kunstwerk_qt.storage.saved_game import SavedGame
from tests.support import COMBINATIONS, best_played, in_words, new_game, with_seat


@pytest.mark.parametrize("variants", COMBINATIONS, ids=in_words)
def test_a_weak_step_overlooks_things_but_never_plays_absurdly(variants):
    overlooked = 0
    for seed in range(3):
        game = new_game(seed=seed, variants=variants)
        while not (state := game.state).over:
            move = strengths.choose(game, 1 + state.seat)
            if isinstance(move, Paint):
                points = turns.painting_of(state, move).points
                most = baseline.best_stack(state, state.player.hand)[0]
                assert points > most - 5 or 2 * points >= most
                assert points or not most
                assert len(state.player.hand) == 5 or points >= 3
                overlooked += points < most
            else:
                takes = Shortlist(
                    Viewpoint(game, Level.SKILLED, "attention", False), levels.indifferent
                ).takes()
                assert takes[move.position].guess >= takes[0].guess
            game = game.play(move)
    assert overlooked


def test_each_step_notices_at_least_as_much_as_the_one_below():
    assert list(strengths.ATTENTION) == list(STRENGTHS)
    for lower, higher in pairwise(strengths.ATTENTION.values()):
        *noticed, impatience, foresight = map(
            float.__sub__, *(map(float, astuple(own)) for own in (higher, lower))
        )
        assert min(*noticed, foresight) >= 0 >= impatience and higher != lower


def test_the_last_step_is_the_master_and_a_seats_step_decides_its_move():
    game = best_played().up_to(6)
    assert strengths.choose(game, 9) == levels.choose(game, Level.MASTER)
    positions = [best_played().up_to(count) for count in range(0, 20, 2)]
    seated = (with_seat(own, 0, computer=Level.SKILLED, strength=1) for own in positions)
    moves = [answer(ForMove.of_computer(view_of(SavedGame(own)).game)) for own in seated]
    assert moves == [strengths.choose(own, 1) for own in positions]
    assert moves != [levels.choose(own, Level.SKILLED) for own in positions]


def test_steps_far_apart_win_as_their_order_says():
    deals = [play_deal(new_game(3, seed).setup, ["step7", "step4", "step1"]) for seed in range(6)]
    points = [sum(own.points for deal in deals for own in deal[player]) for player in range(3)]
    assert points[0] > points[1] > points[2]
