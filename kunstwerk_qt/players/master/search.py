"""The search with the master's networks, by which every seat also plays against the next."""

from collections.abc import Iterator, Sequence

import numpy as np

from kunstwerk_qt.players import greed
from kunstwerk_qt.players.formulas import Array
from kunstwerk_qt.players.futures import Futures, Luck
from kunstwerk_qt.players.master import networks
from kunstwerk_qt.players.master.turns import Guess, Turn, in_hindsight, settled_scores
from kunstwerk_qt.players.search import Search
from kunstwerk_qt.rules.moves import Move


class MasterSearch(Search):
    horizon, farsight = 3, 0.8  # See `in_hindsight`.

    @property
    def takes_to_read(self) -> int:
        """A good player's first takes are often the greedy ones, too. See docs/computer.md."""
        return 0 if self._state.setup.variants else 3

    def final_scores(self, move: Move | None, luck: Luck, possible: bool = False) -> Array:
        futures = self.after(move, luck)
        limits = list(map(self.limits, futures.painters)) if possible else []
        return self.scores_after(list(self.guesses(futures, self.horizon)), futures, limits)

    def guesses(self, futures: Futures, rounds: int) -> Iterator[Guess]:
        """Plays on. Whether to take or to paint early goes by the majority of the continuations."""
        seats = len(futures.painters)
        for turns_left in range(rounds * seats, 0, -1):
            if futures.over:
                break
            if futures.painter.greedy and turns_left > seats:
                greed.play_turn(futures)  # It needs no network, and one guess for a seat will do.
            else:
                turn = Turn(futures, networks.trained)
                options = turn.kinds[-1 if turn.early_share > 0.5 else 0]
                yield turn.play(options, options.best)

    def scores_after(
        self, guesses: Sequence[Guess], futures: Futures, limits: Sequence[tuple[Array, Array]]
    ) -> Array:
        """By seat and continuation, within each seat's limits if there are any."""
        scores = settled_scores(futures)
        in_hindsight(guesses, scores, self.farsight)
        for own, (fewest, most) in zip(scores, limits, strict=False):
            np.clip(own, fewest, most, out=own)
        return scores
