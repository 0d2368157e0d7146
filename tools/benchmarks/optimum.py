"""How much of a Solo Puzzle's optimum each player reaches, without the solver's look in the box."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean

from kunstwerk_qt.players.solver.puzzle import solve
from kunstwerk_qt.players.tournament import intervals
from kunstwerk_qt.players.tournament.games import BASELINE, play_deal
from kunstwerk_qt.progress import medals
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.rules.state import State
from tools.benchmarks.deals import PUZZLE, Row, played, span

DEALS = 300
PLAYERS = (Level.MASTER, Level.SKILLED, BASELINE, Level.NOVICE)


def figures() -> Iterator[Row]:
    *by_player, optima = zip(*played(_scores, PUZZLE, DEALS), strict=True)
    for player, scores in zip(PLAYERS, by_player, strict=True):
        pairs = list(zip(scores, optima, strict=True))
        earned = Counter(medals.medal(*pair) for pair in pairs)
        yield Row(
            [
                *(player, f"{fmean(scores):.1f} of {fmean(optima):.1f}"),
                span(intervals.mean([own / optimum for own, optimum in pairs]), ".1%"),
                *(f"{earned[medal] / DEALS:.0%}" for medal in reversed(medals.Medal)),
            ]
        )


def _scores(setup: Setup) -> list[int]:
    scores = [showing.points for (showing,) in play_deal(setup, PLAYERS)]
    return [*scores, solve(State.initial(setup)).points]
