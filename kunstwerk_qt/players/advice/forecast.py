"""What a market card would be worth in the best arrangement, before it is taken."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from kunstwerk_qt.players import arrangement
from kunstwerk_qt.players.baseline import best_stack
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.draft import MOST_ON_TRIAL
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, State
from kunstwerk_qt.rules.variants import mirror


class Forecast(NamedTuple):
    """The best stack with a card and its points, beside the best that is possible without it."""

    stack: tuple[Card, ...]  # It is short while there are too few cards for a painting.
    points: int
    without: int | None  # The best without the card, if the others make a painting.
    also_needed: tuple[Card, ...]  # Other market cards in the stack.


def forecast(state: State, seat: int, card: Card, trials: Sequence[Card] = ()) -> Forecast:
    """Finds the best stack that holds the card, from the hand and the cards on trial.

    Of equal stacks, it is one that needs the fewest market cards.
    """
    player = state.players[seat]
    tried = [own for own in trials if own != card]
    others = (*player.hand, *tried)
    height = min(CARDS_PER_PAINTING, len(player.hand) + min(len(tried) + 1, MOST_ON_TRIAL))

    def also_needed(stack: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(own for own in map(mirror.upright, stack) if own in tried)

    stacks = (
        (*rest[:layer], card, *rest[layer:])
        for rest in permutations(others, height - 1)
        if len(also_needed(rest)) < MOST_ON_TRIAL
        for layer in range(height)
    )
    found = arrangement.each(state, seat, stacks, _tokens_after_taking(state, seat, card))
    best = max(found, key=lambda own: (own.points, -len(also_needed(own.stack))))
    without = best_stack(state, others, seat)[0] if len(others) >= CARDS_PER_PAINTING else None
    return Forecast(best.stack, best.points, without, also_needed(best.stack))


def _tokens_after_taking(state: State, seat: int, card: Card) -> int:
    """Returns a seat's tokens after taking the card, which decide whether one can be turned."""
    tokens, position = state.players[seat].tokens, state.position_of(card)
    if position is None:
        return tokens
    return max(0, tokens - position) + state.market[position].tokens
