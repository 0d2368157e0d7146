"""Moves, as people read them."""

from kunstwerk_qt.rules.moves import Move, Paint
from kunstwerk_qt.rules.state import State


def in_words(state: State, move: Move) -> str:
    if isinstance(move, Paint):
        background = f" on {move.background}" * bool(state.setup.commissions and move.background)
        turned = f", with {move.mirrored} turned over" * bool(move.mirrored)
        return f"paint {', '.join(move.cards)} (from the bottom){background}{turned}"
    return f"take {state.market[move.position].card.id} (position {move.position})"
