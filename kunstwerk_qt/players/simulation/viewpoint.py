"""A position as the player to act sees it, from which continuations are dealt."""

import hashlib

import numpy as np

from kunstwerk_qt.players.simulation import greedy_play
from kunstwerk_qt.players.simulation.continuations import Continuations, Luck
from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.players.tables.worth_tables import worth_tables_for
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Paint, Take
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import MIN_DECK
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.rules.variants import commissions

# An opponent is expected to stay greedy if at least this share of their takes was.
GREEDY_SHARE = 0.8
# In the plain game the master waits for so many takes, as a good player's first are often greedy.
TAKES_BEFORE_MASTER_JUDGES = 3


class Viewpoint:
    """What a computer knows of a game, with the source of its own chance.

    It reads only what all have seen: the box as a set of cards, and never the seed.
    """

    def __init__(
        self, game: Game, level: Level, purpose: str = "move", reads_opponents: bool = True
    ) -> None:
        """Each purpose draws other luck. Opponents who are not read are expected to play well."""
        self.state = state = game.state
        self.level = level
        self.worth_tables = worth_tables_for(game.setup)
        self.worth_tables.prepare_for(game)
        self.chance = np.random.default_rng(_fingerprint(state, purpose))
        patient = level is Level.MASTER and not state.setup.variants
        opponents = (seat for seat in range(len(state.players)) if seat != state.seat)
        self._greedy = [
            seat
            for seat in opponents
            if reads_opponents
            and self._has_been_greedy(game, seat, TAKES_BEFORE_MASTER_JUDGES * patient)
        ]

    def luck(self, count: int) -> Luck:
        """Deals the unseen cards, commissions and tosses anew, for so many continuations."""
        commission_tables = self.worth_tables.commission_tables
        hidden = commissions.remaining(self.state)[commissions.OPEN :]
        pile = (
            sorted(commission_tables.index[each.id] for each in hidden) if commission_tables else []
        )
        return Luck.drawn(self._unseen(self.state), count, self.chance, pile)

    def after(self, move: Move | None, luck: Luck) -> Continuations:
        """Returns the continuations after a move, or with no move those of the position itself."""
        continuations = Continuations(self.state, self.worth_tables, luck, self._greedy)
        if isinstance(move, Paint):
            continuations.paint(
                *self.painting(continuations, move), self._background(continuations, move)
            )
        elif move:
            continuations.take(np.full(continuations.count, move.position))
        return continuations

    def painting(self, continuations: Continuations, move: Paint) -> tuple[Array, Array]:
        """Returns a move as the continuations take it: its outcome, and the cards that are kept."""
        kept = [card.id not in move.cards for card in self.state.player.hand]
        outcomes = np.full(continuations.count, self.worth_tables.table.outcome_of(move))
        return outcomes, continuations.painter.hand[kept]

    def scaled(self, effort: int) -> int:
        """Reduces an effort for a larger deck, with which each turn takes longer."""
        return effort * MIN_DECK**2 // self.worth_tables.size**2

    def _unseen(self, state: State) -> list[int]:
        return sorted(self.worth_tables.table.index[card.id] for card in state.box)

    def _has_been_greedy(self, game: Game, seat: int, fewest_takes: int) -> bool:
        matches = []
        for step in game.steps:
            if isinstance(step.move, Take) and step.before.seat == seat:
                luck = Luck.drawn(self._unseen(step.before), 1, self.chance)
                expected = greedy_play.positions(
                    Continuations(step.before, self.worth_tables, luck)
                )
                matches.append(bool(expected[0] == step.move.position))
        return len(matches) >= fewest_takes and sum(matches) >= GREEDY_SHARE * len(matches)

    def _background(self, continuations: Continuations, move: Paint) -> Array:
        own = commissions.allowed_backgrounds(self.state, self.state.seat)
        return np.full(
            continuations.count, own.index(move.background) if own and move.background else 0
        )


def _fingerprint(state: State, purpose: str) -> int:
    """Returns a seed that follows from the open cards, so that a position has one answer."""
    market = [(offer.card.id, offer.tokens) for offer in state.market]
    players = [([card.id for card in p.hand], p.tokens, p.ribbons) for p in state.players]
    seen = repr((market, players, state.seat, purpose))
    return int.from_bytes(hashlib.sha256(seen.encode()).digest())
