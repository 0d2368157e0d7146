"""The yardstick player: greedy, quick and free of chance."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations

from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.cards import Card, Face, visible_face
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Paint, Take
from kunstwerk_qt.rules.scoring import Ribbons, ScoringCard, appraise, total_points
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, HAND_LIMIT, State

# After the last take, tokens only break ties.
LAST_TAKE_TOKEN_WORTH = 0.01


def choose(state: State) -> Move:
    """Paints only from a full hand. Otherwise takes the card with most points and tokens in it."""
    player = state.player
    if len(player.hand) == HAND_LIMIT:
        return Paint(tuple(card.id for card in best_stack(state, player.hand)[1]))
    last = len(player.paintings) == PAINTINGS_PER_PLAYER - 1 and len(player.hand) == HAND_LIMIT - 1
    worth = LAST_TAKE_TOKEN_WORTH if last else 1

    def value(take: Take) -> float:
        offer = state.market[take.position]
        return best_stack(state, (*player.hand, offer.card))[0] + worth * (
            offer.tokens - take.position
        )

    return max((move for move in turns.legal_moves(state) if isinstance(move, Take)), key=value)


def play_out(game: Game) -> Game:
    while not game.state.over:
        game = game.play(choose(game.state)).after_vincent()
    return game


def best_stack(
    state: State, cards: Sequence[Card], seat: int | None = None
) -> tuple[int, tuple[Card, ...]]:
    """The most points that three of the cards would add, by default for the player to act."""
    held = state.players[state.seat if seat is None else seat].ribbons
    scored = (
        (points_for(visible_face(stack), state.setup.scoring, held), stack)
        for stack in permutations(cards, CARDS_PER_PAINTING)
    )
    return max(scored, key=lambda entry: entry[0], default=(0, ()))


@lru_cache(maxsize=4096)
def points_for(face: Face, scoring: tuple[ScoringCard, ...], held: Ribbons) -> int:
    return total_points(appraise(face, scoring, held))
