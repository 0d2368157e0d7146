"""The score table against the plain scorer, and the solver against a plain memoised search."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import permutations
from statistics import fmean, median

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.players.solver.puzzle import solve
from kunstwerk_qt.players.tables.score_table import ScoreTable
from kunstwerk_qt.rules.dealing import Plan, deal
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.rules.setup import Mode, Variant
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, State
from tests.players.solver.plain_solver import best_score
from tools.benchmarks.figures import Figure, milliseconds

DEALS = 8


def figures() -> Iterator[Figure]:
    plan = Plan((Seat("Anna"),), mode=Mode.PUZZLE)
    states = [State.initial(deal(plan, components(), seed)) for seed in range(1, DEALS + 1)]
    setup = states[0].setup

    def score_plainly() -> None:
        for stack in permutations(setup.deck, CARDS_PER_PAINTING):
            states[0].appraise(0, stack)

    table = milliseconds(lambda: ScoreTable(setup.deck, setup.scoring))
    yield Figure("All 205,320 stacks, against the plain scorer", milliseconds(score_plainly), table)

    scores: list[int] = []
    plain = [milliseconds(lambda state=state: scores.append(best_score(state))) for state in states]
    fast = [milliseconds(partial(solve, state)) for state in states]
    if scores != [solve(state).points for state in states]:
        raise SystemExit("The solver and the plain search disagree.")
    yield Figure("Solving a puzzle, against a plain search", fmean(plain), fmean(fast))

    both = replace(plan, variants=frozenset(Variant))
    varied = (State.initial(deal(both, components(), seed)) for seed in range(1, 5 * DEALS + 1))
    slower = [milliseconds(partial(solve, state)) for state in varied]
    yield Figure("Solving with both variants, against none", median(fast), median(slower))
