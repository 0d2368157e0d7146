"""How each rival departs from the plain play of their level."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations

from kunstwerk_qt.players import arrangement, levels
from kunstwerk_qt.players.rivals import remarks
from kunstwerk_qt.players.simulation.viewpoint import Viewpoint
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Paint, Take
from kunstwerk_qt.rules.scoring import Award
from kunstwerk_qt.rules.seats import Level, Rival
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, State

# Pippa paints as soon as a stack earns enough. The others' likings are in points too.
ENOUGH_FOR_PIPPA = 4
TOKEN_TO_OTTO, RED_TO_CARMEN, PRICE_TO_AURELIO = 3, 7, 0.9
WANTED_CARD_TO_MIRA, NEW_COLOUR_TO_ISAMU = 2, 4


def choose(game: Game, level: Level, rival: Rival | None = None) -> Move:
    state = game.state
    if rival is Rival.PIPPA:
        best = arrangement.best(state, state.seat, state.player.hand, state.player.tokens)
        if best.points >= ENOUGH_FOR_PIPPA:
            return best.as_move()
    if rival not in _LIKINGS:
        return levels.choose(game, level)
    return levels.ranking(Viewpoint(game, level), liking=partial(_LIKINGS[rival], state))[0]


def _tokens(state: State, move: Move) -> float:
    if not isinstance(move, Take):
        return 0
    return TOKEN_TO_OTTO * (state.market[move.position].tokens - move.position)


def _red(state: State, move: Move) -> float:
    return RED_TO_CARMEN * max(awards[0].ribbons for awards in _awards(state, move))


def _price(state: State, move: Move) -> float:
    return PRICE_TO_AURELIO * move.position if isinstance(move, Take) else 0


def _wanted_card(state: State, move: Move) -> float:
    return WANTED_CARD_TO_MIRA * (move == remarks.next_players_wish(state))


def _new_colours(state: State, move: Move) -> float:
    lacking = [colour for colour, held in enumerate(state.player.ribbons) if not held]
    gains = (sum(awards[own].ribbons > 0 for own in lacking) for awards in _awards(state, move))
    return NEW_COLOUR_TO_ISAMU * max(gains)


def _awards(state: State, move: Move) -> Iterator[tuple[Award, ...]]:
    """Yields the awards of a painting or, for a take, of each stack that the hand then allows."""
    if isinstance(move, Paint):
        yield turns.painting_of(state, move).awards
        return
    cards = (*state.player.hand, state.market[move.position].card)
    for stack in permutations(cards, min(len(cards), CARDS_PER_PAINTING)):
        yield state.appraise(state.seat, stack)


_LIKINGS: dict[Rival | None, Callable[[State, Move], float]] = {
    Rival.OTTO: _tokens,
    Rival.CARMEN: _red,
    Rival.AURELIO: _price,
    Rival.MIRA: _wanted_card,
    Rival.ISAMU: _new_colours,
}
