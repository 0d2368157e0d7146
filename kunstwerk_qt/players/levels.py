"""The computer painters. A level is how much it may search, so time never changes a move."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from kunstwerk_qt.players.master.search import MasterSearch
from kunstwerk_qt.players.search import Liking, Option, Search
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.rules.seats import Level

T = TypeVar("T")
# Only so many paintings are played on from. One before the hand is full is rarely right.
PAINTINGS_SEARCHED, EARLY_PAINTINGS_SEARCHED = 6, 2


@dataclass(frozen=True)
class Budget:
    cards: int  # How many market cards it looks at: the free one and others by chance.
    triples: int  # How many of the ten ways to pick three cards from a full hand.
    turns: int  # How many turns it plays ahead, over all continuations.


BUDGETS = {
    Level.NOVICE: Budget(cards=2, triples=3, turns=0),
    Level.SKILLED: Budget(cards=3, triples=10, turns=0),
    Level.MASTER: Budget(cards=5, triples=10, turns=48_000),
}


def choose(game: Game, level: Level) -> Move:
    return ranking(game, level)[0]


def ranking(
    game: Game,
    level: Level,
    reads_rivals: bool = True,
    liking: Liking = lambda move: 0,
    purpose: str = "move",
) -> list[Move]:
    """The moves that it has considered, the best first. Another purpose draws other luck."""
    budget = BUDGETS[level]
    search = (MasterSearch if budget.turns else Search)(game, purpose, reads_rivals, liking)
    takes = search.takes()
    takes = takes[:1] + _some(takes[1:], budget.cards - 1, search)
    paintings = []
    if budget.turns or not takes:
        triples = _some(search.paintings(), budget.triples, search)
        paintings = _ranked([option for orders in triples for option in orders])
    shortlist = takes + paintings[: EARLY_PAINTINGS_SEARCHED if takes else PAINTINGS_SEARCHED]
    moves = [option.move for option in _ranked(shortlist)]
    return search.ranking(moves, search.scaled(budget.turns))


def _some(things: Sequence[T], count: int, search: Search) -> list[T]:
    return [things[index] for index in sorted(search.chance.permutation(len(things))[:count])]


def _ranked(options: Sequence[Option]) -> list[Option]:
    return sorted(options, key=lambda option: -option.guess)
