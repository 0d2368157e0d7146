import pytest

from kunstwerk_qt.rules.draft import Draft
from tests.support import card, new_game, take

CARDS = {name: card(name, "h s - - -") for name in "abcd"}


def draft(text):
    return Draft(tuple(CARDS.get(name) for name in text))


@pytest.mark.parametrize(
    ("before", "name", "layer", "after"),
    [
        ("---", "a", None, "a--"),
        ("a--", "b", None, "ab-"),
        ("-ab", "c", None, "abc"),
        ("a-b", "c", None, "abc"),
        ("---", "a", 2, "--a"),
        ("ab-", "c", 0, "cab"),
        ("ab-", "c", 1, "acb"),
        ("-a-", "b", 1, "-ba"),
        ("abc", "a", 2, "bca"),
        ("abc", "c", 0, "cab"),
        ("abc", "b", 1, "abc"),
        ("abc", "a", None, "bca"),
        ("abc", "d", 1, "adc"),
        ("abc", "d", None, "abd"),
    ],
)
def test_inserting_a_card(before, name, layer, after):
    assert draft(before).with_card(CARDS[name], layer) == draft(after)


def test_only_one_market_card_is_on_trial_and_only_during_the_turn():
    game = new_game()
    first, second = (offer.card for offer in game.state.market[:2])
    trial = Draft().trying(game.state, first).trying(game.state, second)
    assert trial.within(game.state, 0).stack == (second,)
    assert trial.within(take(game, 0).state, 0).stack == ()
    assert trial.within(take(game, 1).state, 0).stack == (second,)


def test_where_two_may_be_on_trial_a_third_replaces_the_one_on_its_layer_or_the_lowest():
    state = new_game().state
    first, second, third = (offer.card for offer in state.market[:3])
    two = Draft().trying(state, second, None, 2).trying(state, first, None, 2)
    assert two.within(state, 0, 2).stack == (second, first)
    assert (two.trials(state), two.on_trial(state)) == ((first, second), first)
    assert two.trying(state, second, None, 2).stack == (first, second)
    assert two.trying(state, third, None, 2).stack == (first, third)
    assert two.trying(state, third, 1, 2).stack == (second, third)
    assert two.within(state, 1, 2).stack == ()
