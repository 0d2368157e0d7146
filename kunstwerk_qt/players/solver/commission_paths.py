"""For the solver: every way in which a player alone can use up commissions and backgrounds."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.rules.cards import Card, Subject
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER, Commission
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.rules.variants import commissions


class Stock(NamedTuple):
    """The commissions that are still to be won, and the backgrounds that are still to be used."""

    commissions: tuple[Commission, ...]
    backgrounds: tuple[str | None, ...]  # Without commissions, just None.


class CommissionPaths:
    """Looks up what each painting wins in commissions, and which stock it leaves.

    Stocks go by their number among those that can occur before a painting.
    """

    def __init__(self, state: State, triples: Sequence[Sequence[Card]]) -> None:
        self._setup, self.matter = state.setup, bool(state.setup.commissions)
        numbers: dict[frozenset[Subject], int] = {}
        shown = (commissions.shown(state.setup, triple, None) for triple in triples)
        self._subjects = np.array([numbers.setdefault(own, len(numbers)) for own in shown])
        backgrounds = commissions.allowed_backgrounds(state, 0) or (None,)
        self.stocks = [[Stock(commissions.remaining(state), backgrounds)]]
        # The points won and the next stock, by painting, background, set of subjects and stock.
        self._pays: list[Array] = []
        self._nexts: list[Array] = []
        for _ in range(PAINTINGS_PER_PLAYER - len(state.player.paintings)):
            self._add_painting(list(numbers))

    def paths(self, painting: int, triples: Array) -> tuple[Array, Array]:
        """Returns the points won and the next stock, both by background, triple and stock."""
        subjects = self._subjects[triples]
        return self._pays[painting][:, subjects], self._nexts[painting][:, subjects]

    def _add_painting(self, subject_sets: Sequence[frozenset[Subject]]) -> None:
        stocks = self.stocks[-1]
        later: dict[Stock, int] = {}
        shape = len(stocks[0].backgrounds), len(subject_sets), len(stocks)
        pays, nexts = np.zeros(shape, np.int16), np.zeros(shape, np.intp)
        for cell in np.ndindex(shape):
            left, backgrounds = stocks[cell[2]]
            background = backgrounds[cell[0]]
            shown = subject_sets[cell[1]] | commissions.shown(self._setup, (), background)
            won = commissions.won_with(left, shown)
            stock = Stock(
                tuple(each for each in left if each is not won),
                tuple(name for name in backgrounds if name is None or name != background),
            )
            pays[cell], nexts[cell] = won.points if won else 0, later.setdefault(stock, len(later))
        self.stocks.append(list(later))
        self._pays.append(pays)
        self._nexts.append(nexts)
