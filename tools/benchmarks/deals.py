"""What the benchmarks of the computer's strength share: deals from 1 on, played on all cores."""

import os
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from kunstwerk_qt.cli import workers
from kunstwerk_qt.content.deck import components
from kunstwerk_qt.rules.dealing import Plan, deal
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.rules.setup import Mode, Setup

Result = TypeVar("Result")
DUEL = Plan((Seat("A"), Seat("B")))
VINCENT = Plan((Seat("A"),), vincent=True)
PUZZLE = Plan((Seat("A"),), mode=Mode.PUZZLE)


class Row(NamedTuple):
    cells: list[str]

    def as_row(self) -> str:
        return f"| {' | '.join(self.cells)} |"


def played(work: Callable[[Setup], Result], plan: Plan, deals: int) -> list[Result]:
    setups = (deal(plan, components(), seed) for seed in range(1, deals + 1))
    return list(workers.results(work, setups, os.cpu_count() or 1))


def span(estimate: tuple[float, float | None, float | None], style: str) -> str:
    value, low, high = estimate
    return f"{value:{style}} ({low:{style}} to {high:{style}})"
