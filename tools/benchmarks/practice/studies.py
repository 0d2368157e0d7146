"""The studies' estimated ratings against limited solvers, and what those solvers are then set."""

import os
from collections.abc import Iterator, Sequence
from datetime import date
from random import Random
from statistics import correlation, fmean

from kunstwerk_qt.cli import workers
from kunstwerk_qt.content import studies
from kunstwerk_qt.players.advice.study import Study, StudyKind
from kunstwerk_qt.progress.practice import Mark, PracticeEntry, PracticeRecord
from kunstwerk_qt.rules.seats import Seat
from tools.benchmarks.deals import Row
from tools.studies.solvers import SOLVERS
from tools.studies.stacks import tries

ATTEMPTS, BANDS = 30, 5
LEARNERS, SETTLING, ANSWERS = 20, 20, 150


def figures() -> Iterator[Row]:
    """Yields each solver's share by fifth of the ratings, the correlation, and its career."""
    numbers = sorted(studies.installed(), key=lambda own: studies.installed()[own].listing.rating)
    ratings = [studies.installed()[own].listing.rating for own in numbers]
    solved = zip(*workers.results(_shares, numbers, os.cpu_count() or 1), strict=True)
    bands = [
        slice(len(numbers) * n // BANDS, len(numbers) * (n + 1) // BANDS) for n in range(BANDS)
    ]
    yield Row(
        ["Rating", *(f"{ratings[band][0]}–{ratings[band][-1]}" for band in bands), "", "", ""]
    )
    for name, shares in zip(SOLVERS, solved, strict=True):
        by_number = dict(zip(numbers, shares, strict=True))
        rating, share = zip(
            *(_as_a_player(by_number, Random(n)) for n in range(LEARNERS)), strict=True
        )
        cells = [f"{fmean(shares[band]):.0%}" for band in bands]
        fit = f"{correlation(ratings, shares):.2f}"
        yield Row([name, *cells, fit, f"{fmean(rating):.0f}", f"{fmean(share):.0%}"])


def _shares(number: int) -> Sequence[float]:
    stored, chance = studies.installed()[number], Random(number)
    stacks = tries(Study(stored.game(Seat("A")), StudyKind(stored.kind)))
    return [fmean(solver(stacks, chance) for _ in range(ATTEMPTS)) for solver in SOLVERS.values()]


def _as_a_player(shares: dict[int, float], chance: Random) -> tuple[float, float]:
    """Returns the rating that a solver ends on, and its share of the new studies that it is set."""
    record, day, outcomes = PracticeRecord(), date(2026, 1, 1), []
    listings = [own.listing for own in studies.installed().values()]
    for _ in range(ANSWERS):
        number = record.next_study(listings, day)
        assert isinstance(number, int)
        solved = chance.random() < shares[number]
        outcomes += [solved] * (number not in record.returning)
        mark = Mark.SOLVED if solved else Mark.FAILED
        record.note(PracticeEntry(number, mark, day, listings[number - 1].rating))
    return record.rating, fmean(outcomes[SETTLING:])
