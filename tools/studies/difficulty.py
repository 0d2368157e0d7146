"""Estimates a study's rating from what makes it hard."""

from collections.abc import Sequence
from math import log2
from typing import NamedTuple

from kunstwerk_qt.players.advice.study import Study
from tools.studies.stacks import Try


class Hardness(NamedTuple):
    """What makes a study hard."""

    rarity: float  # How few of the stacks earn the most, in bits.
    guessing: float  # How unlikely it is that any stack leads to a right answer, in bits.
    closeness: float  # The share of the best points that a wrong answer can earn.
    decoys: float  # The share of the sources with which a wrong answer earns more than the best.


# These are on Elo's scale. docs/development/studies.md says where they come from.
BASE = 400
WEIGHTS = Hardness(rarity=70, guessing=50, closeness=200, decoys=150)


def hardness(study: Study, tries: Sequence[Try]) -> Hardness:
    best = [own for own in tries if own.points == study.points]
    wrong = [own for own in tries if not own.solves]
    lures = [max(own.earned[at] for own in wrong) > got for at, got in enumerate(best[0].earned)]
    return Hardness(
        rarity=log2(len(tries) / len(best)),
        guessing=log2(len(tries) / (len(tries) - len(wrong))),
        closeness=1 - study.lead / study.points,
        decoys=sum(lures) / len(lures),
    )


def rating(study: Study, tries: Sequence[Try]) -> int:
    pairs = zip(WEIGHTS, hardness(study, tries), strict=True)
    return round(BASE + sum(weight * value for weight, value in pairs))
