from datetime import date, timedelta

import pytest

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.progress import daily, medals
from kunstwerk_qt.progress.daily import daily_puzzle
from kunstwerk_qt.rules.seats import Seat

DAY = date(2028, 3, 1)  # After a leap day.


@pytest.mark.parametrize(
    ("days", "streak", "longest"),
    [
        ([], 0, 0),
        ([0], 1, 1),
        ([-1, -2, -3], 3, 3),  # Today's is still open.
        ([-2, -3], 0, 2),
        ([0, -1, -3, -4, -5], 2, 3),
        ([-1, 0, 1, 2], 4, 4),  # The clock was set back.
        ([5, 6], 2, 2),
        ([-1, 0, 900], 2, 2),  # It was once set far ahead.
    ],
)
def test_a_streak_holds_until_a_day_is_missed(days, streak, longest):
    days = [DAY + timedelta(own) for own in days]
    assert (daily.streak(days, DAY), daily.longest_streak(days)) == (streak, longest)


@pytest.mark.parametrize(
    ("dealt", "finished", "counts"),
    [(0, 0, True), (0, 1, True), (0, -1, True), (0, 2, False), (1, 1, False)],
)
def test_a_puzzle_counts_if_it_was_dealt_on_its_day(dealt, finished, counts):
    setup = daily_puzzle(Seat("Anna"), components(), DAY, DAY + timedelta(dealt))
    assert setup.deck == daily_puzzle(Seat("Anna"), components(), DAY).deck
    assert daily.counts_for_streak(setup, DAY + timedelta(finished)) == counts


def test_an_earlier_day_has_the_streak_that_it_had_then():
    days = [DAY + timedelta(own) for own in (0, 1, 2, 4)]
    assert [daily.streak_on(days, DAY + timedelta(own)) for own in range(5)] == [1, 2, 3, 0, 1]


def test_a_scenarios_medal_goes_by_its_goal():
    earned = [medals.scenario_medal(points, 30) for points in (29, 30, 32, 33, 35, 36, 60)]
    assert earned == [None, "bronze", "bronze", "silver", "silver", "gold", "gold"]
