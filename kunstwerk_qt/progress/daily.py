"""The daily puzzle's streak."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import date
from itertools import groupby

from kunstwerk_qt.rules.dealing import Components, Plan, deal
from kunstwerk_qt.rules.seats import Assistance, Seat
from kunstwerk_qt.rules.setup import Mode, Setup

FIRST_DAY = date(2026, 1, 1)  # The calendar offers none before it.


def daily_seed(day: date) -> int:
    """Returns the date itself as a number, such as 20260131."""
    return int(f"{day:%Y%m%d}")


def daily_puzzle(seat: Seat, components: Components, day: date, today: date | None = None) -> Setup:
    """Returns a day's puzzle. Everybody plays it on the same terms, so it has no help."""
    seat = replace(seat, head_start=0, switched_off=frozenset(Assistance))
    dealt = deal(Plan((seat,), mode=Mode.PUZZLE, daily=day), components, daily_seed(day))
    return replace(dealt, catch_up=day < (today or day))


def counts_for_streak(setup: Setup, finished: date) -> bool:
    """Whether a daily puzzle was dealt on its day and finished in time.

    It may end on the next day, so that midnight breaks nothing.
    """
    return setup.daily is not None and not setup.catch_up and (finished - setup.daily).days <= 1


def streak(days: Collection[date], today: date) -> int:
    """Returns the length of the streak that is not broken yet: today's may still be played.

    Days can lie ahead, after a journey west or with a clock that was set back. They still count.
    """
    return next((len(run) for run in _runs(days) if (today - run[-1]).days <= 1), 0)


def streak_on(days: Collection[date], day: date) -> int:
    """Returns the length of the streak as it stood on that day, or 0 if the day is part of none."""
    return next((run.index(day) + 1 for run in _runs(days) if day in run), 0)


def longest_streak(days: Collection[date]) -> int:
    return max(map(len, _runs(days)), default=0)


def _runs(days: Collection[date]) -> Iterator[list[date]]:
    runs = groupby(enumerate(sorted(set(days))), lambda each: each[1].toordinal() - each[0])
    return ([day for _, day in run] for _, run in runs)
