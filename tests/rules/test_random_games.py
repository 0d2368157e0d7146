import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kunstwerk_qt.rules import outcome
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.storage.game_file import SavedGame, from_bytes, to_bytes
from tests.support import new_game, play_randomly

TABLES = [
    *({"players": count} for count in (2, 3, 4, 5)),
    *({"players": count, "vincent": True} for count in (1, 2, 3)),
    {"players": 1, "mode": Mode.PUZZLE},
]


def cards_in(state):
    yield from state.box
    yield from (offer.card for offer in (*state.market, *state.discarded))
    for player in state.players:
        yield from player.hand
        for painting in player.paintings:
            yield from painting.stack


def tokens_in(state):
    holders = (*state.players, *state.market, *state.discarded)
    assert all(holder.tokens >= 0 for holder in holders)
    return state.vincents_tokens + sum(holder.tokens for holder in holders)


@pytest.mark.parametrize("table", TABLES, ids=str)
@settings(max_examples=12)
@given(seed=st.integers(0, 2**53 - 1), fields=st.integers(2, 4), back=st.integers(0, 12))
def test_random_games_keep_every_invariant(table, seed, fields, back):
    game = play_randomly(new_game(seed=seed, scoring=(None,) * fields, **table), seed)
    assert game.state.over
    assert outcome.winners(game.state)
    for step in game.steps:
        state = step.after
        assert sorted(card.id for card in cards_in(state)) == sorted(c.id for c in game.setup.deck)
        assert tokens_in(state) == 4 * (len(state.players) + game.setup.vincent)
        assert len(state.market) == 5
        for seat, player in enumerate(state.players):
            assert len(player.hand) <= 5
            assert state.points(seat) == sum(painting.points for painting in player.paintings)

    earlier = game
    for _ in range(back):
        earlier = earlier.undo()
        assert earlier.state == game.steps[len(earlier.steps)].before
        assert not earlier.state.vincents_turn
    loaded = from_bytes(to_bytes(SavedGame(earlier))).game
    assert loaded == earlier
    for _ in range(back):
        loaded = loaded.redo()
    assert loaded == game
