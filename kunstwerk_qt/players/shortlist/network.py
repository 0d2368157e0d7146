"""Guesses a painter's final score without looking ahead.

The worth tables give what an average hand would still earn. A small network for each stage of the
game corrects that for this hand, market and purse. tools/train-shortlist fits it by self-play.
"""

from dataclasses import dataclass
from functools import cache
from importlib import resources

import numpy as np

from kunstwerk_qt.players.shortlist.features import describe
from kunstwerk_qt.players.simulation.continuations import POSITIONS, Continuations
from kunstwerk_qt.players.simulation.prospects import (
    TIE_BREAK,
    Prospects,
    after_takes,
    par_for,
)
from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.players.tables.worth_tables import SPREAD
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER
from kunstwerk_qt.rules.state import HAND_LIMIT

WEIGHTS = resources.files(__package__) / "network.npz"
# A stage is made of whether the painter is greedy, the paintings left, and the cards in hand.
STAGES = (2, PAINTINGS_PER_PLAYER, HAND_LIMIT + 1)


def stage_of(prospects: Prospects, continuations: Continuations) -> int:
    """Returns the number of the stage, which selects the network for these prospects."""
    hand = HAND_LIMIT if prospects.must_paint else len(prospects.hand)
    return int(
        np.ravel_multi_index((continuations.painter.greedy, prospects.left - 1, hand), STAGES)
    )


@dataclass(frozen=True)
class ShortlistNetwork:
    """The weights of a network with one hidden layer for each stage, which is their first axis."""

    inner: Array
    inner_bias: Array
    outer: Array
    outer_bias: Array

    def correction(self, stage: int, features: Array) -> Array:
        """Returns how far above par the final score should end, in units of SPREAD steps."""
        hidden = self.inner[stage] @ features.reshape(len(features), -1)
        hidden += self.inner_bias[stage][:, None]
        output: Array = self.outer[stage] @ np.maximum(hidden, 0, out=hidden)
        return output.reshape(features.shape[1:]) + self.outer_bias[stage : stage + 1]

    def final_scores(self, prospects: Prospects, continuations: Continuations) -> Array:
        """Returns the guessed final scores in points, by option and continuation."""
        if not prospects.left:
            return prospects.points + TIE_BREAK * prospects.tokens
        correction = self.correction(
            stage_of(prospects, continuations), describe(prospects, continuations)
        )
        return par_for(prospects, continuations) + correction * (
            SPREAD * continuations.worth_tables.step
        )

    def of_takes(self, continuations: Continuations) -> Array:
        """Returns the final score guessed after each take, or minus infinity if it is too dear."""
        scores = self.final_scores(after_takes(continuations), continuations)
        return np.where(POSITIONS[:, None] <= continuations.painter.tokens, scores, -np.inf)


@cache
def trained() -> ShortlistNetwork:
    with WEIGHTS.open("rb") as file, np.load(file) as arrays:
        return ShortlistNetwork(**arrays)
