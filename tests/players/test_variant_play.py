"""The computers, and the help for people, with commissions and the mirror."""

from dataclasses import replace
from functools import reduce

import pytest

from kunstwerk_qt.players import arrangement, levels
from kunstwerk_qt.players.advice import hints
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.rules.seats import Level
from tests.support import BOTH, WITH_VARIANTS, best_played, in_words, new_game, play_randomly


@pytest.mark.parametrize("variants", WITH_VARIANTS, ids=in_words)
def test_the_best_arrangement_is_the_best_of_all_legal_paintings(variants):
    for state in (step.before for step in play_randomly(new_game(3, variants=variants)).steps):
        paints = [move for move in turns.legal_moves(state) if isinstance(move, Paint)]
        best = arrangement.best(state, state.seat, state.player.hand, state.player.tokens)
        points = {move: turns.painting_of(state, move).points for move in paints}
        assert best.points == max(points.values(), default=0)
        if paints:
            assert points[best.as_move()] == best.points
            free = [own for move, own in points.items() if not move.mirrored]
            assert best.price == (max(free) < best.points)


@pytest.mark.parametrize("level", Level)
def test_each_level_wins_commissions_and_turns_cards(level):
    paintings = []
    for seed in range(1 if level is Level.MASTER else 3):
        game = new_game(2, seed, variants=BOTH)
        while not game.state.over:
            game = game.play(levels.choose(game, level))
        paintings += game.state.exhibition.values()
    assert any(painting.commission for painting in paintings)
    assert any(painting.mirrored for painting in paintings)


def test_the_order_of_the_pile_stays_hidden():
    game = best_played(variants=BOTH).up_to(8)
    pile = game.setup.commissions
    other = reduce(
        Game.play, game.moves, Game(replace(game.setup, commissions=pile[:2] + pile[:1:-1]))
    )
    assert hints.assess(game, None) == hints.assess(other, None)


def test_a_file_may_have_one_commission_and_any_points():
    setup = new_game(variants=BOTH).setup
    easy = replace(setup.commissions[0], wants=setup.commissions[0].wants[:1], points=999)
    game = Game(replace(setup, commissions=(easy,)))
    while not game.state.over:
        game = game.play(levels.choose(game, Level.SKILLED))
    assert [each for player in game.state.players for each in player.commissions] == [easy]
    for number in (2, 20):
        assessed = hints.assess(game.up_to(number), game.moves[number])
        assert all(0 <= points < 1200 for points in assessed.expected)
