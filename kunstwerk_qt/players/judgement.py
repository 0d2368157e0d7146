"""Guesses a painter's final score without looking ahead, and plays by that guess.

The outlook gives what an average hand would still earn. A small network for each stage of the game
corrects that for this hand, market and purse. tools/train-judgement fits it by self-play.
"""

from dataclasses import dataclass
from functools import cache
from importlib import resources

import numpy as np

from kunstwerk_qt.players import greed
from kunstwerk_qt.players.features import SPREAD, describe
from kunstwerk_qt.players.formulas import Array
from kunstwerk_qt.players.futures import POSITIONS, Futures
from kunstwerk_qt.players.prospects import Prospects, after_painting, after_paintings, after_takes
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER
from kunstwerk_qt.rules.state import HAND_LIMIT

WEIGHTS = resources.files(__package__) / "judgement.npz"
# By a painter's way to play, the paintings left, and the cards in hand.
STAGES = (2, PAINTINGS_PER_PLAYER, HAND_LIMIT + 1)
TIE_BREAK = 0.001  # The points that a token is worth at the end.


def stage_of(prospects: Prospects, futures: Futures) -> int:
    hand = HAND_LIMIT if prospects.must_paint else len(prospects.hand)
    return int(np.ravel_multi_index((futures.painter.greedy, prospects.left - 1, hand), STAGES))


def par_for(prospects: Prospects, futures: Futures) -> Array:
    par: Array = prospects.points + futures.outlook.future[prospects.left].take(prospects.holding)
    return par


@dataclass(frozen=True)
class Judgement:
    """One hidden layer. Every array is by stage first."""

    inner: Array
    inner_bias: Array
    outer: Array
    outer_bias: Array

    def correction(self, stage: int, features: Array) -> Array:
        hidden = self.inner[stage] @ features.reshape(len(features), -1)
        hidden += self.inner_bias[stage][:, None]
        output: Array = self.outer[stage] @ np.maximum(hidden, 0, out=hidden)
        return output.reshape(features.shape[1:]) + self.outer_bias[stage : stage + 1]

    def final_scores(self, prospects: Prospects, futures: Futures) -> Array:
        if not prospects.left:
            return prospects.points + TIE_BREAK * prospects.tokens
        correction = self.correction(stage_of(prospects, futures), describe(prospects, futures))
        return par_for(prospects, futures) + correction * (SPREAD * futures.outlook.step)

    def of_takes(self, futures: Futures) -> Array:
        scores = self.final_scores(after_takes(futures), futures)
        return np.where(POSITIONS[:, None] <= futures.painter.tokens, scores, -np.inf)

    def play_turn(self, futures: Futures) -> Array:
        """Makes the move that looks best everywhere, and returns the mover's final scores."""
        if futures.painter.greedy:
            return self._follow_greed(futures)
        if len(futures.painter.hand) < HAND_LIMIT:
            scores = self.of_takes(futures)
            futures.take(scores.argmax(axis=0))
        else:
            prospects, outcomes = after_paintings(futures)
            scores = self.final_scores(prospects, futures)
            best = scores.argmax(axis=0)
            futures.paint(outcomes[best, futures.each], prospects.hand[:, best, futures.each])
        best_scores: Array = scores.max(axis=0)
        return best_scores

    def _follow_greed(self, futures: Futures) -> Array:
        if len(futures.painter.hand) < HAND_LIMIT:
            scores: Array = self.of_takes(futures)[greed.positions(futures), futures.each]
        else:
            scores = self.final_scores(after_painting(futures, *greed.painting(futures)), futures)[
                0
            ]
        greed.play_turn(futures)
        return scores


@cache
def trained() -> Judgement:
    with WEIGHTS.open("rb") as file, np.load(file) as arrays:
        return Judgement(**arrays)
