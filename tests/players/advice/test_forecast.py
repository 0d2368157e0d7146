from itertools import permutations

import pytest

from kunstwerk_qt.players.advice.forecast import forecast
from kunstwerk_qt.rules.scoring import total_points
from tests.support import card, new_game, take


@pytest.mark.parametrize("tried", [0, 1, 2])
@pytest.mark.parametrize("held", range(6))
def test_it_is_the_best_of_all_stacks_with_the_card_and_at_most_two_from_the_market(held, tried):
    state = take(new_game(seed=held), *[0] * 2 * held).state
    wanted, *trials = (offer.card for offer in state.market[: tried + 1])
    stacks = [
        stack
        for height in (1, 2, 3)
        for stack in permutations((*state.player.hand, *trials, wanted), height)
        if wanted in stack and not (len(trials) == 2 and set(trials) <= set(stack))
    ]
    tallest = [stack for stack in stacks if len(stack) == len(stacks[-1])]
    found = forecast(state, 0, wanted, trials)
    assert found.stack in tallest
    assert found.points == max(total_points(state.appraise(0, stack)) for stack in tallest)
    assert (found.without is None) == (held + tried < 3)


def test_a_card_on_trial_is_counted_only_if_it_adds_points():
    hand = [card(f"own-{n}", "- - - x x") for n in range(4)]
    wanted, useless, useful = (
        card(f"offer-{n}", text) for n, text in enumerate(["s - - - x", "- x - - x", "- s - - x"])
    )
    state = take(new_game(top=[*hand, wanted, useless, useful]), 0, 0, 0, 0).state
    assert forecast(state, 0, wanted, [wanted, useless])[1:] == (0, 0, ())
    assert forecast(state, 0, wanted, [useful])[1:] == (3, 0, (useful,))
