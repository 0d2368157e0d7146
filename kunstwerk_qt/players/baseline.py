"""The yardstick player: greedy, quick and free of chance."""

from collections.abc import Sequence
from itertools import permutations

from kunstwerk_qt.players import arrangement
from kunstwerk_qt.players.arrangement import Arrangement
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Take
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, HAND_LIMIT, MARKET_SIZE, State

# After the last take, tokens only break ties.
LAST_TAKE_TOKEN_WORTH = 0.01


def choose(state: State) -> Move:
    """Paints only from a full hand. Otherwise takes the card with most points and tokens in it."""
    player = state.player
    left = PAINTINGS_PER_PLAYER - len(player.paintings)

    def net(found: Arrangement) -> float:
        return found.points - price_of_turning(left) * found.price

    def best_from(cards: Sequence[Card], tokens: int) -> Arrangement:
        found = arrangement.each(state, state.seat, permutations(cards, CARDS_PER_PAINTING), tokens)
        return max(found, key=net, default=arrangement.NONE)

    if len(player.hand) == HAND_LIMIT:
        return best_from(player.hand, player.tokens).as_move()
    worth = LAST_TAKE_TOKEN_WORTH if left == 1 and len(player.hand) == HAND_LIMIT - 1 else 1

    def value(take: Take) -> float:
        offer = state.market[take.position]
        gained = offer.tokens - take.position
        return net(best_from((*player.hand, offer.card), player.tokens + gained)) + worth * gained

    takes = map(Take, range(MARKET_SIZE))
    return max((take for take in takes if not turns.objection(state, take)), key=value)


def price_of_turning(paintings_left: int) -> float:
    """Returns what turning a card costs in points: what its token would be worth later."""
    return 1 if paintings_left > 1 else LAST_TAKE_TOKEN_WORTH


def play_out(game: Game) -> Game:
    while not game.state.over:
        game = game.play(choose(game.state)).after_vincent()
    return game


def best_stack(
    state: State, cards: Sequence[Card], seat: int | None = None
) -> tuple[int, tuple[Card, ...]]:
    """Returns the most points that three of the cards would add, and the stack that does so.

    The seat defaults to the player to act.
    """
    seat = state.seat if seat is None else seat
    found = arrangement.best(state, seat, cards, state.players[seat].tokens)
    return found.points, found.stack
