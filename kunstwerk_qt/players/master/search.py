"""The search: it weighs moves by playing on from them many times, with the box dealt anew."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from kunstwerk_qt.players.master import networks
from kunstwerk_qt.players.master.turns import Guess, Turn, in_hindsight, settled_scores
from kunstwerk_qt.players.simulation import greedy_play
from kunstwerk_qt.players.simulation.continuations import Continuations, Luck, Painter
from kunstwerk_qt.players.simulation.viewpoint import Viewpoint
from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.rules.moves import Move

CONTINUATIONS = 320  # So many are played at once, for each move.
# A move is dropped when it trails the leader by this many standard errors.
CONFIDENCE = 2.0
# An opponent may trail the leading one by so many steps, and still be worth hindering.
CONTENTION = 12
# A lead counts for less and less as it grows past so many steps, since a win is a win.
SAFE_LEAD = 40

Limits = tuple[Array, Array]  # The lowest and the highest final score, by continuation.


@dataclass(frozen=True)
class Search:
    """Plays on by the master's networks, with every seat playing against the next."""

    viewpoint: Viewpoint
    horizon: int = 3  # After so many rounds, the networks' guess stands in for the final score.
    farsight: float = 0.8  # How much later turns count: see `in_hindsight`.
    patient: bool = False  # Nobody paints before their hand is full.

    def ranking(
        self, moves: Sequence[Move], turns_to_simulate: int, liking: Callable[[Move], float]
    ) -> list[Move]:
        """Sorts the moves, the best first. The budget goes to those that may still be best."""
        viewpoint, merits = self.viewpoint, {move: np.empty(0) for move in moves}
        dropped: list[Move] = []
        cost = CONTINUATIONS * self.horizon * len(viewpoint.state.players)
        while len(merits) > 1 and turns_to_simulate > 0:
            luck = viewpoint.luck(viewpoint.scaled(CONTINUATIONS))
            turns_to_simulate -= cost * len(merits)
            for move, earlier in merits.items():
                scores = self.final_scores(move, luck)
                scores[viewpoint.state.seat] += liking(move)
                merits[move] = np.append(earlier, self._merit(scores))
            top = max(merits.values(), key=np.mean)
            for move in sorted(merits, key=lambda move: merits[move].sum()):
                if merits[move] is not top and not _may_catch_up(top - merits[move]):
                    dropped.insert(0, move)
                    del merits[move]
        return sorted(merits, key=lambda move: -merits[move].sum()) + dropped

    def final_scores(self, move: Move | None, luck: Luck, possible: bool = False) -> Array:
        """Estimates the final scores after a move or without one, by seat and continuation.

        A guess can overshoot. For showing, `possible` keeps it within what the tables allow.
        """
        continuations = self.viewpoint.after(move, luck)
        limits = list(map(self.limits, continuations.painters)) if possible else []
        return self.scores_after(
            list(self.guesses(continuations, self.horizon)), continuations, limits
        )

    def guesses(self, continuations: Continuations, rounds: int) -> Iterator[Guess]:
        """Plays on for so many rounds, and yields the guess of each turn that a network plays.

        Whether to take or to paint early goes by the majority of the continuations.
        """
        seats = len(continuations.painters)
        for turns_left in range(rounds * seats, 0, -1):
            if continuations.over:
                break
            if continuations.painter.greedy and turns_left > seats:
                # A greedy turn needs no network, and the last round gives this seat its guess.
                greedy_play.play_turn(continuations)
            else:
                turn = Turn(continuations, networks.trained)
                options = turn.kinds[-1 if turn.early_share > 0.5 and not self.patient else 0]
                yield turn.play(options, options.best)

    def scores_after(
        self, guesses: Sequence[Guess], continuations: Continuations, limits: Sequence[Limits]
    ) -> Array:
        """Returns the scores by seat and continuation, within each seat's limits if it has any."""
        scores = settled_scores(continuations)
        in_hindsight(guesses, scores, self.farsight)
        for own, (fewest, most) in zip(scores, limits, strict=False):
            np.clip(own, fewest, most, out=own)
        return scores

    def limits(self, painter: Painter) -> Limits:
        """Returns the lowest and the highest final score that the tables allow."""
        extremes = self.viewpoint.worth_tables.table.extremes[painter.left]
        fewest, most = (painter.points + each[painter.holding] for each in extremes)
        return fewest, most + painter.commission_state.most_to_come()

    def lead(self, scores: Array, ignored: Sequence[int] = ()) -> Array:
        """Returns the mover's score, less that of the opponents who matter and are not ignored."""
        seat, step = self.viewpoint.state.seat, self.viewpoint.worth_tables.step
        lead: Array = scores[seat]
        others = np.delete(scores, [seat, *ignored], axis=0)
        if len(others):
            weights = np.exp((others - others.max(axis=0)) / (CONTENTION * step))
            lead = lead - np.average(others, axis=0, weights=weights)
        return lead

    def _merit(self, scores: Array) -> Array:
        lead = self.lead(scores)
        if self.viewpoint.state.setup.solo:
            return lead
        share = lead / (SAFE_LEAD * self.viewpoint.worth_tables.step)
        # The straight part keeps it playing for points when the game is as good as decided.
        merit: Array = np.tanh(1.5 * share) + 0.1 * share
        return merit


def _may_catch_up(deficits: Array) -> bool:
    return bool(deficits.mean() < CONFIDENCE * deficits.std() / np.sqrt(len(deficits)))
