"""Finds a deal for a stage, with its goal, its score and a proof."""

import math
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import count
from statistics import fmean, median_high
from typing import NamedTuple

from kunstwerk_qt.players.solver.puzzle import solve
from kunstwerk_qt.progress import career
from kunstwerk_qt.progress.career import Stage, Star
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.setup import Mode
from tools.career.attempts import Attempts

# By chapter: the share of the skilled painter's attempts that should earn the first star.
SKILLED = (0.85, 0.6, 0.35, 0.1)
TOLERANCE = 0.2
MOST_RANDOM, MOST_SKILLED_FEATS = 0.05, 0.6
MOST_OF_OPTIMUM = 0.9  # For the goal of a puzzle, which stands in the way of all later stages.
ATTEMPTS, EXPERT_ATTEMPTS, TRIES = 20, 10, 150
MARGIN = 3  # The second star takes at least so many points more than the first usually does.
FIRST_SEED = 7_000_000


class Calibration(NamedTuple):
    stage: Stage
    proof: Game
    shares: tuple[float, ...]  # Of the skilled painter's three stars, and of random play's first.
    skilled_stars: int  # In the game that the real skilled painter plays.


def calibrated(stage: Stage) -> Calibration:
    """Calibrates a stage on the first deal that meets every condition."""
    for seed in count(FIRST_SEED + 1000 * stage.number):
        if isinstance(found := _tried(replace(stage, seed=seed)), Calibration):
            break
        print(f"Stage {stage.number}, deal {seed}: {found}", file=sys.stderr, flush=True)
    assert isinstance(found, Calibration)
    return found


def _tried(stage: Stage) -> Calibration | str:
    """Returns the calibration for the stage's deal, or why that deal will not do."""
    attempts, wanted = Attempts(stage), SKILLED[stage.chapter]
    skilled = attempts.skilled(ATTEMPTS)
    optimum = solve(attempts.start.state).points if stage.mode is Mode.PUZZLE else math.inf
    if stage.goal is not None:
        highest = int(min(max(_points(skilled)) + 1, MOST_OF_OPTIMUM * optimum))
        goals = [replace(stage, goal=goal) for goal in range(highest, 0, -1)]
        stage = min(goals, key=lambda own: abs(_share(own, skilled, Star.GOAL) - wanted))
    if abs((share := _share(stage, skilled, Star.GOAL)) - wanted) > TOLERANCE:
        return f"the skilled painter earns the first star in {share:.0%}"
    if (share := _share(stage, skilled, Star.FEAT)) > MOST_SKILLED_FEATS:
        return f"the skilled painter does the feat in {share:.0%}"
    by_chance = _share(stage, attempts.random(ATTEMPTS), Star.GOAL)
    if by_chance > MOST_RANDOM:
        return f"random play earns the first star in {by_chance:.0%}"
    expert = attempts.expert(EXPERT_ATTEMPTS)
    usual = stage.goal or median_high(_points(skilled))
    stage = replace(stage, score=max(usual + MARGIN, median_high(_points(expert))))
    if stage.score >= optimum:
        return "the second star would take a perfect game"
    if not (proof := attempts.proof(stage, expert + skilled, TRIES)):
        return "no game with three stars was found"
    shares = *(_share(stage, skilled, star) for star in Star), by_chance
    # The attempts began before the goal was known.
    proof = reduce(Game.play, proof.moves, Attempts(stage).start)
    return Calibration(stage, proof, shares, len(career.stars(stage, skilled[0].state)))


def _points(games: Sequence[Game]) -> list[int]:
    return [game.state.points(career.SEAT) for game in games]


def _share(stage: Stage, games: Sequence[Game], star: Star) -> float:
    return fmean(star in career.stars(stage, game.state) for game in games)
