"""Turns ribbons into points. Previews and finished paintings both go through `appraise`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kunstwerk_qt.rules import conditions
from kunstwerk_qt.rules.cards import Face
from kunstwerk_qt.rules.conditions import CONDITIONS, Verdict

FIELDS = ("red", "green", "blue", "purple")
POINTS_PER_BONUS_RIBBON = 2


@dataclass(frozen=True)
class ScoringCard:
    """A scoring card in play, with its table: the points for one ribbon, two and so on."""

    id: str
    points: tuple[int, ...]

    @classmethod
    def standard(cls, card_id: str) -> "ScoringCard":
        return cls(card_id, CONDITIONS[card_id].points)

    def judge(self, face: Face) -> Verdict:
        return CONDITIONS[self.id].judge(face)

    def points_for(self, ribbons: int) -> int:
        return self.points[ribbons - 1] if ribbons else 0


# A count for each scoring card in play, followed by the count of grey ribbons.
Ribbons = tuple[int, ...]


@dataclass(frozen=True)
class Award:
    """What a painting earns in one colour."""

    verdict: Verdict
    ribbons: int
    points: int
    at_maximum: bool = False  # The table was already full before this painting.

    @property
    def forfeited(self) -> int:
        """The number of ribbons that are lost because the table has no room for them."""
        return len(self.verdict.groups) - self.ribbons


def appraise(face: Face, scoring: Sequence[ScoringCard], held: Ribbons) -> tuple[Award, ...]:
    """Returns what a face earns a player who holds these ribbons, in the order of `Ribbons`."""
    awards = []
    for card, before in zip(scoring, held[:-1], strict=True):
        verdict = card.judge(face)
        after = min(before + len(verdict.groups), len(card.points))
        points = card.points_for(after) - card.points_for(before)
        awards.append(Award(verdict, after - before, points, before == len(card.points)))
    grey = conditions.bonus(face)
    return (*awards, Award(grey, len(grey.groups), len(grey.groups) * POINTS_PER_BONUS_RIBBON))


def total_points(awards: Iterable[Award]) -> int:
    """Returns the points of one painting's awards together."""
    return sum(award.points for award in awards)


def points_by_colour(scoring: Sequence[ScoringCard], held: Ribbons) -> tuple[int, ...]:
    coloured = (card.points_for(count) for card, count in zip(scoring, held[:-1], strict=True))
    return (*coloured, held[-1] * POINTS_PER_BONUS_RIBBON)
