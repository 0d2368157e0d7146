"""What every benchmark returns, and how it takes a time."""

import time
from collections.abc import Callable
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    baseline: float
    own: float
    unit: str = "ms"

    def as_row(self) -> str:
        if not self.unit:  # A count.
            return f"| {self.what} | {self.baseline} | {self.own} | |"
        ratio = self.own / self.baseline
        amounts = " | ".join(f"{value:,.1f} {self.unit}" for value in (self.baseline, self.own))
        shown = f"{ratio:.2f}" if ratio > 0.1 else f"1/{1 / ratio:.0f}"
        return f"| {self.what} | {amounts} | {shown} |"


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000
