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


def test_a_card_on_trial_stays_if_it_is_bought_and_leaves_if_another_player_buys_it():
    game = new_game()
    first, second = (offer.card for offer in game.state.market[:2])
    trial = Draft().trying(game.state, first, None).trying(game.state, second, None)
    assert trial.within(game.state, 0).stack == (first, second)
    assert trial.within(take(game, 1, 0).state, 0).stack == (second,)
    assert trial.without_trials(take(game, 0).state).stack == (first,)


def test_a_third_card_on_trial_replaces_the_one_on_its_layer_or_the_lowest():
    state = new_game().state
    first, second, third = (offer.card for offer in state.market[:3])
    two = Draft().trying(state, second, None).trying(state, first, None)
    assert two.within(state, 0).stack == (second, first)
    assert (two.trials(state), two.on_trial(state)) == ((first, second), first)
    assert two.trying(state, second, None).stack == (first, second)
    assert two.trying(state, third, None).stack == (first, third)
    assert two.trying(state, third, 1).stack == (second, third)
