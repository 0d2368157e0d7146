"""What a solo score is measured against: the rating table, or else the scenario's goal.

Both are for the game without variants. A puzzle's medal goes by what its deal allows.
"""

from dataclasses import dataclass
from enum import StrEnum

from kunstwerk_qt.rules.setup import MAX_SCORING_CARDS, Setup
from kunstwerk_qt.rules.state import State

RATINGS = {"doodler": 0, "student": 25, "talent": 30, "artist": 35, "master": 40, "genius": 45}


class Medal(StrEnum):
    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"


MEDAL_PERCENTAGES = {Medal.BRONZE: 75, Medal.SILVER: 85, Medal.GOLD: 95}  # Of the optimum.
MEDAL_MARGINS = {Medal.BRONZE: 0, Medal.SILVER: 3, Medal.GOLD: 6}  # Above a scenario's goal.


@dataclass(frozen=True)
class Rung:
    rating: str
    least: int


def is_rated(setup: Setup) -> bool:
    return setup.solo and len(setup.scoring) == MAX_SCORING_CARDS and not setup.variants


def rung_for(points: int) -> Rung:
    return [Rung(*row) for row in RATINGS.items() if points >= row[1]][-1]


def next_rung(points: int) -> Rung | None:
    return next((Rung(*row) for row in RATINGS.items() if points < row[1]), None)


def out_of_reach(possible: int) -> list[str]:
    """The ratings that no way of playing earns, if so many points are possible."""
    return [rating for rating, least in RATINGS.items() if least > possible]


def percentage(points: int, possible: int) -> int:
    """Rounded down, so that it never promises a medal that is not earned."""
    return 100 * points // possible if possible else 100


def least_for(medal: Medal, possible: int) -> int:
    return -(-MEDAL_PERCENTAGES[medal] * possible // 100)


def medal(points: int, possible: int) -> Medal | None:
    return next((own for own in reversed(Medal) if points >= least_for(own, possible)), None)


def scenario_medal(points: int, goal: int) -> Medal | None:
    return next((own for own in reversed(Medal) if points >= goal + MEDAL_MARGINS[own]), None)


def rating(state: State) -> str | None:
    return rung_for(state.points(0)).rating if state.over and is_rated(state.setup) else None


def goal(setup: Setup) -> int | None:
    return setup.goal if setup.solo and not setup.variants else None


def is_measured(setup: Setup) -> bool:
    return is_rated(setup) or goal(setup) is not None


def goal_reached(state: State) -> bool:
    target = goal(state.setup)
    return target is not None and state.points(0) >= target
