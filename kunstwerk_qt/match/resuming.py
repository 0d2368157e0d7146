"""What it means to open a save of a game that has been played here as well."""

from enum import Enum, auto

from kunstwerk_qt.progress.aids import Aid, turns_back
from kunstwerk_qt.rules.game import Game


class Standing(Enum):
    """How a save relates to the game as it was last played."""

    OTHER_GAME = auto()
    SAME = auto()
    FURTHER = auto()  # It was played on elsewhere.
    EARLIER = auto()
    OTHER_COURSE = auto()  # Each has a move that the other lacks.


def standing(save: Game, latest: Game) -> Standing:
    if not save.has_setup_of(latest):
        return Standing.OTHER_GAME
    if save.leads_to(latest):
        return Standing.SAME if latest.leads_to(save) else Standing.EARLIER
    return Standing.FURTHER if latest.leads_to(save) else Standing.OTHER_COURSE


def goes_back(save: Game, latest: Game) -> bool:
    """Whether playing on from the save gives up a move that was made."""
    return standing(save, latest) in (Standing.EARLIER, Standing.OTHER_COURSE)


def aids_from(save: Game, latest: Game, used: frozenset[Aid]) -> frozenset[Aid]:
    """Returns the aids that count when playing on from a save.

    No save wipes out an aid that was `used`, and hiding a card that was seen is an undo.
    """
    return used | {Aid.UNDO} if goes_back(save, latest) and turns_back(save, latest) else used
