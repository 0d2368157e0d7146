"""Moves, as the game file has them and as people read them."""

from kunstwerk_qt.rules.moves import Move, Paint
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.storage.schema import MoveEntry


def as_in_file(move: Move) -> dict[str, object]:
    return MoveEntry.of(move).model_dump(exclude_none=True)


def in_words(state: State, move: Move) -> str:
    if isinstance(move, Paint):
        background = f" on {move.background}" * bool(state.setup.commissions and move.background)
        turned = f", with {move.mirrored} turned over" * bool(move.mirrored)
        return f"paint {', '.join(move.cards)} (from the bottom){background}{turned}"
    return f"take {state.market[move.position].card.id} (position {move.position})"
