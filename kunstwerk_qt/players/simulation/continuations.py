"""Plays a position on many times at once, as arrays. A test replays that through the rules.

A continuation is one way in which the game could go on, with its own order of the box and its own
tosses. The last axis of an array counts the continuations, unless a comment says otherwise.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import numpy as np

from kunstwerk_qt.players.simulation.commission_state import ActiveCommissionState, CommissionState
from kunstwerk_qt.players.tables.arrays import Array
from kunstwerk_qt.players.tables.worth_tables import WorthTables
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER, Mode
from kunstwerk_qt.rules.state import MARKET_SIZE, State

POSITIONS = np.arange(MARKET_SIZE)
# Where a card lay before a take, by its new position and the one taken. From 5 on means the box.
_SLIDE = POSITIONS[:, None] + (POSITIONS[:, None] >= POSITIONS)
_PUZZLE_SLIDE = POSITIONS[:, None] + POSITIONS + 1
MOST_ROUNDS = 14


@dataclass
class Painter:
    """One player in every continuation. Cards and the holding are ScoreTable's numbers."""

    left: int  # Paintings to come. This and the hand's size are the same in all continuations.
    hand: Array
    tokens: Array
    holding: Array
    points: Array
    greedy: bool  # Whether they are expected to play like the baseline.
    commission_state: CommissionState = field(default_factory=CommissionState)
    commission_points: Array | int = 0  # Those of the points that these continuations have won.


@dataclass(frozen=True)
class Luck:
    """All that chance decides in each continuation.

    Moves are compared under the same luck, which cancels most of it.
    """

    box: Array  # The unseen cards, in draw order.
    tosses: Array  # Vincent's toss in each round, with one bit for each token.
    pile: Array | None = None  # The commissions that are not open yet.

    @classmethod
    def drawn(
        cls, unseen: list[int], count: int, chance: np.random.Generator, pile: Sequence[int] = ()
    ) -> "Luck":
        def shuffled(things: Sequence[int]) -> Array:
            typed = np.array(things, np.intp)  # Five players can empty the box.
            return chance.permuted(np.tile(typed, (count, 1)), axis=1).T

        box, tosses = shuffled(unseen), chance.integers(2**32, size=(MOST_ROUNDS, count))
        return cls(box, tosses, shuffled(pile) if pile else None)


class Continuations:
    """The table in many continuations of one position. All make the same kind of move in a turn."""

    def __init__(
        self, state: State, worth_tables: WorthTables, luck: Luck, greedy: Collection[int] = ()
    ) -> None:
        """The box and the pile are taken from `luck` alone."""
        self.worth_tables, index = worth_tables, worth_tables.table.index
        self.count = count = luck.box.shape[1]
        self.each = np.arange(count)

        def repeated(values: int | list[int]) -> Array:
            return np.repeat(np.array(values, np.intp)[..., None], count, axis=-1)

        self.painters = [
            Painter(
                PAINTINGS_PER_PLAYER - len(player.paintings),
                repeated([index[card.id] for card in player.hand]),
                repeated(player.tokens),
                repeated(worth_tables.table.holding(player.ribbons)),
                repeated(state.points(seat)),
                seat in greedy,
            )
            for seat, player in enumerate(state.players)
        ]
        if worth_tables.commission_tables and worth_tables.commission_worths:
            pile = repeated([]) if luck.pile is None else luck.pile
            for seat, painter in enumerate(self.painters):
                painter.commission_state = ActiveCommissionState.at(
                    state,
                    seat,
                    worth_tables.commission_tables,
                    worth_tables.commission_worths,
                    pile,
                )
        self.market = repeated([index[offer.card.id] for offer in state.market])
        self.piles = repeated([offer.tokens for offer in state.market])  # The tokens on each card.
        self.vincents_tokens = repeated(state.vincents_tokens)
        self.with_vincent, self.puzzle = state.setup.vincent, state.setup.mode is Mode.PUZZLE
        self.slide = _PUZZLE_SLIDE if self.puzzle else _SLIDE
        self.seat, self._round = state.seat, state.round
        self._luck, self._drawn = luck, repeated(0)
        # A mask by continuation and card, in which all bits are set while the card is in the box.
        self.unseen = np.zeros((count, worth_tables.size), np.uint8)
        self.unseen[self.each, luck.box] = 255
        if state.vincents_turn:
            self._let_vincent_take()

    @property
    def painter(self) -> Painter:
        return self.painters[self.seat]

    @property
    def over(self) -> bool:
        return not self.painter.left

    def opponents(self) -> list[Painter]:
        """Returns the others who still paint, in the order in which they follow the one to act."""
        others = self.painters[self.seat + 1 :] + self.painters[: self.seat]
        return [painter for painter in others if painter.left]

    def take(self, positions: Array) -> None:
        painter = self.painter
        cards, tokens = self._buy(positions)
        painter.hand, painter.tokens = np.vstack([painter.hand, cards]), painter.tokens + tokens
        self._end_turn()

    def paint(self, outcomes: Array, kept: Array, background: Array | None = None) -> None:
        """Makes a painting with these outcomes, which leaves the `kept` cards in the hand.

        The background is a place among the painter's, and by default the best.
        """
        painter = self.painter
        table = self.worth_tables.table
        commission_state = self.painter.commission_state
        paid, painter.commission_state = commission_state.after(
            commission_state.shown_without(painter.hand, kept), background
        )
        for other in self.painters:
            other.commission_state = other.commission_state.facing(painter.commission_state)
        prices = table.price.take(outcomes)
        painter.tokens = painter.tokens - prices
        self.piles = self.piles + self.mirror_tokens(prices)
        painter.points = painter.points + table.gain[painter.holding, outcomes] + paid
        painter.commission_points = painter.commission_points + paid
        painter.holding = table.after[painter.holding, outcomes]
        painter.hand, painter.left = kept, painter.left - 1
        self._end_turn()

    def mirror_tokens(self, prices: Array) -> Array:
        """Returns the tokens that paying for turned cards adds to the market, by position first."""
        tokens: Array = np.multiply.outer((POSITIONS == 0) & (not self.puzzle), prices)
        return tokens

    def _buy(self, positions: Array) -> tuple[Array, Array]:
        """Takes cards from the market. Returns them, and the tokens gained less those paid."""
        bought = self.market[positions, self.each], self.piles[positions, self.each] - positions
        coming = POSITIONS[: MARKET_SIZE if self.puzzle else 1, None]
        new = self._luck.box[self._drawn + coming, self.each]
        sources = self.slide[:, positions]
        piles = self.piles + (POSITIONS[:, None] < positions)
        self.market = np.vstack([self.market, new])[sources, self.each]
        self.piles = np.vstack([piles, np.zeros_like(new)])[sources, self.each]
        self._drawn = self._drawn + (positions + 1 if self.puzzle else 1)
        self.unseen[self.each, self.market[-len(new) :]] = 0
        return bought

    def _end_turn(self) -> None:
        painting = [seat for seat, painter in enumerate(self.painters) if painter.left]
        if later := [seat for seat in painting if seat > self.seat]:
            self.seat = later[0]
        elif painting:
            self.seat, self._round = painting[0], self._round + 1
            if self.with_vincent:
                self._let_vincent_take()

    def _let_vincent_take(self) -> None:
        face_up = self._luck.tosses[self._round] & ((1 << self.vincents_tokens) - 1)
        positions = np.minimum(np.bitwise_count(face_up), MARKET_SIZE - 1).astype(np.intp)
        self.vincents_tokens = self.vincents_tokens + self._buy(positions)[1]
