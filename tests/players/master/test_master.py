"""The master's own parts. Its strength is measured by tools/benchmark."""

import numpy as np
import pytest

from kunstwerk_qt.players import levels
from kunstwerk_qt.players.master import networks
from kunstwerk_qt.players.master.turns import Guess, Turn, in_hindsight
from kunstwerk_qt.players.simulation.viewpoint import Viewpoint
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.moves import Paint, Take
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import Mode
from tests.players.simulation.test_continuations import TABLES
from tests.support import BOTH, best_played, card, in_words, new_game, play_randomly, take

SHAPES = [card("a", "ss s - - -"), card("b", "- - ss s -"), card("c", "- - - ss s")]
TONES = [card(f"tone-{n}", "t t - - -") for n in range(12)]


def positions(game):
    return [game.up_to(n) for n, step in enumerate(game.steps) if not step.before.vincents_turn]


def hastily(game, seats):
    """Plays so that these seats paint as soon as they can, and the others as late."""
    while not game.state.over:
        legal, hasty = list(turns.legal_moves(game.state)), game.state.seat in seats
        wanted = (move for move in legal if isinstance(move, Paint if hasty else Take))
        game = game.play(next(wanted, legal[0])).after_vincent()
    return game


@pytest.mark.parametrize("table", [*TABLES, {"players": 2, "vincent": True}])
@pytest.mark.parametrize("variants", [frozenset(), BOTH], ids=in_words)
def test_every_stage_that_a_game_can_reach_has_a_network_with_a_sane_guess(table, variants):
    fresh = new_game(variants=variants, **table)
    games = play_randomly(fresh), hastily(fresh, {0}), hastily(fresh, {1, 2, 3, 4})
    for position in (each for game in games for each in positions(game)):
        viewpoint = Viewpoint(position, Level.MASTER)
        continuations = viewpoint.after(None, viewpoint.luck(2))
        for options in Turn(continuations, networks.trained).kinds:
            held = np.array([position.state.points(seat) for seat in options.seats])
            to_come = options.of(options.scores, options.best) - held[:, None]
            assert (to_come > -8).all() and (to_come < 80).all()


def test_the_networks_alone_take_what_the_rival_needs():
    top = [TONES[0], SHAPES[0], TONES[1], SHAPES[1], TONES[2], SHAPES[2], *TONES[3:]]
    viewpoint = Viewpoint(
        take(new_game(top=top, scoring=("repetition", "emphasis")), 0, 0, 0, 0), Level.MASTER
    )
    (takes,) = Turn(viewpoint.after(None, viewpoint.luck(1)), networks.trained).kinds
    own, rivals = takes.scores[..., 0]
    assert takes.best[0] == rivals.argmin() == 1
    assert own.max() > 0


def test_in_hindsight_a_turn_counts_the_later_ones_by_its_farsight():
    def guess(played, best):
        return Guess([0], np.array([[played]]), np.array([[best]]))

    guesses, scores = [guess(30, 31), guess(34, 34)], np.array([[38.0], [np.nan]])
    worths = in_hindsight(guesses, scores, farsight=0.5)
    assert [own.item() for own in worths] == [36, 38]
    assert scores[0, 0] == 31 + (36 - 30) / 2
    unfinished = np.array([[np.nan]])
    in_hindsight(guesses, unfinished, farsight=0.5)
    assert unfinished[0, 0] == 31 + (34 - 30) / 2


def counted_as_greedy(game):
    viewpoint = Viewpoint(game, Level.MASTER)
    return [painter.greedy for painter in viewpoint.after(None, viewpoint.luck(1)).painters]


def test_a_rival_counts_as_greedy_only_after_three_such_takes():
    game = best_played(2)
    assert counted_as_greedy(game.up_to(4)) == [False, False]
    assert counted_as_greedy(game.up_to(6)) == [False, True]


def test_with_variants_a_rival_counts_as_greedy_until_a_take_is_not():
    game = new_game(2, variants=BOTH)
    assert counted_as_greedy(game) == [False, True]
    assert counted_as_greedy(take(game, 0, 4)) == [False, False]


def test_a_ranking_holds_each_legal_take_and_begins_with_the_choice():
    game = best_played(1, mode=Mode.PUZZLE).up_to(1)
    ranking = levels.ranking(Viewpoint(game, Level.MASTER))
    assert ranking[0] == levels.choose(game, Level.MASTER)
    assert sorted(ranking, key=lambda move: move.position) == list(turns.legal_moves(game.state))
