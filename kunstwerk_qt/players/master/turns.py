"""One turn in every continuation: what each option promises, and what the turns after it tell."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kunstwerk_qt.players.master.features import NextOpponent, describe
from kunstwerk_qt.players.master.networks import Networks
from kunstwerk_qt.players.simulation import greedy_play
from kunstwerk_qt.players.simulation.continuations import POSITIONS, Continuations
from kunstwerk_qt.players.simulation.prospects import (
    TIE_BREAK,
    Prospects,
    after_painting,
    after_paintings,
    after_takes,
    par_for,
)
from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.players.tables.worth_tables import SPREAD
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, HAND_LIMIT


class Options:
    """The takes of a turn, or its paintings, with the final scores that each promises.

    Scores are by seat, option and continuation. The seats are the mover's and, if there is one,
    the next opponent's.
    """

    def __init__(
        self,
        continuations: Continuations,
        networks: Networks,
        opponent: NextOpponent | None,
        prospects: Prospects,
        outcomes: Array | None = None,
    ) -> None:
        self._continuations, self._prospects, self._outcomes = continuations, prospects, outcomes
        self.seats = [continuations.seat, opponent.seat] if opponent else [continuations.seat]
        self.par = np.empty((len(self.seats), *prospects.tokens.shape))
        self.par[0] = par_for(prospects, continuations)
        if opponent:
            self.par[1] = par_for(opponent.prospects, continuations)
        self.stage, self.scores = "", self.par.copy()
        if prospects.left or opponent:
            self.stage = _stage(prospects, continuations, opponent, outcomes is not None)
            self.features = describe(prospects, continuations, opponent)
            self.scores += networks(self.stage, self.features) * (
                SPREAD * continuations.worth_tables.step
            )
        if not prospects.left:
            self.scores[0] = prospects.points + TIE_BREAK * prospects.tokens
        # Of several opponents, the next one is only so likely to be the one to beat.
        self.merits = self.scores[0] - self.scores[1:].sum(axis=0) / max(
            1, len(continuations.painters) - 1
        )
        if outcomes is None:
            self.merits[POSITIONS[:, None] > continuations.painter.tokens] = -np.inf
            if continuations.painter.greedy:
                self.merits[POSITIONS[:, None] != greedy_play.positions(continuations)] = -np.inf
        self.best = self.merits.argmax(axis=0)

    def of(self, values: Array, chosen: Array) -> Array:
        """Returns the values of each continuation's chosen option, without the axis of options."""
        cells = chosen * self._continuations.count + self._continuations.each
        picked: Array = values.reshape(*values.shape[:-2], -1).take(cells, axis=-1)
        return picked

    def play(self, chosen: Array) -> None:
        continuations, hand = self._continuations, self._prospects.hand
        if self._outcomes is None:
            continuations.take(chosen)
        elif continuations.painter.greedy:
            greedy_play.play_turn(continuations)
        else:
            continuations.paint(
                self.of(self._outcomes, chosen), hand[:, chosen, continuations.each]
            )


@dataclass(frozen=True)
class Guess:
    """The final scores as they looked in one turn, by seat and continuation.

    `played` are those after the option that was played, and `best` those after the best one.
    """

    seats: list[int]
    played: Array
    best: Array


class Turn:
    """The options of the painter to act, in up to two kinds: takes and paintings.

    All continuations have to take, or all have to paint, whichever each of them would prefer. What
    that loses is the difference between a guess's `best` and `played`.
    """

    def __init__(
        self, continuations: Continuations, networks: Networks, hasty: bool = False
    ) -> None:
        """A hasty painter considers painting early even where that cannot help."""
        painter, opponent = continuations.painter, NextOpponent.next_in(continuations)
        self.kinds: list[Options] = []
        if len(painter.hand) < HAND_LIMIT:
            self.kinds.append(
                Options(continuations, networks, opponent, after_takes(continuations))
            )
        if painter.greedy and not self.kinds:
            outcomes, kept = greedy_play.painting(continuations)
            prospects = after_painting(continuations, outcomes, kept)
            self.kinds.append(Options(continuations, networks, opponent, prospects, outcomes[None]))
        elif not self.kinds or _may_paint_early(continuations, hasty or bool(opponent)):
            self.kinds.append(
                Options(continuations, networks, opponent, *after_paintings(continuations))
            )
        first, last = self.kinds[0], self.kinds[-1]
        self._early = last.merits.max(axis=0) > first.merits.max(axis=0)
        self._best = np.where(
            self._early, last.of(last.scores, last.best), first.of(first.scores, first.best)
        )

    @property
    def early_share(self) -> float:
        """The share of the continuations that would rather paint than take."""
        return float(self._early.mean())

    def play(self, options: Options, chosen: Array) -> Guess:
        options.play(chosen)
        return Guess(options.seats, options.of(options.scores, chosen), self._best)


def in_hindsight(guesses: Sequence[Guess], scores: Array, farsight: float) -> list[Array]:
    """Goes back over the turns, and returns for each what its move has turned out to be worth.

    `scores` are by seat and continuation, and not a number for a seat that is still painting.
    They end as the worth of the position before the first turn. A turn's own guess has no luck in
    it and the later ones know more, so both count, the later by `farsight`: lambda in TD(lambda).
    """
    worths = []
    for guess in reversed(guesses):
        worths.append(later := scores[guess.seats])
        scores[guess.seats] = guess.best + farsight * np.nan_to_num(later - guess.played)
    return worths[::-1]


def settled_scores(continuations: Continuations) -> Array:
    """Returns the final scores by seat and continuation, with NaN for a seat still painting."""
    return np.array(
        [
            own.points + (np.nan if own.left else TIE_BREAK * own.tokens)
            for own in continuations.painters
        ]
    )


def _may_paint_early(continuations: Continuations, has_cause: bool) -> bool:
    """Whether to consider painting before the hand is full, which lets the market move on.

    It never helps in a puzzle, or alone with the last painting.
    """
    painter = continuations.painter
    has_cause = has_cause or (continuations.with_vincent and painter.left > 1)
    return len(painter.hand) >= CARDS_PER_PAINTING and not painter.greedy and has_cause


def _stage(
    prospects: Prospects, continuations: Continuations, opponent: NextOpponent | None, painted: bool
) -> str:
    """Returns the name of the stage, which selects the network for these prospects.

    The table is "still" where nobody else takes any more, as the market then stands still.
    """
    table = (
        "puzzle" if continuations.puzzle else "vincent" if continuations.with_vincent else "still"
    )
    move = "painted" if painted else "filled" if prospects.must_paint else "took"
    rest = f"{min(prospects.left, 2)} {len(prospects.hand)}" if prospects.left else "0"
    return f"{'rivals' if opponent else table} {move} {rest}"
