"""The help that a person has in a new game."""

from collections.abc import Collection

from kunstwerk_qt.rules.seats import Assistance


def switched_off(chosen: Collection[Assistance] | None, first_game: bool) -> frozenset[Assistance]:
    """Returns the help that a person does without: what they have chosen, if they ever did.

    Otherwise Best arrangement is there only for their first game, since it solves the puzzle.
    """
    if chosen is not None:
        return frozenset(chosen)
    return frozenset([] if first_game else [Assistance.ARRANGEMENT])
