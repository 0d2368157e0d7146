"""Who may paint on which background. Only commissions make it matter."""

from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER, Setup
from kunstwerk_qt.rules.state import State


def unused_backgrounds(state: State) -> tuple[str, ...]:
    used = {painting.background for player in state.players for painting in player.paintings}
    return tuple(name for name in state.setup.backgrounds if name not in used)


def own_backgrounds(setup: Setup, seat: int) -> tuple[str, ...]:
    """Returns the three backgrounds that a seat gets at the start, used or not."""
    return setup.backgrounds[seat * PAINTINGS_PER_PLAYER :][:PAINTINGS_PER_PLAYER]


def dealt_backgrounds(state: State, seat: int) -> tuple[str, ...]:
    """Returns a seat's backgrounds, one for each painting still to come.

    If another player has used one, a spare replaces it.
    """
    pile, own = state.setup.backgrounds, own_backgrounds(state.setup, seat)
    spares = pile[len(state.players) * PAINTINGS_PER_PLAYER :]
    unused = set(unused_backgrounds(state))
    preferred = [name for name in dict.fromkeys((*own, *spares, *pile)) if name in unused]
    return tuple(preferred[: PAINTINGS_PER_PLAYER - len(state.players[seat].paintings)])
