import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kunstwerk_qt.rules import outcome
from kunstwerk_qt.rules.backgrounds import own_backgrounds
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.rules.variants import commissions
from kunstwerk_qt.storage.game_file import from_bytes, to_bytes
from kunstwerk_qt.storage.saved_game import SavedGame
from tests.support import COMBINATIONS, in_words, new_game, play_randomly, with_seat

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
    turned = sum(painting.mirrored is not None for painting in state.exhibition.values())
    gone = turned if state.setup.mode is Mode.PUZZLE else 0
    return state.vincents_tokens + gone + sum(holder.tokens for holder in holders)


def assert_commissions_add_up(state):
    won = [each for player in state.players for each in player.commissions]
    assert sorted(each.id for each in (*won, *commissions.remaining(state))) == sorted(
        each.id for each in state.setup.commissions
    )
    for seat, player in enumerate(state.players if state.setup.commissions else ()):
        used = {painting.background for painting in player.paintings}
        assert len(used & set(own_backgrounds(state.setup, seat))) == len(player.paintings)


@pytest.mark.parametrize("table", TABLES, ids=str)
@pytest.mark.parametrize("variants", COMBINATIONS, ids=in_words)
@settings(max_examples=12)
@given(
    seed=st.integers(0, 2**53 - 1),
    fields=st.integers(2, 4),
    back=st.integers(0, 12),
    head_start=st.sampled_from([0, 5, 20]),
)
def test_random_games_keep_every_invariant(table, variants, seed, fields, back, head_start):
    start = new_game(seed=seed, scoring=(None,) * fields, variants=variants, **table)
    game = play_randomly(with_seat(start, 0, head_start=head_start), seed)
    game = game.with_title(PaintingPlace(0, seed % 3), "Mine" if back % 2 else None)
    assert game.state.over
    assert outcome.winners(game.state)
    for step in game.steps:
        state = step.after
        assert sorted(card.id for card in cards_in(state)) == sorted(c.id for c in game.setup.deck)
        assert tokens_in(state) == 4 * (len(state.players) + game.setup.vincent)
        assert len(state.market) == 5
        assert_commissions_add_up(state)
        for seat, player in enumerate(state.players):
            assert len(player.hand) <= 5
            earned = sum(painting.points for painting in player.paintings)
            assert state.points(seat) == earned + head_start * (seat == 0)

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
