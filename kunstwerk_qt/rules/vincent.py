"""Vincent's toss. It follows from the seed and the round, so that undo never rerolls it."""

from kunstwerk_qt.rules import chance
from kunstwerk_qt.rules.moves import VincentTakes
from kunstwerk_qt.rules.state import MARKET_SIZE, State

Toss = tuple[bool, ...]  # Whether each token lies face up.


def next_move(state: State) -> VincentTakes:
    return VincentTakes(min(sum(_toss(state)), MARKET_SIZE - 1))


def toss_behind(state: State, move: VincentTakes) -> Toss:
    """Returns how Vincent's tokens fell for a move of his.

    A move from a file stands whatever the seed says, so it gets a toss that fits it.
    """
    if move == next_move(state):
        return _toss(state)
    return tuple(token < move.position for token in range(state.vincents_tokens))


def _toss(state: State) -> Toss:
    return tuple(
        bool(chance.draw(state.setup.seed, f"toss/{state.round}/{token}", 2))
        for token in range(state.vincents_tokens)
    )
