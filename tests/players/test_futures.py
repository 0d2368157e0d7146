"""The search's own fast game must be the game of the rules."""

import numpy as np
import pytest

from kunstwerk_qt.players import baseline, greed
from kunstwerk_qt.players.futures import MOST_ROUNDS, Futures, Luck
from kunstwerk_qt.players.outlook import outlook_for
from kunstwerk_qt.players.patrons import as_bits
from kunstwerk_qt.rules.moves import Paint, VincentTakes
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.rules.variants import commissions
from tests.support import COMBINATIONS, best_played, in_words, new_game, play_randomly

TABLES = [
    {"players": 2},
    {"players": 5},
    {"players": 1, "vincent": True},
    {"players": 3, "vincent": True},
    {"players": 1, "mode": Mode.PUZZLE},
]


def futures_of(game):
    """One continuation, with the luck that this game had."""
    start, outlook = game.steps[0].before, outlook_for(game.setup)
    tosses = np.zeros((MOST_ROUNDS, 1), int)
    for step in game.steps:
        if isinstance(step.move, VincentTakes):
            tosses[step.before.round] = 2**step.move.position - 1
    box = np.array([[outlook.table.index[card.id]] for card in start.box])
    pile = np.array([[outlook.patrons.index[each.id]] for each in game.setup.commissions[2:]])
    return Futures(start, outlook, Luck(box, tosses, pile))


def assert_equal(futures, state):
    table = futures.outlook.table

    def cards(indices):
        return [table.cards[index] for index in indices[:, 0]]

    assert cards(futures.market) == [offer.card for offer in state.market]
    assert list(futures.piles[:, 0]) == [offer.tokens for offer in state.market]
    assert set(cards(np.argwhere(futures.unseen[0]))) == set(state.box)
    assert (futures.seat, futures.over) == (state.seat, state.over)
    assert futures.vincents_tokens[0] == state.vincents_tokens
    for seat, (painter, player) in enumerate(zip(futures.painters, state.players, strict=True)):
        assert cards(painter.hand) == list(player.hand)
        assert (painter.tokens[0], painter.points[0]) == (player.tokens, state.points(seat))
        assert painter.holding[0] == table.holding(player.ribbons)
        if patrons := futures.outlook.patrons:
            lying = [patrons.index[each.id] for each in commissions.open_commissions(state)]
            assert [painter.demand.left[0], painter.demand.right[0]] == [*lying, 15, 15][:2]
            own = commissions.allowed_backgrounds(state, seat)
            subjects = [as_bits([commissions.subject_of(state.setup, name)]) for name in own]
            assert [bits[0] for bits in painter.demand.backgrounds] == subjects


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("variants", COMBINATIONS, ids=in_words)
def test_random_games_take_the_same_course(table, seed, variants):
    game = play_randomly(new_game(seed=seed, variants=variants, **table), seed)
    futures = futures_of(game)
    for step in game.steps:
        if isinstance(step.move, Paint):
            outcome = futures.outlook.table.outcome_of(step.move)
            own = commissions.allowed_backgrounds(step.before, step.before.seat)
            place = np.array([own.index(step.move.background) if own else 0])
            kept = [card.id not in step.move.cards for card in step.before.player.hand]
            futures.paint(np.array([outcome]), futures.painter.hand[kept], place)
        elif not isinstance(step.move, VincentTakes):
            futures.take(np.array([step.move.position]))
        if not step.after.vincents_turn:
            assert_equal(futures, step.after)


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("variants", COMBINATIONS, ids=in_words)
def test_greed_is_the_baseline(table, variants):
    game = best_played(variants=variants, **table)
    futures = futures_of(game)
    while not futures.over:
        greed.play_turn(futures)
    assert_equal(futures, game.state)
    assert game.moves[0] == baseline.choose(game.steps[0].before)
