"""The ways on from a finished game, and the words on their buttons."""

from collections.abc import Collection
from enum import Enum, auto

from kunstwerk_qt.content import stages
from kunstwerk_qt.content.scenarios import scenario_after
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules import solo
from kunstwerk_qt.rules.setup import Kind, Setup
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.solo import deal_name, scenario_name


class Way(Enum):
    """What a player can do after a game: play another, or go to the map or the calendar."""

    RETRY = auto()
    REMATCH = auto()
    MAP = auto()
    CALENDAR = auto()
    NEXT_SCENARIO = auto()


def ways_on(state: State, aids: Collection[Aid]) -> list[Way]:
    """Returns the ways on that a finished game offers, with the obvious one last."""
    setup = state.setup
    if setup.hosted:
        return [Way.REMATCH]
    if setup.stage:
        return [Way.RETRY, Way.MAP] if stages.stars_of(state, aids) else [Way.MAP, Way.RETRY]
    if setup.kind is Kind.DAILY:
        return [Way.RETRY, Way.CALENDAR]
    if solo.goal_reached(state) and scenario_after(setup.scenario):
        return [Way.RETRY, Way.REMATCH, Way.NEXT_SCENARIO]
    return [Way.RETRY, Way.REMATCH]


def label(way: Way, setup: Setup) -> str:
    match way:
        case Way.RETRY if setup.stage:
            return translate("Results", "Try again")
        case Way.RETRY:
            return translate("Results", "Same deal again")
        case Way.REMATCH if setup.solo:
            return translate("Results", "New deal")
        case Way.REMATCH if setup.hosted:  # It has been opened from the records.
            return translate("Results", "Rematch at this screen")
        case Way.REMATCH:
            return translate("Results", "Rematch")
        case Way.MAP:
            return translate("Results", "On to the map")
        case Way.CALENDAR:
            return translate("Results", "Calendar and sharing")
        case Way.NEXT_SCENARIO:
            after = scenario_after(setup.scenario)
            name = scenario_name(after.id if after else None)
            return translate("Results", "Next scenario: {name}").format(name=name)


def tooltip(way: Way, setup: Setup) -> str:
    """Returns a button's tooltip. That of the same deal has its number, to pass on."""
    return deal_name(setup.seed) if way is Way.RETRY and not setup.stage else ""
