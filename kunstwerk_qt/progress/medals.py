"""The medals of solo games: for a share of a puzzle's optimum, and for a scenario's goal."""

from enum import StrEnum


class Medal(StrEnum):
    """The grade of a solo score. They are listed from the lowest to the highest."""

    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"


MEDAL_PERCENTAGES = {Medal.BRONZE: 75, Medal.SILVER: 85, Medal.GOLD: 95}  # Of the optimum.

MEDAL_MARGINS = {Medal.BRONZE: 0, Medal.SILVER: 3, Medal.GOLD: 6}  # Above a scenario's goal.


def percentage(points: int, possible: int) -> int:
    """Returns the points as a percentage of those possible.

    It is rounded down, so that it never promises a medal that is not earned.
    """
    return 100 * points // possible if possible else 100


def least_for(medal: Medal, possible: int) -> int:
    """Returns the fewest points that earn a medal in a puzzle that allows `possible` points."""
    return -(-MEDAL_PERCENTAGES[medal] * possible // 100)


def medal(points: int, possible: int) -> Medal | None:
    return next((own for own in reversed(Medal) if points >= least_for(own, possible)), None)


def next_medal(points: int, possible: int) -> Medal | None:
    return next((own for own in Medal if points < least_for(own, possible)), None)


def scenario_medal(points: int, goal: int) -> Medal | None:
    return next((own for own in reversed(Medal) if points >= goal + MEDAL_MARGINS[own]), None)
