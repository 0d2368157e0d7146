"""Fits the master's networks by self-play, and writes players/master/networks.npz."""

import argparse
import time
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kunstwerk_qt.players.master import networks
from kunstwerk_qt.players.master.turns import Guess, Turn, in_hindsight, settled_scores
from kunstwerk_qt.players.simulation.continuations import Continuations
from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.players.tables.worth_tables import SPREAD, WorthTables, worth_tables_for
from kunstwerk_qt.rules.setup import Setup, Variant
from tools.training import games
from tools.training.games import Table
from tools.training.learner import Learner


class Course(NamedTuple):
    stages: tuple[str, ...]  # It gives those whose names begin so.
    tables: list[Table]
    share: float  # Of one core's time.


COURSES = (
    Course(("vincent",), [(1, True)], 1),
    Course(
        ("rivals", "still"),
        [(2, False)] * 16 + [(2, True), (3, False), (3, True), (5, False)],
        2 / 3,
    ),
    Course(("puzzle",), [(1, False)], 1 / 3),
)
CORES = 2
VARIANTS = [()] * 14 + [(Variant.COMMISSIONS,), (Variant.MIRROR,), tuple(Variant)]
SCORING_SETS = 120  # In use at a time. Their tables take about 5 GB.
SETS_PER_ROUND, GAMES_AT_ONCE = 32, 512
RATE, FARSIGHT = 0.005, 0.4
# The share of moves with a whim, and its size in steps.
EXPLORATION, WHIM = 0.2, 7
# The chances that a seat plays like the baseline, that it paints as soon as it can, and that it
# does so in one turn, whatever it thinks of that.
GREEDY, HASTY, EARLY = 0.12, 0.03, 0.06


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60, help="of each core (default: 60)")
    parser.add_argument("--out", type=Path, default=Path(str(networks.WEIGHTS)))
    options = parser.parse_args()
    with ProcessPoolExecutor(CORES) as pool:
        taught = pool.map(partial(teach, minutes=options.minutes), COURSES)
        arrays = {name: layer for own in taught for name, layer in own.items()}
    np.savez_compressed(options.out, **arrays)


def teach(course: Course, minutes: float) -> dict[str, Array]:
    chance, tables, numbers = np.random.default_rng(1), course.tables, count()
    sets = deque((_scoring_set(next(numbers)) for _ in range(SCORING_SETS)), SCORING_SETS)
    school, start = SelfPlay(chance), time.process_time()
    for done in count(1):
        progress = (time.process_time() - start) / 60 / minutes / course.share
        if progress >= 1:
            break
        for number in chance.permutation(SCORING_SETS)[:SETS_PER_ROUND]:
            table = tables[chance.integers(len(tables))]
            school.play(games.fresh(*sets[number], table, GAMES_AT_ONCE, chance))
        for learner in school.learners.values():
            learner.study(RATE * (1.02 - progress))
        sets.append(_scoring_set(next(numbers)))
        if not done % 50:
            error = np.mean([learner.error for learner in school.learners.values()])
            played = done * SETS_PER_ROUND * GAMES_AT_ONCE
            print(
                f"{course.stages[0]}: {progress:.0%}, {played:,} games, error {error:.4f}",
                flush=True,
            )
    return {
        f"{stage} {number}": layer.astype(np.float16)
        for stage, learner in sorted(school.learners.items())
        if stage.startswith(course.stages)
        for number, layer in enumerate(learner.layers)
    }


def _scoring_set(number: int) -> tuple[Setup, WorthTables]:
    setup = games.scoring_set(number, VARIANTS[number % len(VARIANTS)])
    return setup, worth_tables_for(setup)


class SelfPlay:
    def __init__(self, chance: np.random.Generator) -> None:
        self._chance = chance
        self.learners: dict[str, Learner] = {}

    def play(self, continuations: Continuations) -> None:
        """Plays on, and teaches each move the worth of the best moves of the next turns."""
        chance, unit = self._chance, SPREAD * continuations.worth_tables.step
        for painter in continuations.painters:
            painter.greedy = len(continuations.painters) > 1 and chance.random() < GREEDY
        hasty = chance.random(len(continuations.painters)) < HASTY
        guesses: list[Guess] = []
        lessons: list[tuple[str, Array, Array] | None] = []
        while not continuations.over:
            early = hasty[continuations.seat] or chance.random() < EARLY
            turn = Turn(continuations, self._corrections, early)
            options = turn.kinds[-1 if early or chance.random() < turn.early_share else 0]
            whims = (
                WHIM
                * continuations.worth_tables.step
                * (chance.random(continuations.count) < EXPLORATION)
            )
            merits = options.merits + whims * chance.standard_normal(options.merits.shape)
            chosen = merits.argmax(axis=0)
            lesson = None
            if options.stage:
                features, par = (options.of(own, chosen) for own in (options.features, options.par))
                lesson = options.stage, features, par
            lessons.append(lesson)
            guesses.append(turn.play(options, chosen))
        worths = in_hindsight(guesses, settled_scores(continuations), FARSIGHT)
        for lesson, worth in zip(lessons, worths, strict=True):
            if lesson:
                stage, features, par = lesson
                self.learners[stage].note(features, (worth - par) / unit)

    def _corrections(self, stage: str, features: Array) -> Array:
        if stage not in self.learners:
            seats = 1 + stage.startswith("rivals")
            self.learners[stage] = Learner(len(features), seats, self._chance)
        return networks.corrections(self.learners[stage].layers, features)


if __name__ == "__main__":
    main()
