"""What a solo score is measured against: the rating table, or else the scenario's goal.

Both are for the game without variants. A puzzle's medal goes by what its deal allows.
"""

from dataclasses import dataclass

from kunstwerk_qt.rules.setup import MAX_SCORING_CARDS, Setup
from kunstwerk_qt.rules.state import State

RATINGS = {"doodler": 0, "student": 25, "talent": 30, "artist": 35, "master": 40, "genius": 45}


@dataclass(frozen=True)
class Rung:
    """One row of the rating table: a rating, and the fewest points that earn it."""

    rating: str
    least: int


def is_rated(setup: Setup) -> bool:
    return setup.solo and len(setup.scoring) == MAX_SCORING_CARDS and not setup.variants


def rung_for(points: int) -> Rung:
    return [Rung(*row) for row in RATINGS.items() if points >= row[1]][-1]


def next_rung(points: int) -> Rung | None:
    return next((Rung(*row) for row in RATINGS.items() if points < row[1]), None)


def out_of_reach(possible: int) -> list[str]:
    """Returns the ratings that no way of playing earns, if so many points are possible."""
    return [rating for rating, least in RATINGS.items() if least > possible]


def rating(state: State) -> str | None:
    """Returns the rating that a game has earned, or None if it is unfinished or not rated."""
    return rung_for(state.points(0)).rating if state.over and is_rated(state.setup) else None


def goal(setup: Setup) -> int | None:
    return setup.goal if setup.solo and not setup.variants else None


def is_measured(setup: Setup) -> bool:
    """Whether the score is set against anything: the rating table or a goal."""
    return is_rated(setup) or goal(setup) is not None


def goal_reached(state: State) -> bool:
    target = goal(state.setup)
    return target is not None and state.points(0) >= target
