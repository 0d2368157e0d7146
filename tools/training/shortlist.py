"""Fits the shortlist's network by self-play, and writes players/shortlist/network.npz."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import numpy as np

from kunstwerk_qt.players.shortlist import network as shortlist_network
from kunstwerk_qt.players.shortlist.features import FEATURES, describe
from kunstwerk_qt.players.shortlist.network import ShortlistNetwork
from kunstwerk_qt.players.simulation import greedy_play
from kunstwerk_qt.players.simulation.continuations import POSITIONS, Continuations
from kunstwerk_qt.players.simulation.prospects import (
    Prospects,
    after_painting,
    after_paintings,
    after_takes,
    par_for,
)
from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.players.tables.worth_tables import SPREAD, WorthTables
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, HAND_LIMIT
from tools.training import games

HIDDEN = 64
STAGES = int(np.prod(shortlist_network.STAGES))
SCORING_SETS, GAMES_AT_ONCE, BATCH = 140, 512, 256
SETS_PER_ROUND = 40
TABLES = [(1, True)] * 4 + [(2, False)] * 7 + [(1, False), (2, True), (3, False), (5, False)]
EXPLORATION, EARLY_PAINTING = 0.08, 0.04
GREEDY_RIVALS = 0.6
# How much of a target comes from the turns after the next: lambda in TD(lambda).
FARSIGHT = 0.4

Lesson = tuple[int, Array, Array]  # A stage, features, and the corrections that would be right.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--out", type=Path, default=Path(str(shortlist_network.WEIGHTS)))
    options = parser.parse_args()
    chance = np.random.default_rng(1)
    setups = [games.scoring_set(number) for number in range(SCORING_SETS)]
    all_tables = [WorthTables(setup.deck, setup.scoring) for setup in setups]
    learner = Learner(chance)
    for done in range(options.rounds):
        lessons: dict[int, list[Lesson]] = defaultdict(list)
        scores = []
        for number in chance.permutation(SCORING_SETS)[:SETS_PER_ROUND]:
            continuations = _fresh_games(setups[number], all_tables[number], chance)
            for lesson in _play(continuations, learner.network, chance):
                lessons[lesson[0]].append(lesson)
            scores.append(continuations.painters[0].points.mean())
        rate = 0.004 * (1 - done / options.rounds) ** 1.5
        errors = [learner.study(of_stage, rate) for of_stage in lessons.values()]
        print(f"Round {done + 1}: {np.mean(scores):.2f} points, error {np.mean(errors):.4f}")
        np.savez_compressed(options.out, **asdict(learner.network))


def _fresh_games(
    setup: Setup, worth_tables: WorthTables, chance: np.random.Generator
) -> Continuations:
    table = TABLES[chance.integers(len(TABLES))]
    continuations = games.fresh(setup, worth_tables, table, GAMES_AT_ONCE, chance)
    thoughtful = chance.integers(len(continuations.painters))
    for seat, painter in enumerate(continuations.painters):
        painter.greedy = seat != thoughtful and chance.random() < GREEDY_RIVALS
    return continuations


def _play(
    continuations: Continuations, network: ShortlistNetwork, chance: np.random.Generator
) -> Iterator[Lesson]:
    """Yields a lesson for each position: the worth of the best move of the next turn."""
    unit, each = SPREAD * continuations.worth_tables.step, continuations.each
    turns: dict[int, list[tuple[int, Array | None, Array, Array, Array]]] = defaultdict(list)
    while not continuations.over:
        seat, hand = continuations.seat, len(continuations.painter.hand)
        early = CARDS_PER_PAINTING <= hand < HAND_LIMIT and chance.random() < EARLY_PAINTING
        painting = hand == HAND_LIMIT or early
        greedy = continuations.painter.greedy
        prospects, outcomes = _options(continuations, painting)
        features, stage = None, 0
        scores = par = par_for(prospects, continuations)
        if prospects.left:
            features = describe(prospects, continuations)
            stage = shortlist_network.stage_of(prospects, continuations)
            scores = par + unit * network.correction(stage, features)
        if not painting:
            scores = np.where(POSITIONS[:, None] <= continuations.painter.tokens, scores, -np.inf)
        best = scores.max(axis=0)
        whim = unit * (chance.random(continuations.count) < EXPLORATION)
        chosen = (scores + whim * chance.standard_normal(scores.shape)).argmax(axis=0)
        if greedy and not painting:
            chosen = greedy_play.positions(continuations)
            best = scores[chosen, each]
        if early:  # The turn before must not be blamed for this whim.
            takes = network.of_takes(continuations)
            best = (
                takes[greedy_play.positions(continuations), each] if greedy else takes.max(axis=0)
            )
        seen = None if features is None else features[:, chosen, each]
        turns[seat].append((stage, seen, par[chosen, each], scores[chosen, each], best))
        if outcomes is None:
            continuations.take(chosen)
        else:
            continuations.paint(outcomes[chosen, each], prospects.hand[:, chosen, each])
    for own in turns.values():
        target = own[-1][3]
        for stage, seen, par, expected, best in reversed(own):
            if seen is not None:
                yield stage, seen, ((target - par) / unit).astype(np.float32)
            target = best + FARSIGHT * (target - expected)


def _options(continuations: Continuations, painting: bool) -> tuple[Prospects, Array | None]:
    if not painting:
        return after_takes(continuations), None
    if continuations.painter.greedy and len(continuations.painter.hand) == HAND_LIMIT:
        outcomes, kept = greedy_play.painting(continuations)
        return after_painting(continuations, outcomes, kept), outcomes[None]
    return after_paintings(continuations)


class Learner:
    """Fits a network by least squares, with Adam."""

    def __init__(self, chance: np.random.Generator) -> None:
        self._chance = chance
        inner = chance.standard_normal((STAGES, HIDDEN, FEATURES)) / FEATURES**0.5
        rest = [np.zeros(shape) for shape in ((STAGES, HIDDEN), (STAGES, HIDDEN), STAGES)]
        self._weights = [array.astype(np.float32) for array in (inner, *rest)]
        self._means = [np.zeros_like(array) for array in self._weights]
        self._squares = [np.full_like(array, 1e-3) for array in self._weights]
        self.network = ShortlistNetwork(*self._weights)

    def study(self, lessons: list[Lesson], rate: float) -> float:
        """Goes over one stage's lessons, and returns the mean squared error."""
        stage = lessons[0][0]
        features = np.hstack([lesson[1] for lesson in lessons]).T.copy()
        targets = np.hstack([lesson[2] for lesson in lessons])
        for _ in range(2):
            order = self._chance.permutation(len(targets))
            for batch in np.array_split(order, max(1, len(order) // BATCH)):
                self._descend(stage, features[batch], targets[batch], rate)
        return float(np.mean((self.network.correction(stage, features.T) - targets) ** 2))

    def _descend(self, stage: int, features: Array, targets: Array, rate: float) -> None:
        inner, inner_bias, outer, outer_bias = (array[stage] for array in self._weights)
        hidden = np.maximum(features @ inner.T + inner_bias, 0)
        error = (hidden @ outer + outer_bias - targets) / len(targets)
        back = np.outer(error, outer) * (hidden > 0)
        slopes = back.T @ features, back.sum(axis=0), error @ hidden, error.sum()
        for weights, mean, square, slope in zip(
            self._weights, self._means, self._squares, slopes, strict=True
        ):
            mean[stage] += 0.1 * (slope - mean[stage])
            square[stage] += 0.01 * (slope**2 - square[stage])
            weights[stage] -= rate * mean[stage] / (np.sqrt(square[stage]) + 1e-6)


if __name__ == "__main__":
    main()
