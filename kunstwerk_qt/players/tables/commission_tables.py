"""Commissions as tables. A set of subjects is a number, with one bit for each."""

from collections.abc import Iterable, Sequence

import numpy as np

from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.rules.cards import Card, Subject
from kunstwerk_qt.rules.setup import Commission

BITS = {subject: 1 << number for number, subject in enumerate(Subject)}
SETS = np.arange(2 ** len(Subject))
IMPOSSIBLE = len(SETS)  # What an empty place wants: a seventh subject.
MOST_STEPS = 64  # A commission adds no more than this, as a worth has to stay a byte.
# The softness for a pair, one card and none. The lower it is, the more the best cards to come count
# against the usual ones, as in WorthTables.
SOFTNESS = (10.0, 6.0, 6.0)


def as_bits(subjects: Iterable[Subject | None]) -> int:
    return sum({BITS[subject] for subject in subjects if subject})


class CommissionTables:
    """Looks up which of two open commissions a set of subjects wins, and what that pays.

    Commissions go by their index, and the index after the last stands for none.
    """

    def __init__(
        self,
        cards: Sequence[Card],
        commissions: Sequence[Commission],
        background_subjects: Sequence[Subject],
    ) -> None:
        self.index = {commission.id: index for index, commission in enumerate(commissions)}
        self.none = len(commissions)
        self.of_card = np.array([as_bits(card.subjects) for card in cards])
        self.wants = np.array([*(as_bits(each.wants) for each in commissions), IMPOSSIBLE])
        self.points = np.array([*(each.points for each in commissions), 0])
        self._backgrounds = [BITS[subject] for subject in background_subjects]
        met = (self.wants[:, None] & ~SETS) == 0
        left, right = met[:, None], met[None] & ~met[:, None]
        # Which commission is won and what it pays, by the left, the right and the subjects shown.
        self.wins: Array = left + 2 * right  # 0 for neither, 1 for the left, 2 for the right.
        self.pays: Array = left * self.points[:, None, None] + right * self.points[:, None]

    def usual_points(self, triples: Array, backgrounds: int) -> Array:
        """Returns the points that each triple wins from two commissions drawn by chance.

        It lies on the best of so many `backgrounds`, which are drawn by chance too.
        """
        chance, count = np.random.default_rng(0), triples.shape[1]
        left, right = chance.integers(self.none, size=(2, count))
        shown = np.bitwise_or.reduce(self.of_card[triples])
        grounds = chance.choice(self._backgrounds, (backgrounds, count))
        points: Array = self.pays[left, right, shown | grounds].max(axis=0)
        return points


class CommissionWorths:
    """What a commission adds to the worth of three cards, a pair, one card or none, in steps.

    Its tables are by the subjects that still lack, and by those of the painter's backgrounds.
    worth_tables.py defines worths and steps.
    """

    def __init__(self, commission_tables: CommissionTables, step: float) -> None:
        self.most = round(min(MOST_STEPS, commission_tables.points[:-1].mean() / step))
        lacking = np.arange(2 * len(SETS))
        on_background = (np.bitwise_count(lacking) <= 1)[:, None] & (lacking[:, None] & ~SETS == 0)
        tables = [self.most * on_background.astype(float)]
        with_card: list[Array] = []
        for softness in SOFTNESS:
            rows = tables[0][lacking[:, None] & ~commission_tables.of_card].transpose(0, 2, 1)
            with_card.insert(
                0, rows.round().astype(np.uint8).reshape(-1, len(commission_tables.of_card))
            )
            tables.insert(0, softness * np.log(np.exp(rows / softness).mean(axis=-1)))
        # Each list has a table for each number of cards. `of_cards` holds the steps that are added,
        # and `with_card` a row of what they would be with each further card of the deck.
        self.of_cards = [table.round().astype(np.uint8).ravel() for table in tables]
        self.with_card = with_card
        # How good it is to still have some backgrounds, by commission and their subjects.
        self.of_backgrounds: Array = tables[0][commission_tables.wants]
        self.of_backgrounds += self.of_backgrounds[:-1].mean(axis=0)
