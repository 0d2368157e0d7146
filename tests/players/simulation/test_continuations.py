"""The search's own fast game must be the game of the rules."""

import numpy as np
import pytest

from kunstwerk_qt.players import baseline
from kunstwerk_qt.players.simulation import greedy_play
from kunstwerk_qt.players.simulation.continuations import MOST_ROUNDS, Continuations, Luck
from kunstwerk_qt.players.tables.commission_tables import as_bits
from kunstwerk_qt.players.tables.worth_tables import worth_tables_for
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
    start, worth_tables = game.steps[0].before, worth_tables_for(game.setup)
    tosses = np.zeros((MOST_ROUNDS, 1), int)
    for step in game.steps:
        if isinstance(step.move, VincentTakes):
            tosses[step.before.round] = 2**step.move.position - 1
    box = np.array([[worth_tables.table.index[card.id]] for card in start.box])
    pile = np.array(
        [[worth_tables.commission_tables.index[each.id]] for each in game.setup.commissions[2:]]
    )
    return Continuations(start, worth_tables, Luck(box, tosses, pile))


def assert_equal(continuations, state):
    table = continuations.worth_tables.table

    def cards(indices):
        return [table.cards[index] for index in indices[:, 0]]

    assert cards(continuations.market) == [offer.card for offer in state.market]
    assert list(continuations.piles[:, 0]) == [offer.tokens for offer in state.market]
    assert set(cards(np.argwhere(continuations.unseen[0]))) == set(state.box)
    assert (continuations.seat, continuations.over) == (state.seat, state.over)
    assert continuations.vincents_tokens[0] == state.vincents_tokens
    for seat, (painter, player) in enumerate(
        zip(continuations.painters, state.players, strict=True)
    ):
        assert cards(painter.hand) == list(player.hand)
        assert (painter.tokens[0], painter.points[0]) == (player.tokens, state.points(seat))
        assert painter.holding[0] == table.holding(player.ribbons)
        if commission_tables := continuations.worth_tables.commission_tables:
            lying = [
                commission_tables.index[each.id] for each in commissions.open_commissions(state)
            ]
            assert [painter.commission_state.left[0], painter.commission_state.right[0]] == [
                *lying,
                15,
                15,
            ][:2]
            own = commissions.allowed_backgrounds(state, seat)
            subjects = [as_bits([commissions.subject_of(state.setup, name)]) for name in own]
            assert [bits[0] for bits in painter.commission_state.backgrounds] == subjects


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("variants", COMBINATIONS, ids=in_words)
def test_random_games_take_the_same_course(table, seed, variants):
    game = play_randomly(new_game(seed=seed, variants=variants, **table), seed)
    continuations = futures_of(game)
    for step in game.steps:
        if isinstance(step.move, Paint):
            outcome = continuations.worth_tables.table.outcome_of(step.move)
            own = commissions.allowed_backgrounds(step.before, step.before.seat)
            place = np.array([own.index(step.move.background) if own else 0])
            kept = [card.id not in step.move.cards for card in step.before.player.hand]
            continuations.paint(np.array([outcome]), continuations.painter.hand[kept], place)
        elif not isinstance(step.move, VincentTakes):
            continuations.take(np.array([step.move.position]))
        if not step.after.vincents_turn:
            assert_equal(continuations, step.after)


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("variants", COMBINATIONS, ids=in_words)
def test_greed_is_the_baseline(table, variants):
    game = best_played(variants=variants, **table)
    continuations = futures_of(game)
    while not continuations.over:
        greedy_play.play_turn(continuations)
    assert_equal(continuations, game.state)
    assert game.moves[0] == baseline.choose(game.steps[0].before)
