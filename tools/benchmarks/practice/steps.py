"""Each of the computer's steps against the one below it."""

from collections.abc import Iterator

from kunstwerk_qt.rules.seats import STRENGTHS
from tools.benchmarks.strength import Tournament, tournament

DEALS = 200


def figures() -> Iterator[Tournament]:
    return (tournament(f"step{own},step{own - 1}", DEALS) for own in STRENGTHS[1:])
