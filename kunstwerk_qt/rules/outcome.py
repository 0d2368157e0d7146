"""Who has won a finished game."""

from kunstwerk_qt.rules.state import State


def leaders(state: State) -> tuple[int, ...]:
    """Returns the seats with the most points, before any tie-break."""
    points = [state.points(seat) for seat in range(len(state.players))]
    return tuple(seat for seat, own in enumerate(points) if own == max(points))


def winners(state: State) -> tuple[int, ...]:
    """Returns the winning seats, or none until the game is over.

    A tie goes to the most tokens, and a tie in both is shared.
    """
    if not state.over:
        return ()
    tokens = {seat: state.players[seat].tokens for seat in leaders(state)}
    return tuple(seat for seat, own in tokens.items() if own == max(tokens.values()))


def places(state: State) -> tuple[int, ...]:
    """Returns each seat's place, from 1, with ties broken as for the win.

    After a shared place, one is left out.
    """
    scores = [(state.points(seat), player.tokens) for seat, player in enumerate(state.players)]
    return tuple(1 + sum(other > own for other in scores) for own in scores)
