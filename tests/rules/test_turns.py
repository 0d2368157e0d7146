from collections import Counter
from dataclasses import replace

import pytest

from kunstwerk_qt.rules import vincent
from kunstwerk_qt.rules.backgrounds import dealt_backgrounds
from kunstwerk_qt.rules.errors import IllegalMove
from kunstwerk_qt.rules.moves import Paint, Take, VincentTakes
from kunstwerk_qt.rules.setup import Mode
from tests.support import new_game, paint_first_three, play_randomly, take


def test_skipped_cards_get_a_token_each_and_the_row_slides_left():
    game = take(new_game(), 2)
    deck, state = game.setup.deck, game.state
    assert [offer.card for offer in state.market] == [deck[i] for i in (0, 1, 3, 4, 5)]
    assert [offer.tokens for offer in state.market] == [1, 1, 0, 0, 0]
    assert (state.players[0].tokens, state.players[0].hand, state.seat) == (2, (deck[2],), 1)
    assert take(game, 0).state.players[1].tokens == 5


def test_tokens_on_a_card_cannot_pay_for_it():
    game = take(new_game(), 4, 4)
    assert game.state.market[1].tokens == 2
    with pytest.raises(IllegalMove, match="Anna has no tokens, but this card costs 1"):
        take(game, 1)


@pytest.mark.parametrize(
    ("takes", "move", "reason"),
    [
        ([3, 0], Take(3), "Anna has 1 token, but this card costs 3."),
        ([2, 0], Take(3), "Anna has 2 tokens, but this card costs 3."),
        ([], Take(5), "The market has positions 0 to 4, not 5."),
        ([], Take(-1), "The market has positions 0 to 4, not -1."),
        ([0] * 10, Take(0), "Anna already holds five cards and must finish a painting."),
        ([], Paint(("a", "b")), "A painting needs three cards."),
        ([], Paint(("a", "b", "a")), "A painting cannot use a card twice."),
        ([], Paint(("a", "b", "c")), "Anna does not hold the card “a”."),
        ([], VincentTakes(0), "Anna is to move, not Vincent."),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(takes, move, reason):
    game = take(new_game(), *takes)
    with pytest.raises(IllegalMove) as refusal:
        game.play(move)
    assert str(refusal.value) == reason
    assert game == take(new_game(), *takes)


def test_no_move_follows_the_end():
    with pytest.raises(IllegalMove, match="over"):
        take(play_randomly(new_game()), 0)


def test_a_player_with_three_paintings_is_skipped():
    game = new_game()
    while not game.state.players[0].finished:
        enough = 3 if game.state.seat == 0 else 5
        game = paint_first_three(game) if len(game.state.player.hand) >= enough else take(game, 0)
    assert game.state.seat == take(game, 0).state.seat == 1


def test_vincent_pays_collects_and_discards_after_each_round():
    game = take(new_game(vincent=True), 2, 3)
    with pytest.raises(IllegalMove, match="Vincent’s turn"):
        take(game, 0)
    wanted = game.state.market[1].card
    state = game.play(VincentTakes(1)).state
    assert state.vincents_tokens == 4 - 1 + 2
    assert [offer.card for offer in state.discarded] == [wanted]
    assert (state.seat, state.vincents_turn) == (0, False)


def test_vincent_cannot_take_what_he_cannot_pay():
    game = take(take(new_game(1, vincent=True), 0).play(VincentTakes(4)), 0)
    with pytest.raises(IllegalMove, match="Vincent has no tokens"):
        game.play(VincentTakes(1))


def test_vincent_tosses_fair_coins_and_stops_at_the_last_position():
    state = take(new_game(1, vincent=True), 0).state
    rounds = [replace(state, round=number) for number in range(1600)]
    seen = Counter(vincent.next_move(state).position for state in rounds)
    for position, expected in enumerate([100, 400, 600, 400, 100]):
        assert abs(seen[position] - expected) < 4 * expected**0.5
    assert vincent.next_move(replace(state, vincents_tokens=60)).position == 4


@pytest.mark.parametrize("position", range(5))
def test_any_recorded_move_of_vincents_gets_a_toss_that_fits(position):
    toss = vincent.toss_behind(take(new_game(1, vincent=True), 0).state, VincentTakes(position))
    assert (len(toss), sum(toss)) == (4, position)


def test_undo_never_rerolls_vincent():
    game = take(new_game(1, vincent=True), 0).after_vincent()
    assert game.undo().steps == ()
    assert take(game.undo(), 0).after_vincent() == game == game.undo().redo()


def test_in_a_puzzle_skipped_cards_and_their_tokens_leave_the_game():
    game = take(new_game(1, mode=Mode.PUZZLE), 2)
    assert [offer.card for offer in game.state.market] == list(game.setup.deck[3:8])
    assert not any(offer.tokens for offer in game.state.market)
    assert game.state.player.tokens == 2


def test_a_background_used_by_another_player_is_replaced():
    game = take(new_game(), *[0] * 6)
    bens = dealt_backgrounds(game.state, 1)
    state = game.play(Paint(tuple(card.id for card in game.state.player.hand), bens[0])).state
    assert dealt_backgrounds(state, 1) == (*bens[1:], game.setup.backgrounds[6])
    assert dealt_backgrounds(state, 0) == game.setup.backgrounds[:2]
