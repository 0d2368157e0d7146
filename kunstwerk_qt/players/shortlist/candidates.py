"""Lists the moves that differ, each with the small network's guess of what it leads to."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations

import numpy as np

from kunstwerk_qt.players.shortlist.network import trained
from kunstwerk_qt.players.simulation.continuations import Continuations
from kunstwerk_qt.players.simulation.prospects import after_painting
from kunstwerk_qt.players.simulation.viewpoint import Viewpoint
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.moves import Move, Paint, Take
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, MARKET_SIZE
from kunstwerk_qt.rules.variants import commissions, mirror


@dataclass(frozen=True)
class Candidate:
    """A move, with a guess of the mover's final score after it."""

    move: Move
    guess: float


class Shortlist:
    """Guesses what each move is worth, without looking ahead."""

    def __init__(self, viewpoint: Viewpoint, liking: Callable[[Move], float]) -> None:
        """`liking` gives the points that a move seems to be worth beyond its effect."""
        self._viewpoint, self._state, self._liking = viewpoint, viewpoint.state, liking

    def takes(self) -> list[Candidate]:
        """Returns the legal takes, from the left of the market."""
        takes = map(Take, range(MARKET_SIZE))
        legal = [take for take in takes if not turns.objection(self._state, take)]
        if not legal:
            return []
        guesses = trained().of_takes(self._position())[:, 0]
        return [Candidate(own, float(guesses[own.position]) + self._liking(own)) for own in legal]

    def paintings(self) -> list[list[Candidate]]:
        """Returns for each three cards of the hand the orders that differ, the best first."""
        continuations, hand = self._position(), [card.id for card in self._state.player.hand]
        return [
            best_first(
                Candidate(move, self._guess(continuations, move))
                for move in self._orders(triple, self._best_background(continuations, triple))
            )
            for triple in combinations(hand, CARDS_PER_PAINTING)
        ]

    def _position(self) -> Continuations:
        return self._viewpoint.after(None, self._viewpoint.luck(1))

    def _orders(self, triple: Sequence[str], background: str | None) -> Iterable[Paint]:
        """Returns the richest way to paint these cards for each set of ribbons that they allow."""
        player, table = self._state.player, self._viewpoint.worth_tables.table
        holding = table.holding(player.ribbons)
        ways = (
            move
            for order in permutations(triple)
            for move in mirror.choices(self._state, Paint(order, background))
            if mirror.price_of(move) <= player.tokens
        )
        stacks = [(move, table.outcome_of(move)) for move in sorted(ways, key=mirror.price_of)]
        orders: dict[tuple[int, int], Paint] = {}
        for move, outcome in sorted(stacks, key=lambda stack: -table.gain[holding, stack[1]]):
            after = table.after[holding, outcome]
            if (after, 0) not in orders:  # Otherwise as much is to be had without a token.
                orders.setdefault((after, mirror.price_of(move)), move)
        return orders.values()

    def _guess(self, continuations: Continuations, move: Paint) -> float:
        prospects = after_painting(continuations, *self._viewpoint.painting(continuations, move))
        return float(trained().final_scores(prospects, continuations)[0, 0]) + self._liking(move)

    def _best_background(self, continuations: Continuations, cards: Sequence[str]) -> str | None:
        own = commissions.allowed_backgrounds(self._state, self._state.seat)
        commission_state = continuations.painter.commission_state
        index = self._viewpoint.worth_tables.table.index
        shown = commission_state.shown(*(np.array([index[card]]) for card in cards))
        return own[commission_state.best_background(shown)[0]] if own else None


def best_first(candidates: Iterable[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: -candidate.guess)
