"""What a market card would be worth in the best arrangement, before it is taken."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from kunstwerk_qt.players.baseline import best_stack, points_for
from kunstwerk_qt.rules.cards import Card, visible_face
from kunstwerk_qt.rules.draft import MOST_ON_TRIAL
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, State


class Forecast(NamedTuple):
    stack: tuple[Card, ...]  # It is short while there are too few cards for a painting.
    points: int
    without: int | None  # The best without the card, if the others make a painting.
    also_needed: tuple[Card, ...]  # Other market cards in the stack.


def forecast(state: State, seat: int, card: Card, trials: Sequence[Card] = ()) -> Forecast:
    """The best stack that holds the card, from the hand and the cards on trial.

    Of equal stacks, it is one that needs the fewest market cards.
    """
    player = state.players[seat]
    tried = [own for own in trials if own != card]
    others = (*player.hand, *tried)
    height = min(CARDS_PER_PAINTING, len(player.hand) + min(len(tried) + 1, MOST_ON_TRIAL))

    def also_needed(stack: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(own for own in stack if own in tried)

    def points(stack: tuple[Card, ...]) -> int:
        return points_for(visible_face(stack), state.setup.scoring, player.ribbons)

    stacks = (
        (*rest[:layer], card, *rest[layer:])
        for rest in permutations(others, height - 1)
        if len(also_needed(rest)) < MOST_ON_TRIAL
        for layer in range(height)
    )
    best = max(stacks, key=lambda stack: (points(stack), -len(also_needed(stack))))
    without = best_stack(state, others, seat)[0] if len(others) >= CARDS_PER_PAINTING else None
    return Forecast(best, points(best), without, also_needed(best))
