"""What it means to open a save of a game that has been played here as well."""

from dataclasses import replace
from enum import Enum, auto
from itertools import takewhile
from operator import eq

from kunstwerk_qt.progress.aids import Aid, turns_back
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.storage.saved_game import SavedGame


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


def undoers(save: Game, latest: Game) -> set[int]:
    """Returns the people for whom going back to a save counts as an undo.

    They are those who give up a move, if a card that was seen is hidden again. If only computers
    have moved since, everybody has seen what came.
    """
    if not (goes_back(save, latest) and turns_back(save, latest)):
        return set()
    kept = sum(takewhile(bool, map(eq, save.course, latest.course)))
    movers, people = {step.event.seat for step in latest.steps[kept:]}, latest.setup.people
    return {seat for seat in people if seat in movers} or set(people)


def with_aids_since(save: SavedGame, latest: SavedGame) -> SavedGame:
    """Returns the save with the aids that count when playing on from it. No save wipes one out."""
    undos = ((seat, Aid.UNDO) for seat in undoers(save.game, latest.game))
    return replace(save, aids=save.aids | latest.aids).with_own_aids([*latest.own_aids, *undos])
