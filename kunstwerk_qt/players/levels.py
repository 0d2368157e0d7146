"""The computer painters. A level is how much it may search, so time never changes a move."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from numpy.random import Generator

from kunstwerk_qt.players.master.search import Search
from kunstwerk_qt.players.shortlist.candidates import Shortlist, best_first
from kunstwerk_qt.players.simulation.viewpoint import Viewpoint
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.rules.seats import Level

T = TypeVar("T")
# The search tries only so many paintings, and fewer before the hand is full: that is rarely right.
PAINTINGS_SEARCHED, EARLY_PAINTINGS_SEARCHED = 6, 2


@dataclass(frozen=True)
class Budget:
    """How much a level may look at before it moves."""

    cards: int  # How many market cards it looks at: the free one and others by chance.
    triples: int  # How many of the ten ways to pick three cards from a full hand.
    turns: int  # How many turns it plays ahead, over all continuations.


BUDGETS = {
    Level.NOVICE: Budget(cards=2, triples=3, turns=0),
    Level.SKILLED: Budget(cards=3, triples=10, turns=0),
    Level.MASTER: Budget(cards=5, triples=10, turns=48_000),
}


def indifferent(move: Move) -> float:
    """Likes no move more than another, as a player who has no style."""
    return 0


def choose(game: Game, level: Level) -> Move:
    return ranking(Viewpoint(game, level))[0]


def ranking(viewpoint: Viewpoint, liking: Callable[[Move], float] = indifferent) -> list[Move]:
    """Returns the moves that the viewpoint's level considers, the best first.

    `liking` gives the points that a move seems to be worth beyond its effect.
    """
    budget, liking = BUDGETS[viewpoint.level], cache(liking)
    shortlist = Shortlist(viewpoint, liking)
    takes = shortlist.takes()
    takes = takes[:1] + _some(takes[1:], budget.cards - 1, viewpoint.chance)
    paintings = []
    if budget.turns or not takes:
        triples = _some(shortlist.paintings(), budget.triples, viewpoint.chance)
        paintings = best_first(candidate for orders in triples for candidate in orders)
    listed = takes + paintings[: EARLY_PAINTINGS_SEARCHED if takes else PAINTINGS_SEARCHED]
    moves = [candidate.move for candidate in best_first(listed)]
    return Search(viewpoint).ranking(moves, viewpoint.scaled(budget.turns), liking)


def _some(things: Sequence[T], count: int, chance: Generator) -> list[T]:
    return [things[index] for index in sorted(chance.permutation(len(things))[:count])]
